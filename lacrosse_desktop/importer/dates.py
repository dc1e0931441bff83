"""Dates as schedules write them."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIME = re.compile(r"[T ]\d{1,2}:\d\d.*")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def parse_dates(cells: Sequence[str]) -> list[str] | None:
    """Dates as 2024-03-01, or as written if not whole. None if day and month could swap."""
    day_first, month_first = ([_date(cell, first) for cell in cells] for first in (True, False))
    chosen = day_first
    if day_first != month_first:
        merits = [_merit(dates) for dates in (day_first, month_first)]
        if merits[0] == merits[1]:
            return None
        chosen = day_first if merits[0] > merits[1] else month_first
    return [day.isoformat() if day else cell for day, cell in zip(chosen, cells, strict=True)]


def read_days(cells: Sequence[str]) -> list[date | None]:
    """Dates by the likelier reading, for a column in which only the order and span matter."""
    readings = [
        {cell: _date(cell, first) for cell in dict.fromkeys(cells)} for first in (True, False)
    ]
    chosen = max(readings, key=lambda days: _merit(list(days.values())))
    return [chosen[cell] for cell in cells]


def _merit(dates: list[date | None]) -> tuple[int, bool]:
    known = [day for day in dates if day]
    return len(known), known in (sorted(known), sorted(known, reverse=True))


def _date(cell: str, day_first: bool) -> date | None:
    text = _TIME.sub("", cell).lower()
    if re.fullmatch(r"[1-6]\d{4}(\.\d*)?", text):
        return _SPREADSHEET_EPOCH + timedelta(int(text[:5]))
    if re.fullmatch(r"1\d{9}(\d{3})?", text):
        return date(1970, 1, 1) + timedelta(seconds=int(text[:10]))
    parts = re.findall(r"\d+", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text))
    months = [word[:3] for word in re.findall("[a-z]+", text) if word[:3] in MONTHS]
    if len(parts) + len(months) != 3 or len(months) > 1 or max(map(len, parts)) > 4:
        return None
    numbers = [int(part) for part in parts]
    numbers[1:1] = [MONTHS.index(month) + 1 for month in months]
    if len(parts[0]) == 4:
        year, month, day = numbers
    elif months or day_first or "." in text:
        day, month, year = numbers
    else:
        month, day, year = numbers
    try:
        return date(year if year > 99 else year + (2000 if year < 50 else 1900), month, day)
    except ValueError:
        return None
