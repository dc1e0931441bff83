"""What the commands share: number arguments, wildcards, progress, and printing grids and JSON."""

import argparse
import glob
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lacrosse_desktop.engine.game import new_seed
from lacrosse_desktop.errors import Progress, no_progress
from lacrosse_desktop.reports.grid import Grid, one_line
from lacrosse_desktop.reports.tally import SideScore

LARGEST_SEED = 2**63 - 1


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.removeprefix("-").isdecimal() and len(text) < 30 and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")

    return parse


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=whole_number(-LARGEST_SEED, LARGEST_SEED),
        default=new_seed(),
        metavar="N",
        help="the same seed gives the same result",
    )


def with_wildcards(words: Iterable[str]) -> list[str]:
    """The words, with * and ? matched to files, which Windows' shells leave to the program."""
    found = []
    for word in words:
        wild = ("*" in word or "?" in word) and not Path(word).exists()
        matches = glob.glob(word.replace("[", "[[]")) if wild else []  # noqa: PTH207
        found += sorted(matches) or [word]
    return found


@contextmanager
def progress_line() -> Iterator[Progress]:
    """Shows progress on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield no_progress
        return

    def show(done: float, doing: str) -> None:
        print(f"\r{done:4.0%} {one_line(doing)[:60]:<60}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print(f"\r{'':<65}\r", end="", file=sys.stderr, flush=True)


def print_grids(grids: Iterable[Grid]) -> None:
    print("\n\n".join(grid.as_text() for grid in grids))


def side_json(side: SideScore, **more_totals: float) -> dict[str, Any]:
    players = [
        {"name": line.name, **({} if line.key == line.name else {"id": line.key}), **line.stats}
        for line in side.players
    ]
    return {"name": side.name, "totals": side.totals | more_totals, "players": players}


def print_json(value: object) -> None:
    print(json.dumps(value, indent=1))
