"""What happens in a soccer match, and what each roll can be made for."""

from typing import Final, Literal

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.coaching import TacticChosen
from lacrosse_desktop.engine.log import Event

# Purposes. A look at a card's column goes by the column's key, such as "defense".
SEQUENCE: Final = "sequence"
PLACE: Final = "place"
SPLIT: Final = "split"
BOOKING: Final = "booking"
APPEAL: Final = "appeal"
POSSESSION: Final = "possession"
SHOOTER: Final = "shot"
ASSIST: Final = "assist"
RANK_SPLIT: Final = "rank split"
DEFENDER: Final = "defender"
REBOUND: Final = "rebound"
UNMARKED: Final = "unmarked"
PENALTY: Final = "penalty"
STOPPAGE: Final = "stoppage"
LOTS: Final = "lots"
SHOT_SHARE: Final = "shot share"
ASSIST_SHARE: Final = "assist share"
LENIENCE: Final = "lenience"

# Rulings that tactics add to a roll.
CLOCK: Final = "clock"
COVER: Final = "cover"

# What a person who coaches a side can be asked.
REPLACE: Final = "replace"
GIVE_WAY: Final = "give way"
GO_IN_GOAL: Final = "go in goal"

# Orders, and the players that each names.
LINE_UP: Final = "line-up"
"""The keeper and the ten outfield places; only before kick-off."""
SUBSTITUTE: Final = "substitute"
"""Who goes off, and who comes on."""
NAME_TAKER: Final = "penalty taker"
TAKE_CHARGE: Final = "take charge"

GOAL_MOUTH: Final = 0
"""The keeper's place in a line-up; the outfield places are 1 to 10."""
SHOOT_OUT: Final = 5
"""The period after two halves and two of extra time."""

Chance = Literal["play", "rebound", "penalty"]
ShotOutcome = Literal["goal", "own goal", "saved", "blocked", "missed", "foul"]
Sanction = Literal["warning", "yellow", "second yellow", "red"]


class LinedUp(Event, frozen=True):
    side: int
    places: tuple[int, ...]


class PeriodBegan(Event, frozen=True):
    period: int
    """From 1; 3 and 4 are extra time."""


class Battle(Event, frozen=True):
    """A sequence opens: who has the ball, and who faces him."""

    side: int
    player: int
    opponent: int
    clock: int
    """Of this half, with the opponent's minutes added."""


class StoppageAdded(Event, frozen=True):
    pass


class Booking(Event, frozen=True):
    side: int
    player: int
    sanction: Sanction
    minute: int


class Injury(Event, frozen=True):
    side: int
    player: int
    minute: int


class Appeal(Event, frozen=True):
    side: int
    player: int
    defender: int
    given: bool


class BallLost(Event, frozen=True):
    """The player in possession fails his roll, and `player` of `side` takes the ball."""

    side: int
    player: int


class Shot(Event, frozen=True):
    side: int
    player: int
    chance: Chance
    outcome: ShotOutcome
    cell: str
    """The word that settled it, such as "BLK + REB"."""
    defender: int
    keeper: int

    @property
    def own_scorer(self) -> int:
        return self.defender if self.cell == "BLK + OG" else self.keeper


class GoalMade(Event, frozen=True):
    """The scorer's type of shot."""

    side: int
    player: int
    cell: str


class Assist(Event, frozen=True):
    side: int
    player: int


class Substitution(Event, frozen=True):
    side: int
    off: int
    on: int
    place: int
    minute: int
    reason: str = ""
    """The computer coach's, in the Real life game."""


class WentInGoal(Event, frozen=True):
    """An outfield player leaves his place empty to keep goal."""

    side: int
    player: int


class TakerNamed(Event, frozen=True):
    side: int
    player: int


class CoachChanged(Event, frozen=True):
    side: int
    person: bool


class OrderRefused(Event, frozen=True):
    """An order that could no longer be carried out when play stopped."""

    side: int


class Kick(Event, frozen=True):
    """A kick of the shoot-out, which counts in nobody's figures."""

    side: int
    player: int
    outcome: ShotOutcome
    cell: str
    keeper: int


class MatchOver(Event, frozen=True):
    winner: int = NOBODY
    abandoned: bool = False


EVENTS: Final = (
    LinedUp,
    PeriodBegan,
    Battle,
    StoppageAdded,
    Booking,
    Injury,
    Appeal,
    BallLost,
    Shot,
    GoalMade,
    Assist,
    Substitution,
    WentInGoal,
    TakerNamed,
    CoachChanged,
    OrderRefused,
    Kick,
    MatchOver,
    TacticChosen,
)

OUTCOMES: Final[dict[str, ShotOutcome]] = {
    "GOAL": "goal",
    "POOR GK GOAL": "goal",
    "BLK + OG": "own goal",
    "SAVE + OG": "own goal",
    "SAVED": "saved",
    "SAVED + REB": "saved",
    "SAVE": "saved",
    "FANTASTIC SAVE": "saved",
    "SAVE + REBOUND": "saved",
    "BLOCKED": "blocked",
    "BLK + REB": "blocked",
    "CLEARED": "blocked",
    "CLR + REB": "blocked",
    "MISSED": "missed",
    "NEAR MISS": "missed",
    "BAD MISS": "missed",
    "HWK": "missed",
    "HWK + REB": "missed",
    "X": "foul",
}
"""What each word that ends a shot makes of it."""
SCORING: Final = ("goal", "own goal")
