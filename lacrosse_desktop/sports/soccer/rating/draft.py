"""A first draft of each card: all that sets a player apart, before the fit moves it."""

from collections.abc import Mapping, Sequence
from zlib import crc32

import numpy as np

from lacrosse_desktop.sports.soccer.cards import Player
from lacrosse_desktop.sports.soccer.positions import DF, FW, GK
from lacrosse_desktop.sports.soccer.rating.norms import (
    DUELS_WON,
    HOME_EDGE,
    ON_GOAL,
    PER_90,
    PER_GAME,
    POSSESSION,
    SHOT_TYPES,
)
from lacrosse_desktop.sports.soccer.rating.odds import REFEREE, CardChances, Floats, ratio
from lacrosse_desktop.sports.soccer.rating.targets import Pool, TeamTargets

ASSIST_SCALE = 40
"""The assist rating for one assist in 90 minutes."""
_TOP_RATING = 999
_WAY = 1 / 36
_FACED, _TESTS = 1.17, 1.6
"""How often in a game one player's Defense column is read, and a keeper's Goalkeeping."""


class Rates:
    """Each player's figures per 90 minutes. The norm for his position follows his team's attack."""

    def __init__(self, pool: Pool, targets: TeamTargets, present: Mapping[str, Floats]) -> None:
        """`present` is how an existing card plays, which stands for any figure that is missing."""

        def rate(key: str, scale: Floats | float = 1, prior_minutes: float = 0) -> Floats:
            rates = pool.rate(key, pool.by_position(PER_90[key]) * scale, prior_minutes)
            return np.where(np.isnan(pool.figure(key)), present.get(key, rates), rates)

        attack = (targets.score / PER_GAME["score"])[pool.team]
        self.goals = rate("goals", attack) * (pool.position != GK)
        self.from_play = np.maximum(self.goals - rate("penalty_goals"), 0)
        threat = ratio(self.from_play, pool.by_position(PER_90["goals"]))
        self.shots = rate("shots", np.sqrt((1 + threat) / 2))
        self.assists = rate("assists", attack)
        self.yellow_cards = rate("yellow_cards", prior_minutes=200)
        self.own_goals = rate("own_goals", prior_minutes=2000)
        self.penalties_conceded = rate("penalties_conceded", prior_minutes=3000)
        self.blocks = rate("blocks")

    def rank_shooters(self, cards: Sequence[Player]) -> None:
        """Sets shot ratings, mostly by goals: a low rank gets too few shots to score often."""
        for card, rating in zip(cards, 80 * self.from_play + 2 * self.shots, strict=True):
            if not card.is_keeper:
                card.shot_rating = min(round(rating), _TOP_RATING)

    def rank_providers(self, cards: Sequence[Player]) -> None:
        for card, rating in zip(cards, ASSIST_SCALE * self.assists, strict=True):
            card.assist_rating = min(round(rating), _TOP_RATING)


def draft(odds: CardChances, pool: Pool, rates: Rates, targets: TeamTargets) -> None:
    """Fills the first rows of `odds`, one for each player of the pool."""
    size = len(pool.members)
    outfield = pool.position != GK
    duels = pool.by_position(DUELS_WON)
    strength = 20 * (pool.share("duels_won", pool.figure("duels"), duels, 150) - duels)
    odds.possession[:, :size] = POSSESSION + strength + np.array([[HOME_EDGE], [-HOME_EDGE]])
    # Mixed clocks also keep a half from always ending on the same sequence.
    for half in range(2):
        whim = _whims(pool, f"clock {half}") - 0.5
        odds.clock[half, :size] = pool.by_position((1, 2.6, 2.9, 3.4)) + 2.6 * whim
    odds.concedes[:size] = np.clip(0.08 + 28 * rates.penalties_conceded, 0.08, 0.8)

    columns = {
        "defense": _defense(pool, rates),
        "offense": _offense(pool),
        "shot_type": _shot_types(pool),
        "goalkeeping": _goalkeeping(pool, rates, targets),
    }
    for column, words in columns.items():
        held = ~outfield if column == "goalkeeping" else outfield
        for word, chances in words.items():
            odds.cells[column][word][:size] = chances * held
    for column, strictness in zip(REFEREE, (0.93, 1.07), strict=True):
        for word, chances in _referee(pool, rates, strictness).items():
            odds.cells[column][word][:size] = chances


def _whims(pool: Pool, topic: str) -> Floats:
    """A number from 0 to 1 for each player, by his name: variety in what no figure settles."""
    seeds = [crc32(f"{topic} {member.name}".encode()) for member in pool.members]
    return np.array([seed * 2654435761 % 2**32 / 2**32 for seed in seeds])


def _ways(pool: Pool, ways: Sequence[float]) -> Floats:
    return pool.by_position(ways) * _WAY


def _referee(pool: Pool, rates: Rates, strictness: float) -> dict[str, Floats]:
    outfield = pool.position != GK
    ever_present = pool.minutes > 0.8 * 90 * pool.games[pool.team]
    threat = np.sqrt(ratio(rates.shots, pool.by_position(PER_90["shots"])))
    return {
        "INJ": _WAY * (outfield & ~ever_present),
        "GK": _ways(pool, (0, 2, 2, 2)),
        "PK": _ways(pool, (0, 0.5, 2.2, 4.5)) * threat,
        "Y/R": np.minimum(rates.yellow_cards * strictness * np.where(outfield, 1.9, 3.4), 0.75),
    }


def _defense(pool: Pool, rates: Rates) -> dict[str, Floats]:
    whim = _whims(pool, "rebound")
    on_the_line = (pool.position == DF) & (whim > 0.85)
    blocked = np.clip(rates.blocks / _FACED, 0.03, 0.5)
    return {
        "SHOOTER": np.clip(0.58 - 0.5 * blocked, 0.3, 0.6),
        "GK": _ways(pool, (0, 4, 4, 4)),
        "BLK + REB": _WAY * ((whim < 2.5 * blocked) & ~on_the_line),
        "CLR + REB": _WAY * on_the_line,
        "BLK + OG": np.where(rates.own_goals > 0.002, rates.own_goals / _FACED, 0),
        "BLOCKED": blocked,
        "MISSED": np.maximum(0.3 - 0.45 * blocked, 0.06),
        "CLEARED": _ways(pool, (0, 1.2, 0, 0)) * _whims(pool, "cleared"),
    }


def _offense(pool: Pool) -> dict[str, Floats]:
    on_goal = pool.share("shots_on_goal", pool.figure("shots"), pool.by_position(ON_GOAL), 25)
    woodwork = (_whims(pool, "woodwork") < 0.25).astype(np.float64)
    return {
        "GOAL": _ways(pool, (0, 3, 4, 7)),
        "SAVED": np.clip(0.11 + 0.5 * on_goal, 0.2, 0.5),
        "SAVED + REB": np.where(pool.position == FW, 2 * _WAY, _WAY * (1 - woodwork)),
        "HWK + REB": _WAY * woodwork,
        "HWK": 1.3 * _WAY * (1 - woodwork),
        "MISSED": _ways(pool, (0, 9, 9, 8)),
        "NEAR MISS": 0.35 * on_goal,
        "BAD MISS": 0.4 * np.maximum(0.55 - on_goal, 0.05),
    }


def _shot_types(pool: Pool) -> dict[str, Floats]:
    usual = {word: pool.by_position(rates) for word, (_, rates) in SHOT_TYPES.items()}
    all_usual = np.sum(list(usual.values()), axis=0)
    counts = {
        word: np.nan_to_num(pool.figure(key)) + 12 * ratio(usual[word], all_usual)
        for word, (key, _) in SHOT_TYPES.items()
    }
    # The column is read only for goals, and few shots from outside the box go in.
    for word in ("PASS", "CRN", "FK", "DFK", ""):
        counts[word] *= 0.35
    return {word: count / np.sum(list(counts.values()), axis=0) for word, count in counts.items()}


def _goalkeeping(pool: Pool, rates: Rates, targets: TeamTargets) -> dict[str, Floats]:
    team = ratio(targets.goals_against, targets.goals_against + targets.saves, 0.3)[pool.team]
    beaten = pool.share(
        "goals_against", pool.figure("goals_against") + pool.figure("saves"), team, 60
    )
    return {
        "GOAL": np.clip(0.27 * ratio(beaten, team), 0.15, 0.4),
        "POOR GK GOAL": _ways(pool, (1, 0, 0, 0)),
        "SAVE + REBOUND": _ways(pool, (3, 0, 0, 0)),
        "X": rates.penalties_conceded / _TESTS,
        "SAVE + OG": rates.own_goals / _TESTS,
        "SAVE": _ways(pool, (18, 0, 0, 0)),
        "FANTASTIC SAVE": np.clip(0.5 - 1.2 * beaten, 0.04, 0.25),
    }
