"""Turning fitted chances into whole ratings and cells, one part of the cards at a time.

What rounding takes from one player is handed to the next of his team, so that the team's figure
hardly moves; and the parts not yet settled are fitted again after each, to take up the rest.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

import numpy as np

from lacrosse_desktop.errors import Progress
from lacrosse_desktop.sports.soccer.cards import Player
from lacrosse_desktop.sports.soccer.rating.layout import PINNED, lay_out, near_enough
from lacrosse_desktop.sports.soccer.rating.odds import CONCEDES, REFEREE, Floats, ratio
from lacrosse_desktop.sports.soccer.rating.solver import Solver

_FIRST_ROUNDS: Final = 24
_LATER_ROUNDS: Final = 4
_RARE: Final = {"BLK + OG": 0.007, "X": 0.008, "SAVE + OG": 0.005}
"""Results rarer than any whole cell, each with the chance below which it is left off a card."""


class Settler:
    """The last stage of a fit. It writes on `cards`, the pool's players in order."""

    def __init__(self, solver: Solver, cards: Sequence[Player]) -> None:
        self.solver, self.odds, self.cards = solver, solver.odds, cards
        self._keepers = [row for row, card in enumerate(cards) if card.is_keeper]

    def fit(self, progress: Progress) -> None:
        solver = self.solver
        stages: list[tuple[Callable[[], None], Callable[[], None]]] = [
            (solver.clock, self._clock),
            (solver.possession, self._possession),
            (solver.keepers, self._goalkeeping),
            (solver.fouls, self._cp),
            (solver.referee, self._referee),
            (solver.defence, self._defense),
            (solver.offence, self._offense),
            (solver.shot_types, self._shot_type),
        ]
        for stage, (_, settle) in enumerate(stages):
            rounds = _LATER_ROUNDS if stage else _FIRST_ROUNDS
            for done in range(rounds):
                progress((stage + done / rounds) / len(stages), "Fitting the cards")
                for turn, _ in stages[stage:]:
                    turn()
                solver.look()
            settle()
            solver.look()

    def _clock(self) -> None:
        for half, clocks in enumerate(self.odds.clock):
            for row in carrying(self.solver, [clocks], self.solver.player("minutes"), 0.5):
                clocks[row] = max(round(clocks[row]), 1)
                self.cards[row].clock[half] = int(clocks[row])

    def _possession(self) -> None:
        for venue, ratings in enumerate(self.odds.possession):
            for row in carrying(self.solver, [ratings], self.solver.player("minutes"), 0.5):
                ratings[row] = min(max(round(ratings[row]), 1), 19)
                self.cards[row].possession[venue] = int(ratings[row])

    def _cp(self) -> None:
        concedes = self.odds.concedes
        for row in carrying(self.solver, [concedes], self.solver.player("minutes"), 0.06):
            cp = min(range(2, 10), key=lambda cp: abs(CONCEDES[cp] - concedes[row]))
            self.cards[row].cp, concedes[row] = cp, CONCEDES[cp]

    def _goalkeeping(self) -> None:
        for row in self._keepers:
            self._write(row, "goalkeeping", _RARE)

    def _referee(self) -> None:
        for column in REFEREE:
            self._column(column, ("Y/R", "PK"), "referee_looks", {})
            for row in self._keepers:
                self._write(row, column, {})

    def _defense(self) -> None:
        self._column("defense", ("SHOOTER", "GK", "BLK + OG"), "defense_looks", _RARE)

    def _offense(self) -> None:
        """A split is worth its extra roll where whole cells would miss a scorer's goals by 1.5%
        and his team's by 0.4%."""
        solver = self.solver
        looks, finish = solver.player("offense_looks"), self.odds.cells["offense"]["GOAL"]
        team_goals = solver.expected.teams["goals"][solver.pool.team]
        leeway = ratio(np.maximum(0.015 * solver.player("goals"), 0.004 * team_goals), looks)
        for row in carrying(self.solver, [finish], looks, solver.give**2 / 36):
            self._write(row, "offense", {"GOAL": leeway[row]})

    def _shot_type(self) -> None:
        self._column("shot_type", PINNED["shot_type"], "shot_type_looks", {})

    def _column(
        self, column: str, carried: Sequence[str], looks: str, leeway: dict[str, float]
    ) -> None:
        chances = [self.odds.cells[column][word] for word in carried]
        for row in carrying(self.solver, chances, self.solver.player(looks), 0.7 / 36):
            self._write(row, column, leeway)

    def _write(self, row: int, column: str, leeway: dict[str, float]) -> None:
        card = self.cards[row]
        chances = {word: float(each[row]) for word, each in self.odds.cells[column].items()}
        cells = getattr(card, column)
        if not cells or not near_enough(cells, column, chances, leeway):
            cells = lay_out(column, chances, leeway, card.name)
            setattr(card, column, cells)
        self.odds.read_column(row, column, cells)


def carrying(
    solver: Solver, values: Sequence[Floats], weights: Floats, reach: float | Floats
) -> Iterator[int]:
    """Each outfield row, busiest first, for the caller to round its `values` in place.

    Before a row's turn, its values take up to `reach` of what its team is owed.
    """
    team = solver.pool.team
    reaches = np.broadcast_to(reach, weights.shape)
    owed = np.zeros((solver.team_count, len(values)))
    for row in np.argsort(-weights.round(6), kind="stable").tolist():
        if not solver.outfield[row]:
            continue
        wanted = [value[row] for value in values]
        for value, debt in zip(values, owed[team[row]], strict=True):
            limit = min(reaches[row], value[row])
            value[row] += min(max(debt / max(weights[row], 1e-9), -limit), limit)
        yield row
        owed[team[row]] += weights[row] * (np.array(wanted) - [value[row] for value in values])
