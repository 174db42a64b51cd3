"""The built page, which the server and the static site both carry."""

import os
from pathlib import Path

NOT_BUILT = "the page has not been built: start Rumpus with ./run, or install it"
# Chromium sometimes checks a picture's data: address as a connection. Such an address reaches no host.
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; connect-src 'self' data:; "
    "style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'none'"
)


def page_folder() -> Path:
    return Path(os.environ.get("RUMPUS_PAGE") or Path(__file__).parents[1] / "page")
