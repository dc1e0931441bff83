"""The live chance of winning, worked out in another process so that the cards never stutter."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.log import Log, inputs_of
from lacrosse_desktop.storage.error_log import log_error

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

Show = Callable[[list[float]], None]


class Chances(QObject):
    """Only the latest question is kept while an earlier one is being answered."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool: ProcessPoolExecutor | None = None
        self._asked: tuple[Future[list[float]], Record] | None = None
        self._latest: tuple[Record, Log, Show] | None = None
        self._stale = False
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._poll)

    def work_out(self, record: Record, log: Log, show: Show) -> None:
        self._latest, self._stale = (record, log, show), True
        if not self._timer.isActive():
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._asked = None

    def _poll(self) -> None:
        from concurrent.futures import BrokenExecutor

        from lacrosse_desktop.simulation.runner import chances
        from lacrosse_desktop.simulation.workers import new_pool

        assert self._latest is not None
        record, log, show = self._latest
        if self._asked:
            answer, about = self._asked
            if not answer.done():
                return
            self._asked = None
            if error := answer.exception():
                log_error(error)
                self.stop()
            elif about is record:
                show(answer.result())
        elif self._stale:
            try:
                self._pool = self._pool or new_pool(1)
                answer = self._pool.submit(chances, record.sport, record.setup, inputs_of(log))
            except (BrokenExecutor, OSError) as fault:  # the worker died, or could not start
                log_error(fault)
                self.stop()
            else:
                self._asked, self._stale = (answer, record), False
        else:
            self._timer.stop()
