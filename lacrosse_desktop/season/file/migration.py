"""The migration of a season file from version 1 to 2: the only code that knows the old form.

Each table that differs is one query over the old tables. Reading lays those queries over the file
as temporary views, which convert just the rows asked for; the first change stores what they give.
A packed game carries a saved game's version, and is migrated as one when it is opened.
"""

import sqlite3
import struct
import zlib
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from itertools import compress, groupby
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct, field

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import MOST_TEAMS, TeamCard
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.tally import Result
from lacrosse_desktop.season.model import figures
from lacrosse_desktop.season.model.outcome import How, Outcome
from lacrosse_desktop.season.model.plan import Knockout, Seeding, Tables
from lacrosse_desktop.season.model.rosters import Revision, player_ids
from lacrosse_desktop.storage.damage import Damage, decoded
from lacrosse_desktop.storage.files import write_safely

ORIGINALS: Final = "version-1"
"""The folder, beside a season, that keeps the file as it was before it was first rewritten."""

_STATS: Final = {
    "lacrosse": "score goals two_point_goals assists shots shots_on_goal ground_balls faceoffs_won"
    " penalties saves goals_against turnovers man_up_goals",
    "soccer": "score appearances starts minutes goals assists shots shots_on_goal penalties_taken"
    " penalty_goals own_goals yellow_cards second_yellows red_cards saves goals_against",
}
"""Version 1 knew a statistic only by its place in these lists."""
_Lines = dict[int, list[int]]
"""Counts by the player's row on his team's card."""


class _OldOutcome(Struct):
    teams: tuple[int, int]
    result: Result
    lines: tuple[_Lines, _Lines] = field(default_factory=lambda: ({}, {}))
    how: How = "auto"
    absent: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))
    unknown: list[str] = []


class _OldTerms(Struct):
    sport: str
    seed: int
    cup: bool = False


class _OldSeason:
    """The converter of one file's cards and results. Each team's one card is its first revision."""

    def __init__(self, file: sqlite3.Connection) -> None:
        self._file = file
        self._ids: dict[int, dict[int, int]] = {}

    def revision(self, text: str, team: int) -> Revision[TeamCard]:
        card = decoded(text, sports.sport(self._terms.sport).team_type)
        return Revision(team, card, player_ids(card, {}, self._terms.seed, team))

    def outcome(self, text: str) -> Outcome:
        old, keys = decoded(text, _OldOutcome), _STATS[self._terms.sport].split()
        wanted = [key not in old.unknown for key in keys]
        kept, packed = tuple(compress(keys, wanted)), []
        for team, lines in zip(old.teams, old.lines, strict=True):
            if old.unknown:
                lines = {row: list(compress(line, wanted)) for row, line in lines.items()}
            players = map(self._ids_by_row(team).__getitem__, lines)
            packed.append(figures.pack(kept, zip(players, lines.values(), strict=True)))
        home, away = packed
        return Outcome(old.teams, old.result, old.teams, kept, (home, away), old.how, old.absent)

    @cached_property
    def _terms(self) -> _OldTerms:
        return decoded(self._file.execute("SELECT terms FROM main.season").fetchone()[0], _OldTerms)

    def _ids_by_row(self, team: int) -> dict[int, int]:
        if team not in self._ids:
            query = "SELECT card FROM main.teams WHERE id = ?"
            players = self.revision(self._file.execute(query, (team,)).fetchone()[0], team).players
            self._ids[team] = {NOBODY: NOBODY, **dict(enumerate(players))}
        return self._ids[team]


def _unless_damaged(convert: Callable[..., object], text: str, *more: object) -> str:
    """A row in its new form. A damaged row stays as it is, for the store to refuse if it counts."""
    try:
        return msgspec.json.encode(convert(text, *more)).decode()
    except (Damage, UserError, LookupError, TypeError, struct.error):
        return text


class _OldFixture(Struct):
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
    old = _OldSeason(file)
    for convert in (old.revision, old.outcome):
        file.create_function(f"new_{convert.__name__}", -1, partial(_unless_damaged, convert))
    queries = {
        "teams": "SELECT id, division FROM main.teams",
        "extras": "SELECT '' key, '' value WHERE 0",
        "revisions": "SELECT id, new_revision(card, id) revision FROM main.teams",
        "results": "SELECT id, fixture, counts, new_outcome(outcome) outcome FROM main.results",
        "stages": "SELECT stages_of(CAST(terms AS BLOB), (SELECT CAST('[' || group_concat(fixture)"
        " || ']' AS BLOB) FROM (SELECT fixture FROM main.fixtures ORDER BY id))) stages"
        " FROM main.season",
    }
    if not file.execute("SELECT 1 FROM sqlite_master WHERE name = 'waiting'").fetchall():
        queries["waiting"] = "SELECT 0 fixture, 0 team, 0 other, 0 result, '' game WHERE 0"
    return queries
