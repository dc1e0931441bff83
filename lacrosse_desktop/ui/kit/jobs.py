"""Work in the background, with progress and cancel."""

import gc
import sys
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from lacrosse_desktop.errors import Cancelled, Progress, UserError
from lacrosse_desktop.storage.error_log import log_error
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row

R = TypeVar("R")
_POLL_MS = 30
_running: set["Job"] = set()


class Job(QObject):
    """Runs `work(progress)` on a thread, which must not touch Qt. It starts at once.

    The signals come on the window's thread; after `cancel`, only `ended` comes. Heavy play
    belongs in season.workers' processes, with the thread only waiting for them.
    """

    progressed = Signal(float, str)
    succeeded = Signal(object)
    failed = Signal(str)
    ended = Signal()

    def __init__(self, work: Callable[[Progress], Any]) -> None:
        super().__init__()
        self._cancelled = False
        self._progress: tuple[float, str] | None = None
        self._result: Any = None
        self._failure = ""
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        # A collection on the other thread could destroy widgets there, which Qt does not survive.
        gc.disable()
        sys.setswitchinterval(0.0005)  # so that the other thread cannot hold up painting
        _running.add(self)
        self._timer.start()
        self._thread.start()

    def cancel(self) -> None:
        """The work stops when it next reports progress."""
        self._cancelled = True

    def stop(self) -> None:
        """Cancels, and waits until the work has stopped."""
        self.cancel()
        self._thread.join()
        self._poll()

    def _report(self, done: float, doing: str) -> None:
        if self._cancelled:
            raise Cancelled
        self._progress = (done, doing)

    def _run(self, work: Callable[[Progress], Any]) -> None:
        try:
            self._result = work(self._report)
        except Cancelled:
            self._cancelled = True
        except UserError as error:
            self._failure = str(error)
        except Exception as error:
            self._failure = log_error(error)

    def _poll(self) -> None:
        if self._thread.is_alive():
            progress, self._progress = self._progress, None
            if progress and not self._cancelled:
                self.progressed.emit(*progress)
            if gc.get_count()[0] > 100_000:
                gc.collect(1)
        elif self in _running:
            self._timer.stop()
            _running.discard(self)
            if not _running:
                gc.enable()
            if self._failure and not self._cancelled:
                self.failed.emit(self._failure)
            elif not self._cancelled:
                self.succeeded.emit(self._result)
            self.ended.emit()


def stop_all() -> None:
    for job in list(_running):
        job.cancel()
    for job in list(_running):
        job.stop()


class _ProgressDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, job: Job) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(380)
        self._job = job
        self._doing, self._bar = label(role="muted"), QProgressBar()
        self._bar.setRange(0, 1000)
        self._bar.setAccessibleName(title)
        cancel = row(STRETCH, button("Cancel", self.reject))
        self.setLayout(column(label(title, "heading"), self._bar, self._doing, cancel, margin=18))
        job.progressed.connect(self._show)
        job.ended.connect(self.accept)

    def reject(self) -> None:
        self._doing.setText("Stopping…")
        self._job.cancel()

    def _show(self, done: float, doing: str) -> None:
        self._bar.setValue(round(done * 1000))
        self._doing.setText(doing)


def wait_for(parent: QWidget, title: str, work: Callable[[Progress], R]) -> R | None:
    """Does the work behind a progress dialog. None if it was cancelled, or failed and said so."""
    results: list[R] = []
    failures: list[str] = []
    job = Job(work)
    job.succeeded.connect(lambda result: results.append(result))
    job.failed.connect(lambda message: failures.append(message))
    dialogs.run(_ProgressDialog(parent, title, job))
    job.stop()
    if failures:
        dialogs.tell(parent, failures[0])
    return results[0] if results else None
