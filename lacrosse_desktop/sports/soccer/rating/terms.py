"""A league's terms: those of a known one, or as far from the usual as its results warrant."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np
from msgspec import Struct, json
from msgspec.structs import replace

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.shipped import DATA
from lacrosse_desktop.sports.soccer.cards import (
    MOST_HOME_ADVANTAGE,
    MOST_LENIENCE,
    MOST_SCORE_EFFECT,
    LeagueTerms,
)
from lacrosse_desktop.sports.soccer.rating.norms import trust
from lacrosse_desktop.sports.soccer.rating.odds import CardChances
from lacrosse_desktop.sports.soccer.rating.score_model import ScoreModel
from lacrosse_desktop.sports.soccer.rating.solver import Solver
from lacrosse_desktop.sports.soccer.rating.targets import home_margin
from lacrosse_desktop.words import counted

_DRAWS_PRIOR: Final = 600
"""The games after which a league's own share of draws counts as much as the usual score effect."""
_COMMON: Final = 0.08
"""The share of line-ups that must use so many substitutes for that to be the league's limit."""


class _Era(Struct, forbid_unknown_fields=True):
    until: int
    """Its last year."""
    changes: dict[str, bool | int]


class KnownLeague(Struct, forbid_unknown_fields=True):
    terms: LeagueTerms
    eras: list[_Era] = []
    """The earliest first."""

    def terms_for(self, games: Sequence[RealGame]) -> LeagueTerms:
        years = [int(game.date[:4]) for game in games if game.date[:4].isdecimal()]
        eras = [era for era in self.eras if years and min(years) <= era.until]
        return replace(self.terms, **eras[0].changes) if eras else self.terms


def known_leagues() -> dict[str, KnownLeague]:
    return json.decode(
        (DATA / "charts" / "leagues" / "soccer.json").read_bytes(), type=dict[str, KnownLeague]
    )


def with_substitutes(terms: LeagueTerms, games: Sequence[RealGame]) -> LeagueTerms:
    """The limits that the real line-ups show, where they show any."""
    lineups = [(game, lineup) for game in games for lineup in game.lineups or () if lineup]
    used = [(game, [a.minute_on for a in one if not a.started]) for game, one in lineups]
    counts = Counter(sum(minute <= 90 for minute in minutes) for _, minutes in used)
    most = max((count for count, n in counts.items() if n >= _COMMON * len(used)), default=0)
    if not most:
        return terms
    extra = any(game.knockout and len(on) > most and max(on) > 90 for game, on in used)
    return replace(terms, substitutes=min(most, 11), extra_substitute=extra)


def infer_modifiers(model: ScoreModel, odds: CardChances, games: Sequence[RealGame]) -> None:
    """Sets the model's home advantage and score effect from `games`, which are its real ones."""

    def outcomes(**changes: int) -> tuple[float, float]:
        model.terms = replace(usual, **changes)
        model.follow_score(odds)
        margins, draws = (each[: len(games)] for each in model.outcomes())
        return float(margins @ hosted / max(hosted.sum(), 1)), float(draws @ league)

    usual = model.terms
    hosted = np.array([bool(game.score) and not game.neutral for game in games], dtype=np.float64)
    league = np.array([bool(game.score) and not game.knockout for game in games], dtype=np.float64)
    margin, draws = outcomes()
    home, score = float(usual.home_advantage), float(usual.score_effect)
    if hosted.any():
        a_point = outcomes(home_advantage=usual.home_advantage + 1)[0] - margin
        home += (home_margin(games) - margin) / max(a_point, 0.01)
    elif games and all(game.neutral for game in games):
        home = 0
    if played := league.sum():
        drawn = sum(g.score[0] == g.score[1] for g in games if g.score and not g.knockout)
        a_point = outcomes(score_effect=usual.score_effect + 1)[1] - draws
        score += (drawn - draws) / max(a_point, 0.002 * played) * played / (played + _DRAWS_PRIOR)
    model.terms = replace(
        usual,
        home_advantage=_within(home, MOST_HOME_ADVANTAGE),
        score_effect=_within(score, MOST_SCORE_EFFECT),
    )


def infer_lenience(model: ScoreModel, solver: Solver) -> None:
    """Sets the lenience that gives the red cards of the teams that count them."""
    real, games = solver.pool.per_game("red_cards"), solver.pool.games
    known = ~np.isnan(real)
    expected = float(solver.team("red_cards")[known] @ games[known])
    if expected > 0:
        weight = trust(games[known].sum() / 2, 200, 20)
        wanted = weight * float(real[known] @ games[known]) + (1 - weight) * expected
        lenience = 20 - (20 - model.terms.lenience) * wanted / expected
        model.terms = replace(model.terms, lenience=_within(lenience, MOST_LENIENCE))


def terms_notes(terms: LeagueTerms, known: bool) -> Iterator[str]:
    source = f"the terms of {terms.name}" if known else "terms inferred from the results, if any"
    yield (
        f"The Real life game takes {source}: Poss +{terms.home_advantage} at home and "
        f"+{terms.score_effect} when behind, lenience {terms.lenience}, and "
        f"{counted(terms.substitutes, 'substitute')}."
    )


def _within(value: float, most: int) -> int:
    return min(max(round(value), 0), most)
