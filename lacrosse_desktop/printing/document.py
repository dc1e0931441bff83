"""Paper, pages, and documents that can be laid out on either paper."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QLocale

from lacrosse_desktop.errors import Progress, no_progress
from lacrosse_desktop.printing.blocks import Block, Fixed
from lacrosse_desktop.printing.drawing import Area, Drawing, Stroke
from lacrosse_desktop.printing.lettering import GREY, INK, Style, height_of, width_of, wrap

MARGIN = 10.0
_FOOT = 14.0
"""The lower margin, which holds the footer."""
_FOOTER = Style(6.5, color=GREY)
_LETTER_LANDS = {"US", "CA", "MX", "CL", "CO", "VE", "CR", "GT", "NI", "PA", "SV", "BZ", "PR", "PH"}


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def body(self) -> Area:
        return Area(MARGIN, MARGIN, self.width - 2 * MARGIN, self.height - MARGIN - _FOOT)

    def turned(self) -> "Paper":
        return Paper(self.name, self.height, self.width)

    def page(self) -> Drawing:
        return Drawing(self.width, self.height)


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}
Section = Callable[[Paper], Iterable[Drawing | None]]
"""Pages that are numbered together, such as one score sheet or one team's cards.

One that takes long to set gives None now and then, so that it can be paused or cancelled there.
"""


@dataclass(frozen=True)
class Document:
    title: str
    sections: Sequence[Section]
    """Sections are laid out one at a time, so that a large set's preview opens at once."""

    def pages(self, paper: Paper, progress: Progress = no_progress) -> Iterator[Drawing]:
        return (page for page in self.steps(paper, progress) if page is not None)

    def steps(self, paper: Paper, progress: Progress = no_progress) -> Iterator[Drawing | None]:
        """The pages, with None wherever a long section can be paused."""
        for done, section in enumerate(self.sections):
            progress(done / len(self.sections), "Setting the pages")
            for page in section(paper):
                if page is None:
                    progress(done / len(self.sections), "Setting the pages")
                yield page


def fewest_pages(layouts: Iterable[list[Drawing]]) -> Iterator[Drawing | None]:
    """As a section, the first of the layouts that no other beats for length."""
    tried = []
    for pages in layouts:
        tried.append(pages)
        if len(pages) == 1:
            break
        yield None
    yield from min(tried, key=len)


def local_paper() -> str:
    """The key of the paper that is usual where the user lives."""
    land = QLocale.territoryToCode(QLocale.system().territory())
    return "letter" if land in _LETTER_LANDS else "a4"


def flow(paper: Paper, name: str, *blocks: Block, key: str = "") -> list[Drawing]:
    """Lays each block out on as many pages as it needs, with `name` in the footer.

    A key to abbreviations goes in small type at the foot of the first page.
    """
    pages, body = [], paper.body
    for block in blocks:
        rest: Block | None = block
        while rest:
            part, rest = rest.take(body.height)
            pages.append(paper.page())
            pages[-1].place(part, body.x, body.y)
    pages[0].write(key, Area(body.x, body.bottom + 0.5, body.width, 2.8), _FOOTER.sized(6))
    return with_footers(pages, name)


def with_footers(pages: list[Drawing], name: str) -> list[Drawing]:
    for number, page in enumerate(pages, 1):
        strip = Area(MARGIN, page.height - 10.8, page.width - 2 * MARGIN, 4.2)
        count = f"  ·  Page {number} of {len(pages)}" * (len(pages) > 1)
        page.write(name, strip._replace(width=strip.width - 45), _FOOTER)
        page.write(f"Lacrosse Desktop{count}", strip, _FOOTER, "r")
    return pages


def masthead(width: float, title: str, note: str = "", blanks: Sequence[str] = ()) -> Fixed:
    """A page's title over a firm rule, and at its right a note or labelled lines to write on."""
    small = Style(8, color=GREY)
    aside = 38.0 * len(blanks) or min(width_of(note, small) + 0.1, width * 0.42)
    room = width - aside - 5
    style = Style(17, bold=True)
    if width_of(title, style) > room:
        style = style.sized(13)
    lines = wrap(title, style, room)
    head = Drawing(width, max(height_of(len(lines), style), 7) + 1.8)
    head.write_lines(lines, Area(0, 0, room, head.height - 1.6), style, "l")
    for place, label in enumerate(blanks):
        x, y = width - aside + 38 * place + 3, head.height - 2.2
        head.write(label, Area(x, y - 3.2, 14, 4), small)
        head.add(Stroke([(x + width_of(label, small) + 1.2, y), (x + 35, y)], GREY))
    head.write(note, Area(width - aside, head.height - 8, aside, 7.4), small, "r")
    head.rule(head.height, INK, 0.6)
    return Fixed(head, leads=True)


def heading(width: float, text: str, size: float = 12) -> Fixed:
    style = Style(size, bold=True)
    lines = wrap(text, style, width)
    head = Drawing(width, height_of(len(lines), style) + 1)
    head.write_lines(lines, head.area, style, "l")
    head.rule(head.height, INK, 0.4)
    return Fixed(head, leads=True)
