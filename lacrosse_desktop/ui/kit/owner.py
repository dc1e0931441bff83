"""Reaching the main window from any widget in it or in one of its dialogs."""

from typing import cast

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow, QWidget

from lacrosse_desktop.ui.shell import Shell


def shell_of(widget: QWidget) -> Shell | None:
    owner: QObject | None = widget
    while owner is not None and not (isinstance(owner, QMainWindow) and hasattr(owner, "notify")):
        owner = owner.parent()
    return cast(Shell | None, owner)


def notify(widget: QWidget, text: str) -> None:
    if shell := shell_of(widget):
        shell.notify(text)
