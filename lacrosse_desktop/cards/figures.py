"""A real season's figures, and the interface of what makes cards from them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from lacrosse_desktop.cards.model import Charts, RealGame, TeamCard
from lacrosse_desktop.errors import Progress

T = TypeVar("T", bound=TeamCard)
C = TypeVar("C", bound=Charts)


class PlayerFigures(Struct, kw_only=True):
    name: str
    id: str = ""
    """The source's id, or one made up where the name is not unique in the team."""
    position: str = ""
    """The position as the source spells it; may be blank."""
    number: str = ""
    """On his shirt."""
    stats: dict[str, float] = {}
    """Season totals. A figure that the source lacks is absent, never 0."""

    @property
    def key(self) -> str:
        return self.id or self.name


class TeamFigures(Struct, kw_only=True):
    name: str
    players: list[PlayerFigures]
    stats: dict[str, float] = {}
    """Totals from the teams' table, if there is one."""
    division: str = ""
    """The team's conference or first-round group."""
    place: str = ""
    mascot: str = ""
    """The word after `place` in the full name: Buffalo Bandits."""


class SeasonFigures(Struct, kw_only=True):
    teams: list[TeamFigures]
    games: list[RealGame] = []
    playoffs: list[RealGame] = []
    """Games that follow `games`, or whose teams are not yet known. No card is fitted to them."""


class Rated(Struct, Generic[T]):
    teams: list[T]
    notes: list[str]
    """What had to be estimated, in words for the author."""


class Rater(ABC, Generic[T, C]):
    """A fitter of a sport's cards to figures. The same input always gives the same cards."""

    @abstractmethod
    def rate(self, season: SeasonFigures, charts: C, progress: Progress) -> Rated[T]:
        """A Rulebook card for each team, in order, holding the figures that it was fitted to."""

    def leagues(self) -> dict[str, str]:
        """The names, by key, of the leagues whose Real life terms are known."""
        return {}

    def add_real_life(
        self,
        cards: Sequence[T],
        season: SeasonFigures,
        charts: C,
        progress: Progress,
        league: str = "",
    ) -> Rated[T]:
        """The season's cards with Real life ratings, on a known league's terms or inferred ones.

        Their Rulebook ratings, rows and names stay as they are.
        """
        return Rated(list(cards), [])

    @abstractmethod
    def refit(
        self,
        team: T,
        opponents: Sequence[T],
        charts: C,
        progress: Progress,
        games: Sequence[RealGame] = (),
    ) -> T:
        """The card fitted to its own and its players' `real` figures, against these opponents.

        It meets them in its real `games`, or with none, each at home and away.
        """
