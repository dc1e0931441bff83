"""A team's card in the book's layout: players, goalies below, team ratings down the right."""

from lacrosse_desktop.printing.badges import add_emblem, team_ink
from lacrosse_desktop.printing.blocks import GUTTER, Beside, Block, Fixed, Stack, paragraph
from lacrosse_desktop.printing.document import Paper, flow
from lacrosse_desktop.printing.drawing import Area, Drawing
from lacrosse_desktop.printing.lettering import BODY, GREY, SMALL, Style
from lacrosse_desktop.printing.tables import Cells, PrintedColumn, PrintedTable
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.sports.lacrosse.cards import (
    PLAYER_COLUMNS,
    RANGE_COLUMNS,
    RULEBOOK_QUARTER,
    Team,
)
from lacrosse_desktop.sports.lacrosse.grids import card_grids

_RATINGS_WIDTH = 38.0
_ROW_HEIGHTS = (7.0, 6.2, 5.5, 4.9, 4.4)


def team_card(team: Team, paper: Paper) -> list[Drawing]:
    """A team's card, with the tallest rows that keep it to one page."""
    for height in _ROW_HEIGHTS:
        if len(pages := _pages(team, paper, height)) == 1:
            break
    return pages


def _pages(team: Team, paper: Paper, height: float) -> list[Drawing]:
    players, goalies, ratings = card_grids(team)
    width = paper.body.width - _RATINGS_WIDTH - GUTTER

    def table(grid: Grid, widths: list[float], whole: float) -> Block:
        columns = [
            PrintedColumn(c.label, w, c.align) for c, w in zip(grid.columns, widths, strict=True)
        ]
        return PrintedTable(columns, whole, "", height, striped=True, owner=team.name).block(
            _texts(grid)
        )

    ranged = [12.2 if key in RANGE_COLUMNS else 9.6 for key in PLAYER_COLUMNS]
    left = [table(players, [38, 10.5, *ranged], width), table(goalies, [42, 18, 12], width / 2)]
    columns = Beside(
        [(0, Stack(left)), (width + GUTTER, _ratings(team, ratings, players, goalies))]
    )
    head = Fixed(_name_plate(team, paper.body.width))
    return flow(paper, team.full_name, Stack([head, columns], gap=3))


def _name_plate(team: Team, width: float) -> Drawing:
    plate, ink = Drawing(width, 19), team_ink(team)
    add_emblem(plate, team, Area(0, 0.5, 15.5, 15.5))
    place, name = team.name_lines
    above = "  ·  ".join(filter(None, (place, team.shown_season)))
    room = Area(19, 4.6, width - 19, 12.5) if above else Area(19, 0, width - 19, 16.5)
    plate.write(above.upper(), Area(19, 0.5, room.width, 4.5), Style(8.5, True, GREY, False, 0.1))
    plate.write(f"{name} ({team.control})", room, Style(24, bold=True))
    plate.rule(19, ink, 0.9)
    return plate


def _ratings(team: Team, ratings: Grid, *explained: Grid) -> Block:
    columns = [
        PrintedColumn(ratings.labels[0], 23, "l"),
        PrintedColumn(ratings.labels[1], 15, "r", True),
    ]
    table = PrintedTable(columns, _RATINGS_WIDTH, row_height=7, style=BODY.sized(9.5))
    meanings: list[Cells] = [
        [column.label, column.tip]
        for grid in explained
        for column in grid.columns
        if column.tip and column.key != "pos"
    ]
    key = PrintedTable(
        [PrintedColumn("", 11, "l", True), PrintedColumn("", 27, "l")],
        _RATINGS_WIDTH,
        "Key",
        7.4,
        SMALL,
    )
    notes = [f"A quarter is {RULEBOOK_QUARTER} cards by the rulebook."]
    if team.real_life:
        notes.append(f"For real-life scores, play {team.real_life}.")
    return Stack(
        [
            table.block([["Control", team.control], *_texts(ratings)]),
            key.block(meanings),
            paragraph(" ".join(notes), _RATINGS_WIDTH, SMALL),
        ],
        gap=6,
    )


def _texts(grid: Grid) -> list[Cells]:
    return [grid.texts(row) for row in grid.rows]
