"""Blocks: the parts of a document, which can be split over one page after another."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.lettering import BODY, Style, wrap

ENDLESS = 1e9
GUTTER = 5.0
_FEWEST_ROWS = 3
_SLACK = 1e-6


class Block(ABC):
    @abstractmethod
    def least(self) -> float:
        """The height of the smallest part that is worth starting with."""

    @abstractmethod
    def take(self, room: float) -> "tuple[Drawing, Block | None]":
        """The part that fits in this height (never nothing), and the block that is left over."""

    def whole(self) -> Drawing:
        return self.take(ENDLESS)[0]


@dataclass
class Fixed(Block):
    drawing: Drawing
    leads: bool = False
    """A heading, which is never the last thing on a page."""

    def least(self) -> float:
        return self.drawing.height

    def take(self, room: float) -> tuple[Drawing, None]:
        return self.drawing, None


@dataclass
class Rows(Block):
    """Rows under a head, which is set again as `continued` wherever they carry on."""

    head: Drawing
    continued: Drawing
    rows: Sequence[Drawing]
    foot: Drawing | None = None
    filler: Drawing | None = None
    """An empty row, with which to use up whatever room is left."""
    unbroken: float = 0
    """Up to this height, the rows go on to the next page together rather than be parted."""

    def least(self) -> float:
        rows = self._all()
        short = len(rows) < 2 * _FEWEST_ROWS or sum(row.height for row in rows) <= self.unbroken
        first = rows if short else rows[:_FEWEST_ROWS]
        return self.head.height + sum(row.height for row in first)

    def take(self, room: float) -> tuple[Drawing, Block | None]:
        rows = self._all()
        room -= self.head.height - _SLACK
        count = max(sum(end <= room for end in accumulate(row.height for row in rows)), 1)
        rest = None
        if count < len(rows):
            count = max(min(count, len(rows) - 2), 1)  # a last row never stands alone
            rest = replace(self, head=self.continued, rows=self.rows[count:])
            rows = rows[:count]
        elif self.filler and room < ENDLESS / 2:
            spare = int((room - sum(row.height for row in rows)) / self.filler.height)
            rows[len(self.rows) : len(self.rows)] = [self.filler] * spare
        drawing = Drawing(self.head.width, 0)
        for row in (self.head, *rows):
            drawing.append(row)
        return drawing, rest

    def _all(self) -> list[Drawing]:
        return [*self.rows, self.foot] if self.foot else list(self.rows)


@dataclass
class Stack(Block):
    blocks: Sequence[Block]
    gap: float = 4

    def least(self) -> float:
        return self._least_from(0)

    def take(self, room: float) -> tuple[Drawing, Block | None]:
        drawing = Drawing(0, 0)
        for index, block in enumerate(self.blocks):
            gap = self.gap if index else 0
            left = room - drawing.height - gap
            if index and self._least_from(index) > left + _SLACK:
                return drawing, replace(self, blocks=self.blocks[index:])
            part, rest = block.take(left)
            drawing.append(part, gap)
            drawing.width = max(drawing.width, part.width)
            if rest:
                return drawing, replace(self, blocks=[rest, *self.blocks[index + 1 :]])
        return drawing, None

    def _least_from(self, index: int) -> float:
        block = self.blocks[index]
        leads = isinstance(block, Fixed) and block.leads and index + 1 < len(self.blocks)
        return block.least() + (self.gap + self._least_from(index + 1) if leads else 0)


@dataclass
class Beside(Block):
    """Blocks that start level, each at its own distance from the left."""

    columns: Sequence[tuple[float, Block]]

    def least(self) -> float:
        return max(block.least() for _, block in self.columns)

    def take(self, room: float) -> tuple[Drawing, Block | None]:
        drawing, left_over = Drawing(0, 0), []
        for x, block in self.columns:
            part, rest = block.take(room)
            drawing.place(part, x, 0)
            drawing.width, drawing.height = x + part.width, max(drawing.height, part.height)
            if rest:
                left_over.append((x, rest))
        return drawing, Beside(left_over) if left_over else None


def halves(width: float, left: Block, right: Block) -> Beside:
    """Two blocks that were each set at `half_of(width)`."""
    return Beside([(0, left), (half_of(width) + GUTTER, right)])


def half_of(width: float) -> float:
    return (width - GUTTER) / 2


def paragraph(text: str, width: float, style: Style = BODY) -> Rows:
    rows = []
    for line in wrap(text, style, width):
        rows.append(Drawing(width, style.leading * 1.1))
        rows[-1].write_lines([line], rows[-1].area, style, "l")
    return Rows(Drawing(width, 0), Drawing(width, 0), rows)
