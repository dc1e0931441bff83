"""What happens in a lacrosse game, and what each card can be drawn for."""

from typing import Final, Literal

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.coaching import TacticChosen
from lacrosse_desktop.engine.log import Event

# Purposes. A pick from a range column goes by the column's key, such as "sht" or "faced".
CHANCE: Final = "face-off chance"
FACE_OFF: Final = "face-off"
CONTROL: Final = "control"
ACTION: Final = "action"
ON_GOAL: Final = "on goal"
SHOOTING: Final = "shooting"
MAN_UP: Final = "man-up"
SHORT_HANDED: Final = "short-handed"
SAVE: Final = "save"
ASSISTED: Final = "assisted"
LOOSE_BALL: Final = "loose ball"
FOUL_TYPE: Final = "foul type"
HURT: Final = "hurt"
INJURY: Final = "injury"
SHARED: Final = "shared"
TURNOVER: Final = "turnovers"
SECOND_ASSIST: Final = "second_assist"

NAME_GOALIE: Final = "goalie"
"""The order that names a goalie, or with no player goes back to drawing from FACED."""

ShotOutcome = Literal["missed", "saved", "goal"]


class PeriodBegan(Event, frozen=True):
    period: int
    """From 1; 5 is the first overtime."""


class GameOver(Event, frozen=True):
    pass


class FaceOffWon(Event, frozen=True):
    side: int
    player: int


class ControlKept(Event, frozen=True):
    side: int


class Turnover(Event, frozen=True):
    side: int
    """The side that lost the ball."""
    player: int = NOBODY


class GroundBall(Event, frozen=True):
    side: int
    player: int


class Shot(Event, frozen=True):
    side: int
    player: int
    outcome: ShotOutcome
    goalie: int
    points: int
    man_up: bool
    card: int
    """Cards drawn so far in the period."""


class Assist(Event, frozen=True):
    side: int
    player: int
    second: bool = False


class LooseBallWon(Event, frozen=True):
    side: int


class Foul(Event, frozen=True):
    side: int
    player: int
    personal: bool
    call: str
    card: int


class ManUp(Event, frozen=True):
    """The man-up possessions that a side now has, and who sits for the other. 0 ends it."""

    side: int
    possessions: int
    box: tuple[int, ...] = ()


class Injury(Event, frozen=True):
    side: int
    player: int
    out_for: Literal["period", "game"]
    more_games: int
    card: int


class Dressed(Event, frozen=True):
    """Who takes the field in a Real life game. With no game-day card, only the goalie."""

    side: int
    field: tuple[int, ...]
    goalie: int


class GoalieNamed(Event, frozen=True):
    side: int
    player: int = NOBODY
    reason: str = ""
    """The computer coach's."""


class Candidates(Event, frozen=True):
    """Who is left of a range that was shared, or whose holder is unavailable."""

    side: int
    players: tuple[int, ...]


class StandIn(Event, frozen=True):
    """Takes a shot or face-off for which the whole column is unavailable."""

    side: int
    player: int


EVENTS: Final = (
    PeriodBegan,
    GameOver,
    FaceOffWon,
    ControlKept,
    Turnover,
    GroundBall,
    Shot,
    Assist,
    LooseBallWon,
    Foul,
    ManUp,
    Injury,
    GoalieNamed,
    Candidates,
    StandIn,
    Dressed,
    TacticChosen,
)
