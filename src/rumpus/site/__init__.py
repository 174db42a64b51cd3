"""The version that needs no server: writing it, and the Python that runs inside it."""
