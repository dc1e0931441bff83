"""A game's log: every card, roll, choice and order, each followed by the events that it caused."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from lacrosse_desktop.cards.sides import NOBODY


class Entry(Struct, frozen=True, gc=False, omit_defaults=True, tag=True, tag_field="is"):
    """One line of the log. Class and field names are the saved format.

    A player is his row in `TeamCard.roster()` of the game's own copy of the card.
    """


class Event(Entry, frozen=True):
    """Something that happened on the field. Each sport defines its own."""


class Break(Entry, frozen=True):
    """The pause between two plays, where coaches' orders take effect."""


class Modifier(Struct, frozen=True, gc=False):
    amount: int
    reason: str
    """A few words for a caption: "two behind"."""


class Ruling(Struct, frozen=True, gc=False, omit_defaults=True):
    """One reading of a card or roll, as the rules made it. Captions only put it into words."""

    source: str
    """The rating, column or chart that was read."""
    side: int = NOBODY
    rows: tuple[int, ...] = ()
    """The rows of it that were read: players, or lines of a chart."""
    number: int = 0
    outcome: str = ""
    rating: int = 0
    """As printed."""
    modifiers: tuple[Modifier, ...] = ()
    span: tuple[int, int] = (0, 0)
    """The range that the number fell in, where ranges are read."""

    @property
    def moved(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers)


class Turn(Entry, frozen=True):
    """What the rules asked the table for, and the answer in `numbers` once there is one."""

    purpose: str
    side: int = NOBODY
    player: int = NOBODY
    numbers: tuple[int, ...] = ()
    kind: Literal["card", "bottom", "dice", "choice"] = "card"
    dice: tuple[int, ...] = ()
    """The faces of each die."""
    options: tuple[int, ...] = ()
    """The players to choose from, the computer coach's pick first."""
    rulings: tuple[Ruling, ...] = ()
    """How the numbers were read. A turn that waits has only the rating that it will test."""


class Order(Entry, frozen=True):
    """A coach's order, such as naming a goalie or making a substitution."""

    side: int
    kind: str
    players: tuple[int, ...] = ()
    tactic: str = ""


Log = Sequence[Entry]
Input = Turn | Order


def inputs_of(log: Log) -> list[Input]:
    """The entries from which the rules can work out all the others."""
    return [entry for entry in without_rulings(log) if isinstance(entry, (Turn, Order))]


def without_rulings(log: Log) -> list[Entry]:
    return [replace(e, rulings=()) if type(e) is Turn and e.rulings else e for e in log]


def shared_start(one: Log, other: Log) -> int:
    """How many entries the two have in common before they part."""
    same, step, most = 0, 512, min(len(one), len(other))
    while step:  # by slices, which are compared many times faster than entries in a loop
        end = same + step
        if end <= most and [*one[same:end]] == [*other[same:end]]:
            same = end
        else:
            step //= 2
    return same
