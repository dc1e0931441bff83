"""Measures teams made from opinions, and games across eras, for the manual.

Run it with the checkout on PYTHONPATH: `levels`, or `eras` and then the names or folders of sets.
"""

import argparse
from collections.abc import Sequence
from itertools import combinations
from math import lcm

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.opinions import MOST_STARS, Level, Opinion
from lacrosse_desktop.engine.judging import Judged
from lacrosse_desktop.engine.match_up import MatchUp
from lacrosse_desktop.engine.sport import AnySport, Conditions, Setup
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.storage.leagues import on_terms_of


def scores(
    sport: AnySport, teams: Sequence[TeamCard], real_life: bool, seeds: range
) -> list[tuple[int, int]]:
    """Of games on neutral ground, the first team's first. The sides take turns as the home side."""
    rules = sport.rules((sport.real_life_rules if real_life else sport.replay_rules)(teams))
    found = []
    for home in (0, 1):
        pair = teams[home], teams[1 - home]
        setup = Setup(pair, cardfile.standard_charts(sport), rules, Conditions(neutral=True))
        match_up = MatchUp(sport, setup)
        results = match_up.results(map(Table, seeds[home::2]), match_up.new_tallies())
        found += [(game.score[home], game.score[1 - home]) for game in results]
    return found


def share_won(played: Sequence[tuple[int, int]]) -> float:
    """A draw counts as half."""
    return sum((ours > theirs) + (ours == theirs) / 2 for ours, theirs in played) / len(played)


def all_round(sport: AnySport, level: Level, stars: int) -> TeamCard:
    judge, opinion = sports.MANIFESTS[sport.key].judge(), Opinion(stars=stars)
    people = [Judged(f"Player {n}", pos, opinion) for n, pos in enumerate(judge.usual_squad)]
    team: TeamCard = judge.card(f"{stars} stars", people, level)
    return team


def measure_levels(games: int) -> None:
    for sport in sports.every_sport():
        judge = sports.MANIFESTS[sport.key].judge()
        for level in (*judge.levels, judge.level_of(0), judge.level_of(100)):
            teams = [all_round(sport, level, stars + 1) for stars in range(MOST_STARS)]
            for real_life in (False, True):
                played = scores(sport, [teams[2]] * 2, real_life, range(games))
                off = sum(map(sum, played)) / 2 / games / level.goals - 1
                steps = [
                    share_won(scores(sport, pair, real_life, range(games // 2)))
                    for pair in zip(teams[1:], teams, strict=False)
                ]
                game = "Real life" if real_life else "Rulebook"
                wins = " ".join(f"{step:.0%}" for step in steps)
                print(f"{sport.key}, {level.label}, {game}: goals {off:+.1%}; a star more {wins}")


def measure_eras(names: Sequence[str], games: int) -> None:
    """Each set's teams take turns against the other's."""
    for first, second in combinations(map(library.find_set, names), 2):
        if (sport := first.sport) is not second.sport:
            continue
        folders, shares = (first.folder, second.folder), []
        for host in (first.host(), second.host()):
            ours, theirs = (on_terms_of(each.teams, host, folders) for each in (first, second))
            count = lcm(len(ours), len(theirs))
            count = count if count <= games // 4 else max(len(ours), len(theirs))
            each = max(games // count // 2, 1) * 2
            played = []
            for n in range(count):
                pair = ours[n % len(ours)], theirs[n % len(theirs)]
                played += scores(sport, pair, True, range(n * each, (n + 1) * each))
            shares.append(f"{share_won(played):.1%}")
        print(f"{first.info.name} v {second.info.name}, on each one's terms:", *shares, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("levels", "eras"))
    parser.add_argument("sets", nargs="*")
    parser.add_argument("--games", type=int, default=4000)
    arguments = parser.parse_args()
    if arguments.what == "levels":
        measure_levels(arguments.games)
    else:
        measure_eras(arguments.sets, arguments.games)


if __name__ == "__main__":
    main()
