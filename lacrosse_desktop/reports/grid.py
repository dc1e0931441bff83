"""A table of plain values, which the window, the printer and the sharing formats all can show."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

Value = str | int | float | None


class Grid(Struct, kw_only=True):
    title: str
    columns: list[str]
    rows: list[list[Value]]
    total: list[Value] | None = None
    """A last row that stays last under any sorting."""
    align: str = ""
    """One of l, c or r a column. By default numbers go right and text left."""
    tips: list[str] = []
    """What each column's heading stands for."""
    decimals: int = 1
    key: str = ""
    """Lets a Cell point into this grid."""

    def text(self, value: Value) -> str:
        if value is None:
            return ""
        return f"{value:z.{self.decimals}f}" if isinstance(value, float) else str(value)

    def all_rows(self) -> list[list[Value]]:
        return [*self.rows, self.total] if self.total else self.rows

    def alignment(self) -> str:
        return self.align or "".join(
            "r" if any(isinstance(row[column], int | float) for row in self.all_rows()) else "l"
            for column in range(len(self.columns))
        )

    def with_columns(self, kept: Sequence[int]) -> Self:
        return replace(
            self,
            columns=[self.columns[index] for index in kept],
            rows=[[row[index] for index in kept] for row in self.rows],
            total=self.total and [self.total[index] for index in kept],
            align=self.align and "".join(self.align[index] for index in kept),
            tips=self.tips and [self.tips[index] for index in kept],
        )

    def without_empty_columns(self, always: int = 0) -> Self:
        """Keeps the first `always` columns whatever they hold."""
        kept = [
            index
            for index in range(len(self.columns))
            if index < always or any(row[index] not in (None, "") for row in self.rows)
        ]
        return self.with_columns(kept)

    def as_text(self) -> str:
        """Columns lined up for a fixed-width font."""
        table = [self.columns, *([self.text(value) for value in row] for row in self.all_rows())]
        table = [[one_line(text) for text in row] for row in table]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        marks = [{"l": "<", "c": "^", "r": ">"}[letter] for letter in self.alignment()]
        lines = [
            "  ".join(f"{t:{m}{w}}" for t, m, w in zip(row, marks, widths, strict=True)).rstrip()
            for row in table
        ]
        return "\n".join([one_line(self.title), *lines] if self.title else lines)


def one_line(text: str) -> str:
    """Text with no line breaks or terminal control codes."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
