"""Run by wheels.py against an installed copy: every page opens, both games play, and both print."""

import os
import sys
import traceback
from pathlib import Path

from PySide6.QtWidgets import QApplication

import lacrosse_desktop
from lacrosse_desktop import sports
from lacrosse_desktop.cli import main
from lacrosse_desktop.engine import table
from lacrosse_desktop.storage import games
from lacrosse_desktop.ui import pages
from lacrosse_desktop.ui.home import first_game
from lacrosse_desktop.ui.window import MainWindow


def fail(kind: type[BaseException], error: BaseException, _: object) -> None:
    """Qt would only print a fault in a slot, and carry on."""
    traceback.print_exception(error)
    os._exit(1)


def smoke() -> None:
    installed = Path(lacrosse_desktop.__file__).parent
    assert (installed / "data").is_dir(), f"{installed} is not an installed copy"

    sys.excepthook = fail
    app = QApplication([])
    window = MainWindow()
    window.show()
    for key in sports.KEYS:
        first_game(window, key, guided=False)
        controller = pages.table(window.page("table")).view.controller
        controller.advance(controller.record.sport.strides[-1])
        assert controller.scene.box.result.finished
        sheet, game = Path(f"{key}.pdf"), games.path_of(controller.record)
        assert main(["print", "sheet", "--game", str(game), "--out", str(sheet)]) == 0
        assert sheet.read_bytes().startswith(b"%PDF")
    for key in pages.TITLES:
        window.show_page(key)
        app.processEvents()
    window.show_help("playing")
    assert window.close()

    rules = "plain" if table.__file__.endswith(".py") else "compiled"
    print(f"The installed copy, on {rules} rules, opens its window, plays both games and prints.")


if __name__ == "__main__":
    smoke()
