"""A package, so that a library that installs its own `tests`, as Pgx does, cannot take its place."""
