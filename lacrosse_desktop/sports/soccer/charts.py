"""The charts of the soccer game, and what keeps an edited copy of them playable."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from lacrosse_desktop.cards.faults import Fault
from lacrosse_desktop.cards.model import Charts
from lacrosse_desktop.sports.soccer.cards import Column, column_faults
from lacrosse_desktop.sports.soccer.cells import WAYS

KEEPER_RANK: Final = 0
"""Stands for the goalkeeper on the assist chart."""

Rank = Annotated[int, Meta(ge=0, le=10)]
D6 = Annotated[int, Meta(ge=1, le=6)]
D20 = Annotated[int, Meta(ge=1, le=20)]
Threshold = Annotated[int, Meta(ge=2, le=12)]
_SIX = Meta(min_length=6, max_length=6)
_ELEVEN = Meta(min_length=11, max_length=11)
_SOME = Meta(min_length=1, max_length=20)


class Possession(Struct):
    side: Literal["home", "away", "stronger"]
    play: Literal["referee", "opportunity", "shot"]
    """A "shot" needs no possession roll."""


class RankRow(Struct, omit_defaults=True):
    rank: Rank
    up_to: D6 = 6
    """Below 6, a D6 splits the row: above this it gives `otherwise`."""
    otherwise: Rank = 1


class KickRow(Struct):
    top: D20
    """The highest face that reads this row."""
    result: Literal["GOAL", "GK", "SHOOTER"]


class SoccerCharts(Charts, kw_only=True):
    possession: Annotated[list[Possession], _SIX, Meta(title="Possession")]
    man_down: Annotated[list[Possession], _SIX, Meta(title="Possession, a man down")]
    shot: Annotated[list[RankRow], _ELEVEN, Meta(title="Shot chart")]
    assist: Annotated[list[RankRow], _ELEVEN, Meta(title="Assist chart")]
    red_from: Annotated[int, Meta(ge=1, le=21, title="Red card from")]
    """The lowest face of the booking D20 that is a red card."""
    warning_up_to: Annotated[int, Meta(ge=0, le=20, title="Careful once booked: warning up to")]
    same_shooter_up_to: Annotated[int, Meta(ge=0, le=20, title="Rebound: same shooter up to")]
    marked_up_to: Annotated[int, Meta(ge=0, le=5, title="Rebound: marked up to")]
    unmarked: Annotated[list[KickRow], _SOME, Meta(title="Unmarked rebound")]
    penalty_home: Annotated[list[KickRow], _SOME, Meta(title="Penalty kick at home")]
    penalty_away: Annotated[list[KickRow], _SOME, Meta(title="Penalty kick away")]
    first_stoppage: Annotated[list[Threshold], _SOME, Meta(title="First-half stoppage")]
    """The least 2D6 for each further sequence in turn."""
    second_stoppage: Annotated[list[Threshold], _SOME, Meta(title="Second-half stoppage")]
    """Likewise, but the last one repeats."""
    stock_keeper: Annotated[Column, Meta(title="Stand-in keeper")]
    """The Goalkeeping column of an outfield player in goal."""


def rank_ways(chart: Sequence[RankRow]) -> list[int]:
    """In how many of 216 ways the shot or assist chart gives each rank, from KEEPER_RANK to 10."""
    counts = [0] * 11
    for ways, row in zip(WAYS, chart, strict=False):
        counts[row.rank] += ways * row.up_to
        counts[row.otherwise] += ways * (6 - row.up_to)
    return counts


def by_face(chart: Sequence[KickRow]) -> list[str]:
    """The result of a D20 of 1, of 2, and so on."""
    return [chart[row_for(chart, face)].result for face in range(1, 21)]


def row_for(chart: Sequence[KickRow], face: int) -> int:
    return bisect_left([row.top for row in chart], face)


def faults(charts: SoccerCharts) -> Iterator[Fault]:
    for index, row in enumerate(charts.possession):
        if row.side == "stronger":
            yield Fault(("possession", index, "side"), "must be home or away with equal sides.")
    for index, rank in enumerate(charts.shot):
        for key in ("rank", "otherwise"):
            if getattr(rank, key) == KEEPER_RANK:
                yield Fault(("shot", index, key), "must be from 1 to 10: keepers do not shoot.", 1)
    if not rank_ways(charts.shot)[1]:
        yield Fault(("shot",), "needs a row for rank 1, so that someone can always shoot.")
    for key in ("unmarked", "penalty_home", "penalty_away"):
        yield from _kick_faults(key, getattr(charts, key))
    if charts.second_stoppage[-1:] == [2]:
        last = len(charts.second_stoppage) - 1
        yield Fault(("second_stoppage", last), "must be above 2, or the match never ends.", 11)
    yield from column_faults(charts.stock_keeper, "goalkeeping", ("stock_keeper",))


def _kick_faults(key: str, rows: Sequence[KickRow]) -> Iterator[Fault]:
    for index in range(1, len(rows)):
        if rows[index].top <= rows[index - 1].top:
            yield Fault((key, index, "top"), f"must be above {rows[index - 1].top}.")
    if rows and rows[-1].top != 20:
        yield Fault((key, len(rows) - 1, "top"), "must be 20 in the last row.", 20)
    # With a GOAL on each of these charts, no cards can keep rebounds or retakes going for ever.
    if all(row.result != "GOAL" for row in rows):
        yield Fault((key,), "needs a GOAL row, so that every chain of shots can end.")
