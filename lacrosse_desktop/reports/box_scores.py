"""Box scores and line scores as grids."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from msgspec.structs import replace

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.reports.derived import Derived, Figures, Shown, kept_goal
from lacrosse_desktop.reports.grid import PLAYER, POSITION, TEAM, Column, Grid, Value
from lacrosse_desktop.reports.tally import BoxScore, SideScore, Stat

GOALIES = "in_goal"
DISPENSABLE = ("penalties", "shot_pct", "faceoff_pct", "on_target_pct")
"""The columns that give way on a narrow screen, since the others imply them."""


class Counted(Protocol):
    """What a box score needs to know of its sport."""

    stats: tuple[Stat, ...]
    shown: Shown
    regular_periods: int

    def period_name(self, index: int) -> str: ...


def headline(box: BoxScore) -> str:
    """ "Atlas 12, Outlaws 11 (overtime)"."""
    (home, away), result = box.sides, box.result
    text = f"{home.name} {result.score[HOME]}, {away.name} {result.score[AWAY]}"
    if not result.finished:
        return f"{text} (unfinished)"
    if result.shootout:
        return f"{text} (shoot-out {result.shootout[HOME]}-{result.shootout[AWAY]})"
    if result.abandoned:
        return f"{text} (abandoned)"
    return f"{text} ({box.overtime})" if result.overtime else text


def line_score(sport: Counted, box: BoxScore) -> Grid:
    periods = box.result.periods
    count = max(len(periods), sport.regular_periods)
    rows: list[list[Value]] = [
        [
            box.sides[side].name,
            *(periods[index][side] if index < len(periods) else None for index in range(count)),
            box.result.score[side],
        ]
        for side in (HOME, AWAY)
    ]
    named = (Column(f"period_{index}", sport.period_name(index)) for index in range(count))
    return Grid(title="Line score", columns=[TEAM, *named, Column("total", "Total")], rows=rows)


def players_grid(sport: Counted, side: SideScore, decimals: int = 1) -> Grid:
    """Everyone who did something out of goal, with the team's totals below."""
    named = {key for line in side.players for key in line.stats}
    shown = _kept(sport, sport.shown.game_players, named)
    lines = ((line, _cells(shown, line.stats)) for line in side.players)
    return Grid(
        title=side.name,
        columns=[PLAYER, POSITION, *_columns(shown, decimals)],
        rows=[[line.name, line.pos, *cells] for line, cells in lines if any(cells)],
        total=["Total", "", *_cells(shown, side.totals)],
    )


def goalies_grid(sport: Counted, sides: Sequence[SideScore], decimals: int = 1) -> Grid:
    shown = _kept(sport, sport.shown.game_goalies, sides[HOME].totals)
    return Grid(
        key=GOALIES,
        title=sport.shown.in_goal,
        columns=[PLAYER, TEAM, *_columns(shown, decimals)],
        rows=[
            [line.name, side.name, *_cells(shown, line.stats)]
            for side in sides
            for line in side.players
            if kept_goal(line.stats)
        ],
    )


def totals_grid(sport: Counted, sides: tuple[SideScore, SideScore], decimals: int = 1) -> Grid:
    rows: list[list[Value]] = [
        [measure.label, *(measure.of(side.totals) for side in sides)]
        for measure in _kept(sport, sport.shown.game_teams, sides[HOME].totals)
    ]
    columns = side_columns("", [side.name for side in sides], decimals)
    return Grid(title="Team totals", columns=columns, rows=rows)


def game_line(sport: Counted, figures: Figures) -> str:
    """One player's game in brief: "3 P, 2 G, 1 A"."""
    keys = sport.shown.game_goalies if kept_goal(figures) else sport.shown.game_players
    shown = _kept(sport, keys, figures)
    return brief_line(shown, _cells(shown, figures))


def players_in(box: BoxScore, grid: Grid, place: int) -> list[tuple[int, int]]:
    """The side and row of the player that a row of one of the game's grids names."""
    cells = dict(zip(grid.keys, grid.rows[place], strict=True))
    name, team = cells.get(PLAYER.key, cells.get("scorer")), cells.get(TEAM.key, grid.title)
    return [
        (side, row)
        for side, own in enumerate(box.sides)
        for row, line in enumerate(own.players)
        if (line.name, own.name) == (name, team)
    ]


def brief_line(shown: Sequence[Derived], cells: Sequence[Value]) -> str:
    pairs = zip(shown, cells, strict=True)
    return ", ".join(f"{m.column.text(cell)} {m.heading}" for m, cell in pairs if cell)


def _kept(sport: Counted, keys: str, kept: Iterable[str]) -> list[Derived]:
    return [measure for measure in sport.shown.measures(sport.stats, keys) if measure.is_in(kept)]


def _cells(shown: Sequence[Derived], figures: Figures) -> list[Value]:
    return [measure.of(figures) for measure in shown]


def _columns(shown: Sequence[Derived], decimals: int) -> list[Column]:
    return [replace(measure.column, decimals=decimals) for measure in shown]


def side_columns(corner: str, names: list[str], decimals: int) -> list[Column]:
    """The columns of a grid that has a statistic in each row, and each side's figure for it."""
    sides = zip(("home", "away"), names, strict=True)
    return [Column("stat", corner, "text"), *(Column(*side, decimals=decimals) for side in sides)]


def box_score_grids(sport: Counted, box: BoxScore) -> list[Grid]:
    return [
        line_score(sport, box),
        *(players_grid(sport, side) for side in box.sides),
        goalies_grid(sport, box.sides),
        totals_grid(sport, box.sides),
    ]
