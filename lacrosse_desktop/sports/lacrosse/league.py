"""Lacrosse in a season."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from lacrosse_desktop.engine.league import (
    League,
    Line,
    Scoring,
    exceeding,
    goalkeeping_faults,
    shooting_faults,
)
from lacrosse_desktop.engine.options import Rules
from lacrosse_desktop.reports.derived import Figures
from lacrosse_desktop.reports.tally import Result, SideScore
from lacrosse_desktop.sports.lacrosse.cards import Team
from lacrosse_desktop.sports.lacrosse.options import LacrosseRules
from lacrosse_desktop.sports.lacrosse.positions import read_position
from lacrosse_desktop.sports.lacrosse.recap import LacrosseReporter


class LacrosseLeague(League):
    scoring = cup_scoring = Scoring(
        win=1, draw=0, by_share=True, tie_breaks=("head_to_head", "difference", "scored")
    )
    draws = False
    overtime_mark = "OT"
    score_headings = ("For", "Agst")
    leaders = (
        "points",
        "goals",
        "assists",
        "two_point_goals",
        "shot_pct",
        "ground_balls",
        "faceoffs_won",
        "faceoff_pct",
        "saves",
        "save_pct",
    )
    feats = ("points", "goals", "assists", "ground_balls", "faceoffs_won", "saves")
    milestones = MappingProxyType({"goals": 20, "points": 50, "saves": 100})
    reporter = LacrosseReporter
    rout = 7
    titles = MappingProxyType({"points": "Scoring title", "goals": "Most goals"})
    lines = (
        Line("A", "Attackman", 3),
        Line("M", "Midfielder", 3),
        Line("FO", "Face-off man", 1),
        Line("DM", "Defensive midfielder", 1, defence=0.15),
        Line("D", "Defender", 3, defence=0.15),
        Line("G", "Goalie", 1, in_goal=True),
    )
    selection = ("appearances", "games_in_goal", "share_in_goal")
    optional = (
        "shots",
        "shots_on_goal",
        "ground_balls",
        "faceoffs_won",
        "saves",
        "goals_against",
        "turnovers",
        "faceoffs",
        "personal_fouls",
        "man_up_chances",
        "share_in_goal",
    )

    def short_game(self, rules: Rules) -> Rules:
        """Ten minutes to the usual sixty."""
        assert isinstance(rules, LacrosseRules)
        return rules.changed({"quarter": max(rules.quarter // 6, 1)})

    def line_of(self, position: str) -> str:
        return "DM" if (read := read_position(position)) in ("LSM", "SSDM") else read

    def playoff_teams(self, teams: int) -> int:
        return 16 if teams >= 32 else 6 if teams >= 8 else 4 if teams >= 6 else 2

    def demerits(self, totals: Figures) -> float:
        return totals["penalties"]

    def ban(self, game: Figures, so_far: Figures, cup: bool) -> None:
        """The foul chart has no expulsions."""

    def assists_a_goal(self, teams: Sequence[Team]) -> int:
        return 1 + any(team.second_assist for team in teams)

    def paper_faults(
        self, side: SideScore, other: SideScore, result: Result, unknown: list[str], assists: int
    ) -> Iterator[str]:
        totals = side.totals
        if (scored := totals["goals"] + totals["two_point_goals"]) != totals["score"]:
            yield (
                f"{side.name}: the goals are worth {scored}, not {totals['score']}. "
                "(A two-pointer goes under both G and 2G.)"
            )
        if totals["man_up_goals"] > totals["goals"]:
            yield f"{side.name} has more man-up goals than goals."
        yield from exceeding(side, "two_point_goals", "goals", "two-point goals than goals")
        yield from exceeding(side, "personal_fouls", "penalties", "personal fouls than penalties")
        if "faceoffs" not in unknown:
            yield from exceeding(side, "faceoffs_won", "faceoffs", "face-offs won than taken")
        yield from shooting_faults(side, unknown, assists)
        yield from goalkeeping_faults(side, other, other.totals["goals"], unknown)
