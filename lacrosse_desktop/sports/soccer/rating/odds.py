"""Every player's card as chances in arrays, which is the form that the model and the fit use."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from lacrosse_desktop.sports.soccer.cards import Player
from lacrosse_desktop.sports.soccer.cells import RESULTS, WAYS, column_odds

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

REFEREE: Final = ("h_ref", "a_ref")
UNASSISTED: Final = ("***", "", "DFK")
CONCEDES: Final = tuple(sum(WAYS[: max(cp - 1, 0)]) / 36 for cp in range(13))
"""The chance of conceding an appeal at each CP."""


class CardChances:
    """One entry for each player of each team, in order."""

    def __init__(self, size: int) -> None:
        self.clock = np.ones((2, size))
        self.possession = np.zeros((2, size))
        self.concedes = np.zeros(size)
        self.cells = {
            column: {word: np.zeros(size) for word in words} for column, words in RESULTS.items()
        }

    def read(self, players: Sequence[Player], first: int = 0) -> None:
        """Copies these cards' chances into the arrays, from the row `first` on."""
        for row, player in enumerate(players, first):
            for column in player.columns:
                self.read_column(row, column, getattr(player, column))
            if not player.is_keeper:
                self.clock[:, row] = player.clock
                self.possession[:, row] = player.possession
                self.concedes[row] = CONCEDES[player.cp]

    def read_column(self, row: int, column: str, cells: Sequence[str]) -> None:
        for word, chance in column_odds(cells, column).items():
            self.cells[column][word][row] = chance

    def any_of(self, column: str, *words: str) -> Floats:
        return np.asarray(np.sum([self.cells[column][word] for word in words], axis=0))

    def referee(self, word: str) -> Floats:
        """The chance of a referee's result, at home and away."""
        return np.stack([self.cells[column][word] for column in REFEREE])


def ratio(top: Floats, bottom: Floats, otherwise: float = 1.0) -> Floats:
    return np.where(bottom > 1e-12, top / np.maximum(bottom, 1e-12), otherwise)


def filled(figures: Floats, guess: Floats) -> Floats:
    """The figures, with the guess wherever one is NaN."""
    return np.where(np.isnan(figures), guess, figures)


def add_up(rows: Ints, values: Floats, size: int) -> Floats:
    """The sum of the values that belong to each row."""
    return np.bincount(rows.ravel(), values.ravel(), size).astype(np.float64)
