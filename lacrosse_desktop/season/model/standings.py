"""League tables: adding up results, and parting teams that are level."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from lacrosse_desktop.cards.competition import TieBreak
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.league import Scoring
from lacrosse_desktop.season.model.outcome import Outcome

Measure = Callable[[int], float]
"""A figure of a team: the higher the better."""


@dataclass(slots=True)
class TeamRecord:
    """One team's line in a table."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    overtime_losses: int = 0
    """Overtime losses are also counted in `losses`."""
    scored: int = 0
    conceded: int = 0
    away_scored: int = 0
    points: int = 0
    form: str = ""
    """W, D or L for each game."""
    games: list[Outcome] = field(default_factory=list)

    def add(self, game: Outcome, side: int, scoring: Scoring) -> None:
        """A shoot-out does not count, as in the record books."""
        result = game.result
        winner = ahead(result.score) if result.shootout else result.winner
        self.games.append(game)
        self.scored += result.score[side]
        self.conceded += result.score[1 - side]
        self.away_scored += result.score[side] if side == AWAY else 0
        if winner == side:
            self.wins += 1
            self.points += scoring.win
            self.form += "W"
        elif winner == NOBODY:
            self.draws += 1
            self.points += scoring.draw
            self.form += "D"
        else:
            self.losses += 1
            self.overtime_losses += result.overtime
            self.points += scoring.overtime_loss if result.overtime else scoring.loss
            self.form += "L"

    def merit(self, scoring: Scoring) -> float:
        return scoring.merit(self.points, len(self.games))


class Standings:
    """Teams' records. `demerits` counts against fair play; `lots` parts teams still level.

    Level teams that are `placed` keep that order among themselves, whatever the tie-breaks say.
    """

    def __init__(
        self,
        teams: int,
        games: Iterable[Outcome],
        scoring: Scoring,
        demerits: Callable[[Outcome, int], float],
        lots: Measure,
        deductions: Mapping[int, int] = {},
        placed: Sequence[int] = (),
    ) -> None:
        self.lines = [TeamRecord(points=-deductions.get(team, 0)) for team in range(teams)]
        self.placed = placed
        self._scoring = scoring
        self._demerits = demerits
        self._lots = lots
        self.add(games)

    def add(self, games: Iterable[Outcome]) -> None:
        for game in games:
            for side in (HOME, AWAY):
                self.lines[game.teams[side]].add(game, side, self._scoring)

    def ranked(self, teams: Sequence[int]) -> list[int]:
        return self._ranked(teams, {})

    def deciders(self, teams: Sequence[int]) -> dict[int, TieBreak]:
        """For each team that a tie-break puts above the next in the table, which one."""
        deciders: dict[int, TieBreak] = {}
        self._ranked(teams, deciders)
        return deciders

    def _ranked(self, teams: Sequence[int], deciders: dict[int, TieBreak]) -> list[int]:
        steps = self._scoring.tie_breaks
        ties = _split(teams, lambda team: self.lines[team].merit(self._scoring))
        return [
            team for tied in ties for team in self._placed(self._part(tied, tied, steps, deciders))
        ]

    def _placed(self, tied: list[int]) -> list[int]:
        placed = (team for team in self.placed if team in tied)
        return [next(placed) if team in self.placed else team for team in tied]

    def _part(
        self,
        tied: list[int],
        rivals: list[int],
        steps: Sequence[TieBreak],
        deciders: dict[int, TieBreak],
    ) -> list[int]:
        """`rivals` were level when the present run of head-to-head steps began."""
        if len(tied) == 1:
            return tied
        if not steps:
            return sorted(tied, key=self._lots, reverse=True)
        step, order = steps[0], list[int]()
        for still in _split(tied, self._measure(step, rivals)):
            if order:
                deciders[order[-1]] = step
            among = rivals if step.startswith("head_to_head") else still
            order += self._part(still, among, steps[1:], deciders)
        return order

    def _measure(self, key: TieBreak, tied: list[int]) -> Measure:
        lines = self._among(tied) if key.startswith("head_to_head") else dict(enumerate(self.lines))
        if key == "head_to_head" and not all(line.games for line in lines.values()):
            return lambda team: 0  # a team that has met none of the others cannot be compared
        measures: dict[str, Measure] = {
            "head_to_head": lambda team: lines[team].merit(self._scoring),
            "difference": lambda team: lines[team].scored - lines[team].conceded,
            "scored": lambda team: lines[team].scored,
            "conceded": lambda team: -lines[team].conceded,
            "wins": lambda team: lines[team].wins,
            "away_scored": lambda team: lines[team].away_scored,
            "fair_play": lambda team: (
                -sum(self._demerits(game, game.teams.index(team)) for game in lines[team].games)
            ),
        }
        return measures[key.removeprefix("head_to_head_")]

    def _among(self, tied: list[int]) -> dict[int, TeamRecord]:
        lines = {team: TeamRecord() for team in tied}
        for team, line in lines.items():
            for game in self.lines[team].games:
                if game.teams[HOME] in lines and game.teams[AWAY] in lines:
                    line.add(game, game.teams.index(team), self._scoring)
        return lines


def ahead(score: tuple[int, int]) -> int:
    """The side that has more, or NOBODY."""
    return HOME if score[HOME] > score[AWAY] else AWAY if score[AWAY] > score[HOME] else NOBODY


def _split(teams: Sequence[int], key: Measure) -> list[list[int]]:
    """Best first, with those who are level together."""
    return [list(level) for _, level in groupby(sorted(teams, key=key, reverse=True), key)]
