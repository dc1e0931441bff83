"""What each player of a team should do, from his figures or, lacking them, from what is usual."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Self

import numpy as np

from lacrosse_desktop.sports.lacrosse.cards import Player, Team
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats
from lacrosse_desktop.sports.lacrosse.rating.positions import HABITS
from lacrosse_desktop.sports.lacrosse.rating.traits import TINY, USUAL, Trait, mean

SAVE_LEEWAY: Final = 15
"""No SV is further than this from the real save percentage."""
_STEADYING: Final = 15
"""A percentage is read as if the player had this many more tries, at his team's rate."""
Stats = Sequence[Mapping[str, float]]


@dataclass(frozen=True)
class SquadFigures:
    """Season counts and percentages: one entry a player, or from `faced` on, one a goalie."""

    goals: Floats
    two_point_goals: Floats
    shots: Floats
    assists: Floats
    ground_balls: Floats
    penalties: Floats
    faceoffs: Floats
    sog_pct: Floats
    sht_pct: Floats
    fo_pct: Floats
    faced: Floats
    sv: Floats
    least_sv: Floats
    most_sv: Floats

    @classmethod
    def by_position(cls, team: Team) -> Self:
        """The guess for a team with no card yet."""
        players = [player.real for player in team.players]
        games = figure(players, "games", np.ones(len(players)))
        goals = figure(players, "goals", 0 * games)
        games = np.maximum(games, 0.01)
        habits = np.array([HABITS[player.pos] for player in team.players]).T
        shots, assists_a_goal, ground_balls, penalties = habits
        goalies = _goalie_stats(team)
        appearances = figure(goalies, "games", np.ones(len(goalies)))
        level, even = np.ones(len(players)), np.ones(len(goalies))
        return cls(
            goals=goals,
            two_point_goals=0 * games,
            shots=3 * goals + 0.1 * (shots + 0.001) * games,
            assists=(goals + 0.5 * games / games.max()) * assists_a_goal,
            ground_balls=ground_balls * games,
            penalties=penalties * games,
            faceoffs=_face_off_men(team.players, games, goals),
            sog_pct=USUAL[Trait.ON_GOAL] * level,
            sht_pct=USUAL[Trait.FINISH] * level,
            fo_pct=np.array([50.0 if player.pos == "FO" else 44 for player in team.players]),
            faced=figure(goalies, "minutes", appearances**2) + TINY,
            sv=USUAL[Trait.SAVE] * even,
            least_sv=10 * even,
            most_sv=95 * even,
        )

    def with_figures(self, team: Team, blank_is_none: bool) -> "SquadFigures":
        """This squad, but for whatever the card's real figures say.

        Tables often leave a 0 blank, while an author types only what he wants changed.
        """
        players, goalies = [player.real for player in team.players], _goalie_stats(team)

        def counts(key: str, usual: Floats, *proxies: str) -> Floats:
            for source in (key, *proxies):
                if any(player.get(source) for player in players):
                    return figure(players, source, 0 if blank_is_none else usual)
            return usual

        goals = figure(players, "goals", self.goals)
        finish = _percentages(players, "goals", "shots", self.sht_pct)
        saves, against = (figure(goalies, key) for key in ("saves", "goals_against"))
        faced = saves + against
        seen = faced > 0
        real_sv = 100 * saves / np.where(seen, faced, 1)
        least_sv = np.where(seen, np.floor(real_sv - SAVE_LEEWAY + 1.1).clip(0), self.least_sv)
        most_sv = np.where(seen, np.ceil(real_sv + SAVE_LEEWAY - 1.1).clip(0, 100), self.most_sv)
        use = np.where(np.isnan(faced), np.fmax(saves, against) * 2, faced)
        return SquadFigures(
            goals=goals,
            two_point_goals=np.minimum(counts("two_point_goals", self.two_point_goals), goals),
            shots=counts("shots", self.shots, "shots_on_goal"),
            assists=counts("assists", self.assists),
            ground_balls=counts("ground_balls", self.ground_balls),
            penalties=counts("penalties", self.penalties, "penalty_minutes"),
            faceoffs=counts("faceoffs", self.faceoffs, "faceoffs_won"),
            sog_pct=_percentages(players, "shots_on_goal", "shots", self.sog_pct),
            sht_pct=_percentages(players, "goals", "shots_on_goal", finish),
            fo_pct=_percentages(players, "faceoffs_won", "faceoffs", self.fo_pct),
            faced=np.where(np.isnan(use), self.faced, use) if (use > 0).any() else self.faced,
            sv=_steadied(saves, faced, self.sv).clip(least_sv, most_sv),
            least_sv=least_sv,
            most_sv=most_sv,
        )


def _goalie_stats(team: Team) -> Stats:
    roster = team.roster()
    return [roster[row].real for row in team.goalie_rows()]


def figure(stats: Stats, key: str, usual: Floats | float = np.nan) -> Floats:
    values = np.array([row.get(key, np.nan) for row in stats], float)
    return np.where(np.isnan(values), usual, values)


def _percentages(stats: Stats, made: str, tried: str, usual: Floats) -> Floats:
    return _steadied(figure(stats, made), figure(stats, tried), usual)


def _steadied(made: Floats, tried: Floats, usual: Floats) -> Floats:
    known = made <= tried
    if not made[known].any():
        return usual
    rate = mean(made[known] / (tried[known] + TINY), tried[known])
    return np.where(known, 100 * (made + _STEADYING * rate) / (tried + _STEADYING), usual)


def _face_off_men(players: Sequence[Player], games: Floats, goals: Floats) -> Floats:
    """The specialists by their games, and for the games left, a regular midfielder who scored
    little."""
    taken = games * [player.pos == "FO" for player in players]
    suited = {"M": 3, "SSDM": 2, "LSM": 1, "G": -2, "FO": -1}
    stand_in = max(
        range(len(players)),
        key=lambda row: (suited.get(players[row].pos, 0), games[row] - goals[row] / 2),
    )
    if taken.sum() < 0.7 * games.max():
        taken[stand_in] += games.max() - taken.sum()
    return taken
