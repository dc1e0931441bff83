"""A player's card, and a squad to pick one from."""

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from lacrosse_desktop.sports.soccer.cards import Player, Team
from lacrosse_desktop.sports.soccer.grids import player_grid, squad_grid
from lacrosse_desktop.ui.kit.card_stock import CardStock, StockTable
from lacrosse_desktop.ui.kit.grid_view import EMPTY
from lacrosse_desktop.ui.kit.widgets import column

_ROWS = 12


def fit(card: CardStock, rows: int, *tables: StockTable) -> None:
    """Scales the band and the text to the card's size."""
    card.band = round(min(max(card.height() / (rows + 2) * 1.38, 22), 36))
    row = min(max(card.body().height() // rows, 13), 30)
    for table in tables:
        table.set_scale(min(row * 0.73, card.width() / 42, 15), row)


class PlayerCardView(CardStock):
    def __init__(self, team: Team, side: int = 0) -> None:
        super().__init__(team, side)
        self._players = team.players
        self.row = -1
        self.table = StockTable(EMPTY, [])
        self.table.setParent(self)
        self.setMinimumSize(300, 190)

    def show_player(self, row: int, stock_keeper: list[str] | None = None) -> None:
        """Shows a card. `stock_keeper` replaces the columns of an outfield player in goal."""
        player = self._players[row]
        grid = player_grid(player, row, stock_keeper)
        self.row, self.title, self.badge = row, player.numbered, _ratings(player)
        widest = [max(len(str(line[i])) for line in grid.rows) for i in range(len(grid.columns))]
        self.table.weights = [4, *(min(max(letters, 6), 21) + 2 for letters in widest[1:])]
        self.table.show_grid(grid)
        self.table.setAccessibleName(player.name)
        self.setAccessibleName(f"{player.name}: {self.badge}")
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        fit(self, _ROWS, self.table)
        self.table.setGeometry(self.body())


def _ratings(player: Player) -> str:
    if player.is_keeper or not (player.clock and player.possession):
        return player.pos
    clock, possession = ("/".join(map(str, pair)) for pair in (player.clock, player.possession))
    return f"Clock {clock} · Poss {possession} · CP {player.cp}"


class _RatingsCard(CardStock):
    def __init__(self, team: Team) -> None:
        super().__init__(team)
        self.table = StockTable(squad_grid(team), [4, 1, 1, 1, 1.3, 1.3, 1, 1.2, 1.3])
        self.table.setParent(self)
        self.setMinimumHeight(150)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fit(self, _ROWS, self.table)
        self.table.setGeometry(self.body())


class SquadView(QWidget):
    """The whole squad's ratings, above the card of whoever is picked from them."""

    def __init__(self, team: Team) -> None:
        super().__init__()
        self.ratings, self.card = _RatingsCard(team), PlayerCardView(team)
        self.setLayout(column(self.ratings, self.card, spacing=2))
        self.ratings.table.selectionModel().currentChanged.connect(self._pick)
        if team.players:
            self._pick(self.ratings.table.stock_model.index(0, 0))

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.ratings.table.light({(index.row(), 0): 1})
            self.card.show_player(index.row())
