"""Range columns in the editor: typed as on a printed card, or laid out from shares."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.sports.lacrosse.cards import RANGE_COLUMNS, ranges
from lacrosse_desktop.ui.editor.columns import Number, amount, get, number_in, put, rows_of, text_of
from lacrosse_desktop.words import span_text

RANGES = {"players": RANGE_COLUMNS, "goalies": ("faced",)}
SHARES = "shares"
"""On a player's row, the weights behind his ranges. They count only while they still give them."""
_SPAN = re.compile(r"(?:\d{1,3}\s*[-–—]\s*)?(\d{1,3})")


def tops_of(rows: Sequence[Any], column: str) -> list[int]:
    return [min(int(amount(get(row, (column,)))), 100) for row in rows]


def chances(rows: Sequence[Any], column: str) -> list[float]:
    """In how many of 100 draws each row is picked."""
    import numpy as np

    from lacrosse_desktop.sports.lacrosse.rating.columns import shares

    able = np.array(tops_of(rows, "fo_pct")) > 0 if column == "fo" else None
    picked = shares(np.array(tops_of(rows, column), dtype=float), column == "two_ptg", able)
    return [round(100 * share, 6) for share in picked.tolist()]


def laid_out(weights: Sequence[float], column: str) -> list[int]:
    import numpy as np

    from lacrosse_desktop.sports.lacrosse.rating.columns import tops

    sharing = column not in ("two_ptg", "fo")
    return [int(top) for top in tops(np.array(weights, dtype=float), sharing)]


def weights_of(rows: Sequence[Any], column: str) -> list[float]:
    typed = [amount(get(row, (SHARES, column))) for row in rows]
    kept = any(typed) and laid_out(typed, column) == tops_of(rows, column)
    return typed if kept else chances(rows, column)


def follow(raw: Raw, key: str, column: str, wanted: Sequence[float]) -> None:
    """Lays a column out again if its rows no longer have the weights `wanted`.

    Weights that the ranges round off are kept, so that move after move does not wear them away.
    """
    rows = rows_of(raw, key)
    if not (is_whole(rows, column) and weights_of(rows, column) == wanted):
        for row, top in enumerate(laid_out(wanted, column)):
            put(raw, (key, row, column), top)
        if weights_of(rows, column) != wanted:
            for row, weight in enumerate(wanted):
                put(raw, (key, row, SHARES, column), weight)


def is_whole(rows: Sequence[Any], column: str) -> bool:
    """Whether the ranges rise to 100, or there are none."""
    rated = [top for top in tops_of(rows, column) if top]
    return rated == sorted(rated) and rated[-1:] in ([], [100])


@dataclass
class Rating(Number):
    """A rating as on the printed card: blank for 0, and a range may be typed for its top."""

    def value_of(self, text: str) -> Any:
        if found := _SPAN.fullmatch(text):
            return 100 if found[1] == "00" else int(found[1])
        return super().value_of(text)

    def shown(self, raw: Raw, rows: int) -> list[str]:
        return ["" if text == "0" else text for text in self.texts(raw, rows)]


@dataclass
class Range(Rating):
    """A range of draws, copied as its top alone, since a spreadsheet takes 1-15 for a date."""

    def shown(self, raw: Raw, rows: int) -> list[str]:
        texts = super().shown(raw, rows)
        tops = [int(t) if t.isdecimal() and len(t) < 4 and int(t) <= 100 else 0 for t in texts]
        spans = zip(ranges(tops), texts, strict=True)
        return [span_text(*span) if span else text for span, text in spans]


@dataclass
class Share(Rating):
    """A weight on any scale, such as the player's real shots."""

    def texts(self, raw: Raw, rows: int) -> list[str]:
        key, _, column = map(str, self.place(0))
        return [text_of(weight) for weight in weights_of(rows_of(raw, key), column)[:rows]]

    def write(self, raw: Raw, row: int, text: str) -> None:
        key, _, column = map(str, self.place(row))
        weight = number_in(text) or 0
        if weight != amount(weight):
            put(raw, self.place(row), weight)
            return
        weights = weights_of(rows_of(raw, key), column)
        weights[row] = amount(weight)
        follow(raw, key, column, weights)
