"""The live chance of winning, worked out in another process so that the cards never stutter."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.log import Log, inputs_of
from lacrosse_desktop.ui.kit.tasks import TaskRunner

Show = Callable[[list[float]], None]


class Chances(TaskRunner):
    """The table's runner. It shows overtaken answers too, or fast auto-play would get none."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._asked: Record | None = None
        self._next: tuple[Record, Log, Show] | None = None

    def work_out(self, record: Record, log: Log, show: Show) -> None:
        from lacrosse_desktop.simulation.runner import chances

        if self.busy and record is self._asked:
            self._next = record, log, show
            return

        def answer(found: list[float]) -> None:
            show(found)
            if self._next:
                self.work_out(*self._next)

        self._asked, self._next = record, None
        self.start_in_process(partial(chances, record.sport, record.setup, inputs_of(log)), answer)
