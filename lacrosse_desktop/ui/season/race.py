"""The race, round by round, in the teams' colours."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise, starmap
from math import hypot

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.printing.plot import scale, ticks
from lacrosse_desktop.reports.grid import TEAM, Column, Grid, Value
from lacrosse_desktop.season.reports import tables
from lacrosse_desktop.season.reports.titles import shared
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import paint_emblem, team_colors
from lacrosse_desktop.ui.kit.painting import draw_text
from lacrosse_desktop.ui.kit.pickers import combo
from lacrosse_desktop.ui.kit.widgets import STRETCH, column, label, panel, row
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.tab import SeasonTab

_KINDS: dict[tables.RaceKind, str] = {
    "pace": "Against the average pace",
    "points": "Running total",
    "place": "Place in the table",
}
_DASHES: tuple[list[float], ...] = ([], [4, 3], [0.1, 2.2], [6, 2.5, 0.1, 2.5], [1.5, 2.5], [9, 3])
_KEY = 30
_LABEL = 19


class RaceTab(SeasonTab):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.plot = RacePlot(controller)
        self.kind, self.group = combo("What is plotted"), combo("Table")
        self.kind.addItems(list(_KINDS.values()))
        self.kind.setMinimumContentsLength(22)
        self.group.addItems(list(controller.plan.members))
        for box in (self.kind, self.group):
            box.currentIndexChanged.connect(self.refresh)
        hint = label("Point at a team, or use the arrow keys, to pick out its line.", "muted")
        head = row(self.kind, self.group, STRETCH, hint)
        self.setLayout(column(panel(column(head, self.plot, margin=10)), margin=10))
        self.group.setVisible(len(controller.plan.members) > 1)

    def refresh(self) -> None:
        kind = list(_KINDS)[self.kind.currentIndex()]
        work = partial(tables.race, self.controller.season, self.group.currentText(), kind)
        self.work_out(work, partial(self.plot.show_race, kind))

    def grids(self) -> list[Grid]:
        lines, teams = self.plot.lines, self.controller.plan.teams
        rounds = range(1, max(map(len, lines.values())) + 1)
        rows: list[list[Value]] = [[teams[team].name, *line] for team, line in lines.items()]
        columns = [TEAM, *(Column(f"round_{number}", str(number)) for number in rounds)]
        grid = Grid(title=self.plot.title, columns=columns, rows=rows)
        return [shared(grid, self.controller.season)]


class RacePlot(QWidget):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__()
        self._controller = controller
        self.lines: dict[int, list[float]] = {}
        self.title = ""
        self.picked = controller.plan.terms.my_team
        self._places = False
        self._drawn: dict[int, list[QPointF]] = {}
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("The race")

    def show_race(self, kind: tables.RaceKind, lines: dict[int, list[float]]) -> None:
        season = self._controller.season
        self.lines, self._places = lines, kind == "place"
        self.title = tables.pace_title(season) if kind == "pace" else _KINDS[kind]
        self.picked = season.plan.terms.my_team
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        near = [
            ((point - at).manhattanLength(), team)
            for team, points in self._drawn.items()
            for point in (*points, QPointF(max(at.x(), points[-1].x()), points[-1].y()))
        ]
        distance, team = min(near, default=(0, NOBODY))
        self._pick(team if distance < 30 else self._controller.plan.terms.my_team)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if step and (order := list(self._drawn)):
            at = order.index(self.picked) + step if self.picked in order else 0
            self._pick(order[at % len(order)])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme.current()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not any(self.lines.values()):
                words = "The race is drawn here once a game has been played."
                draw_text(painter, QRectF(self.rect()), words, theme.font(15), look.muted)
                return
            frame = QRectF(self.rect()).adjusted(40, 34, -200 - _KEY, -40)
            above = QRectF(6, 0, self.width(), 22)
            draw_text(painter, above, self.title, theme.font(13, bold=True), look.ink, "l")
            self._drawn = self._paint_axes(painter, frame)
            self._add_labels(frame)
            pens = line_pens(
                {team: self._controller.plan.teams[team] for team in sorted(self.lines)}
            )
            for team in sorted(self._drawn, key=lambda team: team == self.picked):
                self._paint_line(painter, team, pens[team])

    def _pick(self, team: int) -> None:
        if team != self.picked:
            self.picked = team
            self.update()

    def _paint_axes(self, painter: QPainter, frame: QRectF) -> dict[int, list[QPointF]]:
        """Paints the axes, and returns each team's points, the highest at the end first."""
        look, font = theme.current(), theme.font(11)
        lines = {t: line if self._places else [0, *line] for t, line in self.lines.items()}
        values = [value for line in lines.values() for value in line]
        levels = ticks(min(values), max(values), 8)
        if self._places:
            levels = list(range(len(lines), 0, -1))
        y = scale(levels[0], levels[-1], frame.bottom(), frame.top())
        for level in levels[:: -(len(levels) // 32 + 1)]:
            painter.setPen(QColor(look.line if level else look.muted))
            painter.drawLine(QPointF(frame.left(), y(level)), QPointF(frame.right(), y(level)))
            draw_text(painter, QRectF(0, y(level) - 8, 32, 16), str(level), font, look.muted, "r")
        first, last = int(self._places), len(next(iter(self.lines.values())))
        x = scale(first, last, frame.left(), frame.right())
        for mark in (mark for mark in ticks(first, last, 20) if 1 <= mark <= last):
            under = QRectF(x(mark) - 20, frame.bottom() + 6, 40, 16)
            draw_text(painter, under, str(mark), font, look.muted)
        under = QRectF(frame.left(), frame.bottom() + 22, frame.width(), 16)
        draw_text(painter, under, "Round", font, look.muted)
        points = {
            t: [QPointF(x(i), y(v)) for i, v in enumerate(line, first)] for t, line in lines.items()
        }
        return dict(sorted(points.items(), key=lambda item: item[1][-1].y()))

    def _add_labels(self, frame: QRectF) -> None:
        """Ends each line with the place of its name, moved clear of its neighbours'."""
        gap = min(_LABEL, frame.height() / max(len(self._drawn) - 1, 1))
        above = frame.top() - gap
        for index, points in enumerate(self._drawn.values(), 1):
            lowest = frame.bottom() - gap * (len(self._drawn) - index)
            above = min(max(points[-1].y(), above + gap), lowest)
            points.append(QPointF(frame.right() + 22, above))

    def _paint_line(self, painter: QPainter, team: int, pen: QPen) -> None:
        look, card = theme.current(), self._controller.plan.teams[team]
        *points, end = self._drawn[team]
        picked = team == self.picked
        if picked:
            pen.setWidthF(3.5)
        elif self.picked in self._drawn:
            pen.setColor(theme.mix(pen.color(), look.panel, 0.45))
        along = 0.0
        # Short strokes draw far quicker than one long wide line that crosses itself.
        for stroke in starmap(QLineF, pairwise(points)):
            if pen.style() != Qt.PenStyle.SolidLine:
                pen.setDashOffset(along / pen.widthF())
            painter.setPen(pen)
            painter.drawLine(stroke)
            along += stroke.length()
        size = min((self.height() - 74) / len(self._drawn), 16)
        if picked or size >= 10:
            painter.drawLine(end, end + QPointF(_KEY - 4, 0))
            left = end.x() + _KEY
            paint_emblem(painter, QRectF(left + 2, end.y() - size / 2, size, size), card)
            words = QRectF(left + 23, end.y() - 9, self.width() - left - 25, 18)
            draw_text(painter, words, card.name, theme.font(12, bold=picked), look.ink, "l")
        painter.setPen(QPen(theme.color(pen.color(), 0.4), 1))
        painter.drawLine(points[-1], end - QPointF(3, 0))


def line_pens(teams: Mapping[int, TeamCard]) -> dict[int, QPen]:
    """Each team's colour, with the dashes that the fewest teams of a like colour have."""
    chosen: dict[int, tuple[QColor, list[float]]] = {}
    for team, card in teams.items():
        ink = theme.legible(team_colors(card)[0], theme.current().panel, 3)
        taken = [dashes for other, dashes in chosen.values() if _alike(ink, other)]
        chosen[team] = ink, min(_DASHES, key=taken.count)
    return {team: _pen(ink, dashes) for team, (ink, dashes) in chosen.items()}


def _alike(one: QColor, two: QColor) -> bool:
    """Whether two colours are too near to be told apart in a thin line."""
    return hypot(one.red() - two.red(), one.green() - two.green(), one.blue() - two.blue()) < 85


def _pen(ink: QColor, dashes: list[float]) -> QPen:
    pen = QPen(ink, 2)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    if dashes:
        pen.setDashPattern(dashes)
    return pen
