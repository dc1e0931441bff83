"""`check`: every fault in card, chart and set files."""

import argparse
from pathlib import Path

from lacrosse_desktop.cards.model import SET_FORMAT
from lacrosse_desktop.cli import terminal
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import cardfile, exchange, library
from lacrosse_desktop.storage.files import read_head


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="or a set's folder")


def run(arguments: argparse.Namespace) -> None:
    faults: list[str] = []
    for given in map(Path, terminal.with_wildcards(arguments.files)):
        for path in (given.is_dir() and sorted(given.glob("*.json"))) or [given]:
            found = _faults(path)
            faults += found
            if not found:
                print(f"{path}: OK")
    if faults:
        raise UserError("\n".join(map(one_line, faults)))


def _faults(path: Path) -> list[str]:
    try:
        is_set = SET_FORMAT.encode() in read_head(path)
        raw = cardfile.read_json(path, exchange.LARGEST_EXPORT if is_set else cardfile.LARGEST_CARD)
        if cardfile.format_of(raw) == exchange.EXPORT_FORMAT:
            cards = exchange.read_export(raw, path)[1]
            return [m for card in cards for m in card.messages(f"{path}: {card.value.name}")]
        if cardfile.format_of(raw) != SET_FORMAT:
            return cardfile.check(raw, path).messages(path)
        library.parse_set_info(raw, path)
    except UserError as error:
        return [str(error)]
    return []
