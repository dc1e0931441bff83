"""The card of tactics, with each one's key, gain and cost, for the people who coach."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QMenu, QWidget

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import side_colors
from lacrosse_desktop.ui.kit.painting import draw_text, fill_rounded, smooth_painter
from lacrosse_desktop.ui.kit.widgets import action, literal, tip
from lacrosse_desktop.ui.table.controller import Controller, Scene

KEYS = ("ZXCVB", "JKLNM")
"""For the first person and the second. Not digits, which one's own deck or dice need."""
_MOST_ROW = 30


class TacticsCard(QWidget):
    """The tactics. A click orders one; with two people, for the one on that half of the card."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._tactics = controller, controller.tactics
        self._teams = controller.record.setup.teams
        self._colors = side_colors(self._teams)
        self.sides: list[int] = []
        """Those that a person can give orders to now."""
        self._wanted, self._called = ("", ""), False
        self._keys = [
            [
                action(self, tactic.label, partial(self._order, seat, place), key, checked=False)
                for place, (tactic, key) in enumerate(zip(self._tactics, keys, strict=False))
            ]
            for seat, keys in enumerate(KEYS)
        ]
        self.orders: list[QAction] = [*self._keys[0], *self._keys[1]]
        said = "\n".join(f"{t.label}. Gain: {t.gain}. Cost: {t.cost}." for t in self._tactics)
        self.setAccessibleName("Tactics")
        self.setAccessibleDescription(said)
        self.setToolTip(tip(said))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        controller.changed.connect(self._enable_keys)
        self.hide()

    def show_scene(self, scene: Scene) -> None:
        self._enable_keys(self._controller.scene)  # the scene on show may be a card behind
        self.setVisible(bool(self.sides))
        if (self._wanted, self._called) != (scene.wanted, bool(scene.moment)):
            self._wanted, self._called = scene.wanted, bool(scene.moment)
            self.update()

    def fill_menu(self, menu: QMenu) -> None:
        controller = self._controller
        for side, keys in zip(self.sides, self._keys, strict=False):
            menu.addMenu(f"{literal(self._teams[side].name)} Tactic").addActions(keys)
        if self.sides:
            on = controller.pausing
            toggle = partial(controller.set_pausing, not on)
            menu.addSeparator()
            menu.addAction(action(menu, "&Pause at Moments That Matter", toggle, checked=on))

    def row_box(self, place: int) -> QRectF:
        """Where a tactic is printed; the heading is at -1."""
        high = min((self.height() - 6) / (len(self._tactics) + 1), _MOST_ROW)
        return QRectF(4, 2 + (place + 1) * high, self.width() - 8, high)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        seat = int(len(self.sides) > 1 and event.position().x() > self.width() / 2)
        for place in range(len(self._tactics)):
            if event.button() == Qt.MouseButton.LeftButton and self.row_box(place).contains(
                event.position()
            ):
                self._order(seat, place)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme.current()
        with smooth_painter(self) as painter:
            painter.setPen(
                QPen(QColor(look.lit if self._called else look.line), 1 + 2 * self._called)
            )
            painter.setBrush(QColor(look.stock))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 7, 7)
            size = min(self.row_box(0).height() * 0.72, 13)
            plain, bold = theme.font(size), theme.font(size, bold=True)
            rows = [(tactic.label, tactic.gain, tactic.cost) for tactic in self._tactics]
            metrics = QFontMetricsF(bold)
            widths = [
                max(map(metrics.horizontalAdvance, each)) + 14 for each in zip(*rows, strict=True)
            ]
            heading = ("Tactic", "Gain", "Cost"), theme.font(size * 0.86, bold=True)
            for box, text in zip(self._cells(-1, widths), heading[0], strict=True):
                draw_text(painter, box, text, heading[1], look.stock_muted, "l")
            inks = (look.stock_ink, look.accent, look.error)
            for place, texts in enumerate(rows):
                self._paint_row(painter, place, size)
                cells = zip(
                    self._cells(place, widths), texts, (bold, plain, plain), inks, strict=True
                )
                for box, text, font, ink in cells:
                    draw_text(painter, box, text, font, ink, "l")

    def _cells(self, place: int, widths: list[float]) -> list[QRectF]:
        """The boxes of a row's name, gain and cost. The last two share what the name leaves."""
        box = self.row_box(place).adjusted(36, 0, -34 * (len(self.sides) > 1), 0)
        name, gain, cost = widths
        share = (box.width() - name) / (gain + cost)
        spans = ((0, name), (name, gain * share), (name + gain * share, cost * share))
        return [
            QRectF(box.left() + left, box.top(), wide - 8, box.height()) for left, wide in spans
        ]

    def _paint_row(self, painter: QPainter, place: int, size: float) -> None:
        look, box, key = theme.current(), self.row_box(place), self._tactics[place].key
        stripe = QColor(look.stock if place % 2 else look.stock_stripe)
        chosen = [self._wanted[side] == key for side in self.sides]
        fill_rounded(
            painter, box, 3, theme.mix(stripe, look.lit, 0.3 * any(chosen) / (1 + look.dark))
        )
        for seat, side in enumerate(self.sides):
            left = box.right() - 29 if seat else box.left() + 3
            cap = QRectF(left, box.top() + 1, 26, box.height() - 2)
            fill = (
                QColor(look.lit)
                if chosen[seat]
                else theme.legible(self._colors[side], look.stock, 1.8)
            )
            fill_rounded(painter, cap, 4, fill)
            draw_text(painter, cap, KEYS[seat][place], theme.font(size, True), theme.ink_on(fill))

    def _enable_keys(self, scene: Scene) -> None:
        playing = self._tactics and scene.turn and not self._controller.game.reviewing
        sides = [side for side in (HOME, AWAY) if playing and scene.situation.people[side]]
        if sides != self.sides:
            self.sides = sides
            self.update()
        for seat, keys in enumerate(self._keys):
            for key, tactic in zip(keys, self._tactics, strict=False):
                key.setEnabled(seat < len(sides))
                key.setChecked(seat < len(sides) and scene.wanted[sides[seat]] == tactic.key)

    def _order(self, seat: int, place: int) -> None:
        if seat < len(self.sides):
            self._controller.choose_tactic(self.sides[seat], self._tactics[place].key)
