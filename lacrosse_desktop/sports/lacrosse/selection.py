"""Who dresses: the usual line-up, a given one made whole, and a season's rotation."""

from collections.abc import Collection, Iterator, Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from lacrosse_desktop.cards.model import Appearance, RealGame
from lacrosse_desktop.sports.lacrosse.cards import LeagueTerms, OwnRatings, Team
from lacrosse_desktop.sports.lacrosse.own_ratings import ratings_of
from lacrosse_desktop.sports.lacrosse.positions import read_position
from lacrosse_desktop.sports.lacrosse.shares import whole_shares

FEWEST_IN_THE_FIELD: Final = 9
FORWARDS, BACKS, FACE_OFF_MEN = range(3)
_FEWEST: Final = {FORWARDS: 0.35, BACKS: 0.3, FACE_OFF_MEN: 0.01}
"""The share of the places that the computer keeps for each kind of player."""
_FACE_OFFS_OF_A_SPECIALIST: Final = 8


class Selection(NamedTuple):
    """Roster rows."""

    field: tuple[int, ...]
    goalies: tuple[int, ...]
    """The starter first."""


class Selector:
    """The computer's picks from one card."""

    def __init__(self, team: Team, ratings: Sequence[OwnRatings] | None = None) -> None:
        self.team, self.ratings = team, ratings or ratings_of(team)
        self.keys = [person.key for person in team.roster()]
        self.dressed = (team.league or LeagueTerms()).dressed
        in_goal = team.every_goalie()
        self.field = sorted(
            (row for row in range(len(team.players)) if row not in in_goal), key=self._rank
        )
        self.goalies = sorted(team.goalie_rows(), key=self._rank)
        self.places = min(self.dressed - 2, len(self.field))
        self.kinds = {row: self._kind(row) for row in self.field}

    def usual(self) -> Selection:
        picked: list[int] = []
        for kind, share in _FEWEST.items():
            alike = [row for row in self.field if self.kinds[row] == kind]
            picked += alike[: max(round(share * self.places), 1)]
        picked += [row for row in self.field if row not in picked]
        return Selection(tuple(sorted(picked[: self.places])), tuple(self.goalies[:2]))

    def selection(self, lineup: Sequence[Appearance], absent: Collection[str] = ()) -> Selection:
        """The line-up, or the usual one, with a like player in place of each who is absent."""
        listed = {part.player: part.started for part in lineup}
        field = [row for row in self.field if self.keys[row] in listed] or self.usual().field
        fit = [row for row in self.goalies if self.keys[row] not in absent] or self.goalies
        named = [row for row in fit if self.keys[row] in listed]
        named.sort(key=lambda row: not listed[self.keys[row]])
        goalies = [*named, *(row for row in fit if row not in named)]
        goalies = goalies[: 2 if len(named) > 1 or len(field) + 2 <= self.dressed else 1]
        kept = [row for row in field if self.keys[row] not in absent]
        reserves = [row for row in self.field if row not in field and self.keys[row] not in absent]
        for row in field:
            if reserves and self.keys[row] in absent:
                kept.append(min(reserves, key=lambda other: self._unlike(row, other)))
                reserves.remove(kept[-1])
        kept = sorted(kept, key=self._rank)[: self.dressed - len(goalies)]
        return Selection(tuple(sorted(kept)), tuple(goalies))

    def lineup(self, selection: Selection) -> list[Appearance]:
        minutes, bench = 4 * self.team.quarter_minutes, selection.goalies[1:]
        return [
            Appearance(self.keys[row], row not in bench, 0, 0 if row in bench else minutes)
            for row in (*selection.field, *selection.goalies)
        ]

    def faults(self, lineup: Sequence[Appearance]) -> Iterator[str]:
        name, listed = self.team.name, [part.player for part in lineup]
        for key in dict.fromkeys(listed):
            if key not in self.keys:
                yield f"{name} have no player {key}."
            elif listed.count(key) > 1:
                yield f"{self.team.roster()[self.keys.index(key)].name} is listed twice."
        goalies = [
            part for part in lineup if part.player in map(self.keys.__getitem__, self.goalies)
        ]
        if sum(part.started for part in goalies) != 1:
            yield f"{name} need one starting goalie."
        if len(goalies) > 2:
            yield f"{name} may dress two goalies, not {len(goalies)}."
        if len(listed) > self.dressed:
            yield f"{name} may dress {self.dressed} players, not {len(listed)}."
        if len(listed) - len(goalies) < (fewest := min(FEWEST_IN_THE_FIELD, self.places)):
            yield f"{name} need at least {fewest} players besides their goalies."

    def rotation(self, games: int) -> list[Selection]:
        """A line-up for each game, in which everyone dresses about as often as he really did."""
        due = scaled_shares([self.ratings[row].plays / 100 for row in self.field], self.places)
        counts = whole_shares([games * share for share in due], games * self.places)
        # Like players take turns in one run through the games, so that each game has its share.
        by_kind = sorted(zip(self.field, counts, strict=True), key=lambda p: self.kinds[p[0]])
        turns = [row for row, count in by_kind for _ in range(count)]
        starts = scaled_shares([self.ratings[row].plays / 100 for row in self.goalies], 1)
        counts = whole_shares([games * share for share in starts], games)
        starters = sorted(
            ((turn + 0.5) / count, row)
            for row, count in zip(self.goalies, counts, strict=True)
            for turn in range(count)
        )
        return [
            Selection(
                tuple(sorted(turns[game::games])),
                (starter, *(row for row in self.goalies if row != starter))[:2],
            )
            for game, (_, starter) in enumerate(starters)
        ]

    def _rank(self, row: int) -> tuple[float, float, str]:
        """Regulars and the best come first. The key settles ties, so row order changes nothing."""
        own = self.ratings[row]
        goalie = row >= len(self.team.players) or own.sv > 0
        return (
            -own.plays / 100 - (0 if goalie else own.attack + own.defence),
            -own.sv,
            self.keys[row],
        )

    def _kind(self, row: int) -> int:
        position, own = read_position(self.team.players[row].pos), self.ratings[row]
        if position == "FO" or own.faceoffs >= _FACE_OFFS_OF_A_SPECIALIST:
            return FACE_OFF_MEN
        if position in ("D", "LSM", "SSDM"):
            return BACKS
        return FORWARDS if position == "A" or own.attack >= own.defence else BACKS

    def _unlike(self, row: int, other: int) -> bool:
        return self.kinds[row] != self.kinds[other]


def scaled_shares(shares: Sequence[float], total: int) -> list[float]:
    """Shares of the games, none above 1, with this sum. Those nearest 0 and 1 move least."""
    odds = [(share + 1e-4) / (1 - share + 1e-4) for share in shares]
    low, high = -40.0, 40.0
    for _ in range(40):
        middle = (low + high) / 2
        scaled = [1 - 1 / (1 + each * 2**middle) for each in odds]
        low, high = (middle, high) if sum(scaled) < total else (low, middle)
    return scaled


def with_lineups(teams: Sequence[Team], games: Sequence[RealGame]) -> list[RealGame]:
    """The games, each side with its real line-up or else its turn of a rotation.

    A team whose squad is no longer the one in its real line-ups goes wholly by rotation.
    """
    lineups = [list(game.lineups or ([], [])) for game in games]
    sides: dict[str, list[tuple[int, int]]] = {}
    for index, game in enumerate(games):
        for side, name in enumerate((game.home, game.away)):
            sides.setdefault(name, []).append((index, side))
    for team in teams:
        selector, its = Selector(team), sides.get(team.name, [])
        seen = {part.player for index, side in its for part in lineups[index][side]}
        rows = zip(selector.keys, selector.ratings, strict=True)
        regulars = {key for key, own in rows if own.plays * len(its) >= 250}
        if regulars <= seen <= set(selector.keys):
            its = [(index, side) for index, side in its if not lineups[index][side]]
        for (index, side), turn in zip(its, selector.rotation(len(its)), strict=True):
            lineups[index][side] = selector.lineup(turn)
    return [
        replace(game, lineups=(home, away))
        for game, (home, away) in zip(games, lineups, strict=True)
    ]
