"""Numbers as tables write them. A mark's meaning is settled for a whole column at once."""

import re
from collections.abc import Sequence

from lacrosse_desktop.cards.vocabulary import Form

Value = tuple[float, ...] | None
"""One number, or the two of a pair; empty for a blank cell; None for what is no number."""

LARGEST = 1_000_000
_BLANK = re.compile(r"[-–—−.?]*|#?n/?a|nan|null|none|dnp|\\n|not (used|in squad)\b.*", re.I)
_TRIMMINGS = re.compile(r"^['+]|(?<=\d) ?(['’′*†]+|min(ute)?s?\.?)$", re.I)
_GROUP_GAP = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")
_PLAIN = re.compile(r"(\d+\.?\d*|\.\d+)([eE][-+]\d\d?)?")
_DRESSED_UP = re.compile(r"\d{1,15}[.,]0{1,2}|\d([.,]\d+)?[eE]\+\d\d?")
_THOUSANDS = re.compile(r"[1-9]\d?[.,]\d{3}|[1-9]\d\d,\d{3}")
_BOTH_MARKS = re.compile(r"(\d{1,3})[.,](\d{3})[.,](\d{1,2})")
_CLOCK = re.compile(r"(\d+):([0-5]\d)(?::([0-5]\d))?")
_PAIR = re.compile(r"([\d.,]+) ?(?:[-–—−/:+(]|of) ?([\d.,:]+)\)?")
_NEAR_A_THOUSAND = 200


def is_blank(cell: str) -> bool:
    return not cell[:1].isdigit() and bool(_BLANK.fullmatch(cell))


def is_numeric(cell: str) -> bool:
    """Whether it is made of digits and marks, as numbers, scores and most dates are."""
    if _PLAIN.fullmatch(cell):
        return True
    return any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell))


def parse_column(cells: Sequence[str], form: Form) -> list[Value]:
    if form == "pair":
        return [_pair(cell) for cell in cells]
    bare = {cell: _GROUP_GAP.sub("", _TRIMMINGS.sub("", cell)) for cell in set(cells)}
    texts = list(bare.values())
    thousands, shifted = _has_thousands(texts, form), _has_shifted_clocks(texts)
    values = {cell: _single(text, form, thousands, shifted) for cell, text in bare.items()}
    return [values[cell] for cell in cells]


def as_label(cell: str) -> str:
    """An id, a round or a year as text: "12", even if it was saved as 12.0."""
    return f"{float(cell.replace(',', '.')):.0f}" if _DRESSED_UP.fullmatch(cell) else cell


def looks_paired(cell: str) -> bool:
    return bool(_PAIR.fullmatch(cell))


def _has_thousands(texts: list[str], form: Form) -> bool:
    """Whether "2,160" and "2.160" are above two thousand here, and not just above two."""
    others = [text for text in texts if not _THOUSANDS.fullmatch(text)]
    if any(re.fullmatch(r"\d*[.,]\d{3,}", text) for text in others):
        return False
    return form == "time" or any(t.isdecimal() and float(t) >= _NEAR_A_THOUSAND for t in others)


def _has_shifted_clocks(texts: list[str]) -> bool:
    """Whether a spreadsheet took times such as 928:44 for hours, and saved 928:44:00."""
    clocks = [clock for text in texts if (clock := _CLOCK.fullmatch(text)) and clock[3]]
    return all(clock[3] == "00" for clock in clocks) and any(int(clock[1]) for clock in clocks)


def _single(text: str, form: Form, thousands: bool = False, shifted: bool = False) -> Value:
    if is_blank(text):
        return ()
    number = None
    if form != "count" and (clock := _CLOCK.fullmatch(text)):
        number = int(clock[1]) + int(clock[2]) / 60
        if clock[3] and not shifted:
            number = number * 60 + int(clock[3]) / 60
        number = round(number, 2)
    elif thousands and _THOUSANDS.fullmatch(text):
        number = float(re.sub("[.,]", "", text))
    elif marks := _BOTH_MARKS.fullmatch(text):
        number = float("{}{}.{}".format(*marks.groups()))
    elif _PLAIN.fullmatch(plain := text.replace(",", ".")):
        number = float(plain)
    return None if number is None or number > LARGEST else (float(number),)


def _pair(cell: str) -> Value:
    """A cell's two numbers. A lone "30" among the likes of "28(2)" is 30 and 0."""
    parts = match.groups() if (match := _PAIR.fullmatch(cell)) else (cell, "0")
    first, second = (_single(part, "amount") for part in parts)
    return first + second if first and second else () if first == () else None
