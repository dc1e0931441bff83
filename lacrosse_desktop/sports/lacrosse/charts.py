"""The action deck's pairing and the foul and injury chart."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from lacrosse_desktop.cards.faults import Fault
from lacrosse_desktop.cards.model import Charts, Name

Number = Annotated[int, Meta(ge=1, le=100)]
_ROWS = Meta(min_length=1, max_length=100)


class ChartRow(Struct):
    top: Number
    """The highest card that reads this row."""


class FoulType(ChartRow):
    foul: Literal["personal", "technical"]
    injury: bool = False


class Call(ChartRow):
    call: Name


class InjuryLength(ChartRow):
    out_for: Literal["period", "game"]
    more_games: Annotated[int, Meta(ge=0, le=100)] = 0


class LacrosseCharts(Charts, kw_only=True):
    bottoms: Annotated[list[Number], Meta(min_length=100, max_length=100, title="Deck")]
    """The bottom number of card 1, of card 2, and so on."""
    foul_type: Annotated[list[FoulType], _ROWS]
    personal: Annotated[list[Call], _ROWS]
    technical: Annotated[list[Call], _ROWS]
    injury: Annotated[list[InjuryLength], _ROWS]


R = TypeVar("R", bound=ChartRow)


def read(chart: Sequence[R], number: int) -> R:
    for row in chart:
        if number <= row.top:
            return row
    raise ValueError(f"The chart has no row for {number}")


def foul_words(row: FoulType) -> str:
    if row.foul == "technical":
        return "Technical (30 seconds)" + (", with an injury" if row.injury else "")
    return "Personal (1 minute)" + (", with an injury" if row.injury else "")


def man_up_possessions(personal: bool) -> int:
    return 2 if personal else 1


def penalty_words(personal: bool) -> str:
    """The time that the box score counts, and the possessions that the rules do."""
    return "1 minute: two possessions" if personal else "30 seconds: one possession"


def injury_words(out_for: str, more_games: int) -> str:
    more = {0: "", 1: " and one more"}.get(more_games, f" and {more_games} more")
    return "out for the period" if out_for == "period" else f"out for the game{more}"


def faults(charts: LacrosseCharts) -> Iterator[Fault]:
    missing = sorted(set(range(1, 101)) - set(charts.bottoms))
    for index, bottom in enumerate(charts.bottoms):
        if bottom == index + 1:
            yield Fault(("bottoms", index), "has the same number at top and bottom.")
        elif bottom in charts.bottoms[:index]:
            yield Fault(("bottoms", index), f"repeats bottom number {bottom}.", missing[0])
    for key in ("foul_type", "personal", "technical", "injury"):
        tops = [row.top for row in getattr(charts, key)]
        for index in range(1, len(tops)):
            if tops[index] <= tops[index - 1]:
                yield Fault((key, index, "top"), f"must be above {tops[index - 1]}.")
        if tops and tops[-1] != 100:
            yield Fault((key, len(tops) - 1, "top"), "must be 100 in the last row.", 100)
