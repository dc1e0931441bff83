"""The game-day cards: a team's printed cards, dealt again from its players' own ratings."""

from collections.abc import Sequence
from typing import Final

from msgspec import msgpack
from msgspec.structs import replace

from lacrosse_desktop.sports.soccer.cards import PLACES, Player, Ratings, Team
from lacrosse_desktop.sports.soccer.cells import CHANCES
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.own_ratings import ratings_of
from lacrosse_desktop.sports.soccer.recutting import recut
from lacrosse_desktop.sports.soccer.shares import dealt_numbers

_MOST_KEPT: Final = 256
_dealt: Final[dict[bytes, Team]] = {}
"""By all that a deal depends on, since a card can be edited in place."""


def game_day_teams(setup: SoccerSetup) -> tuple[Team, Team]:
    """The cards that the rules go by: with the Rulebook's rules, the printed ones."""
    rules, (home, away) = setup.rules, setup.teams_as_read()
    if not rules.own_ratings and not rules.true_shares:
        return home, away
    return (
        deal(home, rules.own_ratings, rules.true_shares),
        deal(away, rules.own_ratings, rules.true_shares),
    )


def deal(team: Team, own: bool = True, shares: bool = True) -> Team:
    """The card for one match."""
    key = msgpack.encode((team, own, shares))
    if key not in _dealt:
        if len(_dealt) >= _MOST_KEPT:
            _dealt.clear()
        team, *_ = msgpack.decode(key, type=tuple[Team, bool, bool])
        _deal_in_place(team, ratings_of(team), own, shares)
        _dealt[key] = team
    return _dealt[key]


def share_numbers(players: Sequence[Player], rates: Sequence[float]) -> list[int]:
    """Each player's Shot or Assist number. Every outfield player has at least 1."""
    outfield = [row for row, player in enumerate(players) if not player.is_keeper]
    numbers = dealt_numbers(rates, outfield[:PLACES])
    for row in outfield:
        numbers[row] = max(numbers[row], 1)
    return numbers


def _deal_in_place(team: Team, ratings: Sequence[Ratings], own: bool, shares: bool) -> None:
    shots = share_numbers(team.players, [each.shots for each in ratings])
    assists = share_numbers(team.players, [each.assists for each in ratings])
    for row, (player, rated) in enumerate(zip(team.players, ratings, strict=True)):
        through = chances(100 - rated.stopping)
        player.ratings = replace(rated, printed=None, attack=rated.attack * own)
        if shares:
            player.assist_rating = assists[row]
        if player.is_keeper:
            if own:
                player.goalkeeping = recut(player.goalkeeping, "goalkeeping", through)
            continue
        if own:
            player.possession = [rated.possession] * 2
            player.defense = recut(player.defense, "defense", through)
        if shares:
            player.shot_rating = shots[row]
            player.offense = recut(player.offense, "offense", chances(rated.finishing))


def chances(percent: float) -> int:
    return round(percent * CHANCES / 100)
