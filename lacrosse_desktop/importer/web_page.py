"""The tables of a web page."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.sheet import (
    MOST_COLUMNS,
    MOST_ROWS,
    Allowance,
    SourceSheet,
    tidy,
    tidy_row,
    trimmed,
)

DEEPEST_TABLE = 20
_UNSEEN = ("script", "style")
_TITLES = ("caption", "h1", "h2", "h3", "h4")
_BREAKS = ("br", "p", "div", "li")


@dataclass
class _Cell:
    across: int
    down: int
    text: list[str] = field(default_factory=list)
    stand_in: str = ""
    """A tooltip or a picture's description, for cells that show only a crest or an icon."""


@dataclass
class _Table:
    name: str
    rows: list[list[str]] = field(default_factory=list)
    row: list[str] | None = None
    cell: _Cell | None = None
    hanging: dict[int, tuple[str, int]] = field(default_factory=dict)
    """By column: the text of a cell that spans rows, and the last row that it reaches."""

    def hung(self, column: int) -> str | None:
        text, last = self.hanging.get(column, ("", -1))
        return text if last >= len(self.rows) else None


def read_web_page(text: str, source: str) -> list[SourceSheet]:
    # Some sites send all but their first table inside comments, for a script to reveal.
    page = _Page(source)
    try:
        page.feed(text)
        for comment in list(page.hidden):
            page.reset()
            page.feed(comment)
    except (AssertionError, ValueError) as error:  # how html.parser gives up
        raise UserError(f"{source}: is a web page too damaged to read.") from error
    while page.open:
        page.handle_endtag("table")
    return page.sheets


class _Page(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.allowance = Allowance(source)
        self.sheets: list[SourceSheet] = []
        self.open: list[_Table] = []
        self.hidden: list[str] = []
        self.title: list[str] = []
        self.within = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {key: value or "" for key, value in attrs}
        # A selection copied from inside a table may come without the table's own tag.
        if tag == "table" or (tag == "tr" and not self.open):
            self._begin_table()
        if tag in _UNSEEN or tag in _TITLES:
            self.within = tag
            self.title = [] if tag in _TITLES else self.title
        if not self.open:
            return
        table = self.open[-1]
        if tag == "tr":
            self._end_row(table)
        elif tag in ("td", "th"):
            self._end_cell(table)
            across = _span(values.get("colspan", ""), MOST_COLUMNS // 10)
            table.cell = _Cell(across, _span(values.get("rowspan", ""), MOST_ROWS))
        if table.cell:
            table.cell.stand_in = (
                table.cell.stand_in or values.get("title") or values.get("alt", "")
            )
            table.cell.text.append(" " * (tag in _BREAKS))

    def handle_endtag(self, tag: str) -> None:
        if tag == self.within:
            self.within = ""
        if not self.open:
            return
        table = self.open[-1]
        if tag == "caption":
            table.name = tidy("".join(self.title))
        elif tag in ("td", "th"):
            self._end_cell(table)
        elif tag in ("tr", "table"):
            self._end_row(table)
        if tag == "table":
            self._end_table()

    def handle_data(self, data: str) -> None:
        if self.within in _TITLES:
            self.title.append(data)
        if self.open and (cell := self.open[-1].cell) and self.within not in _UNSEEN:
            cell.text.append(data)

    def handle_comment(self, data: str) -> None:
        if "<table" in data and not data.startswith("["):
            self.hidden.append(data)

    def _begin_table(self) -> None:
        if len(self.open) >= DEEPEST_TABLE:
            source = self.allowance.source
            raise UserError(f"{source}: has tables nested more than {DEEPEST_TABLE} deep.")
        self.allowance.spend(1, 0)
        self.open.append(_Table(tidy("".join(self.title))))
        self.title = []

    def _end_table(self) -> None:
        table = self.open.pop()
        if self.open and (outer := self.open[-1].cell) and len(table.rows) <= 2:
            # A little table that lays out a portrait and a name: the name is its last cell on top.
            outer.text += trimmed(table.rows[0])[-1:] if table.rows else []
        elif table.rows:
            self.sheets.append(SourceSheet(table.name, table.rows))

    def _end_cell(self, table: _Table) -> None:
        if not (cell := table.cell):
            return
        row = table.row = table.row or []
        self._take_hanging(table, row)
        text = tidy(" ".join("".join(cell.text).split())) or tidy(cell.stand_in)
        for _ in range(cell.across):
            if cell.down > 1:
                table.hanging[len(row)] = text, len(table.rows) + cell.down - 1
            row.append(text)
        self.allowance.spend(0, len(row))
        table.cell = None

    def _end_row(self, table: _Table) -> None:
        self._end_cell(table)
        if table.row is not None:
            self._take_hanging(table, table.row)
            self.allowance.spend(1, len(table.row))
            table.rows.append(tidy_row(table.row))
        table.row = None

    @staticmethod
    def _take_hanging(table: _Table, row: list[str]) -> None:
        while (text := table.hung(len(row))) is not None:
            row.append(text)


def _span(text: str, most: int) -> int:
    digits = text.strip()[:9]
    return min(max(int(digits), 1), most) if digits.isdecimal() else 1
