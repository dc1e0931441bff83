"""What the cards should produce: real rates, drawn toward the norm where a record is short."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.sports.soccer.rating.norms import (
    ASSISTED,
    ENOUGH_GAMES,
    ENOUGH_MINUTES,
    HOME_MARGIN,
    PER_90,
    PER_GAME,
    PRIOR_GAMES,
    PRIOR_MINUTES,
    trust,
)
from lacrosse_desktop.sports.soccer.rating.odds import Floats, Ints, add_up, filled, ratio
from lacrosse_desktop.sports.soccer.rating.squad import SquadFigures


class Pool:
    """The figures of all the squads' players, as arrays."""

    def __init__(
        self, squads: Sequence[SquadFigures], enough_minutes: float = ENOUGH_MINUTES
    ) -> None:
        self.squads = squads
        self.members = [member for squad in squads for member in squad.members]
        self.team = np.repeat(np.arange(len(squads)), [len(squad.members) for squad in squads])
        self.position: Ints = np.array([member.position for member in self.members])
        self.minutes: Floats = np.array(
            [member.minutes for member in self.members], dtype=np.float64
        )
        self.games: Floats = np.array([squad.games for squad in squads], dtype=np.float64)
        self._trust: Floats = np.array(
            [trust(m, enough_minutes, PRIOR_MINUTES) for m in self.minutes]
        )

    def figure(self, key: str) -> Floats:
        """Each player's total, or NaN."""
        return np.array([m.stats.get(key, np.nan) for m in self.members], dtype=np.float64)

    def per_game(self, key: str) -> Floats:
        """Each team's rate, or NaN."""
        return np.array([squad.real.get(key, np.nan) / squad.games for squad in self.squads])

    def by_position(self, values: Sequence[float]) -> Floats:
        return np.array(values, dtype=np.float64)[self.position]

    def rate(self, key: str, norm: Floats, prior_minutes: float = 0) -> Floats:
        """Each player's rate per 90 minutes. `prior_minutes` is for events too rare to rate."""
        totals = self.figure(key)
        weight = (
            self._trust * ratio(self.minutes, self.minutes + prior_minutes, 0) * ~np.isnan(totals)
        )
        return weight * 90 * ratio(np.nan_to_num(totals), self.minutes) + (1 - weight) * norm

    def share(self, part: str, whole: Floats, norm: Floats, prior: float) -> Floats:
        """A figure as a share of `whole`, as if the norm had held for `prior` more."""
        parts = self.figure(part)
        shares = (parts + prior * norm) / (whole + prior)
        return filled(np.minimum(shares, 1), norm)

    def summed(self, key: str) -> Floats:
        """Each team's rate from its players' lines, with the norm for any that are blank."""
        usual = self.by_position(PER_90[key]) * self.minutes / 90
        totals = filled(self.figure(key), usual)
        return add_up(self.team, totals, len(self.squads)) / self.games


@dataclass
class TeamTargets:
    """The figures that each team should have in one game."""

    score: Floats
    goals_against: Floats
    shots: Floats
    shots_against: Floats
    saves: Floats
    assisted: Floats
    """The share of the players' goals."""
    yellow_cards: Floats
    own_goals: Floats
    penalties_taken: Floats
    penalties_conceded: Floats


def team_targets(pool: Pool) -> TeamTargets:
    weight = np.array([trust(games, ENOUGH_GAMES, PRIOR_GAMES) for games in pool.games])
    usual = {key: np.full(len(weight), rate) for key, rate in PER_GAME.items()}

    def drawn(rates: Floats, guess: Floats, most_weight: float = 1) -> Floats:
        return _drawn(rates, guess, weight * most_weight, pool.games)

    def following(rates: Floats, key: str, power: float, level: Floats) -> Floats:
        """A figure's norm for each team: sides that score more shoot more, but not in full step."""
        mean, league = (each.mean() for each in (rates, level))
        if len(rates) == 1:
            mean, league = PER_GAME["score"], PER_GAME[key]
        return np.asarray(league * np.clip(rates / max(mean, 0.1), 0.3, 3) ** power)

    real = pool.per_game
    gifts = filled(real("score") - real("goals"), usual["own_goals"]).mean().clip(0.005, 0.08)
    own_goals = drawn(real("own_goals"), np.full(len(weight), gifts), 0.5)
    scored = filled(real("score"), pool.summed("goals") + own_goals.mean())
    attack = drawn(scored, usual["score"])
    shots = drawn(real("shots"), following(attack, "shots", 0.55, usual["shots"]))
    score = drawn(scored, shots * PER_GAME["score"] / PER_GAME["shots"])
    defence = drawn(real("goals_against"), following(score, "score", -0.6, score))
    faced = drawn(real("shots_against"), following(defence, "shots", 0.6, shots))
    return TeamTargets(
        score=score,
        goals_against=defence,
        shots=shots,
        shots_against=faced,
        saves=drawn(real("saves"), faced * PER_GAME["saves"] / PER_GAME["shots"]),
        assisted=_assisted(pool),
        yellow_cards=drawn(real("yellow_cards"), usual["yellow_cards"]),
        own_goals=own_goals,
        penalties_taken=drawn(
            real("penalties_taken"), usual["penalties_taken"] * score / PER_GAME["score"], 0.8
        ),
        penalties_conceded=drawn(real("penalties_conceded"), usual["penalties_taken"], 0.6),
    )


def home_margin(games: Sequence[RealGame]) -> float:
    """The share of home wins less the share of away wins."""
    signs = [np.sign(g.score[0] - g.score[1]) for g in games if g.score and not g.neutral]
    weight = trust(len(signs), 200, 100)
    return weight * float(sum(signs)) / max(len(signs), 1) + (1 - weight) * HOME_MARGIN


def _assisted(pool: Pool) -> Floats:
    goals, assists = pool.summed("goals") * pool.games, pool.per_game("assists") * pool.games
    counted = goals[~np.isnan(assists)].sum()
    league = (np.nansum(assists) + 5 * ASSISTED) / (counted + 5)
    return filled((assists + 5 * league) / (goals + 5), np.full(len(goals), league))


def _drawn(rates: Floats, guess: Floats, weight: Floats, games: Floats) -> Floats:
    """Each team's rate drawn toward the guess for it, leaving the league's total as it was."""
    known = ~np.isnan(rates)
    if not known.any():
        return filled(rates, guess)
    counted = games * known
    league = trust(counted.sum(), ENOUGH_GAMES, PRIOR_GAMES)
    total = league * np.nansum(rates * games) + (1 - league) * (guess @ counted)
    guess = guess * total / max(float(guess @ counted), 1e-9)
    drawn = weight * filled(rates, guess) + (1 - weight) * guess
    return np.asarray(drawn * total / max(float(drawn @ counted), 1e-9))
