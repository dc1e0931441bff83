"""A drawing is a list of marks, so one layout serves the preview, the PDF and the printer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtGui import QImage

from lacrosse_desktop.printing.lettering import INK, RULE, Style, fit, width_of

Point = tuple[float, float]
THIN = 0.12
FIRM = 0.3


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float) -> "Area":
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


class Text(NamedTuple):
    x: float
    baseline: float
    text: str
    style: Style


class Stroke(NamedTuple):
    points: Sequence[Point]
    color: str = INK
    weight: float = THIN
    dash: Sequence[float] = ()
    fill: str = ""


class Box(NamedTuple):
    area: Area
    color: str = RULE
    """The outline's colour; empty for none."""
    weight: float = THIN
    fill: str = ""
    radius: float = 0


class Picture(NamedTuple):
    area: Area
    image: QImage


class Placed(NamedTuple):
    x: float
    y: float
    part: "Drawing"


Mark = Text | Stroke | Box | Picture


@dataclass
class Drawing:
    width: float
    height: float
    contents: list[Mark | Placed] = field(default_factory=list)
    """The marks in reading order, which a PDF keeps for searching and for screen readers."""

    @property
    def area(self) -> Area:
        return Area(0, 0, self.width, self.height)

    def add(self, *marks: Mark) -> None:
        self.contents += marks

    def place(self, part: "Drawing", x: float, y: float) -> None:
        self.contents.append(Placed(x, y, part))

    def append(self, part: "Drawing", gap: float = 0) -> None:
        """Adds a part at the foot, and grows to hold it."""
        self.place(part, 0, self.height + gap)
        self.height += gap + part.height

    def rule(self, y: float, color: str = INK, weight: float = FIRM) -> None:
        self.add(Stroke([(0, y), (self.width, y)], color, weight))

    def write(self, text: str, area: Area, style: Style, align: str = "l") -> None:
        """Text that is made smaller, and never cut, if the area is too small for it."""
        if text:
            lines, style = fit(text, style, area.width, area.height)
            self.write_lines(lines, area, style, align)

    def write_lines(self, lines: Sequence[str], area: Area, style: Style, align: str) -> None:
        """Lines that are known to fit, centred from top to bottom."""
        baseline = area.y + (area.height + style.cap_height - (len(lines) - 1) * style.leading) / 2
        for line in lines:
            if line:
                spare = area.width - width_of(line, style)
                self.add(Text(area.x + spare * "lcr".index(align) / 2, baseline, line, style))
            baseline += style.leading

    def flattened(self, x: float = 0, y: float = 0) -> Iterator[tuple[float, float, Mark]]:
        """Every mark, with the corner that it is measured from."""
        for item in self.contents:
            if isinstance(item, Placed):
                yield from item.part.flattened(x + item.x, y + item.y)
            else:
                yield x, y, item
