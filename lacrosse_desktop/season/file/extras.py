"""The parts that only some season files have: a draft under way, and earlier seasons."""

import sqlite3
from pathlib import Path

import msgspec

from lacrosse_desktop.season.file import database
from lacrosse_desktop.season.model.draft import SnakeDraft
from lacrosse_desktop.season.model.lineage import Lineage, Year
from lacrosse_desktop.season.model.plan import Plan, Terms
from lacrosse_desktop.storage.damage import Damage, decoded


def write(file: sqlite3.Connection, key: str, value: SnakeDraft | Lineage | None) -> None:
    file.execute("DELETE FROM extras WHERE key = ?", (key,))
    if value:
        file.execute("INSERT INTO extras VALUES (?, ?)", (key, msgspec.json.encode(value).decode()))


def read_draft(file: sqlite3.Connection, plan: Plan) -> SnakeDraft | None:
    if (text := _text(file, "draft")) is None:
        return None
    draft = decoded(text, SnakeDraft)
    pool = set(draft.pool)
    fits = (
        pool <= plan.rosters.origins.keys()
        and sorted(draft.order) == list(range(len(plan.teams)))
        and len(pool & {*draft.picks}) == len(draft.picks) < draft.length <= len(pool)
    )
    if not fits:
        raise Damage("its draft does not fit its teams")
    return draft


def read_lineage(path: Path, plan: Plan) -> Lineage:
    with database.reading(path) as file:
        text = _text(file, "lineage")
        lineage = decoded(text, Lineage) if text else Lineage([], list(range(len(plan.teams))))
        if not len(lineage.clubs) == len({*lineage.clubs}) == len(plan.teams):
            raise Damage("its history does not fit its teams")
        for year in lineage.years:
            if not {player.club for player in year.players} <= {club.club for club in year.clubs}:
                raise Damage("its history has players without a club")
    return lineage


def has_changed(path: Path, year: Year) -> bool:
    """Whether the file is that year's season, and is no longer as the year has it."""
    with database.reading(path) as file:
        query = "SELECT terms, revision FROM season"
        text, revision = database.only_row(file, tuple[str, int], query)
        return decoded(text, Terms).seed == year.seed and revision != year.revision


def _text(file: sqlite3.Connection, key: str) -> str | None:
    rows = database.rows(file, tuple[str], "SELECT value FROM extras WHERE key = ?", key)
    return rows[0][0] if rows else None
