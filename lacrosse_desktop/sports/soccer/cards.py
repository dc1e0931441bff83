"""The soccer team and player cards, and what can be wrong with them."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Final

from msgspec import Meta, Struct

from lacrosse_desktop.cards.faults import Fault, Place, namesakes
from lacrosse_desktop.cards.model import MOST_PLAYERS, Label, Named, RealFigures, TeamCard
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.sports.soccer.cells import ROLLS, legal_results, parse_cell
from lacrosse_desktop.sports.soccer.positions import GK, KEEPER_MARKS, read_position

PLACES: Final = 10
"""Outfield players in a line-up."""
UNRATED: Final = -1
"""Stands for an outfield rating that a card lacks, as a keeper's does."""

COLUMNS: Final = {
    "h_ref": "H Ref",
    "a_ref": "A Ref",
    "defense": "Defense",
    "offense": "Offense",
    "shot_type": "Shot type",
    "goalkeeping": "Goalkeeping",
}
OUTFIELD_COLUMNS: Final = ("h_ref", "a_ref", "defense", "offense", "shot_type")
KEEPER_COLUMNS: Final = ("h_ref", "a_ref", "goalkeeping")

Column = Annotated[
    list[Label], Meta(min_length=11, max_length=11, description="eleven cells, for 2D6 = 2 to 12")
]
Minutes = Annotated[int, Meta(ge=1, le=45)]
D20Rating = Annotated[int, Meta(ge=0, le=20)]
Ranking = Annotated[int, Meta(ge=0, le=999)]
Percent = Annotated[float, Meta(ge=0, le=100)]
Average = Annotated[float, Meta(ge=0.1, le=99.9)]
MOST_A_GAME: Final = 20
MOST_ATTACK: Final = 50
MOST_SCORE_EFFECT: Final = 5
MOST_HOME_ADVANTAGE: Final = 8
MOST_LENIENCE: Final = 19


class Ratings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A player's own ratings, for the Real life game. A keeper has only assists and stopping."""

    shots: Annotated[float, Meta(ge=0, le=MOST_A_GAME, title="Shots")] = 0
    assists: Annotated[float, Meta(ge=0, le=MOST_A_GAME, title="Assists")] = 0
    """Like his shots, in 90 minutes."""
    finishing: Annotated[Percent, Meta(title="Finishing")] = 0
    """The share of his Offense column that is GOAL."""
    possession: Annotated[D20Rating, Meta(title="Possession")] = 0
    attack: Annotated[int, Meta(ge=-MOST_ATTACK, le=MOST_ATTACK, title="Attack")] = 0
    """The tenths of a point that he adds to his whole side's Poss."""
    stopping: Annotated[Percent, Meta(title="Stopping")] = 0
    """The share of his Defense column that is not SHOOTER, or of a keeper's that is not GOAL."""
    printed: tuple[int, int, int, int, int] | None = None
    """His printed card when these were set, so that they can follow an edit of it."""


class AveragePlayer(Struct, frozen=True, kw_only=True):
    """The ratings of a league's average player. The defaults are a top division's."""

    shots: Average = 1.15
    finishing: Average = 15.0
    possession: Average = 9.0
    stopping: Average = 50.0
    keeping: Average = 73.0
    """Its keepers' stopping."""
    tests: Average = 12.0
    """The share of its Defense columns that is GK."""


class LeagueTerms(Struct, frozen=True, kw_only=True):
    """The numbers that a league's Real life games are played by."""

    name: Label = ""
    substitutes: Annotated[int, Meta(ge=0, le=11, title="Substitutes")] = 3
    extra_substitute: bool = False
    score_effect: Annotated[int, Meta(ge=0, le=MOST_SCORE_EFFECT, title="Score effect")] = 2
    home_advantage: Annotated[int, Meta(ge=0, le=MOST_HOME_ADVANTAGE, title="Home advantage")] = 3
    lenience: Annotated[int, Meta(ge=0, le=MOST_LENIENCE, title="Lenience")] = 8
    win: Annotated[int, Meta(ge=1, le=99, title="Points for a win")] = 3
    average: AveragePlayer = AveragePlayer()


class Player(Named, kw_only=True):
    pos: Annotated[Label, Meta(title="Position")] = ""
    clock: Annotated[list[Minutes], Meta(min_length=2, max_length=2, title="Clock")] = []
    """First half, second half."""
    possession: Annotated[
        list[D20Rating], Meta(min_length=2, max_length=2, title="Possession")
    ] = []
    """At home, away."""
    cp: Annotated[int, Meta(ge=0, le=12, title="CP")] = UNRATED
    shot_rating: Annotated[Ranking, Meta(title="Shot rating")] = UNRATED
    assist_rating: Annotated[Ranking, Meta(title="Assist rating")]
    h_ref: Annotated[Column, Meta(title="H Ref")]
    a_ref: Annotated[Column, Meta(title="A Ref")]
    defense: Annotated[Column, Meta(title="Defense")] = []
    offense: Annotated[Column, Meta(title="Offense")] = []
    shot_type: Annotated[Column, Meta(title="Shot type")] = []
    goalkeeping: Annotated[Column, Meta(title="Goalkeeping")] = []
    ratings: Ratings | None = None
    """Without them, they are derived from the rest of his card."""
    real: RealFigures = {}

    @property
    def is_keeper(self) -> bool:
        if self.defense:
            return self.pos.strip().upper() in KEEPER_MARKS
        return bool(self.goalkeeping) or read_position(self.pos) == GK

    @property
    def columns(self) -> tuple[str, ...]:
        """The keys of the columns on his card."""
        return KEEPER_COLUMNS if self.is_keeper else OUTFIELD_COLUMNS


class Team(TeamCard, kw_only=True):
    penalty_taker: Annotated[Label | int, Meta(title="Penalty taker")] = ""
    """His id or name. Without one, the top-ranked shooter takes them."""
    league: LeagueTerms | None = None
    players: Annotated[list[Player], Meta(min_length=1, max_length=MOST_PLAYERS)]
    """The first keeper and the first ten outfield players start."""

    def roster(self) -> list[Player]:
        return self.players

    def taker_row(self) -> int:
        """The penalty taker's place in the roster, or NOBODY."""
        wanted = str(self.penalty_taker).strip().casefold()
        rows = [i for i, p in enumerate(self.players) if p.key == str(self.penalty_taker)] or [
            i for i, p in enumerate(self.players) if p.name.strip().casefold() == wanted
        ]
        return rows[0] if wanted and len(rows) == 1 else NOBODY


def faults(team: Team) -> Iterator[Fault]:
    yield from namesakes(team.players, "players")
    for row, player in enumerate(team.players):
        yield from _player_faults(player, ("players", row))
    outfield = sum(not player.is_keeper for player in team.players)
    if outfield == len(team.players):
        yield Fault(("players",), 'needs a goalkeeper, with "GK" as his position.')
    if outfield < PLACES:
        yield Fault(("players",), f"needs {PLACES} outfield players, not {outfield}.")
    if str(team.penalty_taker).strip():
        taker = team.taker_row()
        if taker == NOBODY:
            message = f"is '{team.penalty_taker}', which is not the name or id of one player."
            yield Fault(("penalty_taker",), message, "")
        elif team.players[taker].is_keeper:
            yield Fault(("penalty_taker",), "is a goalkeeper, who has no Offense column.", "")


def column_faults(
    cells: Sequence[str], column: str, place: Place, keeper: bool = False
) -> Iterator[Fault]:
    legal = legal_results(column, keeper)
    for index, (roll, text) in enumerate(zip(ROLLS, cells, strict=False)):
        try:
            barred = [word for word, _ in parse_cell(text, column) if word not in legal]
        except ValueError as error:
            near = get_close_matches(text.upper(), legal, 1, 0.75)
            yield Fault((*place, index), f"for a roll of {roll} {error}", near[0] if near else None)
            continue
        if barred:
            message = f"for a roll of {roll} holds {barred[0]}, which a keeper's card cannot."
            yield Fault((*place, index), message, "")


def _player_faults(player: Player, place: Place) -> Iterator[Fault]:
    ratings = () if player.is_keeper else ("clock", "possession", "cp", "shot_rating")
    for key in (*ratings, *player.columns):
        if getattr(player, key) in ([], UNRATED):
            yield Fault((*place, key), "is missing.")
    keeper = player.is_keeper
    for key in COLUMNS:
        if not _is_sound(tuple(cells := getattr(player, key)), key, keeper):
            yield from column_faults(cells, key, (*place, key), keeper)


@lru_cache(maxsize=20_000)
def _is_sound(cells: tuple[str, ...], column: str, keeper: bool) -> bool:
    """Remembered, since many players share a column and a season checks them all as it opens."""
    return next(column_faults(cells, column, (), keeper), None) is None
