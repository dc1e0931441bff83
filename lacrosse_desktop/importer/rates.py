"""Columns of rates whose totals can be worked out exactly."""

import re
from collections.abc import Sequence

from lacrosse_desktop.importer.columns import RATE, SourceColumn
from lacrosse_desktop.importer.headings import ColumnHeading, meanings
from lacrosse_desktop.importer.numbers import parse_column
from lacrosse_desktop.importer.table_schemas import TableSchema
from lacrosse_desktop.words import fold

_PER_90 = re.compile(r"\(?(per ?|/ ?|\bp ?)90( ?min(ute)?s?)?\)?")
_PER_GAME = re.compile(r"\(?(per ?|/ ?)(game|match|gp|gm|g)\b\)?")
_NINETIES = (("nineties", 1.0, 0.05), ("minutes", 90.0, 0.01))
_GAMES = (("games", 1.0, 0.0),)
"""A column that a rate may be per, how much of it makes one, and how far that may be rounded."""
_AGREEING = 0.95


def find_rates(
    headings: Sequence[ColumnHeading],
    columns: Sequence[SourceColumn],
    cells: Sequence[list[str]],
    kind: TableSchema,
) -> None:
    """Reads a rate only if no column has its total, and it multiplies out to whole numbers."""
    places = {column.key: place for place, column in enumerate(columns)}
    taken = {part for key in places if key for part in kind.figures[key].parts or [key]}
    for heading, column, its_cells in zip(headings, columns, cells, strict=True):
        if column.key or column.why != RATE:
            continue
        name, group = (fold(text).replace("_", " ") for text in heading)
        # Under a plain heading, fractions are rates only by the sign of a 90s column.
        bases: Sequence[tuple[str, float, float]] = _NINETIES if "nineties" in places else ()
        for per, its_bases in ((_PER_90, _NINETIES), (_PER_GAME, _GAMES)):
            if per.search(f"{group} {name}"):
                name, group, bases = per.sub("", name), per.sub("", group), its_bases
        for _, key in sorted(meanings(ColumnHeading(name.strip(), group.strip()), kind))[:1]:
            if key in taken or kind.figures[key].form != "count" or key == "games":
                continue
            misses = {
                (base, unit): _miss(its_cells, cells[places[base]], unit, slack)
                for base, unit, slack in bases
                if base in places
            }
            if fits := [(miss, per) for per, miss in misses.items() if miss is not None]:
                column.key, column.per = key, min(fits)[1]
                taken.add(key)


def _miss(cells: list[str], bases: list[str], unit: float, slack: float) -> float | None:
    """How far the totals are from whole numbers; None if rounding does not explain it."""
    decimals = max(len(found[1]) if (found := re.search(r"[.,](\d+)", c)) else 0 for c in cells)
    step = 0.5 / 10.0**decimals
    pairs = zip(parse_column(cells, "amount"), parse_column(bases, "time"), strict=True)
    known = [(rate[0], base[0] / unit) for rate, base in pairs if rate and base and rate[0]]
    misses = [abs(rate * base - round(rate * base)) for rate, base in known]
    agreeing = sum(
        miss <= step * base + slack * rate + 1e-6 and step * base < 0.5
        for miss, (rate, base) in zip(misses, known, strict=True)
    )
    return sum(misses) if known and agreeing >= _AGREEING * len(known) else None
