"""The migration of a season file from version 1 to 2: the only code that knows the old form.

Each table that differs is one query over the old tables. Reading lays those queries over the file
as temporary views, which convert just the rows asked for; the first change stores what they give.
"""

import sqlite3
import zlib
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path
from typing import Final

import msgspec

from lacrosse_desktop.cards.model import MOST_TEAMS
from lacrosse_desktop.season.model.plan import Knockout, Seeding, Tables
from lacrosse_desktop.storage.damage import Damage, decoded
from lacrosse_desktop.storage.files import write_safely

ORIGINALS: Final = "version-1"
"""The folder, beside a season, that keeps the file as it was before it was first rewritten."""


class _OldTerms(msgspec.Struct):
    cup: bool = False


class _OldFixture(msgspec.Struct):
    round: str
    knockout: bool = False
    real: msgspec.Raw = msgspec.Raw()


def read_as_version_2(file: sqlite3.Connection) -> None:
    """Gives this connection the new tables, and leaves the file alone."""
    for table, query in _queries(file).items():
        file.execute(f"CREATE TEMP VIEW {table} AS {query}")


def rewrite(file: sqlite3.Connection, path: Path, tables: Mapping[str, list[str]]) -> None:
    """Migrates inside the caller's transaction. `tables` has the statements that make each."""
    original = file.serialize()
    # Named by its contents, so that trying again makes no second copy and replaces no other.
    name = f"{path.stem}-{zlib.crc32(original):08x}{path.suffix}"
    write_safely(path.parent / ORIGINALS / name, original)
    queries = _queries(file)
    for table, query in queries.items():
        file.execute(f"CREATE TEMP TABLE new_{table} AS {query}")
    for table in queries:
        file.execute(f"DROP TABLE IF EXISTS {table}")
        for statement in tables[table]:
            file.execute(statement)
        file.execute(f"INSERT INTO {table} SELECT * FROM new_{table}")
    file.execute("PRAGMA user_version = 2")


def _stages(terms: bytes | None, fixtures: bytes | None) -> str:
    """The stages that version 1 implied, with its seeding. Every tie was one game."""
    try:
        cup = decoded(terms or b"", _OldTerms).cup
        games = decoded(fixtures or b"", list[_OldFixture])
    except Damage:
        return "[]"
    league = [index for index, game in enumerate(games) if not game.knockout]
    stages: list[Tables | Knockout] = [Tables(league, Seeding(MOST_TEAMS if cup else 1))]
    for _, own in groupby(range(len(league), len(games)), lambda index: games[index].round):
        ties = list(own)
        stages.append(Knockout(ties, bool(league) and not (cup or games[ties[0]].real)))
    return msgspec.json.encode(stages).decode()


def _queries(file: sqlite3.Connection) -> dict[str, str]:
    """Version 2's tables, with their columns in order, where they are not as in version 1."""
    file.create_function("stages_of", 2, _stages)
    queries = {
        "stages": "SELECT stages_of(CAST(terms AS BLOB), (SELECT CAST('[' || group_concat(fixture)"
        " || ']' AS BLOB) FROM (SELECT fixture FROM main.fixtures ORDER BY id))) stages"
        " FROM main.season",
        "season": "SELECT terms, charts, revision FROM main.season",
    }
    if not file.execute("SELECT 1 FROM sqlite_master WHERE name = 'waiting'").fetchall():
        queries["waiting"] = "SELECT 0 fixture, 0 team, 0 other, 0 result, '' game WHERE 0"
    return queries
