"""Blocks of cells on the clipboard, as spreadsheets write and read them."""

import csv
import io

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.formats import spreadsheet_text
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.ui.editor.columns import get
from lacrosse_desktop.ui.editor.sheets import CardSheet
from lacrosse_desktop.words import fold

Block = list[list[str]]
LONGEST_PASTE = 200_000
_LONGEST_CELL = 200
_NAME_HEADINGS = ("name", "player")


def block_text(block: Block) -> str:
    lines = ["\t".join(_quoted(spreadsheet_text(one_line(text))) for text in row) for row in block]
    return "".join(f"{line}\n" for line in lines)


def read_block(text: str) -> Block:
    if len(text) > LONGEST_PASTE:
        raise UserError("That is far more than a card holds, so nothing was pasted.")
    try:
        rows = list(csv.reader(io.StringIO(text, newline=None), "excel-tab", strict=True))
    except csv.Error:  # from a web page or a text file, where a quotation mark is only that
        rows = [line.split("\t") for line in text.splitlines()]
    return [[_unguarded(cell) for cell in row] or [""] for row in rows]


def write_cell(raw: Raw, sheet: CardSheet, row: int, column: int, text: str) -> None:
    """Writes a cell, unless the cell already reads the same."""
    target, text = sheet.columns[column], one_line(text).strip()[:_LONGEST_CELL]
    if target.fixed:
        return
    only_implied = text and get(raw, target.place(row)) is None
    if target.applies(raw, row) and (only_implied or target.texts(raw, row + 1)[row] != text):
        target.write(raw, row, text)


def paste(raw: Raw, sheet: CardSheet, top: int, left: int, block: Block) -> str:
    """Pastes a block, adding rows if the sheet can grow. Returns a note of anything left out."""
    targets, block, left_out = _aim(sheet, left, block)
    named = 0 in targets and (sheet.people or sheet.by_name)
    block = [texts for texts in block if any(texts) or not named]
    placed = list(enumerate(block, top))
    if named and sheet.by_name:
        placed, strangers = _by_name(raw, sheet, block, targets.index(0))
        left_out += [f"{', '.join(strangers)} (not on the card)"] if strangers else []
        targets[targets.index(0)] = None
    for row, texts in placed:
        if row >= sheet.row_count(raw) and not sheet.insert_row(raw, row):
            left_out.append(f"the last {top + len(block) - row} of {len(block)} rows")
            break
        cells = [(to, text) for to, text in zip(targets, texts, strict=False) if to is not None]
        for column, text in sorted(cells):
            write_cell(raw, sheet, row, column, text)
    return f"Pasted, all but {' and '.join(left_out)}." if left_out else ""


def _by_name(
    raw: Raw, sheet: CardSheet, block: Block, column: int
) -> tuple[list[tuple[int, list[str]]], list[str]]:
    """Each row with its player's place, and the names that no one has. Namesakes go in order."""
    names = [_name_key(name) for name in sheet.columns[0].texts(raw, sheet.row_count(raw))]
    placed, strangers = [], []
    for texts in block:
        name = "".join(texts[column : column + 1])
        if _name_key(name) and _name_key(name) in names:
            placed.append((names.index(_name_key(name)), texts))
            names[placed[-1][0]] = []
        else:
            strangers.append(name or "a row with no name")
    return placed, strangers


def _name_key(name: str) -> list[str]:
    """A key that is the same for "Powell, Mikey" and "mikey powell"."""
    return sorted(fold(name).replace(",", " ").split())


def headings_of(sheet: CardSheet) -> dict[str, int]:
    """The column that each heading, in lower case, stands for."""
    known = dict.fromkeys(_NAME_HEADINGS, 0) if sheet.people or sheet.by_name else {}
    return known | {column.heading.casefold(): index for index, column in enumerate(sheet.columns)}


def _aim(sheet: CardSheet, left: int, block: Block) -> tuple[list[int | None], Block, list[str]]:
    """Each pasted column's place in the sheet: by its heading, if the block has a row of them."""
    known = headings_of(sheet)
    for index, headings in enumerate(block[:5]):
        found = [known.get(text.casefold()) for text in headings]
        targets = [None if each in found[:i] else each for i, each in enumerate(found)]
        # A row of figures may hold a heading's letters, as an attackman's "A" does.
        if len(set(found) - {None}) > 1 and not any(map(str.isdecimal, headings)):
            odd = [text for text, to in zip(headings, targets, strict=True) if text and to is None]
            return targets, block[index + 1 :], [f"columns {', '.join(odd)}"] if odd else []
    places = list(range(left, len(sheet.columns)))
    over = any(text for row in block for text in row[len(places) :])
    return list(places), block, ["the columns past the last"] if over else []


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if text.startswith('"') else text


def _unguarded(text: str) -> str:
    """Takes off the mark that kept a name such as =1+1 from being a formula."""
    text = text.strip()
    return text[1:] if text[1:] and spreadsheet_text(text[1:]) == text else text
