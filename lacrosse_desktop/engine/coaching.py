"""Who coaches a side, and the tactics that a coach can choose."""

from typing import Final

from msgspec import Struct

from lacrosse_desktop.engine.log import Event, Order

PERSON: Final = "person"
COMPUTER: Final = "computer"
NO_TACTICS: Final = "none"
"""A coach is one of these three, or the key of a tactic that is held all game."""
TACTIC: Final = "tactic"
"""The kind of order that chooses a tactic."""
HAND_OVER: Final = "hand over"
"""The kind that gives a side to the computer."""


class Tactic(Struct, frozen=True):
    key: str
    label: str
    gain: str
    """In the numbers that are played: "Control +10"."""
    cost: str


class TacticChosen(Event, frozen=True):
    side: int
    tactic: str
    """Its key; empty for a return to the usual game."""
    reason: str = ""
    """The computer coach's, in a few words."""


def tactic_order(side: int, key: str) -> Order:
    """An empty key goes back to the usual game."""
    return Order(side, TACTIC, tactic=key)
