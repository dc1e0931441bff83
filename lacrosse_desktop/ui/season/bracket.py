"""The knockout rounds, drawn."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QScrollArea, QWidget

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.reports.listing import Link, game_text, side_names
from lacrosse_desktop.season.scheduling import brackets
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import paint_emblem, team_colors
from lacrosse_desktop.ui.kit.painting import draw_text, paint_shadow
from lacrosse_desktop.ui.season.bands import paint_trophy
from lacrosse_desktop.ui.season.controller import SeasonController

_TOP, _GAP = 34, 34
_NARROWEST, _WIDEST = 170, 270
_LOWEST, _TALLEST = 46, 68
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


def places(plan: Plan) -> dict[int, tuple[int, float]]:
    """Each tie's column and line. One that feeds another lies level with the side it fills."""
    depth = brackets.depths(plan.fixtures)
    last = max(depth.values(), default=0)
    found: dict[int, tuple[int, float]] = {}
    used = 0

    def place(fixture: int) -> float:
        nonlocal used
        slots = plan.fixtures[fixture].slots
        fed = [place(s.number) for s in slots if s.kind == "winner" and s.number not in found]
        found[fixture] = last - depth[fixture], sum(fed) / len(fed) if fed else used
        used += not fed
        return found[fixture][1]

    if plan.final is not None:
        place(plan.final)
    below = found[plan.final][1] + 1.5 if plan.final is not None else 0
    for extra, fixture in enumerate(f for f in plan.knockouts if f not in found):
        found[fixture] = last, below + 1.5 * extra
    return found


class Bracket(QScrollArea):
    def __init__(self, office: SeasonController) -> None:
        super().__init__(widgetResizable=True)
        self.sheet = _Sheet(office, self)
        self.setWidget(self.sheet)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)


class _Sheet(QWidget):
    def __init__(self, office: SeasonController, scroller: QScrollArea) -> None:
        super().__init__()
        self._office, self._scroller = office, scroller
        self._places = places(office.plan)
        self._columns = max(column for column, _ in self._places.values()) + 2
        self._lines = max(line for _, line in self._places.values()) + 1
        self.setMinimumSize(
            self._columns * (_NARROWEST + _GAP), round(_TOP + self._lines * (_LOWEST + 8))
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Bracket")
        office.chosen.connect(self._follow_office)

    def box_of(self, fixture: int) -> QRectF:
        return self._box(*self._places[fixture])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for fixture in self._places:
            if self.box_of(fixture).contains(event.position()):
                self._office.choose(fixture)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        fixture = self._office.fixture
        if fixture in self._places and self.box_of(fixture).contains(event.position()):
            self._office.opened.emit(Link("game", fixture))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        order = sorted(self._places, key=self._places.__getitem__)
        fixture, key = self._office.fixture, Qt.Key(event.key())
        if key in _STEPS:
            at = order.index(fixture) + _STEPS[key] if fixture in order else 0
            self._office.choose(order[at % len(order)])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and fixture in self._places:
            self._office.opened.emit(Link("game", fixture))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        plan, look = self._office.plan, theme.current()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            titled: set[str | int] = set()
            for fixture, (column, _) in self._places.items():
                box, name = self.box_of(fixture), plan.fixtures[fixture].round
                if name not in titled:
                    top = box.top() - 22 if column in titled else 6
                    words = QRectF(box.left(), top, box.width(), 20)
                    draw_text(painter, words, name.upper(), theme.font(11, True, 1), look.muted)
                    titled |= {name, column}
                self._paint_links(painter, fixture)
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

    def _follow_office(self) -> None:
        fixture = self._office.fixture
        if fixture in self._places:
            middle = self.box_of(fixture).center().toPoint()
            self._scroller.ensureVisible(middle.x(), middle.y(), _NARROWEST // 2, _TALLEST)
            self.setAccessibleDescription(game_text(self._office.season, fixture))
        self.update()

    def _paint_links(self, painter: QPainter, fixture: int) -> None:
        for slot in self._office.plan.fixtures[fixture].slots:
            if slot.kind == "winner":
                self._link(painter, slot.number, self.box_of(fixture))

    def _link(self, painter: QPainter, earlier: int, target: QRectF) -> None:
        """In the colours of the team that came through, once there is one."""
        look, source = theme.current(), self.box_of(earlier)
        pen = QPen(theme.mix(look.line, look.muted, 0.4), 1.5)
        if game := self._office.season.results.get(earlier):
            main = team_colors(self._office.plan.teams[game.teams[game.through]])[0]
            pen = QPen(theme.legible(main, look.window), 2.5)
        start = QPointF(source.right(), source.center().y())
        end, bend = QPointF(target.left(), target.center().y()), target.left() - _GAP / 2
        path = QPainterPath(start)
        for point in (QPointF(bend, start.y()), QPointF(bend, end.y()), end):
            path.lineTo(point)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)

    def _paint_tie(self, painter: QPainter, fixture: int) -> None:
        look, box, season = theme.current(), self.box_of(fixture), self._office.season
        paint_shadow(painter, box, 7, 3)
        chosen = fixture == self._office.fixture
        painter.setPen(QPen(QColor(look.accent if chosen else look.line), 2 if chosen else 1))
        painter.setBrush(QColor(look.panel))
        painter.drawRoundedRect(box, 7, 7)
        painter.setPen(QColor(look.line))
        painter.drawLine(
            box.center() - QPointF(box.width() / 2 - 8, 0),
            QPointF(box.right() - 8, box.center().y()),
        )
        game = season.results.get(fixture)
        for side, name in enumerate(side_names(season, fixture)):
            line = QRectF(
                box.left() + 8,
                box.top() + side * box.height() / 2,
                box.width() - 18,
                box.height() / 2,
            )
            team, won = season.sides(fixture)[side], game is not None and game.through == side
            ink = look.muted if team == NOBODY or (game and not won) else look.ink
            font, score = theme.font(min(line.height() * 0.52, 14), bold=won), ""
            if team != NOBODY:
                size = line.height() - 8
                paint_emblem(
                    painter,
                    QRectF(line.left(), line.top() + 4, size, size),
                    season.plan.teams[team],
                )
                line.setLeft(line.left() + size + 7)
                name = self._seeded(team, name)
            if game:
                kicks = game.result.shootout
                score = str(game.result.score[side]) + (f" ({kicks[side]})" if kicks else "")
                draw_text(painter, line, score, font, ink, "r")
            draw_text(painter, line.adjusted(0, 0, -8 * (len(score) + 1), 0), name, font, ink, "l")

    def _seeded(self, team: int, name: str) -> str:
        season = self._office.season
        if season.plan.terms.cup or not season.league_over:
            return name
        return f"{name} ({season.seeds.index(team) + 1})"

    def _paint_champion(self, painter: QPainter, final: int) -> None:
        look, season = theme.current(), self._office.season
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
