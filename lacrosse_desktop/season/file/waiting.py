"""What a knockout fixture held when its teams changed, kept until they meet in it again."""

import sqlite3
from typing import NamedTuple

from lacrosse_desktop.season.file import database
from lacrosse_desktop.season.model.state import Pairing


class Held(NamedTuple):
    result: int | None = None
    """The id of the result that lapsed."""
    game: str | None = None
    """The id of the game at the table."""


def read(file: sqlite3.Connection) -> dict[Pairing, Held]:
    query = "SELECT fixture, team, other, result, game FROM waiting"
    rows = database.rows(file, tuple[int, int, int, int | None, str | None], query)
    return {row[:3]: Held(*row[3:]) for row in rows}


def write(file: sqlite3.Connection, held: dict[Pairing, Held]) -> None:
    file.execute("DELETE FROM waiting")
    rows = [(*pairing, *kept) for pairing, kept in held.items()]
    file.executemany("INSERT INTO waiting VALUES (?, ?, ?, ?, ?)", rows)


def change_teams(
    file: sqlite3.Connection,
    held: dict[Pairing, Held],
    at_table: dict[int, str],
    old: Pairing,
    new: Pairing,
) -> None:
    """Holds the old teams' result and game, and puts the new teams' game back at the table."""
    fixture = old[0]
    query = "SELECT id FROM results WHERE fixture = ? AND counts"
    (result,) = file.execute(query, (fixture,)).fetchone() or (held.get(old, Held()).result,)
    if any(leaving := Held(result, at_table.pop(fixture, None))):
        held[old] = leaving
    coming = held.pop(new, Held())
    if coming.game:
        at_table[fixture] = coming.game
    if coming.result:
        held[new] = Held(coming.result)
