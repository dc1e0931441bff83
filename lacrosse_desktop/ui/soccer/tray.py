"""The dice tray: the latest roll tumbles in, and this sequence's earlier ones lie above it."""

import math
import random

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QQuaternion,
    QVector3D,
)
from PySide6.QtWidgets import QWidget

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.sports.soccer.events import SEQUENCE
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.painting import Motion, canvas, draw_text, fill_rounded, smooth_painter
from lacrosse_desktop.ui.soccer.dice_art import IVORY, paint_die
from lacrosse_desktop.ui.table.controller import Scene, ShownDraw

_EARLIER = 5
_RIM = 5
_ROOMY = 120
"""The least height at which the earlier rolls are shown."""
_WAITING = Turn(SEQUENCE, kind="dice", dice=(6, 20, 20), numbers=(5, 20, 20))


class DiceTray(QWidget):
    clicked = Signal()
    landed = Signal()

    def __init__(self, colors: tuple[QColor, QColor]) -> None:
        super().__init__()
        self._colors = colors
        self.rolls: list[ShownDraw] = []
        self.motion = Motion(self, self.update)
        self.motion.finished.connect(self.landed)
        self._backdrop: tuple[object, QPixmap] | None = None
        self.setAccessibleName("Dice tray")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(60)

    def deal(self, scene: Scene) -> None:
        self.rolls = [reading for reading in scene.play if reading.turn.dice]
        said = (str(roll.caption) for roll in self.rolls)
        self.setAccessibleDescription(". ".join(said))
        thrown = bool(self.rolls) and self.rolls[-1] is scene.play[-1]
        self.motion.run(round(scene.motion * 1.5) if thrown else 0)
        if scene.motion and not thrown:
            self.landed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        key = (self.size(), self.devicePixelRatioF(), theme.current(), self.rolls[:-1])
        if self._backdrop is None or self._backdrop[0] != key:
            self._backdrop = key, self._draw_backdrop()
        floor = self._floor()
        floor.setTop(floor.top() + self._strip_height() * (len(self.rolls) > 1))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop[1])
            painter.setClipRect(self._floor())
            self._paint_latest(painter, floor)

    def _floor(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_RIM, _RIM, -_RIM, -_RIM)

    def _strip_height(self) -> float:
        return min(self.height() * 0.36, self.width() * 0.16) if self.height() >= _ROOMY else 0

    def _dice(self, turn: Turn) -> list[tuple[int, int, QColor]]:
        own = IVORY if turn.side == NOBODY else self._colors[turn.side]
        colors = (IVORY, *self._colors) if turn.purpose == SEQUENCE else (own,) * len(turn.dice)
        return list(zip(turn.dice, turn.numbers, colors, strict=True))

    def _draw_backdrop(self) -> QPixmap:
        look, floor = theme.current(), self._floor()
        pixmap = canvas(self.width(), self.height(), self.devicePixelRatioF())
        wood = QLinearGradient(0, 0, 0, self.height())
        wood.setColorAt(0, QColor("#6b4a2b" if look.dark else "#a9773f"))
        wood.setColorAt(1, QColor("#47301b" if look.dark else "#7a4f26"))
        with smooth_painter(pixmap) as painter:
            fill_rounded(painter, QRectF(self.rect()), 11, wood)
            painter.setPen(QPen(QColor(0, 0, 0, 110), 1.5))
            painter.setBrush(theme.mix(look.felt_edge, look.felt, 0.12))
            painter.drawRoundedRect(floor, 7, 7)
            if strip := self._strip_height():
                width = floor.width() / _EARLIER
                for place, roll in enumerate(self.rolls[:-1][-_EARLIER:]):
                    box = QRectF(floor.left() + place * width, floor.top() + 2, width, strip - 2)
                    self._paint_earlier(painter, box, roll)
        return pixmap

    def _paint_earlier(self, painter: QPainter, box: QRectF, roll: ShownDraw) -> None:
        look, dice = theme.current(), self._dice(roll.turn)
        fill_rounded(painter, box.adjusted(2, 1, -2, 0), 5, QColor(0, 0, 0, 45))
        radius = min(box.height() * 0.29, (box.width() - 6) / len(dice) / 1.9)
        for place, die in enumerate(dice):
            x = box.center().x() + (place - (len(dice) - 1) / 2) * radius * 1.9
            paint_die(painter, QPointF(x, box.top() + box.height() * 0.36), radius, *die)
        words = box.adjusted(4, box.height() * 0.68, -4, -1)
        font = theme.font(max(box.height() * 0.19, 10), bold=True)
        draw_text(painter, words, roll.caption.outcome, font, look.on_felt)

    def _paint_latest(self, painter: QPainter, box: QRectF) -> None:
        look, roll = theme.current(), self.rolls[-1] if self.rolls else None
        dice = self._dice(roll.turn if roll else _WAITING)
        radius = min(box.height() * 0.42, box.width() * 0.105)
        chance = random.Random(roll.at if roll else 0)
        spread = box.width() * (0.66 if len(dice) > 2 else 0.54)
        words = box.adjusted(spread, 0, -8, 0)
        for place, die in enumerate(dice):
            x = box.left() + spread * 0.52 + (place - (len(dice) - 1) / 2) * radius * 1.98
            self._paint_thrown(painter, QPointF(x, box.center().y()), radius, die, chance)
        if self.motion.value == 1:
            size, middle = min(box.width() / 21, box.height() * 0.34), box.height() / 2
            title, outcome = (roll.caption.title, roll.caption.outcome) if roll else ("", "Roll")
            above = QRectF(words.left(), box.top() + middle - size * 1.3, words.width(), size * 1.1)
            below = above.translated(0, size * (1.25 if title else 0.75))
            draw_text(painter, above, title.upper(), theme.font(size * 0.6, True, 1), look.on_felt)
            draw_text(painter, below, outcome, theme.font(size, bold=True), look.lit)

    def _paint_thrown(
        self,
        painter: QPainter,
        rest: QPointF,
        radius: float,
        die: tuple[int, int, QColor],
        chance: random.Random,
    ) -> None:
        """Paints the dice bouncing in from the right, each stopping in its own time."""
        time = min(self.motion.value / chance.uniform(0.8, 1), 1)
        left = (1 - time) ** 2
        lie = QQuaternion.fromAxisAndAngle(0, 0, 1, chance.uniform(-9, 9))
        axis = QVector3D(chance.uniform(-0.6, 0.6), 1, chance.uniform(-0.5, 0.5))
        spin = QQuaternion.fromAxisAndAngle(axis, left * chance.uniform(520, 760))
        away = QPointF(self.width() * 0.6, radius * chance.uniform(-1.2, 0.6))
        height = abs(math.sin(time * math.pi * 3)) * left * 1.3
        paint_die(painter, rest + away * left, radius, *die, spin * lie, height)
