"""The cards that a season's teams have had, and the ids by which it knows their players."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from msgspec import Struct

from lacrosse_desktop.cards.model import Person, TeamCard
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.table import seed_for
from lacrosse_desktop.errors import UserError

_Card = TypeVar("_Card", bound=TeamCard)


class Revision(Struct, Generic[_Card], frozen=True, dict=True):
    """A team's card at one time. A new roster is a new revision, so old box scores stand."""

    team: int
    """NOBODY for a source: a card that does not play, but that players have come from."""
    card: _Card
    players: tuple[int, ...]
    """The id of each person in the card's roster. An id is his in every team and year."""
    note: str = ""
    """Why the card changed."""
    played: int = 0
    """How many games the season had had by then."""
    drafted: bool = False

    @cached_property
    def people(self) -> dict[int, Person]:
        """By id, in the card's order."""
        return dict(zip(self.players, self.card.roster(), strict=True))

    @cached_property
    def ids(self) -> dict[str, int]:
        """By each person's key on the card."""
        return {person.key: player for player, person in self.people.items()}


Origins = Mapping[int, Revision[TeamCard]]
"""By a player's id, the card that he first came on."""


class Rosters:
    """A season's revisions, numbered from the oldest. A team's first has the team's number."""

    def __init__(self, revisions: list[Revision[TeamCard]]) -> None:
        self.revisions = revisions
        self.fielded = [revision for revision in revisions if revision.team != NOBODY]
        """All but the sources."""
        self.current = {r.team: number for number, r in enumerate(revisions) if r.team != NOBODY}
        """The number of each team's latest revision."""

    def of(self, team: int) -> Revision[TeamCard]:
        return self.revisions[self.current[team]]

    def latest(self) -> list[TeamCard]:
        return [self.of(team).card for team in self.current]

    def cards(self, teams: tuple[int, int]) -> tuple[int, int]:
        """The numbers of two teams' latest revisions."""
        return self.current[teams[0]], self.current[teams[1]]

    def revised(self, new: Iterable[Revision[TeamCard]]) -> "Rosters":
        """These rosters after a change, which must leave nobody on two teams."""
        after = Rosters([*self.revisions, *new])
        for revision in after.fielded[len(self.fielded) :]:
            if revision.card.name != (name := self.of(revision.team).card.name):
                raise UserError(f"{name} cannot change its name during a season.")
        counts = Counter(player for team in after.current for player in after.of(team).players)
        for player in (player for player, count in counts.items() if count > 1):
            raise UserError(f"{after.people[player].name} cannot be in the season twice.")
        return after

    @cached_property
    def people(self) -> dict[int, Person]:
        """Everyone who has been on a card, by id, as his latest card has him."""
        return {player: person for r in self.fielded for player, person in r.people.items()}

    @cached_property
    def teams_of(self) -> dict[int, list[int]]:
        """The teams that each player has been on, with his latest last."""
        teams: dict[int, list[int]] = {}
        for revision in self.fielded:
            for player in revision.players:
                others = [team for team in teams.get(player, ()) if team != revision.team]
                teams[player] = [*others, revision.team]
        return teams

    @cached_property
    def team_of(self) -> dict[int, int]:
        """The present team of everyone who has one."""
        return {player: team for team in self.current for player in self.of(team).players}

    @cached_property
    def origins_first(self) -> list[Revision[TeamCard]]:
        """The sources, and then the teams' cards from the oldest."""
        return sorted(self.revisions, key=lambda revision: revision.team != NOBODY)

    @cached_property
    def origins(self) -> Origins:
        """The card that each player first came on, whose real season was his."""
        return {player: r for r in reversed(self.origins_first) for player in r.players}

    def founding(self, team: int) -> Revision[TeamCard]:
        """The card that a team's moves start from: its first, or the one that it drafted."""
        drafted = (r for r in reversed(self.fielded) if r.team == team and r.drafted)
        return next(drafted, self.revisions[team])

    def is_as_it_came(self, revision: Revision[TeamCard]) -> bool:
        """Whether a card has just the players of its team's real season."""
        first = self.revisions[revision.team]
        return (
            not revision.drafted
            and {*revision.players} == {*first.players}
            and all(self.origins[player] is first for player in first.players)
        )


def player_ids(
    card: TeamCard, known: Mapping[str, int], seed: int, revision: int | str
) -> tuple[int, ...]:
    """The ids `known` by their keys, and for newcomers ids that no other season will give out."""
    keys = (person.key for person in card.roster())
    return tuple(known.get(key) or seed_for(seed, "player", revision, key) for key in keys)


def first_revisions(cards: Iterable[TeamCard], seed: int) -> list[Revision[TeamCard]]:
    return [Revision(t, card, player_ids(card, {}, seed, t)) for t, card in enumerate(cards)]
