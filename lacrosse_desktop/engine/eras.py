"""Across eras: cards of different leagues or years, restated to meet on one league's terms."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.words import listing

T = TypeVar("T", bound=TeamCard)
HEADING = "Across eras: "


class Eras(ABC, Generic[T]):
    """A sport's way of taking a card relative to its league. No card that it is given changes."""

    @abstractmethod
    def average_of(self, card: T) -> object:
        """What an average team of its league is; None for a card that was fitted to no league."""

    @abstractmethod
    def measure(self, teams: Sequence[T]) -> Any:
        """The terms of these cards' league, with the average of their usual line-ups."""

    @abstractmethod
    def _restated(self, card: T, host: T, own: Any, theirs: Any) -> T:
        """A copy in the host's league, which stands to that average as the card did to its own.

        `own` and `theirs` are from `measure`, or None for the terms that the card carries.
        """

    def hosts(self, teams: Sequence[T]) -> list[T]:
        """The first card of each league among these."""
        firsts: list[T] = []
        averages: list[object] = [None]
        for team in teams:
            if (average := self.average_of(team)) not in averages:
                firsts.append(team)
                averages.append(average)
        return firsts

    def on_terms_of(
        self, teams: Sequence[T], host: T | None, measured: Callable[[T], Any]
    ) -> list[T]:
        """The cards for Real life games on the terms of the host's league, or the first team's.

        Those of that league, and any of none, stay as they are.
        """
        cards = list(teams)
        for own in self.hosts(teams):
            host = host or own
            if (average := self.average_of(own)) == self.average_of(host):
                continue
            terms, name = (measured(own), measured(host)), league_name(host)[:100]
            for at, team in enumerate(teams):
                if self.average_of(team) == average:
                    cards[at] = replace(self._restated(team, host, *terms), on_terms_of=name)
        return cards


def league_name(card: TeamCard) -> str:
    """The league or level whose terms the card has."""
    own = card.level.label if card.level else card.shown_season
    return card.on_terms_of or own or f"{card.name}'s league"


def what_was_done(teams: Sequence[TeamCard]) -> str:
    """A sentence on the restated cards among these; empty if there are none."""
    restated = [team for team in teams if team.on_terms_of]
    if not restated:
        return ""
    leagues = dict.fromkeys(league_name(replace(team, on_terms_of="")) for team in restated)
    who = listing([team.name for team in restated], 3)
    own = next(iter(leagues)) if len(leagues) == 1 else "their own leagues"
    return (
        f"{HEADING}{who} are taken relative to {own}, "
        f"and play on the terms of {restated[0].on_terms_of}."
    )
