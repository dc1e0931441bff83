"""A side's sheet at the table: the eleven with their D20 faces, and the shot and assist charts."""

from collections.abc import Mapping

from msgspec.structs import replace
from PySide6.QtCore import QModelIndex, QPointF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import HOME, NOBODY
from lacrosse_desktop.engine.narrator import Cell
from lacrosse_desktop.reports.grid import PLAYER, Column, Grid, Value
from lacrosse_desktop.sports.soccer.cards import PLACES
from lacrosse_desktop.sports.soccer.events import SHOOT_OUT
from lacrosse_desktop.sports.soccer.grids import CP_COLUMN, faces, rank_rows
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.state import SideState, StateOfPlay
from lacrosse_desktop.ui.kit.card_stock import CardStock, StockTable
from lacrosse_desktop.ui.kit.grid_view import EMPTY
from lacrosse_desktop.ui.soccer.marks import paint_mark
from lacrosse_desktop.ui.soccer.player_card import fit
from lacrosse_desktop.ui.table.band_button import BandButton
from lacrosse_desktop.words import span_text

_COLUMNS = [
    PLAYER,
    Column("marks", "", "code", "Goals and cards"),
    Column("d20", "D20", "code", "His faces of the D20"),
    Column("pos", "Pos", "code", "Position"),
    Column("clock", "Clk", "code", "Minutes that pass in this half when he defends"),
    Column("possession", "Poss", "code", "He keeps the ball on a D20 at or under this"),
    Column("cp", "CP", "code", "He concedes an appealed penalty on 2D6 at or under this"),
]
_SHARES = [
    Column("shot", "Shot", "code", "He shoots on these numbers from 1 to 100"),
    Column("assist", "Assist", "code", "He made the goal on these numbers from 1 to 100"),
]
_WEIGHTS = [8.7, 2, 3.4, 2.5, 2.4, 2.8, 2]
_MARKS, _POSSESSION, _CP = 1, 5, 6
_CHARTS = {"shot": "Shot", "assist": "Assist"}
_GAP = 7
_SIGNS = {"sent off": "red", "injured": "injury"}


class _ElevenTable(StockTable):
    """Paints each player's goals and cards after his name."""

    def __init__(self, weights: list[float]) -> None:
        super().__init__(EMPTY, weights)
        self.marks: dict[int, list[str]] = {}

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            for place, marks in self.marks.items():
                cell = self.visualRect(self.stock_model.index(place, _MARKS))
                size = cell.height() * 0.66
                step = min(size, max(cell.width() - size, size * 0.7) / max(len(marks) - 1, 1))
                for count, mark in enumerate(reversed(marks)):
                    x = cell.right() - size / 2 - count * step
                    paint_mark(painter, QPointF(x, cell.top() + cell.height() / 2), size, mark)


class LineUpView(CardStock):
    picked = Signal(int)
    """A player whose card is wanted."""
    coach_called = Signal()

    def __init__(self, setup: SoccerSetup, side: int) -> None:
        super().__init__(setup.teams[side], side)
        self._setup, self._players = setup, setup.teams[side].players
        self._shares = setup.rules.true_shares
        """Whether the eleven have ranges for shots and assists, in place of the two charts."""
        short = zip(self._players, short_names(self._players), strict=True)
        self._names = [*(replace(player, name=name).numbered for player, name in short), "–"]
        self._rows: list[int] = []
        self.eleven = _ElevenTable(_WEIGHTS + [3.6, 3.6] * self._shares)
        self.charts = {key: StockTable(EMPTY, [1, 1.75]) for key in _CHARTS if not self._shares}
        self.coach = BandButton(self)
        self.coach.clicked.connect(self.coach_called)
        for child in (self.eleven, *self.charts.values()):
            child.setParent(self)
        self.eleven.setAccessibleName(f"{self.title} line-up")
        for key, table in self.charts.items():
            table.setAccessibleName(f"{self.title} {key} chart")
        self.eleven.selectionModel().currentChanged.connect(self._pick)
        self.eleven.clicked.connect(self._pick)

    def show_state(self, now: StateOfPlay, going_off: list[int], may_coach: bool) -> None:
        state = now.sides[self.side]
        self._rows = [
            state.vacated.get(place, NOBODY) if row == NOBODY else row
            for place, row in enumerate(state.places)
        ]
        self.eleven.show_grid(self._eleven_grid(state, 1 - min(now.period, 4) % 2))
        empty = {
            place: state.out.get(self._rows[place], "an empty place")
            for place, row in enumerate(state.places)
            if row == NOBODY
        }
        leaving = [place for place, row in enumerate(state.places) if row in going_off]
        self.eleven.annotate(empty, dict.fromkeys(leaving, "going off after this sequence"))
        marks = {place: _marks(state, row) for place, row in enumerate(self._rows)}
        if (
            marks := {place: signs for place, signs in marks.items() if signs}
        ) != self.eleven.marks:
            self.eleven.marks = marks
            self.eleven.viewport().update()
        for key, table in self.charts.items():
            table.show_grid(self._chart_grid(state, key))
        left = now.substitutes_left(self.side) - len(going_off)
        subs = "Taker…" if now.period == SHOOT_OUT else f"Subs: {left} left…"
        self.coach.setText("Line-up…" if now.before_kick_off() else subs)
        self.coach.setVisible(may_coach)

    def player_at(self, place: int) -> int:
        return self._rows[place]

    def light(self, cells: Mapping[Cell, float]) -> None:
        """Lights this side's cells. With true shares, a chart's row is a player's."""
        eleven: dict[Cell, float] = {}
        for cell, glow in cells.items():
            if cell.grid == "players" and cell.row in self._rows:
                column = {0: 0, CP_COLUMN: _CP}.get(cell.column, _POSSESSION)
                eleven[replace(cell, row=self._rows.index(cell.row), column=column)] = glow
            elif self._shares and cell.grid in _CHARTS and cell.row in self._rows:
                column = len(_COLUMNS) + list(_CHARTS).index(cell.grid)
                eleven[Cell(self.side, "players", self._rows.index(cell.row), column)] = glow
        self.eleven.light_grid("players", eleven)
        for key, table in self.charts.items():
            table.light_grid(key, cells)

    def resizeEvent(self, event: QResizeEvent) -> None:
        charts = self._setup.charts
        rows = max(len(rank_rows(charts.shot)), len(rank_rows(charts.assist)))
        fit(self, (PLACES + 1 if self._shares else rows) + 1, self.eleven, *self.charts.values())
        body = self.body()
        chart_width = round(body.width() * 0.245)
        self.eleven.setGeometry(body.adjusted(0, 0, -len(self.charts) * (chart_width + _GAP), 0))
        for place, table in enumerate(self.charts.values()):
            left = self.eleven.geometry().right() + _GAP + place * (chart_width + _GAP)
            table.setGeometry(left, body.top(), chart_width, body.height())
        self.coach.place()

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and self._rows[index.row()] != NOBODY:
            self.picked.emit(self._rows[index.row()])

    def _eleven_grid(self, state: SideState, half: int) -> Grid:
        away = self.side != HOME or self._setup.conditions.neutral
        rows: list[list[Value]] = []
        for place, row in enumerate(self._rows):
            player, line = self._players[row], [self._names[row], "", faces(place) if place else ""]
            if place and state.places[place] != NOBODY:
                rows.append(
                    [*line, player.pos, player.clock[half], player.possession[away], player.cp]
                )
            else:
                rows.append([*line, "" if place else "GK", None, None, None])
        for spans in map(state.shares, _CHARTS if self._shares else ()):
            for cells, row in zip(rows, state.places, strict=True):
                cells.append(span_text(*spans[row]) if row in spans else "")
        return Grid(title="Line-up", columns=_COLUMNS + _SHARES * self._shares, rows=rows)

    def _chart_grid(self, state: SideState, key: str) -> Grid:
        ranking = state.ranking(key)
        rows: list[list[Value]] = [
            [dice, self._names[ranking[rank]]]
            for dice, rank in rank_rows(getattr(self._setup.charts, key))
        ]
        columns = [Column("roll", "2D6", "code"), Column("player", _CHARTS[key], "text")]
        return Grid(title=_CHARTS[key], columns=columns, rows=rows)


def _marks(state: SideState, row: int) -> list[str]:
    if row == NOBODY:
        return []
    marks = ["substitute"] * (row in state.came_on) + ["ball"] * state.goals.count(row)
    gone = _SIGNS.get(state.out.get(row, ""))
    return marks + ["yellow"] * (row in state.booked) + ([gone] if gone else [])
