"""Finding the tables in a source, among titles, repeated headings, totals and footnotes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from msgspec.structs import replace as replace_field

from lacrosse_desktop.cards.vocabulary import Figure, Stats
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.choices import Unclear
from lacrosse_desktop.importer.columns import EMPTY, RATE, SourceColumn, guess_columns
from lacrosse_desktop.importer.headings import (
    ColumnHeading,
    headings_at,
    headings_of,
    is_group_row,
    meanings,
    squash,
)
from lacrosse_desktop.importer.numbers import Value, as_label, is_blank, is_numeric, parse_column
from lacrosse_desktop.importer.rates import find_rates
from lacrosse_desktop.importer.sheet import Allowance, SourceSheet, trimmed
from lacrosse_desktop.importer.sources import Source
from lacrosse_desktop.importer.table_schemas import TableSchema
from lacrosse_desktop.words import listing

MOST_TABLES = 1000
_TOTAL = re.compile(
    r"(.* )?(sub)?totals?( ?[(:].*| \d.*)?|opponents?|(team |league |squad )?(averages?|avg)"
    r"|gesamt|summe|totale|totaal",
    re.IGNORECASE,
)


class SourceRow(NamedTuple):
    number: int
    cells: list[str]
    section: str
    """The last title above the row, or failing that its sheet's name."""


@dataclass
class SourceTable:
    source: str
    sheet: str
    kind: TableSchema
    columns: list[SourceColumn] = field(default_factory=list)
    rows: list[SourceRow] = field(default_factory=list)
    totals: list[SourceRow] = field(default_factory=list)

    def place(self, key: str) -> int | None:
        return next((i for i, column in enumerate(self.columns) if column.key == key), None)

    def has(self, *keys: str) -> bool:
        """Whether a column holds any of these figures."""
        return any(column.key in keys for column in self.columns)

    def figures(self) -> list[Figure]:
        """The figures of the columns that hold numbers."""
        figures = [self.kind.figures[column.key] for column in self.columns if column.key]
        return [figure for figure in figures if figure.numeric]

    def stat_keys(self) -> set[str]:
        return {key for figure in self.figures() for key in figure.parts or [figure.key]}

    def texts(self, key: str) -> list[str]:
        """A column's cells; all empty if there is no such column."""
        place = self.place(key)
        if place is None:
            return [""] * len(self.rows)
        cells = ["" if is_blank(row.cells[place]) else row.cells[place] for row in self.rows]
        return cells if self.kind.figures[key].numeric else list(map(as_label, cells))

    def stats(self) -> list[Stats]:
        """Each row's numbers, without those of blank cells."""
        lines: list[Stats] = [{} for _ in self.rows]
        rates = {column.key: column.per for column in self.columns if column.per}
        for figure in sorted(self.figures(), key=lambda figure: not figure.parts):
            cells = self.texts(figure.key)
            figure = replace_field(figure, form="amount") if figure.key in rates else figure
            values = parse_column(cells, figure.form)
            for row, stats, cell, value in zip(self.rows, lines, cells, values, strict=True):
                if fault := _fault(figure, cell, value):
                    label = self.columns[self.place(figure.key) or 0].label
                    raise self.fault(row, f"{label} is '{cell}', {fault}.")
                stats.update(zip(figure.parts or [figure.key], value or (), strict=False))
        for key, (base, unit) in rates.items():
            for row, stats in zip(self.rows, lines, strict=True):
                if stats.get(key) and base not in stats:
                    label = self.columns[self.place(base) or 0].label
                    raise self.fault(row, f"{label} is blank, so its rates give no totals.")
                if stats.get(key):
                    stats[key] = float(round(stats[key] * stats[base] / unit))
        return lines

    def with_rows(self, rows: list[SourceRow]) -> "SourceTable":
        return replace(self, rows=rows)

    def fault(self, row: SourceRow, message: str) -> UserError:
        sheet = f", {self.sheet}" if self.sheet else ""
        return UserError(f"{self.source}{sheet}, row {row.number}: {message}")

    def lacks(self, *things: str) -> UserError:
        if not self.rows:
            return UserError(f"{self.source}: has headings, but no rows below them.")
        rates = [column.label for column in self.columns if not column.key and column.why == RATE]
        empty = [column.label for column in self.columns if not column.key and column.why == EMPTY]
        cause = f"{self.source}: has no {' or '.join(things)} column."
        cause += f" Its headings are {listing([column.label for column in self.columns], 12)}."
        cause += f" Rates ({listing(rates, 4)}) give no exact totals." if rates else ""
        cause += f" There is nothing under {listing(empty, 4)}." if empty else ""
        option = f'--column "HEADING={things[0]}"'
        return Unclear(cause, f"If it is the right table, say which column is meant: {option}.")

    def check_widths(self) -> None:
        for row in self.rows:
            if len(row.cells) > len(self.columns):
                raise self.fault(
                    row,
                    f"has {len(row.cells)} cells under {len(self.columns)} headings. "
                    "A name or a number with a comma in it needs quotation marks.",
                )


def find_tables(source: Source, kind: TableSchema, chosen: Mapping[str, str]) -> list[SourceTable]:
    """A source's tables: at least one, if only so that the author can name its columns."""
    named = {squash(label) for label in chosen}
    tables, allowance = [], Allowance(source.name)
    starts = [(sheet, _heading_rows(sheet, kind, named)) for sheet in source.sheets]
    if not any(found for _, found in starts):
        sheet = max(source.sheets, key=lambda sheet: len(sheet.rows))
        starts = [(sheet, _widest_row(sheet))]
    for sheet, found in starts:
        for headings, rows in _blocks(sheet, found):
            allowance.spend(len(rows), len(headings))
            tables.append(
                _table(SourceTable(source.name, sheet.name, kind), headings, rows, chosen)
            )
            if len(tables) > MOST_TABLES:
                raise UserError(f"{source.name}: has more than the limit of {MOST_TABLES} tables.")
    return [table for table in tables if table.rows] or tables[:1]


def _fault(figure: Figure, cell: str, value: Value) -> str:
    if value is None:
        if re.search(r"\d{4}-\d\d-\d\d|\d-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d", cell):
            return "which a spreadsheet has turned into a date; format the column as text"
        return "which is not a number from 0 to a million"
    if value and figure.form == "count" and not value[0].is_integer():
        return "which is not a whole number; a season's total is needed, not a rate"
    return ""


def _heading_rows(
    sheet: SourceSheet, kind: TableSchema, named: set[str]
) -> dict[int, list[ColumnHeading]]:
    found: dict[int, list[ColumnHeading]] = {}
    scores: dict[int, int] = {}
    for index, row in enumerate(sheet.rows):
        words = [cell for cell in row if cell]
        if len(set(words)) < 2 or sum(map(is_numeric, words)) > len(words) / 8:
            continue
        familiar = any(
            meanings(ColumnHeading(word), kind) or squash(word) in named for word in words
        )
        if not familiar and index - 1 not in found:
            continue
        headings = headings_at(sheet.rows, index)
        known = [meanings(heading, kind) for heading in headings]
        keys = {meaning[0][1] for meaning in known if meaning}
        score = len(keys) + sum(squash(heading.name) in named for heading in headings)
        # Of two rows running, the lower is the heading only if it tells more.
        if score >= (2 if kind.named_by in keys else 3) and score > scores.get(index - 1, 0):
            found.pop(index - 1, None)
            found[index], scores[index] = headings, score
    return found


def _widest_row(sheet: SourceSheet) -> dict[int, list[ColumnHeading]]:
    widths = [len(set(row) - {""}) for row in sheet.rows[:100]]
    index = next(i for i, width in enumerate(widths) if width >= 0.8 * max(widths))
    return {index: headings_of(sheet.rows[index], [])}


def _blocks(
    sheet: SourceSheet, starts: dict[int, list[ColumnHeading]]
) -> Iterator[tuple[list[ColumnHeading], list[SourceRow]]]:
    """The rows under each heading. One that is repeated further down starts no new block."""
    headings: list[ColumnHeading] = []
    rows: list[SourceRow] = []
    section, width = sheet.name, 0
    for index, cells in enumerate(sheet.rows):
        words = {cell for cell in cells if not is_blank(cell.strip(":=_+ "))}
        if index in starts:
            width = len(cells)
            if [h.name for h in starts[index]] != [h.name for h in headings]:
                yield from [(headings, rows)] if headings else []
                headings, rows = starts[index], []
        elif len(words) == 1 and not is_numeric(title := words.pop()):
            section = title
        elif headings and len(words) and not (index + 1 in starts and is_group_row(cells)):
            # Cells under empty headings are jottings; those beyond the heading row have slipped.
            kept = cells[: len(headings)] if len(cells) <= width else trimmed(cells)
            rows.append(SourceRow(index + 1, kept, section))
    yield from [(headings, rows)] if headings else []


def _table(
    table: SourceTable,
    headings: list[ColumnHeading],
    rows: list[SourceRow],
    chosen: Mapping[str, str],
) -> SourceTable:
    if _is_numbered(headings, rows, table.kind):
        headings = [ColumnHeading(""), *headings]
    rows = [row._replace(cells=row.cells + [""] * (len(headings) - len(row.cells))) for row in rows]
    names = [place for place, heading in enumerate(headings) if _is_name(heading, table.kind)]
    totals = [_is_total(row, names) for row in rows]
    for row, total in zip(rows, totals, strict=True):
        (table.totals if total and not all(totals) else table.rows).append(row)
    cells = [[row.cells[place] for row in table.rows] for place in range(len(headings))]
    table.columns = guess_columns(headings, cells, table.kind, chosen)
    if table.kind.vocabulary and table.rows:
        find_rates(headings, table.columns, cells, table.kind)
    return table


def _is_numbered(headings: list[ColumnHeading], rows: list[SourceRow], kind: TableSchema) -> bool:
    """Whether each row starts with its number under no heading, as R writes tables."""
    return bool(rows and _is_name(headings[0], kind)) and all(
        len(row.cells) > len(headings) and row.cells[0] == str(number)
        for number, row in enumerate(rows, 1)
    )


def _is_name(heading: ColumnHeading, kind: TableSchema) -> bool:
    return any(kind.figures[key].form == "name" for _, key in meanings(heading, kind))


def _is_total(row: SourceRow, names: list[int]) -> bool:
    cells = [cell for cell in row.cells if cell][:3] + [row.cells[place] for place in names]
    return any(_TOTAL.fullmatch(cell.rstrip(".:* ")) for cell in cells)
