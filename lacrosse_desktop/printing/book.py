"""A document of headings, paragraphs, tables and plots, such as a season book."""

from collections.abc import Sequence
from dataclasses import dataclass

from lacrosse_desktop.printing.blocks import Block, Fixed, Stack, half_of, halves, paragraph
from lacrosse_desktop.printing.document import Document, Paper, flow, heading, masthead
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.plot import LinePlot, line_plot
from lacrosse_desktop.printing.tables import grid_block, natural_widths
from lacrosse_desktop.reports.grid import Grid


@dataclass(frozen=True)
class Heading:
    text: str
    new_page: bool = False


Part = Heading | Grid | LinePlot | str


def book(title: str, note: str, parts: Sequence[Part]) -> Document:
    """A document with `note` beside its title. Two narrow grids in a row stand side by side."""

    def pages(paper: Paper) -> list[Drawing]:
        width = paper.body.width
        chapters: list[list[Block]] = [[masthead(width, title, note)]]
        for group in _paired(parts, width):
            if isinstance(group[0], Heading) and group[0].new_page and group[0] is not parts[0]:
                chapters.append([])
            chapters[-1].append(_block(group, width))
        return flow(paper, title, *(Stack(blocks, gap=5) for blocks in chapters))

    return Document(title, [pages])


def blocks_of(parts: Sequence[Part], width: float) -> list[Block]:
    return [_block(group, width) for group in _paired(parts, width)]


def _paired(parts: Sequence[Part], width: float) -> list[list[Part]]:
    groups: list[list[Part]] = []
    waiting = False
    for part in parts:
        narrow = isinstance(part, Grid) and sum(natural_widths(part)) <= half_of(width)
        if narrow and waiting:
            groups[-1].append(part)
        else:
            groups.append([part])
        waiting = narrow and not waiting
    return groups


def _block(group: list[Part], width: float) -> Block:
    part = group[0]
    if len(group) == 2:
        return halves(width, *(_block([each], half_of(width)) for each in group))
    if isinstance(part, Heading):
        return heading(width, part.text)
    if isinstance(part, LinePlot):
        return Fixed(line_plot(part, width))
    return grid_block(part, width) if isinstance(part, Grid) else paragraph(part, width)
