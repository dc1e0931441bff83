"""A game's expected counts, worked out from the Markov chain of its plays.

A state is a kind of play and the side that has the ball. Arrays are [match-up, side, ...].
"""

from typing import Final, NamedTuple

import numpy as np

from lacrosse_desktop.engine.table import DECK_SIZE
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats, Rows
from lacrosse_desktop.sports.lacrosse.rating.plays import (
    BANDS,
    FACE_OFF,
    PLAYS,
    Count,
    Fouls,
    paths,
)
from lacrosse_desktop.sports.lacrosse.rating.traits import LEAST, TINY, Trait
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS

_STATES: Final = 2 * PLAYS
_AT_ONCE: Final = 64
"""Match-ups worked out together; the arrays of more would outgrow the processor's cache."""


class ExpectedCounts(NamedTuple):
    counts: Floats
    """[match-up, side, Count], for one game."""
    scorer_odds: Floats
    """[match-up, side, band]: how likely each band is to have picked the scorer; about 1."""


def expect(first: Floats, second: Floats, fouls: Fouls, overtime: bool = True) -> ExpectedCounts:
    """The expected counts of match-ups, from each side's traits as [match-up, trait]."""
    parts = [
        _Chain(first[start : start + _AT_ONCE], second[start : start + _AT_ONCE], fouls).expected()
        for start in range(0, len(first), _AT_ONCE)
    ]
    counts, odds = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
    return ExpectedCounts(_with_overtime(counts) if overtime else counts, odds)


class _Chain:
    """Match-ups' chains, as arrays [match-up, path, ...], with each path once for each side.

    Many paths are one run of cards in different plays. What is by band is kept once for each run.
    """

    def __init__(self, first: Floats, second: Floats, fouls: Fouls) -> None:
        size = len(first)
        self.quarter = (first[:, Trait.QUARTER] + second[:, Trait.QUARTER]) / 2
        attack, defence = (_as_shares(*sides) for sides in ((first, second), (second, first)))
        ways = list(paths(attack, defence, fouls))
        runs = {id(way.chance): way for way in ways}
        place = {key: index for index, key in enumerate(runs)}
        self.run = np.array([2 * place[id(way.chance)] + side for way in ways for side in (0, 1)])

        def gather(field: str) -> Floats:
            joined = np.concatenate([getattr(way, field) for way in runs.values()])
            return joined.reshape(-1, size, *joined.shape[1:]).swapaxes(0, 1)

        self.chance, self.cards, self.clash = (
            gather(field)[:, self.run] for field in ("chance", "cards", "clash")
        )
        self.spent, self.waited = gather("spent"), gather("waited")
        """[match-up, run, band]"""
        self.start = np.array([side * PLAYS + way.start for way in ways for side in (0, 1)])
        self.end = np.array(
            [(side ^ way.changes_ends) * PLAYS + way.end for way in ways for side in (0, 1)]
        )
        self.leaves, self.enters = np.eye(_STATES)[self.start], np.eye(_STATES)[self.end]
        self.in_run = np.eye(2 * len(runs))[self.run]
        counted = np.zeros((len(ways), 2, 2, len(Count)))
        for index, way in enumerate(ways):
            for side, counts in enumerate((way.ours, way.theirs)):
                for count in counts:
                    counted[index, 0, side, count] = counted[index, 1, 1 - side, count] = 1
        self.counted = counted.reshape(-1, 2, len(Count))

    def expected(self) -> ExpectedCounts:
        earlier = self._spent_before()
        # A number that was drawn lately is not in the deck to be drawn again. This is the whole
        # of that effect to first order in 1 / DECK_SIZE.
        clash = self.clash + (earlier @ self.spent.swapaxes(1, 2))[:, self.start, self.run] / BANDS
        chance = self.chance * np.maximum(1 - clash / (DECK_SIZE - 1), 0.1)
        chance /= (chance @ self.leaves)[:, self.start]
        taken = QUARTERS * self._taken_in_a_period(chance)
        counts = np.tensordot(taken, self.counted, 1)

        scored = taken[:, None] * self.counted[:, :, Count.GOALS].T
        missing = scored @ self.leaves @ earlier + scored @ self.in_run @ self.spent
        missing /= scored.sum(axis=2, keepdims=True) + TINY
        return ExpectedCounts(counts, 1 - missing / (DECK_SIZE - 1))

    def _long_run(self, chance: Floats) -> tuple[Floats, Floats, Floats]:
        """The chain's fundamental matrix, and how often each state and path comes up a card."""
        steps = _by_state(chance, self.start, self.end, _STATES)
        fundamental = np.linalg.inv(np.eye(_STATES) - steps + 1 / _STATES).astype(float)
        visits = np.maximum(fundamental.mean(axis=1), TINY)
        visits /= (visits[:, self.start] * chance * self.cards).sum(axis=1, keepdims=True)
        return fundamental, visits, visits[:, self.start] * chance

    def _spent_before(self) -> Floats:
        """[match-up, state, band]: what the plays that lead up to a state take from the deck."""
        fundamental, visits, flow = self._long_run(self.chance)
        arriving = _by_state(flow, self.end, self.run, self.spent.shape[1]) @ self.spent
        spent = fundamental.transpose(0, 2, 1) @ arriving / visits[..., None]
        # Before a card taken at random, nothing is missing on average.
        average = (flow * self.cards @ self.leaves)[:, None] @ spent
        centred: Floats = spent - average - (flow @ self.in_run)[:, None] @ self.waited
        return centred

    def _taken_in_a_period(self, chance: Floats) -> Floats:
        """How often each path is taken from a face-off until the cards are used.

        A state is left as often as it is entered, but for the first play and the one that the
        clock cuts off; and the cards add up to the quarter and the last play's overrun.
        """
        fundamental, _, flow = self._long_run(chance)
        under_way = flow * self.cards
        ends = np.eye(_STATES)[FACE_OFF] - under_way @ self.enters
        extra = (ends[:, None] @ fundamental)[:, 0, self.start] * chance
        overrun = (under_way * (self.cards - 1)).sum(axis=1) / 2
        cards_left = self.quarter + overrun - (extra * self.cards).sum(axis=1)
        taken: Floats = np.maximum(extra + flow * cards_left[:, None], 0)
        return taken


def _by_state(values: Floats, states: Rows, columns: Rows, width: int) -> Floats:
    """[match-up, state, column]: the sums of [match-up, path], given where each path belongs."""
    size = len(values)
    cells = (np.arange(size)[:, None] * _STATES + states) * width + columns
    sums = np.bincount(cells.ravel(), values.ravel(), size * _STATES * width)
    return sums.astype(float, copy=False).reshape(size, _STATES, width)


def _as_shares(first: Floats, second: Floats) -> Floats:
    # Absurdly low ratings can trap the ball for good, and then the chain has no long run.
    shares: Floats = np.maximum(np.concatenate([first, second]), LEAST / 5).T / 100
    return shares


def _with_overtime(counts: Floats) -> Floats:
    """Counts with a level game's one more goal. The margin, a sum over goals, is near normal."""
    goals, twos = counts[..., Count.GOALS], counts[..., Count.TWO_POINT_GOALS]
    margin = (goals + twos) @ (1, -1)
    variance = (goals + 3 * twos).sum(axis=1) + TINY
    level = np.minimum(np.exp(-(margin**2) / variance / 2) / np.sqrt(2 * np.pi * variance), 1)
    longer: Floats = counts * (1 + level / np.maximum(goals.sum(axis=1), 1))[:, None, None]
    return longer
