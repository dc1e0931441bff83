import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from lacrosse_desktop.ui.kit import dialogs, tasks
from lacrosse_desktop.ui.window import MainWindow


@pytest.fixture(autouse=True)
def told(monkeypatch):
    """The warnings shown. A test that expects one takes it out; any left over fail the test."""
    messages = []
    monkeypatch.setattr(dialogs, "tell", lambda parent, message: messages.append(message))
    yield messages
    tasks.stop_all()
    assert not messages


@pytest.fixture
def open_window(qtbot, monkeypatch):
    """Starts the program's window as a user would. Call it again for a restart."""
    windows = []

    def start(file=None):
        window = MainWindow()
        windows.append(window)
        window.resize(1366, 740)
        window.start(file)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return window

    yield start
    tasks.stop_all()
    monkeypatch.setattr(dialogs, "ask", lambda *_: None)
    for window in windows:
        window.close()
        window.hide()
        window.deleteLater()
    qtbot.wait(1)


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def in_dialog():
    """`in_dialog(act)` has `act(dialog)` called on the next modal dialog, which it must close."""
    failures, timers = [], []

    def expect(act):
        before = QApplication.activeModalWidget()
        timer = QTimer(interval=5)
        timers.append(timer)

        def look():
            dialog = QApplication.activeModalWidget()
            if dialog is not None and dialog is not before:
                timer.stop()
                try:
                    act(dialog)
                except BaseException as error:
                    failures.append(error)
                    dialog.reject()

        timer.timeout.connect(look)
        timer.start()

    yield expect
    unmet = [timer for timer in timers if timer.isActive()]
    for timer in unmet:
        timer.stop()
    if failures:
        raise failures[0]
    assert not unmet, "an expected dialog never opened"
