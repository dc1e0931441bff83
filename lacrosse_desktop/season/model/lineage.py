"""What a season keeps of the seasons that it follows, and who in it is who in them."""

from msgspec import Struct

from lacrosse_desktop.cards.sides import NOBODY


class ClubYear(Struct, array_like=True):
    club: int
    """The same in every year, whatever the team is called."""
    name: str
    wins: int
    draws: int
    losses: int
    scored: int
    conceded: int
    id: str = ""
    """The one that its card gives the club, if any."""


class PlayerYear(Struct, array_like=True):
    """One player's time with one team in one season."""

    career: int
    """The same in every year."""
    club: int
    name: str
    id: str
    """The one that his source gave him, if any."""
    pos: str
    figures: dict[str, int]
    """Only those that were kept. Empty if he did nothing."""


class Award(Struct, array_like=True):
    title: str
    career: int
    club: int
    figures: str


class Year(Struct, kw_only=True):
    """A season added up. It stands in for the season's file, should that be lost."""

    name: str
    file: str
    seed: int
    revision: int
    """How many changes the file had had."""
    clubs: list[ClubYear]
    players: list[PlayerYear]
    champion: int = NOBODY
    runner_up: int = NOBODY
    awards: list[Award] = []
    """None until they are decided."""


class Lineage(Struct):
    years: list[Year] = []
    """The earlier seasons, oldest first."""
    clubs: list[int] = []
    """Each team's club. In a first season it is the team's own number."""
    careers: dict[int, int] = {}
    """By a player's id in this season, the career that he goes on with."""
