"""A document of headings, paragraphs, tables and plots, such as a season book."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from lacrosse_desktop.printing.blocks import Block, Fixed, Stack, half_of, halves, paragraph
from lacrosse_desktop.printing.document import Document, Paper, flow, heading, masthead
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.lettering import CAPTION
from lacrosse_desktop.printing.plot import LinePlot, line_plot
from lacrosse_desktop.printing.tables import grid_block, natural_widths
from lacrosse_desktop.reports.article import Article
from lacrosse_desktop.reports.grid import Grid, one_line

_UNBROKEN = 120
"""An article up to this height is not parted between pages."""


@dataclass(frozen=True)
class Heading:
    text: str
    new_page: bool = False


Part = Heading | Grid | Article | LinePlot | str | Callable[[float], Drawing]
"""The last draws something at a given width."""


def book(title: str, note: str, parts: Callable[[], Iterable[Part]]) -> Document:
    """A document with `note` beside its title. Two narrow grids or articles stand side by side.

    The parts are asked for one at a time, as they are set.
    """

    def pages(paper: Paper) -> Iterator[Drawing | None]:
        width = paper.body.width
        chapters: list[list[Block]] = [[masthead(width, title, note)]]
        for place, group in enumerate(_paired(_worth_setting(parts()), width)):
            if group:
                if place and isinstance(group[0], Heading) and group[0].new_page:
                    chapters.append([])
                chapters[-1].append(_block(group, width))
            yield None
        yield from flow(paper, title, *(Stack(blocks, gap=5) for blocks in chapters))

    return Document(title, [pages])


def blocks_of(parts: Sequence[Part], width: float) -> list[Block]:
    return [_block(group, width) for group in _paired(parts, width) if group]


def article_block(article: Article, width: float) -> Block:
    title = Fixed(paragraph(one_line(article.title), width, CAPTION).whole(), leads=True)
    body = (Stack([paragraph(line, width) for line in own], gap=0) for own in article.lines())
    return Stack([title, *body], gap=2)


def _worth_setting(parts: Iterable[Part]) -> Iterator[Part]:
    """Without any grid that has no rows, or heading that has nothing under it."""
    above: list[Part] = []
    for part in parts:
        if isinstance(part, Heading):
            above = [part]
        elif not isinstance(part, Grid) or part.rows:
            yield from (*above, part)
            above = []


def _paired(parts: Iterable[Part], width: float) -> Iterator[list[Part]]:
    """Each line of the page, or an empty one while a part waits for its neighbour."""
    waiting: list[Part] = []
    for part in parts:
        narrow = isinstance(part, Article) or (
            isinstance(part, Grid) and sum(natural_widths(part)) <= half_of(width)
        )
        if waiting and not narrow:
            yield waiting
            waiting = []
        waiting.append(part)
        if len(waiting) == 2 or not narrow:
            yield waiting
            waiting = []
        else:
            yield []
    if waiting:
        yield waiting


def _block(group: list[Part], width: float) -> Block:
    part = group[0]
    if len(group) == 2:
        return halves(width, *(_block([each], half_of(width)) for each in group))
    if isinstance(part, Heading):
        return heading(width, part.text)
    if isinstance(part, Article):
        block = article_block(part, width)
        whole = block.whole()
        return Fixed(whole) if whole.height < _UNBROKEN else block
    if callable(part):
        return Fixed(part(width))
    if isinstance(part, LinePlot):
        return Fixed(line_plot(part, width))
    return grid_block(part, width) if isinstance(part, Grid) else paragraph(part, width)
