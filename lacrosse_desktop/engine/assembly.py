"""Making one team's card from players who are taken from any cards of its sport."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec import msgpack
from msgspec.structs import replace

from lacrosse_desktop.cards.model import MOST_PLAYERS, Appearance, Person, TeamCard
from lacrosse_desktop.errors import UserError

T = TypeVar("T", bound=TeamCard)


class Recruit(NamedTuple):
    """A player, by his row in the roster of a card that has no faults."""

    card: TeamCard
    row: int

    @property
    def person(self) -> Person:
        return self.card.roster()[self.row]


class Role(NamedTuple):
    """A kind of player that a line-up needs."""

    label: str
    places: int
    in_goal: bool = False


class Prospect(NamedTuple):
    """What a player offers to any team."""

    role: int
    """Its place among the `Assembler.roles`."""
    worth: float
    """In goals a game, over a reserve."""
    plays: float
    """The share of his team's games that he played, from 0 to 1."""


class Identity(NamedTuple):
    """The name and id that a recruit has on his new card."""

    name: str
    id: str | int

    @property
    def key(self) -> str:
        return str(self.id) or self.name


class Assembler(ABC, Generic[T]):
    """A sport's maker of cards from players. No card that it is given is changed."""

    goalie: str
    """The sport's word for him."""
    fewest_in_the_field: int

    @abstractmethod
    def roles(self, club: T) -> list[Role]:
        """The line-up of the club's league."""

    @abstractmethod
    def prospects(self, card: T, club: T | None = None) -> list[Prospect]:
        """By roster row. With a `club`, each is taken into that club's league."""

    @abstractmethod
    def strength(self, card: T, lineups: Sequence[Sequence[Appearance]] = ()) -> float:
        """What its players add to its margin in a game, with these line-ups or its usual one.

        Only a difference between two cards of one club means anything.
        """

    @abstractmethod
    def in_goal(self, recruit: Recruit) -> bool: ...

    @abstractmethod
    def _build(self, club: T, squad: dict[Identity, Recruit], average: bool) -> T: ...

    def assemble(self, club: T, recruits: Sequence[Recruit], average: bool = False) -> T:
        """A card for both games with just these players, in whatever order they are given.

        The `club` gives its name, colours, league and style of play, or with `average`, its
        league's average style. A player of another league is taken relative to his own.
        """
        if not average and self._is_own_squad(club, recruits):
            return club
        self.check(club.name, recruits)
        squad = list(zip(self.identities(club, recruits), recruits, strict=True))
        card = self._build(club, dict(sorted(squad, key=lambda pair: pair[0].key)), average)
        numbers = {identity.key: recruit.person.number for identity, recruit in squad}
        for row in card.named_rows():
            row.number = numbers[row.key]
        games = {"games": club.real["games"]} if "games" in club.real else {}
        return replace(card, real=games, estimated=[])

    def check(self, name: str, recruits: Sequence[Recruit]) -> None:
        """Refuses players who do not make a team."""
        in_goal = sum(map(self.in_goal, recruits))
        if not in_goal:
            raise UserError(f"{name} would have no {self.goalie}.")
        if (field := len(recruits) - in_goal) < self.fewest_in_the_field:
            raise UserError(
                f"{name} need {self.fewest_in_the_field} players besides a {self.goalie}, "
                f"and would have {field}."
            )
        if len(recruits) > MOST_PLAYERS:
            raise UserError(f"{name} may have {MOST_PLAYERS} players, not {len(recruits)}.")

    def identities(self, club: T, recruits: Sequence[Recruit]) -> list[Identity]:
        """Each one's own, unless a namesake or one man's two years must be told apart."""
        people = [recruit.person for recruit in recruits]
        keys, names = Counter(p.key for p in people), Counter(p.name for p in people)
        found: dict[int, Identity] = {}

        def precedence(at: int) -> tuple[bool, str, str, bytes]:
            card = recruits[at].card
            return card != club, card.season, card.name, msgpack.encode(people[at])

        for at in sorted(range(len(recruits)), key=precedence):
            card, person = recruits[at].card, people[at]
            own = Identity(person.name, "" if person.key == person.name else person.key)
            if names[own.name] > 1 and card.shown_season not in ("", club.season):
                own = own._replace(name=f"{own.name[:60]} ({card.shown_season[:37]})")
            taken, copies = {other.key for other in found.values()}, 1
            while own.key in taken or (own.key != person.key and own.key in keys):
                copies += 1
                own = own._replace(id=f"{person.key[:90]} ({copies})")
            found[at] = own
        return [found[at] for at in range(len(recruits))]

    def _is_own_squad(self, club: T, recruits: Sequence[Recruit]) -> bool:
        whole = sorted(row for _, row in recruits) == list(range(len(club.roster())))
        return whole and all(card == club for card, _ in recruits)
