"""A soccer card's cells in the editor, and the dialog that offers only legal results and splits."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from typing import Any

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QSpinBox, QWidget

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.sports.soccer.cells import (
    RESULTS,
    ROLLS,
    Parts,
    column_odds,
    format_cell,
    legal_results,
    parse_cell,
)
from lacrosse_desktop.sports.soccer.grids import cell_text
from lacrosse_desktop.ui.editor.columns import CardColumn, put
from lacrosse_desktop.ui.kit import dialogs, theme
from lacrosse_desktop.ui.kit.painting import fill_rounded, smooth_painter
from lacrosse_desktop.ui.kit.pickers import combo
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row
from lacrosse_desktop.words import span_text

_FACES = 20
_USUAL_PARTS = 4
_PART_COLORS = ("#2f7d5b", "#b9772a", "#3e6ea8", "#94508f")


@dataclass
class Results(CardColumn):
    _: KW_ONLY
    key: str
    keeper: bool = False

    def write(self, raw: Raw, row: int, text: str) -> None:
        cells = self.texts(raw, len(ROLLS))
        cells[row] = self.value_of(text)
        put(raw, self.place(row)[:-1], cells)

    def value_of(self, text: str) -> Any:
        return cell_text(text, self.key)

    def completions(self) -> list[str]:
        return [word for word in legal_results(self.key, self.keeper) if word]

    def pick(self, parent: QWidget, where: QPoint, text: str) -> str | None:
        dialog = CellDialog(parent.window(), self, text)
        return format_cell(dialog.parts()) if dialogs.run(dialog) else None

    def footer(self, raw: Raw) -> list[tuple[str, str]]:
        try:
            odds = column_odds(self.texts(raw, len(ROLLS)), self.key)
        except ValueError:
            return [("No odds yet", "")]
        return [(word or "Blank", f"{share:.1%}") for word, share in odds.items() if share]


class CellDialog(QDialog):
    """A cell's results, one a line. Lowering a line's last face opens the next line."""

    def __init__(self, parent: QWidget, results: Results, text: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(results.heading)
        self._words = legal_results(results.key, results.keeper)
        parts: Parts = ()
        with suppress(ValueError):
            parts = parse_cell(text, results.key)
        count = max(len(parts), _USUAL_PARTS)
        self.results = [combo(f"Result {n + 1}") for n in range(count)]
        self.tops = [QSpinBox(minimum=1, maximum=_FACES, value=_FACES) for _ in range(count)]
        self._faces = [label(role="muted") for _ in range(count)]
        self._strip = _FaceStrip()
        done = button("OK", self.accept, "primary")
        done.setDefault(True)
        hint = label("To split the cell by a D20, lower the last face of a result.", "muted")
        buttons = row(STRETCH, button("Cancel", self.reject), done)
        lines = self._lines(RESULTS[results.key], parts)
        self.setLayout(column(lines, self._strip, hint, buttons, spacing=12, margin=16))
        self._follow()

    def parts(self) -> Parts:
        parts: list[tuple[str, int]] = []
        for result, top in zip(self.results, self.tops, strict=True):
            if not parts or parts[-1][1] < _FACES:
                parts.append((self._words[result.currentIndex()], top.value()))
        return tuple(parts)

    def _lines(self, meanings: dict[str, str], parts: Parts) -> QGridLayout:
        lines = QGridLayout()
        for place, heading in enumerate(("Result", "Last face", "D20")):
            lines.addWidget(label(heading, "muted"), 0, place)
        for index, (result, top) in enumerate(zip(self.results, self.tops, strict=True)):
            result.addItems([f"{word or 'Blank'}  ·  {meanings[word]}" for word in self._words])
            result.setMinimumWidth(400)
            top.setAccessibleName(f"Last face of result {index + 1}")
            for word, face in parts[index : index + 1]:
                result.setCurrentIndex(self._words.index(word) if word in self._words else 0)
                top.setValue(face)
            result.currentIndexChanged.connect(self._follow)
            top.valueChanged.connect(self._follow)
            for place, widget in enumerate((result, top, self._faces[index])):
                lines.addWidget(widget, index + 1, place)
        lines.setColumnMinimumWidth(2, 44)
        return lines

    def _follow(self) -> None:
        covered = 0
        for result, top, faces in zip(self.results, self.tops, self._faces, strict=True):
            used = covered < _FACES
            result.setEnabled(used)
            top.setEnabled(used and top is not self.tops[-1])
            if used:
                top.setMinimum(covered + 1)
            faces.setText(span_text(covered + 1, top.value()))
            covered = max(covered, top.value())
        self._strip.show_parts(self.parts())


class _FaceStrip(QWidget):
    """The twenty faces, coloured by the result that each gives."""

    def __init__(self) -> None:
        super().__init__()
        self._tops: Sequence[int] = ()
        self.setFixedHeight(26)

    def show_parts(self, parts: Parts) -> None:
        self._tops = [top for _, top in parts]
        self.setAccessibleName(format_cell(parts) or "Blank")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width() / _FACES
        with smooth_painter(self) as painter:
            painter.setFont(theme.font(11, bold=True))
            for face in range(_FACES):
                part = sum(top <= face for top in self._tops)
                box = QRectF(face * width + 1, 0, width - 2, self.height())
                fill_rounded(painter, box, 4, QColor(_PART_COLORS[part % len(_PART_COLORS)]))
                painter.setPen(QColor("white"))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(face + 1))
