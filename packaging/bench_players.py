"""Times the list of every player, in a library of as many sets of one sport as are asked for."""

import argparse
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lacrosse_desktop.storage import card_store, library, set_index
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.recruiting.dialog import RecruitingDialog


def milliseconds(act: Callable[[], object]) -> float:
    """Of CPU time, with the painting that follows."""
    start = time.process_time()
    act()
    QApplication.processEvents()
    return 1000 * (time.process_time() - start)


def measure(sport: str, sets: int) -> None:
    shipped = set_index.sets(sport)
    for number, each in enumerate(islice(cycle(shipped), max(sets - len(shipped), 0))):
        copy = shutil.copytree(each.folder, library.user_sets() / str(number))
        card_store.change_set(Path(copy), {"name": f"Copy {number} of {each.name}"})
    start = time.process_time()
    dialog = RecruitingDialog(None, sport, shipped[0].folder)
    theme.dress(dialog)
    dialog.show()
    opened = time.process_time() - start
    while dialog.runner.busy:
        time.sleep(0.02)
        QApplication.processEvents()
    read = time.process_time() - start
    print(f"{dialog.count.text()}: open in {opened:.2f} s, all read in {read:.1f} s")
    keys = "an e 20" + "\b" * 7 + "martin" + "\b" * 6
    times = [milliseconds(partial(QTest.keyClicks, dialog.search, key)) for key in keys]
    print(f"slowest key {max(times):.0f} ms")
    sort, up = dialog.table.sortByColumn, Qt.SortOrder.AscendingOrder
    columns = range(dialog.table.players.columnCount())
    print(f"slowest sort {max(milliseconds(partial(sort, c, up)) for c in columns):.0f} ms")
    for made in (dialog.all_stars, dialog.all_time, dialog.add):
        print(f"{made.text()} {milliseconds(made.click):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sport")
    parser.add_argument("sets", type=int)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["LACROSSE_DESKTOP_HOME"] = home
        theme.choose(QApplication([]), "light")
        measure(given.sport, given.sets)


if __name__ == "__main__":
    main()
