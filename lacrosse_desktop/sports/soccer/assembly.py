"""A soccer team from any players: each brings his card, and the best of each line start."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from lacrosse_desktop.cards.model import Appearance
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.assembly import Assembler, Identity, Prospect, Recruit, Role
from lacrosse_desktop.sports.soccer.cards import PLACES, Player, Team
from lacrosse_desktop.sports.soccer.newcomers import line_played, real_minutes
from lacrosse_desktop.sports.soccer.own_ratings import (
    printed_card,
    ratings_of,
    relative,
)
from lacrosse_desktop.sports.soccer.positions import GK
from lacrosse_desktop.sports.soccer.sport import SOCCER
from lacrosse_desktop.sports.soccer.team_sheet import team_sheet
from lacrosse_desktop.sports.soccer.worth import margin, worth

_ROLES: Final = [
    Role("Goal", 1, in_goal=True),
    Role("Defence", 4),
    Role("Midfield", 4),
    Role("Attack", 2),
]
_A_REGULAR: Final = 0.1
"""In picking the eleven, having played every minute counts for this much worth."""


class SoccerAssembler(Assembler[Team]):
    goalie = "goalkeeper"
    fewest_in_the_field = PLACES

    def roles(self, club: Team) -> list[Role]:
        return _ROLES

    def prospects(self, card: Team, club: Team | None = None) -> list[Prospect]:
        card = taken_to(club, card) if club else card
        minutes = [real_minutes(player) for player in card.players]
        season = max(90 * card.real.get("games", 0), *minutes)
        usual = team_sheet(card).places
        return [
            Prospect(line_played(player), goals, own / season if any(minutes) else row in usual)
            for row, (player, goals, own) in enumerate(
                zip(card.players, worth(card), minutes, strict=True)
            )
        ]

    def strength(self, card: Team, lineups: Sequence[Sequence[Appearance]] = ()) -> float:
        sheets = (team_sheet(card, (), lineup) for lineup in lineups or [[]])
        return margin(card, ([row for row in each.places if row != NOBODY] for each in sheets))

    def in_goal(self, recruit: Recruit) -> bool:
        assert isinstance(recruit.card, Team)
        return recruit.card.players[recruit.row].is_keeper

    def _build(self, club: Team, squad: dict[Identity, Recruit], average: bool) -> Team:
        sources: dict[int, tuple[Team, list[Prospect]]] = {}
        players: list[Player] = []
        merits: list[float] = []
        stayed: dict[int, int] = {}
        takers: list[Player] = []
        for identity, (card, row) in squad.items():
            assert isinstance(card, Team)
            if id(card) not in sources:
                taken = taken_to(club, card)
                sources[id(card)] = taken, self.prospects(taken)
            taken, prospects = sources[id(card)]
            if card == club and not average:
                stayed[row] = len(players)
            players.append(replace(taken.players[row], name=identity.name, id=identity.id))
            merits.append((prospects[row].worth + _A_REGULAR) * prospects[row].plays ** 0.5)
            takers += players[-1:] if row == card.taker_row() else []
        lines = [line_played(player) for player in players]
        places = Counter({line: role.places for line, role in enumerate(_ROLES)})
        if not average:
            usual = team_sheet(club).places
            places = Counter(line_played(club.players[row]) for row in usual)
            _keep_pecking_order(merits, lines, stayed, usual)
        taker = max(takers, key=lambda player: player.real.get("penalty_goals", 0), default=None)
        return replace(
            club,
            version=SOCCER.version,
            penalty_taker=taker.key if taker else "",
            players=[players[at] for at in _starters_first(merits, lines, places)],
        )


def _keep_pecking_order(
    merits: list[float], lines: list[int], stayed: dict[int, int], usual: Sequence[int]
) -> None:
    """Puts the club's own reserves behind its own starters, whom only a newcomer displaces."""
    for row, at in stayed.items():
        ahead = [merits[i] for r, i in stayed.items() if r in usual and lines[i] == lines[at]]
        if row not in usual and ahead:
            merits[at] = min(merits[at], min(ahead) - 1e-6)


def _starters_first(merits: list[float], lines: list[int], places: Counter[int]) -> list[int]:
    best = sorted(range(len(merits)), key=lambda at: -merits[at])
    eleven = [at for line, n in places.items() for at in [i for i in best if lines[i] == line][:n]]
    spare = [at for at in best if at not in eleven and lines[at] != GK]
    eleven += spare[: PLACES + 1 - len(eleven)]
    return sorted(best, key=lambda at: (at not in eleven, lines[at]))


def taken_to(club: Team, card: Team) -> Team:
    """The card with its own ratings stored, standing to the club's league as they do to its own."""
    ratings = ratings_of(card)
    if card.league and club.league and card.league.average != club.league.average:
        averages = card.league.average, club.league.average
        pairs = zip(ratings, card.players, strict=True)
        ratings = [relative(own, player.is_keeper, *averages) for own, player in pairs]
    players = [
        replace(player, ratings=replace(own, printed=printed_card(player)))
        for player, own in zip(card.players, ratings, strict=True)
    ]
    return replace(card, players=players, league=club.league)
