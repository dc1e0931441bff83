"""The line score of a game played on paper, as boxes to type in."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.season.paper import HIGHEST_FIGURE
from lacrosse_desktop.ui.kit.pickers import spin_box
from lacrosse_desktop.ui.kit.widgets import label


class PeriodBoxes(QWidget):
    """A row for each side. Tab goes along a row, as the score sheet is read."""

    changed = Signal()

    def __init__(
        self, sport: AnySport, names: Sequence[str], extra: int, known: Sequence[Sequence[int]]
    ) -> None:
        super().__init__()
        self._regular = self._shown = sport.regular_periods
        titles = [sport.period_name(n) for n in range(max(self._regular + extra, len(known)))]
        self._headings = [label(title, "muted") for title in titles]
        self.boxes = [
            [spin_box(f"{name}, period {title}", 0, HIGHEST_FIGURE) for title in titles]
            for name in names
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(len(titles) + 1, 1)
        for period, heading in enumerate(self._headings):
            grid.addWidget(heading, 0, period + 1, Qt.AlignmentFlag.AlignHCenter)
        for side, name in enumerate(names):
            grid.addWidget(label(name), side + 1, 0)
            for period, box in enumerate(self.boxes[side]):
                box.setValue(known[period][side] if period < len(known) else 0)
                box.valueChanged.connect(self.changed)
                grid.addWidget(box, side + 1, period + 1)
        for one, following in pairwise(box for row in self.boxes for box in row):
            self.setTabOrder(one, following)

    def show_overtime(self, shown: bool) -> None:
        self._shown = len(self._headings) if shown else self._regular
        rows: list[Sequence[QWidget]] = [self._headings, *self.boxes]
        for row in rows:
            for widget in row[self._regular :]:
                widget.setVisible(shown)

    def periods(self) -> list[list[int]]:
        return [[row[period].value() for row in self.boxes] for period in range(self._shown)]

    def totals(self) -> list[int]:
        return [sum(side) for side in zip(*self.periods(), strict=True)]
