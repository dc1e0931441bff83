"""Moving the cards' chances until the model gives the targets.

Each method turns one dial a step toward its figure. Only the pool's teams move; they come first in
every array, and any teams after them are fixed opponents.
"""

from collections.abc import Callable
from typing import Final

import numpy as np

from lacrosse_desktop.sports.soccer.positions import GK
from lacrosse_desktop.sports.soccer.rating.draft import Rates
from lacrosse_desktop.sports.soccer.rating.model import ExpectedTotals, Model
from lacrosse_desktop.sports.soccer.rating.odds import (
    REFEREE,
    CardChances,
    Flags,
    Floats,
    add_up,
    ratio,
)
from lacrosse_desktop.sports.soccer.rating.targets import Pool, TeamTargets

_LEADER: Final = 0.15
"""A leading scorer has this share of an average team's goals."""
_THROUGH: Final = (6 / 36, 26 / 36)
"""The least and most of a Defense column that reads SHOOTER."""
_USUAL_TESTS: Final = 5 / 36
_MOST_BOOKINGS: Final = 24 / 36
_STRETCH: Final = (np.log(0.35), np.log(1.7))
"""How far the other players' goals give way before the leading scorers' must too."""


class Solver:
    def __init__(
        self,
        model: Model,
        odds: CardChances,
        pool: Pool,
        rates: Rates,
        targets: TeamTargets,
        home_margin: float | None = None,
    ) -> None:
        self.model, self.odds, self.pool = model, odds, pool
        self.rates, self.targets, self.home_margin = rates, targets, home_margin
        self.size, self.team_count = len(pool.members), len(pool.squads)
        self.closed = self.size == len(odds.concedes)
        self.outfield = pool.position != GK
        self.expected: ExpectedTotals = model.expect(odds)
        goals = rates.goals * pool.minutes / 90 / pool.games[pool.team]
        leading = goals / (_LEADER * max(targets.score.mean(), 0.5))
        self.give = np.clip(1 - leading**2, 0.02, 1)
        """How readily each player's goals give way to his team's total."""

    def look(self) -> None:
        self.expected = self.model.expect(self.odds)

    def player(self, key: str) -> Floats:
        return self.expected.players[key][: self.size]

    def team(self, key: str) -> Floats:
        """Each team's expected figure for one game."""
        return self.expected.per_game(key)[: self.team_count]

    def clock(self) -> None:
        wanted = self.targets.shots + self._balanced(self.targets.shots_against, self.targets.shots)
        pace = ratio(self.team("shots") + self.team("shots_against"), wanted)
        self._scale(self.odds.clock, pace, 1, 8)

    def possession(self) -> None:
        against = self._balanced(self.targets.shots_against, self.targets.shots)
        wanted = ratio(self.targets.shots, self.targets.shots + against, 0.5)
        got = self.team("shots") / (self.team("shots") + self.team("shots_against"))
        ratings = self.odds.possession[:, : self.size]
        ratings += 22 * (wanted - got)[self.pool.team]
        margin = self.expected.home_margin
        if self.home_margin is not None and margin is not None:
            ratings += 5 * (self.home_margin - margin) * np.array([[1], [-1]])
        ratings[:] = ratings.clip(1, 19)

    def keepers(self) -> None:
        """Moves the keeper's GOAL cells toward goals against, and GK cells toward his saves."""
        self.tighten(self.odds.cells["goalkeeping"]["GOAL"], 0.9, 3 / 36, 17 / 36)
        short = ratio(self.targets.saves - self.team("saves"), self.team("shots_against"), 0)
        tests = self.odds.cells["defense"]["GK"][: self.size]
        tests += 0.4 * short[self.pool.team] * ~self._stuck()
        if self.closed:
            # The league's easy saves leave the GK cells room to move either way.
            step = (max(tests[self.outfield].mean(), 1 / 36) / _USUAL_TESTS) ** 0.15
            easy = self.odds.cells["offense"]["SAVED"]
            self._scale(easy, np.full(self.team_count, step), 5 / 36, 18 / 36)

    def defence(self) -> None:
        """Moves SHOOTER cells toward goals against, and GK cells too once those reach a limit."""
        cells, leak = self.odds.cells["defense"], self._leak()
        self._scale(cells["SHOOTER"], leak**0.9, *_THROUGH)
        tests = cells["GK"][: self.size]
        tests *= np.where(self._stuck(), leak[self.pool.team], 1)
        tests[:] = tests.clip(2 / 36, np.minimum(10 / 36, 33 / 36 - cells["SHOOTER"][: self.size]))
        own_goals = self.targets.own_goals.sum() / max(self.team("own_goals").sum(), 1e-9)
        self._scale(cells["BLK + OG"], np.full(self.team_count, own_goals), 0, 1 / 36)

    def tighten(self, chances: Floats, power: float, least: float, most: float) -> None:
        """Scales one result that lets goals in, toward each team's goals against."""
        self._scale(chances, self._leak() ** power, least, most)

    def fouls(self) -> None:
        wanted = self._balanced(self.targets.penalties_conceded, self.team("penalties_conceded"))
        step = ratio(wanted, self.team("penalties_conceded")) ** 0.6
        self._scale(self.odds.concedes, step, 1 / 36, 30 / 36)

    def referee(self) -> None:
        won = ratio(self.targets.penalties_taken, self.team("penalties_taken"))
        booked = self.player("yellow_cards")
        bookings = self.odds.referee("Y/R")[:, : self.size]
        most = booked * ratio(np.full(self.size, _MOST_BOOKINGS), bookings.max(0))
        natural = self.rates.yellow_cards * self.player("minutes") / 90
        totals = self.targets.yellow_cards * self._games()
        wanted = self._shared(totals, lambda stretch: np.minimum(natural * np.exp(stretch), most))
        for column, chances in zip(REFEREE, bookings * ratio(wanted, booked), strict=True):
            self._scale(self.odds.cells[column]["PK"], won, 0, 8 / 36)
            self.odds.cells[column]["Y/R"][: self.size] = chances.clip(1e-4, _MOST_BOOKINGS)

    def offence(self) -> None:
        """Each scorer's goals, stretched together just enough to give the team's."""
        finish = self.odds.cells["offense"]["GOAL"][: self.size]
        looks, natural = self.player("offense_looks"), self._natural_goals()
        fewest = self.player("goals") - finish * looks
        most = fewest + (28 - 15 * self.give) / 36 * looks

        def goals(stretch: Floats) -> Floats:
            spared = (1 - self.give) * stretch.clip(*_STRETCH)
            return np.asarray(natural * np.exp(stretch - spared)).clip(fewest, most)

        gifts = self.team("score") - self.team("goals")
        wanted = self._shared((self.targets.score * self._level() - gifts) * self._games(), goals)
        finish[:] = ratio(wanted - fewest, looks, 0)

    def shot_types(self) -> None:
        wanted = self.targets.assisted * self.team("goals")
        first, assisted = self.team("shot_type_looks"), self.team("assisted_goals")
        step = ratio(np.maximum(first - wanted, 0.03 * first), first - assisted)
        for word in ("***", ""):
            self._scale(self.odds.cells["shot_type"][word], step, 0, 0.4)

    def _natural_goals(self) -> Floats:
        """Each player's goals at his real rate, eased toward his total if his minutes differ."""
        share = ratio(self.pool.minutes, 90 * self.pool.games[self.pool.team])
        played = self.player("minutes") / 90
        shortfall = ratio(share * self._games()[self.pool.team], played)
        reach = 1.15 + 0.45 * (1 - self.give)
        easing = np.where(shortfall < 3, shortfall.clip(1 / reach, reach), 1)
        return np.asarray(np.maximum(self.rates.goals, 0.002 * self.outfield) * played * easing)

    def _level(self) -> float:
        """Keeps a cup's goals right in its real games, which are not all that it is fitted on."""
        games = self.pool.games
        if not self.closed or 2 * self.model.spells.real_games != games.sum():
            return 1
        return float(self.team("score") @ games) / self.expected.real_games_goals

    def _shared(self, totals: Floats, figures: Callable[[Floats], Floats]) -> Floats:
        """The players' figures at the stretch, found by halving, that gives each team's total."""
        low, high = np.full(self.team_count, -6.0), np.full(self.team_count, 6.0)
        for _ in range(20):
            middle = (low + high) / 2
            shares = figures(middle[self.pool.team])
            over = add_up(self.pool.team, shares, self.team_count) > totals
            low, high = np.where(over, low, middle), np.where(over, middle, high)
        return shares

    def _stuck(self) -> Flags:
        through = self.odds.cells["defense"]["SHOOTER"][: self.size]
        return (through <= _THROUGH[0]) | (through >= _THROUGH[1])

    def _leak(self) -> Floats:
        """Each team's wanted over expected goals against. Only attacks set the league's total."""
        against = self.team("goals_against")
        return ratio(self._balanced(self.targets.goals_against, against), against).clip(0.6, 1.6)

    def _balanced(self, wanted: Floats, other: Floats) -> Floats:
        """`wanted`, scaled within a league so that its total equals that of `other`."""
        games = self._games()
        return (
            wanted * (other @ games) / max(float(wanted @ games), 1e-9) if self.closed else wanted
        )

    def _games(self) -> Floats:
        return self.expected.teams["games"][: self.team_count]

    def _scale(self, values: Floats, steps: Floats, least: float, most: float) -> None:
        """Scales chances in place by each team's step. A result that a card lacks stays off it."""
        own = values[..., : self.size]
        own[:] = np.where(own > 0, (own * steps[self.pool.team]).clip(least, most), 0)
