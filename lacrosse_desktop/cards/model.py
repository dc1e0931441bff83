"""What the cards and card sets of every sport have in common."""

from collections.abc import Sequence
from typing import Annotated, Protocol, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from lacrosse_desktop.cards.competition import Competition
from lacrosse_desktop.cards.opinions import Level, Opinion

MOST_PLAYERS = 200
MOST_TEAMS = 1000

Name = Annotated[str, Meta(min_length=1, max_length=100, title="Name")]
Label = Annotated[str, Meta(max_length=100)]
Color = Annotated[str, Meta(pattern="^#[0-9A-Fa-f]{6}$", description="a colour such as #1a4f8b")]
RealFigures = dict[str, Annotated[float, Meta(ge=0, le=1e9)]]
"""A real season's totals, under the keys of `Sport.stats`, with `games` and whatever else helps."""


class Person(Protocol):
    """A player or goalie, as code that serves every sport sees him."""

    @property
    def name(self) -> str: ...
    @property
    def pos(self) -> str: ...
    @property
    def key(self) -> str: ...
    @property
    def number(self) -> str | int: ...
    @property
    def numbered(self) -> str: ...
    @property
    def real(self) -> RealFigures: ...


class Named(Struct, kw_only=True, omit_defaults=True):
    name: Name
    id: Label | int = ""
    """Tells namesakes apart and survives a rename."""
    number: Annotated[Label | int, Meta(title="Shirt number")] = ""
    """May be text, since 00 is not 0."""
    opinion: Opinion | None = None

    @property
    def numbered(self) -> str:
        """His name as a card shows it, after any shirt number."""
        return f"#{self.number} {self.name}" if self.number != "" else self.name

    @property
    def key(self) -> str:
        return str(self.id) or self.name


class TeamCard(Struct, kw_only=True, omit_defaults=True):
    format: str
    version: int
    name: Name
    place: Label = ""
    """Printed before the name where there is room: "New York" for Atlas."""
    mascot: Label = ""
    """Completes the name of a team that goes by its place or initials: "Bandits" for Buffalo."""
    club: Label = ""
    """An id that stays with a club from year to year, when it moves or changes its name."""
    season: Label = ""
    """Such as "PLL 2025". A card that has none takes its set's name on being loaded."""
    colors: Annotated[list[Color], Meta(max_length=2)] = []
    logo: Annotated[str, Meta(max_length=400_000)] = ""
    """A PNG in base64, so that it travels with every copy of the card."""
    real: RealFigures = {}
    estimated: list[Label] = []
    """The keys of the figures that the statistics lacked."""
    level: Level | None = None
    """Only for a team that belongs to no real league."""
    on_terms_of: Label = ""
    """In a game or season across eras: the league that this copy of the card was restated for."""

    @property
    def full_name(self) -> str:
        return " ".join(self.name_lines).strip()

    @property
    def name_lines(self) -> tuple[str, str]:
        """The full name as a small line above a large one: "Buffalo", "Bandits"."""
        if self.mascot and (self.name == self.place or self.name.isupper()):
            return self.place, self.mascot
        return "" if self.place in self.name else self.place, self.name

    @property
    def shown_season(self) -> str:
        """The season to print; empty for a team that is in no set of its author's choosing."""
        return "" if self.season == loose_name(self.format.rpartition("-")[0]) else self.season

    @property
    def monogram(self) -> str:
        """The team's initials, or for "Atlas 2025" the year's last two digits."""
        words = [word for word in self.name.split() if word[0].isalnum()]
        if len(words) > 1 and words[-1][-2:].isdecimal():
            return words[-1][-2:]
        return "".join(word[0] for word in words)[:2].upper()

    def roster(self) -> Sequence[Person]:
        """Everyone on the card, once each. Events and tallies count players in this order."""
        raise NotImplementedError

    def named_rows(self) -> list[Named]:
        """The rows of all its lists of people, where a goalie may be twice."""
        lists = (rows for rows in astuple(self) if isinstance(rows, list))
        return [row for rows in lists for row in rows if isinstance(row, Named)]


_Team = TypeVar("_Team", bound=TeamCard)


class Charts(Struct, kw_only=True):
    """A sport's deck and charts, which a player may copy and alter."""

    format: str
    version: int
    name: Name


class Appearance(Struct, array_like=True):
    """One player's part in a real game."""

    player: str
    """His key on the card."""
    started: bool
    minute_on: int
    minute_off: int
    off_reason: str = ""
    """"sub", "red", or empty if he finished the game."""


class RealGame(Struct, omit_defaults=True):
    """A game of the real schedule. Teams go by name."""

    home: str
    away: str
    score: tuple[int, int] | None = None
    date: str = ""
    round: str = ""
    group: str = ""
    neutral: bool = False
    knockout: bool = False
    shootout: tuple[int, int] | None = None
    figures: dict[str, float] = {}
    """Anything else known of it, such as `home_shots` or `minutes`."""
    lineups: tuple[list[Appearance], list[Appearance]] | None = None


class SetInfo(Struct, kw_only=True, omit_defaults=True):
    """A card set's own file."""

    format: str
    version: int
    name: Name
    sport: str
    sources: list[str] = []
    notes: list[str] = []
    rules: dict[str, bool | int] = {}
    """Options that this league plays by, such as its number of substitutes."""
    games: list[RealGame] = []
    playoffs: list[RealGame] = []
    """Knockout games after `games`, which the cards' figures do not cover."""
    competition: Competition | None = None
    """Without one, the format is worked out from the games."""


SET_FORMAT = "card-set"
SET_VERSION = 2


def loose_name(sport: str) -> str:
    """The name of the set that a team joins when none was chosen for it."""
    return f"My {sport} teams"


def told_apart(home: _Team, away: _Team) -> tuple[_Team, _Team]:
    """One club's teams of two seasons, each with its season in its name."""
    if home.name != away.name or home.season == away.season:
        return home, away
    first, second = (
        replace(team, name=f"{team.name[:60]} {team.shown_season[:39]}".strip())
        for team in (home, away)
    )
    return first, second


def surname(name: str) -> str:
    """A player's surname: "Powell" from "Powell, Mikey" or "Mikey Powell"."""
    if "," in name:
        return name.partition(",")[0].strip() or name
    words = name.split()
    if len(words) < 2 or len(words) > 3 or not words[-1][0].isalpha():
        return name
    if words[-1].rstrip(".") in ("Jr", "Sr", "II", "III", "IV"):
        return " ".join(words[-2:])
    return " ".join(words[1:])


def short_names(roster: Sequence[Person]) -> list[str]:
    """Surnames, or whole names where two players share one."""
    surnames = [surname(person.name) for person in roster]
    return [
        short if surnames.count(short) == 1 else person.name
        for short, person in zip(surnames, roster, strict=True)
    ]
