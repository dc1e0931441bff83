"""Tables: open ones for reading, and ruled ones for writing in. Long text makes its row taller."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from lacrosse_desktop.printing.blocks import Block, Rows, Stack
from lacrosse_desktop.printing.drawing import FIRM, THIN, Area, Box, Drawing, Stroke
from lacrosse_desktop.printing.lettering import (
    BODY,
    CAPTION,
    GREY,
    HAIRLINE,
    LABEL,
    RULE,
    TINT,
    Style,
    height_of,
    squeeze,
    width_of,
    wrap,
)
from lacrosse_desktop.reports.grid import Grid, one_line

PENCIL = 6.0
"""The height of a row to write in."""
_PAD = 1.1
_SHORT_TABLE = 80.0
_NARROWEST_TEXT = 24.0
_NOTE = Style(5.5, color=GREY)
_NOTE_WIDTH = 2.6
_NOUGHT = "#7d8387"
"""The colour of a zero: pale, so that other figures stand out."""


class PrintedColumn(NamedTuple):
    heading: str
    width: float
    """A width in proportion to the other columns'."""
    align: str = "c"
    bold: bool = False


class Noted(NamedTuple):
    """A cell with a small grey note at its left, such as a rank."""

    note: str
    text: str = ""


Cell = str | int | Noted | None
Cells = Sequence[Cell]


@dataclass(frozen=True)
class PrintedTable:
    columns: Sequence[PrintedColumn]
    width: float
    title: str = ""
    row_height: float = 4.7
    style: Style = BODY
    ruled: bool = False
    striped: bool = False
    owner: str = ""
    """The team that is named in the title where the table continues on another page."""

    def block(
        self, rows: Sequence[Cells], total: Cells | None = None, least: int = 0, fill: bool = False
    ) -> Rows:
        """The table, with empty rows to make up `least`, or with `fill` to the page's foot."""
        blank = self.row([])
        drawn = [
            self.row(cells, shaded=self.striped and n % 2 == 1) for n, cells in enumerate(rows)
        ]
        drawn += [blank] * (least - len(drawn))
        foot = None
        if total is not None:
            foot = self.row(total, self.style._replace(bold=True))
            foot.rule(0)
        name = ": ".join(filter(None, (self.owner, self.title)))
        again = f"{name} (continued)" if name else ""
        heads = self._head(self.title), self._head(again)
        return Rows(*heads, drawn, foot, blank if fill else None, 0 if self.ruled else _SHORT_TABLE)

    def row(self, cells: Cells, style: Style | None = None, shaded: bool = False) -> Drawing:
        style, edges = style or self.style, self._edges
        strong, level = style._replace(bold=True), self.ruled or self.striped
        row, settings = Drawing(self.width, self.row_height), []
        if cells:
            row.height = max(row.height, height_of(1, style) + 0.7)
        for cell, column, left, right in zip(cells, self.columns, edges, edges[1:], strict=False):
            if cell is None or cell == "":
                continue
            note, text = cell if isinstance(cell, Noted) else ("", str(cell))
            pad = _PAD if column.align != "c" else 0.4
            indent = max(width_of(note, _NOTE), _NOTE_WIDTH) + 0.6 if note else 0
            width = right - left - 2 * pad - indent
            lines, own, high = _set(text, strong if column.bold else style, width, level, cell == 0)
            row.height = max(row.height, high)
            settings.append((note, left, lines, left + pad + indent, width, own, column.align))
        if shaded:
            row.add(Box(row.area, "", fill=TINT))
        for note, left, lines, x, width, own, align in settings:
            if note:
                row.write(note, Area(left + 0.8, 0, x - left - 0.8, row.height), _NOTE)
            row.write_lines(lines, Area(x, 0, width, row.height), own, align)
        if self.ruled:
            row.add(*_uprights(edges, row.height))
        if not self.striped:
            row.rule(row.height, RULE if self.ruled else HAIRLINE, THIN)
        return row

    @cached_property
    def _edges(self) -> tuple[float, ...]:
        scale = self.width / sum(column.width for column in self.columns)
        return (0, *accumulate(column.width * scale for column in self.columns))

    def _head(self, title: str) -> Drawing:
        head = Drawing(self.width, 0)
        if title:
            lines = wrap(title, CAPTION, self.width)
            head.height = height_of(len(lines), CAPTION) + 1.2
            head.write_lines(lines, Area(0, 0, self.width, head.height - 0.8), CAPTION, "l")
        if any(column.heading for column in self.columns):
            headings = [column.heading for column in self.columns]
            style = LABEL.sized(min(LABEL.size, self.style.size))
            row = replace(self, row_height=4.2).row(headings, style, shaded=self.ruled)
            row.rule(0 if self.ruled else row.height)
            head.append(row)
        elif title:
            head.rule(head.height, weight=FIRM)
        return head


@lru_cache(maxsize=5000)
def _set(
    text: str, style: Style, width: float, level: bool, nought: bool
) -> tuple[list[str], Style, float]:
    """A cell's lines, their style and the height that they need.

    A form's rows should stay `level`. Elsewhere type shrinks only to keep a word whole.
    """
    style = squeeze(text if level else max(text.split() or [""], key=len), style, width)
    if nought and not style.bold:
        style = style._replace(color=_NOUGHT)
    lines = wrap(text, style, width)
    return lines, style, height_of(len(lines), style) + 0.7


@lru_cache(maxsize=50)
def _uprights(edges: tuple[float, ...], height: float) -> list[Stroke]:
    return [Stroke([(x, 0), (x, height)], RULE) for x in edges]


def natural_widths(grid: Grid, style: Style = BODY) -> list[float]:
    """The widths at which nothing has to be squeezed or wrapped."""
    widths = []
    for index, column in enumerate(grid.columns):
        texts = {one_line(column.text(row[index])) for row in grid.rows}
        found = [width_of(column.label, LABEL), *(width_of(text, style) for text in texts)]
        if grid.total:
            found.append(width_of(column.text(grid.total[index]), style._replace(bold=True)))
        widths.append(max(found) + 2 * _PAD + 0.1)
    return widths


def grid_block(grid: Grid, width: float, style: Style = BODY, row_height: float = 4.7) -> Block:
    """Any grid at this width: text wraps, then type shrinks, then columns go on below."""
    align = "".join(column.align for column in grid.columns)
    for size in (style.size, style.size - 1, style.size - 2):
        natural = natural_widths(grid, style.sized(size))
        least = [min(each, _NARROWEST_TEXT) for each in natural]
        if sum(least) <= width:
            break
    else:
        if len(natural) > 2:
            return Stack(
                [grid_block(half, width, style, row_height) for half in _split_columns(grid)]
            )
    widths = _shared_out(natural, least, align, width)
    columns = [PrintedColumn(*each) for each in zip(grid.labels, widths, align, strict=True)]
    table = PrintedTable(columns, width, grid.title, row_height, style.sized(size))
    rows = [
        [c.text(v) if isinstance(v, float) else v for c, v in zip(grid.columns, row, strict=True)]
        for row in grid.all_rows()
    ]
    return table.block(rows[: len(grid.rows)], rows[-1] if grid.total else None)


def _shared_out(natural: list[float], least: list[float], align: str, width: float) -> list[float]:
    spare = width - sum(natural)
    if spare >= 0:
        shares = [3 if letter == "l" else 1 for letter in align]
        return [n + spare * s / sum(shares) for n, s in zip(natural, shares, strict=True)]
    # The widest columns give way first, down to a common width.
    cap = max(natural)
    while cap > max(least) and sum(min(each, cap) for each in natural) > width:
        cap = max(cap * 0.98, max(least))
    return [min(each, cap) for each in natural]


def _split_columns(grid: Grid) -> list[Grid]:
    """Two halves of a grid, each with its first column."""
    middle = (len(grid.columns) + 1) // 2
    parts = range(middle), [0, *range(middle, len(grid.columns))]
    return [grid.with_columns(kept) for kept in parts]
