"""The layout of a one-page guide to a game."""

from collections.abc import Mapping, Sequence

from lacrosse_desktop.engine.coaching import Tactic
from lacrosse_desktop.printing.blocks import Beside, Block, Stack, paragraph
from lacrosse_desktop.printing.document import Paper, flow, heading, masthead
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.lettering import BODY, GREY, Style
from lacrosse_desktop.printing.tables import grid_block
from lacrosse_desktop.reports.grid import Grid, Value, text_columns

Topics = Mapping[str, Sequence[str | Grid]]
"""Paragraphs and tables under each heading."""
_GUTTER = 8.0
_TEXT = BODY.sized(10)


def guide_pages(paper: Paper, title: str, lead: str, left: Topics, right: Topics) -> list[Drawing]:
    width = paper.body.width
    half = (width - _GUTTER) / 2
    columns = Beside([(0, _column(left, half)), (half + _GUTTER, _column(right, half))])
    opening = paragraph(lead, width, Style(10.5, color=GREY, italic=True))
    return flow(paper, title, Stack([masthead(width, title), opening, columns]))


def tactics_grid(tactics: Sequence[Tactic]) -> Grid:
    rows: list[list[Value]] = [[tactic.label, tactic.gain, tactic.cost] for tactic in tactics]
    return Grid(
        title="", columns=text_columns(tactic="Tactic", gain="Gains", cost="Costs"), rows=rows
    )


def _column(topics: Topics, width: float) -> Block:
    def block(part: str | Grid) -> Block:
        if isinstance(part, Grid):
            return grid_block(part, width, BODY.sized(8.5), 5.2)
        return paragraph(part, width, _TEXT)

    return Stack(
        [
            Stack([heading(width, title, 11.5), *map(block, parts)], gap=1.5)
            for title, parts in topics.items()
        ]
    )
