"""What the trials share: counting, child processes, a window that notes what it says, a season."""

import os
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.scheduling import starting
from lacrosse_desktop.storage import library
from lacrosse_desktop.ui import pages
from lacrosse_desktop.ui.kit import dialogs, tasks
from lacrosse_desktop.ui.table.controller import Controller
from lacrosse_desktop.ui.window import MainWindow

HERE = Path(__file__).parent
told: list[str] = []
"""Every message that the window has shown, or would have shown as an unexpected error."""
UNEXPECTED = "Something unexpected"


@dataclass
class Trial:
    name: str
    tried: int = 0
    failures: list[str] = field(default_factory=list)

    @contextmanager
    def attempt(self, what: object = "") -> Iterator[None]:
        """Counts one try, which fails on any exception or unexpected-error dialog."""
        self.tried += 1
        told.clear()
        try:
            yield
            assert not any(UNEXPECTED in message for message in told), told
        except Exception as error:
            self.failures.append(f"{what}: {_brief(error)}")


def start(
    task: Callable[..., object], *words: object, before: Sequence[str] = ()
) -> subprocess.Popen[str]:
    """Runs a module's function in a process of its own."""
    module = task.__module__
    script = f"import sys, {module}; {module}.{task.__name__}(*sys.argv[1:])"
    paths = os.pathsep.join([str(HERE), str(HERE.parent.parent)])
    return subprocess.Popen(
        [*before, sys.executable, "-c", script, *map(str, words)],
        env={**os.environ, "PYTHONPATH": paths, "QT_LOGGING_RULES": "default.warning=false"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def finish(process: subprocess.Popen[str], seconds: float = 60, codes: Sequence[int] = (0,)) -> str:
    """Its output and error output, once it has ended in time and with no traceback."""
    try:
        out, err = process.communicate(timeout=seconds)
    finally:
        process.kill()
    assert process.returncode in codes, f"exit {process.returncode}: {err[-400:]}"
    assert "Traceback" not in err and UNEXPECTED not in err, err[-400:]
    return out + err


def open_window() -> MainWindow:
    """Questions are answered with their first choice, and dialogs are accepted as they stand."""
    if not QApplication.instance():
        QApplication([])
    sys.excepthook = _note_fault
    dialogs.tell = lambda parent, message: told.append(message)
    dialogs.ask = lambda parent, question, *answers: answers[0]
    dialogs.run = lambda dialog: True
    tasks.SECONDS_TO_WAIT = 600  # so that each step is over when it returns
    window = MainWindow()
    window.start()
    window.show()
    return window


def wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def controller_of(window: MainWindow) -> Controller:
    return pages.table(window.page("table")).view.controller


def new_season(card_set: str) -> SeasonFile:
    return season_library.start(starting.usual_plan(library.find_set(card_set), seed=1))


def _note_fault(kind: type[BaseException], error: BaseException, _: object) -> None:
    if isinstance(error, UserError):
        told.append(str(error))
    else:
        told.append(f"{UNEXPECTED}: {_brief(error)}")
        traceback.print_exception(error)


def _brief(error: BaseException) -> str:
    where = traceback.extract_tb(error.__traceback__)[-1]
    return f"{error!r:.500} at {Path(where.filename).name}:{where.lineno}"
