"""A schedule that stands for a large league's double round robin, in far fewer match-ups."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from lacrosse_desktop.cards.model import RealGame, TeamCard

LARGEST_ROUND_ROBIN: Final = 24
"""A league of more teams is given a short schedule."""


def short_schedule(teams: Sequence[TeamCard], goals_for: str, home_games: int) -> list[RealGame]:
    """Games in which each team's opponents really scored and let in about as many as all its
    rivals did. No pair meets twice, so there must be over twice as many teams as `home_games`."""
    form = np.stack([_above_average(teams, key) for key in (goals_for, "goals_against")], axis=1)
    home = np.repeat(np.arange(len(teams)), home_games)
    away = (home + np.tile(np.arange(home_games), len(teams)) + 1) % len(teams)
    # How far the sum of each team's opponents is from that of as many average rivals.
    off = form * 2 * home_games / (len(teams) - 1)
    np.add.at(off, home, form[away])
    np.add.at(off, away, form[home])
    for game in 2 * list(range(len(home))):
        # The game swaps visitors with whichever other game most lessens the squares of `off`.
        host, visitor = home[game], away[game]
        for_host, for_visitor = form[away] - form[visitor], form[home] - form[host]
        change = for_host * (off[host] - off[home] + for_host)
        change += for_visitor * (off[visitor] - off[away] + for_visitor)
        met = [np.append(away[home == team], home[away == team]) for team in (host, visitor)]
        clash = np.isin(away, [host, *met[0]]) | np.isin(home, [visitor, *met[1]])
        gain = np.where(clash, 0, -change.sum(axis=1)).round(9)
        if gain[other := gain.argmax()] > 0:
            off[[host, home[other]]] += np.outer((1, -1), for_host[other])
            off[[visitor, away[other]]] += np.outer((1, -1), for_visitor[other])
            away[game], away[other] = away[other], visitor
    pairs = zip(home.tolist(), away.tolist(), strict=True)
    return [RealGame(teams[h].name, teams[a].name) for h, a in pairs]


def _above_average(teams: Sequence[TeamCard], key: str) -> NDArray[np.float64]:
    """Each team's real figure for a game, less the league's. A team that has none is average."""
    each = np.array([t.real.get(key, np.nan) / (t.real.get("games") or np.nan) for t in teams])
    known = ~np.isnan(each)
    return np.where(known, each - each[known].sum() / max(known.sum(), 1), 0)
