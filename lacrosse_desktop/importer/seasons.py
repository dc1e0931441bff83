"""Picking one regular season's rows from a table that holds more."""

from collections import Counter, defaultdict
from datetime import date

from lacrosse_desktop.importer.choices import SEASON, ReadingChoices, Unclear
from lacrosse_desktop.importer.dates import read_days
from lacrosse_desktop.importer.players import names_in
from lacrosse_desktop.importer.table_schemas import PLAYERS, REGULAR
from lacrosse_desktop.importer.tables import SourceTable
from lacrosse_desktop.importer.team_names import same_name
from lacrosse_desktop.words import counted, listing

_LONGEST_SEASON_DAYS = 400


def one_season(table: SourceTable, choices: ReadingChoices) -> SourceTable:
    """The table's rows of one season. Years are seasons, not births, only if anybody recurs."""
    seasons = table.texts("season")
    if table.kind.key == PLAYERS and not table.has("season"):
        seasons = _seasons_of_days(read_days(table.texts("date")))
    options = sorted(set(seasons) - {""})
    wanted = choices.answers.get(SEASON, "")
    if len(options) < (1 if wanted and table.kind.key == PLAYERS else 2):
        return table
    rows = [
        r for r, s in zip(table.rows, seasons, strict=True) if same_name(s) == same_name(wanted)
    ]
    if wanted and rows:
        return table.with_rows(rows)
    subjects = zip(names_in(table), *map(table.texts, ("team", "home", "away")), strict=True)
    seasons_of = defaultdict(set)
    for subject, season in zip(subjects, seasons, strict=True):
        seasons_of[subject].add(season)
    if not wanted and sum(len(found) > 1 for found in seasons_of.values()) <= len(seasons_of) / 50:
        return table
    cause = f"{table.source}: holds {counted(len(options), 'season')} ({listing(options, 12)})."
    raise Unclear(cause, f'Choose one, as in --season "{options[-1]}".', SEASON, options)


def regular_season(table: SourceTable, notes: list[str]) -> SourceTable:
    """The table without play-off rows, which would pass for the season's or a namesake's."""
    stages = zip(table.rows, table.texts("stage"), strict=True)
    rows = [row for row, stage in stages if REGULAR.fullmatch(same_name(stage))]
    if not 0 < len(rows) < len(table.rows):
        return table
    notes.append(f"Skipped {counted(len(table.rows) - len(rows), 'row')} of no regular season.")
    return table.with_rows(rows)


def _seasons_of_days(days: list[date | None]) -> list[str]:
    """Each day's season. A log over years is cut at the quietest stretch of the calendar."""
    known = [day for day in days if day]
    if not known or (max(known) - min(known)).days <= _LONGEST_SEASON_DAYS:
        return [""] * len(days)
    busy = Counter(day.month % 12 for day in known)
    last = min(range(12), key=lambda m: sum(busy[(m + d) % 12] / 4 ** abs(d) for d in range(-5, 6)))
    split = len({day.month <= last for day in known}) > 1

    def season(day: date) -> str:
        first = day.year - (day.month <= last)
        return f"{first}-{(first + 1) % 100:02}" if split else str(day.year)

    return [season(day) if day else "" for day in days]
