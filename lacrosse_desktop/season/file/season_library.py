"""The player's seasons: listing, starting, backing up, restoring and putting away."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.file import database
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model import ties
from lacrosse_desktop.season.model.lineage import Lineage
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import Fixture, Knockout, Plan, Tables, Terms, ties_of
from lacrosse_desktop.season.model.rosters import Revision
from lacrosse_desktop.storage.damage import Damage, decoded
from lacrosse_desktop.storage.files import file_stem, patiently, read_head, reason, write_safely
from lacrosse_desktop.storage.library import stamp
from lacrosse_desktop.storage.paths import home

SUFFIX = ".season"
REMOVED = "removed"
TEAMS_SHOWN = 10


class SeasonSummary(NamedTuple):
    """What the list of seasons shows of one."""

    path: Path
    name: str
    played: int = 0
    fixtures: int = 0
    touched: datetime = datetime.min
    teams: tuple[TeamCard, ...] = ()
    """The first few teams, with only their names and colours."""
    problem: str = ""


def folder() -> Path:
    return home() / "seasons"


def name_of(path: Path) -> str:
    """How saved games and settings refer to a season; it holds if the data folder moves."""
    return path.name if path.parent == folder() else str(path.absolute())


def path_of(name: str) -> Path:
    return folder() / name


def summaries(elsewhere: tuple[Path, ...] = ()) -> list[SeasonSummary]:
    """The last played first. A file that cannot be read is listed all the same."""
    paths = {*folder().glob(f"[!.]*{SUFFIX}"), *filter(Path.is_file, elsewhere)}
    return sorted(map(_summary, sorted(paths)), key=lambda summary: summary.touched, reverse=True)


def start(plan: Plan, results: Mapping[int, Outcome] = {}) -> SeasonFile:
    return SeasonFile.create(_new_path(folder(), plan.terms.name), plan, results=results)


def follow_on(plan: Plan, lineage: Lineage) -> SeasonFile:
    """Starts a season that has earlier ones."""
    return SeasonFile.create(_new_path(folder(), plan.terms.name), plan, lineage=lineage)


def back_up(path: Path, target: Path) -> None:
    with suppress(OSError):
        if target.samefile(path):
            raise UserError(f"{target}: is the season itself. Give the backup another name.")
    if target.is_file() and not database.is_backup(target):
        raise UserError(f"{target}: is not marked as a backup, so it is kept. Choose another name.")
    write_safely(target, database.copy_of(path, database.BACKUP_ID))


def restore(backup: Path) -> SeasonFile:
    """Puts a copy in the library, beside whatever is there, so that restoring loses nothing."""
    terms = SeasonFile(backup).season.plan.terms
    taken = {summary.name for summary in summaries()}
    target = _new_path(folder(), terms.name)
    write_safely(target, database.copy_of(backup, database.APPLICATION_ID))
    restored = SeasonFile(target)
    if terms.name in taken:
        restored.set_terms(replace(terms, name=f"{terms.name[:75]} (restored {date.today()})"))
    return restored


def put_away(path: Path) -> Path:
    """Moves a season into a folder beside it, from which it can be restored."""
    target = _new_path(path.parent / REMOVED, path.stem)
    try:
        target.parent.mkdir(exist_ok=True)
        return patiently(path.rename, target)
    except OSError as error:
        raise UserError(f"{path}: could not be removed ({reason(error)}).") from error


def _new_path(inside: Path, name: str) -> Path:
    # Any suffix counts, since a journal left by a crash must never meet another season.
    taken = {path.stem.lower() for path in inside.glob("*")}
    return inside / f"{file_stem(name, taken)}{SUFFIX}"


def _games_needed(file: sqlite3.Connection) -> int:
    """The games played or still to play, for which only the knockout rounds need be read."""
    (text,) = database.only_row(file, tuple[str], "SELECT stages FROM stages")
    stages: list[Tables | Knockout] = decoded(text, list[Tables | Knockout])
    games = sum(len(stage.fixtures) for stage in stages)
    query = (
        "SELECT fixtures.id, fixtures.fixture, outcome FROM fixtures LEFT JOIN results"
        " ON results.fixture = fixtures.id AND counts WHERE fixtures.id BETWEEN ? AND ?"
    )
    for stage in stages:
        if isinstance(stage, Knockout) and (ids := stage.fixtures):
            rows = database.rows(file, tuple[int, str, str | None], query, min(ids), max(ids))
            fixtures = {number: decoded(game, Fixture) for number, game, _ in rows}
            outcomes = {number: outcome for number, _, outcome in rows if outcome}
            if not fixtures.keys() >= {*ids}:
                raise Damage("a game is missing")
            for tie in (tie for tie in ties_of(stage, fixtures) if len(tie.games) > 1):
                played = [decoded(outcomes[f], Outcome) for f in tie.games if f in outcomes]
                same_teams = len({frozenset(game.teams) for game in played}) == 1
                if same_teams and ties.winner(tie, played) != NOBODY:
                    games -= len(tie.games) - len(played)
    return games


def _summary(path: Path) -> SeasonSummary:
    try:
        # SQLite counts every change in the file's head, however coarse the disk's clock.
        return _read_summary(path, (stamp(path), read_head(path)))
    except UserError as error:
        return SeasonSummary(path, path.stem, problem=str(error))


@lru_cache(maxsize=2000)
def _read_summary(path: Path, edition: object) -> SeasonSummary:
    with database.reading(path) as file:
        query = "SELECT terms, (SELECT count(*) FROM results WHERE counts) FROM season"
        text, played = database.only_row(file, tuple[str, int], query)
        fixtures = _games_needed(file)
        terms = decoded(text, Terms)
        query = "SELECT revision FROM revisions WHERE id IN (SELECT id FROM teams) LIMIT ?"
        first = database.rows(file, tuple[str], query, TEAMS_SHOWN)
        teams = tuple(decoded(text, Revision[TeamCard]).card for (text,) in first)
        touched = datetime.fromtimestamp(path.stat().st_mtime)
    return SeasonSummary(path, terms.name, played, fixtures, touched, teams)
