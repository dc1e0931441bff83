"""The soccer match sheet: on one page, or large, with whole squads and roomier lists."""

from dataclasses import replace

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.printing.blocks import Beside, Block, Fixed, Stack, half_of, halves
from lacrosse_desktop.printing.document import Paper, flow
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.soccer.lineups import TALLIED, PrintedLineup, SoccerSheet
from lacrosse_desktop.printing.soccer.track import minute_track
from lacrosse_desktop.printing.sport_pages import both_sides, key_to
from lacrosse_desktop.printing.tables import Cell, PrintedColumn
from lacrosse_desktop.sports.soccer.cards import PLACES
from lacrosse_desktop.sports.soccer.events import SHOOT_OUT

_GAP = 3.0
_PENCIL = 5.5
_CHARTS_WIDTH = 55.0
_TABLE_HEAD = 9.06
_AROUND_SQUADS = 90.0
"""What the rest of a large sheet's first page takes of its height."""
_WIDTHS = {"Time": 11, "Score": 10, "Card": 16, "Kick": 14, "Team": 22}
_LISTS = {
    "Goals": ("Time", "Team", "Goal", "Assist", "Type", "Score"),
    "Cards": ("Time", "Team", "Player", "Card"),
    "Substitutions": ("Time", "Team", "Off", "On"),
    "Injuries": ("Time", "Team", "Player"),
    "Shoot-out": ("Score", "Team", "Player", "Kick"),
}


def sheet_pages(sheet: SoccerSheet, paper: Paper) -> list[Drawing]:
    width, sides = paper.body.width, [PrintedLineup(sheet, side) for side in (HOME, AWAY)]
    substitutes = max(max(len(side.second_rows()), side.empty_rows()) for side in sides)
    height = min(sheet.row_height, _PENCIL)
    if sheet.large:
        room = paper.body.height - _AROUND_SQUADS
        height = sheet.squad_row_height(PLACES + 1 + substitutes, room)
    blocks = [
        sheet.masthead(width, "Soccer match sheet"),
        _line_score(sheet, width),
        Fixed(minute_track(sheet, width)),
        sheet.under_names(width, lambda side, half: sides[side].tables(half, height, substitutes)),
    ]
    half = half_of(width)
    if sheet.large:
        charts = both_sides(width, lambda side, _: sides[side].charts(half, sheet.row_height))
        lists = [_list(sheet, title, half, 8, fill=True) for title in ("Cards", "Substitutions")]
        blocks += [charts, _list(sheet, "Goals", width, 12), halves(width, *lists)]
    else:
        room = paper.body.height - Stack(blocks, _GAP).whole().height - _GAP
        blocks.append(_charts_and_lists(sheet, sides, width, room))
    further = [*["Substitutions"] * (not sheet.large), "Injuries", "Shoot-out"]
    if lists := [_list(sheet, title, half, 0) for title in further if sheet.summary(title)]:
        *left, right = lists
        blocks.append(halves(width, Stack(left, _GAP), right) if left else right)
    key = key_to(TALLIED) + "  ·  Small figures in the charts are ranks"
    return flow(paper, sheet.name, Stack(blocks, _GAP), key=key)


def _line_score(sheet: SoccerSheet, width: float) -> Block:
    count = SHOOT_OUT - 1
    columns = [PrintedColumn(sheet.sport.period_name(index), 14) for index in range(count)]
    columns += [PrintedColumn("Total", 16, bold=True), PrintedColumn("Shoot-out", 32)]
    rows: list[list[Cell]] = [[], []]
    if sheet.box:
        result = sheet.box.result
        for side, row in enumerate(rows):
            row += [*(period[side] for period in result.periods), *[None] * count][:count]
            row += [result.score[side], result.shootout[side] if result.shootout else None]
    return sheet.line_score(width, columns, rows)


def _charts_and_lists(
    sheet: SoccerSheet, sides: list[PrintedLineup], width: float, room: float
) -> Block:
    """Each side's charts under its line-up, with the goals and cards between them."""
    middle, chart_row = width - 2 * (_CHARTS_WIDTH + _GAP), sheet.row_height
    if not sheet.closed:
        chart_row = min(max((room - _TABLE_HEAD) / 12, _PENCIL), 7)
    home, away = (side.charts(_CHARTS_WIDTH, chart_row) for side in sides)
    # Eleven rows under two heads end level with the charts' twelve under one.
    list_row = max((12 * chart_row - _TABLE_HEAD - 2) / 11, sheet.row_height * sheet.closed)

    def between(title: str, empty_rows: int, *headings: str) -> Block:
        table = replace(sheet.table(_columns(headings), middle, title), row_height=list_row)
        return table.block(sheet.summary(title, *headings), least=1 if sheet.closed else empty_rows)

    goals = between("Goals", 6, "Time", "Goal", "Assist", "Score")
    lists = Stack([goals, between("Cards", 5, "Time", "Player", "Card")], gap=2)
    return Beside([(0, home), (_CHARTS_WIDTH + _GAP, lists), (width - _CHARTS_WIDTH, away)])


def _list(
    sheet: SoccerSheet, title: str, width: float, empty_rows: int, fill: bool = False
) -> Block:
    table = sheet.table(_columns(_LISTS[title]), width, title)
    rows = sheet.summary(title, *_LISTS[title])
    return table.block(
        rows, least=1 if sheet.closed else empty_rows, fill=fill and not sheet.closed
    )


def _columns(headings: tuple[str, ...]) -> list[PrintedColumn]:
    return [
        PrintedColumn(
            heading, _WIDTHS.get(heading, 30), "c" if heading in ("Time", "Score") else "l"
        )
        for heading in headings
    ]
