"""Picking a player from a range column."""

from bisect import bisect_left
from typing import Final

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.log import Ruling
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
        self.tops = [0, *sorted(groups)]
        self.blank = not self.takers
        self.sole: list[int] = [rows[0] if len(rows) == 1 else NOBODY for rows in self.holders]

    def ruling(self, number: int, left: list[int]) -> Ruling:
        """`left` is who is available of those on the number."""
        at = bisect_left(self.tops, number)
        outcome = ("nobody", "picked", "shared")[min(len(left), 2)]
        rows, span = tuple(left) or self.holders[number], (self.tops[at - 1] + 1, self.tops[at])
        return Ruling(self.purpose, self.side, rows, number, outcome, span=span)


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
            if table.explains:
                table.rule(column.ruling(number, [player]))
            return player
        left = _candidates(table, column, number, out, crowd_picks)
        if not left:
            number = table.bottom(column.purpose, column.side, column.bottoms[number - 1])
            left = _candidates(table, column, number, out, crowd_picks)
        if left:
            player = _share_out(table, column, left) if len(left) > 1 else left[0]
            if crowd_picks is not None and len(column.holders[number]) > CROWD:
                crowd_picks.add(player)
            return player


def pick_by_bottom(table: Table, column: RangeColumn, top: int, out: set[int]) -> int:
    """Who holds the bottom number of the card just drawn; NOBODY past the last range."""
    number = table.bottom(column.purpose, column.side, column.bottoms[top - 1])
    player = column.sole[number] if number < len(column.sole) else NOBODY
    if player in out:
        player = NOBODY
    if table.explains:
        unnamed = Ruling(column.purpose, column.side, (), number, "team")
        table.rule(unnamed if player == NOBODY else column.ruling(number, [player]))
    return player


def _share_out(table: Table, column: RangeColumn, left: list[int]) -> int:
    number = table.draw(SHARED, column.side)
    share = (number - 1) * len(left) // 100
    if table.explains:
        low, high = [-(-100 * place // len(left)) for place in (share, share + 1)]
        rows = (left[share],)
        table.rule(
            Ruling(column.purpose, column.side, rows, number, "picked", span=(low + 1, high))
        )
    return left[share]


def _candidates(
    table: Table, column: RangeColumn, number: int, out: set[int], crowd_picks: set[int] | None
) -> list[int]:
    holders = column.holders[number]
    left = [player for player in holders if player not in out]
    if crowd_picks is not None and len(holders) > CROWD:
        left = [player for player in left if player not in crowd_picks] or left
    if table.explains:
        table.rule(column.ruling(number, left))
    table.log.append(Candidates(column.side, tuple(left)))
    return left
