"""Players' own ratings: first read from their figures, then moved as the fit of the team asks."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from lacrosse_desktop.sports.lacrosse.cards import DealtTeam, LeagueTerms, OwnRatings, Team
from lacrosse_desktop.sports.lacrosse.dealing import RESERVE_GOALIE, eased, needed_for
from lacrosse_desktop.sports.lacrosse.own_ratings import (
    ATTACK_A_POINT,
    usual_defence,
    usual_turnovers,
)
from lacrosse_desktop.sports.lacrosse.positions import read_position
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats, shares
from lacrosse_desktop.sports.lacrosse.rating.players import GoalShares
from lacrosse_desktop.sports.lacrosse.rating.plays import Count
from lacrosse_desktop.sports.lacrosse.rating.squad import SquadFigures, figure
from lacrosse_desktop.sports.lacrosse.rating.traits import TINY, Trait, column, mean

_ENOUGH_GAMES, _ENOUGH_SHOTS = 3, 25
"""A smaller sample is filled up to this size with the position's average."""
_STEADY_FACE_OFFS, _STEADY_SHOTS_FACED, _STEADY_GAMES = 20, 200, 6
"""These figures are read as if the player had this many more, at the average."""
_FO_PCT_A_POINT: Final = 1.6
"""Half of all face-offs test the other man first, so FO% is spread wider than real percentages."""
_CONTROL_A_GROUND_BALL: Final = 0.4
_GROUND_BALLS_A_FACE_OFF: Final = 0.25
_DEFENCE_A_CAUSED_TURNOVER: Final = 0.25
_LEAST_DEFENCE, _MOST_DEFENCE = 0.5, 2.5
"""How far the defenders' ratings are scaled to the team's record. The rest goes to the goalies."""


class Norms:
    """What players of each position do in a league."""

    def __init__(self, teams: Sequence[Team], squads: Sequence[SquadFigures]) -> None:
        self._totals: dict[str, dict[str, float]] = {}
        for team, squad in zip(teams, squads, strict=True):
            for key, values in counts_of(team, squad).items():
                for player, value in zip(team.players, values.tolist(), strict=True):
                    totals = self._totals.setdefault(read_position(player.pos), {})
                    totals[key] = totals.get(key, 0) + value

    def rate(self, team: Team, key: str, per: str = "games") -> Floats:
        totals = [self._totals[read_position(player.pos)] for player in team.players]
        return np.array([total[key] / (total[per] + TINY) for total in totals])


def counts_of(team: Team, squad: SquadFigures) -> dict[str, Floats]:
    """Each player's season counts. Where a figure is only a guide to shares, so is its count."""
    real, games = [player.real for player in team.players], team.real["games"]
    played = figure(real, "games", games).clip(0, games)
    played = np.maximum(played, (squad.goals + squad.assists + squad.shots >= 1) * min(games, 1))
    shots = np.maximum(squad.shots, squad.goals)
    taken = squad.faceoffs * games * 27 / (squad.faceoffs.sum() + TINY)
    faceoffs = figure(real, "faceoffs", 0)
    faceoffs = faceoffs if faceoffs.any() else taken
    far = np.minimum(figure(real, "two_point_shots", 7 * squad.two_point_goals), 0.8 * shots)
    won_in_play = np.maximum(squad.ground_balls - _GROUND_BALLS_A_FACE_OFF * faceoffs, 0)
    return {
        "games": played,
        "goals": squad.goals,
        "shots": shots,
        "twos": far,
        "assists": squad.assists,
        "fouls": squad.penalties,
        "ground_balls": squad.ground_balls,
        "won_in_play": won_in_play,
        "faceoffs": faceoffs,
        "turnovers": figure(real, "turnovers", 0),
        "caused": figure(real, "caused_turnovers", 0),
    }


class People:
    """One team's own ratings, as arrays by player."""

    def __init__(self, team: Team, squad: SquadFigures, norms: Norms) -> None:
        self.team, self.squad, counts = team, squad, counts_of(team, squad)
        games, positions = counts["games"], [read_position(p.pos) for p in team.players]
        self.in_field = np.array([row not in team.every_goalie() for row in range(len(games))])
        lacking = np.maximum(min(_ENOUGH_GAMES, team.real["games"] / 2) - games, 0)

        def in_a_game(key: str, more: Floats | int = lacking) -> Floats:
            return (counts[key] + more * norms.rate(team, key)) / (games + more + TINY)

        def above_norm(key: str) -> Floats:
            return in_a_game(key, _STEADY_GAMES) - norms.rate(team, key)

        keys = ("shots", "twos", "assists", "fouls", "ground_balls", "faceoffs", "turnovers")
        self.own = own = {key: in_a_game(key) for key in keys}
        own["faceoffs"] *= counts["faceoffs"] > 0
        for key in ("shots", "twos"):  # a goalie's shots are heaves at the buzzer
            own[key] *= self.in_field
        own["plays"] = 100 * games / team.real["games"]
        more = np.maximum(_ENOUGH_SHOTS - counts["shots"], 0)
        scored = counts["goals"] + more * norms.rate(team, "goals", "shots")
        self.shots = own["shots"] * games
        self.goals = self.shots * scored / (counts["shots"] + more)
        """With `shots`, what each should have over the season, in proportion."""
        shots, own["shots"] = own["shots"], np.maximum(own["shots"] - own["twos"], own["shots"] / 5)
        # A goal has up to two assists in box lacrosse, and each is worth the less.
        assists = min(0.6 * squad.goals.sum() / (squad.assists.sum() + TINY), 1) * own["assists"]
        points = shots * scored / (counts["shots"] + more) + assists / 2
        own["attack"] = ATTACK_A_POINT * points * self.in_field
        own["control"] = _CONTROL_A_GROUND_BALL * above_norm("won_in_play") * self.in_field
        usual = np.array(list(map(usual_defence, positions, shots, own["plays"])))
        caused = _DEFENCE_A_CAUSED_TURNOVER * above_norm("caused")
        self.defence: Floats = np.maximum(usual + caused * (usual > 0), usual / 2)
        own["defence"] = self.defence
        real = [player.real for player in team.players]
        won, taken = figure(real, "faceoffs_won"), figure(real, "faceoffs")
        norm = np.array([0.48 if position == "FO" else 0.4 for position in positions])
        pct = 100 * (won + _STEADY_FACE_OFFS * norm) / (taken + _STEADY_FACE_OFFS)
        own["fo_pct"] = np.where(won <= taken, 50 + _FO_PCT_A_POINT * (pct - 50), squad.fo_pct)
        self.starts = (squad.faced + TINY) / (squad.faced + TINY).sum()
        self.saving = 0.0
        """The points of SV that the team has beyond its goalies' own."""

    def in_a_lineup(self, values: Floats, places: int) -> float:
        """The sum of a rating over the team's average line-up."""
        plays = self.own["plays"] / 100 * self.in_field
        return float(values @ plays * min(places / (plays.sum() + TINY), 1))

    def start_from(self, terms: LeagueTerms, real_save_pct: float) -> None:
        """Sets the percentages, which are relative to the league's."""
        squad, own = self.squad, self.own
        own["sog_pct"] = squad.sog_pct * terms.sog_pct / max(mean(squad.sog_pct, self.shots), 1)
        own["sht_pct"] = np.full(len(self.shots), terms.sht_pct)
        trust = squad.faced / (squad.faced + _STEADY_SHOTS_FACED)
        on_goal = terms.goals / max(100 - real_save_pct, 5)
        above = (squad.sv - real_save_pct) * on_goal / terms.save_worth
        untried = RESERVE_GOALIE * terms.goals / terms.save_worth
        self.goalies = terms.sv + trust * above - (1 - trust) * (1 - self.starts) * untried
        self.sv = self.goalies

    def follow(self, change: Floats, terms: LeagueTerms) -> None:
        """Moves the ratings so that the team's traits move by `change`."""
        own, places = self.own, terms.dressed - 2
        dressed = max(self.in_a_lineup(np.ones(len(self.shots)), places), 1)
        own["control"] = own["control"] + change[Trait.CONTROL] / dressed * self.in_field
        own["sog_pct"] = (own["sog_pct"] + change[Trait.ON_GOAL]).clip(1, 99)
        own["sht_pct"] = (own["sht_pct"] + change[Trait.FINISH]).clip(1, 99)
        taken = own["faceoffs"] * own["plays"]
        taken = taken * taken.sum() / (taken @ taken + TINY)
        own["fo_pct"] = (own["fo_pct"] + change[Trait.FACE_OFF] * taken).clip(1, 99)
        self.saving += change[Trait.SAVE]
        total = self.in_a_lineup(self.defence, places) + TINY
        wanted = terms.defence + needed_for(self.saving * terms.save_worth, terms)
        scale = min(max(wanted / total, _LEAST_DEFENCE), _MOST_DEFENCE)
        own["defence"] = self.defence * scale
        rest = self.saving - eased(total * scale - terms.defence, terms) / terms.save_worth
        self.sv = self.goalies + rest

    def share_truly(
        self, games: Sequence[tuple[DealtTeam, Floats, Floats, float]], shots_too: bool
    ) -> None:
        """Moves each player's shooting toward his share of the goals, and the team's stays.

        Each game is its card, the side's counts, its scorers' odds and the other goalie's SV.
        """
        shots, goals, a_point = sum(_shooting(*game) for game in games) + np.zeros((3, 1)) + TINY
        shoots = shots > 1e-6
        due_shots, due_goals = (
            due * got.sum() / (due @ shoots + TINY)
            for due, got in ((self.shots, shots), (self.goals, goals))
        )
        more = (due_shots / shots).clip(0.6, 1.6) ** 0.8 if shots_too else np.ones(len(shots))
        more = np.where(shoots, more, 1)
        near = self.own["shots"] * self.own["plays"]
        self.own["shots"] = self.own["shots"] * more * near.sum() / (near @ more + TINY)
        short = due_goals / due_shots.clip(TINY) * shots if shots_too else due_goals
        step = ((short - goals) / a_point).clip(-25, 25) * shoots
        self.own["sht_pct"] = (self.own["sht_pct"] + step).clip(1, 99)

    def ratings(self) -> list[OwnRatings]:
        columns = {
            key: values.clip(*((-20, 20) if key in ("attack", "defence", "control") else (0, 100)))
            for key, values in self.own.items()
        }
        columns["fo_pct"] = columns["fo_pct"] * (columns["faceoffs"] > 0)
        rounded = [
            (values.round(1 if key.endswith("pct") or key == "plays" else 2) + 0.0).tolist()
            for key, values in columns.items()
        ]
        rated = [
            OwnRatings(**dict(zip(columns, row, strict=True))) for row in zip(*rounded, strict=True)
        ]
        if not self.own["turnovers"].any():
            for own in rated:
                own.turnovers = min(round(usual_turnovers(own), 2), 100)
        rated += [OwnRatings() for _ in self.team.roster()[len(rated) :]]
        for row, starts, sv in zip(self.team.goalie_rows(), self.starts, self.sv, strict=True):
            rated[row].plays = round(100 * float(starts), 1)
            rated[row].sv = round(float(np.clip(sv, 1, 99)), 1)
        return rated


def _shooting(card: DealtTeam, counts: Floats, odds: Floats, their_sv: float) -> Floats:
    """Each player's shots and goals in one game, and the goals from a point more of his SHT%."""
    scoring = GoalShares(counts, odds)
    aim, touch = column(card, "sog_pct"), column(card, "sht_pct")
    near = shares(column(card, "sht"), odds=scoring.odds)
    far = shares(column(card, "two_ptg"), topmost=True, odds=scoring.odds)
    beats = (100 - their_sv + np.array(card.finishing)).clip(0, 100)
    later = scoring.later * near / (near @ beats + TINY)
    first = scoring.first * near * aim / (near @ (aim * touch) + TINY)
    first += scoring.far * far * aim / (far @ (aim * touch) + TINY)
    man_up = scoring.man_up * near * aim / (near @ aim + TINY)
    far_shots = min(1e4 * scoring.far / (far @ (aim * touch) + TINY), counts[Count.SHOTS])
    shots = shares(column(card, "sht")) * (counts[Count.SHOTS] - far_shots) + far * far_shots
    return np.stack([shots, later * beats + first * touch + man_up, later + first])
