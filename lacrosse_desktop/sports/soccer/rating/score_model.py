"""The model of a Real life game, in which the score moves the ratings and the coaches' tactics.

Each game's lead is followed minute by minute as a set of chances. That gives how long each spell
is spent in each pair of tactics, and so factors on the Rulebook model's sequences and shots. The
factors stand until `follow_score` is called again.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Final, NamedTuple

import numpy as np

from lacrosse_desktop.sports.soccer.cards import LeagueTerms
from lacrosse_desktop.sports.soccer.charts import SoccerCharts
from lacrosse_desktop.sports.soccer.rating.chain import Marking
from lacrosse_desktop.sports.soccer.rating.model import GOALS_A_SEQUENCE, Model
from lacrosse_desktop.sports.soccer.rating.odds import CardChances, Floats, Ints, ratio
from lacrosse_desktop.sports.soccer.rating.spells import Spells, takers
from lacrosse_desktop.sports.soccer.tactics import (
    HIGHEST_POSS,
    POSS_A_PIN,
    TURNING_POINTS,
    Approach,
    attack_points,
    best_approach,
)

_LEADS: Final = np.arange(-7, 8)
_WIDEST: Final = 3
"""Wider leads are coached as this one is."""
_COACHED: Final = _LEADS.clip(-_WIDEST, _WIDEST) + _WIDEST
_LEFT: Final = (120, *TURNING_POINTS)
_MEN_UP: Final = (0, -1, 1)
_UNMARKED_GOALS: Final = 0.8
_PENALTY_GOALS: Final = 0.003
"""For a shot, and for a sequence: near enough for following the lead."""


class _Stance(NamedTuple):
    """What holds between one goal, card or turning point and the next, seen from the home side."""

    approaches: tuple[Approach, Approach]
    ahead: int
    men_up: int


def _stance(men_up: int, lead: int, left: int) -> _Stance:
    home, away = (best_approach(way * lead, left, way * men_up)[0] for way in (1, -1))
    return _Stance((home, away), (lead > 0) - (lead < 0), men_up)


_EVERY: Final = [_stance(*each) for each in product(_MEN_UP, range(-_WIDEST, _WIDEST + 1), _LEFT)]
_STANCES: Final = list(dict.fromkeys(_EVERY))
_STANCE_AT: Final = np.array([_STANCES.index(each) for each in _EVERY]).reshape(3, -1, len(_LEFT))
"""By men up, lead and stage of the game."""


class ScoreModel(Model):
    def __init__(
        self, spells: Spells, charts: SoccerCharts, terms: LeagueTerms, shots: Floats, attack: Ints
    ) -> None:
        """`shots` and `attack` have each player's Shot number and Attack rating."""
        super().__init__(spells, charts)
        self.terms, self.shots = terms, shots
        totals = attack[spells.outfield].sum(-1).tolist()
        self.attack = np.array([list(map(attack_points, side)) for side in totals])
        self._pace: Floats | float = 1.0
        self._share: Floats | float = 1.0
        self.margins = np.zeros((len(_LEADS), len(spells.weight)))
        """The chance of each home lead after 90 minutes, by game."""

    def follow_score(self, odds: CardChances) -> None:
        spells = self.spells
        self.upheld, self._pace = 1 - self.terms.lenience / 20, 1.0
        self.taker = takers(spells, self.shots[spells.outfield])
        discipline = self._discipline(odds, self._referee(odds))
        present, down = discipline.present, discipline.down
        involved = present / present.sum(-1, keepdims=True)
        men = np.stack([1 - down.sum(0), *down])
        chain = self._chain(odds, present, Marking())
        a_shot = chain.follow(np.ones_like(down), np.zeros_like(down)).sides["score"]

        shots = self._shots_by_stance(odds, involved)
        marked, unmarked = self._cover_by_stance(odds)
        goals = shots * (marked * a_shot + unmarked * _UNMARKED_GOALS) + _PENALTY_GOALS
        a_minute = 1 / (self._clock_by_stance(odds) + goals.sum(1))
        usual = self._sequences(odds, np.full(len(spells.length), GOALS_A_SEQUENCE))
        step = self._clock_by_stance(odds)[_STANCE_AT[0, _WIDEST, 0]] + GOALS_A_SEQUENCE
        overrun = usual - spells.length / step - self.stoppage
        timed, untimed = self._follow_lead(goals, a_minute, men, overrun)

        played = timed * a_minute + untimed
        taken = played[:, None] * shots
        a_sequence = ratio(taken.sum(0), played.sum(0))
        self._share = ratio(a_sequence, super()._chances(odds, involved, down))
        self.cover = Marking(
            *(ratio((taken * each).sum(0), taken.sum(0))[..., None] for each in (marked, unmarked))
        )
        scored = ratio((played * goals.sum(1)).sum(0), played.sum(0))
        self._pace = played.sum(0) / self._sequences(odds, scored)

    def _shots_by_stance(self, odds: CardChances, involved: Floats) -> Floats:
        terms = self.terms
        at_home = terms.home_advantage * (1 - self.spells.away)[..., None]
        ratings = self._at_venue(odds.possession) + at_home + self.attack[..., None]
        beyond = np.floor(ratings.mean(-1, keepdims=True) + 0.5) - HIGHEST_POSS

        def moved(side: int, stance: _Stance) -> int:
            behind = stance.ahead == (1 if side else -1)
            return stance.approaches[side].possession + terms.score_effect * behind

        @cache
        def keeps(side: int, own: int, theirs: int) -> Floats:
            pinned = np.maximum(beyond[1 - side] + theirs, 0) // POSS_A_PIN
            rolled = (ratings[side] + own - pinned).clip(0, 20)
            return np.asarray((rolled * involved[side]).sum(-1) / 20)

        def kept(side: int, stance: _Stance) -> Floats:
            return keeps(side, moved(side, stance), moved(1 - side, stance))

        return np.stack(
            [
                self._first_shots(
                    np.stack([kept(0, each), kept(1, each)]),
                    np.array([[each.men_up < 0], [each.men_up > 0]], dtype=np.float64),
                )
                for each in _STANCES
            ]
        )

    def _cover_by_stance(self, odds: CardChances) -> tuple[Floats, Floats]:
        """For each side's own shots. A face counts by how much its holder lets through."""
        leaks = odds.any_of("defense", "SHOOTER", "GK")[self.spells.outfield]
        second = 2 * self.spells.place
        read = {}
        for each in {approach for stance in _STANCES for approach in stance.approaches}:
            faces = sum(
                ((face > each.blocked_up_to) & (face < each.unmarked_from)) / 2
                for face in (second - 1, second)
            )
            read[each] = ratio((leaks * faces).sum(-1), leaks.sum(-1))
        marked = [[read[s.approaches[side]][side] for side in (1, 0)] for s in _STANCES]
        unmarked = [[[21 - s.approaches[side].unmarked_from] for side in (1, 0)] for s in _STANCES]
        return np.array(marked), np.array(unmarked) / 20

    def _clock_by_stance(self, odds: CardChances) -> Floats:
        clocks = odds.clock[self.spells.period[:, None] % 2, self.spells.outfield]
        added = [sum(approach.clock for approach in stance.approaches) for stance in _STANCES]
        means = {each: np.maximum(clocks + each, 1).mean((0, 2)) for each in set(added)}
        return np.stack([means[each] for each in added])

    def _follow_lead(
        self, goals: Floats, a_minute: Floats, men: Floats, overrun: Floats
    ) -> tuple[Floats, Floats]:
        """By stance and spell: the minutes played, and the sequences that the clock leaves out."""
        size = len(self.spells.length)
        rates = [
            np.einsum("mltsn,mn->tnsl", each[_STANCE_AT], men)
            for each in (goals * a_minute[:, None], goals)
        ]
        spent = np.zeros((2, len(_LEFT), size, len(_LEADS)))
        for first, last in ((0, 90), (90, 120)):
            leads = (_LEADS == 0) * 1.0
            for stage, at, untimed, amount in self._steps(first, last, overrun):
                spent[untimed, stage, at] += leads * amount
                scoring = rates[untimed][stage, at][..., _COACHED]
                up, down = (scoring[:, side] * amount * leads for side in (0, 1))
                up[:, -1] = down[:, 0] = 0
                leads = leads - up - down + np.roll(up, 1, 1) + np.roll(down, -1, 1)
            if not first:
                self.margins = leads.T
        coached = spent @ np.eye(2 * _WIDEST + 1)[_COACHED]
        totals = np.zeros((2, len(_STANCES), size))
        for (men_up, lead, stage), stance in np.ndenumerate(_STANCE_AT):
            totals[:, stance] += coached[:, stage, :, lead] * men[men_up]
        return totals[0], totals[1]

    def _steps(
        self, first: int, last: int, overrun: Floats
    ) -> Iterator[tuple[int, Ints, int, Floats | float]]:
        """Each step's stage, its spell in every game, whether it is untimed, and its amount."""
        spells = self.spells
        for minute in range(first, last):
            at = np.flatnonzero((spells.start <= minute) & (minute < spells.start + spells.length))
            stage = sum(last - minute <= left for left in TURNING_POINTS)
            if minute in (0, 45, 90, 105):
                yield stage, at, 1, overrun[at, None]
            yield stage, at, 0, 1.0
            if minute + 1 in (45, 90):
                for _ in range(2):
                    yield stage, at, 1, self.stoppage[at, None] / 2

    def _shot_shares(self, present: Floats) -> Floats:
        return np.asarray(present * self.shots[self.spells.outfield])

    def _sequences(self, odds: CardChances, minutes_lost: Floats) -> Floats:
        return super()._sequences(odds, minutes_lost) * self._pace

    def _chances(self, odds: CardChances, involved: Floats, down: Floats) -> Floats:
        return super()._chances(odds, involved, down) * self._share

    def _results(self, goals: Floats) -> tuple[Floats, Floats]:
        wins = np.stack([self.margins[_LEADS > 0].sum(0), self.margins[_LEADS < 0].sum(0)])
        return wins, 1 - wins.sum(0)

    def outcomes(self) -> tuple[Floats, Floats]:
        """For each game: the home side's chance of a win less the visitors', and of a draw."""
        return np.sign(_LEADS) @ self.margins, self.margins[_LEADS == 0][0]
