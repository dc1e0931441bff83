"""The menu of a game's earlier lines: play that was undone and then replaced."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from lacrosse_desktop.engine.log import Log, Order, Turn, inputs_of, shared_start
from lacrosse_desktop.reports.box_scores import headline
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.widgets import action, literal
from lacrosse_desktop.ui.table.controller import Controller
from lacrosse_desktop.words import counted


class LinesMenu(QMenu):
    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__("&Earlier Lines of Play", parent)
        self._controller = controller
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        for number, line in enumerate(self._controller.record.lines):
            text = f"{'&' * (number < 9)}{number + 1}  {literal(self._describe(line))}"
            self.addAction(action(self, text, partial(self._take_up, number)))

    def _describe(self, line: Log) -> str:
        """A line's score, and how the line goes on after parting from the game on the table."""
        record, narrator = self._controller.record, self._controller.narrator
        score = headline(record.sport.box_score(record.setup.teams, line))
        stops = [at for at, entry in enumerate(line) if isinstance(entry, Turn | Order)]
        own = stops[shared_start(inputs_of(line), inputs_of(record.log)) :]
        turns = sum(isinstance(line[at], Turn) for at in own)
        what = counted(turns, record.sport.strides[0].label.lower()) if turns else "an order"
        then = narrator.situation(line[: own[0]] if own else line)
        return f"{score}: {what} from {then.period.lower()}, {then.clock}"

    def _take_up(self, number: int) -> None:
        with dialogs.reporting(self.parentWidget()):
            self._controller.take_up(number)
