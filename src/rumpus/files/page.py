"""Where the built page is."""

import os
from pathlib import Path


def page_folder() -> Path:
    return Path(os.environ.get("RUMPUS_PAGE") or Path(__file__).parents[1] / "page")
