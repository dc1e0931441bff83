"""A competition's format, as a card set carries it: its tables, and who goes on from them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Points = Annotated[int, Meta(ge=0, le=99)]
Count = Annotated[int, Meta(ge=0, le=1000)]
TieBreak = Literal[
    "difference",
    "scored",
    "conceded",
    "wins",
    "away_scored",
    "head_to_head",
    "head_to_head_difference",
    "head_to_head_scored",
    "fair_play",
]
Decider = Literal["wins", "goals", "away_goals"]


class TieFormat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How the ties of a round are played."""

    grounds: Annotated[str, Meta(pattern="^[HAN]{1,15}$")] = "H"
    """H, A or N for each game, as the first side sees it: "HAH" is a best of three."""
    decided_by: Decider = "wins"
    """On goals, a level tie has extra time in its second leg, unless it has a third game."""
    short_decider: bool = False
    """Whether the last game is a short tie-break."""


class KnockoutRound(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A stage after the opening tables: a knockout round, or with `groups`, more tables."""

    name: str
    pairs: list[tuple[str, str]]
    """Its ties or games. A side is a team or a placeholder, whose "game" is a pair's number,
    counted from 1 through all the rounds."""
    groups: dict[str, list[str]] = {}
    ties: TieFormat = TieFormat()
    seeds_host: bool = False
    """Whether the better seed is the first side, whichever way it came."""
    reseeded: bool = False
    """Whether the best seed left meets the worst, whatever the pairs say."""


class Competition(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A format. Whatever is left out is as usual in the sport."""

    divisions: dict[str, list[str]] = {}
    """The teams of each conference or first-round group."""
    win: Points | None = None
    tie_breaks: tuple[TieBreak, ...] = ()
    deductions: dict[str, Count] = {}
    """The points taken from each team."""
    places_first: Count | None = None
    """How many places of each table are seeded before records count."""
    placed: list[str] = []
    """Level teams in their real order, where lots or an unknown tie-break decided it."""
    rounds: list[KnockoutRound] = []
    going_on: Count | None = None
    """Without `rounds`, the size of the playoffs."""
