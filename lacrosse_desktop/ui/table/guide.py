"""The guide to a first game: each rule, explained as it comes up."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea

from lacrosse_desktop.engine.log import Order, Turn
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row
from lacrosse_desktop.ui.table.controller import Scene
from lacrosse_desktop.ui.table.surface import FAREWELL, MOMENT, ORDERED, WELCOME


class Guide(QFrame):
    closed = Signal()
    next_asked = Signal()

    def __init__(self, lessons: Mapping[str, tuple[str, str]]) -> None:
        super().__init__()
        self._lessons = lessons
        self.setProperty("role", "guide")
        self.setAccessibleName("Guide")
        self.title, self.text = label(role="heading"), label(wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(self.text)
        scroller.setMinimumHeight(20)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for clear in (self.text, scroller.viewport()):
            clear.setAutoFillBackground(False)
        self.end = button("End the guide", self.closed.emit, "link")
        self.next = button("Next: learn to coach", self.next_asked.emit, "link")
        for each in (self.end, self.next):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Space must stay the next card
        layout = column(row(self.title, STRETCH, self.next, self.end), scroller, spacing=0)
        layout.setContentsMargins(10, 3, 6, 3)
        self.setLayout(layout)
        self._show(WELCOME)

    def show_scene(self, scene: Scene) -> None:
        self.next.setVisible(scene.turn is None and ORDERED not in self._lessons)
        last = next((e for e in reversed(scene.log) if isinstance(e, Turn | Order)), None)
        if scene.turn is None:
            self._show(FAREWELL)
        elif isinstance(last, Order) and ORDERED in self._lessons:
            self._show(ORDERED)
        elif scene.moment:
            begun = any(isinstance(entry, Order) for entry in scene.log)
            self._show(MOMENT if begun else WELCOME)
        else:
            self._show(scene.turn.purpose if scene.play else WELCOME)

    def _show(self, key: str) -> None:
        if key in self._lessons:
            self.title.setText(self._lessons[key][0])
            self.text.setText(self._lessons[key][1])
