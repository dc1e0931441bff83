"""For benchmark.py: the measurements that need a window, each in a process of its own."""

import os
import sys
import time
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

if TYPE_CHECKING:
    from lacrosse_desktop.ui.table.game_view import GameView
    from lacrosse_desktop.ui.window import MainWindow


def leave_once_painted(*_: object) -> int:
    while not any(window.isExposed() for window in QApplication.topLevelWindows()):
        QApplication.processEvents()
    QApplication.processEvents()
    os._exit(0)


def bare() -> None:
    app, window = QApplication([]), QMainWindow()
    window.resize(1366, 768)
    window.show()
    leave_once_painted(app)


def open_program() -> None:
    from lacrosse_desktop.cli import main

    QApplication.exec = leave_once_painted  # type: ignore[method-assign]
    sys.exit(main([]) or 1)


def new_window() -> "MainWindow":
    from lacrosse_desktop.ui.kit import tasks
    from lacrosse_desktop.ui.window import MainWindow

    tasks.SECONDS_TO_WAIT = 600  # so that each step is over when it returns
    QApplication([])
    window = MainWindow()
    window.resize(1366, 768)
    window.show()
    return window


def new_game(window: "MainWindow", sport: str) -> "GameView":
    from lacrosse_desktop.ui import pages
    from lacrosse_desktop.ui.home import first_game

    first_game(window, sport, guided=False)
    return pages.table(window.page("table")).view


def wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def begin(sport: str) -> None:
    """Leaves a game half played, for the next start to resume."""
    window = new_window()
    controller = new_game(window, sport).controller
    controller.advance(controller.record.sport.strides[-2])
    window.close()


def frames(sport: str) -> None:
    painted: list[float] = []

    class Counter(QObject):
        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() == QEvent.Type.UpdateRequest:
                painted.append(time.perf_counter())
            return False

    window, gaps = new_window(), list[float]()
    window.settings.reduced_motion = False
    view, flight = new_game(window, sport), QEventLoop()
    window.installEventFilter(Counter(window))
    view.surface.landed.connect(flight.quit)
    for _ in range(40):
        while (game := view.controller.game).needs_player and game.turn:
            view.controller.enter(game.turn.options[:1])
        wait(150)
        QTimer.singleShot(0, view.controller.draw)
        painted.clear()
        flight.exec()
        gaps += [later - earlier for earlier, later in pairwise(painted)]
    slow = sorted(gaps)[len(gaps) * 99 // 100] * 1000
    print(f"{len(gaps) / sum(gaps):.1f} frames a second; 99% of frames within {slow:.0f} ms")


def late_draw(sport: str, own: str = "") -> None:
    """CPU time from a key late in a Real life game until it is saved and the scene is updated.

    With `own`, the cards or dice are typed.
    """
    from random import Random
    from statistics import median

    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    from lacrosse_desktop.ui import pages
    from lacrosse_desktop.ui.home import coaching_lesson

    window, times = new_window(), []
    window.settings.reduced_motion = True
    coaching_lesson(window, sport)
    view = pages.table(window.page("table")).view
    view.panels.set_guided(False)
    window.activateWindow()
    wait(200)
    controller, game, luck = view.controller, view.controller.game, Random(1)
    controller.set_typed(bool(own))
    while (turn := game.turn) and (own or game.can_advance):
        dice = [luck.randint(1, faces) for faces in turn.dice]
        numbers = turn.options[:1] or dice or [luck.choice(game.unseen or [1]) if own else 0]
        start = time.process_time()
        if own:
            controller.enter(numbers)
        else:
            QTest.keyClick(window, Qt.Key.Key_Space)
        times.append(1000 * (time.process_time() - start))
        wait(1)
    print(f"{median(times[-40:]):.1f} ms, at most {max(times[-40:]):.1f} ms")


def test_drive(card: str) -> None:
    from statistics import median

    from lacrosse_desktop.storage import library

    window, waits = new_window(), []
    page: Any = window.show_page("cards")
    page.open_file(library.SHIPPED / card)
    for number in range(9):
        wait(3000)
        start, name = time.perf_counter(), f"Player {number}"
        page.workspace.edit(
            "Edit", lambda raw, name=name: raw["players"][0].update(name=name), page.document
        )
        while page.drive.latest is None:
            wait(5)
        waits.append(time.perf_counter() - start)
    print(f"{median(waits):.2f} s, at most {max(waits):.2f} s")
    page.save()
    window.close()


def memory() -> None:
    """Each game is played goal by goal, with a few frames of every animation."""
    from lacrosse_desktop import sports

    window, sizes = new_window(), []
    for number in range(1, 201):
        controller = new_game(window, sports.KEYS[number % 2]).controller
        goal = next(stride for stride in controller.record.sport.strides if stride.key == "goal")
        while controller.game.turn:
            for stride in (controller.record.sport.strides[0], goal):
                controller.advance(stride)
                wait(35)
        if number in (20, 100, 200):
            sizes.append(f"{megabytes():.0f} MB after {number}")
    print(", ".join(sizes), "games")


def megabytes() -> float:
    import subprocess

    resident = subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])
    return int(resident) * 1024 / 1e6


if __name__ == "__main__":
    task, *details = sys.argv[1:]
    globals()[task](*details)
