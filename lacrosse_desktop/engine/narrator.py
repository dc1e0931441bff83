"""Telling a game from its log alone, so that a finished one never needs the rules again."""

from abc import ABC, abstractmethod

from msgspec import Struct

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.commentator import Commentator, Remark
from lacrosse_desktop.engine.log import Log, Ruling, Turn
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.reports.stakes import NO_STAKES, Stakes


class Cell(Struct, frozen=True):
    """A cell of one of a side's card grids, or of a chart's when the side is NOBODY."""

    side: int
    grid: str
    row: int
    column: int
    moved: int = 0
    """What modifiers added to the rating printed there."""


class Caption(Struct, frozen=True):
    """What one card or roll decided."""

    title: str
    """"Shooter"."""
    outcome: str
    """A word or two: "Bucktooth"."""
    reading: str
    """How it was read: "33, Bucktooth 27-36"."""
    cells: tuple[Cell, ...] = ()
    basis: str = ""
    """The rating that it was read against, for under the card: "27-36"."""

    def __str__(self) -> str:
        return f"{self.title}{'' if self.title.endswith('?') else ':'} {self.reading}"


class Situation(Struct, frozen=True, kw_only=True):
    """What the scoreboard shows besides the score."""

    period: str
    clock: str
    detail: str = ""
    """"62 cards left"."""
    ball: int = NOBODY
    notes: tuple[str, str] = ("", "")
    """Each side's penalty box or sendings-off."""
    out: tuple[dict[int, str], dict[int, str]] = ({}, {})
    """Each side's unavailable players, with a word on why."""
    tactics: tuple[str, str] = ("", "")
    """The key of each side's tactic; empty for its usual game."""
    people: tuple[bool, bool] = (False, False)
    """Whether a person coaches each side now."""
    modifiers: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    """What is in force for each side: "Control +5 (two behind)"."""


class Goal(Struct, frozen=True):
    at: int
    periods: float
    """How far into the game: 1.5 is the middle of the second period."""
    side: int
    points: int
    scorer: str
    player: int = NOBODY
    """The scorer's row; for an own goal, on the other side's card."""
    when: str = ""
    """"in the 67th minute"."""
    how: str = ""
    """The sport's own word, such as "penalty", "own goal" or "man-up"."""
    helper: int | None = None
    """Who made it, in a sport whose recaps say so."""


class Incident(Struct, frozen=True):
    """Something other than a goal that a recap would mention."""

    at: int
    kind: str
    side: int
    player: int
    when: str


class Narrator(ABC):
    """Each method takes the log as far as the game is shown."""

    _commentator: Commentator | None = None

    @abstractmethod
    def situation(self, log: Log) -> Situation: ...

    @abstractmethod
    def prompt(self, log: Log, turn: Turn) -> str:
        """One line on what the coming turn decides."""

    @abstractmethod
    def caption(self, log: Log, index: int) -> Caption:
        """Explains the Turn at `index`."""

    @abstractmethod
    def new_commentator(self, stakes: Stakes) -> Commentator: ...

    def commentary(self, log: Log, stakes: Stakes = NO_STAKES) -> list[Remark]:
        """A longer log only ever adds remarks, and only its new entries are read."""
        last = self._commentator
        if not (last and last.stakes == stakes and last.can_go_on_with(log)):
            last = self._commentator = self.new_commentator(stakes)
        return last.go_on_with(log)

    def incidents(self, log: Log) -> list[Incident]:
        return []

    @abstractmethod
    def goals(self, log: Log) -> list[Goal]: ...

    @abstractmethod
    def summaries(self, log: Log) -> list[Grid]:
        """The score sheet's lists: scoring first, then penalties, cards and the like."""

    def moments(self, log: Log) -> dict[int, str]:
        """The index of each break at which a coach may want to stop, and why."""
        return {}


def modifier_words(ruling: Ruling) -> str:
    """The text that follows a printed rating: " +5 (two behind)", or nothing."""
    return "".join(f" {each.amount:+} ({each.reason})" for each in ruling.modifiers)


def bare_caption(turn: Turn) -> Caption:
    """The caption of a turn with no ruling, in a stored game that the rules no longer replay."""
    return Caption(
        turn.purpose.replace("_", " ").capitalize(), "", ", ".join(map(str, turn.numbers))
    )
