"""Cards laid edge to edge, with marks in the margins to cut by."""

from collections.abc import Sequence

from lacrosse_desktop.printing.document import Paper
from lacrosse_desktop.printing.drawing import Area, Box, Drawing, Stroke
from lacrosse_desktop.printing.lettering import HAIRLINE, INK

_MARK_FROM = 1.2
_MARK_TO = 4.8


def card_pages(
    paper: Paper, cards: Sequence[Drawing], across: int, down: int, marked: bool = True
) -> list[Drawing]:
    """Pages of cards of one size, centred so that backs fall behind their fronts."""
    width, height = cards[0].width, cards[0].height
    left, top = (paper.width - across * width) / 2, (paper.height - down * height) / 2
    pages = []
    for first in range(0, len(cards), across * down):
        page, batch = paper.page(), cards[first : first + across * down]
        for place, card in enumerate(batch):
            area = Area(
                left + place % across * width, top + place // across * height, width, height
            )
            page.place(card, area.x, area.y)
            if marked:
                page.add(Box(area, HAIRLINE, 0.1))
        if marked:
            rows = -(-len(batch) // across)
            _mark_cuts(page, Area(left, top, across * width, rows * height), across, rows)
        pages.append(page)
    return pages


def _mark_cuts(page: Drawing, area: Area, across: int, down: int) -> None:
    for cut in range(across + 1):
        x = area.x + area.width * cut / across
        for y, way in ((area.y, -1), (area.bottom, 1)):
            page.add(Stroke([(x, y + way * _MARK_FROM), (x, y + way * _MARK_TO)], INK, 0.15))
    for cut in range(down + 1):
        y = area.y + area.height * cut / down
        for x, way in ((area.x, -1), (area.right, 1)):
            page.add(Stroke([(x + way * _MARK_FROM, y), (x + way * _MARK_TO, y)], INK, 0.15))
