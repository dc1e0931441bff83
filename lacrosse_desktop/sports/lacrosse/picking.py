"""Picking a player from a range column."""

from typing import Final

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.sports.lacrosse.events import SHARED, Candidates

CROWD: Final = 4
"""An assist rating shared by more rows than this is a crowd's."""
_NO_ONE: Final[tuple[int, ...]] = ()


class RangeColumn:
    """A range column turned inside out: for each number, the roster rows that may answer to it."""

    def __init__(self, side: int, purpose: str, groups: dict[int, list[int]], bottoms: list[int]):
        """`groups` maps each rating to those who may be picked on it."""
        self.side = side
        self.purpose = purpose
        self.bottoms = bottoms
        self.takers: set[int] = set()
        self.holders: list[tuple[int, ...]] = [_NO_ONE]
        for top in sorted(groups):
            self.takers.update(groups[top])
            self.holders += [tuple(groups[top])] * (top + 1 - len(self.holders))
        self.blank = not self.takers
        self.sole: list[int] = [rows[0] if len(rows) == 1 else NOBODY for rows in self.holders]


def pick(
    table: Table, column: RangeColumn, out: set[int], crowd_picks: set[int] | None = None
) -> int:
    """A player who is not `out`, or NOBODY. Assists pass who already had one from a crowd."""
    anyone_out = len(out) > 0
    if column.blank or (anyone_out and column.takers <= out):
        return NOBODY
    while True:
        number = table.draw(column.purpose, column.side)
        player = column.sole[number]
        if player != NOBODY and not (anyone_out and player in out):
            return player
        left = _candidates(table, column, number, out, crowd_picks)
        if not left:
            number = table.bottom(column.purpose, column.side, column.bottoms[number - 1])
            left = _candidates(table, column, number, out, crowd_picks)
        if left:
            share = (table.draw(SHARED, column.side) - 1) * len(left) // 100 if len(left) > 1 else 0
            if crowd_picks is not None and len(column.holders[number]) > CROWD:
                crowd_picks.add(left[share])
            return left[share]


def _candidates(
    table: Table, column: RangeColumn, number: int, out: set[int], crowd_picks: set[int] | None
) -> list[int]:
    holders = column.holders[number]
    left = [player for player in holders if player not in out]
    if crowd_picks is not None and len(holders) > CROWD:
        left = [player for player in left if player not in crowd_picks] or left
    table.log.append(Candidates(column.side, tuple(left)))
    return left
