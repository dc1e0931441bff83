"""A lacrosse game's periods and clock, in words."""

from lacrosse_desktop.cards.sides import HOME
from lacrosse_desktop.reports.phrasing import ordinal
from lacrosse_desktop.sports.lacrosse.options import LacrosseSetup
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS
from lacrosse_desktop.words import counted


def period_name(period: int) -> str:
    overtime = period - QUARTERS
    return str(period) if overtime < 1 else "OT" if overtime == 1 else f"OT{overtime}"


def period_title(period: int) -> str:
    if period <= QUARTERS:
        return f"{ordinal(period).capitalize()} quarter"
    return "Overtime" if period == QUARTERS + 1 else f"Overtime {period - QUARTERS}"


class GameClock:
    """Each method takes the cards drawn in the period."""

    def __init__(self, quarter: int, minutes: int) -> None:
        self._quarter, self._length = quarter, minutes * 60

    @classmethod
    def of(cls, setup: LacrosseSetup) -> "GameClock":
        return cls(setup.rules.quarter, setup.teams[HOME].quarter_minutes)

    def seconds_left(self, cards: int) -> int:
        return max(self._length - self._length * cards // self._quarter, 0)

    def reading(self, cards: int) -> str:
        return "{}:{:02}".format(*divmod(self.seconds_left(cards), 60))

    def when(self, period: int, cards: int) -> str:
        """As a reporter times a goal: "with 2:13 left in the third quarter"."""
        left = self.seconds_left(cards)
        if period > QUARTERS:
            which = (
                "overtime"
                if period == QUARTERS + 1
                else f"the {ordinal(period - QUARTERS)} overtime"
            )
            return "{}:{:02} into {}".format(*divmod(self._length - left, 60), which)
        if not left:
            return f"as the {ordinal(period)} quarter ran out"
        within = "to play" if period == QUARTERS else f"left in the {ordinal(period)} quarter"
        time = self.reading(cards) if left >= 60 else counted(left, "second")
        return f"with {time} {within}"
