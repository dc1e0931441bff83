"""`tactics`: what a coach can choose in the Real life game."""

import argparse

from msgspec.structs import asdict

from lacrosse_desktop import sports
from lacrosse_desktop.cli import terminal
from lacrosse_desktop.reports.grid import Grid, text_columns


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sport", type=str.lower, choices=sports.KEYS, required=True)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    sport = sports.sport(arguments.sport)
    tactics = sport.usual_tactics()
    if arguments.json:
        terminal.print_json({"tactics": [asdict(tactic) for tactic in tactics]})
        return
    grid = Grid(
        title=f"{sport.title}'s tactics, in a usual league",
        columns=text_columns(key="Key", tactic="Tactic", gain="Gains", cost="Costs"),
        rows=[[tactic.key, tactic.label, tactic.gain, tactic.cost] for tactic in tactics],
    )
    terminal.print_grids([grid])
