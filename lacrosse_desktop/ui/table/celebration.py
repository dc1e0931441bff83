"""The banner over the field for a goal, a shoot-out kick or the result, and its confetti."""

import math
import random
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import HOME, NOBODY
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import side_colors
from lacrosse_desktop.ui.kit.painting import Motion, draw_text, paint_shadow, smooth_painter
from lacrosse_desktop.ui.kit.trophy import paint_trophy
from lacrosse_desktop.ui.table.controller import Scene

_PIECES, _TITLE_PIECES, _TITLE_MS = 70, 260, 3200
_TIE_COLOR = "#39424e"


class Banner(NamedTuple):
    at: int
    """The place in the log of what it tells."""
    side: int
    """Whose colour it has; NOBODY for a tie."""
    title: str
    line: str
    confetti: bool = True
    trophy: bool = False


class Celebration(QWidget):
    """The banner over the field, which stays until the next play begins."""

    def __init__(self, field: QWidget, teams: tuple[TeamCard, TeamCard]) -> None:
        super().__init__(field)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._names = [team.name for team in teams]
        self._colors = [*side_colors(teams), QColor(_TIE_COLOR)]
        self._motion = Motion(self, self.update)
        self._banner = Banner(0, NOBODY, "", "")
        chance = random.Random(0)
        self._pieces = [
            (chance.uniform(0, math.tau), chance.uniform(0.15, 1), chance.uniform(-700, 700))
            for _ in range(_TITLE_PIECES)
        ]
        field.installEventFilter(self)
        self.resize(field.size())
        self.hide()

    def show_scene(self, scene: Scene, banner: Banner | None = None) -> None:
        """Shows the final result, else a goal just scored, else the sport's own banner."""
        if scene.box.result.finished:
            banner = self._result(scene)
        elif goal := scene.goal:
            title = "GOAL!" if goal.points == 1 else f"{goal.points}-POINT GOAL!"
            banner = Banner(goal.at, goal.side, title, goal.scorer)
        self.setVisible(banner is not None)
        if banner is None:
            self._motion.stop()
            return
        self._banner = banner
        if banner.at >= scene.fresh or not scene.motion:
            self._motion.run(_TITLE_MS if banner.trophy and scene.motion else scene.motion * 4)
        self.update()

    def show_title(self, line: str, moving: bool) -> None:
        """Hails the first team as champions."""
        self._banner = Banner(0, HOME, "CHAMPIONS", line, trophy=True)
        self.show()
        self.raise_()
        self._motion.run(_TITLE_MS * moving)

    def _result(self, scene: Scene) -> Banner:
        result, title = scene.box.result, scene.situation.clock.upper()
        most, fewest = sorted(result.shootout or result.score, reverse=True)
        winner, how = result.winner, ""
        if not result.abandoned and (tie := scene.conditions.on_aggregate(*result.score)):
            winner, how = tie
        elif winner == NOBODY:
            return Banner(len(scene.log) - 1, NOBODY, title, f"Level at {most}-{fewest}", False)
        elif most > fewest and not result.abandoned:
            how = f"{most}-{fewest}" + " on penalties" * bool(result.shootout)
        line = f"{self._names[winner]} win {how}".rstrip()
        decided = scene.stakes.decides[winner] or scene.conditions.first_leg is not None
        crowned = scene.stakes.final and decided
        title = "CHAMPIONS" if crowned else title
        return Banner(len(scene.log) - 1, winner, title, line, not result.abandoned, crowned)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(field, QWidget):
            self.resize(field.size())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        banner = self._banner
        fill, time = self._colors[banner.side], self._motion.value
        high = min(self.height() * 0.46, self.width() * 0.16, 130 if banner.trophy else math.inf)
        small = theme.font(high * 0.25, bold=True)
        needed = QFontMetricsF(small).horizontalAdvance(banner.line) + 24
        cup = high * 0.9 * banner.trophy
        wide = min(max(high * 3.3, needed) + cup, self.width() * 0.94)
        # It stands in the scorers' own half, leaving the goal itself in view.
        shift = min(self.width() * 0.2, self.width() * 0.47 - wide / 2) * (banner.side != NOBODY)
        shift *= not banner.trophy
        centre = self.width() / 2 + (-shift if banner.side == HOME else shift)
        with smooth_painter(self) as painter:
            painter.translate(centre, self.height() / 2)
            if time < 1 and banner.confetti:
                self._paint_confetti(painter, fill, time)
            pop = min(time * (12 if banner.trophy else 5), 1)
            size = pop + 0.35 * math.sin(pop * math.pi)
            painter.scale(max(size, 0.01), max(size, 0.01))
            box = QRectF(-wide / 2, -high / 2, wide, high)
            paint_shadow(painter, box, 8, 5)
            painter.setPen(QColor(theme.current().lit))
            painter.setBrush(fill)
            painter.drawRoundedRect(box, 8, 8)
            if banner.trophy:
                paint_trophy(
                    painter, QRectF(box.left() + high / 6, -cup * 0.4, cup * 0.8, cup * 0.8)
                )
                box.setLeft(box.left() + cup)
            ink = theme.ink_on(fill)
            title, name = box.adjusted(8, 2, -8, -high * 0.36), box.adjusted(8, high * 0.58, -8, -4)
            loud = theme.font(high * (0.46 if len(banner.title) < 6 else 0.34), True, spacing=1.5)
            draw_text(painter, title, banner.title, loud, ink)
            draw_text(painter, name, banner.line, small, ink)

    def _paint_confetti(self, painter: QPainter, fill: QColor, time: float) -> None:
        reach = self.width() * 0.6 * (1 - (1 - time) ** 3)
        pieces = self._pieces if self._banner.trophy else self._pieces[:_PIECES]
        colors = (fill, QColor(theme.current().lit), QColor("white"))
        for number, (angle, speed, spin) in enumerate(pieces):
            painter.save()
            fall = time * time * self.height() * 0.4
            painter.translate(
                math.cos(angle) * speed * reach, math.sin(angle) * speed * reach / 2 + fall
            )
            painter.rotate(spin * time)
            painter.fillRect(QRectF(-3.5, -2, 7, 4), theme.color(colors[number % 3], 1 - time**3))
            painter.restore()
