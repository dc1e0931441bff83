"""Known leagues' terms for the Real life game, and how a season's results move them."""

from collections.abc import Sequence
from functools import cache
from math import log
from typing import Final

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.shipped import DATA
from lacrosse_desktop.sports.lacrosse.cards import LeagueTerms
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats
from lacrosse_desktop.sports.lacrosse.rating.schedule import ScheduledLeague
from lacrosse_desktop.sports.lacrosse.rating.scores import MARGINS

_LIKELY_MARGIN: Final = 0.06
"""How far a league's mean margin is likely to be from its nearest default's, as a share."""
_LIKELY_HOME: Final = 1.5
"""The same for home advantage, in points of Control."""
_MOST: Final = 20


class KnownLeague(Struct, forbid_unknown_fields=True):
    name: str
    two_behind: int
    four_behind: int
    home_advantage: int
    relief: int
    like: dict[str, float]
    """A team's usual figures for a game, by which an unnamed league is matched to this one."""
    dressed: int = 0
    """0 where the number varies, and is counted from the players' games."""


@cache
def known_leagues() -> dict[str, KnownLeague]:
    data = (DATA / "charts" / "leagues" / "lacrosse.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, KnownLeague])


def nearest_league(figures: dict[str, float]) -> KnownLeague:
    def distance(known: KnownLeague) -> float:
        return sum(log((figures[key] + 1) / (usual + 1)) ** 2 for key, usual in known.like.items())

    return min(known_leagues().values(), key=distance)


def moved_by_results(league: ScheduledLeague, games: Sequence[RealGame]) -> LeagueTerms:
    """The league's terms, each moved toward the real scores by as much as their number warrants."""
    terms, scored = league.terms, np.array([game.score is not None for game in games])
    real = np.array([game.score[0] - game.score[1] for game in games if game.score], float)
    if not len(real):
        return terms
    at_home = league.at_home[scored]

    def foreseen(**changes: int) -> tuple[float, float, float]:
        """The mean margin, the home side's mean lead, and a lead's standard deviation."""
        league.play_by(replace(terms, **changes))
        chances: Floats = league.scores.course(league.level().counts[scored]).margins
        lead = chances @ MARGINS
        spread = np.sqrt((chances @ MARGINS**2 - lead**2).mean())
        size = (chances @ np.maximum(abs(MARGINS), 1)).mean()
        return size, lead @ at_home / max(at_home.sum(), 1), max(spread, 1)

    size, lead, spread = foreseen()
    tighter = foreseen(two_behind=terms.two_behind + 1, four_behind=terms.four_behind + 1)[0]
    homelier = foreseen(home_advantage=terms.home_advantage + 1)[1]
    per_step, per_point = min(tighter - size, -0.01), max(homelier - lead, 0.01)
    doubt = 0.7 * spread / np.sqrt(len(real))
    miss = np.maximum(abs(real), 1).mean() - size
    steps = _trusted(miss, doubt, _LIKELY_MARGIN * size) / per_step
    doubt = spread / np.sqrt(max(at_home.sum(), 1))
    miss = real @ at_home / max(at_home.sum(), 1) - lead
    points = _trusted(miss, doubt, _LIKELY_HOME * per_point) / per_point
    return replace(
        terms,
        two_behind=_bounded(terms.two_behind + steps, _MOST),
        four_behind=_bounded(terms.four_behind + steps, _MOST),
        home_advantage=_bounded(terms.home_advantage + points, _MOST),
    )


def note_on(terms: LeagueTerms, known: KnownLeague, named: bool, results: int) -> str:
    if named:
        source = f"are those of {known.name}"
    elif results:
        source = f"were inferred from {known.name}'s, the nearest known, and {results} results"
    else:
        source = f"were inferred from {known.name}'s, the nearest known, with no results to go by"
    home = f"+{terms.home_advantage} at home" if terms.home_advantage else "no home advantage"
    return (
        f"The Real life terms {source}: {terms.dressed} players dress; Control +{terms.two_behind} "
        f"when two behind and +{terms.four_behind} when four behind; {home}; "
        f"{terms.quarter} cards a quarter."
    )


def _trusted(miss: float, doubt: float, likely: float) -> float:
    return float(miss * likely**2 / (likely**2 + doubt**2))


def _bounded(value: float, most: int) -> int:
    return min(max(round(value), 0), most)
