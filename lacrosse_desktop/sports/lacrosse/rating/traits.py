"""A card boiled down to the few numbers that settle a team's figures."""

from collections.abc import Sequence
from enum import IntEnum, auto
from operator import attrgetter
from typing import Final

import numpy as np

from lacrosse_desktop.sports.lacrosse.cards import LONGEST_QUARTER, Team
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats, shared_part, shares

TINY: Final = 1e-9


class Trait(IntEnum):
    """A trait's index. In points, the first seven are the card's own, the rest players' means."""

    CONTROL = 0
    SHOT = auto()
    GROUND_BALL = auto()
    TWO_POINT = auto()
    ASSIST = auto()
    MAN_UP = auto()
    SHORT_HANDED = auto()
    ON_GOAL = auto()
    FINISH = auto()
    SAVE = auto()
    FACE_OFF = auto()
    LONG_ON_GOAL = auto()
    """The two-point shooters' SOG%, as a percentage of ON_GOAL."""
    LONG_FINISH = auto()
    SHARED_SHOT = auto()
    """How much of the SHT column costs a second card."""
    SHARED_GROUND_BALL = auto()
    QUARTER = auto()


TEAM_RATINGS: Final = tuple(Trait)[: Trait.ON_GOAL]

#                     least, usual, most, and how far a team is likely to be from its league
_SPANS: Final = {
    Trait.CONTROL: (30, 70, 95, 7),
    Trait.SHOT: (30, 56, 88, 9),
    Trait.GROUND_BALL: (88, 96, 100, 3),
    Trait.TWO_POINT: (0, 5, 30, 8),
    Trait.ASSIST: (0, 53, 100, 30),
    Trait.MAN_UP: (10, 40, 80, 9),
    Trait.SHORT_HANDED: (25, 62, 90, 8),
    Trait.ON_GOAL: (25, 55, 90, 5),
    Trait.FINISH: (18, 42, 80, 5),
    Trait.SAVE: (15, 54, 90, 3.5),
    Trait.FACE_OFF: (5, 50, 95, 8),
    Trait.LONG_ON_GOAL: (1, 100, 400, 1),
    Trait.LONG_FINISH: (1, 100, 400, 1),
    Trait.SHARED_SHOT: (0, 0, 100, 1),
    Trait.SHARED_GROUND_BALL: (0, 0, 100, 1),
    Trait.QUARTER: (30, 210, LONGEST_QUARTER, 300),
}
LEAST, USUAL, MOST, SPREAD = np.array([_SPANS[trait] for trait in Trait], float).T


def column(team: Team, key: str) -> Floats:
    return np.fromiter(map(attrgetter(key), team.players), float, len(team.players))


def mean(values: Floats, weights: Floats) -> float:
    return float(values @ weights / (weights.sum() + TINY))


def traits_of(team: Team, quarter: float) -> Floats:
    """The traits of any card, finished or not."""
    aim, touch = column(team, "sog_pct"), column(team, "sht_pct")
    sht = column(team, "sht")
    near, far = shares(sht), shares(column(team, "two_ptg"), topmost=True)
    on_goal, finish = max(mean(aim, near), 1), max(mean(touch, near * aim), 1)
    faced, saves = np.array([(goalie.faced, goalie.sv) for goalie in team.goalies], float).T
    face_offs = column(team, "fo_pct")
    traits: Sequence[float] = [
        *(getattr(team, trait.name.lower()) for trait in TEAM_RATINGS),
        on_goal,
        finish,
        mean(saves, shares(faced)),
        mean(face_offs, shares(column(team, "fo"), among=face_offs > 0)),
        100 * mean(aim, far) / on_goal if far.any() else 100,
        100 * mean(touch, far * aim) / finish if far.any() else 100,
        shared_part(sht),
        shared_part(column(team, "gb")),
        quarter,
    ]
    return np.array(traits, float)
