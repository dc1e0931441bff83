"""A team card laid out for quick reading, once for any number of games."""

from collections.abc import Iterable

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.sports.lacrosse.cards import DealtTeam, Player, Team
from lacrosse_desktop.sports.lacrosse.events import (
    HURT,
    TURNOVER,
    ControlKept,
    FaceOffWon,
    GroundBall,
    LooseBallWon,
    Turnover,
)
from lacrosse_desktop.sports.lacrosse.picking import RangeColumn
from lacrosse_desktop.sports.lacrosse.positions import read_position


class Squad:
    """Lists are by roster row, with one more at the end, [NOBODY], for a stand-in."""

    def __init__(
        self, side: int, team: Team, bottoms: list[int], shared_two: bool, absent: list[str]
    ) -> None:
        players, roster, goalie_rows = team.players, team.roster(), team.goalie_rows()
        self.side = side
        self.control = team.control
        self.shot = team.shot
        self.ground_ball = team.ground_ball
        self.assist = team.assist
        self.two_point = team.two_point
        self.man_up = team.man_up
        self.short_handed = team.short_handed

        self.goalies = team.every_goalie()
        self.sv = {goalie_rows[index]: goalie.sv for index, goalie in enumerate(team.goalies)}
        field = [row for row in range(len(players)) if row not in self.goalies]
        self.absent = {row for row in field if players[row].key in absent}
        fit = {row: sv for row, sv in self.sv.items() if roster[row].key not in absent}
        if fit and not isinstance(team, DealtTeam):
            self.absent |= self.sv.keys() - fit.keys()
            self.sv = fit
        self.in_goal: tuple[int, ...] = ()
        """In the Real life game, the starter and his reserve."""
        self.finishing: list[int] = []
        self.second_assist = 0
        losers: dict[int, list[int]] = {}
        if isinstance(team, DealtTeam):
            field = [row for row in field if row in team.dressed]
            self.sv = {row: sv for row, sv in self.sv.items() if row in team.dressed}
            self.in_goal, self.second_assist = team.in_goal, team.second_assist
            self.finishing = [*team.finishing, 0] if team.finishing else []
            losers = {top: [row] for row, top in enumerate(team.turnovers) if top}
        self.field = tuple(field)
        self.turnovers = RangeColumn(side, TURNOVER, losers, bottoms)
        midfield = [row for row in field if read_position(players[row].pos) == "M"]
        self.stand_ins = midfield + field

        twos = _groups(players, "two_ptg")
        if not shared_two:
            twos = {top: rows[:1] for top, rows in twos.items()}
        face_offs = {
            top: [row for row in rows if players[row].fo_pct] or rows[:1]
            for top, rows in _groups(players, "fo").items()
        }
        faced: dict[int, list[int]] = {}
        for index, goalie in enumerate(team.goalies):
            if goalie.faced:
                row = goalie_rows[index]
                row = self._deputy(team) if row in self.absent else row
                faced.setdefault(goalie.faced, []).append(row)
        self.sht = RangeColumn(side, "sht", _groups(players, "sht"), bottoms)
        self.two_ptg = RangeColumn(side, "two_ptg", twos, bottoms)
        self.a = RangeColumn(side, "a", _groups(players, "a"), bottoms)
        self.p = RangeColumn(side, "p", _groups(players, "p"), bottoms)
        self.gb = RangeColumn(side, "gb", _groups(players, "gb"), bottoms)
        self.hurt = RangeColumn(side, HURT, _groups(players, "gb"), bottoms)
        self.fo = RangeColumn(side, "fo", face_offs, bottoms)
        self.faced = RangeColumn(side, "faced", faced, bottoms)
        use = [sum(1 / len(r) for r in self.faced.holders if row in r) for row in goalie_rows]
        self.most_used = goalie_rows[use.index(max(use))]

        picked = (self.sht, self.two_ptg, self.a, self.p, self.gb, self.fo, self.turnovers)
        self.ranged_goalies = {row for row in self.goalies if any(row in c.takers for c in picked)}
        """Only these need be out while on the bench, and picks are quicker with nobody out."""
        shooters = self.sht.takers | self.two_ptg.takers
        self.sog_pct = _ratings(players, "sog_pct", shooters)
        self.sht_pct = _ratings(players, "sht_pct", shooters)
        self.fo_pct = _ratings(players, "fo_pct", self.fo.takers)

        # The commonest events are made once, not once a play.
        rows = [*range(len(roster)), NOBODY]
        self.won_face_off = [FaceOffWon(side, row) for row in rows]
        self.scooped = [GroundBall(side, row) for row in rows]
        self.kept = ControlKept(side)
        self.lost = [Turnover(side, row) for row in rows]
        self.won_loose_ball = LooseBallWon(side)

    def _deputy(self, team: Team) -> int:
        """The goalie who takes an absent one's FACED range: the first who has one, or the first."""
        fit = [
            (not goalie.faced, index, row)
            for index, (goalie, row) in enumerate(
                zip(team.goalies, team.goalie_rows(), strict=True)
            )
            if row not in self.absent
        ]
        return min(fit)[2]


def _groups(players: list[Player], column: str) -> dict[int, list[int]]:
    groups: dict[int, list[int]] = {}
    for row, player in enumerate(players):
        if top := getattr(player, column):
            groups.setdefault(top, []).append(row)
    return groups


def _ratings(players: list[Player], column: str, takers: Iterable[int]) -> list[int]:
    """A stand-in plays at the lowest rating of those he stands in for."""
    ratings: list[int] = [getattr(player, column) for player in players]
    lowest = min([ratings[row] for row in takers if ratings[row]], default=0)
    return [*ratings, lowest]
