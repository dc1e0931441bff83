"""`build`: a fitted card set from tables of statistics."""

import argparse
import codecs
from collections import defaultdict
from pathlib import Path
from textwrap import fill

from lacrosse_desktop import sports
from lacrosse_desktop.cli import terminal
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer import builder
from lacrosse_desktop.importer.choices import SEASON, ReadingChoices
from lacrosse_desktop.importer.encodings import USUAL, Encoded, UnknownEncoding
from lacrosse_desktop.importer.reading import read_files
from lacrosse_desktop.importer.sheet import tidy
from lacrosse_desktop.importer.table_schemas import TITLES
from lacrosse_desktop.importer.tables import SourceTable
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import library, set_writer
from lacrosse_desktop.words import counted

_WIDTH = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "players", type=Path, metavar="PLAYERS", help="CSV, TSV, XLSX, XLS, ODS, JSON or a web page"
    )
    add_set_arguments(parser)
    add("--teams", type=Path, metavar="FILE", help="the teams' totals or standings")
    add("--games", type=Path, metavar="FILE", help="the schedule, with or without results")
    add("--playoffs", type=Path, metavar="FILE", help="the games after the regular season")
    add("--lineups", type=Path, metavar="FILE", help="who played in each game")
    add("--team", default="", metavar="NAME", help="name a table's only team, or pick one team")
    add("--season", default="", metavar="S", help="pick one season from a table of several")
    add("--encoding", type=_encoding, metavar="NAME", help="of files that are not Unicode: cp1250")
    add("--league", type=str.lower, default="", metavar="KEY", help="a known league, such as pll")
    add("--neutral", action="store_true", help="every game is on neutral ground")
    for flag, metavar, words in (
        ("--column", "HEADING=FIGURE", "correct a guess; with no FIGURE, leave the column out"),
        ("--alias", "OTHER=TEAM", "another table's name for a team; with no TEAM, leave it out"),
    ):
        add(flag, type=_equation, action="append", default=[], metavar=metavar, help=words)


def add_sport(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sport", required=True, type=str.lower, choices=sports.KEYS)


def add_set_arguments(parser: argparse.ArgumentParser) -> None:
    add_sport(parser)
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="the set's folder")
    parser.add_argument("--name", default="", help="the set's name; default: the folder's")


def run(arguments: argparse.Namespace) -> None:
    check_folder(arguments.out)
    builder.check_league(arguments.sport, arguments.league)
    choices = ReadingChoices(
        {label: key.lower().replace(" ", "_") for label, key in arguments.column},
        dict(arguments.alias) | {SEASON: arguments.season},
        arguments.team,
        arguments.neutral,
    )
    paths = (arguments.players, arguments.teams, arguments.games, arguments.lineups)
    encoding = arguments.encoding or ""
    try:
        reading = read_files(arguments.sport, *paths, arguments.playoffs, choices, encoding)
    except UnknownEncoding as error:
        example = f"DOS Western (--encoding cp850) reads {error.encoded.accented('cp850', 2)}"
        raise UserError(f"{error} Choose one with --encoding NAME; {example}.") from error
    for encoded in reading.encoded:
        print(_wrapped("", encoded.how_read()))
        if not encoding:
            print(_other_encodings(encoded))
    with terminal.progress_line() as progress:
        name = set_name(arguments)
        built = builder.build_set(
            arguments.sport, reading.figures, name, progress, reading.notes, arguments.league
        )
    save_and_report(built, arguments.out, reading.tables)


def check_folder(folder: Path) -> None:
    if library.is_shipped(folder):
        raise UserError(f"{folder}: is among the game's own files. Choose another folder.")
    set_writer.check_folder(folder)


def set_name(arguments: argparse.Namespace) -> str:
    return tidy(arguments.name) or tidy(arguments.out.resolve().name) or "My league"


def save_and_report(built: builder.Built, folder: Path, tables: list[SourceTable]) -> None:
    earlier = set_writer.write_set(folder, built.info, built.teams)
    for guesses in dict.fromkeys(map(_guesses, tables)):
        print(guesses)
    for note in built.info.notes:
        print(_wrapped("- ", note))
    with terminal.progress_line() as progress:
        times, grids = builder.replay_report(built, progress)
    if grids:
        print(f"\nReplayed {counted(times, 'time')}; `lacrosse-desktop replay` shows more.\n")
        terminal.print_grids(grids[:2])
    print()
    print(one_line(f"Wrote {builder.summary(built)} to {folder}"))
    if earlier:
        print(one_line(f"The set that was there before is now in {earlier}"))


def _encoding(name: str) -> str:
    try:
        b"a".decode(name, "ignore")
    except (LookupError, ValueError) as error:
        raise argparse.ArgumentTypeError(f"is not known; try {', '.join(USUAL)}") from error
    return codecs.lookup(name).name.replace("-", "_")


def _other_encodings(encoded: Encoded) -> str:
    others = [name for name in USUAL if name != encoded.encoding]
    lines = [f"  --encoding {name:<10} {encoded.accented(name, 2)}" for name in others]
    return "\n".join(["Are these names right? If not, build again with one of:", *lines])


def _equation(text: str) -> tuple[str, str]:
    left, equals, right = text.rpartition("=")
    if not equals or not left.strip():
        raise argparse.ArgumentTypeError('needs an equals sign, as in "Gls=goals"')
    return left.strip(), right.strip()


def _guesses(table: SourceTable) -> str:
    read = [f"{column.label}={column.key}" for column in table.columns if column.key]
    lines = [f"{TITLES[table.kind.key]}: {counted(len(table.rows), 'row')}"]
    lines.append(_wrapped("  Read: ", ", ".join(read)))
    left_out = defaultdict(list)
    for column in table.columns:
        if not column.key:
            left_out[column.why].append(column.label)
    lines += [_wrapped(f"  Left out ({why}): ", ", ".join(them)) for why, them in left_out.items()]
    return "\n".join(lines)


def _wrapped(lead: str, text: str) -> str:
    indent = " " * min(len(lead), 4)
    return fill(one_line(text), _WIDTH, initial_indent=lead, subsequent_indent=indent)
