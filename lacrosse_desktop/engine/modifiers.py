"""The modifiers that are in force for one side."""

from typing import Final

from lacrosse_desktop.engine.log import Modifier


class Modifiers:
    """Amounts added to printed ratings, by the purpose of the draw or the rating's name."""

    def __init__(self) -> None:
        self.any = False
        """False while nothing is modified, which is all that bulk play then looks at."""
        self.totals: dict[str, int] = {}
        self._amounts: dict[str, dict[str, int]] = {}

    def put(self, key: str, reason: str, amount: int) -> None:
        """Replaces the amount that this reason gave before; 0 ends it."""
        amounts = self._amounts.setdefault(key, {})
        self.totals[key] = self.totals.get(key, 0) + amount - amounts.get(reason, 0)
        amounts[reason] = amount
        self.any = True

    def total(self, key: str) -> int:
        return self.totals.get(key, 0) if self.any else 0

    def listed(self, key: str) -> tuple[Modifier, ...]:
        amounts = self._amounts.get(key, {})
        return tuple([Modifier(amount, reason) for reason, amount in amounts.items() if amount])


UNMODIFIED: Final = Modifiers()
"""For draws that belong to neither side."""
