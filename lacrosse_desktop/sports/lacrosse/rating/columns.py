"""Range columns: from each player's share to the numbers on the card, and back."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from lacrosse_desktop.sports.lacrosse.cards import ranges

Floats = NDArray[np.float64]
_OWN_RANGE: Final = 0.7
"""A player who is due less of the column than this many numbers shares with his neighbours."""


def tops(weights: Floats, sharing: bool = True) -> Floats:
    """The top of each row's range; all 0 if no row has any weight."""
    column = np.zeros(len(weights))
    if not weights.any():
        return column
    due = 100 * weights / weights.sum()
    groups = _groups(due, _OWN_RANGE if sharing else 0)
    wanted = np.array([due[rows].sum() for rows in groups])
    widths = np.floor(wanted + 1e-6)
    nearest = np.argsort((widths - wanted).round(6), kind="stable")
    widths[nearest[: 100 - int(widths.sum())]] += 1
    for rows, width, top in zip(groups, widths, widths.cumsum(), strict=True):
        column[rows] = top if width else 0
    return column


def _groups(due: Floats, own_range: float) -> list[list[int]]:
    groups: list[list[int]] = []
    for row in map(int, np.flatnonzero(due)):
        if groups and max(due[row], due[groups[-1]].sum()) < own_range:
            groups[-1].append(row)
        else:
            groups.append([row])
    return groups


def shares(
    column: Floats,
    topmost: bool = False,
    among: NDArray[np.bool_] | None = None,
    odds: Floats | None = None,
) -> Floats:
    """How often each row is picked.

    A shared range goes to its `topmost` row, or to those of its rows that are `among` the able.
    `odds` says how likely each of the 100 numbers is, where they are not alike.
    """
    odds = np.full(100, 0.01) if odds is None else odds
    picked = np.zeros(len(column))
    spans = ranges([int(top) for top in column])
    for low, high in sorted({span for span in spans if span}):
        rows = [row for row, span in enumerate(spans) if span == (low, high)]
        able = [row for row in rows if not topmost and (among is None or among[row])] or rows[:1]
        picked[able] = odds[low - 1 : high].sum() / len(able)
    return picked


def shared_part(column: Floats) -> float:
    """How many of the 100 numbers belong to more than one row."""
    return 100 * float(shares(column)[(column[:, None] == column).sum(axis=1) > 1].sum())
