"""Several rows for one player: a log of games, running totals, spells, or a slip."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from lacrosse_desktop.cards.figures import PlayerFigures
from lacrosse_desktop.cards.vocabulary import Stats
from lacrosse_desktop.importer.choices import Unclear
from lacrosse_desktop.importer.dates import read_days
from lacrosse_desktop.importer.tables import SourceRow, SourceTable
from lacrosse_desktop.importer.team_names import same_name
from lacrosse_desktop.words import counted, listing

_FEWEST_IN_A_RUN = 4
_FEWEST_RUNS = 3
"""Fewer rows or players than these could keep rising by luck."""


@dataclass
class PlayerRow:
    row: SourceRow
    team: str
    player: PlayerFigures

    @property
    def who(self) -> tuple[str, str]:
        return same_name(self.team), self.player.id or same_name(self.player.name)


def one_line_each(table: SourceTable, lines: list[PlayerRow], notes: list[str]) -> list[PlayerRow]:
    """Adds up a log of games, or one id's spells. Otherwise two rows are two players."""
    dated = table.has("game", "date")
    runs = _runs(lines)
    if dated and (latest := _latest_totals(table, runs)):
        notes.append("The rows are running totals, so each player's last was taken.")
        return latest
    single_games = all(line.player.stats.get("games", 0) <= 1 for line in lines)
    if dated and single_games and len(lines) > 1.5 * len(runs):
        return _added_up(lines, True, notes)
    lines = _without_copies(lines, notes)
    if not table.has("team"):
        return lines
    if len(lines) > max(1.5 * len(runs), 10):
        run = max(_runs(lines), key=len)
        raise Unclear(
            f"{table.source}: most players have several rows ({run[0].player.name} has "
            f"{len(run)}), and no column says which season or game each row is for.",
            'Keep one row for each, or say so with --column "HEADING=season" or "HEADING=game".',
        )
    return _added_up(lines, False, notes)


def _runs(lines: list[PlayerRow]) -> list[list[PlayerRow]]:
    runs = defaultdict(list)
    for line in lines:
        runs[line.who].append(line)
    return list(runs.values())


def _latest_totals(table: SourceTable, runs: list[list[PlayerRow]]) -> list[PlayerRow]:
    """Each player's last row, if nearly everybody's figures never fall; a few get corrected."""
    times = [day.toordinal() if day else 0 for day in read_days(table.texts("date"))]
    if not all(times):
        times = [int(game[:9]) if game.isdecimal() else 0 for game in table.texts("game")]
    when = {row.number: time for row, time in zip(table.rows, times, strict=True)}
    runs = [sorted(run, key=lambda line: when[line.row.number]) for run in runs]
    histories = [[line.player.stats for line in run] for run in runs]
    telling = [h for h in histories if len(h) >= _FEWEST_IN_A_RUN and h.count(h[0]) < len(h)]
    for way in (1, -1):
        rising = sum(_never_falls(history[::way]) for history in telling)
        if rising >= max(0.8 * len(telling), _FEWEST_RUNS):
            return [run[::way][-1] for run in runs]
    return []


def _never_falls(history: list[Stats]) -> bool:
    return all(
        later.get(key, 0) >= value
        for earlier, later in pairwise(history)
        for key, value in earlier.items()
    )


def _without_copies(lines: list[PlayerRow], notes: list[str]) -> list[PlayerRow]:
    copies = {(line.team, *line.row.cells): line for line in reversed(lines)}
    repeated = [
        line
        for line in lines
        if copies[line.team, *line.row.cells] is not line
        and sum(map(bool, line.player.stats.values())) > 2
    ]
    if repeated:
        names = listing([line.player.name for line in repeated])
        notes.append(f"Skipped {counted(len(repeated), 'row')} given twice: {names}.")
    gone = set(map(id, repeated))
    return [line for line in lines if id(line) not in gone]


def _added_up(lines: list[PlayerRow], is_log: bool, notes: list[str]) -> list[PlayerRow]:
    players: dict[object, PlayerRow] = {}
    for line in lines:
        stats = line.player.stats
        if is_log:
            stats.setdefault("games", float(stats.get("minutes", 1) > 0 or any(stats.values())))
        first = players.setdefault(line.who if is_log or line.player.id else id(line), line)
        if first is not line:
            for key, value in stats.items():
                first.player.stats[key] = first.player.stats.get(key, 0) + value
    if len(players) < len(lines):
        notes.append(f"Added up {len(lines):,} rows into {counted(len(players), 'player')}.")
    return list(players.values())
