"""Where the players and the ball stand on the pitch, from what the dice have said so far.

The dice give no positions: these only illustrate the result. Spots are written for a side that
attacks from x = 0 to x = 1, and are turned round for the visitors.
"""

from collections.abc import Sequence

from lacrosse_desktop.cards.sides import HOME, NOBODY
from lacrosse_desktop.engine.log import Break, Entry, Turn
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.positions import DF, line_of
from lacrosse_desktop.sports.soccer.state import StateOfPlay
from lacrosse_desktop.ui.table.controller import Scene

Spot = tuple[float, float]
Man = tuple[int, int]
"""A side and a player."""

_LINES = (0.17, 0.41, 0.69)
_KICK_OFF = (0.17, 0.31, 0.44)
_HALFWAY = (0.41, 0.445, 0.48)
_KEEPER, _CENTRE = (0.025, 0.5), (0.5, 0.5)
_EDGE_OF_BOX, _IN_THE_BOX, _CLOSE_IN, _PENALTY = (
    (0.78, 0.38),
    (0.88, 0.42),
    (0.92, 0.6),
    (0.895, 0.5),
)
_SUPPLY = {"PASS": (0.68, 0.72), "CROSS": (0.87, 0.94), "CRN": (0.995, 0.99), "FK": (0.7, 0.86)}
_NET = (1.012, 0.46)
_ENDS = {
    "MISSED": (1.02, 0.33),
    "NEAR MISS": (1.02, 0.415),
    "BAD MISS": (1.02, 0.14),
    "HWK": (1, 0.44),
    "HWK + REB": (1, 0.44),
}


class PitchPositions:
    def __init__(self, now: StateOfPlay, scene: Scene) -> None:
        self.spots: dict[Man, Spot] = {}
        self.ball = _CENTRE
        self.trail: list[Spot] = []
        """Where the ball has been on its way to `ball`."""
        self.named: list[Man] = []
        self.sanctions: dict[Man, str] = {}
        self._shooter: Man | None = None
        self._flipped = bool(scene.play) and scene.play[0].at % 2 == 1
        waiting = _HALFWAY if now.period == ev.SHOOT_OUT else _LINES
        self._line_up(now, waiting if scene.play else _KICK_OFF)
        self._follow_play(scene)

    def _line_up(self, now: StateOfPlay, lines: Sequence[float]) -> None:
        for side, state in enumerate(now.sides):
            keeper, *outfield = state.places
            if keeper != NOBODY:
                self.spots[side, keeper] = self._turned(side, _KEEPER)
            players = state.team.players
            for line, x in enumerate(lines, DF):
                rows = [
                    row for row in outfield if row != NOBODY and line_of(players[row].pos) == line
                ]
                for place, row in enumerate(rows):
                    y = 0.5 + (place - (len(rows) - 1) / 2) * min(0.25, 0.92 / len(rows))
                    self.spots[side, row] = (x if side == HOME else 1 - x, y)

    def _follow_play(self, scene: Scene) -> None:
        if not scene.play:
            return
        readings = {reading.at: reading for reading in scene.play}
        entries = scene.log[scene.play[0].at :]
        if scene.turn and Break() not in entries:
            entries.append(scene.turn)  # a penalty taker walks up before his roll
        for at, entry in enumerate(entries, scene.play[0].at):
            if isinstance(entry, Turn):
                cells = readings[at].caption.cells if at in readings else ()
                found = [(cell.side, cell.row) for cell in cells if cell.grid == "players"]
                self._follow_turn(entry, found)
            else:
                self._follow_event(entry)

    def _follow_turn(self, turn: Turn, found: list[Man]) -> None:
        if turn.purpose == ev.PENALTY:
            self._shoot_from((turn.side, turn.player), _PENALTY)
            self.trail = []
        elif turn.purpose == ev.REBOUND and turn.numbers:
            self.trail, self._shooter = [self.ball], None
            self.ball = self._turned(turn.side, _CLOSE_IN)
        elif turn.purpose in (ev.SHOOTER, ev.RANK_SPLIT) and found and not self._scored():
            self._shoot_from(found[0], _CLOSE_IN if self.trail else _EDGE_OF_BOX)
        elif turn.purpose == "defense":
            side, (x, y) = turn.side, self.ball
            goal = self._turned(1 - side, _NET)
            self._stand(
                (side, turn.player), (x + (goal[0] - x) * 0.4, y + (goal[1] - y) * 0.4 + 0.04)
            )

    def _follow_event(self, event: Entry) -> None:
        match event:
            case ev.Battle(side=side, player=player, opponent=opponent):
                x, y = self.spots.get((side, player), _CENTRE)
                ahead = 0.024 if side == HOME else -0.024
                self._stand((side, player), (x, y))
                self._stand((1 - side, opponent), (x + 2.4 * ahead, y + 0.03))
                self.ball = (x + ahead, y + 0.02)
            case ev.BallLost(side=side, player=player):
                x, y = self.spots.get((side, player), _CENTRE)
                self.named, self.ball = [(side, player)], (x, y + 0.05)
            case ev.Shot() | ev.Kick():
                self._follow_shot(event)
            case ev.GoalMade(side=side, cell=cell) if self._shooter and cell:
                spot = _IN_THE_BOX if "***" in cell or cell == "CROSS" else _EDGE_OF_BOX
                self.spots[self._shooter], self.named = self._turned(side, spot), [self._shooter]
                supply = [_SUPPLY[kind] for kind in cell.split()[:1] if kind in _SUPPLY]
                self.trail = [self._turned(side, each) for each in (*supply, spot)]
            case ev.Assist(side=side, player=player):
                self._stand((side, player), self.trail[0])
            case ev.Booking(side=side, player=player, sanction=sanction):
                self._single_out((side, player), sanction)
            case ev.Injury(side=side, player=player):
                self._single_out((side, player), "injury")

    def _follow_shot(self, shot: ev.Shot | ev.Kick) -> None:
        side, keeper = shot.side, (1 - shot.side, shot.keeper)
        if self._shooter is None:
            self._stand((side, shot.player), self.ball)
        self.trail.append(self.ball)
        if shot.outcome in ev.SCORING:
            self.ball = self._turned(side, _NET)
        elif shot.outcome == "missed":
            self.ball = self._turned(side, _ENDS[shot.cell])
        else:
            blocked = shot.outcome == "blocked" and isinstance(shot, ev.Shot)
            stopper = (1 - side, getattr(shot, "defender", NOBODY)) if blocked else keeper
            on_the_line = shot.cell.startswith("CL")
            x, y = self._turned(side, (0.99, 0.45)) if on_the_line else self.spots[stopper]
            self.named = [(side, shot.player)]
            self._stand(stopper, (x, y))
            self.ball = (x + (-0.02 if side == HOME else 0.02), y)

    def _scored(self) -> bool:
        return not 0 <= self.ball[0] <= 1

    def _shoot_from(self, shooter: Man, spot: Spot) -> None:
        self._shooter, self.named = shooter, []
        self.ball = self._turned(shooter[0], spot)
        self._stand(shooter, self._turned(shooter[0], (spot[0] - 0.024, spot[1])))

    def _single_out(self, man: Man, why: str) -> None:
        self._stand(man, self.spots.get(man, _CENTRE))
        self.sanctions[man] = why

    def _stand(self, man: Man, spot: Spot) -> None:
        self.spots[man] = spot
        if man not in self.named:
            self.named.append(man)

    def _turned(self, side: int, spot: Spot) -> Spot:
        x, y = spot
        return x if side == HOME else 1 - x, 1 - y if self._flipped else y
