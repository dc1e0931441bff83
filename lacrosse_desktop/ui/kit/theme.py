"""Colours, fonts and the style sheet, light and dark.

Widgets opt into a look by their `role` property: labels take title, heading, muted, error or
on-felt; frames take panel; buttons take primary, link or on-felt.
"""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from lacrosse_desktop.printing.fonts import bundled_font
from lacrosse_desktop.storage.paths import ASSETS


@dataclass(frozen=True)
class Theme:
    dark: bool
    window: str
    panel: str
    stripe: str
    line: str
    ink: str
    muted: str
    accent: str
    on_accent: str
    selection: str
    error: str
    error_fill: str
    felt: str
    felt_edge: str
    on_felt: str
    stock: str
    """Card stock, with its own stripe, ink and highlight."""
    stock_stripe: str
    stock_ink: str
    stock_muted: str
    lit: str = "#ffd04d"
    lit_ink: str = "#221a00"


LIGHT = Theme(
    dark=False,
    window="#f1ede3",
    panel="#fffdf8",
    stripe="#f6f2e8",
    line="#d8d1c0",
    ink="#22282a",
    muted="#62675f",
    accent="#1d6b4c",
    on_accent="#ffffff",
    selection="#cfe5d8",
    error="#b3261e",
    error_fill="#fbdcd8",
    felt="#37805e",
    felt_edge="#1f5540",
    on_felt="#f7f5ea",
    stock="#fbf6e6",
    stock_stripe="#f1e9d2",
    stock_ink="#24211a",
    stock_muted="#6d6550",
)
DARK = Theme(
    dark=True,
    window="#161b1c",
    panel="#20272a",
    stripe="#252e31",
    line="#3a4548",
    ink="#e8e6dd",
    muted="#a0aaa6",
    accent="#5cc493",
    on_accent="#0c1f16",
    selection="#2c5243",
    error="#ff8f85",
    error_fill="#5a2622",
    felt="#1b3f32",
    felt_edge="#0c1d18",
    on_felt="#e9ede3",
    stock="#292d2c",
    stock_stripe="#323735",
    stock_ink="#ece7d6",
    stock_muted="#a9a894",
)
_current = LIGHT


def current() -> Theme:
    """The theme in use. Read it when painting, so that a change of theme shows at once."""
    return _current


def choose(app: QApplication, choice: str) -> None:
    """Sets the colours and the font. `choice` is light, dark or system."""
    global _current
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
    if app.style().name() != "fusion":
        app.setStyle("Fusion")
    app.setFont(font(13))  # each time, as a system may bring back its own for menus and tables
    _current = wanted
    app.setPalette(_palette(wanted))


def dress(window: QWidget) -> None:
    """Puts the chosen theme's style sheet on a window and all that belongs to it.

    Not on the application: Qt would then style a widget again for each parent that it gains
    while it is being put together, which takes twice as long as making it.
    """
    template = Template((ASSETS / "style.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(asdict(_current), art=(ASSETS / "art").as_posix())
    if sheet != window.styleSheet():
        window.setStyleSheet(sheet)


def font(pixels: float, bold: bool = False, spacing: float = 0) -> QFont:
    chosen = bundled_font()
    chosen.setPixelSize(max(round(pixels), 1))
    chosen.setBold(bold)
    if spacing:
        chosen.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return chosen


def color(name: str | QColor, alpha: float = 1) -> QColor:
    made = QColor(name)
    made.setAlphaF(alpha)
    return made


def mix(first: str | QColor, second: str | QColor, share: float) -> QColor:
    """The colour that is `share` of the way from the first to the second."""
    one, two = QColor(first), QColor(second)
    return QColor.fromRgbF(
        one.redF() + (two.redF() - one.redF()) * share,
        one.greenF() + (two.greenF() - one.greenF()) * share,
        one.blueF() + (two.blueF() - one.blueF()) * share,
    )


def contrast(first: str | QColor, second: str | QColor) -> float:
    """The WCAG ratio: 1 for the same brightness, 21 for black on white."""
    low, high = sorted(_luminance(QColor(each)) for each in (first, second))
    return (high + 0.05) / (low + 0.05)


def ink_on(background: str | QColor) -> QColor:
    return QColor("#ffffff" if contrast(background, "#ffffff") >= 3.6 else "#15181a")


def legible(wanted: str | QColor, background: str | QColor, ratio: float = 4.5) -> QColor:
    """A team's colour, moved toward white or black until it reads. Shapes need less than text."""
    steps = (mix(wanted, ink_on(background), step / 10) for step in range(11))
    return next((each for each in steps if contrast(each, background) >= ratio), ink_on(background))


def _luminance(of: QColor) -> float:
    return float(
        0.2126 * of.redF() ** 2.2 + 0.7152 * of.greenF() ** 2.2 + 0.0722 * of.blueF() ** 2.2
    )


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.panel), QColor(theme.window))
    for name, roles in (
        (theme.ink, (role.WindowText, role.Text, role.ButtonText, role.HighlightedText)),
        (theme.ink, (role.ToolTipText,)),
        (theme.panel, (role.Base, role.Button, role.ToolTipBase)),
        (theme.stripe, (role.AlternateBase,)),
        (theme.selection, (role.Highlight,)),
        (theme.accent, (role.Link, role.LinkVisited, role.Accent)),
        (theme.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(name))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, mix(theme.muted, theme.window, 0.4))
    return palette
