"""The pitch: both elevens, the ball, and the path of each shot and goal."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.state import state_of_play
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import side_colors
from lacrosse_desktop.ui.kit.painting import Motion, canvas, draw_text, fill_rounded, smooth_painter
from lacrosse_desktop.ui.soccer.marks import paint_mark
from lacrosse_desktop.ui.soccer.moves import Man, PitchPositions, Spot
from lacrosse_desktop.ui.table.controller import Scene

_STRIPES = 14
_CHALK = QColor(255, 255, 255, 185)


class PitchView(QWidget):
    def __init__(self, setup: SoccerSetup) -> None:
        super().__init__()
        self._setup = setup
        self._colors = side_colors(setup.teams)
        self._names = [short_names(team.players) for team in setup.teams]
        self.picture: PitchPositions | None = None
        self._before: PitchPositions | None = None
        self._motion = Motion(self, self.update, QEasingCurve.Type.OutCubic)
        self._grass: tuple[object, QPixmap] | None = None
        self.setAccessibleName("Pitch")

    def show_scene(self, scene: Scene) -> None:
        # As the play began, so that a man who is sent off in it is still there to see the card.
        now = state_of_play(self._setup, scene.log[: scene.play[0].at] if scene.play else scene.log)
        picture = PitchPositions(now, scene)
        self._before, self.picture = self.picture or picture, picture
        ball = scene.situation.ball
        said = "" if ball == NOBODY else f"{self._setup.teams[ball].name} have the ball"
        self.setAccessibleDescription(said)
        self._motion.run(scene.motion)

    def paintEvent(self, event: QPaintEvent) -> None:
        key = (self.size(), self.devicePixelRatioF(), theme.current())
        if self._grass is None or self._grass[0] != key:
            self._grass = key, self._draw_grass()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._grass[1])
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.picture and self._before:
                self._paint_play(painter, self._before, self.picture)

    def _field(self) -> QRectF:
        margin = self.width() * 0.034
        return QRectF(self.rect()).adjusted(margin, margin * 0.6, -margin, -margin * 0.6)

    def _point(self, spot: Spot) -> QPointF:
        field = self._field()
        return field.topLeft() + QPointF(spot[0] * field.width(), spot[1] * field.height())

    def _between(self, start: Spot, end: Spot) -> QPointF:
        return self._point(start) + (self._point(end) - self._point(start)) * self._motion.value

    def _draw_grass(self) -> QPixmap:
        grass = QColor("#2c6238" if theme.current().dark else "#4a9a4f")
        pixmap, field = canvas(self.width(), self.height(), self.devicePixelRatioF()), self._field()
        with smooth_painter(pixmap) as painter:
            painter.setPen(QPen(QColor(0, 0, 0, 70), 1))
            painter.setBrush(grass)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9)
            for stripe in range(0, _STRIPES, 2):
                box = QRectF(
                    *map(self._point, ((stripe / _STRIPES, 0), ((stripe + 1) / _STRIPES, 1)))
                )
                painter.fillRect(box, QColor(255, 255, 255, 15))
            painter.setPen(QPen(_CHALK, max(self.width() / 340, 1)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(field)
            painter.drawLine(self._point((0.5, 0)), self._point((0.5, 1)))
            painter.drawEllipse(field.center(), field.height() * 0.15, field.height() * 0.15)
            for _ in range(2):
                self._draw_end(painter, field.height())
                painter.translate(self.width(), self.height())
                painter.rotate(180)
        return pixmap

    def _draw_end(self, painter: QPainter, high: float) -> None:
        for depth, half in ((0.157, 0.3), (0.055, 0.14), (-0.022, 0.062)):
            painter.drawRect(QRectF(self._point((0, 0.5 - half)), self._point((depth, 0.5 + half))))
        net = QRectF(self._point((-0.022, 0.438)), self._point((0, 0.562)))
        painter.fillRect(net, QColor(255, 255, 255, 70))
        spot = self._point((0.105, 0.5))
        painter.drawEllipse(spot, 0.8, 0.8)
        for corner, start in (((0, 0), 270), ((0, 1), 0)):
            reach = QPointF(high, high) * 0.035
            box = QRectF(self._point(corner) - reach, self._point(corner) + reach)
            painter.drawArc(box, start * 16, 90 * 16)
        painter.save()
        painter.setClipRect(QRectF(self._point((0.157, 0)), self._point((0.5, 1))))
        painter.drawEllipse(spot, self._field().width() * 0.087, high * 0.15)
        painter.restore()

    def _paint_play(
        self, painter: QPainter, before: PitchPositions, picture: PitchPositions
    ) -> None:
        look, size = theme.current(), self.width() / 68
        points = {
            man: self._between(before.spots.get(man, spot), spot)
            for man, spot in picture.spots.items()
        }
        ball = self._between(before.ball, picture.ball)
        if picture.trail:
            painter.setPen(
                QPen(theme.color(look.lit, self._motion.value), size / 3, Qt.PenStyle.DotLine)
            )
            painter.drawPolyline([*map(self._point, picture.trail), ball])
        for man in sorted(points, key=lambda man: man in picture.named):
            involved = man in picture.named
            painter.setOpacity(1 if involved or not picture.named else 0.62)
            painter.setPen(
                QPen(QColor(look.lit if involved else "white"), size / (3 if involved else 5))
            )
            painter.setBrush(self._colors[man[0]])
            radius = size * (1.2 if involved else 0.92)
            painter.drawEllipse(points[man], radius, radius)
        painter.setOpacity(1)
        labelled = sorted(picture.named, key=lambda man: picture.spots[man][1])
        taken: list[QRectF] = []
        for man in labelled:
            taken.append(self._paint_name(painter, man, points[man], size, taken))
            if why := picture.sanctions.get(man):
                paint_mark(painter, points[man] + QPointF(-size * 2.4, 0), size * 2.4, why)
        paint_mark(painter, ball, size * 1.6, "ball")

    def _paint_name(
        self, painter: QPainter, man: Man, point: QPointF, size: float, taken: list[QRectF]
    ) -> QRectF:
        """The first name goes above its man and the others below, clear of those `taken`."""
        name, font = self._names[man[0]][man[1]], theme.font(max(size * 1.75, 10), bold=True)
        width = min(QFontMetricsF(font).horizontalAdvance(name) + 10, self.width() * 0.3)
        box = QRectF(0, 0, width, font.pixelSize() * 1.45)
        box.moveCenter(point + QPointF(0, (size * 1.6 + box.height() / 2) * (1 if taken else -1)))
        if not 0 <= box.top() <= self.height() - box.height():
            box.moveCenter(QPointF(point.x(), 2 * point.y() - box.center().y()))
        box.moveLeft(min(max(box.left(), 2), self.width() - width - 2))
        while any(box.intersects(other) for other in taken):
            box.translate(0, box.height() / 2 * (1 if point.y() < self.height() / 2 else -1))
        fill_rounded(painter, box, 4, QColor(0, 0, 0, 150))
        draw_text(painter, box.adjusted(3, 0, -3, 0), name, font, "white")
        return box
