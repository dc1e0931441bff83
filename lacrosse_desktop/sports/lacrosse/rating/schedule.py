"""A league whose every game has its own line-ups, ground and course of the score."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from msgspec.structs import replace

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.engine.round_robin import home_and_away
from lacrosse_desktop.engine.short_schedule import LARGEST_ROUND_ROBIN, short_schedule
from lacrosse_desktop.sports.lacrosse.cards import DealtTeam, LeagueTerms, Team
from lacrosse_desktop.sports.lacrosse.rating.chain import ExpectedCounts, expect
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats, Rows, shares
from lacrosse_desktop.sports.lacrosse.rating.league import FittedLeague, Outlook
from lacrosse_desktop.sports.lacrosse.rating.plays import Count, Fouls
from lacrosse_desktop.sports.lacrosse.rating.scores import AverageTeam, ScoreChain, fair_prices
from lacrosse_desktop.sports.lacrosse.rating.traits import Trait, column, traits_of
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS

AVERAGE: Final = ""
"""The name of the league's average team, which no card can have."""
_HOME_GAMES: Final = 8
"""For each team of a schedule that is made up."""
_MOST_CONTROL: Final = 99


def games_to_fit(teams: Sequence[Team], count: int, games: Sequence[RealGame]) -> list[RealGame]:
    """The real games, else a round robin or a short schedule. Any of the first `count` teams that
    is left without a game meets the average team."""
    names = [team.name for team in teams]
    found = [game for game in games if game.home in names and game.away in names]
    if not any(game.home in names[:count] or game.away in names[:count] for game in found):
        if len(names) > LARGEST_ROUND_ROBIN:
            return short_schedule(teams, "goals", _HOME_GAMES)
        found = [RealGame(names[home], names[away]) for home, away in home_and_away(len(names))]
    busy = {name for game in found for name in (game.home, game.away)}
    return found + [
        RealGame(*((name, AVERAGE) if turn % 2 else (AVERAGE, name)))
        for name in names[:count]
        if name not in busy
        for turn in range(2 * _HOME_GAMES)
    ]


class ScheduledLeague(FittedLeague):
    """Its `traits` are each team's means over its games; the last team is the average one."""

    def __init__(
        self,
        names: Sequence[str],
        games: Sequence[RealGame],
        average: Floats,
        terms: LeagueTerms,
        fouls: Fouls,
    ) -> None:
        place = {name: index for index, name in enumerate([*names, AVERAGE])}
        self.sides = np.array([(place[game.home], place[game.away]) for game in games])
        self.at_home = np.array([not game.neutral for game in games])
        played = np.zeros((len(place), len(place)))
        np.add.at(played, tuple(self.sides.T), 1)
        super().__init__(np.tile(average, (len(place), 1)), played + played.T, fouls)
        self.average = AverageTeam(average, self.expect)
        self.offsets = np.zeros((len(games), 2, len(Trait)))
        """[game, side, trait]: how each game-day card differs from its team's mean."""
        self.reserves = np.zeros((len(games), 2))
        """[game, side]: how far the reserve goalie's SV is below the starter's."""
        self.terms, self._priced = terms, bool(terms.prices)
        self._take_prices()

    def play_by(self, terms: LeagueTerms) -> None:
        self.terms = terms
        self.scores = ScoreChain(self.average, terms)
        self._level: tuple[bytes, ExpectedCounts] | None = None

    def take(self, cards: dict[tuple[int, int], DealtTeam]) -> None:
        """Reads the game-day card of each game and side that has one."""
        dealt = self.traits[self.sides]
        read: dict[int, tuple[Floats, Floats]] = {}
        for at, card in cards.items():
            if id(card) not in read:
                second_assists = 2 * self.terms.goals * card.second_assist / 100 / QUARTERS
                traits = traits_of(card, self.terms.quarter - second_assists)
                read[id(card)] = traits, shares(column(card, "sht"))
            dealt[at] = read[id(card)][0]
            sv = dict(zip(card.goalie_rows(), card.goalies, strict=True))
            self.reserves[at] = sv[card.in_goal[0]].sv - sv[card.in_goal[-1]].sv
        for team in np.unique(self.sides):
            self.traits[team] = dealt[self.sides == team].mean(axis=0)
        self.offsets = dealt - self.traits[self.sides]
        # `expect` takes FINISH off SV, but the mean FIN differs, and cannot take SV past 0 or 100.
        for (game, side), card in cards.items():
            sv_faced = dealt[game, 1 - side, Trait.SAVE]
            played = read[id(card)][1] @ (sv_faced - np.array(card.finishing)).clip(0, 100)
            assumed = sv_faced - dealt[game, side, Trait.FINISH] + self.terms.sht_pct
            self.offsets[game, 1 - side, Trait.SAVE] += played - assumed

    def average_from(self, cards: dict[tuple[int, int], DealtTeam]) -> None:
        """Takes the average team from these cards, which `take` has read."""
        chances, traits = np.zeros((2, 101)), self.traits[self.sides].mean(axis=(0, 1))
        for (game, side), card in cards.items():
            sv_faced = round(self.traits[self.sides[game, 1 - side], Trait.SAVE])
            later = 100 - sv_faced + np.array(card.finishing)
            for kind, chance in enumerate((column(card, "sht_pct").astype(int), later)):
                chances[kind] += np.bincount(chance.clip(0, 100), shares(column(card, "sht")), 101)
        self.average = AverageTeam(traits, self.expect, chances / chances[0].sum())
        self._take_prices()

    def _take_prices(self) -> None:
        prices = self.terms.prices if self._priced else fair_prices(self.average)
        self.play_by(replace(self.terms, prices=prices))

    def expect(self, first: Floats, second: Floats) -> ExpectedCounts:
        """With each side's finishing taken off the other's SV."""
        sides = np.stack([first, second])
        sides[..., Trait.SAVE] -= sides[::-1, :, Trait.FINISH] - self.terms.sht_pct
        sides[..., Trait.SAVE] = sides[..., Trait.SAVE].clip(1, 99)
        sides[..., Trait.CONTROL] = sides[..., Trait.CONTROL].clip(1, _MOST_CONTROL)
        return expect(sides[0], sides[1], self.fouls, overtime=False)

    def in_games(self) -> Floats:
        """[game, side, trait]"""
        traits: Floats = self.traits[self.sides] + self.offsets
        traits[:, 0, Trait.CONTROL] += self.at_home * self.terms.home_advantage
        return traits

    def level(self) -> ExpectedCounts:
        """Each game's counts if its score were always level."""
        traits = self.in_games()
        if self._level is None or self._level[0] != traits.tobytes():
            self._level = traits.tobytes(), self.expect(traits[:, 0], traits[:, 1])
        return self._level[1]

    def outlook(self, teams: Rows) -> Outlook:
        counts, odds = self.level()
        course = self.scores.course(counts)
        counts = counts * course.factors
        let_in = course.relieved * self.reserves * self.terms.save_worth / self.terms.goals
        counts[..., Count.GOALS] *= 1 + let_in[:, ::-1]
        both = np.stack([counts, counts[:, ::-1]], axis=1)
        return Outlook(
            np.array([both[self.sides == team].mean(axis=0) for team in teams]),
            np.array([odds[self.sides == team].mean(axis=0) for team in teams]),
        )
