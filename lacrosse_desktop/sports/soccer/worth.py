"""What each player and each eleven is worth, in goals a game."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Final

from lacrosse_desktop.sports.soccer.cards import PLACES, AveragePlayer, LeagueTerms, Ratings, Team
from lacrosse_desktop.sports.soccer.cells import CHANCES, chances_of
from lacrosse_desktop.sports.soccer.own_ratings import ratings_of
from lacrosse_desktop.sports.soccer.tactics import HIGHEST_POSS, POSS_A_PIN

_RESERVE_FINISHING: Final = 0.75
_RESERVE_POSSESSION: Final = 2
_RESERVE_STOPPING: Final = 5
"""How a reserve falls short of the average: a share of it, and points under it."""
_PROVEN: Final = 30
"""With this many real shots, half of how far a player's finishing is from the average counts."""
_AFTER_SCORE_EFFECTS: Final = 0.85
"""The share of a margin that is left once the side behind presses and the other holds."""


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
        else _outfield(own, average, player.real.get("shots")) - _outfield(reserve, average)
        for player, own in zip(team.players, ratings_of(team), strict=True)
    ]


def margin(team: Team, elevens: Iterable[Sequence[int]]) -> float:
    """The goal difference a game against its league's average side, with half of them at home.

    Each eleven is roster rows, the keeper's first.
    """
    terms, ratings = team.league or LeagueTerms(), ratings_of(team)
    average = terms.average
    tests = [
        average.tests if p.is_keeper else 100 * chances_of(p.defense, "defense", "GK") / CHANCES
        for p in team.players
    ]
    margins = []
    for keeper, *rows in elevens:
        outfield = [ratings[row] for row in rows]
        shots = [own.shots + 0.01 for own in outfield]
        finishing = fmean([own.finishing for own in outfield], shots)
        scores = _a_shot(finishing, average.stopping, average.tests, average.keeping)
        stopping, tested = fmean(own.stopping for own in outfield), fmean(tests[r] for r in rows)
        concedes = _a_shot(average.finishing, stopping, tested, ratings[keeper].stopping)
        share = _share_of_shots(outfield, terms)
        margins.append(2 * PLACES * average.shots * (share * scores - (1 - share) * concedes))
    return _AFTER_SCORE_EFFECTS * fmean(margins)


def _share_of_shots(outfield: Sequence[Ratings], terms: LeagueTerms) -> float:
    attack, shares = sum(own.attack for own in outfield) / 10, []
    for at_home, rivals_at_home in ((terms.home_advantage, 0), (0, terms.home_advantage)):
        poss = [own.possession + attack + at_home for own in outfield]
        kept = fmean(min(max(each, 0), HIGHEST_POSS) for each in poss)
        pins = max(fmean(poss) - HIGHEST_POSS, 0) / POSS_A_PIN
        theirs = max(terms.average.possession + rivals_at_home - pins, 0)
        shares.append((1 + (kept - theirs) / HIGHEST_POSS) / 2)
    return fmean(shares)


def _a_shot(finishing: float, stopping: float, tests: float, keeping: float) -> float:
    """The chance that it scores."""
    return ((100 - stopping) * finishing + tests * (100 - keeping)) / 100**2


def _in_goal(own: Ratings, average: AveragePlayer) -> float:
    return PLACES * average.shots * average.tests / 100 * (own.stopping - average.keeping) / 100


def _outfield(own: Ratings, average: AveragePlayer, real_shots: float | None = None) -> float:
    shots, through = PLACES * average.shots, 1 - average.stopping / 100
    finish = average.finishing / 100
    a_shot = _a_shot(average.finishing, average.stopping, average.tests, average.keeping)
    share = own.shots / (shots - average.shots + own.shots)
    proven = real_shots / (real_shots + _PROVEN) if real_shots else 1
    attack = shots * share * through * (own.finishing / 100 - finish) * proven
    defence = shots / PLACES * finish * (own.stopping - average.stopping) / 100
    # Each ball that he keeps is a shot for his side in place of one against it.
    ball = shots / PLACES * 2 * a_shot * (own.possession + own.attack - average.possession) / 20
    return attack + defence + ball
