"""Where the shipped data and the user's own files are."""

import os
from pathlib import Path

from lacrosse_desktop.shipped import DATA

ASSETS = DATA / "assets"
CHARTS = DATA / "charts"
DOCS = DATA / "docs"


def home() -> Path:
    """The folder of the user's cards, games, seasons and settings. It may not exist yet."""
    if moved := os.environ.get("LACROSSE_DESKTOP_HOME"):
        return Path(moved).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("lacrosse-desktop", appauthor=False)
