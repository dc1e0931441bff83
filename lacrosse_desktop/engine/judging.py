"""Making a team's card from its author's opinions of the players."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import chain, cycle, islice
from typing import Generic, NamedTuple, TypeVar

from lacrosse_desktop.cards.model import MOST_PLAYERS, TeamCard
from lacrosse_desktop.cards.opinions import USUAL_STARS, Level, Opinion
from lacrosse_desktop.errors import UserError

T = TypeVar("T", bound=TeamCard)


class Judged(NamedTuple):
    """A player as his author sees him. `pos` is one of `Judge.positions`."""

    name: str
    pos: str
    opinion: Opinion = Opinion()
    id: str | int = ""
    was: str = ""
    """His key on the card that he was read from, if any."""
    number: str | int = ""

    @property
    def key(self) -> str:
        return str(self.id) or self.name

    @property
    def above(self) -> int:
        """His stars beyond an average player's."""
        return self.opinion.stars - USUAL_STARS

    def has(self, trait: str) -> bool:
        return trait in self.opinion.traits


class PlayerTrait(NamedTuple):
    key: str
    label: str
    meaning: str


class Judge(ABC, Generic[T]):
    """A sport's maker of cards from opinions. It plays no games, and so answers at once."""

    levels: tuple[Level, ...]
    fewest_goals: float
    most_goals: float
    """The limits of a level that is given by its goals."""
    positions: dict[str, str]
    """Each one's name, by its mark on a card. No two marks begin alike."""
    in_goal: str
    """The position in goal, which has no traits."""
    traits: tuple[PlayerTrait, ...]
    fewest_in_the_field: int
    usual_squad: tuple[str, ...]
    """The positions of a usual squad, the most needed first."""

    @abstractmethod
    def position(self, text: str) -> str:
        """The one of `positions` that the text names; empty if it names none."""

    @abstractmethod
    def _card(self, name: str, people: Sequence[Judged], level: Level) -> T: ...

    @abstractmethod
    def at_level(self, card: T, level: Level) -> T:
        """The card with the level's terms in place of its league's, ready to be fitted."""

    def card(self, name: str, people: Sequence[Judged], level: Level) -> T:
        """A card for both games. The players must have different names or ids."""
        in_goal = sum(person.pos == self.in_goal for person in people)
        if (lacking := self.fewest_in_the_field - len(people) + in_goal) > 0:
            raise UserError(f"A team needs {lacking} more out of goal.")
        if not in_goal:
            raise UserError(f"A team needs a {self.positions[self.in_goal].lower()}.")
        if len(people) > MOST_PLAYERS:
            raise UserError(f"A team may have {MOST_PLAYERS} players, not {len(people)}.")
        if not self.fewest_goals <= level.goals <= self.most_goals:
            limits = f"{self.fewest_goals:g} to {self.most_goals:g}"
            raise UserError(f"A level must be from {limits} goals a game.")
        return self._card(name, people, level)

    def usual_positions(self, count: int) -> list[str]:
        further = cycle(pos for pos in self.usual_squad if pos != self.in_goal)
        return list(islice(chain(self.usual_squad, further), count))

    def average_team(self, level: Level, name: str = "Average") -> T:
        """A usual squad of three-star players."""
        people = [Judged(f"Player {n}", pos) for n, pos in enumerate(self.usual_squad, 1)]
        return self.card(name, people, level)

    def level_of(self, goals: float) -> Level:
        """The level of so many goals a game, or the nearest that there can be."""
        return Level(goals=min(max(round(goals, 1), self.fewest_goals), self.most_goals))
