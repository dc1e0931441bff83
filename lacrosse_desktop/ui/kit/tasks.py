"""The task runner: all of the window's background work, with progress and cancel."""

import gc
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from lacrosse_desktop.errors import Cancelled, Progress, UserError
from lacrosse_desktop.storage.error_log import log_error
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row

R = TypeVar("R")
SECONDS_TO_WAIT = 0.025
"""How long a click waits for an answer before it shows that one is coming."""
_POLL_MS = 15
_SECONDS_TO_STOP = 0.3
_running: set["_Task"] = set()
_pools: set[Executor] = set()


class _Task(QObject):
    """One piece of work on its thread. It outlives its runner's interest, until the thread ends."""

    progressed = Signal(float, str)
    finished = Signal()

    def __init__(self, work: Callable[[Progress], Any], done: Callable[[Any], object]) -> None:
        super().__init__()
        self.done, self.cancelled, self.failure = done, False, ""
        self.results: list[Any] = []
        self._progress: tuple[float, str] | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        # A collection on the other thread could destroy widgets there, which Qt does not survive.
        gc.disable()
        sys.setswitchinterval(0.00005)  # so that the other thread cannot hold up painting
        _running.add(self)
        self._timer.start()
        self._thread.start()

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)
        self._poll()

    def _report(self, share: float, doing: str) -> None:
        if self.cancelled:
            raise Cancelled
        self._progress = (share, doing)

    def _run(self, work: Callable[[Progress], Any]) -> None:
        try:
            self.results.append(work(self._report))
        except Cancelled:
            self.cancelled = True
        except Exception as error:
            self.failure = str(error) if isinstance(error, UserError) else log_error(error)

    def _poll(self) -> None:
        if self._thread.is_alive():
            progress, self._progress = self._progress, None
            if progress and not self.cancelled:
                self.progressed.emit(*progress)
            if gc.get_count()[0] > 100_000:
                gc.collect(1)
        elif self in _running:
            self._timer.stop()
            _running.discard(self)
            if not _running:
                gc.enable()
            self.finished.emit()


class TaskRunner(QObject):
    """Runs one task at a time: a new one cancels the last. Answers come on the window's thread."""

    progressed = Signal(float, str)
    ended = Signal()
    """Sent for every task, cancelled or not, before its result or its failure."""
    slow = Signal()
    """What `start_promptly` began is still going on."""
    failed = Signal(str)
    """A UserError's message, or else word of where the exception was logged."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task: _Task | None = None
        self._turn = threading.Lock()
        self._pool: Executor | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None

    def start(self, work: Callable[[Progress], R], done: Callable[[R], object]) -> None:
        """Runs `work(progress)` on a thread, where it must not touch Qt."""
        self.cancel()
        self._task = _Task(work, done)
        self._task.progressed.connect(self.progressed)
        self._task.finished.connect(self._finish)

    def start_in_turn(self, work: Callable[[], R], done: Callable[[R], object]) -> None:
        """Runs work after the last has ended, unless overtaken: for what every key asks."""

        def in_turn(progress: Progress) -> R:
            with self._turn:
                progress(0, "")
                return work()

        self.start(in_turn, done)

    def start_promptly(self, work: Callable[[], R], done: Callable[[R], object]) -> None:
        """For work that is mostly quick, whose answer then comes before this returns."""
        self.start_in_turn(work, done)
        if task := self._task:
            task.wait(SECONDS_TO_WAIT)
            if task is self._task:
                self.slow.emit()

    def start_in_process(self, work: Callable[[], R], done: Callable[[R], object]) -> None:
        """Runs a short piece of heavy work, which must pickle, in this runner's worker process."""
        from lacrosse_desktop.simulation.workers import new_pool

        pool = self._pool = self._pool if self._pool and self._pool in _pools else new_pool(1)
        _pools.add(pool)

        def in_process() -> R:
            try:
                return pool.submit(work).result()
            except BrokenExecutor:
                _pools.discard(pool)  # so that the next task gets a new process
                raise

        self.start_in_turn(in_process, done)

    def cancel(self, wait: bool = False) -> None:
        """Stops the work at its next progress report. Wait for work that writes a file."""
        if task := self._task:
            self._task, task.cancelled = None, True
            task.finished.disconnect(self._finish)
            if wait:
                task.wait()
            self.ended.emit()

    def _finish(self) -> None:
        task, self._task = self._task, None
        self.ended.emit()
        if task and not task.cancelled:
            if task.results:
                task.done(task.results.pop())
            else:
                self.failed.emit(task.failure)


def stop_all() -> None:
    """Cancels every task and ends the worker processes. A task slow to stop is left behind."""
    tasks, deadline = list(_running), monotonic() + _SECONDS_TO_STOP
    for task in tasks:
        task.cancelled = True
    for task in tasks:
        task.wait(max(0, deadline - monotonic()))
    while _pools:
        _pools.pop().shutdown(wait=False)


def wait_for(parent: QWidget, title: str, work: Callable[[Progress], R]) -> R | None:
    """Does the work behind a progress dialog. None if it was cancelled, or failed and said so."""
    dialog, doing, bar = QDialog(parent), label(role="muted"), QProgressBar(maximum=1000)
    dialog.setWindowTitle(title)
    dialog.setMinimumWidth(380)
    bar.setAccessibleName(title)
    runner = TaskRunner(dialog)
    cancel = row(STRETCH, button("Cancel", dialog.reject))
    dialog.setLayout(column(label(title, "heading"), bar, doing, cancel, margin=18))
    results: list[R] = []
    failures: list[str] = []
    runner.progressed.connect(lambda share, _: bar.setValue(round(share * 1000)))
    runner.progressed.connect(lambda _, words: doing.setText(words))
    runner.failed.connect(lambda message: failures.append(message))
    runner.ended.connect(dialog.accept)
    dialog.rejected.connect(runner.cancel)
    runner.start(work, results.append)
    dialogs.run(dialog)
    if failures:
        dialogs.tell(parent, failures[0])
    return results[0] if results else None
