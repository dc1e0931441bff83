from types import SimpleNamespace

from PySide6.QtCore import QObject

from lacrosse_desktop.ui.table.chances import Chances


def test_a_fault_in_the_worker_goes_to_the_log(qtbot, home):
    owner, shown = QObject(), []
    Chances(owner).work_out(SimpleNamespace(sport=None, setup=None), [], shown.append)
    log = home / "errors.log"
    qtbot.waitUntil(lambda: log.exists() and "AttributeError" in log.read_text(), timeout=20_000)
    assert not shown
