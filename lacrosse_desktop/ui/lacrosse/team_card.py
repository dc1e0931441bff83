"""A lacrosse team card in the book's layout."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent

from lacrosse_desktop.engine.narrator import Cell
from lacrosse_desktop.sports.lacrosse.captions import CONTROL_CELL
from lacrosse_desktop.sports.lacrosse.cards import Team
from lacrosse_desktop.sports.lacrosse.grids import TEAM_ROWS, card_grids
from lacrosse_desktop.ui.kit.card_stock import CardStock, StockTable

_PLAYER_WEIGHTS = (10.1, 3.1, 3.8, 3.0, 3.0, 3.8, 3.8, 3.8, 3.8, 3.6, 2.7)
_RATINGS_SHARE = 0.125
_LOWEST_ROW = 14


class TeamCardView(CardStock):
    """A team card that grows with the room. Players scroll only if rows would be too low."""

    def __init__(self, team: Team, side: int = 0, rows: int = 0) -> None:
        """`rows` is the other card's count of players and goalies, so that the two match."""
        super().__init__(team, side, badge=f"({team.control})")
        players, goalies, ratings = card_grids(team)
        self._players, self._goalies = len(players.rows), min(len(goalies.rows), 4)
        self._rows = max(self._players + self._goalies, rows) + 2
        self.tables = {
            "players": StockTable(players, _PLAYER_WEIGHTS),
            "goalies": StockTable(goalies, (33.5, 6, 4.7)),
            "team": StockTable(ratings, (0, 1), stacked=True),
        }
        self.tables["players"].ruled = True
        for key, table in self.tables.items():
            table.setParent(self)
            table.setAccessibleName(f"{team.name} {'ratings' if key == 'team' else key}")
        self.setMinimumSize(330, 240)

    def sizeHint(self) -> QSize:
        return QSize(520, 50 + 18 * self._rows)

    def light(self, cells: Mapping[Cell, float]) -> None:
        control = [(glow, cell.moved) for cell, glow in cells.items() if cell.grid == CONTROL_CELL]
        self.light_badge(*max(control, default=(0, 0)))
        for key, table in self.tables.items():
            table.light_grid(key, cells)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.band = max(28, min(self.width() // 17, self.height() // 16))
        body = self.body()
        text = max(min(body.width() / 43, 20), 8)
        row = round(max(min((body.height() - 4) // self._rows, text * 2.1), _LOWEST_ROW))
        text = min(text, row * 0.76)
        ratings = round(body.width() * _RATINGS_SHARE)
        wide, goalies = body.width() - ratings - 5, row * (self._goalies + 1)
        players = min(self._players + 1, (body.height() - goalies - 4) // row) * row
        spare = body.height() - players - goalies
        self.tables["players"].setGeometry(body.x(), body.y(), wide, players)
        self.tables["goalies"].setGeometry(
            body.x(), body.y() + players + min(spare, row), wide, goalies
        )
        self.tables["team"].setGeometry(
            body.right() - ratings + 1, body.y(), ratings, body.height()
        )
        self.tables["players"].set_scale(text, row)
        self.tables["goalies"].set_scale(text, row)
        self.tables["team"].set_scale(text * 1.1, body.height() // len(TEAM_ROWS))
