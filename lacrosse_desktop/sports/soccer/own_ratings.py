"""Players' own ratings as they are played: stored, derived from a printed card, or edited since."""

from collections.abc import Sequence
from copy import deepcopy
from math import ceil, copysign
from typing import Final

from msgspec.structs import replace

from lacrosse_desktop.sports.soccer.cards import (
    MOST_A_GAME,
    PLACES,
    AveragePlayer,
    Player,
    Ratings,
    Team,
)
from lacrosse_desktop.sports.soccer.cells import CHANCES, chances_of

_CHART_SHOTS: Final = (66, 54, 24, 18, 18, 12, 12, 6, 4, 2)
_CHART_ASSISTS: Final = (42, 30, 30, 24, 24, 18, 18, 12, 12, 4)
"""In how many of 216 ways the standard charts give each rank."""
_USUAL_SHOTS: Final = (2.6, 2.0, 1.6, 1.3, 1.1, 0.9, 0.7, 0.55, 0.45, 0.3)
"""In 90 minutes, by rank in an eleven."""
_USUAL_ASSISTS: Final = 0.8
"""An eleven's, in 90 minutes."""
_SHOTS_A_POINT: Final = 0.05
_ASSISTS_A_POINT: Final = 0.025
"""What each point that an author adds to a printed Shot or Assist rating is worth."""


def ratings_of(team: Team) -> list[Ratings]:
    """By roster row. The card must be free of faults."""
    return [_followed(p, p.ratings) if p.ratings else _derived(p, team) for p in team.players]


def with_ratings(team: Team, ratings: Sequence[Ratings]) -> Team:
    """A copy whose players have these ratings, whatever team they later move to."""
    team = deepcopy(team)
    for player, own in zip(team.players, ratings, strict=True):
        player.ratings = replace(own, printed=printed_card(player))
    return team


def printed_card(player: Player) -> tuple[int, int, int, int, int]:
    """The printed figures that shots, assists, finishing, possession and stopping follow."""
    if player.is_keeper:
        stopped = CHANCES - chances_of(player.goalkeeping, "goalkeeping", "GOAL")
        return 0, player.assist_rating, 0, 0, stopped
    return (
        player.shot_rating,
        player.assist_rating,
        chances_of(player.offense, "offense", "GOAL"),
        sum(player.possession),
        CHANCES - chances_of(player.defense, "defense", "SHOOTER"),
    )


def relative(own: Ratings, keeper: bool, league: AveragePlayer, host: AveragePlayer) -> Ratings:
    """The ratings that stand to the host league's average as these do to their own league's."""
    if keeper:
        usual = (100 - host.keeping) * host.tests / ((100 - league.keeping) * league.tests)
        return replace(own, stopping=max(100 - (100 - own.stopping) * usual, 0))
    through = (100 - own.stopping) * (100 - host.stopping) / (100 - league.stopping)
    return replace(
        own,
        shots=min(own.shots * host.shots / league.shots, MOST_A_GAME),
        finishing=min(own.finishing * host.finishing / league.finishing, 100),
        possession=min(max(own.possession + round(host.possession - league.possession), 0), 20),
        stopping=max(100 - through, 0),
    )


def _followed(player: Player, own: Ratings) -> Ratings:
    """Each rating moved as far as its printed figure has moved since it was set."""
    now, then = printed_card(player), own.printed
    if then is None or then == now:
        return own

    def moved(rating: float, index: int, a_point: float) -> float:
        if now[index] < then[index]:
            return rating * now[index] / max(then[index], 1)
        return rating + (now[index] - then[index]) * a_point

    def percent(rating: float, index: int) -> float:
        share = moved(rating, index, (100 - rating) / max(CHANCES - then[index], 1))
        return round(min(share, 100), 1)

    change = now[3] - then[3]
    return Ratings(
        attack=own.attack,
        shots=round(min(moved(own.shots, 0, _SHOTS_A_POINT), MOST_A_GAME), 2),
        assists=round(min(moved(own.assists, 1, _ASSISTS_A_POINT), MOST_A_GAME), 3),
        finishing=percent(own.finishing, 2),
        possession=min(max(own.possession + int(copysign(ceil(abs(change) / 2), change)), 0), 20),
        stopping=percent(own.stopping, 4),
    )


def _derived(player: Player, team: Team) -> Ratings:
    """His rank's usual shots, and the finishing that keeps the goals that the chart gives him."""
    _, _, goals, possession, stopped = printed_card(player)
    stopping = round(100 * stopped / CHANCES, 1)
    if player.is_keeper:
        return Ratings(assists=0.008, stopping=stopping)
    shot, assist = (_rank(player, team, key) for key in ("shot_rating", "assist_rating"))
    fewer = _CHART_SHOTS[shot] / 216 * sum(_USUAL_SHOTS) / _USUAL_SHOTS[shot]
    return Ratings(
        shots=_USUAL_SHOTS[shot],
        assists=round(_USUAL_ASSISTS * _CHART_ASSISTS[assist] / 216, 3),
        finishing=round(min(100 * fewer * goals / CHANCES, 100), 1),
        possession=possession // 2,
        stopping=stopping,
    )


def _rank(player: Player, team: Team, key: str) -> int:
    """From 0, in the usual eleven. A reserve has the rank that he would take there."""
    rating, rank, tied = getattr(player, key), 0, True
    for other in [each for each in team.players if not each.is_keeper][:PLACES]:
        tied = tied and other is not player
        rank += getattr(other, key) > rating or (tied and getattr(other, key) == rating)
    return min(rank, PLACES - 1)
