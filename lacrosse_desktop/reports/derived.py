"""Figures that are worked out from the counted ones, and which of them each table shows."""

from collections.abc import Callable, Iterable, Mapping
from typing import Final

from msgspec import Struct

from lacrosse_desktop.reports.grid import Column
from lacrosse_desktop.reports.tally import Stat

Figures = Mapping[str, float]
"""A player's or a team's counts, under the keys of `Sport.stats`."""


class Derived(Struct, frozen=True):
    """A figure worked out from others: a sum, or with `out_of`, a rate."""

    key: str
    heading: str
    label: str
    count: Callable[[Figures], float]
    out_of: Callable[[Figures], float] | None = None
    qualifies: float = 0
    """The least `out_of`, for each game of his team, that puts a player among the leaders."""
    per: int = 100
    decimals: int = 1

    @property
    def column(self) -> Column:
        return Column(self.key, self.heading, tip=self.label, decimals=self.decimals)

    def of(self, figures: Figures) -> float | None:
        if self.out_of is None:
            return self.count(figures)
        return self.per * self.count(figures) / tries if (tries := self.out_of(figures)) else None

    def is_in(self, kept: Iterable[str]) -> bool:
        """Whether a game that kept only these statistics has this figure."""
        try:
            self.of(dict.fromkeys(kept, 1))
        except KeyError:
            return False
        return True


class Shown(Struct, frozen=True, kw_only=True):
    """A sport's derived figures, and each table's columns as keys with spaces between."""

    derived: tuple[Derived, ...]
    in_goal: str
    """The sport's word for those who play there."""
    game_players: str
    game_goalies: str
    game_teams: str
    season_players: str
    season_goalies: str
    season_teams: str

    def measures(self, stats: Iterable[Stat], keys: str) -> list[Derived]:
        every = {m.key: m for m in (*map(as_derived, stats), *self.derived)}
        return [every[key] for key in keys.split()]


def as_derived(stat: Stat) -> Derived:
    return Derived(stat.key, stat.heading, stat.label, lambda figures: figures[stat.key])


def share(key: str, heading: str, label: str, part: str, whole: str, least: float = 0) -> Derived:
    return Derived(key, heading, label, lambda f: f[part], lambda f: f[whole], least)


def kept_goal(figures: Figures) -> bool:
    return any(figures.get(key) for key in ("saves", "goals_against", "games_in_goal"))


SAVE_PERCENTAGE: Final = Derived(
    "save_pct",
    "SV%",
    "Save percentage",
    lambda figures: figures["saves"],
    lambda figures: figures["saves"] + figures["goals_against"],
)
