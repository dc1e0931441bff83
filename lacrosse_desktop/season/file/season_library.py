"""The player's seasons: listing, starting, backing up, restoring and putting away."""

from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.file import database
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.lineage import Lineage
from lacrosse_desktop.season.model.plan import Plan, Terms
from lacrosse_desktop.season.model.rosters import Revision
from lacrosse_desktop.storage.damage import decoded
from lacrosse_desktop.storage.files import file_stem, patiently, reason, write_safely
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


def start(plan: Plan) -> SeasonFile:
    return SeasonFile.create(_new_path(folder(), plan.terms.name), plan)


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


def _summary(path: Path) -> SeasonSummary:
    try:
        with database.reading(path) as file:
            text, played, fixtures = database.only_row(
                file,
                tuple[str, int, int],
                "SELECT terms, (SELECT count(*) FROM results WHERE counts),"
                " (SELECT count(*) FROM fixtures) FROM season",
            )
            terms = decoded(text, Terms)
            query = "SELECT revision FROM revisions WHERE id IN (SELECT id FROM teams) LIMIT ?"
            first = database.rows(file, tuple[str], query, TEAMS_SHOWN)
            teams = tuple(decoded(text, Revision[TeamCard]).card for (text,) in first)
            touched = datetime.fromtimestamp(path.stat().st_mtime)
    except UserError as error:
        return SeasonSummary(path, path.stem, problem=str(error))
    return SeasonSummary(path, terms.name, played, fixtures, touched, teams)
