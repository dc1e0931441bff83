"""The player's own notes on a season and on its games.

No result depends on them, so they are read from the file when wanted, and writing one is not a
change that another copy of the program must catch up with.
"""

from pathlib import Path
from typing import Final

from lacrosse_desktop.season.file import database

SEASON: Final = -1
"""In place of a fixture."""


def read(path: Path, fixture: int = SEASON) -> str:
    with database.reading(path) as file:
        query = "SELECT value FROM extras WHERE key = ?"
        return "".join(text for (text,) in database.rows(file, tuple[str], query, _key(fixture)))


def write(path: Path, fixture: int, text: str) -> None:
    with database.writing(path) as file:
        file.execute("INSERT OR REPLACE INTO extras VALUES (?, ?)", (_key(fixture), text))


def _key(fixture: int) -> str:
    return "notes" if fixture == SEASON else f"notes on fixture {fixture}"
