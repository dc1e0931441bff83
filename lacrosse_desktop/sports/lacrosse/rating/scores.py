"""What the score does to a game's counts: a chain over the margin, on top of the chain of plays."""

from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

from lacrosse_desktop.sports.lacrosse.cards import MOST_PRICE, LeagueTerms
from lacrosse_desktop.sports.lacrosse.options import LacrosseRules
from lacrosse_desktop.sports.lacrosse.rating.chain import ExpectedCounts
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats
from lacrosse_desktop.sports.lacrosse.rating.plays import Count
from lacrosse_desktop.sports.lacrosse.rating.traits import TINY, Trait
from lacrosse_desktop.sports.lacrosse.tactics import (
    STAGES,
    TACTICS,
    TOO_LATE_TO_PULL,
    TWELFTHS,
    in_force,
    planned,
    rules_for,
)

_TRAITS: Final = {
    "control": Trait.CONTROL,
    "shot": Trait.SHOT,
    "two_point": Trait.TWO_POINT,
    "finishing": Trait.FINISH,
}
_LOSS: Final = 0.08
"""What a tactic held all game should lose, in standard deviations of the margin."""
_LOSS_FOR_TWOS: Final = 0.28
"""More, since some teams' long shooters are far better than others'."""
_WIDEST: Final = 24
MARGINS: Final = np.arange(-_WIDEST, _WIDEST + 1)
_STEPS_A_TWELFTH: Final = 2


class Course(NamedTuple):
    factors: Floats
    """[game, side, Count]: each count, over what it would be if the score were always level."""
    margins: Floats
    """[game, margin]: the chance of each of MARGINS after four quarters."""
    relieved: Floats
    """[game, side]: the share of the game that the reserve goalie plays."""


class ScoreChain:
    """Score effects and the computer coach's tactics, as they act on a league's average team."""

    def __init__(
        self,
        average: Floats,
        terms: LeagueTerms,
        expect: Callable[[Floats, Floats], ExpectedCounts],
    ) -> None:
        twos = average[Trait.TWO_POINT] >= 0.5
        rules = LacrosseRules().changed(rules_for([terms]))
        states = np.array(
            [
                [
                    _traits(rules, lead, planned(stage, lead, twos), planned(stage, -lead, twos))
                    for lead in MARGINS.tolist()
                ]
                for stage in range(len(STAGES))
            ]
        )
        distinct, which = np.unique(states.reshape(-1, 2, len(Trait)), axis=0, return_inverse=True)
        counts = expect(average + distinct[:, 0], average + distinct[:, 1]).counts + TINY
        counts = counts[which.reshape(states.shape[:2])]
        self.ratios = counts / counts[0, _WIDEST]
        """[stage, margin, side, Count]"""
        # A side has been so far behind about as often again as it still is, by reflection.
        behind = np.stack([-MARGINS, MARGINS], axis=1)
        self.ever_behind = (1.0 * (behind >= rules.relief) + (behind > rules.relief)) * (
            rules.relief > 0
        )

    def course(self, counts: Floats) -> Course:
        """Takes each game's counts at a level score, as [game, side, Count]."""
        steps = TWELFTHS * _STEPS_A_TWELFTH
        chances = np.zeros((len(counts), len(MARGINS)))
        chances[:, _WIDEST] = 1
        factors = np.zeros(counts.shape)
        pulled, relieved = np.zeros((2, len(counts), 2))
        for stage, twelfths in enumerate(np.diff([*STAGES, TWELFTHS])):
            ratios = self.ratios[stage]
            goals, twos = (
                counts[:, None, :, count] * ratios[..., count] / steps
                for count in (Count.GOALS, Count.TWO_POINT_GOALS)
            )
            room = np.maximum(goals.sum(axis=2, keepdims=True), 1)
            ones, twos = np.maximum(goals - twos, 0) / room, twos / room
            moves = {1: ones[..., 0], -1: ones[..., 1], 2: twos[..., 0], -2: twos[..., 1]}
            for by, move in moves.items():
                move[:, abs(MARGINS + by) > _WIDEST] = 0
            moves = {by: move.copy() for by, move in moves.items() if move.any()}
            stay, spent = 1 - sum(moves.values()), chances / 2
            for _ in range(twelfths * _STEPS_A_TWELFTH):
                rolled = (np.roll(chances * move, by, axis=1) for by, move in moves.items())
                chances = sum(rolled, chances * stay)
                spent += chances
                if stage < TOO_LATE_TO_PULL:
                    pulled = np.maximum(pulled, (chances @ self.ever_behind).clip(0, 1))
                relieved += pulled / steps
            factors += np.tensordot(spent - chances / 2, ratios, 1) / steps
        return Course(factors, chances, relieved)


def fair_prices(
    average: Floats, expect: Callable[[Floats, Floats], ExpectedCounts]
) -> dict[str, int]:
    """Each tactic's price at which, held all game, it loses a little to the usual game."""
    tried, prices = np.arange(0, MOST_PRICE + 1, 6), {}
    moved = np.array(
        [
            _traits(LacrosseRules().changed({f"{key}_price": price}), 0, key, "")
            for key in TACTICS
            for price in tried.tolist()
        ]
    )
    counts = expect(average + moved[:, 0], average + moved[:, 1]).counts
    points = counts[..., Count.GOALS] + counts[..., Count.TWO_POINT_GOALS]
    gains = points @ (1, -1) / np.sqrt(points.sum(axis=1) + TINY)
    for (key, effects), gain in zip(TACTICS.items(), gains.reshape(len(TACTICS), -1), strict=True):
        loss, order = _LOSS_FOR_TWOS if effects.two_point else _LOSS, np.argsort(gain)
        prices[key] = round(float(np.interp(-loss, gain[order], tried[order])))
    return prices


def _traits(rules: LacrosseRules, lead: int, ours: str, theirs: str) -> Floats:
    """[side, trait]: what is added to each side's traits when the first leads by this much."""
    moved = np.zeros((2, len(Trait)))
    for side, state in enumerate(((lead, ours, theirs), (-lead, theirs, ours))):
        for rating, amount, _ in in_force(rules, False, *state):
            moved[side, _TRAITS[rating]] += amount
    return moved
