"""Range columns in plain Python: from each row's weight to the numbers on a card, and back."""

from collections.abc import Sequence
from typing import Final

_OWN_RANGE: Final = 0.7
"""A player who is due less of the column than this many numbers shares with his neighbours."""


def whole_shares(due: Sequence[float], total: int) -> list[int]:
    """Whole numbers with the same total: the largest remainders are rounded up."""
    whole = [int(part + 1e-6) for part in due]
    nearest = sorted(range(len(due)), key=lambda row: round(whole[row] - due[row], 6))
    for row in nearest[: total - sum(whole)]:
        whole[row] += 1
    return whole


def tops_of(weights: Sequence[float], sharing: bool = True) -> list[int]:
    """The top of each row's range; all 0 if no row has any weight."""
    column, total = [0] * len(weights), sum(weights)
    groups: list[list[int]] = []
    wanted: list[float] = []
    for row, weight in enumerate(weights):
        if weight <= 0:
            continue
        due = 100 * weight / total
        if sharing and groups and due < _OWN_RANGE and wanted[-1] < _OWN_RANGE:
            groups[-1].append(row)
            wanted[-1] += due
        else:
            groups.append([row])
            wanted.append(due)
    top = 0
    for rows, width in zip(groups, whole_shares(wanted, 100), strict=True):
        top += width
        for row in rows:
            column[row] = top if width else 0
    return column


def holders(tops: Sequence[int]) -> list[tuple[int, int, list[int]]]:
    """Each range's lowest and highest number, and the rows that hold it."""
    found: list[tuple[int, int, list[int]]] = []
    high = 0
    for row, top in enumerate(tops):
        if top > high:
            found.append((high + 1, top, []))
            high = top
        if top and top == high:
            found[-1][2].append(row)
    return found


def widths_of(tops: Sequence[int], able: Sequence[int] | None = None) -> list[float]:
    """Each row's part of the 100 numbers. A shared range goes to those who are `able`, or if none
    is, to its topmost row."""
    widths = [0.0] * len(tops)
    for low, high, rows in holders(tops):
        takers = rows if able is None else [row for row in rows if able[row]] or rows[:1]
        for row in takers:
            widths[row] = (high + 1 - low) / len(takers)
    return widths
