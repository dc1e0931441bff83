"""Type: its styles, and measuring and breaking lines. Lengths are millimetres, sizes points."""

from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtGui import QFont, QFontMetricsF

from lacrosse_desktop.printing.fonts import bundled_font
from lacrosse_desktop.reports.grid import one_line

POINT = 25.4 / 72
DOTS = 100
"""Painting units to a millimetre: fine ones, because Qt sizes fonts in whole pixels."""
INK = "#16191b"
GREY = "#565c60"
RULE = "#9aa0a3"
HAIRLINE = "#cfd3d5"
TINT = "#f1f2f2"
WHITE = "#ffffff"
_CAP_HEIGHT = 0.714


class Style(NamedTuple):
    size: float
    bold: bool = False
    color: str = INK
    italic: bool = False
    tracking: float = 0
    """Letter spacing, as a share of each letter's width."""

    @property
    def leading(self) -> float:
        return self.size * POINT * 1.25

    @property
    def cap_height(self) -> float:
        return self.size * POINT * _CAP_HEIGHT

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


BODY = Style(8.5)
STRONG = Style(8.5, bold=True)
SMALL = Style(7, color=GREY)
LABEL = Style(6.5, bold=True, color=GREY)
CAPTION = Style(9, bold=True)


@cache
def font(style: Style) -> QFont:
    made = bundled_font()
    made.setPixelSize(max(round(style.size * POINT * DOTS), 1))
    made.setBold(style.bold)
    made.setItalic(style.italic)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setFeature(QFont.Tag("liga"), 0)  # so that a search of the PDF finds "Duffield"
    if style.tracking:
        made.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 100 + 100 * style.tracking)
    return made


@lru_cache(maxsize=20_000)
def width_of(text: str, style: Style) -> float:
    return _metrics(style).horizontalAdvance(text) / DOTS


def wrap(text: str, style: Style, width: float) -> list[str]:
    """Lines no wider than `width`. Only a word too long for any line is broken."""
    text = one_line(text).strip()
    if width_of(text, style) <= width:
        return [text]
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", style) <= width:
            lines[-1] += f" {word}"
            continue
        while len(word) > 1 and width_of(word, style) > width:
            end = 1
            while width_of(word[: end + 1], style) <= width:
                end += 1
            end = word.rfind("-", 1, end) + 1 or end
            lines.append(word[:end])
            word = word[end:]
        lines.append(word)
    return lines


def squeeze(text: str, style: Style, width: float) -> Style:
    """The style, made up to a fifth smaller to get the text on one line."""
    smaller = style
    for share in (0.93, 0.86, 0.8):
        if width_of(text, smaller) <= width:
            break
        smaller = style.sized(round(style.size * share, 1))
    return smaller


def fit(text: str, style: Style, width: float, height: float) -> tuple[list[str], Style]:
    """The lines, at the largest size up to the style's at which all of them are in the box."""
    while True:
        lines = wrap(text, style, width)
        whole_words = style.size <= 6 or " ".join(lines).split() == one_line(text).split()
        if (whole_words and height_of(len(lines), style) <= height) or style.size < 2:
            return lines, style
        style = style.sized(round(style.size * 0.94, 1))


def height_of(lines: int, style: Style) -> float:
    return (lines - 1) * style.leading + style.size * POINT * 1.15


@cache
def _metrics(style: Style) -> QFontMetricsF:
    return QFontMetricsF(font(style))
