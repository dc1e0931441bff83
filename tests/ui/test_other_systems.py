"""The window as Windows and macOS start it and work it."""

import ctypes
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAction, QFont
from PySide6.QtWidgets import QApplication

from lacrosse_desktop.cli import streams
from lacrosse_desktop.ui import app, handover
from lacrosse_desktop.ui.kit import widgets
from tests.ui.driving import click, pick, press

ROOT = Path(__file__).parents[2]


@pytest.fixture
def mac_window(monkeypatch, open_window):
    monkeypatch.setattr(widgets, "sys", SimpleNamespace(platform="darwin"))
    return open_window()


def test_a_mac_has_its_usual_keys(mac_window):
    click(mac_window.pages["home"].play["lacrosse"])
    controller = mac_window.pages["table"].view.controller
    press(mac_window, "Ctrl+Down")
    assert controller.scene.box.result.finished
    press(mac_window, "Ctrl+Up")
    assert not controller.scene.box.result.finished
    press(mac_window, "Ctrl+Meta+F")
    assert mac_window.isFullScreen()
    assert widgets.action(mac_window, "", print, "Ctrl+M").shortcut() == "Ctrl+Shift+M"
    press(mac_window, "Ctrl+M")
    assert mac_window.isMinimized()


def test_only_quit_and_about_move_to_the_macs_application_menu(mac_window):
    roles = {each.text(): each.menuRole() for each in mac_window.findChildren(QAction)}
    assert (roles["&Quit"], roles["&About"]) == (QAction.QuitRole, QAction.AboutRole)
    assert widgets.action(mac_window, "Settings…", print).menuRole() == QAction.NoRole


def test_the_systems_own_typefaces_for_menus_give_way(window):
    QApplication.setFont(QFont("Segoe UI", 9), "QMenuBar")  # as Windows does on a change of style
    pick(window, "View", "Dark")
    assert QApplication.font("QMenuBar").family() == "Noto Sans"


def test_settings_that_cannot_be_kept_are_not_dropped_silently(window, home, told, monkeypatch):
    (home / "settings.json").mkdir(parents=True)
    monkeypatch.setattr(window, "notify", told.append)
    pick(window, "View", "Reduce Motion")
    assert "could not be saved" in told.pop()
    window.close()
    assert "settings were not kept" in told.pop()
    (home / "settings.json").rmdir()


@pytest.mark.parametrize(
    ("words", "said"),
    [([], "errors.log"), (["gone.season"], "no such file"), (["a.json", "b.json"], "b.json")],
)
def test_with_no_console_a_failed_start_is_shown(cli, monkeypatch, words, said):
    shown = []
    user32 = SimpleNamespace(MessageBoxW=lambda _, text, *rest: shown.append(text))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    windowed = SimpleNamespace(platform="win32", stderr=sys.stderr, __stderr__=None)
    monkeypatch.setattr(streams, "sys", windowed)
    monkeypatch.setattr(streams, "prepare", lambda: None)
    monkeypatch.setattr(app, "run", lambda _: 1 / 0)
    monkeypatch.setattr("gc.freeze", lambda: None)
    assert cli(*words)[0] != 0
    assert said in shown.pop()


def test_files_from_finder_and_from_a_second_copy_reach_the_open_window(tmp_path):
    script = """
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from lacrosse_desktop.ui import app

def open_file(window, path):
    print(path.name, flush=True)
    if path.name == "second.season":
        window.close()

def start(window, file):
    running = app.QApplication.instance()
    QTimer.singleShot(0, lambda: running.sendEvent(running, QFileOpenEvent("finder.season")))
    QTimer.singleShot(60_000, running.quit)

app.MainWindow.open_file, app.MainWindow.start = open_file, start
app.run(None)
"""
    (second := tmp_path / "second.season").touch()
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as first:
        assert first.stdout.readline() == "finder.season\n"
        command = [sys.executable, "-m", "lacrosse_desktop", second]
        assert subprocess.run(command, cwd=ROOT, timeout=60).returncode == 0
        assert first.stdout.readline() == "second.season\n"


def test_a_file_that_no_window_takes_is_withdrawn(monkeypatch, home):
    monkeypatch.setattr(handover, "PATIENCE", 0.05)
    assert not handover.hand_over(Path("a.season"))
    assert not list(home.iterdir())
