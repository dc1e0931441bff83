"""Photographs every page, tab and dialog, and reports what is clipped or out of reach.

It finds dialogs by pressing whatever ends in an ellipsis, and names any that it never reached.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

VIEWS = {"100": (1366, 768), "150": (1366, 768), "200": (1920, 1080)}
"""The screen for each text size."""
THEMES = ("light", "dark")
FOLDER = Path(__file__).resolve().parent.parent / "build" / "screens"


def take(size: str, theme: str, only: str, folder: Path) -> int:
    """One text size in one theme, in a process of its own, since Qt reads its screens once."""
    width, height = VIEWS[size]
    screen = {"name": "screen", "width": width, "height": height, "logicalDpi": 96}
    with tempfile.TemporaryDirectory() as home:
        Path(home, "screen.json").write_text(json.dumps({"screens": [screen]}), "utf-8")
        settings = {"text_size": int(size), "theme": theme, "reduced_motion": True, "muted": True}
        Path(home, "settings.json").write_text(json.dumps(settings), "utf-8")
        env = os.environ | {
            "LACROSSE_DESKTOP_HOME": home,
            "QT_QPA_PLATFORM": "offscreen:configfile=screen.json",
            "PYTHONPATH": str(FOLDER.parent.parent),
        }
        tour = Path(__file__).resolve().with_name("screen_tour.py")
        pictures = folder.resolve() / f"{size}-{theme}"
        return subprocess.call([sys.executable, tour, pictures, only], cwd=home, env=env)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", action="append", choices=VIEWS)
    parser.add_argument("--theme", action="append", choices=THEMES)
    parser.add_argument("--only", default="", help="a pattern, such as 'table|season soccer'")
    parser.add_argument("--folder", type=Path, default=FOLDER)
    given = parser.parse_args()
    views = product(given.size or VIEWS, given.theme or THEMES)
    return any([take(size, theme, given.only, given.folder) for size, theme in views])  # noqa: C419


if __name__ == "__main__":
    sys.exit(main())
