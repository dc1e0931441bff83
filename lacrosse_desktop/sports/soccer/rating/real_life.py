"""Fitting players' own ratings, for the Real life game, beside printed cards that do not change."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import Final

import numpy as np
from msgspec.structs import replace

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.engine.round_robin import home_and_away
from lacrosse_desktop.errors import Progress
from lacrosse_desktop.sports.soccer.cards import (
    MOST_A_GAME,
    MOST_ATTACK,
    PLACES,
    AveragePlayer,
    LeagueTerms,
    Ratings,
    Team,
)
from lacrosse_desktop.sports.soccer.charts import SoccerCharts
from lacrosse_desktop.sports.soccer.game_day import chances, deal, share_numbers
from lacrosse_desktop.sports.soccer.own_ratings import with_ratings
from lacrosse_desktop.sports.soccer.rating.draft import Rates
from lacrosse_desktop.sports.soccer.rating.norms import PER_90
from lacrosse_desktop.sports.soccer.rating.odds import CardChances, Floats, Ints, add_up, ratio
from lacrosse_desktop.sports.soccer.rating.score_model import ScoreModel
from lacrosse_desktop.sports.soccer.rating.settling import carrying
from lacrosse_desktop.sports.soccer.rating.solver import Solver
from lacrosse_desktop.sports.soccer.rating.spells import MOST_OPPONENTS, spells_of
from lacrosse_desktop.sports.soccer.rating.targets import Pool, TeamTargets
from lacrosse_desktop.sports.soccer.rating.terms import infer_lenience, infer_modifiers
from lacrosse_desktop.sports.soccer.recutting import recut
from lacrosse_desktop.sports.soccer.rotation import with_rotation
from lacrosse_desktop.sports.soccer.tactics import attack_points

_ATTACK: Final = 105
"""The Attack rating for a goal, or two assists, in 90 minutes above the usual."""
_PROVEN: Final = 1200
"""The minutes in which a player earns half of that: reserves' rates flatter them."""
_POSSESSION: Final = (3, 18)
"""The least and most Poss with a side's usual Attack, within which a tactic's cost is felt."""


class RatingFit:
    """The fit of some teams' players, in their real games or against fixed opponents."""

    def __init__(
        self,
        teams: Sequence[Team],
        opponents: Sequence[Team],
        games: Sequence[RealGame],
        charts: SoccerCharts,
        terms: LeagueTerms,
        figures: tuple[Pool, Rates, TeamTargets],
    ) -> None:
        self.teams, (pool, rates, targets) = teams, figures
        self.cards = [player for team in teams for player in team.players]
        self.size = size = len(self.cards)
        self.outfield = np.array([not card.is_keeper for card in self.cards])
        self.shots = (rates.shots * self.outfield).clip(0, MOST_A_GAME).round(2)
        self.assists = rates.assists.clip(0, MOST_A_GAME).round(3)
        dealt = [deal(team) for team in opponents]
        fixed = [player for team in dealt for player in team.players]
        self.odds = odds = CardChances(size + len(fixed))
        odds.read(self.cards + fixed)

        self.attack = self._attack(pool, rates)
        self._usual_attack = np.concatenate(
            [
                np.full(len(team.players), self._first_ten(self.attack, rows))
                for team, rows in self._by_team()
            ]
        )
        odds.possession[:, :size] = printed = odds.possession[:, :size].mean(0)
        self._apart = printed - self._team_mean(printed, pool)[pool.team]
        attacks = np.array([*self.attack, *(p.ratings.attack if p.ratings else 0 for p in fixed)])
        numbers = np.array([*self._numbers(self.shots), *(p.shot_rating for p in fixed)], float)
        names = {team.name for team in (*teams, *opponents)}
        self.games = [game for game in games if {game.home, game.away} <= names]
        schedule = with_rotation([*teams, *dealt], self.games or _all_play_all(teams, dealt))
        spells = spells_of(self._ranked(numbers), dealt, schedule, terms.substitutes)
        self.model = ScoreModel(spells, charts, terms, numbers, attacks)
        self.model.follow_score(odds)
        self.solver = Solver(self.model, odds, pool, rates, targets)

    def infer_terms(self, modifiers: bool) -> None:
        """Moves the lenience, and with `modifiers` the home advantage and score effect too."""
        self._turn(3, self._possession, self._defence, self.solver.offence)
        infer_lenience(self.model, self.solver)
        if modifiers:
            infer_modifiers(self.model, self.odds, self.games)

    def fit(self, progress: Progress) -> list[Team]:
        """Copies of the teams, with their ratings and their league's terms."""
        solver, odds, size = self.solver, self.odds, self.size
        progress(0, "Fitting the players' ratings")
        self._turn(3, self._shares, self._possession, self._defence, solver.offence)
        self._turn(3, self._possession, self._defence, solver.offence)
        possession = odds.possession[0]
        for row in carrying(solver, [possession], solver.player("minutes"), 0.5):
            odds.possession[:, row] = min(max(round(possession[row]), 1), 19)
        progress(0.5, "Fitting the players' ratings")
        self._turn(3, self._defence, solver.offence)
        stopping, finishing = np.zeros(size), np.zeros(size)
        through = odds.cells["defense"]["SHOOTER"]
        for row in carrying(solver, [through], solver.player("defense_looks"), 0.7 / 36):
            # Whole cells, which need no further roll; the keepers take up the rest.
            stopping[row] = 100 - self._settle(row, "defense", round(36 * through[row]) / 36)
        self._turn(3, self._keepers, solver.offence)
        for row in np.flatnonzero(~self.outfield).tolist():
            beaten = odds.cells["goalkeeping"]["GOAL"][row]
            stopping[row] = 100 - self._settle(row, "goalkeeping", beaten)
        self._turn(2, solver.offence)
        finish = odds.cells["offense"]["GOAL"]
        for row in carrying(solver, [finish], solver.player("offense_looks"), solver.give / 100):
            finishing[row] = self._settle(row, "offense", finish[row])
        self._fit_assists()
        return self._cards(finishing, stopping.round(1))

    def _attack(self, pool: Pool, rates: Rates) -> Ints:
        """By how much more each makes than is usual in his line, and than his team-mates do."""
        goals, penalties, assists = (
            pool.by_position(PER_90[key]) for key in ("goals", "penalty_goals", "assists")
        )
        more = rates.from_play + rates.assists / 2 - (goals - penalties + assists / 2)
        more *= pool.minutes / (pool.minutes + _PROVEN)
        attack = _ATTACK * (more - self._team_mean(more, pool)[pool.team]) * self.outfield
        return np.asarray(attack.round().clip(-MOST_ATTACK, MOST_ATTACK), np.intp)

    def _first_ten(self, attack: Ints, rows: slice) -> int:
        return attack_points(int(attack[rows][self.outfield[rows]][:PLACES].sum()))

    def _turn(self, rounds: int, *dials: Callable[[], None]) -> None:
        self.model.follow_score(self.odds)
        for _ in range(rounds):
            self.solver.look()
            for dial in dials:
                dial()
        self.solver.look()

    def _possession(self) -> None:
        """Moves each team's level, and keeps its players as far apart as their print has them."""
        self.solver.possession()
        pool, own = self.solver.pool, self.odds.possession[:, : self.size]
        level = self._team_mean(own[0], pool)[pool.team] + self._usual_attack
        own[:] = (level.clip(*_POSSESSION) - self._usual_attack + self._apart).clip(1, 19)

    def _defence(self) -> None:
        self.solver.tighten(self.odds.cells["defense"]["SHOOTER"], 0.9, 3 / 36, 28 / 36)
        self.solver.tighten(self.odds.cells["goalkeeping"]["GOAL"], 0.9, 2 / 36, 20 / 36)

    def _keepers(self) -> None:
        self.solver.tighten(self.odds.cells["goalkeeping"]["GOAL"], 3, 2 / 36, 20 / 36)

    def _shares(self) -> None:
        """A penalty taker, or a man who played beside busy shooters, needs another rating."""
        self.shots = self._toward(self.shots, self.solver.rates.shots, self.solver.player("shots"))
        self.shots = self.shots.round(2)
        self.model.shots[: self.size] = self._numbers(self.shots)

    def _fit_assists(self) -> None:
        """Nobody makes his own goal, so a leading scorer needs a higher rating for his assists."""
        spells, size = self.model.spells, len(self.model.shots)
        goals = np.zeros(size)
        goals[: self.size] = ratio(self.solver.player("assisted_goals"), self._played(), 0)
        made = goals[spells.outfield] * (spells.length * spells.weight[spells.game] / 90)[:, None]
        for _ in range(4):
            own = np.concatenate([self.assists + 1e-3, np.ones(size - self.size)])[spells.outfield]
            each = made / (own.sum(-1, keepdims=True) - own)
            got = add_up(spells.outfield, own * (each.sum(-1, keepdims=True) - each), size)
            moved = self._toward(self.assists, self.solver.rates.assists, got[: self.size])
            self.assists = moved.round(3)

    def _toward(self, ratings: Floats, rates: Floats, got: Floats) -> Floats:
        """Ratings moved toward these rates. Each team's mean stays that of its rates."""
        pool = self.solver.pool
        step = ratio(rates * self._played(), got).clip(0.5, 2) ** 0.8
        moved = np.where(self.outfield, ratings * step, ratings)
        level = ratio(self._team_mean(rates, pool), self._team_mean(moved, pool))[pool.team]
        return np.asarray(np.where(self.outfield, moved * level, moved).clip(0, MOST_A_GAME))

    def _played(self) -> Floats:
        return self.solver.player("minutes") / 90

    def _team_mean(self, values: Floats, pool: Pool) -> Floats:
        minutes, count = pool.minutes * self.outfield, len(self.teams)
        return ratio(add_up(pool.team, values * minutes, count), add_up(pool.team, minutes, count))

    def _settle(self, row: int, column: str, chance: float) -> float:
        """The chance as a percentage. The model goes on with the column that this deals."""
        percent = round(100 * min(max(float(chance), 0), 1), 1)
        cells = recut(getattr(self.cards[row], column), column, chances(percent))
        self.odds.read_column(row, column, cells)
        return percent

    def _by_team(self) -> list[tuple[Team, slice]]:
        ends = pairwise(accumulate((len(team.players) for team in self.teams), initial=0))
        return [(team, slice(*rows)) for team, rows in zip(self.teams, ends, strict=True)]

    def _numbers(self, rates: Floats) -> list[int]:
        teams = self._by_team()
        return [
            n for team, rows in teams for n in share_numbers(team.players, rates[rows].tolist())
        ]

    def _ranked(self, numbers: Floats) -> list[Team]:
        """The teams with Shot numbers for ratings, which the coach goes by."""
        return [
            replace(
                team,
                players=[
                    replace(player, shot_rating=int(number))
                    for player, number in zip(team.players, numbers[rows], strict=True)
                ],
            )
            for team, rows in self._by_team()
        ]

    def _cards(self, finishing: Floats, stopping: Floats) -> list[Team]:
        possession = self.odds.possession[0, : self.size] * self.outfield
        ratings = [
            Ratings(
                shots=float(self.shots[row]),
                assists=float(self.assists[row]),
                finishing=float(finishing[row]),
                possession=int(possession[row]),
                attack=int(self.attack[row]),
                stopping=float(stopping[row]),
            )
            for row in range(self.size)
        ]
        terms = self.model.terms
        if self.solver.closed:
            terms = replace(terms, average=self._averages(finishing, possession, stopping))
        return [
            replace(with_ratings(team, ratings[rows]), league=terms)
            for team, rows in self._by_team()
        ]

    def _averages(self, finishing: Floats, possession: Floats, stopping: Floats) -> AveragePlayer:
        def mean(values: Floats, weights: Floats) -> float:
            return min(max(round(float(values @ weights / max(weights.sum(), 1e-9)), 2), 0.1), 99.9)

        minutes = self.solver.player("minutes")
        outfield = minutes * self.outfield
        return AveragePlayer(
            shots=mean(self.shots, outfield),
            finishing=mean(finishing, self.solver.player("shots")),
            possession=mean(possession, outfield),
            stopping=mean(stopping, outfield),
            keeping=mean(stopping, minutes - outfield),
            tests=mean(100 * self.odds.cells["defense"]["GK"][: self.size], outfield),
        )


def _all_play_all(teams: Sequence[Team], opponents: Sequence[Team]) -> list[RealGame]:
    """The games of a replay that has no schedule. Fixed opponents are met by the usual eleven."""
    pairs = [] if opponents else home_and_away(len(teams), MOST_OPPONENTS)
    return [RealGame(teams[home].name, teams[away].name) for home, away in pairs]
