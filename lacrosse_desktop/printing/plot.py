"""Line plots that stay readable from a black-and-white printer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor

from lacrosse_desktop.printing.badges import printable
from lacrosse_desktop.printing.drawing import Area, Drawing, Point, Stroke
from lacrosse_desktop.printing.lettering import CAPTION, GREY, HAIRLINE, INK, SMALL

_COLORS = ("#1f4e8c", "#b3261e", "#1d6b4c", "#9a6700", "#6b3fa0", "#16191b", "#00798c")
_DASHES = ((), (5, 2), (1, 1.5), (6, 1.5, 1, 1.5))
_KEY_ROW = 4.0


@dataclass(frozen=True)
class Series:
    name: str
    points: Sequence[Point]
    color: str = ""


@dataclass(frozen=True)
class LinePlot:
    title: str
    series: Sequence[Series]
    x_label: str = ""


def ticks(low: float, high: float, most: int) -> list[int]:
    """Round whole numbers that reach from `low` or below to `high` or above."""
    steps = (base * 10**power for power in count() for base in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= most)
    first = floor(low / step)
    return [n * step for n in range(first, max(ceil(high / step), first + 1) + 1)]


def scale(low: float, high: float, start: float, end: float) -> Callable[[float], float]:
    return lambda value: start + (value - low) / ((high - low) or 1) * (end - start)


def add_levels(
    drawing: Drawing, frame: Area, levels: list[int], label: Callable[[int], str] = str
) -> Callable[[float], float]:
    """Draws a labelled line across the frame at each level, and returns the upright scale."""
    y = scale(levels[0], levels[-1], frame.bottom, frame.y)
    for level in levels:
        ends = [(frame.x, y(level)), (frame.right, y(level))]
        drawing.add(Stroke(ends, HAIRLINE if level else GREY))
        drawing.write(label(level), Area(0, y(level) - 2, frame.x - 1.5, 4), SMALL, "r")
    return y


def line_plot(plot: LinePlot, width: float) -> Drawing:
    """A plot of the 40 lines that end highest, which the key lists in that order."""
    series = [each for each in plot.series if each.points]
    series = sorted(series, key=lambda each: -each.points[-1][1])[:40]
    points = [point for each in series for point in each.points] or [(0, 0)]
    xs, ys = ([point[axis] for point in points] for axis in (0, 1))
    frame = Area(9, 9, width - 58, max(70, _KEY_ROW * len(series)))
    drawing = Drawing(width, frame.bottom + 9.5)
    drawing.write(plot.title, Area(0, 0, width, 5), CAPTION)
    y = add_levels(drawing, frame, ticks(min(ys), max(ys), 8))
    x = scale(min(xs), max(xs), frame.x, frame.right)
    for tick in ticks(min(xs), max(xs), 12):
        if min(xs) <= tick <= max(xs):
            drawing.write(str(tick), Area(x(tick) - 5, frame.bottom + 1.5, 10, 4), SMALL, "c")
    drawing.write(plot.x_label, Area(frame.x, frame.bottom + 5.5, frame.width, 4), SMALL, "c")
    for place, each in enumerate(series):
        color = printable(each.color or _COLORS[place % len(_COLORS)])
        dash, top = _DASHES[place % len(_DASHES)], frame.y + _KEY_ROW * place
        drawing.add(Stroke([(x(px), y(py)) for px, py in each.points], color, 0.4, dash))
        key = [(frame.right + 4, top + 2), (frame.right + 12, top + 2)]
        drawing.add(Stroke(key, color, 0.4, dash))
        drawing.write(each.name, Area(frame.right + 14, top, 35, 4), SMALL._replace(color=INK))
    return drawing
