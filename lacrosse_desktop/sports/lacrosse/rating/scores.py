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
_LOSS: Final = 0.09
"""What a tactic held all game should lose, in standard deviations of the margin."""
_LOSS_FOR_TWOS: Final = 0.25
"""More, since some teams' long shooters are far better than others'."""
_CHANCES: Final = np.arange(101)
_PLAYED_OVER_FORESEEN: Final = 1.004
"""Measured on pro seasons: played games have this many more goals than the two chains give."""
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


class AverageTeam(NamedTuple):
    traits: Floats
    expect: Callable[[Floats, Floats], ExpectedCounts]
    chances: Floats = np.zeros((2, len(_CHANCES)))
    """[first or later shot, 0 to 100]: the share of shots that have each chance of scoring."""

    def moved(self, rules: LacrosseRules, lead: int, ours: str, theirs: str) -> Floats:
        """[side, trait]: the traits of two such teams when the first leads by this much."""
        moved = np.zeros((2, len(Trait)))
        for side, state in enumerate(((lead, ours, theirs), (-lead, theirs, ours))):
            for rating, amount, _ in in_force(rules, False, *state):
                moved[side, _TRAITS[rating]] += amount
        for side, by in enumerate(moved[:, Trait.FINISH].tolist()):
            if by:  # no shooter's chance goes below 0 or above 100
                first, later = by - self.chances @ (_CHANCES + by - (_CHANCES + by).clip(0, 100))
                moved[side, Trait.FINISH] = first
                moved[1 - side, Trait.SAVE] -= later - first
        return self.traits + moved


class ScoreChain:
    """Score effects and the computer coach's tactics, as they act on a league's average team."""

    def __init__(self, average: AverageTeam, terms: LeagueTerms) -> None:
        twos = bool(average.traits[Trait.TWO_POINT] >= 0.5)
        rules = LacrosseRules().changed(rules_for([terms]))
        states = np.array(
            [
                [
                    average.moved(rules, lead, planned(at, lead, twos), planned(at, -lead, twos))
                    for lead in range(-4, 5)
                ]
                for at in range(len(STAGES))
            ]
        )[:, MARGINS.clip(-4, 4) + 4]
        distinct, which = np.unique(states.reshape(-1, 2, len(Trait)), axis=0, return_inverse=True)
        counts = average.expect(distinct[:, 0], distinct[:, 1]).counts + TINY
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
        # A level game runs on for one goal.
        goals = np.maximum(counts[..., Count.GOALS].sum(axis=1), 1)
        factors += (chances[:, _WIDEST] / goals)[:, None, None]
        factors[..., Count.GOALS] *= _PLAYED_OVER_FORESEEN
        return Course(factors, chances, relieved)


def fair_prices(average: AverageTeam) -> dict[str, int]:
    """Each tactic's price at which, held all game, it loses a little to the usual game."""
    tried, prices = np.arange(0, MOST_PRICE + 1, 6), {}
    moved = np.array(
        [
            average.moved(LacrosseRules().changed({f"{key}_price": price}), 0, key, "")
            for key in TACTICS
            for price in tried.tolist()
        ]
    )
    counts = average.expect(moved[:, 0], moved[:, 1]).counts
    points = counts[..., Count.GOALS] + counts[..., Count.TWO_POINT_GOALS]
    gains = points @ (1, -1) / np.sqrt(points.sum(axis=1) + TINY)
    for (key, effects), gain in zip(TACTICS.items(), gains.reshape(len(TACTICS), -1), strict=True):
        loss, order = _LOSS_FOR_TWOS if effects.two_point else _LOSS, np.argsort(gain)
        prices[key] = round(float(np.interp(-loss, gain[order], tried[order])))
    return prices
