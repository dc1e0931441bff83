"""A small field that shows who has the ball, the last shot, and who is in the box."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import HOME, NOBODY
from lacrosse_desktop.engine.log import Event
from lacrosse_desktop.engine.table import seed_for
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.cards import Team
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import side_colors
from lacrosse_desktop.ui.kit.painting import Motion, draw_text, smooth_painter
from lacrosse_desktop.ui.table.controller import Scene

# Places run from -1 to 1 along and across the field. Home attacks to the right.
_CAGE, _ARC = 0.76, 0.3


@dataclass(frozen=True)
class _Carrier:
    side: int = NOBODY
    x: float = 0
    y: float = 0
    name: str = ""
    shot: ev.ShotOutcome | None = None


class FieldView(QWidget):
    def __init__(self, teams: tuple[Team, Team]) -> None:
        super().__init__()
        self._teams, self._colors = teams, side_colors(teams)
        self._names = [[*short_names(team.roster()), team.name] for team in teams]
        self._goalies = [team.every_goalie() for team in teams]
        self._from = self._to = _Carrier()
        self._boxed: tuple[int, int] = (HOME, 0)
        self._run = Motion(self, self.update, QEasingCurve.Type.OutCubic)
        self.setAccessibleName("Field")

    def show_scene(self, scene: Scene) -> None:
        carriers = (self._carrier(at, scene) for at in range(len(scene.log) - 1, -1, -1))
        carrier = next((found for found in carriers if found), _Carrier())
        up = next((e for e in reversed(scene.log) if isinstance(e, ev.ManUp)), ev.ManUp(HOME, 0))
        self._boxed = (1 - up.side, max(len(up.box), 1) if up.possessions else 0)
        if carrier != self._to:
            self._from, self._to = self._to, carrier
            self._run.run(scene.motion)
        ball = scene.situation.ball
        holder = "Nobody has" if ball == NOBODY else f"{self._teams[ball].name} have"
        self.setAccessibleDescription(f"{holder} the ball")
        self.update()

    def _carrier(self, at: int, scene: Scene) -> _Carrier | None:
        """A likely spot for the ball, fixed for each event, since the rules have no geography."""
        event = scene.log[at]
        if not isinstance(event, Event):
            return None if getattr(event, "purpose", "") != ev.CHANCE else _Carrier()
        across = seed_for(at) % 200 / 100 - 1
        match event:
            case ev.PeriodBegan():
                return _Carrier()
            case ev.FaceOffWon(side=side, player=player):
                x, y = 0.1, across * 0.4
            case ev.GroundBall(side=side, player=player) if player in self._goalies[side]:
                x, y = 0.12 - _CAGE, across * 0.3
            case ev.GroundBall(side=side, player=player):
                x, y = 0.4 + abs(across) * 0.3, across * 0.6
            case ev.Shot(side=side, player=player) if player in self._goalies[side]:
                x, y = -0.3, across * 0.3
            case ev.Shot(side=side, player=player):
                reach = _ARC * (1.25 if event.points == 2 else 0.75)
                x, y = _CAGE - reach * math.cos(across), reach * math.sin(across) * 1.6
            case ev.ManUp(possessions=0):
                return None
            case ev.ControlKept(side=side) | ev.ManUp(side=side):
                x, y, player = 0.42, across * 0.5, NOBODY
            case ev.LooseBallWon(side=side):
                x, y, player = -0.1, across * 0.6, NOBODY
            case ev.Turnover():
                side, x, y, player = 1 - event.side, -0.2, across * 0.6, NOBODY
            case _:
                return None
        shot = event.outcome if isinstance(event, ev.Shot) else None
        return _Carrier(side, x if side == HOME else -x, y, self._names[side][player], shot)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._paint_turf(painter)
            self._paint_lines(painter)
            self._paint_box(painter)
            self._paint_carrier(painter)

    def _at(self, x: float, y: float) -> QPointF:
        return QPointF(
            self.width() / 2 + x * (self.width() / 2 - 8),
            self.height() / 2 + y * (self.height() / 2 - 8),
        )

    def _paint_turf(self, painter: QPainter) -> None:
        grass = QColor("#2c6a3f" if theme.current().dark else "#4d9c52")
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        painter.fillPath(outline, grass)
        painter.strokePath(outline, QPen(QColor(0, 0, 0, 70)))
        for stripe in range(-6, 6, 2):
            mown = QRectF(self._at(stripe / 6, -1), self._at((stripe + 1) / 6, 1))
            painter.fillRect(mown, grass.lighter(107))

    def _paint_lines(self, painter: QPainter) -> None:
        chalk, unit = QPen(QColor(255, 255, 255, 190), 1.2), self.width() / 2 - 8
        pitch = QRectF(self._at(-1, -1), self._at(1, 1))
        painter.setPen(chalk)
        painter.drawRect(pitch)
        painter.drawLine(self._at(0, -1), self._at(0, 1))
        for sign in (-1, 1):
            painter.drawLine(self._at(-0.17, sign * 0.68), self._at(0.17, sign * 0.68))
            cage, deep = self._at(sign * _CAGE, 0), min(unit * _ARC, pitch.height() * 0.44)
            arc = QRectF(cage.x() - unit * _ARC, cage.y() - deep, 2 * unit * _ARC, 2 * deep)
            painter.drawArc(arc, sign * 90 * 16, 180 * 16)
            for edge in (arc.top(), arc.bottom()):
                painter.drawLine(QPointF(cage.x(), edge), QPointF(self._at(sign, 0).x(), edge))
            painter.setBrush(self._colors[sign > 0])
            painter.drawEllipse(cage, unit * 0.075, unit * 0.075)
            post = QPointF(0, unit * 0.035)
            painter.setBrush(QColor("white"))
            painter.drawPolygon(
                QPolygonF([cage + post, cage - post, cage + QPointF(sign * unit * 0.045, 0)])
            )
            painter.setBrush(Qt.BrushStyle.NoBrush)

    def _paint_box(self, painter: QPainter) -> None:
        side, count = self._boxed
        painter.setPen(QPen(QColor(theme.current().lit), 1.5))
        painter.setBrush(self._colors[side])
        for seat in range(count):
            painter.drawEllipse(
                self._at((0.07 + seat * 0.07) * (-1 if side == HOME else 1), 1), 5, 5
            )

    def _paint_carrier(self, painter: QPainter) -> None:
        to, time, size = self._to, self._run.value, max(self.width() / 48, 6)
        ball = spot = (
            self._at(self._from.x, self._from.y) * (1 - time) + self._at(to.x, to.y) * time
        )
        if to.side != NOBODY:
            sign = 1 if to.side == HOME else -1
            ball = spot + QPointF(sign * size * 1.3, -size * 0.5)
            if to.shot:
                x, y = {"goal": (0.02, 0), "saved": (-0.07, 0), "missed": (0.19, 0.3)}[to.shot]
                ball = QLineF(spot, self._at(sign * (_CAGE + x), y)).pointAt(time)
                painter.setPen(QPen(QColor(theme.current().lit), 1.6, Qt.PenStyle.DotLine))
                painter.drawLine(spot, ball)
            painter.setPen(QPen(QColor("white"), 1.6))
            painter.setBrush(self._colors[to.side])
            painter.drawEllipse(spot, size, size)
            font = theme.font(size * 1.5, bold=True)
            below = size if 0 <= to.y < 0.55 or to.y < -0.55 else -size * 3.2
            tag = QRectF(spot.x() - size * 7, spot.y() + below, size * 14, size * 2.2)
            draw_text(painter, tag.translated(0.8, 0.8), to.name, font, QColor(0, 0, 0, 150))
            draw_text(painter, tag, to.name, font, "white")
        painter.setPen(QPen(QColor(0, 0, 0, 120), 0.8))
        painter.setBrush(QColor("#fff3a8"))
        painter.drawEllipse(ball, size * 0.45, size * 0.45)
