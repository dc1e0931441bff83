"""Giving one result more or less of a column, with as few cells changed as will do."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import Final

from lacrosse_desktop.sports.soccer.cells import WAYS, chances_of, format_cell, parse_cell

RECUT: Final = {"offense": "GOAL", "defense": "SHOOTER", "goalkeeping": "GOAL"}
"""The result of each column that a player's own rating sets."""
_SPARE: Final = {
    "offense": (("NEAR MISS", "MISSED", "BAD MISS"), ("HWK", "SAVED")),
    "defense": (("BLOCKED", "MISSED"), ("CLEARED",)),
    "goalkeeping": (("SAVE",), ("FANTASTIC SAVE",)),
}
"""The results that give up their cells, first and then if those are too few."""
_LEEWAY: Final = 0.006
"""A miss of this share of the wanted chances is not worth a further changed cell."""


def recut(cells: Sequence[str], column: str, chances: int) -> list[str]:
    """The column with its RECUT result in about so many of 720 ways, and one new split at most."""
    if chances == chances_of(cells, column, RECUT[column]):
        return list(cells)
    return list(_recut(tuple(cells), column, chances))


@lru_cache(maxsize=8192)
def _recut(cells: tuple[str, ...], column: str, chances: int) -> tuple[str, ...]:
    word, (first, second) = RECUT[column], _SPARE[column]
    parts = [parse_cell(text, column) for text in cells]
    whole = [each[0][0] if len(each) == 1 else "" for each in parts]
    result = list(cells)
    for index, each in enumerate(parts):
        if len(each) > 1 and any(part == word for part, _ in each):
            result[index] = whole[index] = first[0]
    held = [index for index, each in enumerate(whole) if each == word]
    spare = [index for index, each in enumerate(whole) if each in first]
    if 20 * sum(WAYS[index] for index in held + spare) < chances:
        spare += [index for index, each in enumerate(whole) if each in second]
    turned, split, faces = _fewest_changes(tuple(held), tuple(spare), chances)
    for index in turned:
        result[index] = first[0] if index in held else word
    if faces:
        other = first[0] if split in held else whole[split]
        result[split] = format_cell([(word, faces), (other, 20)])
    return tuple(result)


def _fewest_changes(
    held: tuple[int, ...], spare: tuple[int, ...], chances: int
) -> tuple[tuple[int, ...], int, int]:
    """The cells that change hands whole, then the cell that is split and its faces, or none."""
    lacking = chances - 20 * sum(WAYS[index] for index in held)
    cells, sign = (spare, 1) if lacking > 0 else (held, -1)
    best: tuple[int, bool, int, tuple[int, ...], int, int] = (abs(lacking), False, 0, (), 0, 0)
    for count in range(len(cells) + 1):
        for turned in combinations(cells, count):
            left = abs(lacking) - 20 * sum(WAYS[index] for index in turned)
            best = min(best, (abs(left), False, count, turned, 0, 0))
            for split in cells if 0 < left < 120 else ():
                faces = round(left / WAYS[split])
                if 0 < faces < 20 and split not in turned:
                    miss = abs(left - faces * WAYS[split])
                    best = min(best, (miss, True, WAYS[split], turned, split, sign * faces % 20))
        if best[0] <= max(_LEEWAY * chances, 1):
            break
    return best[3:]
