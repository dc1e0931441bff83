"""The lacrosse team card, and what can be wrong with one."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated, Final

from msgspec import Meta, Struct

from lacrosse_desktop.cards.faults import Fault, namesakes
from lacrosse_desktop.cards.model import MOST_PLAYERS, Label, Named, RealFigures, TeamCard
from lacrosse_desktop.sports.lacrosse.positions import GOALIE_MARKS, read_position

VERSION: Final = 2
"""Of team and chart files. Version 1 lacks only the keys of the Real life game."""
RULEBOOK_QUARTER: Final = 100
LONGEST_QUARTER: Final = 1000
MOST_PRICE: Final = 60
Rating = Annotated[int, Meta(ge=0, le=100)]
Amount = Annotated[float, Meta(ge=0, le=100)]
Effect = Annotated[float, Meta(ge=-20, le=20)]


class OwnRatings(Struct, kw_only=True, omit_defaults=True):
    """What a player brings to any team in the Real life game. Counts are for a game dressed."""

    plays: Amount = 0
    """The percentage of his team's games that he dresses for, or for a goalie, starts."""
    shots: Amount = 0
    twos: Amount = 0
    assists: Amount = 0
    fouls: Amount = 0
    ground_balls: Amount = 0
    faceoffs: Amount = 0
    turnovers: Amount = 0
    sog_pct: Amount = 0
    sht_pct: Amount = 0
    fo_pct: Amount = 0
    sv: Amount = 0
    attack: Effect = 0
    """Goals that he adds to the team's scoring by making everyone's shots better."""
    defence: Effect = 0
    """Goals that he prevents."""
    control: Effect = 0
    printed: Annotated[list[Amount], Meta(max_length=11)] = []
    """His Rulebook ratings when these were set, ranges as widths, so that an edit can be seen."""


class LeagueTerms(Struct, kw_only=True, frozen=True):
    """The numbers that a league plays the Real life game by, and its average team."""

    name: Label = ""
    quarter: Annotated[int, Meta(ge=1, le=LONGEST_QUARTER)] = 200
    dressed: Annotated[int, Meta(ge=3, le=MOST_PLAYERS)] = 19
    """With two goalies."""
    two_behind: Annotated[int, Meta(ge=0, le=30)] = 5
    four_behind: Annotated[int, Meta(ge=0, le=30)] = 7
    home_advantage: Annotated[int, Meta(ge=0, le=30)] = 2
    relief: Annotated[int, Meta(ge=0, le=30)] = 6
    prices: dict[str, Annotated[int, Meta(ge=0, le=MOST_PRICE)]] = {}
    """By tactic: the points of SHT% and FIN that it moves."""
    team_turnovers: Rating = 0
    """The percentage of turnovers that are charged to no player."""
    goals: Annotated[float, Meta(ge=0.1, le=1000)] = 12
    finish_worth: Annotated[float, Meta(ge=0.001, le=100)] = 0.26
    """The goals a game that come from one more point on every SHT%."""
    save_worth: Annotated[float, Meta(ge=0.001, le=100)] = 0.17
    attack: Annotated[float, Meta(ge=-1000, le=1000)] = 0
    """The sum over an average line-up, as is `defence`."""
    defence: Annotated[float, Meta(ge=-1000, le=1000)] = 0
    sog_pct: Amount = 50
    sht_pct: Amount = 42
    fo_pct: Amount = 50
    sv: Amount = 54
    team: dict[str, Amount] = {}
    """The average game-day card's team ratings."""


class Player(Named, kw_only=True):
    pos: Annotated[Label, Meta(title="Position")] = ""
    sht: Annotated[Rating, Meta(title="SHT")]
    sog_pct: Annotated[Rating, Meta(title="SOG%")]
    sht_pct: Annotated[Rating, Meta(title="SHT%")]
    two_ptg: Annotated[Rating, Meta(title="2PTG")]
    a: Annotated[Rating, Meta(title="A")]
    p: Annotated[Rating, Meta(title="P")]
    gb: Annotated[Rating, Meta(title="GB")]
    fo: Annotated[Rating, Meta(title="FO")]
    fo_pct: Annotated[Rating, Meta(title="FO%")]
    own: Annotated[OwnRatings | None, Meta(title="Real life ratings")] = None
    real: RealFigures = {}


class Goalie(Named, kw_only=True):
    faced: Annotated[Rating, Meta(title="FACED")]
    sv: Annotated[Rating, Meta(title="SV")]
    own: Annotated[OwnRatings | None, Meta(title="Real life ratings")] = None
    real: RealFigures = {}
    """Read, like `own`, only if he has no row among the players."""

    @property
    def pos(self) -> str:
        return "G"


class Team(TeamCard, kw_only=True):
    control: Annotated[Rating, Meta(title="Control")]
    shot: Annotated[Rating, Meta(title="Shot")]
    ground_ball: Annotated[Rating, Meta(title="Ground Ball")]
    assist: Annotated[Rating, Meta(title="Assist")]
    two_point: Annotated[Rating, Meta(title="2 PT GOAL")]
    man_up: Annotated[Rating, Meta(title="MAN-UP%")]
    short_handed: Annotated[Rating, Meta(title="SH%")]
    real_life: Annotated[int, Meta(ge=0, le=LONGEST_QUARTER, title="Real life length")] = 0
    """The cards in a quarter at which the card was fitted; 0 if it never was."""
    quarter_minutes: Annotated[int, Meta(ge=1, le=60, title="Minutes a quarter")] = 15
    """Only for the clock on the scoreboard."""
    league: Annotated[LeagueTerms | None, Meta(title="League")] = None
    shifts: dict[str, Annotated[int, Meta(ge=-100, le=100)]] = {}
    """What the game-day card adds to each team rating, before its players are counted."""
    second_assist: Annotated[Rating, Meta(title="Second assist")] = 0
    """In the Real life game, a goal has two assists at or under this."""
    players: Annotated[list[Player], Meta(min_length=1, max_length=MOST_PLAYERS)]
    goalies: Annotated[list[Goalie], Meta(min_length=1, max_length=MOST_PLAYERS)]

    def roster(self) -> list[Player | Goalie]:
        """The players, then any goalies who have no row among them."""
        rows = self.goalie_rows()
        extra = [g for g, row in zip(self.goalies, rows, strict=True) if row >= len(self.players)]
        return [*self.players, *extra]

    def goalie_rows(self) -> list[int]:
        """Each goalie's place in the roster."""
        by_key = {player.key: row for row, player in enumerate(self.players)}
        rows: list[int] = []
        unlisted = len(self.players)
        for goalie in self.goalies:
            row = by_key.get(goalie.key)
            if row is None:
                # An id on only one of a goalie's two rows still leaves him one man.
                alike = [
                    row
                    for row, player in enumerate(self.players)
                    if player.name == goalie.name
                    and "" in (player.id, goalie.id)
                    and player.pos.strip().upper() in GOALIE_MARKS
                ]
                row = alike[0] if len(alike) == 1 else unlisted
            rows.append(unlisted if row in rows else row)
            unlisted += rows[-1] == unlisted
        return rows

    def every_goalie(self) -> set[int]:
        """The roster's rows of the rated goalies, and of any player whose position is in goal."""
        return {*self.goalie_rows(), *(i for i, p in enumerate(self.players) if is_goalie(p))}


class DealtTeam(Team, kw_only=True):
    """A game-day card: the season card's rows, and two more columns. It is never stored."""

    dressed: frozenset[int]
    in_goal: tuple[int, ...]
    """The roster rows of the starting goalie and of his reserve, if he has one."""
    finishing: list[int]
    """The FIN column, by player; empty where that rule is off, as is the next."""
    turnovers: list[int] = []
    """The TO column. It may end below 100: the rest are the team's."""


TEAM_RATINGS: Final = (
    "control",
    "shot",
    "ground_ball",
    "two_point",
    "assist",
    "man_up",
    "short_handed",
)
PLAYER_COLUMNS: Final = {
    "sht": ("SHT", "Who shoots"),
    "sog_pct": ("SOG%", "His shot is on goal at or under this"),
    "sht_pct": ("SHT%", "His shot on goal scores at or under this"),
    "two_ptg": ("2PTG", "Who takes a two-point shot"),
    "a": ("A", "Who gets an assist"),
    "p": ("P", "Who commits a foul"),
    "gb": ("GB", "Who picks up a ground ball"),
    "fo": ("FO", "Who takes a face-off"),
    "fo_pct": ("FO%", "He wins a face-off at or under this"),
}
"""Each column's heading and meaning, in the book's order."""
DEALT_COLUMNS: Final = {
    "finishing": ("FIN", "Comes off the goalie's SV when he shoots"),
    "turnovers": ("TO", "Who loses the ball, on the bottom number of the Control card"),
}
RANGE_COLUMNS: Final = ("sht", "two_ptg", "a", "p", "gb", "fo")


def is_goalie(player: Player) -> bool:
    return read_position(player.pos) == "G"


def ranges(tops: Sequence[int]) -> list[tuple[int, int] | None]:
    """Each row's lowest and highest number. Rows with the same rating share one range."""
    spans: list[tuple[int, int] | None] = []
    low = high = 0
    for top in tops:
        if top > high:
            low, high = high + 1, top
        spans.append((low, top) if top and top == high else None)
    return spans


def faults(team: Team) -> Iterator[Fault]:
    if team.shot > team.ground_ball:
        yield Fault(("shot",), f"is above Ground Ball, {team.ground_ball}.", team.ground_ball)
    yield from namesakes(team.players, "players")
    yield from namesakes(team.goalies, "goalies")
    for column in RANGE_COLUMNS:
        needed = column in ("sht", "fo") or (column == "two_ptg" and team.two_point > 0)
        tops = [getattr(player, column) for player in team.players]
        yield from _column_faults("players", column, tops, needed)
    yield from _column_faults("goalies", "faced", [goalie.faced for goalie in team.goalies], True)


def _column_faults(rows: str, column: str, tops: list[int], needed: bool) -> Iterator[Fault]:
    rated = [(row, top) for row, top in enumerate(tops) if top]
    if not rated:
        if needed and tops:
            yield Fault((rows, 0, column), "is 0 for everyone; someone needs a range.", 100)
        return
    for (_, above), (row, top) in pairwise(rated):
        if top < above:
            yield Fault((rows, row, column), f"is {top}, below the {above} above it.")
    last, top = rated[-1]
    if all(top < 100 for _, top in rated):
        yield Fault((rows, last, column), f"ends at {top}; the last range must reach 100.", 100)
