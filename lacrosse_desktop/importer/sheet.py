"""A rectangle of text cells, whatever it was read from, and the limits on its size."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from lacrosse_desktop.errors import UserError

MOST_ROWS = 100_000
MOST_COLUMNS = 1_000
MOST_CELLS = 3_000_000
LONGEST_CELL = 200
_INVISIBLE = dict.fromkeys([0, 0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])


class SourceSheet(NamedTuple):
    name: str
    """A workbook's tab or a web table's caption; otherwise empty."""
    rows: list[list[str]]


class Allowance:
    """Counts one file's rows and cells as they are read, and stops at the limits."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.rows = self.cells = 0

    def spend(self, rows: int, columns: int) -> None:
        self.rows += rows
        self.cells += rows * columns
        for count, most, things in (
            (columns, MOST_COLUMNS, "columns"),
            (self.rows, MOST_ROWS, "rows"),
            (self.cells, MOST_CELLS, "cells"),
        ):
            if count > most:
                raise UserError(f"{self.source}: has more than the limit of {most:,} {things}.")


def tidy_row(cells: Iterable[str]) -> list[str]:
    row = [cell and tidy(cell) for cell in cells]
    return trimmed(row) if len(row) > MOST_COLUMNS else row


def trimmed(cells: list[str]) -> list[str]:
    """A row without the empty cells at its end."""
    end = len(cells)
    while end and not cells[end - 1]:
        end -= 1
    return cells[:end]


def tidy(text: str) -> str:
    """One line, with each letter, digit and space in its ordinary form."""
    if text.isascii() and text.isalnum():
        return text[:LONGEST_CELL]
    plain = unicodedata.normalize("NFKC", text.strip()[:LONGEST_CELL]).translate(_INVISIBLE)
    return " ".join("".join(c if c.isprintable() else " " for c in plain).split())
