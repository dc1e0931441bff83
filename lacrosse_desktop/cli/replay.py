"""`replay`: a set's season, many times over, beside the real one."""

import argparse
import sys
from pathlib import Path

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.cli import terminal
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.simulation.replay import replay, replay_grids, results_csv
from lacrosse_desktop.storage import library, outputs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("set", metavar="SET", help="a set's name, such as pll-2025, or its folder")
    times = terminal.whole_number(1, 100_000)
    parser.add_argument("--times", type=times, default=100, metavar="N", help="default: 100")
    terminal.add_seed(parser)
    parser.add_argument("--rulebook", action="store_true", help="play by the Rulebook's rules")
    parser.add_argument("--results", type=Path, metavar="FILE.csv", help="save every game's score")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(wrong_call=parser.error)


def run(arguments: argparse.Namespace) -> None:
    if path := arguments.results:
        if path.suffix.lower() != ".csv":
            arguments.wrong_call("--results must name a .csv file")
        outputs.check(path, outputs.CSV)
    card_set = library.find_set(arguments.set)
    for problem in card_set.problems.values():
        print(f"Left out: {problem}", file=sys.stderr)
    sport, seed = card_set.sport, arguments.seed
    with terminal.progress_line() as progress:
        averages = replay(card_set, arguments.times, seed, progress, arguments.rulebook, bool(path))
    if path:
        outputs.write(path, outputs.CSV, results_csv(averages))
    home, level, away = (averages.outcomes[side] for side in (HOME, NOBODY, AWAY))
    if arguments.json:
        key = sport.standing.key
        teams = [terminal.side_json(t.side, **{key: t.standing(sport)}) for t in averages.teams]
        outcomes = {"home_wins": home, "draws": level, "away_wins": away}
        terminal.print_json({"teams": teams, "outcomes": outcomes})
        return
    how = f"{'Rulebook' if arguments.rulebook else 'Real life'}, seed {seed}"
    print(one_line(f"{card_set.info.name}, replayed {arguments.times} times ({how})"))
    print(f"Home wins {home:.1%}, draws {level:.1%}, away wins {away:.1%}\n")
    terminal.print_grids(replay_grids(sport, card_set.teams, averages))
