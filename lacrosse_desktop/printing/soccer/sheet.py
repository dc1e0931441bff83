"""The soccer match sheet: on one page, or large, with whole squads and roomier lists."""

from collections.abc import Sequence
from dataclasses import replace

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.printing.blocks import Beside, Block, Fixed, Stack, half_of, halves
from lacrosse_desktop.printing.document import Paper, flow
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.soccer.lineups import TALLIED, PrintedLineup, SoccerSheet
from lacrosse_desktop.printing.soccer.track import minute_track
from lacrosse_desktop.printing.sport_pages import TABLE_HEAD, TIGHTEST_PENCIL, both_sides, key_to
from lacrosse_desktop.printing.tables import Cell, PrintedColumn, PrintedTable
from lacrosse_desktop.sports.soccer.cards import PLACES
from lacrosse_desktop.sports.soccer.events import SHOOT_OUT
from lacrosse_desktop.sports.soccer.narration import SUMMARIES

_GAP = 3.0
_PENCIL = 5.5
_CHARTS_WIDTH, _ROOM_TO_RANK = 55.0, 10.0
_AROUND_SQUADS = 90.0
"""What the rest of a large sheet's first page takes of its height."""
_WIDTHS = {"time": 12, "score": 12, "card": 16, "kick": 14, "team": 22}


def sheet_pages(sheet: SoccerSheet, paper: Paper) -> list[Drawing]:
    width, sides = paper.body.width, [PrintedLineup(sheet, side) for side in (HOME, AWAY)]
    substitutes = max(max(len(side.second_rows()), side.empty_rows()) for side in sides)
    height = min(sheet.row_height, _PENCIL)
    if sheet.large:
        room = paper.body.height - _AROUND_SQUADS
        height = sheet.squad_row_height(PLACES + 1 + substitutes, room)
    blocks = [
        sheet.masthead(width, "Soccer match sheet"),
        _line_score(sheet, sides, width),
        Fixed(minute_track(sheet, width)),
        sheet.under_names(width, lambda side, half: sides[side].tables(half, height, substitutes)),
    ]
    half = half_of(width)
    if sheet.large:
        charts = both_sides(width, lambda side, _: sides[side].charts(half, sheet.row_height))
        lists = [_list(sheet, key, half, 8, fill=True) for key in ("cards", "changes")]
        blocks += [charts, _list(sheet, "goals", width, 12), halves(width, *lists)]
    else:
        room = paper.body.height - Stack(blocks, _GAP).whole().height - _GAP
        blocks.append(_charts_and_lists(sheet, sides, width, room))
    further = [*["changes"] * (not sheet.large), "injuries", "kicks"]
    if lists := [_list(sheet, key, half, 0) for key in further if sheet.summary(key)]:
        *left, right = lists
        blocks.append(halves(width, Stack(left, _GAP), right) if left else right)
    key = key_to(TALLIED)
    if not sheet.real_life:
        key += "  ·  Small figures are ranks"
        key += "; under New, write a D20 face of the rank's new holder" * (not sheet.closed)
    return flow(paper, sheet.name, Stack(blocks, _GAP), key=key)


def _line_score(sheet: SoccerSheet, sides: list[PrintedLineup], width: float) -> Block:
    count = SHOOT_OUT - 1
    columns = [PrintedColumn(sheet.sport.period_name(index), 14) for index in range(count)]
    columns += [PrintedColumn("Total", 16, bold=True), PrintedColumn("Shoot-out", 32)]
    rows: list[list[Cell]] = [[], []]
    if sheet.box:
        result = sheet.box.result
        for side, row in enumerate(rows):
            row += [*(period[side] for period in result.periods), *[None] * count][:count]
            row += [result.score[side], result.shootout[side] if result.shootout else None]
    if not sheet.closed:
        columns = [PrintedColumn("Penalty taker", 42, "l"), *columns]
        rows = [[side.taker(), *row] for side, row in zip(sides, rows, strict=True)]
    return sheet.line_score(width, columns, rows)


def _charts_and_lists(
    sheet: SoccerSheet, sides: list[PrintedLineup], width: float, room: float
) -> Block:
    """Each side's charts under its line-up, with the goals and cards between them."""
    charts = _CHARTS_WIDTH + _ROOM_TO_RANK * (not sheet.closed)
    middle, chart_row = width - 2 * (charts + _GAP), sheet.row_height
    if not sheet.closed:
        chart_row = min(max((room - TABLE_HEAD) / 12, TIGHTEST_PENCIL), 7)
    home, away = (side.charts(charts, chart_row) for side in sides)
    # Eleven rows under two heads end level with the charts' twelve under one.
    list_row = max((12 * chart_row - TABLE_HEAD - 2) / 11, sheet.row_height * sheet.closed)

    def between(key: str, empty_rows: int, *column_keys: str) -> Block:
        table = replace(_table(sheet, key, column_keys, middle), row_height=list_row)
        least = 1 if sheet.closed else empty_rows
        return table.block(sheet.summary(key, *column_keys), least=least)

    goals = between("goals", 6, "time", "scorer", "assist", "score")
    lists = Stack([goals, between("cards", 5, "time", "player", "card")], gap=2)
    return Beside([(0, home), (charts + _GAP, lists), (width - charts, away)])


def _list(sheet: SoccerSheet, key: str, width: float, empty_rows: int, fill: bool = False) -> Block:
    column_keys = SUMMARIES[key].keys
    table, rows = _table(sheet, key, column_keys, width), sheet.summary(key, *column_keys)
    return table.block(
        rows, least=1 if sheet.closed else empty_rows, fill=fill and not sheet.closed
    )


def _table(sheet: SoccerSheet, key: str, column_keys: Sequence[str], width: float) -> PrintedTable:
    columns = [
        PrintedColumn(c.label, _WIDTHS.get(c.key, 30), "c" if c.key in ("time", "score") else "l")
        for c in SUMMARIES[key].columns
        if c.key in column_keys
    ]
    return sheet.table(columns, width, SUMMARIES[key].title)
