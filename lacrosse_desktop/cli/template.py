"""`template`: a blank workbook to fill in and give to `build`."""

import argparse
from pathlib import Path

from lacrosse_desktop.cli.build import add_sport
from lacrosse_desktop.importer.template import write_template
from lacrosse_desktop.reports.grid import one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_sport(parser)
    parser.add_argument("--out", required=True, type=Path, metavar="FILE.xlsx")


def run(arguments: argparse.Namespace) -> None:
    write_template(arguments.out, arguments.sport)
    print(one_line(f"Wrote {arguments.out}. Fill it in, then give it to `lacrosse-desktop build`."))
