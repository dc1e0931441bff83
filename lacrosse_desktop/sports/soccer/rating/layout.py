"""Laying a column's chances out over its eleven cells."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Final
from zlib import crc32

import numpy as np

from lacrosse_desktop.sports.soccer.cells import ROLLS, WAYS, column_odds, format_cell
from lacrosse_desktop.sports.soccer.rating.odds import UNASSISTED, Floats, Ints

_APPEALS: Final = ("INJ", "GK", "PK", "Y/R")
PINNED: Final = {
    "h_ref": _APPEALS,
    "a_ref": _APPEALS,
    "defense": ("BLK + REB", "CLR + REB", "BLK + OG", "GK", "SHOOTER"),
    "offense": ("SAVED + REB", "HWK + REB", "GOAL", "SAVED"),
    "goalkeeping": ("POOR GK GOAL", "X", "SAVE + OG", "GOAL", "SAVE + REBOUND"),
    "shot_type": UNASSISTED,
}
"""The results that move the figures, in the order that they choose cells. The others only colour
the commentary, and share what is left."""

_OTHERWISE: Final = {"defense": "BLOCKED", "offense": "NEAR MISS", "goalkeeping": "SAVE"}
"""The second result of a split cell."""

_HOMES: Final = {
    **{"INJ": 2, "PK": 12, "Y/R": 8, "GK": 3, "SHOOTER": 6, "BLOCKED": 10, "MISSED": 9},
    **{"BLK + REB": 12, "CLR + REB": 12, "CLEARED": 12, "BLK + OG": 2, "GOAL": 11, "SAVED": 5},
    **{"SAVED + REB": 2, "HWK + REB": 2, "HWK": 3, "NEAR MISS": 9, "BAD MISS": 4, "X": 2},
    **{"POOR GK GOAL": 12, "SAVE + OG": 2, "SAVE + REBOUND": 8, "FANTASTIC SAVE": 3},
    **{"DFK": 2, "***": 11, "": 10, "FK": 2, "FK ***": 3, "CRN": 12, "CRN ***": 4, "CROSS": 5},
}
"""The roll that each result gathers round, so that the cards of a set read alike."""

_CELLS: Final = len(ROLLS)
_MEMBERS: Final = ((np.arange(1 << _CELLS)[:, None] >> np.arange(_CELLS)) & 1).astype(np.float64)
"""A row for every set of cells; the row's number has a bit for each cell in it."""
_SET_WAYS: Final = _MEMBERS @ np.array(WAYS)


def lay_out(
    column: str, chances: Mapping[str, float], leeway: Mapping[str, float], owner: str
) -> list[str]:
    """A column's cells. One is split only if whole cells miss a chance by more than its leeway."""
    whims = np.random.RandomState(crc32(owner.encode())).randint(0, 6, _CELLS)
    cells = [""] * _CELLS
    free = (1 << _CELLS) - 1

    def give(text: str, taken: int) -> None:
        nonlocal free
        free &= ~taken
        for cell in range(_CELLS):
            if taken >> cell & 1:
                cells[cell] = text

    for word in PINNED[column]:
        ways = chances[word] * 36
        if ways <= 0:
            continue
        distaste = abs(np.array(ROLLS) - _HOMES[word]) + whims
        taken = _nearest(free, ways, distaste)
        if abs(_SET_WAYS[taken] - ways) > leeway.get(word, 1) * 36:
            taken = _nearest(free, int(ways), distaste)
            rest = ways - _SET_WAYS[taken]
            fits = [c for c in range(_CELLS) if (free & ~taken) >> c & 1 and WAYS[c] > rest > 0]
            if fits:
                cell = min(fits, key=lambda c: (WAYS[c], distaste[c]))
                if faces := round(20 * rest / WAYS[cell]):
                    give(format_cell([(word, faces), (_OTHERWISE[column], 20)]), 1 << cell)
        give(word, taken)

    others = {word: chance for word, chance in chances.items() if word not in PINNED[column]}
    *rarer, commonest = sorted(others, key=others.__getitem__)
    scale = _SET_WAYS[free] / max(sum(others.values()), 1e-9)
    for word in rarer:
        distaste = abs(np.array(ROLLS) - _HOMES.get(word, 7)) + whims
        give(word, _nearest(free, others[word] * scale, distaste))
    give(commonest, free)
    return cells


def near_enough(
    cells: Sequence[str], column: str, chances: Mapping[str, float], leeway: Mapping[str, float]
) -> bool:
    """Whether a column that is already on a card serves as well as a new one would."""
    odds = column_odds(cells, column)
    return all(
        abs(odds[word] - chances[word]) <= min(leeway.get(word, 1), 0.5 / 36)
        for word in PINNED[column]
    )


def _nearest(free: int, ways: float, distaste: Ints) -> int:
    """The free cells that come nearest to so many ways in 36, and of those the best liked."""
    sets, members, totals = _sets_within(free)
    misses = np.round(abs(totals - ways), 3)
    return int(sets[np.argmin(misses * 1e6 + members @ distaste)])


@cache
def _sets_within(free: int) -> tuple[Ints, Floats, Floats]:
    sets = np.flatnonzero(np.arange(1 << _CELLS) & ~free == 0)
    return sets, _MEMBERS[sets], _SET_WAYS[sets]
