"""For benchmark.py: a season auto-played, stored and reopened, and the window meanwhile."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from unittest import mock

from bench_window import megabytes, wait
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.plan import MOST_FIXTURES
from lacrosse_desktop.season.scheduling.starting import Format, usual_plan
from lacrosse_desktop.storage import library
from lacrosse_desktop.ui.kit.waiting import WaitNotice
from lacrosse_desktop.ui.season.figure_tabs import RecordsTab
from lacrosse_desktop.ui.season.page import SeasonsPage
from lacrosse_desktop.ui.window import MainWindow

SET, REPEATS = "england-2017-18", 5


def measure() -> list[tuple[str, str]]:
    """Each figure is the median of REPEATS, by the clock on the wall, in a scratch data folder."""
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, LACROSSE_DESKTOP_HOME=folder),
    ):
        app = QApplication.instance() or QApplication([])
        runs = [_in_the_window() for _ in range(REPEATS)]
        played, stall, reopened = map(statistics.median, zip(*runs, strict=True))
        # Ten short seasons take as long as one long one, so a busy machine slows both alike.
        pairs = [(statistics.mean(map(_league, [2] * 10)), _league(20)) for _ in range(REPEATS)]
        short, long = map(statistics.median, zip(*pairs, strict=True))
        app.processEvents()
        longest = _longest()
    return [
        ("380 matches auto-played and stored, in the window", f"{played:.2f} s"),
        ("Longest stall of the window meanwhile", f"{stall * 1000:.0f} ms"),
        ("That season reopened and on show", f"{reopened:.2f} s"),
        ("3,800 matches against 380", f"{long / short:.1f} times ({long:.2f} s, {short:.2f} s)"),
        longest,
    ]


def _new_season(chosen: Format | None = None) -> SeasonFile:
    """With injuries and bans carried over, which is the slower way."""
    plan = usual_plan(library.find_set(SET), 1, chosen)
    plan.terms.carry_over = True
    return season_library.start(plan)


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _league(meetings: int) -> float:
    file = _new_season(Format("league", within=meetings))
    return _seconds(lambda: autoplay.play(file, file.season.unplayed()))


def _longest() -> tuple[str, str]:
    """A season of the most games allowed, opened once by a process that holds nothing else."""
    cards = library.find_set(SET)
    pairs = len(cards.teams) * (len(cards.teams) - 1) // 2
    plan = usual_plan(cards, 1, Format("league", within=MOST_FIXTURES // pairs))
    file = season_library.start(plan)
    autoplay.play(file, file.season.unplayed())
    figures = subprocess.check_output([sys.executable, __file__, file.path], text=True)
    return f"{len(plan.fixtures):,} matches", figures.strip()


def _to_the_records(path: Path) -> str:
    _app, window = QApplication([]), MainWindow()
    window.resize(1366, 768)
    window.show()
    opened = _seconds(lambda: _show(window, path))
    page = window.pages["seasons"]
    assert isinstance(page, SeasonsPage) and page.view is not None
    view = page.view

    def show_records() -> None:
        view.show_tab(RecordsTab)
        _finish(window)

    records = _seconds(show_records)
    return f"opened in {opened:.2f} s, Records in {records:.2f} s, {megabytes():.0f} MB"


def _show(window: MainWindow, path: Path) -> None:
    window.open_file(path)
    _finish(window)


def _finish(window: MainWindow) -> None:
    while window.findChild(WaitNotice):
        wait(5)
    QApplication.processEvents()
    window.repaint()


def _in_the_window() -> tuple[float, float, float]:
    path, window = _new_season().path, MainWindow()
    window.resize(1366, 768)
    window.show()
    _show(window, path)
    page = window.pages["seasons"]
    assert isinstance(page, SeasonsPage) and page.view is not None
    controller, loop, beats = page.view.controller, QEventLoop(), [time.perf_counter()]
    pulse = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
    pulse.start()
    controller.changed.connect(loop.quit)
    controller.auto_play(controller.season.unplayed())
    loop.exec()
    window.repaint()
    beats.append(time.perf_counter())
    pulse.stop()
    assert len(controller.season.results) == 380
    page.all.trigger()
    reopened = _seconds(lambda: _show(window, path))
    window.close()
    return beats[-1] - beats[0], max(b - a for a, b in pairwise(beats)), reopened


if __name__ == "__main__":
    if sys.argv[1:]:
        print(_to_the_records(Path(sys.argv[1])))
    else:
        for label, figure in measure():
            print(f"{label}: {figure}")
