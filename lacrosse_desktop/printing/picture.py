"""Grids as one PNG, for forums that show a picture better than a table."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.printing.blocks import Stack
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.painting import image_of
from lacrosse_desktop.printing.tables import grid_block, natural_widths
from lacrosse_desktop.reports.grid import Grid

MOST_ROWS = 700
_PIXELS_A_MILLIMETRE = 7
_MARGIN = 5


def as_png(grids: Sequence[Grid]) -> bytes:
    if sum(len(grid.rows) + 3 for grid in grids) > MOST_ROWS:
        raise UserError(f"A picture holds up to {MOST_ROWS} rows. Save this as CSV instead.")
    widest = max(sum(natural_widths(grid)) + 2 * len(grid.columns) for grid in grids)
    width = min(max(widest, 70), 300)
    tables = Stack([grid_block(grid, width) for grid in grids], gap=6).whole()
    sheet = Drawing(width + 2 * _MARGIN, tables.height + 2 * _MARGIN)
    sheet.place(tables, _MARGIN, _MARGIN)
    buffer = QBuffer()
    image_of(sheet, _PIXELS_A_MILLIMETRE).save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
