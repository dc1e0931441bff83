"""`replay`: a set's season, many times over, beside the real one."""

import argparse
import sys

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.cli import terminal
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.simulation.replay import replay, replay_grids
from lacrosse_desktop.storage import library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("set", metavar="SET", help="a set's name, such as pll-2025, or its folder")
    times = terminal.whole_number(1, 100_000)
    parser.add_argument("--times", type=times, default=100, metavar="N", help="default: 100")
    terminal.add_seed(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    card_set = library.find_set(arguments.set)
    for problem in card_set.problems.values():
        print(f"Left out: {problem}", file=sys.stderr)
    sport, seed = card_set.sport, arguments.seed
    with terminal.progress_line() as progress:
        averages = replay(card_set, arguments.times, seed, progress)
    home, level, away = (averages.outcomes[side] for side in (HOME, NOBODY, AWAY))
    if arguments.json:
        key = sport.standing.key
        teams = [terminal.side_json(t.side, **{key: t.standing(sport)}) for t in averages.teams]
        outcomes = {"home_wins": home, "draws": level, "away_wins": away}
        terminal.print_json({"teams": teams, "outcomes": outcomes})
        return
    print(one_line(f"{card_set.info.name}, replayed {arguments.times} times (seed {seed})"))
    print(f"Home wins {home:.1%}, draws {level:.1%}, away wins {away:.1%}\n")
    terminal.print_grids(replay_grids(sport, card_set.teams, averages))
