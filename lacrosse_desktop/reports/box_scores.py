"""Box scores and line scores as grids."""

from typing import Protocol

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.reports.grid import Grid, Value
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
    columns = ["Team", *map(sport.period_name, range(count)), "Total"]
    return Grid(title="Line score", columns=columns, rows=rows, align="l" + "r" * (count + 1))


def players_grid(sport: Counted, side: SideScore) -> Grid:
    """Everyone who did something, with the team's totals below."""
    stats = [stat for stat in sport.stats if not stat.team_only and not stat.season_only]
    rows: list[list[Value]] = [
        [line.name, line.pos, *(line.stats.get(stat.key, 0) for stat in stats)]
        for line in side.players
        if any(line.stats.values())
    ]
    return Grid(
        title=side.name,
        columns=["Player", "Pos", *(stat.heading for stat in stats)],
        tips=["", "Position", *(stat.label for stat in stats)],
        rows=rows,
        total=["Total", "", *(side.totals.get(stat.key) for stat in stats)],
    )


def totals_grid(sport: Counted, sides: tuple[SideScore, SideScore]) -> Grid:
    rows: list[list[Value]] = [
        [stat.label, *(side.totals.get(stat.key) for side in sides)]
        for stat in sport.stats
        if not stat.season_only
    ]
    return Grid(title="Team totals", columns=["", *(side.name for side in sides)], rows=rows)


def box_score_grids(sport: Counted, box: BoxScore) -> list[Grid]:
    return [
        line_score(sport, box),
        *(players_grid(sport, side) for side in box.sides),
        totals_grid(sport, box.sides),
    ]
