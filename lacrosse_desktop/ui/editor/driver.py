"""Keeping a test drive going in a worker process, so that typing never waits for it."""

from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

from PySide6.QtCore import QObject, QTimer, Signal

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.simulation.drive import ENOUGH_GAMES, Drive, Opposition, drive_on
from lacrosse_desktop.simulation.workers import new_pool
from lacrosse_desktop.storage.error_log import log_error

_POLL_MS = 15
_STOPPED = "The test drive stopped. It starts again with the next edit."


class Driver(QObject):
    """One batch is under way at a time; one that an edit has overtaken is thrown away."""

    answered = Signal(object)
    """A Drive, each resting on more games than the last."""
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool: ProcessPoolExecutor | None = None
        self._wanted: tuple[TeamCard, Opposition] | None = None
        self._batch: Future[Drive] | None = None
        self._overtaken = False
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    def drive(self, team: TeamCard, opposition: Opposition) -> None:
        self._wanted, self._overtaken = (team, opposition), True
        if self._batch is None:
            self._send(None)

    def stop(self) -> None:
        self._wanted, self._overtaken = None, True

    def close(self) -> None:
        """Ends the worker. Another drive would start a new one."""
        self.stop()
        self._timer.stop()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._batch = None

    def _send(self, so_far: Drive | None) -> None:
        if self._wanted is None:
            return
        try:
            self._pool = self._pool or new_pool(1)
            self._batch = self._pool.submit(drive_on, *self._wanted, so_far)
        except (BrokenExecutor, OSError):
            self._give_up()
            return
        self._overtaken = False
        self._timer.start()

    def _poll(self) -> None:
        batch = self._batch
        if batch is None or not batch.done():
            return
        self._batch = None
        self._timer.stop()
        error = batch.exception()
        if isinstance(error, BrokenExecutor):
            self._give_up()
        elif self._overtaken:
            self._send(None)
        elif error:
            self.failed.emit(str(error) if isinstance(error, UserError) else log_error(error))
        else:
            if batch.result().games < ENOUGH_GAMES:
                self._send(batch.result())
            self.answered.emit(batch.result())

    def _give_up(self) -> None:
        self.close()
        self.failed.emit(_STOPPED)
