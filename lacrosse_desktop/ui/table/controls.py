"""The Play menu, and the row of buttons that mirrors it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QPushButton, QSlider, QWidget

from lacrosse_desktop.ui.kit.widgets import action, button, label, row, tip
from lacrosse_desktop.ui.table.controller import SPEEDS, Controller
from lacrosse_desktop.ui.table.lines_menu import LinesMenu
from lacrosse_desktop.ui.table.surface import TableKit

Key = QKeySequence.StandardKey


class Controls(QWidget):
    """The table's buttons. None takes the focus, since Space must always be the next card."""

    def __init__(self, controller: Controller, kit: TableKit) -> None:
        super().__init__()
        self._controller = controller
        game, strides = controller.game, controller.record.sport.strides
        back = controller.go_back
        self.buttons: dict[str, QPushButton] = {}
        self._mirrors: list[tuple[QPushButton, QAction]] = []

        self._strides = [action(self, kit.draw_label, controller.draw, "Space", "Right")]
        letters = ""
        for stride in strides[1:]:
            letters += next(c for c in stride.label.upper() if c not in f"A {letters}")
            last = stride is strides[-1]
            text = f"Finish the {stride.label}" if last else f"Next {stride.label}"
            key = "Ctrl+End" if last else letters[-1]
            self._strides.append(action(self, text, partial(controller.advance, stride), key))
        self._auto = action(self, "Auto-play", self._toggle_auto, "A", checked=False)
        self._typed = action(self, kit.own_label, self._toggle_typed, "Ctrl+D", checked=False)
        self._percentile = action(
            self, "&Percentile Dice for Cards", self._toggle_percentile, checked=game.repeats
        )
        self._percentile.setVisible(kit.has_deck)
        self._lines = LinesMenu(controller, self)
        self._undo = action(self, "&Undo", partial(back, game.undo), Key.Undo)
        self._redo = action(self, "&Redo", controller.redo, Key.Redo, "Ctrl+Y")
        self._retreats = [
            self._undo,
            action(self, f"Back One {strides[0].label}", partial(back, game.step_back), "Left"),
            action(self, "Back to the Start", partial(back, game.rewind), "Ctrl+Home"),
        ]
        self.speed = QSlider(Qt.Orientation.Horizontal)
        self.speed.setMaximum(len(SPEEDS) - 1)
        self.speed.setPageStep(1)
        self.speed.setValue(controller.settings.speed)
        self.speed.setFixedWidth(76)
        self.speed.setAccessibleName("Auto-play speed")
        self.speed.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.speed.valueChanged.connect(self._set_speed)
        self._speed_name = label(role="muted")
        self._speed_name.setFixedWidth(58)

        self.menu = QMenu("&Play", self)
        self.menu.addActions(self._strides)
        self.menu.addSeparator()
        self.menu.addAction(self._auto)
        self.menu.addAction(action(self, "Faster", partial(self._nudge, 1), "+", "="))
        self.menu.addAction(action(self, "Slower", partial(self._nudge, -1), "-"))
        self.menu.addSeparator()
        self.menu.addActions([self._undo, self._redo, *self._retreats[1:]])
        self.menu.addMenu(self._lines)
        self.menu.addSeparator()
        self.menu.addActions([self._typed, self._percentile])

        line = row(self._mirror("Undo", self._undo), self._mirror("Redo", self._redo), spacing=4)
        line.addSpacing(10)
        line.addWidget(self._mirror(kit.draw_label, self._strides[0], "primary"))
        for stride, step in zip(strides[1:], self._strides[1:], strict=True):
            line.addWidget(self._mirror(stride.label, step))
        line.addSpacing(10)
        for widget in (self._mirror("Auto", self._auto), self.speed, self._speed_name):
            line.addWidget(widget)
        line.addWidget(self._mirror(kit.own_label, self._typed))
        line.setContentsMargins(0, 1, 6, 1)
        self.setLayout(line)
        middle = [self.buttons[stride.label] for stride in reversed(strides[1:-1])]
        self._spare: list[QWidget] = [self._speed_name, *middle, self.speed]
        controller.changed.connect(self._refresh)
        controller.mode_changed.connect(self._refresh)
        self._refresh()

    def fit_within(self, width: int) -> None:
        """Leaves buttons out, least needed first. The menu and the keys still have them."""
        for widget in self._spare:
            widget.show()
        for widget in self._spare:
            if self.sizeHint().width() > width:
                widget.hide()

    def _mirror(self, text: str, mirrored: QAction, role: str = "transport") -> QPushButton:
        made = self.buttons[text] = button(text, mirrored.trigger, role)
        made.setCheckable(mirrored.isCheckable())
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        key = mirrored.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        made.setToolTip(tip(f"{mirrored.text().replace('&', '')} ({key})"))
        self._mirrors.append((made, mirrored))
        return made

    def _toggle_auto(self) -> None:
        self._controller.set_auto_play(not self._controller.auto_playing)

    def _toggle_typed(self) -> None:
        self._controller.set_typed(not self._controller.record.typed)

    def _toggle_percentile(self) -> None:
        self._controller.set_percentile(self._percentile.isChecked())

    def _nudge(self, by: int) -> None:
        self.speed.setValue(self.speed.value() + by)

    def _set_speed(self, speed: int) -> None:
        self._controller.settings.speed = speed
        self._refresh()

    def _refresh(self) -> None:
        controller, game = self._controller, self._controller.game
        self._auto.setEnabled(game.turn is not None and not controller.typing)
        for step in self._strides:
            step.setEnabled(game.can_advance or self._auto.isEnabled())
        self._strides[0].setEnabled(game.turn is not None)
        for step in self._retreats:
            step.setEnabled(game.can_undo)
        self._redo.setEnabled(game.can_redo)
        self._auto.setChecked(controller.auto_playing)
        self._lines.menuAction().setEnabled(bool(controller.record.lines))
        self._typed.setEnabled(not game.reviewing)
        self._percentile.setEnabled(not game.reviewing)
        self._typed.setChecked(controller.typing)
        self._speed_name.setText(SPEEDS[controller.settings.speed][0])
        for made, mirrored in self._mirrors:
            made.setEnabled(mirrored.isEnabled())
            made.setChecked(mirrored.isChecked())
