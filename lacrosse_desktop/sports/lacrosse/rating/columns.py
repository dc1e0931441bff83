"""Range columns: from each player's share to the numbers on the card, and back."""

import numpy as np
from numpy.typing import NDArray

from lacrosse_desktop.sports.lacrosse.shares import holders, tops_of

Floats = NDArray[np.float64]
Rows = NDArray[np.intp]
_EVEN = [number / 100 for number in range(101)]


def tops(weights: Floats, sharing: bool = True) -> Floats:
    return np.array(tops_of(weights.tolist(), sharing), float)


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
    below = _EVEN if odds is None else [0, *odds.cumsum().tolist()]
    picked = [0.0] * len(column)
    for low, high, rows in holders(column.astype(int).tolist()):
        able = [row for row in rows if not topmost and (among is None or among[row])] or rows[:1]
        for row in able:
            picked[row] = (below[high] - below[low - 1]) / len(able)
    return np.array(picked)


def shared_part(column: Floats) -> float:
    """How many of the 100 numbers belong to more than one row."""
    spans = holders(column.astype(int).tolist())
    return sum(high + 1 - low for low, high, rows in spans if len(rows) > 1)
