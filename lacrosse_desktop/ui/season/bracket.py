"""The knockout rounds, drawn."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QScrollArea, QWidget

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.season.model.plan import Slot
from lacrosse_desktop.season.reports.bracket import feeders, places, tie_sides
from lacrosse_desktop.season.reports.listing import Link, game_text
from lacrosse_desktop.season.reports.outline import tie_words
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import paint_emblem, team_colors
from lacrosse_desktop.ui.kit.painting import draw_text, paint_shadow
from lacrosse_desktop.ui.kit.trophy import paint_trophy
from lacrosse_desktop.ui.season.controller import SeasonController

_TOP, _GAP = 42, 34
_NARROWEST, _WIDEST = 170, 270
_LOWEST, _TALLEST = 46, 68
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Bracket(QScrollArea):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(widgetResizable=True)
        self.sheet = _Sheet(controller, self)
        self.setWidget(self.sheet)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)


class _Sheet(QWidget):
    def __init__(self, controller: SeasonController, scroller: QScrollArea) -> None:
        super().__init__()
        self._controller, self._scroller = controller, scroller
        self._places = places(controller.plan)
        self._columns = max(column for column, _ in self._places.values()) + 2
        self._lines = max(line for _, line in self._places.values()) + 1
        self.setMinimumSize(
            self._columns * (_NARROWEST + _GAP), round(_TOP + self._lines * (_LOWEST + 8))
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Bracket")
        controller.chosen.connect(self._follow_controller)

    def box_of(self, fixture: int) -> QRectF:
        return self._box(*self._places[self._controller.plan.tie_of[fixture].games[0]])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for tie in self._places:
            if self.box_of(tie).contains(event.position()):
                self._choose(tie)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (tie := self._chosen()) is not None and self.box_of(tie).contains(event.position()):
            self._controller.opened.emit(Link("game", self._controller.fixture_or_last))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        order = sorted(self._places, key=self._places.__getitem__)
        tie, key = self._chosen(), Qt.Key(event.key())
        if key in _STEPS:
            self._choose(order[0 if tie is None else (order.index(tie) + _STEPS[key]) % len(order)])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and tie is not None:
            self._controller.opened.emit(Link("game", self._controller.fixture_or_last))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        plan, look = self._controller.plan, theme.current()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            titled: set[str | int] = set()
            for fixture, (column, _) in self._places.items():
                box, name = self.box_of(fixture), plan.fixtures[fixture].round
                if name not in titled:
                    top = box.top() - 22 if column in titled else 6
                    words = QRectF(box.left(), top, box.width(), 20)
                    draw_text(painter, words, name.upper(), theme.font(11, True, 1), look.muted)
                    self._paint_terms(painter, fixture, words)
                    titled |= {name, column}
                for earlier in feeders(plan, fixture):
                    self._link(painter, earlier, box)
            for fixture in self._places:
                if self.box_of(fixture).adjusted(-6, -6, 6, 6).intersects(QRectF(event.rect())):
                    self._paint_tie(painter, fixture)
            if plan.final is not None:
                self._paint_champion(painter, plan.final)

    def _box(self, column: int, line: float) -> QRectF:
        across = min(self.width() / self._columns, _WIDEST + _GAP)
        down = min((self.height() - _TOP) / self._lines, 4 * _TALLEST)
        left = (self.width() - across * self._columns + _GAP) / 2 + column * across
        height = min(down - 8, _TALLEST)
        top = _TOP + (self.height() - _TOP - down * self._lines) / 2
        return QRectF(left, top + (line + 0.5) * down - height / 2, across - _GAP, height)

    def _chosen(self) -> int | None:
        """The tie of the current fixture."""
        fixture, tie_of = self._controller.fixture, self._controller.plan.tie_of
        return tie_of[fixture].games[0] if fixture in tie_of else None

    def _choose(self, tie: int) -> None:
        """Chooses the tie's next game, or its last once the tie is over."""
        season = self._controller.season
        games = [f for f in season.plan.tie_of[tie].games if f not in season.not_needed]
        self._controller.choose(next((f for f in games if f not in season.results), games[-1]))

    def _follow_controller(self) -> None:
        fixture = self._controller.fixture
        if fixture in self._controller.plan.tie_of:
            middle = self.box_of(fixture).center().toPoint()
            self._scroller.ensureVisible(middle.x(), middle.y(), _NARROWEST // 2, _TALLEST)
            self.setAccessibleDescription(game_text(self._controller.season, fixture))
        self.update()

    def _paint_terms(self, painter: QPainter, fixture: int, title: QRectF) -> None:
        """Says under a round's title how its ties are decided."""
        tie = self._controller.plan.tie_of[fixture]
        words = ", ".join(filter(None, (tie_words(tie), "reseeded" * tie.stage.reseeded)))
        draw_text(painter, title.translated(0, 15), words, theme.font(11), theme.current().muted)

    def _link(self, painter: QPainter, earlier: int, target: QRectF) -> None:
        """Draws the line from an earlier tie, in its winner's colours once there is one."""
        look, source = theme.current(), self.box_of(earlier)
        pen = QPen(theme.mix(look.line, look.muted, 0.4), 1.5)
        if (winner := self._controller.season.filling(Slot("winner", earlier))) != NOBODY:
            main = team_colors(self._controller.plan.teams[winner])[0]
            pen = QPen(theme.legible(main, look.window), 2.5)
        start = QPointF(source.right(), source.center().y())
        end, bend = QPointF(target.left(), target.center().y()), target.left() - _GAP / 2
        path = QPainterPath(start)
        for point in (QPointF(bend, start.y()), QPointF(bend, end.y()), end):
            path.lineTo(point)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)

    def _paint_tie(self, painter: QPainter, fixture: int) -> None:
        look, box, season = theme.current(), self.box_of(fixture), self._controller.season
        paint_shadow(painter, box, 7, 3)
        chosen = fixture == self._chosen()
        painter.setPen(QPen(QColor(look.accent if chosen else look.line), 2 if chosen else 1))
        painter.setBrush(QColor(look.panel))
        painter.drawRoundedRect(box, 7, 7)
        painter.setPen(QColor(look.line))
        painter.drawLine(
            box.center() - QPointF(box.width() / 2 - 8, 0),
            QPointF(box.right() - 8, box.center().y()),
        )
        for side, (team, name, score, won, lost) in enumerate(tie_sides(season, fixture)):
            line = QRectF(
                box.left() + 8,
                box.top() + side * box.height() / 2,
                box.width() - 18,
                box.height() / 2,
            )
            ink = look.muted if team == NOBODY or lost else look.ink
            font = theme.font(min(line.height() * 0.52, 14), bold=won)
            if team != NOBODY:
                size = line.height() - 8
                paint_emblem(
                    painter,
                    QRectF(line.left(), line.top() + 4, size, size),
                    season.plan.teams[team],
                )
                line.setLeft(line.left() + size + 7)
            draw_text(painter, line, score, font, ink, "r")
            draw_text(painter, line.adjusted(0, 0, -8 * (len(score) + 1), 0), name, font, ink, "l")

    def _paint_champion(self, painter: QPainter, final: int) -> None:
        look, season = theme.current(), self._controller.season
        box = self._box(self._columns - 1, self._places[final][1])
        self._link(painter, final, box)
        team = None if season.champion == NOBODY else season.plan.teams[season.champion]
        main = team_colors(team)[0] if team else QColor(look.panel)
        paint_shadow(painter, box, 7, 3)
        painter.setPen(QPen(QColor(look.lit), 2))
        painter.setBrush(main)
        painter.drawRoundedRect(box, 7, 7)
        size = box.height() - 16
        paint_trophy(painter, QRectF(box.left() + 10, box.top() + 8, size, size))
        name, ink = (team.name, theme.ink_on(main)) if team else ("Champions", QColor(look.muted))
        draw_text(painter, box.adjusted(size + 18, 0, -8, 0), name, theme.font(17, True), ink, "l")
