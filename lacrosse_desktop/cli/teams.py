"""`teams`: the library's card sets."""

import argparse
import sys

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("set", nargs="?", help="list only this set")


def run(arguments: argparse.Namespace) -> None:
    if arguments.set:
        _list(library.find_set(arguments.set))
        return
    for folder in library.set_folders():
        try:
            _list(library.load_set(folder))
        except UserError as error:
            print(error, file=sys.stderr)


def _list(card_set: library.CardSet) -> None:
    name = card_set.folder.name
    print(one_line(f"{name}: {card_set.info.name} ({card_set.sport.key})"))
    for team in card_set.teams:
        print(one_line(f"  {name}/{team.name}"))
    for problem in card_set.problems.values():
        print(problem, file=sys.stderr)
