"""The scoreboard: both teams in their colours, the clock, and the line score."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.reports.box_scores import headline, line_score
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import paint_emblem, side_colors, team_colors
from lacrosse_desktop.ui.kit.painting import draw_text, smooth_painter
from lacrosse_desktop.ui.kit.trophy import paint_trophy
from lacrosse_desktop.ui.table.controller import Scene

_BOARD, _BRIGHT, _DIM = "#12171a", "#f4f2e8", "#9aa5a3"
_KNOCKOUT_BOARD = "#2b230c"
_HEIGHT = 60
"""Everything is laid out for this height, and scaled to the real one."""
_MIDDLE = 390
_MOST_PERIODS = 6


class Scoreboard(QWidget):
    def __init__(self, record: Record, scene: Scene) -> None:
        super().__init__()
        self._record = record
        self._colors = side_colors(record.setup.teams)
        self.chances: list[float] | None = None
        self._chances_at: Sequence[int] = ()
        self._periods_width = 0.0
        self.setAccessibleName("Scoreboard")
        self.show_scene(scene)

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        now = scene.situation
        said = (
            scene.stakes.round,
            headline(scene.box),
            now.period,
            now.clock,
            now.detail,
            *now.notes,
        )
        self.setAccessibleDescription(". ".join(filter(None, said)))
        self.update()

    def show_chances(self, chances: list[float] | None, score: Sequence[int] = ()) -> None:
        """Shows them for as long as the score is the one that they were worked out for."""
        self.chances, self._chances_at = chances, score
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.height() / _HEIGHT
        width = self.width() / scale
        wing = (width - _MIDDLE) / 2
        with smooth_painter(self) as painter:
            stakes = self.scene.stakes
            painter.fillRect(self.rect(), QColor(_KNOCKOUT_BOARD if stakes.round else _BOARD))
            painter.scale(scale, scale)
            for side in (HOME, AWAY):
                self._paint_side(painter, side, width, wing)
            self._paint_clock(painter, QRectF(wing + 10, 0, 140, _HEIGHT))
            self._paint_line_score(painter, QRectF(wing + 158, 6, _MIDDLE - 170, _HEIGHT - 12))
            if stakes.round:
                self._paint_occasion(painter, QRectF(wing, 0, _MIDDLE, _HEIGHT))

    def _paint_occasion(self, painter: QPainter, middle: QRectF) -> None:
        """A gold frame, and the round's name in the free corner of the line score."""
        stakes, gold = self.scene.stakes, QColor(theme.current().lit)
        painter.setPen(QPen(gold, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(middle.adjusted(1, 1, -1, -1))
        corner = QRectF(middle.left() + 158, 6, _MIDDLE - 174 - self._periods_width, 15)
        if stakes.final:
            paint_trophy(painter, QRectF(corner.left(), 6, 14, 14))
            corner.setLeft(corner.left() + 18)
        draw_text(painter, corner, stakes.round.upper(), theme.font(10, bold=True), gold, "l")

    def _paint_side(self, painter: QPainter, side: int, width: float, wing: float) -> None:
        def place(edge: float, top: float, wide: float, high: float) -> QRectF:
            """A box on the board, measured from the side's own edge."""
            return QRectF(edge if side == HOME else width - edge - wide, top, wide, high)

        team, fill, scene = self._record.setup.teams[side], self._colors[side], self.scene
        ink, outer = theme.ink_on(fill), "l" if side == HOME else "r"
        sheen = QLinearGradient(0, 0, 0, _HEIGHT)
        sheen.setColorAt(0, fill.lighter(108))
        sheen.setColorAt(1, fill.darker(116))
        painter.fillRect(place(0, 0, wing, _HEIGHT), sheen)
        painter.fillRect(place(wing - 78, 0, 78, _HEIGHT), theme.color("black", 0.16))
        main, trim = team_colors(team, side)
        painter.fillRect(place(0, _HEIGHT - 3, wing, 3), trim if fill == main else main)
        paint_emblem(painter, place(12, 8, 42, 42), team, side)
        room = wing - 176
        draw_text(painter, place(64, 6, room, 30), team.name, theme.font(23, True), ink, outer)
        neutral = self._record.setup.conditions.neutral
        usual = ["" if neutral else ("Home", "Away")[side], team.shown_season]
        if scene.stakes.decides[side] and not scene.box.result.finished:
            usual[1] = f"A win from {scene.stakes.prize.removeprefix('a place in ')}"
        words = [scene.situation.notes[side]] if scene.situation.notes[side] else usual
        if self.chances and not scene.box.result.finished:
            fresh = self._chances_at == scene.box.result.score
            words.append(f"{self.chances[side]:.0%} to win" if fresh else "… to win")
        note = theme.font(12, bold=bool(scene.situation.notes[side]))
        draw_text(
            painter, place(64, 35, room, 18), "  ·  ".join(filter(None, words)), note, ink, outer
        )
        score = str(scene.box.result.score[side])
        draw_text(painter, place(wing - 78, 0, 78, _HEIGHT), score, theme.font(38, True), ink)
        if scene.situation.ball == side:
            painter.setPen(Qt.PenStyle.NoPen)
            centre: QPointF = place(wing - 104, 22, 16, 16).center()
            for color, radius in ((theme.color(ink, 0.3), 9.5), (ink, 6.0)):
                painter.setBrush(color)
                painter.drawEllipse(centre, radius, radius)

    def _paint_clock(self, painter: QPainter, box: QRectF) -> None:
        now, small = self.scene.situation, theme.font(10, bold=True, spacing=0.6)
        draw_text(painter, box.adjusted(0, 3, 0, -43), now.period.upper(), small, _DIM)
        clock = theme.font(25, bold=True)
        draw_text(painter, box.adjusted(0, 15, 0, -17), now.clock, clock, theme.current().lit)
        draw_text(painter, box.adjusted(0, 42, 0, -3), now.detail, theme.font(11), _DIM)

    def _paint_line_score(self, painter: QPainter, box: QRectF) -> None:
        grid = line_score(self._record.sport, self.scene.box)
        periods = range(1, len(grid.columns) - 1)[-_MOST_PERIODS:]
        cell, line = min(28, 144 / len(periods)), box.height() / 3
        self._periods_width = cell * len(periods)
        left = box.right() - self._periods_width
        painter.fillRect(
            QRectF(box.left(), box.top() + line - 1, box.width(), 0.7), QColor("#39444a")
        )
        for number, texts in enumerate([grid.labels, *map(grid.texts, grid.rows)]):
            top, ink = box.top() + number * line, _BRIGHT if number else _DIM
            font = theme.font(12) if number else theme.font(10, bold=True)
            if number:
                name = QRectF(box.left(), top, left - box.left(), line)
                draw_text(painter, name, texts[0], font, ink, "l")
            for place, period in enumerate(periods):
                spot = QRectF(left + place * cell, top, cell, line)
                draw_text(painter, spot, texts[period] or "·", font, ink)
