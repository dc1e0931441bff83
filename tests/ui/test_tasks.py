import os
import threading
import time
from functools import partial

import pytest
from PySide6.QtCore import QObject

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.ui.kit import tasks


@pytest.fixture
def runner(qapp):
    owner = QObject()
    yield tasks.TaskRunner(owner)


def endless(progress):
    while True:
        progress(0.5, "Working")
        time.sleep(0.001)


def test_a_new_task_stops_the_last_and_answers_on_the_main_thread(runner, qtbot):
    heard, before = [], set(tasks._running)
    with qtbot.waitSignal(runner.progressed) as progress:
        runner.start(endless, heard.append)
    assert progress.args == [0.5, "Working"]
    runner.start(lambda _: 42, lambda found: heard.append((found, threading.current_thread())))
    qtbot.waitUntil(lambda: tasks._running <= before)
    assert heard == [(42, threading.main_thread())] and not runner.busy


def test_an_overtaken_task_that_finishes_late_is_not_heard(runner, qtbot):
    heard, let_go = [], threading.Event()
    runner.start(lambda _: let_go.wait(10), heard.append)
    overtaken = runner._task
    runner.start(endless, heard.append)
    let_go.set()
    overtaken.wait()
    assert runner.busy and not heard


def test_a_worker_process_that_dies_is_logged_and_replaced(runner, qtbot, home):
    heard = []
    with qtbot.waitSignal(runner.failed, timeout=60_000):
        runner.start_in_process(partial(os._exit, 1), heard.append)
    assert "BrokenProcessPool" in (home / "errors.log").read_text()
    runner.start_in_process(os.getpid, heard.append)
    qtbot.waitUntil(lambda: bool(heard), timeout=60_000)
    assert heard != [os.getpid()]


def test_closing_the_window_stops_background_work(window, runner):
    heard = []
    runner.ended.connect(lambda: heard.append("ended"))
    runner.start(endless, heard.append)
    assert window.close()
    assert heard == ["ended"]


def test_closing_the_window_does_not_wait_for_work_that_cannot_stop(window, runner, qtbot):
    heard, let_go = [], threading.Event()
    runner.start(lambda _: let_go.wait(30), heard.append)
    assert window.close()
    assert runner.busy
    let_go.set()
    qtbot.waitUntil(lambda: not runner.busy)
    assert not heard


def test_waiting_for_work_gives_its_result_or_its_message(window, told, in_dialog):
    def failing(progress):
        raise UserError("No good.")

    assert tasks.wait_for(window, "Working", lambda progress: 42) == 42
    assert tasks.wait_for(window, "Working", failing) is None
    assert told.pop() == "No good."
    in_dialog(lambda dialog: dialog.reject())
    assert tasks.wait_for(window, "Working", endless) is None
