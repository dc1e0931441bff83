"""A team's card in the book's layout: players, goalies below, team ratings down the right."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, zip_longest

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.real_lines import real_line
from lacrosse_desktop.printing.badges import add_emblem, team_ink
from lacrosse_desktop.printing.blocks import GUTTER, Beside, Block, Fixed, Stack, paragraph
from lacrosse_desktop.printing.document import Paper, flow
from lacrosse_desktop.printing.drawing import Area, Drawing
from lacrosse_desktop.printing.lacrosse import real_life
from lacrosse_desktop.printing.lettering import BODY, GREY, SMALL, Style
from lacrosse_desktop.printing.tables import Cells, PrintedColumn, PrintedTable, grid_block
from lacrosse_desktop.reports.grid import Column, Grid
from lacrosse_desktop.sports.lacrosse.cards import (
    RANGE_COLUMNS,
    RULEBOOK_QUARTER,
    DealtTeam,
    Team,
)
from lacrosse_desktop.sports.lacrosse.grids import card_grids
from lacrosse_desktop.sports.lacrosse.options import LacrosseSetup
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE

_RATINGS_WIDTH = 38.0
_LAYOUTS = (*((height, 2) for height in (7.0, 6.2, 5.5, 4.9, 4.4)), (4.4, 3), (3.9, 3))
"""The height of a player's row, and how many real seasons stand abreast; the roomiest first."""
_OVER_TWO_PAGES = (4.4, 2)


def team_card(team: Team, paper: Paper) -> Iterator[Drawing | None]:
    """A team's card, with the tallest rows that keep it to one page."""
    notes = [f"A quarter is {RULEBOOK_QUARTER} cards by the rulebook."]
    if team.real_life:
        notes.append(f"For true scores by its rules, play {team.real_life}.")
    note = paragraph(" ".join(notes), _RATINGS_WIDTH, SMALL)
    return _fitted(partial(_pages, team, card_grids(team), note, [], paper))


def game_day_card(setup: LacrosseSetup, side: int, paper: Paper) -> Iterator[Drawing | None]:
    """The card of those who dress, with the league's numbers and tactics."""
    day, rules = LACROSSE.game_day(setup)[side], setup.rules
    team = day.card
    players, goalies, ratings = card_grids(team)
    playing = day.starters if rules.one_goalie else day.dressed
    players.rows = [row for index, row in enumerate(players.rows) if index in playing]
    lines = [
        line
        for line in zip(team.goalie_rows(), goalies.rows, strict=True)
        if line[0] in day.dressed
    ]
    goalies.rows = [row for _, row in lines]
    if rules.one_goalie:
        lines.sort(key=lambda line: line[0] not in day.starters)
        goalies.columns[1] = Column("part", "", "code")
        goalies.rows = [
            [name, "Starts" if row in day.starters else "Reserve", sv]
            for row, (name, _, sv) in lines
        ]
    columns = [PrintedColumn("", 21, "l"), PrintedColumn("", 17, "r", True)]
    table = PrintedTable(columns, _RATINGS_WIDTH, "Real life", 5.5, BODY.sized(7.5))
    numbers = real_life.numbers(rules, not setup.conditions.neutral)
    league = table.block([[str(cell) for cell in row] for row in numbers])
    tactics = real_life.tactics_of(rules, team.two_point > 0)
    return _fitted(
        partial(
            _pages, team, [players, goalies, ratings], league, [tactics] * bool(tactics.rows), paper
        )
    )


def _fitted(lay_out: Callable[[float, int], list[Drawing]]) -> Iterator[Drawing | None]:
    for layout in _LAYOUTS:
        if len(pages := lay_out(*layout)) == 1:
            break
        yield None
    else:
        pages = lay_out(*_OVER_TWO_PAGES)
    yield from pages


def _pages(
    team: Team,
    grids: Sequence[Grid],
    aside: Block,
    below: Sequence[Grid],
    paper: Paper,
    height: float,
    abreast: int,
) -> list[Drawing]:
    players, goalies, ratings = grids
    width = paper.body.width - _RATINGS_WIDTH - GUTTER

    def table(grid: Grid, widths: list[float], whole: float) -> Block:
        columns = [
            PrintedColumn(c.label, w, c.align) for c, w in zip(grid.columns, widths, strict=True)
        ]
        return PrintedTable(columns, whole, "", height, striped=True, owner=team.name).block(
            _texts(grid)
        )

    ranged = [12.2 if key in (*RANGE_COLUMNS, "turnovers") else 9.6 for key in players.keys[2:]]
    left = [table(players, [38, 10.5, *ranged], width), table(goalies, [42, 18, 12], width / 2)]
    left += [grid_block(grid, width, BODY.sized(8.5), 5.5) for grid in below]
    columns = Beside(
        [(0, Stack(left)), (width + GUTTER, _ratings(team, ratings, aside, players, goalies))]
    )
    head = Fixed(_name_plate(team, paper.body.width))
    real = _real_lines(team, paper, abreast)
    return flow(paper, team.full_name, Stack([head, columns, *real], gap=3))


def _real_lines(team: Team, paper: Paper, abreast: int) -> list[Block]:
    """The players' real seasons. A game-day card has no room for them."""
    people = team.roster()
    names = [p.name for p in people] if abreast == 2 else short_names(people)
    lines = [[name, real_line(p.real, brief=True)] for name, p in zip(names, people, strict=True)]
    lines = [line for line in lines if line[1]]
    if not lines or isinstance(team, DealtTeam):
        return []
    deep = -(-len(lines) // abreast)
    parts = (lines[at * deep : (at + 1) * deep] for at in range(abreast))
    rows = zip_longest(*parts, fillvalue=["", ""])
    columns = [PrintedColumn("", 34 if abreast == 2 else 24, "l"), PrintedColumn("", 58, "l")]
    columns *= abreast
    table = PrintedTable(columns, paper.body.width, "Real season", 3.4, SMALL, striped=True)
    return [table.block([[*chain(*row)] for row in rows])]


def _name_plate(team: Team, width: float) -> Drawing:
    plate, ink = Drawing(width, 19), team_ink(team)
    add_emblem(plate, team, Area(0, 0.5, 15.5, 15.5))
    (place, name), dealt = team.name_lines, "Game-day card" * isinstance(team, DealtTeam)
    above = "  ·  ".join(filter(None, (place, team.shown_season, dealt)))
    room = Area(19, 4.6, width - 19, 12.5) if above else Area(19, 0, width - 19, 16.5)
    plate.write(above.upper(), Area(19, 0.5, room.width, 4.5), Style(8.5, True, GREY, False, 0.1))
    plate.write(f"{name} ({team.control})", room, Style(24, bold=True))
    plate.rule(19, ink, 0.9)
    return plate


def _ratings(team: Team, ratings: Grid, aside: Block, *explained: Grid) -> Block:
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
    return Stack(
        [
            table.block([["Control", team.control], *_texts(ratings)]),
            aside,
            key.block(meanings),
        ],
        gap=6,
    )


def _texts(grid: Grid) -> list[Cells]:
    return [grid.texts(row) for row in grid.rows]
