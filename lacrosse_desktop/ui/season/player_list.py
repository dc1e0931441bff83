"""A list of players to choose from, which can be searched."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from PySide6.QtWidgets import QLineEdit

from lacrosse_desktop.reports.grid import Column, Grid, Value
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.listing_view import ListingView
from lacrosse_desktop.words import fold


class PlayerList(ListingView):
    """Rows by players' ids. Its `search` box is laid out by its owner."""

    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.setProperty("role", "bare")
        self.dispensable = ("saves", "games", "assists", "goals", "from")
        self.players: list[int] = []
        """The ids of the grid's rows."""
        self.search = search_box(self._filter)
        self._title, self._columns = "", list[Column]()
        self._rows: Mapping[int, list[Value]] = {}

    def show_players(
        self, title: str, columns: list[Column], rows: Mapping[int, list[Value]]
    ) -> None:
        self._title, self._columns, self._rows = title, columns, rows
        self._filter()

    def player(self) -> int | None:
        place = self.selected()
        return None if place is None else self.players[place]

    def _filter(self) -> None:
        current, wanted = self.player(), fold(self.search.text()).split()
        self.players = [player for player, cells in self._rows.items() if _holds(cells, wanted)]
        rows = [self._rows[player] for player in self.players]
        self.show_grid(Grid(title=self._title, columns=self._columns, rows=rows))
        if current in self.players and self.player() != current:
            scrolled = self.verticalScrollBar().value()
            self.select(self.players.index(current))
            self.verticalScrollBar().setValue(scrolled)


def search_box(changed: Callable[[], object]) -> QLineEdit:
    box = QLineEdit(placeholderText="Find a player")
    box.setAccessibleName("Find a player")
    box.setMaximumWidth(200)
    box.textChanged.connect(lambda: changed())
    return box


_folded = lru_cache(maxsize=20_000)(fold)


def _holds(cells: list[Value], wanted: list[str]) -> bool:
    if not wanted:
        return True
    words = _folded(" ".join(cell for cell in cells[:4] if isinstance(cell, str)))
    return all(word in words for word in wanted)
