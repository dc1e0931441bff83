"""Labels, buttons, actions and layouts, none of which lets Qt take users' text for markup."""

import html
import sys
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAction, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

STRETCH = None
_A_MOMENT_MS = 30
Item = QWidget | QLayout | None

_MAC_KEYS = {
    # On a Mac, Qt's Ctrl is Command and its Meta is Control.
    "Ctrl+M": "Ctrl+Shift+M",
    "F11": "Ctrl+Meta+F",
    "Ctrl+Home": "Ctrl+Up",
    "Ctrl+End": "Ctrl+Down",
}


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Shows its text exactly as given, now and after any setText."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def tip(text: str) -> str:
    """Plain text made safe for a tooltip."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def announce(source: QWidget, text: str) -> None:
    """Has a screen reader say something, wherever the focus is."""
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def literal(text: str) -> str:
    """Plain text made safe for a menu, tab or button, where & would mark a shortcut."""
    return text.replace("&", "&&")


def button(text: str, pressed: Callable[[], object], role: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: pressed())
    return made


def on_mac() -> bool:
    return sys.platform == "darwin"


def action(
    parent: QObject,
    text: str,
    triggered: Callable[[], object],
    *keys: str | QKeySequence.StandardKey,
    checked: bool | None = None,
) -> QAction:
    made = QAction(text, parent)
    made.setMenuRole(QAction.MenuRole.NoRole)  # or macOS moves "Settings" to its own menu
    swaps = _MAC_KEYS if on_mac() else {}
    sequences = [
        sequence
        for key in keys
        for sequence in (
            [QKeySequence(swaps.get(key, key))]
            if isinstance(key, str)
            else QKeySequence.keyBindings(key)
        )
    ]
    made.setShortcuts(list({sequence.toString(): sequence for sequence in sequences}.values()))
    if checked is not None:
        made.setCheckable(True)
        made.setChecked(checked)
    made.triggered.connect(lambda: triggered())
    return made


def row(*items: Item, spacing: int = 8, margin: int = 0, shares: Sequence[int] = ()) -> QBoxLayout:
    """Items side by side, which divide spare room in proportion to their `shares`."""
    return _fill(QHBoxLayout(), items, spacing, margin, shares)


def column(
    *items: Item, spacing: int = 8, margin: int = 0, shares: Sequence[int] = ()
) -> QBoxLayout:
    return _fill(QVBoxLayout(), items, spacing, margin, shares)


def panel(layout: QLayout, role: str = "panel") -> QFrame:
    """A layout on a rounded sheet; with an empty role, on nothing."""
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def _fill(
    layout: QBoxLayout, items: tuple[Item, ...], spacing: int, margin: int, shares: Sequence[int]
) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is STRETCH:
            layout.addStretch()
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    for place, share in enumerate(shares):
        layout.setStretch(place, share)
    return layout


def once_painted(widget: QWidget, work: Callable[[], object]) -> None:
    """Puts off work until a moment after the widget's window has come on the screen."""

    def look(seen: bool) -> None:
        if seen:
            work()
        else:
            handle = widget.window().windowHandle()
            shown = bool(handle and handle.isExposed())
            QTimer.singleShot(_A_MOMENT_MS, widget, lambda: look(shown))

    look(False)
