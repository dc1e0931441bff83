"""What is usual in top-flight soccer, for whatever a table lacks or has too little of.

The rates are those of England 2017-18, from the source that the shipped set credits.
"""

from typing import Final

FORMATION: Final = (1, 4, 4, 2)

PER_90: Final = {
    "goals": (0.0, 0.036, 0.112, 0.375),
    "penalty_goals": (0.0, 0.001, 0.005, 0.026),
    "assists": (0.003, 0.040, 0.106, 0.120),
    "own_goals": (0.005, 0.007, 0.0005, 0.001),
    "shots": (0.0, 0.48, 1.30, 2.41),
    "yellow_cards": (0.033, 0.153, 0.162, 0.131),
    "penalties_conceded": (0.0145, 0.017, 0.004, 0.0015),
    "blocks": (0.005, 0.52, 0.18, 0.07),
}
"""A player's usual figures in each position, from keeper to forward."""

PER_GAME: Final = {
    "score": 1.34,
    "shots": 11.7,
    "saves": 2.86,
    "yellow_cards": 1.55,
    "penalties_taken": 0.105,
    "own_goals": 0.019,
}
"""A team's figures. Own goals are at half their rate: a table that lacks them says nothing of
them, and its league should not score much more than the table shows."""

SHOT_TYPES: Final = {
    "PASS ***": ("shots_pass_box", (0.0, 0.075, 0.295, 0.822)),
    "PASS": ("shots_pass_outside", (0.0, 0.081, 0.452, 0.468)),
    "CROSS": ("shots_cross", (0.0, 0.060, 0.137, 0.528)),
    "CRN ***": ("shots_corner_box", (0.0, 0.092, 0.037, 0.100)),
    "CRN": ("shots_corner_outside", (0.0, 0.012, 0.022, 0.006)),
    "FK ***": ("shots_free_kick_box", (0.0, 0.034, 0.014, 0.059)),
    "FK": ("shots_free_kick_outside", (0.0, 0.004, 0.012, 0.014)),
    "DFK": ("shots_direct_fk", (0.0, 0.017, 0.075, 0.049)),
    "***": ("shots_unassisted_box", (0.0, 0.031, 0.067, 0.129)),
    "": ("shots_unassisted_outside", (0.0, 0.052, 0.141, 0.096)),
}
"""Each word of the Shot type column: the figure that counts such shots, and its rates."""

ON_GOAL: Final = (0.36, 0.28, 0.32, 0.43)
"""The share of shots that are on goal."""
DUELS_WON: Final = (0.70, 0.42, 0.38, 0.36)
ASSISTED: Final = 0.62
"""The share of players' goals that have an assist."""
HOME_MARGIN: Final = 0.16
"""The share of home wins less the share of away wins."""
POSSESSION: Final = 9
"""The mean rating: below ten, since the best sides stand out further than the worst."""
HOME_EDGE: Final = 1.3
"""How far the home possession rating is above a player's mean, and the away one below it."""

ENOUGH_MINUTES: Final = 900
PRIOR_MINUTES: Final = 450
ENOUGH_GAMES: Final = 16
PRIOR_GAMES: Final = 3
"""The arguments of `trust`, for a player's record and for a team's."""


def trust(amount: float, enough: float, prior: float) -> float:
    """The weight of a record against the norm, which counts as `prior` and fades by `enough`."""
    return amount / (amount + prior * (1 - amount / enough)) if amount < enough else 1.0
