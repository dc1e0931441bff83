"""The menu of a game's earlier lines: play that was undone and then replaced."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from lacrosse_desktop.engine.log import Log, Order, Turn, inputs_of, shared_start
from lacrosse_desktop.reports.box_scores import headline
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.widgets import action, literal
from lacrosse_desktop.ui.table.controller import Controller
from lacrosse_desktop.words import counted

_AT_A_TIME = 9


class LinesMenu(QMenu):
    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__("&Earlier Lines of Play", parent)
        self._controller = controller
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        """The older lines go in submenus, which are worded only when they are opened."""
        for old in self.findChildren(QMenu):
            old.deleteLater()
        count = len(self._controller.record.lines)
        self._list(self, range(min(count, _AT_A_TIME)))
        for first in range(_AT_A_TIME, count, _AT_A_TIME):
            numbers = range(first, min(first + _AT_A_TIME, count))
            span = f"Lines {first + 1} to {numbers.stop}" if numbers[1:] else f"Line {first + 1}"
            self.addMenu(older := QMenu(span, self))
            older.aboutToShow.connect(partial(self._list, older, numbers))

    def _list(self, menu: QMenu, numbers: range) -> None:
        menu.clear()
        for number in numbers:
            line = self._controller.record.lines[number]
            text = f"{'&' * (number < 9)}{number + 1}  {literal(self._describe(line))}"
            menu.addAction(action(menu, text, partial(self._take_up, number)))

    def _describe(self, line: Log) -> str:
        """A line's score, and how the line goes on after parting from the game on the table."""
        record, narrator = self._controller.record, self._controller.narrator
        score = headline(record.sport.box_score(record.setup.teams, line))
        same = shared_start(line, record.log)
        stops = [at for at in range(same, len(line)) if isinstance(line[at], (Turn, Order))]
        own = stops[shared_start(inputs_of(line[same:]), inputs_of(record.log[same:])) :]
        turns = sum(isinstance(line[at], Turn) for at in own)
        what = counted(turns, record.sport.strides[0].label.lower()) if turns else "an order"
        then = narrator.situation(line[: own[0]] if own else line)
        return f"{score}: {what} from {then.period.lower()}, {then.clock}"

    def _take_up(self, number: int) -> None:
        with dialogs.reporting(self.parentWidget()):
            self._controller.take_up(number)
