"""`invent`: a card set for a fictional league."""

import argparse

from lacrosse_desktop.cli import build, terminal
from lacrosse_desktop.importer import invented


def add_arguments(parser: argparse.ArgumentParser) -> None:
    build.add_set_arguments(parser)
    parser.add_argument(
        "--teams",
        type=terminal.whole_number(invented.FEWEST_TEAMS, invented.MOST_TEAMS),
        default=invented.USUAL_TEAMS,
        metavar="N",
        help="default: %(default)s",
    )
    terminal.add_seed(parser)


def run(arguments: argparse.Namespace) -> None:
    build.check_folder(arguments.out)
    with terminal.progress_line() as progress:
        name, seed = build.set_name(arguments), arguments.seed
        built = invented.invent_set(arguments.sport, arguments.teams, seed, name, progress)
    build.save_and_report(built, arguments.out, [])
