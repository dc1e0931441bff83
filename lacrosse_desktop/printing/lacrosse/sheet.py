"""The two lacrosse score sheets: names written in as players act, or whole rosters."""

from dataclasses import replace
from functools import partial

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.printing.blocks import Block, Stack
from lacrosse_desktop.printing.document import Paper, flow
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.sport_pages import ScoreSheet, both_sides, key_to
from lacrosse_desktop.printing.tables import PENCIL, Cell, Cells, PrintedColumn
from lacrosse_desktop.reports.tally import SideScore
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.boxscore import STATS
from lacrosse_desktop.sports.lacrosse.cards import DealtTeam, Team
from lacrosse_desktop.sports.lacrosse.charts import LacrosseCharts
from lacrosse_desktop.sports.lacrosse.clock import period_name
from lacrosse_desktop.sports.lacrosse.narration import SUMMARIES
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS

LacrosseSheet = ScoreSheet[Team, LacrosseCharts]

_TALLIED = [stat for stat in STATS if not (stat.team_only or stat.in_goal or stat.season_only)]
_IN_GOAL = [stat for stat in STATS if stat.in_goal and not stat.season_only]
_TALLY_WIDTHS = {"two_point_goals": 5.8, "penalties": 6.4, "shots": 9.5}
_GAP = 3.0
_ABOVE_AND_BELOW_ROSTER = 53.0
_ABOVE_AND_BELOW_SCORING = 197.0
"""What the rest of a standard sheet takes of the page's height."""
_CENTRED = {"period": 7, "clock": 10, "type": 10, "score": 10, "time": 10, "possessions": 9}
_LEFT = {"scorer": 28, "assist": 28, "player": 28, "foul": 38, "result": 48}
"""The widths of the lists' columns, by key."""


def sheet_pages(sheet: LacrosseSheet, paper: Paper) -> list[Drawing]:
    width, height = paper.body.width, paper.body.height
    players = [_player_rows(sheet, side) for side in (HOME, AWAY)]
    goalies = [_goalie_rows(sheet, side) for side in (HOME, AWAY)]
    rows, goals = max(map(len, players)), 0
    if not sheet.closed:
        rows = (rows or int((height - 75) / PENCIL)) if sheet.large else max(rows, 14)
        goals = 24 if sheet.large else int((height - _ABOVE_AND_BELOW_SCORING) / PENCIL)
    row_height = sheet.squad_row_height(rows + 1, height - _ABOVE_AND_BELOW_ROSTER)

    def tally(side: int, half: float) -> Block:
        columns = [
            PrintedColumn(stat.heading, _TALLY_WIDTHS.get(stat.key, 7.6)) for stat in _TALLIED
        ]
        table = sheet.table([PrintedColumn("Player", 33, "l"), *columns], half, side=side)
        totals = [sheet.box.sides[side].totals[s.key] for s in _TALLIED] if sheet.box else []
        total = ["Total", *(map(int, totals) if totals else [""] * len(_TALLIED))]
        return replace(table, row_height=row_height).block(players[side], total, rows)

    def in_goal(side: int, half: float) -> Block:
        columns = [
            PrintedColumn("Goalie", 33, "l"),
            PrintedColumn("Saves", 36),
            PrintedColumn("Goals against", 23.7),
        ]
        least = max(*map(len, goalies), 1 if sheet.closed else 2)
        return sheet.table(columns, half, side=side).block(goalies[side], least=least)

    blocks = [
        sheet.masthead(width, "Lacrosse score sheet"),
        _line_score(sheet, width),
        sheet.under_names(width, tally),
        both_sides(width, in_goal),
        both_sides(width, partial(_summary, sheet, "scoring", goals)),
        both_sides(width, partial(_summary, sheet, "penalties", 1)),
    ]
    if "injuries" in sheet.summaries:
        blocks.append(both_sides(width, partial(_summary, sheet, "injuries", 1)))
    key = key_to(_TALLIED) + "  ·  Type: 2-pt, or MU for man-up"
    return flow(paper, sheet.name, Stack(blocks, _GAP), key=key)


def _line_score(sheet: LacrosseSheet, width: float) -> Block:
    periods = sheet.box.result.periods if sheet.box else []
    overtime = period_name(max(len(periods), QUARTERS + 1))
    columns = [
        PrintedColumn("Control", 13),
        *(PrintedColumn(str(n + 1), 10) for n in range(QUARTERS)),
    ]
    columns += [PrintedColumn(overtime, 10), PrintedColumn("Total", 13, bold=True)]
    columns += [PrintedColumn("Turnovers", 24), PrintedColumn("Man-up goals", 18)]
    rows = []
    for side in (HOME, AWAY):
        team = sheet.team(side)
        row: list[Cell] = [team.control if team else None]
        if sheet.box:
            points, totals = [period[side] for period in periods], sheet.box.sides[side].totals
            row += [*points, *[None] * QUARTERS][:QUARTERS]
            row.append(sum(points[QUARTERS:]) if len(points) > QUARTERS else None)
            row += [int(totals[key]) for key in ("score", "turnovers", "man_up_goals")]
        rows.append(row)
    return sheet.line_score(width, columns, rows)


def _player_rows(sheet: LacrosseSheet, side: int) -> list[Cells]:
    if sheet.box:
        return _counted(sheet.box.sides[side], sheet.large)
    if sheet.setup is None or not sheet.large:
        return []
    if sheet.real_life:
        day = sheet.days[side]
        return [[p.name] for row, p in enumerate(day.card.roster()) if row in day.dressed]
    absent = sheet.setup.conditions.absent[side]
    return [[p.name + " (out)" * (p.key in absent)] for p in sheet.setup.teams[side].roster()]


def _counted(side: SideScore, everyone: bool) -> list[Cells]:
    """A side's players' figures, with a last row for whatever no player was credited with."""
    counts = [[int(line.stats[stat.key]) for stat in _TALLIED] for line in side.players]
    rows: list[Cells] = [
        [line.name, *own]
        for line, own in zip(side.players, counts, strict=True)
        if everyone or any(own)
    ]
    credited = map(sum, zip(*counts, strict=True))
    rest = [int(side.totals[stat.key]) - n for stat, n in zip(_TALLIED, credited, strict=True)]
    return [*rows, ["Team", *rest]] if any(rest) else rows


def _goalie_rows(sheet: LacrosseSheet, side: int) -> list[Cells]:
    if (team := sheet.team(side)) is None:
        return []
    if sheet.box is None and isinstance(team, DealtTeam):
        return [[team.roster()[row].name] for row in team.in_goal]
    if sheet.box is None:
        used = sorted(team.goalies, key=lambda goalie: not goalie.faced)
        return [[goalie.name] for goalie in (used if sheet.large else used[:3])]
    lines = [sheet.box.sides[side].players[row] for row in team.goalie_rows()]
    rows: list[Cells] = [[line.name, *(int(line.stats[s.key]) for s in _IN_GOAL)] for line in lines]
    return [row for row in rows if sheet.large or any(row[1:])]


def _summary(sheet: LacrosseSheet, key: str, least: int, side: int, width: float) -> Block:
    """One side's lines of a list. The events tell whose each is, as a team may play itself."""
    kind = {"scoring": ev.Shot, "penalties": ev.Foul, "injuries": ev.Injury}[key]
    events = [event for event in sheet.log if isinstance(event, ev.Shot | ev.Foul | ev.Injury)]
    sides = [e.side for e in events if type(e) is kind and getattr(e, "outcome", "goal") == "goal"]
    widths = _CENTRED | _LEFT
    shown = [column for column in SUMMARIES[key].columns if column.key in widths]
    columns = [PrintedColumn(c.label, widths[c.key], "l" if c.key in _LEFT else "c") for c in shown]
    lines = sheet.summary(key, *(column.key for column in shown))
    rows = [line for line, whose in zip(lines, sides, strict=True) if whose == side]
    if kind is ev.Shot:
        for row in rows:
            row[4] = row[4].replace("Man-up", "MU")
    least = max(least, sides.count(1 - side), 1)
    fill = kind is ev.Foul and not sheet.closed
    table = sheet.table(columns, width, SUMMARIES[key].title, side)
    return table.block(rows, least=least, fill=fill)
