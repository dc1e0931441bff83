"""Measures soccer's Real life game against real seasons, for docs/accuracy-soccer.md.

    python packaging/real_life_soccer.py SEASONS [SET ...] [--replays N] [--infer] [--only PART]

SEASONS holds a folder of tables for each set. Each is built afresh, on the terms of the known
league that its name begins with, or with --infer on none.
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.engine.coaching import COMPUTER, NO_TACTICS
from lacrosse_desktop.engine.match_up import MatchUp
from lacrosse_desktop.engine.sport import Conditions, Setup
from lacrosse_desktop.engine.table import Table, seed_for
from lacrosse_desktop.importer.builder import build_set
from lacrosse_desktop.importer.reading import read_files
from lacrosse_desktop.reports.tally import Result, Tally, new_tally, side_score
from lacrosse_desktop.simulation.runner import pairings_of
from lacrosse_desktop.sports.soccer.sport import SOCCER
from lacrosse_desktop.storage.cardfile import standard_charts

LEAGUES = ("england-2017-18", "france-2017-18", "germany-2017-18", "italy-2017-18")
LEADERS = 30
CHARTS = standard_charts(SOCCER)


class Season:
    def __init__(self, folder: Path, infer: bool) -> None:
        tables = (folder / f"{table}.csv" for table in ("teams", "games", "lineups"))
        totals, games, lineups = (path if path.exists() else None for path in tables)
        figures = read_files("soccer", folder / "players.csv", totals, games, lineups).figures
        known = sports.MANIFESTS["soccer"].rater().leagues()
        league = next((key for key in known if folder.name.startswith(key) and not infer), "")
        began = time.process_time()
        info, teams = build_set("soccer", figures, folder.name, league=league)
        print(f"\n{folder.name}, built in {time.process_time() - began:.1f} s. {info.notes[-1]}")
        self.teams: list[Any] = list(teams)
        self.games: list[RealGame] = info.games
        self.rules = SOCCER.rules(SOCCER.real_life_rules(self.teams))

    def play(
        self,
        pair: tuple[int, int],
        conditions: Conditions,
        times: int,
        tallies: Sequence[Tally] = (),
    ) -> list[Result]:
        teams = self.teams[pair[0]], self.teams[pair[1]]
        match_up = MatchUp(SOCCER, Setup(teams, CHARTS, self.rules, conditions))
        first = seed_for(1, *pair, repr(conditions))
        tables = (Table(first + number) for number in range(times))
        return list(match_up.results(tables, tallies or match_up.new_tallies()))


def replay(season: Season, times: int) -> Counter[int]:
    """Prints the totals beside the real ones, and returns the games by the home side's margin."""
    tallies = [new_tally(team, SOCCER.stats) for team in season.teams]
    margins = Counter[int]()
    for pair in pairings_of(season.teams, season.games, True):
        own = tallies[pair.home], tallies[pair.away]
        results = season.play((pair.home, pair.away), pair.conditions, times, own)
        margins.update(result.score[0] - result.score[1] for result in results)
    pairs = zip(season.teams, tallies, strict=True)
    sides = [(team, side_score(team, tally, SOCCER.stats, times)) for team, tally in pairs]
    for key in ("score", "shots", "assists", "saves", "yellow_cards", "red_cards"):
        if all(key in team.real for team, _ in sides):
            played = sum(side.totals[key] for _, side in sides)
            if key == "yellow_cards":
                played -= sum(side.totals["second_yellows"] for _, side in sides)
            real = sum(team.real[key] for team, _ in sides)
            print(f"  {key}: {played:.1f} for {real:.0f}, {miss(played, real):+.1f}%")
    for key in ("score", "goals_against"):
        misses = [miss(side.totals[key], team.real[key]) for team, side in sides]
        print(f"  worst team's {key}: {max(misses, key=abs):+.1f}%")
    lines = [
        (player.real, line.stats)
        for team, side in sides
        for player, line in zip(team.players, side.players, strict=True)
    ]
    for key in ("goals", "shots", "assists"):
        leaders = sorted(lines, key=lambda line: -line[0].get(key, 0))[:LEADERS]
        if all(real.get(key) for real, _ in leaders):
            misses = [miss(played[key], real[key]) for real, played in leaders]
            print(f"  leaders' {key}: {mean(map(abs, misses)):.1f}% (bias {mean(misses):+.1f}%)")
    return margins


def coaches(season: Season, times: int) -> None:
    """Every team against itself, half of the games on each side of a neutral ground."""
    for coach in (COMPUTER, *(tactic.key for tactic in SOCCER.usual_tactics())):
        gains = []
        for index in range(len(season.teams)):
            wins = 0
            for side, both in enumerate(((coach, NO_TACTICS), (NO_TACTICS, coach))):
                results = season.play((index, index), Conditions(True, coaches=both), 3 * times)
                wins += sum((r.winner == side) - (r.winner == 1 - side) for r in results)
            gains.append(100 * wins / (6 * times))
        print(
            f"  {coach} against none: {mean(gains):+.1f} ({min(gains):+.1f} to {max(gains):+.1f})"
        )


def absences(season: Season, times: int) -> None:
    """Each of the ten leading scorers sits out his team's games against the whole league."""
    scorers = [(p, index) for index, team in enumerate(season.teams) for p in team.players[:11]]
    lost = made = 0.0
    for player, index in sorted(scorers, key=lambda each: -each[0].real.get("goals", 0))[:10]:
        for way, out in ((1, []), (-1, [player.key])):
            lost += way * mean(
                result.score[0]
                for other in range(len(season.teams))
                if other != index
                for result in season.play((index, other), Conditions(True, absent=(out, [])), times)
            )
        made += (player.real["goals"] + player.real.get("assists", 0) / 2) / player.real["games"]
    print(f"  goals lost for each goal and half assist of a scorer who sits: {lost / made:.2f}")


def shares(margins: Counter[int]) -> str:
    wide = sum(count for margin, count in margins.items() if abs(margin) >= 3)
    home = sum(count for margin, count in margins.items() if margin > 0)
    counts = {"draws": margins[0], "by three or more": wide, "home wins": home}
    return ", ".join(f"{name} {100 * n / margins.total():.1f}%" for name, n in counts.items())


def miss(played: float, real: float) -> float:
    return 100 * (played / real - 1) if real else 0.0


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures soccer's Real life game.")
    parser.add_argument("seasons", type=Path, help="the folder of each set's tables")
    parser.add_argument("sets", nargs="*", default=LEAGUES, metavar="SET")
    parser.add_argument("--replays", type=int, default=400)
    parser.add_argument("--infer", action="store_true", help="build with no known league")
    parser.add_argument("--only", choices=("replay", "coaches", "absences"))
    arguments = parser.parse_args()
    played, real = Counter[int](), Counter[int]()
    for name in arguments.sets:
        season = Season(arguments.seasons / name, arguments.infer)
        if arguments.only in (None, "replay"):
            margins = replay(season, arguments.replays)
            own = Counter(game.score[0] - game.score[1] for game in season.games if game.score)
            print(f"  {shares(margins)}\n  real: {shares(own)}")
            played, real = played + margins, real + own
        for part in (coaches, absences):
            if arguments.only in (None, part.__name__):
                part(season, arguments.replays)
    if played:
        print(f"\nPooled: {shares(played)}\nReal: {shares(real)}")


if __name__ == "__main__":
    main()
