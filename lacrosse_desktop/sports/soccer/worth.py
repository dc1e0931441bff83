"""What each player is worth, in goals a game."""

from typing import Final

from lacrosse_desktop.sports.soccer.cards import PLACES, AveragePlayer, Ratings, Team
from lacrosse_desktop.sports.soccer.own_ratings import ratings_of

_RESERVE_FINISHING: Final = 0.75
_RESERVE_POSSESSION: Final = 2
_RESERVE_STOPPING: Final = 5
"""How a reserve falls short of the average: a share of it, and points under it."""


def worth(team: Team) -> list[float]:
    """By roster row: the goal difference that he adds to an average side, over a usual reserve."""
    average = team.league.average if team.league else AveragePlayer()
    reserve = Ratings(
        shots=average.shots,
        finishing=_RESERVE_FINISHING * average.finishing,
        possession=round(average.possession) - _RESERVE_POSSESSION,
        stopping=average.stopping - _RESERVE_STOPPING,
    )
    in_goal = Ratings(stopping=average.keeping - _RESERVE_STOPPING)
    return [
        _in_goal(own, average) - _in_goal(in_goal, average)
        if player.is_keeper
        else _outfield(own, average) - _outfield(reserve, average)
        for player, own in zip(team.players, ratings_of(team), strict=True)
    ]


def _in_goal(own: Ratings, average: AveragePlayer) -> float:
    return PLACES * average.shots * average.tests / 100 * (own.stopping - average.keeping) / 100


def _outfield(own: Ratings, average: AveragePlayer) -> float:
    shots, through = PLACES * average.shots, 1 - average.stopping / 100
    finish = average.finishing / 100
    a_shot = through * finish + average.tests / 100 * (1 - average.keeping / 100)
    share = own.shots / (shots - average.shots + own.shots)
    attack = shots * share * through * (own.finishing / 100 - finish)
    defence = shots / PLACES * finish * (own.stopping - average.stopping) / 100
    # Each ball that he keeps is a shot for his side in place of one against it.
    ball = shots / PLACES * 2 * a_shot * (own.possession + own.attack - average.possession) / 20
    return attack + defence + ball
