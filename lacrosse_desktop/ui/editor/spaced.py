"""Pasted tables that have only spaces between their columns, as a PDF or a forum gives them."""

import re
from itertools import takewhile

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.ui.editor.blocks import Block, headings_of
from lacrosse_desktop.ui.editor.columns import FigureColumn, Number
from lacrosse_desktop.ui.editor.sheets import CardSheet

_FIGURE = re.compile(r"[\d.,]*\d(?:[-–—]\d+)?%?|[-–—]")
_WITHIN_A_FIGURE = re.compile(r"(?<=\d)\s(?=%)|(?<=\d)\u202f(?=\d{3}\b)")
_THOUSANDS = re.compile(r"\d{1,3}(?:\xa0\d{3})*(?:[.,]\d+)?")
_OPEN_RANGE = re.compile(r"\b(\d{1,3}) ([-–—]) (\d{1,3})\b")
_POSITION = re.compile(
    r"(?!(?:II|III|IV|JR|SR)$)[A-Z]{1,4}(?:[/-][A-Z]{1,4})?|[admg]"
    r"|(?i:attack|midfield(?:er)?|defen[cs]e|defender|forward|goalkeeper)"
)


def parted(block: Block, sheet: CardSheet, left: int) -> Block:
    """A block split into columns if it is a table set out with spaces, or else unchanged.

    `left` is the column of the cursor. Raises UserError if a figure could be in either of two.
    """
    if any(len(row) > 1 for row in block):
        return block
    lines = [_WITHIN_A_FIGURE.sub("", row[0]).split() for row in block if row[0]]
    grouped = all(_THOUSANDS.fullmatch(row[0]) for row in block if row[0])
    if grouped or all(len(_with_ranges(words)) == 1 for words in lines):
        return block
    known = headings_of(sheet)
    for index, words in enumerate(lines[:5]):
        headings = _headings(words, known)
        if headings and any(map(_figures_in, lines[index + 1 :])):
            return [headings, *(_under(headings, line, sheet) for line in lines[index + 1 :])]
    return _without_headings(lines, sheet, left) or block


def _headings(words: list[str], known: dict[str, int]) -> list[str]:
    """The headings in a row of words, some several words long. Empty if it is no such row."""
    found: list[str] = []
    while words:
        sizes = (size for size in (3, 2) if " ".join(words[:size]).casefold() in known)
        size = next(sizes, 1)
        found.append(" ".join(words[:size]))
        words = words[size:]
    ours = {each.casefold() for each in found} & known.keys()
    return found if len(ours) > 1 and not any(map(_FIGURE.fullmatch, found)) else []


def _under(headings: list[str], words: list[str], sheet: CardSheet) -> list[str]:
    """A row's cells: a word to a column, and all spare words in the column of text."""
    known = headings_of(sheet)
    columns = [known.get(heading.casefold()) for heading in headings]
    texts = [i for i, c in enumerate(columns) if c is not None and sheet.columns[c].align == "l"]
    figures = [i for i, c in enumerate(columns) if c is not None and _takes_figures(sheet, c)]
    for cells in (_with_ranges(words), words):  # a dash between two figures may be a blank
        if texts and len(cells) > len(headings):
            start, stop = texts[0], texts[0] + len(cells) - len(headings) + 1
            cells = [*cells[:start], " ".join(cells[start:stop]), *cells[stop:]]
        if len(cells) == len(headings) and all(_FIGURE.fullmatch(cells[i]) for i in figures):
            return cells
    raise _unclear(words)


def _without_headings(lines: list[list[str]], sheet: CardSheet, left: int) -> Block:
    """Rows that end in figures, after any name and position. One figure may be part of a name."""
    first = next((c for c in range(left, len(sheet.columns)) if _takes_figures(sheet, c)), None)
    if first is None or max(map(_figures_in, lines), default=0) < 2:
        return []
    texts = [column.heading for column in sheet.columns[left:first]]
    figures = sum(_takes_figures(sheet, c) for c in range(first, len(sheet.columns)))
    room = figures if texts else max(map(len, lines))
    count = min(_figures_in(lines[0]), room)
    rows: Block = []
    for words in lines:
        if min(_figures_in(words), room) != count or _with_ranges(words) != words:
            raise _unclear(words if count else lines[0])
        lead = words[: len(words) - count]
        has_position = len(lead) > 1 and _POSITION.fullmatch(lead[-1]) and lead[-2][-1] != ","
        if len(texts) > 1 and has_position:
            cells = [" ".join(lead[:-1]), lead[-1]]
        else:
            cells = [" ".join(lead)] if lead else []
        if len(cells) > len(texts) or (rows and len(cells) + count != len(rows[0])):
            raise _unclear(words)
        rows.append(cells + words[len(lead) :])
    given = len(rows[0]) - count
    if given == len(texts):
        return rows
    return [texts[:given] + [each.heading for each in sheet.columns[first : first + count]], *rows]


def _takes_figures(sheet: CardSheet, column: int) -> bool:
    return isinstance(sheet.columns[column], Number | FigureColumn)


def _figures_in(words: list[str]) -> int:
    """How many figures end the line."""
    return len(list(takewhile(_FIGURE.fullmatch, reversed(words))))


def _with_ranges(words: list[str]) -> list[str]:
    """A line's words, with 27 - 36 as one word."""

    def closed(found: re.Match[str]) -> str:
        return found[0].replace(" ", "") if int(found[1]) <= int(found[3]) else found[0]

    return _OPEN_RANGE.sub(closed, " ".join(words)).split()


def _unclear(words: list[str]) -> UserError:
    return UserError(
        f'Nothing was pasted: it is not clear which columns "{" ".join(words)[:120]}" fills. '
        "Where spaces part the columns, every row needs them all, with 0 for a blank "
        "and no space inside a range."
    )
