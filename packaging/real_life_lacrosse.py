"""Measures lacrosse's Real life game for docs/accuracy-lacrosse.md.

    python packaging/real_life_lacrosse.py SEASONS [--times 400] [--infer] [PART ...]

SEASONS holds a folder of tables for each season, named like pll-2025. Each is built afresh by the
ordinary builder, with its league's terms or, with --infer, without.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.engine.coaching import COMPUTER, NO_TACTICS
from lacrosse_desktop.engine.match_up import MatchUp
from lacrosse_desktop.engine.sport import Conditions, Setup
from lacrosse_desktop.engine.table import Table, seed_for
from lacrosse_desktop.importer.builder import build_set
from lacrosse_desktop.importer.reading import read_files
from lacrosse_desktop.reports.tally import new_tally
from lacrosse_desktop.simulation.runner import pairings_of
from lacrosse_desktop.sports.lacrosse import boxscore as box
from lacrosse_desktop.sports.lacrosse.cards import Player, Team
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.storage.cardfile import standard_charts

LEAGUES = ("pll", "mll", "nll", "ncaa-men", "ncaa-women")
LEADERS = 30


class Season(NamedTuple):
    name: str
    teams: list[Team]
    games: list[RealGame]

    def match_up(self, home: Team, away: Team, conditions: Conditions) -> MatchUp:
        rules = LACROSSE.rules(LACROSSE.real_life_rules(self.teams))
        return MatchUp(LACROSSE, Setup((home, away), standard_charts(LACROSSE), rules, conditions))


@cache
def built(folder: Path, league: str) -> Season:
    paths = [folder / f"{table}.csv" for table in ("teams", "games", "lineups")]
    teams, games, lineups = (path if path.exists() else None for path in paths)
    figures = read_files("lacrosse", folder / "players.csv", teams, games, lineups).figures
    info, cards = build_set("lacrosse", figures, folder.name, league=league)
    return Season(folder.name, cast(list[Team], cards), info.games)


def tables(count: int, *name: int | str) -> Iterator[Table]:
    first = seed_for(1, *name)
    return (Table(first + number) for number in range(count))


def shape(leads: Counter[int], home_leads: Counter[int]) -> str:
    games = leads.total()
    margin = sum(abs(lead) * count for lead, count in leads.items()) / games
    by_one, by_eight = leads[1] + leads[-1], sum(n for lead, n in leads.items() if abs(lead) >= 8)
    home = sum(count for lead, count in home_leads.items() if lead > 0) / home_leads.total()
    shares = f"by one {by_one / games:.1%}, by 8+ {by_eight / games:.1%}, home wins {home:.1%}"
    return f"margin {margin:.2f}, {shares}"


def replays(seasons: Sequence[Season], times: int) -> None:
    """Each season's totals against real, and the shape of the pooled results."""
    leads, at_home, real, real_at_home, kinds = (Counter[Any]() for _ in range(5))
    for season in seasons:
        tallies, games = [new_tally(team, box.STATS) for team in season.teams], Counter[int]()
        for number, pair in enumerate(pairings_of(season.teams, season.games, real_life=True)):
            sides = (pair.home, pair.away)
            match_up = season.match_up(
                season.teams[pair.home], season.teams[pair.away], pair.conditions
            )
            games.update(dict.fromkeys(sides, times))
            played = tables(times, season.name, number)
            counted = [tallies[side] for side in sides]
            before = [_appearances(tally) for tally in counted]
            for result in match_up.results(played, counted):
                lead = result.score[0] - result.score[1]
                leads[lead] += bool(season.games)
                at_home[lead] += bool(season.games) and not pair.conditions.neutral
                after = [_appearances(tally) for tally in counted]
                for (players, goalies), (then, goalies_then) in zip(after, before, strict=True):
                    kinds.update(sides=1, two=goalies - goalies_then > 1, overtime=result.overtime)
                    kinds["most"] = max(kinds["most"], players - then)
                before = after
        print(f"  {season.name}: {_totals(season.teams, tallies, games)}", flush=True)
        for game in season.games:
            if game.score:
                real[game.score[0] - game.score[1]] += 1
                real_at_home[game.score[0] - game.score[1]] += not game.neutral
    if real:
        print(f"  replay: {shape(leads, at_home)}\n  real:   {shape(real, real_at_home)}")
    two, overtime = (kinds[key] / kinds["sides"] for key in ("two", "overtime"))
    print(f"  two goalies {two:.1%}, overtime {overtime:.1%}, most players {kinds['most']}")


def _appearances(tally: list[list[int]]) -> tuple[int, int]:
    return sum([r[box.APPEARANCES] for r in tally]), sum([r[box.GAMES_IN_GOAL] for r in tally])


def _totals(teams: Sequence[Team], tallies: Sequence[list[list[int]]], games: Counter[int]) -> str:
    keys = [stat.key for stat in box.STATS]
    scales = [team.real["games"] / games[index] for index, team in enumerate(teams)]

    def of_teams(key: str) -> list[tuple[float, float]]:
        return [
            (scale * sum(row[keys.index(key)] for row in tally), team.real[key])
            for team, tally, scale in zip(teams, tallies, scales, strict=True)
            if team.real.get(key) and key not in team.estimated
        ]

    def leaders(key: str) -> str:
        lines = sorted(
            (-player.real[key], player.key, scale * row[keys.index(key)])
            for team, tally, scale in zip(teams, tallies, scales, strict=True)
            for player, row in zip(team.players, tally, strict=False)
            if player.real.get(key)
        )[:LEADERS]
        return f"{mean(abs(got / -real - 1) for real, _, got in lines):.1%}" if lines else "-"

    parts = []
    for key in ("goals", "saves", "shots", "assists", "two_point_goals", "turnovers"):
        if pairs := of_teams(key):
            got, real = map(sum, zip(*pairs, strict=True))
            parts.append(f"{key} {got / real - 1:+.1%}")
    worst = max(abs(got / real - 1) for got, real in of_teams("goals") + of_teams("goals_against"))
    parts += [f"worst team {worst:.1%}", f"scorers {leaders('goals')}"]
    return ", ".join([*parts, f"shooters {leaders('shots')}"])


def _scores(season: Season, team: Team, absent: list[str], games: int) -> tuple[float, float]:
    """The team's mean goals for and against, against the rest of its league."""
    rivals = [rival for rival in season.teams if rival.name != team.name]
    goals = [0, 0]
    for rival in rivals:
        match_up = season.match_up(team, rival, Conditions(neutral=True, absent=(absent, [])))
        tallies = match_up.new_tallies()
        list(match_up.results(tables(games // len(rivals), team.name, rival.name), tallies))
        for side, tally in enumerate(tallies):
            goals[side] += sum(row[box.GOALS] for row in tally)
    played = games // len(rivals) * len(rivals)
    return goals[0] / played, goals[1] / played


def _points(player: Player) -> float:
    return player.real.get("goals", 0) + player.real.get("assists", 0) / 2


def sitting(seasons: Sequence[Season], times: int) -> None:
    """What the latest season's teams lose without their best players."""
    season = seasons[-1]
    lost: dict[str, list[tuple[float, float]]] = {}
    points = []
    for team in season.teams:
        usual = {part.player for part in LACROSSE.usual_lineup(team) if part.started}
        players = [player for player in team.players if player.key in usual]
        scorer = max(players, key=_points)
        points.append(_points(scorer) / scorer.real["games"])
        full = _scores(season, team, [], 5 * times)
        for name, out in {
            "leading scorer": [scorer],
            "goalie": [player for player in players if player.pos == "G"],
            "face-off man": [
                max(
                    players,
                    key=lambda player: player.own.faceoffs if player.own else 0,
                )
            ],
            "close defence": [player for player in players if player.pos == "D"][:3],
        }.items():
            short = _scores(season, team, [player.key for player in out], 5 * times)
            lost.setdefault(name, []).append((short[0] - full[0], short[1] - full[1]))
    for name, changes in lost.items():
        scored, conceded = map(mean, zip(*changes, strict=True))
        print(f"  {season.name} without {name}: goals {scored:+.2f}, against {conceded:+.2f}")
    each = -mean(scored for scored, _ in lost["leading scorer"]) / mean(points)
    print(f"  goals lost for each goal and half an assist: {each:.2f}")


def coaching(seasons: Sequence[Season], times: int) -> None:
    """Wins minus losses of each coach against `none`, each of the latest teams against itself."""
    season = seasons[-1]
    usual = season.match_up(season.teams[0], season.teams[0], Conditions()).setup
    for coach in (COMPUTER, *(tactic.key for tactic in LACROSSE.tactics(usual))):
        wins = Counter[bool]()
        for team in season.teams:
            for side, coaches in enumerate(((coach, NO_TACTICS), (NO_TACTICS, coach))):
                match_up = season.match_up(team, team, Conditions(neutral=True, coaches=coaches))
                played = tables(25 * times // len(season.teams), team.name, side)
                wins.update(
                    r.winner == side for r in match_up.results(played, match_up.new_tallies())
                )
        print(f"  {season.name}, {coach}: {100 * (wins[True] - wins[False]) / wins.total():+.1f}")


def speed(seasons: Sequence[Season], times: int) -> None:
    """The time of a Real life game over that of a Rulebook game of the same length."""
    season, seconds = seasons[-1], [0.0, 0.0]
    real_life = season.match_up(season.teams[0], season.teams[1], Conditions())
    rules = LACROSSE.rules({"quarter": real_life.setup.rules.quarter})
    rulebook = MatchUp(LACROSSE, replace(real_life.setup, rules=rules))
    for turn in range(10):
        for index, match_up in enumerate((real_life, rulebook)):
            start = time.process_time()
            list(match_up.results(tables(times // 2, turn), match_up.new_tallies()))
            seconds[index] += time.process_time() - start
    print(f"  {season.name}: {seconds[0] / seconds[1]:.2f} times the Rulebook's")


PARTS: dict[str, Callable[[Sequence[Season], int], None]] = {
    part.__name__: part for part in (replays, sitting, coaching, speed)
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures lacrosse's Real life game.")
    parser.add_argument("seasons", type=Path, help="the folder of each season's tables")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--times", type=int, default=400, help="replays of each season")
    parser.add_argument("--league", action="append", choices=LEAGUES, help="default: all")
    parser.add_argument("--infer", action="store_true", help="build without the leagues' terms")
    arguments = parser.parse_intermixed_args()
    for league in arguments.league or LEAGUES:
        folders = sorted(arguments.seasons.glob(f"{league}-[0-9]*"))
        seasons = [built(folder, "" if arguments.infer else league) for folder in folders]
        for part in arguments.parts or PARTS:
            print(f"{league}: {part}", flush=True)
            PARTS[part](seasons, arguments.times)


if __name__ == "__main__":
    main()
