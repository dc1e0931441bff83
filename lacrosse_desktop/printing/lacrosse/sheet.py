"""The lacrosse score sheets: one page for a Rulebook game, or two for a game of real length."""

from dataclasses import replace
from functools import partial

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.printing.blocks import Beside, Block, Fixed, Stack
from lacrosse_desktop.printing.document import Paper, flow
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.lacrosse.counter import card_counter
from lacrosse_desktop.printing.sport_pages import (
    SIDES,
    TABLE_HEAD,
    TIGHTEST_PENCIL,
    ScoreSheet,
    both_sides,
    key_to,
)
from lacrosse_desktop.printing.tables import PENCIL, Cell, Cells, PrintedColumn
from lacrosse_desktop.reports.tally import SideScore
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.boxscore import STATS
from lacrosse_desktop.sports.lacrosse.cards import RULEBOOK_QUARTER, DealtTeam, Team
from lacrosse_desktop.sports.lacrosse.charts import LacrosseCharts
from lacrosse_desktop.sports.lacrosse.clock import period_name
from lacrosse_desktop.sports.lacrosse.narration import SUMMARIES
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS

LacrosseSheet = ScoreSheet[Team, LacrosseCharts]

_TALLIED = [stat for stat in STATS if not (stat.team_only or stat.in_goal or stat.season_only)]
_IN_GOAL = [stat for stat in STATS if stat.in_goal and not stat.season_only]
TALLIED = [*_TALLIED, *_IN_GOAL]
_TURNOVERS = [stat for stat in STATS if stat.key == "turnovers"]
_TALLY_WIDTHS = {"two_point_goals": 5.8, "penalties": 7, "shots": 9.5, "faceoffs_won": 8.2}
_GAP = 2.5
_TIGHTEST_TALLY = 4.2
"""How low a long roster's rows may go to stay on their page. Its names are already printed."""
ROOMY_ROWS = {"players": 26, "goalies": 3, "scoring": 26, "penalties": 11, "injuries": 3}
"""The rows that each side has on two pages."""
_LISTS = ("scoring", "penalties", "injuries")
_ONE_PAGE_PLAYERS, _ONE_PAGE_PENALTIES = 18, 3
_RUNNING = {
    "scoring": {"Qtr": 6, "Clock": 9, "Goal": 19, "Assist": 19, "Score": 9},
    "penalties": {"Qtr": 6, "Clock": 9, "Player": 19, "Foul": 19, "Poss": 9},
}
_ACROSS = 3
_CENTRED = {"period": 7, "clock": 10, "type": 10, "score": 10, "time": 10, "possessions": 9}
_LEFT = {"scorer": 28, "assist": 28, "player": 28, "foul": 38, "result": 48}
"""The widths of the lists' columns, by key."""


def sheet_pages(sheet: LacrosseSheet, paper: Paper) -> list[Drawing]:
    width, height, setup = paper.body.width, paper.body.height, sheet.setup
    roomy = sheet.large or bool(setup and setup.rules.quarter > RULEBOOK_QUARTER)
    named = not sheet.record and (setup.rules.named_turnovers if setup else sheet.large)
    tallied = _TALLIED + _TURNOVERS * named
    players = [_player_rows(sheet, side, roomy) for side in (HOME, AWAY)]
    goalies = [_goalie_rows(sheet, side) for side in (HOME, AWAY)]
    rows = max(map(len, players))
    spare_goalies = ROOMY_ROWS["goalies"] if roomy and not setup else 1 if sheet.closed else 2
    in_goal_rows = max(*map(len, goalies), spare_goalies)
    if not sheet.closed and not (roomy and setup and not sheet.record):
        rows = max(rows, ROOMY_ROWS["players"] if roomy else _ONE_PAGE_PLAYERS)

    def tally(row_height: float, side: int, half: float) -> Block:
        columns = [PrintedColumn(s.heading, _TALLY_WIDTHS.get(s.key, 7.6)) for s in tallied]
        table = sheet.table([PrintedColumn("Player", 33, "l"), *columns], half, side=side)
        totals = [sheet.box.sides[side].totals[s.key] for s in tallied] if sheet.box else []
        total = ["Total", *(map(int, totals) if totals else [""] * len(tallied))]
        return replace(table, row_height=row_height).block(players[side], total, rows)

    def in_goal(row_height: float, side: int, half: float) -> Block:
        columns = [
            PrintedColumn("Goalie", 33, "l"),
            PrintedColumn("Saves", 36),
            PrintedColumn("Goals against", 23.7),
        ]
        table = replace(sheet.table(columns, half, side=side), row_height=row_height)
        return table.block(goalies[side], least=in_goal_rows)

    top = [sheet.masthead(width, "Lacrosse score sheet"), _line_score(sheet, width)]
    key = key_to(tallied) + "  ·  MU man-up"
    if setup and sheet.closed:
        key += f"  ·  {setup.rules.quarter} cards a quarter"
    else:
        top.append(Fixed(card_counter(setup, roomy, width)))

    def front(row_height: float) -> Stack:
        squads = sheet.under_names(width, partial(tally, row_height))
        return Stack([*top, squads, both_sides(width, partial(in_goal, row_height))], _GAP)

    def lists(least: dict[str, int], row_height: float) -> list[Block]:
        return [
            both_sides(width, partial(_summary, sheet, key, count, row_height))
            for key, count in least.items()
        ]

    listed = {key: 1 for key in _LISTS if key in sheet.summaries}
    if sheet.closed:
        whole = Stack([front(sheet.row_height), *lists(listed, sheet.row_height)], _GAP)
        return flow(paper, sheet.name, whole, key=key)
    spare = height - front(TIGHTEST_PENCIL).whole().height - 0.1
    if not roomy:
        lines = int((spare - 2 * (TABLE_HEAD + _GAP)) / TIGHTEST_PENCIL) - _ONE_PAGE_PENALTIES
        counts = {"scoring": max(lines, 1), "penalties": _ONE_PAGE_PENALTIES}
        if sheet.record:
            below = lists(listed | counts, TIGHTEST_PENCIL)
        else:
            below = [_running_list(sheet, key, count, width) for key, count in counts.items()]
        return flow(paper, sheet.name, Stack([front(TIGHTEST_PENCIL), *below], _GAP), key=key)
    stretch = spare / (rows + 1 + in_goal_rows)
    least = {key: ROOMY_ROWS[key] for key in _LISTS}
    row = (height - len(least) * (TABLE_HEAD + _GAP)) / sum(least.values())
    fitted = min(TIGHTEST_PENCIL + stretch, PENCIL + 2)
    first = front(fitted if fitted >= _TIGHTEST_TALLY else TIGHTEST_PENCIL)
    pages = first, Stack(lists(least, row), _GAP)
    return flow(paper, sheet.name, *pages, key=key)


def _running_list(sheet: LacrosseSheet, key: str, rows: int, width: float) -> Block:
    """An empty list that both sides share, and that runs down one column after another."""
    columns = [PrintedColumn(*column) for column in _RUNNING[key].items()]
    each = (width + _GAP) / _ACROSS
    titles = [SUMMARIES[key].title, *[" "] * (_ACROSS - 1)]
    tables = [
        replace(sheet.table(columns, each - _GAP, title), row_height=TIGHTEST_PENCIL)
        for title in titles
    ]
    return Beside([(each * n, table.block([], least=rows)) for n, table in enumerate(tables)])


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


def _player_rows(sheet: LacrosseSheet, side: int, roomy: bool) -> list[Cells]:
    if sheet.box:
        return _counted(sheet.box.sides[side], sheet.large)
    if sheet.setup is None or not roomy:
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


def _summary(
    sheet: LacrosseSheet, key: str, least: int, row_height: float, side: int, width: float
) -> Block:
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
    title = SUMMARIES[key].title
    if not sheet.record:  # on a page of their own, the lists are far from the teams' names
        title = f"{SIDES[side]} {title.lower()}"
    table = replace(sheet.table(columns, width, title, side), row_height=row_height)
    return table.block(rows, least=least)
