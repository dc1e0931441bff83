"""The list of a card's faults, each of which leads to its cell and may be put right at a click."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QListWidget, QSizePolicy, QWidget

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.ui.editor.problems import Problem, Remedy
from lacrosse_desktop.ui.kit.widgets import button, column, label, literal, row, tip
from lacrosse_desktop.words import counted

_MOST_LISTED, _MOST_SHOWN = 200, 3


class ProblemList(QWidget):
    edited = Signal(str, object)
    """What the edit is called, and the function that makes it in the card's JSON."""
    chosen = Signal(object)
    """The place of a fault that the author wants to see."""

    def __init__(self) -> None:
        super().__init__()
        self.problems: Sequence[Problem] = ()
        self.heading = label(role="error")
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.list = QListWidget()
        self.list.setAccessibleName("Faults")
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.fix = button("Fix", self.fix_current, "primary")
        self.fix_all = button("Fix All", lambda: self._mend(self._remedies()))
        self.list.currentRowChanged.connect(self._offer)
        for signal in (self.list.itemClicked, self.list.itemActivated):
            signal.connect(lambda: self.chosen.emit(self.problems[self.list.currentRow()].place))
        heading = row(self.heading, self.fix_all, self.fix, shares=[1, 0, 0])
        self.setLayout(column(heading, self.list, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.hide()

    def show_problems(self, problems: Sequence[Problem]) -> None:
        if problems == self.problems:
            return
        self.problems = problems
        self.list.clear()
        for index, problem in enumerate(problems[:_MOST_LISTED]):
            self.list.addItem(one_line(problem.text))
            self.list.item(index).setToolTip(tip(problem.text))
        self.list.setCurrentRow(0)
        count = counted(len(problems), "fault")
        self.heading.setText(f"{count}. This can be saved, but not yet played.")
        self.fix_all.setVisible(len(self._remedies()) > 1)
        self.setVisible(bool(problems))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def point_to(self, problem: Problem) -> None:
        if problem in self.problems[:_MOST_LISTED]:
            self.list.setCurrentRow(self.problems.index(problem))

    def fix_current(self) -> None:
        if remedy := self._current():
            self._mend([remedy])

    def _fit(self) -> None:
        """Sizes the list to a few whole faults, since the room comes out of the card's."""
        shown = range(min(self.list.count(), _MOST_SHOWN))
        height = sum(map(self.list.sizeHintForRow, shown))
        self.list.setFixedHeight(height + 2 * self.list.frameWidth())

    def _current(self) -> Remedy | None:
        index = self.list.currentRow()
        return self.problems[index].remedy if 0 <= index < len(self.problems) else None

    def _remedies(self) -> list[Remedy]:
        return [problem.remedy for problem in self.problems if problem.remedy]

    def _offer(self) -> None:
        remedy = self._current()
        self.fix.setVisible(remedy is not None)
        self.fix.setText(literal(remedy.label) if remedy else "Fix")

    def _mend(self, remedies: Sequence[Remedy]) -> None:
        def change(raw: Raw) -> None:
            for remedy in remedies:
                remedy.apply(raw)

        self.edited.emit("Fix", change)
