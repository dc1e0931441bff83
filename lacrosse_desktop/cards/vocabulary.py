"""The words that tables of statistics use for a sport's figures."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec import Struct

from lacrosse_desktop.cards.figures import PlayerFigures

Stats = dict[str, float]
Form = Literal["name", "text", "count", "amount", "time", "pair"]
"""A count is whole; a time may be mm:ss or run to thousands; a pair is like "12-20"."""


class Figure(Struct, frozen=True):
    """Something that a column can hold."""

    key: str
    label: str
    headings: str = ""
    """What else tables call it, between commas, the surest first. Case and spaces do not matter."""
    form: Form = "count"
    parts: tuple[str, ...] = ()
    """The keys of a pair's two numbers."""
    rare: bool = False
    """Whether a column of noughts can be true. Otherwise it means that nobody kept count."""
    interim: bool = False
    """Whether the figure serves only to work out others, and no card holds it."""
    overruling: str = ""
    """Headings that beat the figure's name, since tables that have both mean less by that."""

    @property
    def numeric(self) -> bool:
        return self.form not in ("name", "text")


def interim(key: str, label: str, headings: str = "", form: Form = "count") -> Figure:
    return Figure(key, label, headings, form, rare=True, interim=True)


def pair(first: str, second: str, label: str, headings: str) -> Figure:
    return Figure(f"{first}-{second}", label, headings, "pair", (first, second), interim=True)


GAMES = Figure(
    "games",
    "Games",
    "games played, gp, appearances, apps, app, matches played, mp, matches, played, pld, gms, gm,"
    " appearance, appearences, games appearences, count games, spiele, einsätze, partidos, pj,"
    " matchs, presenze, jogos, g",
)
STARTS = Figure(
    "starts",
    "Starts",
    "games started, gs, started, matches started, lineups, games starts, games lineups",
)
GAMES_AND_STARTS = pair("games", "starts", "Games-starts", "gp-gs, gp/gs")
WINS = Figure("wins", "Wins", "w, won, win, ganados, victorias", rare=True)
LOSSES = Figure("losses", "Losses", "l, lost, loss, perdidos, derrotas", rare=True)


class Vocabulary(ABC):
    player_figures: tuple[Figure, ...]
    team_figures: tuple[Figure, ...]
    in_template: tuple[str, ...]
    """The players' figures that are worth an author's typing."""
    lineup_minutes: int
    """A game's length."""
    changes_on_the_fly: bool = False
    """Whether everyone in a table of line-ups played, starter or not."""
    usual_goals: float
    """A side's goals in a game of a fictional league."""

    @abstractmethod
    def reconsider(self, key: str, values: Sequence[tuple[float, ...]]) -> str:
        """The figure that a column holds, where its values belie its heading."""

    @abstractmethod
    def lacking(self, keys: set[str]) -> list[str]:
        """What a players' table of these figures would need before cards could be made from it."""

    @abstractmethod
    def settle_players(self, players: Sequence[PlayerFigures]) -> list[str]:
        """Works out what the interim figures imply, and says what an author should know of it."""

    @abstractmethod
    def settle_team(self, stats: Stats) -> None: ...

    @abstractmethod
    def invent_players(self, luck: Random, team: Stats) -> list[PlayerFigures]:
        """A nameless squad that shares out a team's `games`, `goals` and `goals_against`."""


def add_up(stats: Stats, key: str, **weights: float) -> bool:
    """Supplies a missing figure as a weighted sum of others, if they are all known."""
    if key in stats or not weights.keys() <= stats.keys():
        return False
    stats[key] = max(0, round(sum(stats[part] * weight for part, weight in weights.items()), 2))
    return True


def share_out(luck: Random, total: float, weights: Sequence[float]) -> list[float]:
    """Whole shares that add up to the total, as chance would deal them."""
    dealt = luck.choices(range(len(weights)), weights, k=round(total))
    return [dealt.count(index) for index in range(len(weights))]
