"""Soccer in a season."""

from collections.abc import Iterator
from types import MappingProxyType

from msgspec.structs import replace

from lacrosse_desktop.engine.league import (
    Ban,
    League,
    Line,
    Scoring,
    exceeding,
    goalkeeping_faults,
    shooting_faults,
)
from lacrosse_desktop.reports.derived import Figures
from lacrosse_desktop.reports.tally import Result, SideScore
from lacrosse_desktop.sports.soccer.boxscore import MATCHES_MISSED
from lacrosse_desktop.sports.soccer.cards import PLACES
from lacrosse_desktop.sports.soccer.positions import POSITIONS, read_position
from lacrosse_desktop.sports.soccer.recap import SoccerReporter

BOOKINGS_A_BAN = 5
BOOKINGS_A_CUP_BAN = 2
_ELEVEN = PLACES + 1


class SoccerLeague(League):
    scoring = Scoring(
        win=3, draw=1, tie_breaks=("difference", "scored", "head_to_head", "head_to_head_scored")
    )
    cup_scoring = replace(
        scoring,
        tie_breaks=(
            "difference",
            "scored",
            "head_to_head",
            "head_to_head_difference",
            "head_to_head_scored",
            "fair_play",
        ),
    )
    draws = True
    overtime_mark = "aet"
    score_headings = ("GF", "GA")
    leaders = (
        "goals",
        "assists",
        "points",
        "shots_on_goal",
        "saves",
        "save_pct",
        "clean_sheets",
        "minutes",
        "yellow_cards",
        "red_cards",
    )
    feats = ("goals", "assists", "shots", "saves")
    milestones = MappingProxyType({"goals": 10, "assists": 10})
    reporter = SoccerReporter
    rout = 3
    titles = MappingProxyType({"goals": "Top scorer", "assists": "Most assists"})
    lines = (
        Line("GK", "Goalkeeper", 1, in_goal=True),
        Line("DF", "Defender", 4, defence=1),
        Line("MF", "Midfielder", 3),
        Line("FW", "Forward", 3),
    )
    selection = ("appearances", "starts", "minutes", "games_in_goal")
    optional = (
        *selection,
        "shots",
        "shots_on_goal",
        "penalties_taken",
        "saves",
        "goals_against",
        "clean_sheets",
    )

    def line_of(self, position: str) -> str:
        return "" if (read := read_position(position)) is None else POSITIONS[read]

    def playoff_teams(self, teams: int) -> int:
        return 0

    def demerits(self, totals: Figures) -> float:
        """1 for a yellow card, 3 in all for two of them, and 4 for a straight red."""
        return totals["yellow_cards"] + 4 * totals["red_cards"] - 3 * totals["second_yellows"]

    def ban(self, game: Figures, so_far: Figures, cup: bool) -> Ban | None:
        if game["red_cards"]:
            return Ban(MATCHES_MISSED, "suspended")
        # The two yellows of a sending-off have been paid for.
        bookings = so_far["yellow_cards"] - 2 * so_far["second_yellows"]
        if game["yellow_cards"] and not bookings % (BOOKINGS_A_CUP_BAN if cup else BOOKINGS_A_BAN):
            return Ban(1, "suspended")
        return None

    def paper_faults(
        self, side: SideScore, other: SideScore, result: Result, unknown: list[str], assists: int
    ) -> Iterator[str]:
        totals = side.totals
        if (scored := totals["goals"] + other.totals["own_goals"]) != totals["score"]:
            yield (
                f"{side.name}: the goals, with any own goals by {other.name}, "
                f"add up to {scored}, not {totals['score']}."
            )
        if "starts" not in unknown and totals["starts"] > _ELEVEN:
            yield f"{side.name}: {totals['starts']} players start."
        yield from exceeding(side, "penalty_goals", "goals", "penalties scored than goals")
        if "penalties_taken" not in unknown:
            words = "penalties scored than taken"
            yield from exceeding(side, "penalty_goals", "penalties_taken", words)
        if "appearances" not in unknown:
            yield from exceeding(side, "starts", "appearances", "starts than appearances")
        yield from shooting_faults(side, unknown, assists)
        yield from goalkeeping_faults(side, other, other.totals["score"], unknown)
        for line in side.players:
            if fault := _own_fault(line.stats, 120 if result.overtime else 90):
                yield f"{line.name} ({side.name}) {fault}."


def _own_fault(line: Figures, length: int) -> str:
    if max(line["appearances"], line["starts"], line["red_cards"], line["second_yellows"]) > 1:
        return "can appear, start or be sent off only once"
    if line["minutes"] > length:
        return f"has more than the match's {length} minutes"
    two_yellows = line["yellow_cards"] > 1 or line["second_yellows"]
    if two_yellows and (line["yellow_cards"], line["second_yellows"], line["red_cards"]) != (
        2,
        1,
        1,
    ):
        return "needs Y 2, 2Y 1 and R 1 for a second yellow card"
    return ""
