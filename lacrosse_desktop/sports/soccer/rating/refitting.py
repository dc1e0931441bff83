"""Fitting an existing card to the figures on it. What they leave out stays as it plays now."""

from collections.abc import Sequence
from copy import deepcopy

import numpy as np

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.errors import Progress, UserError
from lacrosse_desktop.sports.soccer.cards import LeagueTerms, Team
from lacrosse_desktop.sports.soccer.charts import SoccerCharts
from lacrosse_desktop.sports.soccer.own_ratings import ratings_of
from lacrosse_desktop.sports.soccer.rating.draft import ASSIST_SCALE, Rates
from lacrosse_desktop.sports.soccer.rating.model import ExpectedTotals, Model
from lacrosse_desktop.sports.soccer.rating.norms import ENOUGH_MINUTES
from lacrosse_desktop.sports.soccer.rating.odds import CardChances, Floats, filled, ratio
from lacrosse_desktop.sports.soccer.rating.real_life import RatingFit
from lacrosse_desktop.sports.soccer.rating.settling import Settler
from lacrosse_desktop.sports.soccer.rating.solver import Solver
from lacrosse_desktop.sports.soccer.rating.spells import spells_of
from lacrosse_desktop.sports.soccer.rating.squad import from_card
from lacrosse_desktop.sports.soccer.rating.targets import Pool, TeamTargets


def refit(
    team: Team,
    opponents: Sequence[Team],
    charts: SoccerCharts,
    progress: Progress,
    schedule: Sequence[RealGame],
) -> Team:
    games = team.real.get("games")
    if not games:
        raise UserError(f"{team.name} needs its real number of games before it can be refitted.")
    fitted = deepcopy(team)
    cards, size = fitted.players, len(team.players)
    everyone = [player for each in (team, *opponents) for player in each.players]
    odds = CardChances(len(everyone))
    odds.read(everyone)
    now = Model(spells_of([team], opponents, schedule), charts).expect(odds)

    minutes = now.players["minutes"][:size]
    season = np.maximum(minutes / now.teams["games"][0], 10) * games
    pool = Pool([from_card(team, season.tolist())], min(ENOUGH_MINUTES, 30 * games))
    targets = _targets(pool, now)
    present = {
        key: 90 * ratio(now.players[key][:size], minutes, 0)
        for key in ("goals", "shots", "yellow_cards")
    }
    present["assists"] = np.array([card.assist_rating for card in cards]) / ASSIST_SCALE
    rates = Rates(pool, targets, present)
    if any("goals" in card.real for card in cards):
        rates.rank_shooters(cards)
    if any("assists" in card.real for card in cards):
        rates.rank_providers(cards)
    model = Model(spells_of([fitted], opponents, schedule), charts)
    Settler(Solver(model, odds, pool, rates, targets), cards).fit(
        lambda share, doing: progress(0.7 * share, doing)
    )

    own = ratings_of(team)
    present |= {key: np.array([getattr(each, key) for each in own]) for key in ("shots", "assists")}
    terms = next((each.league for each in (team, *opponents) if each.league), LeagueTerms())
    figures = pool, Rates(pool, targets, present), targets
    fit = RatingFit([fitted], opponents, schedule, charts, terms, figures)
    return fit.fit(lambda share, doing: progress(0.7 + 0.3 * share, doing))[0]


def _targets(pool: Pool, now: ExpectedTotals) -> TeamTargets:
    """Targets from the figures as they are typed, however few the games."""

    def present(key: str) -> Floats:
        return now.per_game(key)[:1]

    def typed(key: str, scale: Floats | float = 1) -> Floats:
        return filled(pool.per_game(key), present(key) * scale)

    def change(key: str) -> float:
        """How far the typed figure is above the card's, a game, over the players who have it."""
        playing = now.players[key][: len(pool.members)] / now.teams["games"][0]
        return float(np.nansum(pool.figure(key) / pool.games[0] - playing))

    score = filled(pool.per_game("score"), present("score") + change("goals"))
    against = typed("goals_against")
    faced = typed("shots_against", np.sqrt(ratio(against, present("goals_against")).clip(0.3, 3)))
    assisted = ratio(pool.per_game("assists"), score - (present("score") - present("goals")))
    return TeamTargets(
        score=score,
        goals_against=against,
        shots=typed("shots", np.sqrt(ratio(score, present("score")).clip(0.3, 3))),
        shots_against=faced,
        saves=typed("saves", ratio(faced, present("shots_against"))),
        assisted=filled(assisted, ratio(present("assisted_goals"), present("goals"))),
        yellow_cards=filled(
            pool.per_game("yellow_cards"), present("yellow_cards") + change("yellow_cards")
        ),
        own_goals=typed("own_goals"),
        penalties_taken=typed("penalties_taken"),
        penalties_conceded=typed("penalties_conceded"),
    )
