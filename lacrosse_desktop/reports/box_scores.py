"""Box scores and line scores as grids."""

from typing import Protocol

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.reports.grid import PLAYER, POSITION, TEAM, Column, Grid, Value
from lacrosse_desktop.reports.tally import BoxScore, SideScore, Stat


class Counted(Protocol):
    """What a box score needs to know of its sport."""

    stats: tuple[Stat, ...]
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
    """Everyone who did something, with the team's totals below."""
    named = {key for line in side.players for key in line.stats}
    stats = [s for s in sport.stats if (not s.team_only or s.key in named) and not s.season_only]
    rows: list[list[Value]] = [
        [line.name, line.pos, *(line.stats.get(stat.key) for stat in stats)]
        for line in side.players
        if any(line.stats.values())
    ]
    return Grid(
        title=side.name,
        columns=[
            PLAYER,
            POSITION,
            *(Column(s.key, s.heading, tip=s.label, decimals=decimals) for s in stats),
        ],
        rows=rows,
        total=["Total", "", *(side.totals.get(stat.key) for stat in stats)],
    )


def totals_grid(sport: Counted, sides: tuple[SideScore, SideScore], decimals: int = 1) -> Grid:
    rows: list[list[Value]] = [
        [stat.label, *(side.totals.get(stat.key) for side in sides)]
        for stat in sport.stats
        if not stat.season_only
    ]
    columns = side_columns("", [side.name for side in sides], decimals)
    return Grid(title="Team totals", columns=columns, rows=rows)


def side_columns(corner: str, names: list[str], decimals: int) -> list[Column]:
    """The columns of a grid that has a statistic in each row, and each side's figure for it."""
    sides = zip(("home", "away"), names, strict=True)
    return [Column("stat", corner, "text"), *(Column(*side, decimals=decimals) for side in sides)]


def box_score_grids(sport: Counted, box: BoxScore) -> list[Grid]:
    return [
        line_score(sport, box),
        *(players_grid(sport, side) for side in box.sides),
        totals_grid(sport, box.sides),
    ]
