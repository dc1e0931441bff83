"""A lacrosse team card in the book's layout."""

from collections.abc import Mapping

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent

from lacrosse_desktop.engine.narrator import Cell
from lacrosse_desktop.sports.lacrosse.captions import CONTROL_CELL
from lacrosse_desktop.sports.lacrosse.cards import DealtTeam, Team
from lacrosse_desktop.sports.lacrosse.grids import card_grids
from lacrosse_desktop.ui.kit.card_stock import CardStock, StockTable
from lacrosse_desktop.ui.table.band_button import BandButton

_WEIGHTS = {"player": 10.1, "pos": 3.1, "sog_pct": 3.0, "sht_pct": 3.0, "fo": 3.6, "fo_pct": 2.7}
_WEIGHTS["finishing"] = 2.6
_RANGE_WEIGHT = 3.8
_RATINGS_SHARE = 0.125
_LOWEST_ROW = 13


def shown_rows(team: Team) -> dict[str, list[int]]:
    """The rows of each grid that lie on the table.

    A game-day card has only the dressed, and lists a goalie with no range only among the goalies.
    """
    players, goalies = range(len(team.players)), team.goalie_rows()
    if not isinstance(team, DealtTeam):
        return {"players": list(players), "goalies": list(range(len(goalies)))}
    lines = card_grids(team)[0].rows
    return {
        "players": [
            row
            for row in players
            if row in team.dressed and (row not in goalies or any(lines[row][2:]))
        ],
        "goalies": [at for at, row in enumerate(goalies) if row in team.dressed],
    }


class TeamCardView(CardStock):
    """A team card that grows with the room. Players scroll only if rows would be too low."""

    def __init__(self, team: Team, side: int = 0, rows: int = 0) -> None:
        """`rows` is the other card's count of players and goalies, so that the two match."""
        super().__init__(team, side, badge=f"({team.control})")
        players, goalies, ratings = card_grids(team)
        self.rows = shown_rows(team)
        for grid in (players, goalies):
            grid.rows = [grid.rows[at] for at in self.rows[grid.key]]
        self._players, self._goalies = len(players.rows), min(len(goalies.rows), 4)
        self._ratings = len(ratings.rows)
        self._rows = max(self._players + self._goalies, rows) + 2
        self.tables = {
            "players": StockTable(players, [_WEIGHTS.get(k, _RANGE_WEIGHT) for k in players.keys]),
            "goalies": StockTable(goalies, (33.5, 6, 4.7)),
            "team": StockTable(ratings, (0, 1), stacked=True),
        }
        self.tables["players"].ruled = True
        for key, table in self.tables.items():
            table.setParent(self)
            table.setAccessibleName(f"{team.name} {'ratings' if key == 'team' else key}")
        self.pull = BandButton(self, "Change Goalie")
        self.pull.hide()
        self.setMinimumSize(300, 200)

    def sizeHint(self) -> QSize:
        return QSize(520, 50 + 18 * self._rows)

    def leave_out_faced(self) -> None:
        """For a game in which no card picks the goalie."""
        goalies = self.tables["goalies"]
        goalies.weights = (39.5, 0, 4.7)
        goalies.setColumnHidden(1, True)

    def light(self, cells: Mapping[Cell, float]) -> None:
        control = [(glow, cell.moved) for cell, glow in cells.items() if cell.grid == CONTROL_CELL]
        self.light_badge(*max(control, default=(0, 0)))
        self.tables["team"].light_grid("team", cells)
        for key, rows in self.rows.items():
            own = {c: glow for c, glow in cells.items() if c.grid == key and c.row in rows}
            placed = {replace(c, row=rows.index(c.row)): glow for c, glow in own.items()}
            self.tables[key].light_grid(key, placed)

    def annotate(self, key: str, struck: Mapping[int, str], marked: Mapping[int, str]) -> None:
        """As `StockTable.annotate`, by the rows of the whole grid."""
        rows = list(enumerate(self.rows[key]))
        self.tables[key].annotate(
            *({at: notes[row] for at, row in rows if row in notes} for notes in (struck, marked))
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.band = max(28, min(self.width() // 17, self.height() // 16))
        self.pull.place()
        body, across = self.body(), sum(self.tables["players"].weights)
        text = max(min(body.width() / max(across * 0.88, 43), 20), 8)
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
        self.tables["team"].set_scale(text * 1.1, body.height() // self._ratings)
