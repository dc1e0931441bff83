"""The order of the fit: coarse ratings come first, so that finer ones can make up for them."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from lacrosse_desktop.errors import Progress
from lacrosse_desktop.sports.lacrosse.cards import Team
from lacrosse_desktop.sports.lacrosse.rating import players
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats, shares
from lacrosse_desktop.sports.lacrosse.rating.league import KEYS, LEAGUE_SLACK, SLACK, FittedLeague
from lacrosse_desktop.sports.lacrosse.rating.plays import Fouls
from lacrosse_desktop.sports.lacrosse.rating.solver import Aims, improve
from lacrosse_desktop.sports.lacrosse.rating.squad import SquadFigures
from lacrosse_desktop.sports.lacrosse.rating.traits import (
    LEAST,
    MOST,
    USUAL,
    Trait,
    mean,
    traits_of,
)

FROM_THE_ROSTER: Final = (
    Trait.LONG_ON_GOAL,
    Trait.LONG_FINISH,
    Trait.SHARED_SHOT,
    Trait.SHARED_GROUND_BALL,
)
_COARSE: Final = (Trait.GROUND_BALL, Trait.TWO_POINT, Trait.SHOT, Trait.CONTROL)
_PLAYERS_OWN: Final = (Trait.ON_GOAL, Trait.SAVE, Trait.FACE_OFF)
_FINE: Final = (Trait.SHORT_HANDED, Trait.MAN_UP, Trait.ASSIST)
_FREE_STEPS: Final = 7
_SAVE_HEADROOM: Final = 3
"""Shots that read SV are always on goal, so a real save percentage leaves SHT% too few goals."""
_TWOS = KEYS.index("two_point_goals")


def aims_for(
    figures: Floats, doubt: Floats, games: Floats, likely: Floats, lowest: Floats = LEAST
) -> Aims:
    least, most = (np.tile(bound, (len(games), 1)) for bound in (lowest, MOST))
    aims = Aims(figures, doubt, games, likely, least, most)
    aims.hold(likely, FROM_THE_ROSTER)
    scores_twos = figures[:, _TWOS] > 0
    least[:, Trait.TWO_POINT] = scores_twos
    most[:, Trait.TWO_POINT] *= scores_twos
    return aims


def average_team(
    figures: Floats,
    doubt: Floats,
    save: float,
    fouls: Fouls,
    least: Floats = LEAST,
    finish: float = USUAL[Trait.FINISH],
    steps: int = 2 * _FREE_STEPS,
) -> Floats:
    """The traits, the quarter's length among them, that give these figures against themselves."""
    likely = USUAL[None].copy()
    likely[:, Trait.SAVE] = save + _SAVE_HEADROOM
    likely[:, Trait.FINISH] = finish
    doubt = doubt * np.minimum(2 * LEAGUE_SLACK / SLACK, 1)
    aims = aims_for(figures[None], doubt[None], np.ones(1), likely, least)
    league = FittedLeague(likely.copy(), np.ones((1, 1)), fouls)
    for _ in range(steps):
        improve(league, aims)
    improve(league, aims, [Trait.QUARTER])
    return np.asarray(league.traits[0])


def fit(
    teams: Sequence[Team],
    squads: Sequence[SquadFigures],
    league: FittedLeague,
    aims: Aims,
    progress: Progress,
) -> list[Team]:
    """Rates these cards, which are the league's first teams."""
    count = len(teams)
    aims.hold(league.traits, [Trait.QUARTER])
    for row, squad in enumerate(squads):
        faced = shares(players.faced_column(squad))
        aims.least[row, Trait.SAVE] = mean(squad.least_sv, faced)
        aims.most[row, Trait.SAVE] = mean(squad.most_sv, faced)

    def scorings() -> list[players.GoalShares]:
        outlook = league.outlook(np.arange(count))
        return list(map(players.GoalShares, outlook.counts[:, 0], outlook.scorer_odds))

    def written() -> list[Team]:
        return list(map(players.with_ratings, teams, squads, league.traits, scorings()))

    def hold(cards: Sequence[Team], held: Sequence[Trait]) -> None:
        aims.hold(np.array([traits_of(card, card.real_life) for card in cards]), held)

    for step in range(_FREE_STEPS):
        progress(0.6 * step / _FREE_STEPS, "Fitting the teams")
        if step == _FREE_STEPS - 3:
            league.take_stock()
        improve(league, aims)
    progress(0.6, "Rounding the ratings")
    hold(written(), FROM_THE_ROSTER)
    improve(league, aims, _COARSE)
    improve(league, aims)
    progress(0.8, "Rating the players")
    cards = written()
    hold(cards, FROM_THE_ROSTER + _PLAYERS_OWN)
    improve(league, aims, _FINE)
    progress(0.9, "Fitting the scorers")
    league.take_stock()
    improve(league, aims)
    totals = [scoring.goals for scoring in scorings()]
    cards = list(map(players.with_team_ratings, cards, league.traits))
    league.traits[:count] = [traits_of(card, card.real_life) for card in cards]
    cards = list(map(players.with_true_scorers, cards, squads, scorings(), totals))
    league.traits[:count] = [traits_of(card, card.real_life) for card in cards]
    progress(1, "Fitted")
    return cards
