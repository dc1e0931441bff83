"""A table of plain values, which the window, the printer and the sharing formats all can show."""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

Value = str | int | float | None
ColumnKind = Literal["number", "text", "code", "team", "form", "luck", "verdict", "fate"]
"""A code is a short text, such as a score or a range of dice. The window draws the last five."""
_ALIGNMENTS = {"number": "r", "code": "c", "form": "c", "luck": "c", "fate": "c"}


class Column(Struct, frozen=True):
    """A grid's column. Code goes by its key and kind; the label and tip are only for reading."""

    key: str
    label: str
    kind: ColumnKind = "number"
    tip: str = ""
    decimals: int = 1
    strong: bool = False
    """Marks the figure that the table is about."""

    @property
    def align(self) -> str:
        """One of l, c or r."""
        return _ALIGNMENTS.get(self.kind, "l")

    def text(self, value: Value) -> str:
        if value is None:
            return ""
        return f"{value:z.{self.decimals}f}" if isinstance(value, float) else str(value)


TEAM = Column("team", "Team", "team")
PLAYER = Column("player", "Player", "text")
POSITION = Column("pos", "Pos", "text", "Position")


def text_columns(**labels: str) -> list[Column]:
    return [Column(key, label, "text") for key, label in labels.items()]


class Grid(Struct, kw_only=True):
    title: str
    columns: list[Column]
    rows: list[list[Value]]
    total: list[Value] | None = None
    """A last row that stays last under any sorting."""
    key: str = ""
    """The name by which code finds this grid."""

    @property
    def keys(self) -> list[str]:
        return [column.key for column in self.columns]

    @property
    def labels(self) -> list[str]:
        return [column.label for column in self.columns]

    def texts(self, row: Sequence[Value]) -> list[str]:
        return [column.text(value) for column, value in zip(self.columns, row, strict=True)]

    def all_rows(self) -> list[list[Value]]:
        return [*self.rows, self.total] if self.total else self.rows

    def with_columns(self, kept: Sequence[int]) -> Self:
        return replace(
            self,
            columns=[self.columns[index] for index in kept],
            rows=[[row[index] for index in kept] for row in self.rows],
            total=self.total and [self.total[index] for index in kept],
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
        table = [[*map(one_line, row)] for row in (self.labels, *map(self.texts, self.all_rows()))]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        marks = [{"l": "<", "c": "^", "r": ">"}[column.align] for column in self.columns]
        lines = [
            "  ".join(f"{t:{m}{w}}" for t, m, w in zip(row, marks, widths, strict=True)).rstrip()
            for row in table
        ]
        return "\n".join([one_line(self.title), *lines] if self.title else lines)


def one_line(text: str) -> str:
    """Text with no line breaks or terminal control codes."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
