"""Tables in plain text: between separators, or lined up with spaces."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.sheet import MOST_COLUMNS, Allowance, SourceSheet, tidy_row

_SEPARATORS = "\t;,|"
_QUOTED = re.compile(r'"[^"]*"')
_UNSOUND = re.compile(r"[\t;|]")
"""What a rightly cut cell seldom holds. Commas are usual, in names and in numbers."""
_GAP = re.compile(r"\S {2,}(?=\S)")


def read_text_table(text: str, source: str) -> SourceSheet:
    text = text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")
    Allowance(source).spend(text.rstrip().count("\n"), 1)
    lines = text.rstrip().split("\n")
    if max(map(len, lines)) > 50 * MOST_COLUMNS:
        raise UserError(f"{source}: has a line of more than {50 * MOST_COLUMNS:,} characters.")
    allowance, rows = Allowance(source), []
    try:
        for cells in _split(lines):
            rows.append(tidy_row(cells))
            allowance.spend(1, len(rows[-1]))
    except csv.Error as error:
        fault = "a quotation mark is opened and never closed"
        raise UserError(f"{source}, row {len(rows) + 1}: {fault}.") from error
    return SourceSheet("", rows)


def _split(lines: list[str]) -> Iterable[list[str]]:
    head = lines[:1000]
    separated = [line for line in head if sum(map(line.count, _SEPARATORS)) >= 2]
    if sum(len(_GAP.findall(line)) >= 2 for line in head) > 2 * len(separated):
        yield from _lined_up(lines)
        return
    separator = _separator(separated or head)
    for cells in csv.reader(
        io.StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=True
    ):
        # An unclosed quotation mark would swallow the rows below it without a word.
        if any("\n" in cell and cell.count(separator) >= max(2, len(cells)) for cell in cells):
            raise csv.Error
        yield cells


def _separator(lines: list[str]) -> str:
    """The one that cuts the most sound cells from the lines that agree on their number of cells."""
    bare = [_QUOTED.sub("", line) for line in lines]

    def sound_cells(separator: str) -> int:
        by_width: Counter[int] = Counter()
        for cells in (line.split(separator) for line in bare if separator in line):
            by_width[len(cells)] += sum(not _UNSOUND.search(cell) for cell in cells)
        return max(by_width.values(), default=0)

    return max(_SEPARATORS, key=sound_cells)


def _lined_up(lines: list[str]) -> Iterable[list[str]]:
    """Cuts where every line of the table has two spaces, so that an empty cell keeps its place."""
    in_table = [len(_GAP.findall(line)) >= 2 for line in lines]
    inked: set[int] = set()
    for line, counts in zip(lines, in_table, strict=True):
        inked.update(place for place, letter in enumerate(line * counts) if letter != " ")
    starts = sorted(place for place in inked if not {place - 1, place - 2} & inked)
    cuts = [slice(*ends) for ends in zip(starts, [*starts[1:], None], strict=True)]
    for line, counts in zip(lines, in_table, strict=True):
        yield [line[cut] for cut in cuts] if counts else [line]
