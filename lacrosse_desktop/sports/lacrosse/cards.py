"""The lacrosse team card, and what can be wrong with one."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated, Final

from msgspec import Meta

from lacrosse_desktop.cards.faults import Fault, namesakes
from lacrosse_desktop.cards.model import MOST_PLAYERS, Label, Named, RealFigures, TeamCard
from lacrosse_desktop.sports.lacrosse.positions import GOALIE_MARKS, read_position

RULEBOOK_QUARTER: Final = 100
LONGEST_QUARTER: Final = 1000
Rating = Annotated[int, Meta(ge=0, le=100)]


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
    real: RealFigures = {}


class Goalie(Named, kw_only=True):
    faced: Annotated[Rating, Meta(title="FACED")]
    sv: Annotated[Rating, Meta(title="SV")]
    real: RealFigures = {}
    """Read only if he has no row among the players."""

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
            # An id on only one of a goalie's two rows still leaves him one man.
            alike = [
                row
                for row, player in enumerate(self.players)
                if player.name == goalie.name
                and "" in (player.id, goalie.id)
                and player.pos.strip().upper() in GOALIE_MARKS
            ]
            row = by_key.get(goalie.key, alike[0] if len(alike) == 1 else unlisted)
            rows.append(unlisted if row in rows else row)
            unlisted += rows[-1] == unlisted
        return rows

    def every_goalie(self) -> set[int]:
        """The roster's rows of the rated goalies, and of any player whose position is in goal."""
        return {*self.goalie_rows(), *(i for i, p in enumerate(self.players) if is_goalie(p))}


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
