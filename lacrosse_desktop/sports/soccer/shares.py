"""True shares: the numbers from 1 to 100 that find a shooter or the maker of a goal."""

from collections.abc import Sequence
from typing import Final

HUNDRED: Final = 100
DEALT_TO_STARTERS: Final = 90
"""The rest of the hundred leaves room for a livelier line-up."""
SHARE_DICE: Final[tuple[int, ...]] = (20, 20)
"""Their last digits are the tens and the units, and 00 is 100."""


def share_tops(numbers: Sequence[int]) -> list[int]:
    """Where each player's range ends: the running total, scaled down if it would pass 100."""
    scale = max(sum(numbers), HUNDRED)
    tops: list[int] = []
    total = 0
    for number in numbers:
        total += number
        tops.append((2 * HUNDRED * total + scale) // (2 * scale))
    return tops


def dealt_numbers(rates: Sequence[float], starters: Sequence[int]) -> list[int]:
    """A number for each player in proportion to his rate, on the scale of the usual starters."""
    total = sum([rates[row] for row in starters])
    if not total:
        rates, total = [rate + 1 for rate in rates], len(starters)
    return [min(round(DEALT_TO_STARTERS * rate / total), HUNDRED) for rate in rates]
