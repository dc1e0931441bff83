"""Replays every shipped set in the Real life game, and prints the table of docs/sets.md.

python3 packaging/run.py accuracy [SET ...]
"""

import argparse
from math import ceil
from statistics import mean
from typing import NamedTuple

from lacrosse_desktop.simulation.comparison import ComparedFigure, TeamComparison
from lacrosse_desktop.simulation.replay import LEADERS, replay
from lacrosse_desktop.storage import library, set_index

LEAGUE_LIMIT, TEAM_LIMIT, SCORERS_LIMIT = 1, 3, 3
"""The misses allowed, in percent."""
SHORT_SEASON = 8
"""With fewer games a team than this, only the league's goals are held to a limit."""
GOALS_A_TEAM, GOALS_A_LEAGUE = 25_000, 80_000
"""A set is replayed until it has these. Luck then moves them by about 0.6% and 0.35%."""
NEAR, AGAIN = 1.5, 4
"""A miss within NEAR times the limit may be luck, so it is measured on AGAIN times the replays."""
SEED = 1


class Misses(NamedTuple):
    """In percent."""

    league: float
    team: float
    worst: str
    scorers: float

    def over(self, short: bool, slack: float = 1) -> list[str]:
        tests = {
            "league goals": abs(self.league) > slack * LEAGUE_LIMIT,
            self.worst: not short and abs(self.team) > slack * TEAM_LIMIT,
            "scorers": not short and self.scorers > slack * SCORERS_LIMIT,
        }
        return [name for name, missed in tests.items() if missed]


def is_short(card_set: library.CardSet) -> bool:
    return mean(team.real["games"] for team in card_set.teams) < SHORT_SEASON


def replays_needed(card_set: library.CardSet) -> int:
    goals = [team.real[card_set.sport.goals_for] for team in card_set.teams]
    for_teams = 0 if is_short(card_set) else GOALS_A_TEAM / mean(goals)
    return ceil(max(for_teams, GOALS_A_LEAGUE / sum(goals)) / 10) * 10


def measure(card_set: library.CardSet, times: int) -> Misses:
    means = zip(card_set.teams, replay(card_set, times, SEED).teams, strict=True)
    teams = [TeamComparison(card_set.sport, *pair) for pair in means]
    scored = [team.headlines[1] for team in teams]
    league = ComparedFigure("", sum(g.played for g in scored), sum(g.real or 0 for g in scored))
    sides = {
        f"{team.name}, {figure.name.lower()}": _miss(figure)
        for team in teams
        for figure in team.headlines[1:]
        if figure.real
    }
    worst = max(sides, key=lambda name: abs(sides[name]))
    scorers = [goals for team in teams for goals in team.scorers if goals.real]
    scorers.sort(key=lambda goals: (-(goals.real or 0), goals.name))
    leaders = mean(abs(_miss(goals)) for goals in scorers[:LEADERS])
    return Misses(_miss(league), sides[worst], worst, leaders)


def _miss(figure: ComparedFigure) -> float:
    assert figure.real
    return 100 * (figure.played / figure.real - 1)


def line(card_set: library.CardSet, times: int, misses: Misses) -> str:
    short = is_short(card_set)
    parts = "short", "short"
    if not short:
        parts = f"{abs(misses.team):.1f}", f"{misses.scorers:.1f}"
    cells = (
        card_set.info.name,
        len(card_set.teams),
        times,
        f"{misses.league:+.1f}",
        *parts,
        "; ".join(misses.over(short)),
    )
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Sets every shipped set beside real life.")
    parser.add_argument("sets", nargs="*", metavar="SET", help="default: all that ship")
    arguments = parser.parse_args()
    shipped = [each.folder.name for each in set_index.sets() if library.is_shipped(each.folder)]
    print("| Set | Teams | Replays | League goals | Worst team | Scorers | Over the limit |")
    print("|---|---|---|---|---|---|---|")
    for name in arguments.sets or shipped:
        card_set = library.find_set(name)
        times = replays_needed(card_set)
        misses, short = measure(card_set, times), is_short(card_set)
        if misses.over(short) and not misses.over(short, NEAR):
            times *= AGAIN
            misses = measure(card_set, times)
        print(line(card_set, times, misses), flush=True)


if __name__ == "__main__":
    main()
