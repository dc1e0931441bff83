"""The head of the editor: a team's name, place, colours and logo, on its own colours."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QIcon,
    QLinearGradient,
    QPainterPath,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import QColorDialog, QLineEdit, QPushButton, QWidget

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import card_store
from lacrosse_desktop.ui.editor.columns import text_of
from lacrosse_desktop.ui.editor.workspace import OpenCard
from lacrosse_desktop.ui.kit import dialogs, theme
from lacrosse_desktop.ui.kit.emblem import paint_emblem, team_colors
from lacrosse_desktop.ui.kit.painting import smooth_painter
from lacrosse_desktop.ui.kit.widgets import button, column, row

_HEIGHT = 68
_CHARTS_COLORS = QColor("#2b4a3e"), QColor("#d9b95b")
_PICTURES = "Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff *.ico);;All files (*)"
_STYLE = """
QLineEdit {{ background: transparent; border-color: transparent; color: {ink}; padding: 0 4px;
    placeholder-text-color: {faint}; }}
QLineEdit:hover, QLineEdit:focus {{ border-color: {faint}; }}
QPushButton {{ background: transparent; border-color: {faint}; color: {ink}; padding: 5px 8px; }}
QPushButton:hover, QPushButton:focus {{ border-color: {ink}; background: rgba(128, 128, 128, 70); }}
"""


class TeamBanner(QWidget):
    edited = Signal(str, object)
    """What the edit is called, and the function that makes it in the card's JSON."""

    def __init__(self) -> None:
        super().__init__()
        self._document: OpenCard | None = None
        self._team: TeamCard | None = None
        self._colors = _CHARTS_COLORS
        self._ink = QColor()
        self.name = self._field("Name", 22, self._rename)
        self.place = self._field("Place", 12, self._move)
        self.swatches = [
            button(text, partial(self._choose_color, index))
            for index, text in enumerate(("Colour", "Trim"))
        ]
        self.logo = button("Logo…", self.choose_logo)
        self.back = QPushButton("‹ Library")
        """The page shows this when it has no room for the library itself."""
        fields = column(self.place, self.name, spacing=0)
        self._row = row(fields, *self.swatches, self.logo, self.back, spacing=6)
        self.setLayout(self._row)
        self.setFixedHeight(_HEIGHT)

    def show_card(self, document: OpenCard) -> None:
        self._document = document
        self._team = team = document.card.value if document.is_team else None
        self._colors = team_colors(team) if team else _CHARTS_COLORS
        self._row.setContentsMargins(_HEIGHT if team else 12, 5, 12, 9)
        for field, key in ((self.name, "name"), (self.place, "place")):
            if field.text() != (text := one_line(text_of(document.raw.get(key)))):
                field.setText(text)
                field.setCursorPosition(0)
        for widget in (self.place, *self.swatches, self.logo):
            widget.setVisible(team is not None)
        for swatch, color in zip(self.swatches, self._colors, strict=True):
            swatch.setIcon(_swatch(color))
        if (ink := theme.ink_on(self._colors[0])) != self._ink:
            self._ink, faint = ink, theme.color(ink, 0.55).name(QColor.NameFormat.HexArgb)
            self.setStyleSheet(_STYLE.format(ink=ink.name(), faint=faint))
        self.update()

    def finish_typing(self) -> None:
        self._rename()
        self._move()

    def choose_logo(self) -> None:
        from lacrosse_desktop.storage.logos import read_logo

        answer: str | None = "Choose Another"
        if self._team and self._team.logo:
            answer = dialogs.ask(
                self.window(), "This team has a logo.", "Choose Another", "Remove It"
            )
        if answer == "Remove It":
            self.edited.emit("Remove Logo", lambda raw: raw.pop("logo"))
        elif answer and (path := dialogs.file_to_open(self.window(), "Choose a logo", _PICTURES)):
            self.edited.emit("Logo", lambda raw: _set(raw, "logo", read_logo(path)))

    def paintEvent(self, event: QPaintEvent) -> None:
        main, trim = self._colors
        box = QRectF(self.rect())
        outline = QPainterPath()
        outline.addRoundedRect(box, 8, 8)
        sheen = QLinearGradient(box.topLeft(), box.topRight())
        sheen.setColorAt(0, main)
        sheen.setColorAt(
            1, theme.mix(main, "black" if self._ink.lightness() > 128 else "white", 0.2)
        )
        with smooth_painter(self) as painter:
            painter.fillPath(outline, sheen)
            if self._team:
                paint_emblem(painter, QRectF(12, 8, 48, 48), self._team)
            painter.setClipRect(box.adjusted(0, _HEIGHT - 4, 0, 0))
            painter.fillPath(outline, trim)

    def _field(self, name: str, pixels: int, finished: Callable[[], None]) -> QLineEdit:
        field = QLineEdit(placeholderText=name, maxLength=100)
        field.setAccessibleName(name)
        field.setFont(theme.font(pixels, bold=pixels > 12))
        field.editingFinished.connect(finished)
        return field

    def _typed(self, field: QLineEdit) -> str | None:
        """Takes a typed field once only: a message takes the focus, and finishes it again."""
        typed = field.isModified()
        field.setModified(False)
        return one_line(field.text()).strip() if typed else None

    def _rename(self) -> None:
        name, document = self._typed(self.name), self._document

        def change(raw: Raw) -> None:
            assert document and name
            card_store.check_name(document.path, name)
            raw["name"] = name

        if name:
            self.edited.emit("Rename", change)
        if name is not None and document:
            self.show_card(document)

    def _move(self) -> None:
        if (place := self._typed(self.place)) is not None:
            self.edited.emit("Place", lambda raw: _set(raw, "place", place))

    def _choose_color(self, index: int) -> None:
        chosen = QColorDialog.getColor(self._colors[index], self.window(), "Choose a colour")
        if chosen.isValid():
            colors = [color.name() for color in self._colors]
            colors[index] = chosen.name()
            self.edited.emit("Colour", lambda raw: _set(raw, "colors", colors))


def _set(raw: Raw, key: str, value: object) -> None:
    """Sets a key. A new one goes after the name, where it reads better than at the end."""
    entries = list(raw.items())
    if key not in raw:
        after = next((n for n, (each, _) in enumerate(entries, 1) if each == "name"), 0)
        raw.clear()
        raw.update([*entries[:after], (key, value), *entries[after:]])
    raw[key] = value


def _swatch(color: QColor) -> QIcon:
    pixmap = QPixmap(QSize(48, 48))
    pixmap.fill(Qt.GlobalColor.transparent)
    with smooth_painter(pixmap) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        for inset, fill in ((0, theme.ink_on(color)), (4, color)):
            painter.setBrush(fill)
            painter.drawEllipse(pixmap.rect().adjusted(inset, inset, -inset, -inset))
    return QIcon(pixmap)
