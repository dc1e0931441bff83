"""Grids and articles as one PNG, for forums that show a picture better than a table."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.printing.blocks import Stack
from lacrosse_desktop.printing.book import article_block
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.painting import image_of
from lacrosse_desktop.printing.tables import grid_block, natural_widths
from lacrosse_desktop.reports.article import Shared
from lacrosse_desktop.reports.grid import Grid

MOST_ROWS = 700
_PIXELS_A_MILLIMETRE = 7
_MARGIN = 5
_PROSE_WIDTH = 150
_LETTERS_A_ROW = 100


def as_png(parts: Sequence[Shared]) -> bytes:
    if sum(map(_rows, parts)) > MOST_ROWS:
        raise UserError(f"A picture holds up to {MOST_ROWS} rows. Save this as CSV instead.")
    width = min(max(*map(_width, parts), 70), 300)
    blocks = [
        grid_block(part, width) if isinstance(part, Grid) else article_block(part, width)
        for part in parts
    ]
    tables = Stack(blocks, gap=6).whole()
    sheet = Drawing(width + 2 * _MARGIN, tables.height + 2 * _MARGIN)
    sheet.place(tables, _MARGIN, _MARGIN)
    buffer = QBuffer()
    image_of(sheet, _PIXELS_A_MILLIMETRE).save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _rows(part: Shared) -> int:
    if isinstance(part, Grid):
        return len(part.rows) + 3
    return sum(1 + len(line) // _LETTERS_A_ROW for own in part.lines() for line in own) + 3


def _width(part: Shared) -> float:
    if isinstance(part, Grid):
        return sum(natural_widths(part)) + 2 * len(part.columns)
    return _PROSE_WIDTH
