"""Telling and asking. Call these as `dialogs.tell(...)`, so that tests can stand in for them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.ui.kit.overflow import Overflow
from lacrosse_desktop.ui.kit.widgets import column

_MOST_LINES = 12
_last_folder: list[Path] = []


def tell(parent: QWidget | None, message: str) -> None:
    """Tells the user that something went wrong, or cannot be done."""
    box = _box(parent, message, QMessageBox.Icon.Warning)
    box.exec()
    box.deleteLater()


def ask(parent: QWidget | None, question: str, *answers: str) -> str | None:
    """Asks a question. Returns an answer, the first being the default, or None for Cancel."""
    box = _box(parent, question, QMessageBox.Icon.Question)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[0])
    box.exec()
    box.deleteLater()
    return next(
        (a for a, b in zip(answers, buttons, strict=True) if b is box.clickedButton()), None
    )


def room_on_screen(window: QWidget) -> QSize:
    """The screen's size, less a title bar and borders, which Qt cannot measure in advance."""
    return window.screen().availableSize() - QSize(4, 32)


def run(dialog: QDialog) -> bool:
    """Shows a dialog and says whether it was accepted. Read its fields straight afterwards."""
    _fit_on_screen(dialog)
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return accepted


@contextmanager
def reporting(parent: QWidget | None) -> Iterator[None]:
    """Ends the block at a UserError, and shows its message."""
    try:
        yield
    except UserError as error:
        tell(parent, str(error))


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    """Asks for a file to open. `kinds` is a Qt filter, such as "Cards (*.json)"."""
    name, _ = QFileDialog.getOpenFileName(parent, title, _folder(), kinds)
    return _chosen(name) if name else None


def file_to_save(parent: QWidget, title: str, kinds: str, suggested: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(Path(_folder(), suggested)), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(suggested).suffix.lstrip("."))
    return _chosen(dialog.selectedFiles()[0]) if run(dialog) else None


def _fit_on_screen(dialog: QDialog) -> None:
    """Shrinks a dialog to the screen, and has it scroll if it cannot be made small enough."""
    room, layout = room_on_screen(dialog), dialog.layout()
    sized = dialog.testAttribute(Qt.WidgetAttribute.WA_Resized)
    wanted = (dialog.size() if sized else dialog.sizeHint()).expandedTo(dialog.minimumSize())
    if layout is None:  # the system's own
        return
    dialog.setMinimumSize(dialog.minimumSize().boundedTo(room))
    dialog.ensurePolished()
    least = layout.totalMinimumSize()
    if least.boundedTo(room) != least:
        contents = QWidget()
        contents.setLayout(layout)
        dialog.setLayout(column(Overflow(contents)))
    if sized or wanted.boundedTo(room) != wanted:
        dialog.resize(wanted.expandedTo(least).boundedTo(room))


def _chosen(name: str) -> Path:
    _last_folder[:] = [Path(name).parent]
    return Path(name)


def _folder() -> str:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return str(next((f for f in (*_last_folder, Path(documents)) if f.is_dir()), Path.home()))


def _box(parent: QWidget | None, message: str, icon: QMessageBox.Icon) -> QMessageBox:
    lines = message.splitlines()
    box = QMessageBox(parent)
    box.setWindowTitle("Lacrosse Desktop")
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText("\n".join(line[:500] for line in lines[:_MOST_LINES]))
    if len(lines) > _MOST_LINES:
        box.setDetailedText(message)
    return box
