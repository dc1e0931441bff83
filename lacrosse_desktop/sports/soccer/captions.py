"""What each roll is about to decide, and how it was read."""

from collections.abc import Callable
from typing import NamedTuple

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.log import Entry, Log, Turn, following
from lacrosse_desktop.engine.narrator import Caption, Cell
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.cards import COLUMNS, Player
from lacrosse_desktop.sports.soccer.cells import RESULTS, format_cell, parse_cell
from lacrosse_desktop.sports.soccer.grids import (
    CP_COLUMN,
    KICKS,
    PLAYS,
    POSSESSION_COLUMN,
    faces,
    player_key,
    rank_name,
)
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.state import StateOfPlay, state_of_play
from lacrosse_desktop.words import span_text

_PROMPTS = {
    ev.SEQUENCE: "Roll the D6 for the ball, then a D20 for home and one for the visitors.",
    ev.PLACE: "That place is empty. Roll the D20 of {team} again.",
    "h_ref": "Referee's decision: roll 2D6 on the H Ref column of {player}.",
    "a_ref": "Referee's decision: roll 2D6 on the A Ref column of {player}.",
    "defense": "Can {player} stop it? Roll 2D6 on his Defense column.",
    "offense": "It is up to {player}: roll 2D6 on his Offense column.",
    "goalkeeping": "It is on target. Roll 2D6 on the Goalkeeping column of {player}.",
    "shot_type": "How did {player} score? Roll 2D6 on his Shot type column.",
    ev.SPLIT: "The cell is split: roll a D20.",
    ev.BOOKING: "{player} is in trouble. Roll a D20 for the colour of the card.",
    ev.APPEAL: "Penalty appeal: {player} concedes it on 2D6 at or under {rating}.",
    ev.POSSESSION: "{player} keeps the ball on a D20 at or under {rating}.",
    ev.SHOOTER: "Who shoots for {team}? Roll 2D6 on the shot chart.",
    ev.ASSIST: "Who made the goal? Roll 2D6 on the assist chart.",
    ev.RANK_SPLIT: "Two players share that row: roll a D6.",
    ev.DEFENDER: "Who defends for {team}? Roll a D20.",
    ev.REBOUND: "Rebound! Roll a D20 for who shoots, and a D6 for whether he is marked.",
    ev.UNMARKED: "{player} is unmarked. Roll a D20.",
    ev.PENALTY: "{player} steps up to the spot. Roll a D20.",
    ev.STOPPAGE: "Is there time for another sequence? It takes {rating} or more on 2D6.",
    ev.LOTS: "Nothing parts them, so lots are drawn: {team} win on a D6 of 1-3.",
    ev.REPLACE: "Who comes on in place of {player}?",
    ev.GIVE_WAY: "Who makes way for the new keeper?",
    ev.GO_IN_GOAL: "Who goes in goal in place of {player}?",
}
_CHOICES = {ev.REPLACE: "Comes on", ev.GIVE_WAY: "Makes way", ev.GO_IN_GOAL: "In goal"}


class _Roll(NamedTuple):
    turn: Turn
    before: Turn
    """The turn before it, whose cell a split's die settles."""
    now: StateOfPlay
    caused: list[Entry]

    @property
    def total(self) -> int:
        return sum(self.turn.numbers)


class Captions:
    def __init__(self, setup: SoccerSetup, names: list[list[str]]) -> None:
        self._setup = setup
        self._charts = setup.charts
        self._names = names
        self._readers: dict[str, Callable[[_Roll], Caption]] = {
            **dict.fromkeys((*COLUMNS, ev.SPLIT), self._column),
            **dict.fromkeys((ev.SHOOTER, ev.ASSIST, ev.RANK_SPLIT), self._rank),
            **dict.fromkeys((ev.PLACE, ev.DEFENDER), self._face),
            **dict.fromkeys((ev.UNMARKED, ev.PENALTY), self._kick),
            **dict.fromkeys(_CHOICES, self._choice),
            ev.SEQUENCE: self._sequence,
            ev.POSSESSION: self._possession,
            ev.APPEAL: self._appeal,
            ev.BOOKING: self._booking,
            ev.REBOUND: self._rebound,
            ev.STOPPAGE: self._stoppage,
            ev.LOTS: self._lots,
        }

    def prompt(self, log: Log, turn: Turn) -> str:
        return _PROMPTS[turn.purpose].format(
            team=self._setup.teams[turn.side].name,
            player=self._names[turn.side][turn.player],
            rating=self._rating(turn, state_of_play(self._setup, log)),
        )

    def caption(self, log: Log, index: int) -> Caption:
        turn = log[index]
        assert isinstance(turn, Turn)
        before = next((e for e in reversed(log[:index]) if isinstance(e, Turn)), turn)
        roll = _Roll(turn, before, state_of_play(self._setup, log[:index]), following(log, index))
        return self._readers[turn.purpose](roll)

    def _at_home(self, side: int) -> bool:
        return side == HOME and not self._setup.conditions.neutral

    def _player(self, turn: Turn) -> Player:
        return self._setup.teams[turn.side].players[turn.player]

    def _rating(self, turn: Turn, now: StateOfPlay) -> int:
        """The number that the roll is measured against."""
        if turn.purpose == ev.POSSESSION:
            return self._player(turn).possession[not self._at_home(turn.side)]
        if turn.purpose == ev.APPEAL:
            return self._player(turn).cp
        needed = self._charts.first_stoppage if now.period == 1 else self._charts.second_stoppage
        return needed[min(now.added, len(needed) - 1)]

    def _sequence(self, roll: _Roll) -> Caption:
        d6, *d20s = roll.turn.numbers
        men_up = roll.now.sides[HOME].count - roll.now.sides[AWAY].count
        key = "man_down" if men_up else "possession"
        row = getattr(self._charts, key)[d6 - 1]
        side = {"home": HOME, "away": AWAY, "stronger": HOME if men_up > 0 else AWAY}[row.side]
        rows = [
            state.places[(face + 1) // 2] for state, face in zip(roll.now.sides, d20s, strict=True)
        ]
        names = [self._names[s][rows[s]] or "an empty place" for s in (HOME, AWAY)]
        reading = f"{d6}, {PLAYS[row.play].lower()}; {names[side]} against {names[1 - side]}"
        outcome = "Roll again" if NOBODY in rows else names[side]
        cells = [Cell(s, "players", rows[s], 0) for s in (HOME, AWAY) if rows[s] != NOBODY]
        cells.append(Cell(NOBODY, key, d6 - 1, 2))
        return Caption("Possession", outcome, reading, tuple(cells))

    def _face(self, roll: _Roll) -> Caption:
        side, place = roll.turn.side, (roll.total + 1) // 2
        row = roll.now.sides[side].places[place]
        title = "Defender" if roll.turn.purpose == ev.DEFENDER else "Player"
        if row == NOBODY:
            return Caption(title, "Roll again", f"{roll.total}, an empty place")
        name = self._names[side][row]
        cell = Cell(side, "players", row, 0)
        return Caption(title, name, f"{roll.total}, {name} {faces(place)}", (cell,))

    def _column(self, roll: _Roll) -> Caption:
        split = roll.turn.purpose == ev.SPLIT
        look = roll.before if split else roll.turn
        key, player, index = look.purpose, self._player(look), sum(look.numbers) - 2
        if key in player.columns:
            text = getattr(player, key)[index]
            cell = Cell(look.side, player_key(look.player), index, player.columns.index(key) + 1)
        else:
            text, cell = self._charts.stock_keeper[index], Cell(NOBODY, "stock_keeper", index, 1)
        parts = parse_cell(text, key)
        if len(parts) > 1 and not split:
            return Caption(COLUMNS[key], "Split", f"{roll.total}, {format_cell(parts)}", (cell,))
        word = next(word for word, top in parts if not split or roll.total <= top)
        in_goal = look.player == roll.now.sides[look.side].places[ev.GOAL_MOUTH]
        ignored = (in_goal and word in ("GK", "PK")) or (
            word == "INJ" and self._setup.rules.no_injuries
        )
        meaning = "Read as a blank" if ignored else RESULTS[key][word]
        title = "Split cell" if split else COLUMNS[key]
        reading = f"{roll.total}, {meaning[0].lower()}{meaning[1:]}"
        return Caption(title, word or "Blank", reading, (cell,))

    def _rank(self, roll: _Roll) -> Caption:
        split = roll.turn.purpose == ev.RANK_SPLIT
        look = roll.before if split else roll.turn
        key, side, index = look.purpose, look.side, sum(look.numbers) - 2
        chart, title = getattr(self._charts, key), "Shooter" if key == ev.SHOOTER else "Assist"
        row, printed = chart[index], index + sum(row.up_to < 6 for row in chart[:index])
        if row.up_to < 6 and not split:
            both = Cell(NOBODY, key, printed, 1), Cell(NOBODY, key, printed + 1, 1)
            return Caption(title, "Split", f"{roll.total}, a D6 decides", both)
        lower = split and roll.total > row.up_to
        rank = row.otherwise if lower else row.rank
        player = roll.now.sides[side].ranking(key)[rank]
        name, cell = self._names[side][player], Cell(NOBODY, key, printed + lower, 1)
        reading = f"{roll.total}, {rank_name(rank).lower()}"
        if player == NOBODY:
            return Caption(title, "Roll again", f"{reading}, which nobody holds", (cell,))
        if key == ev.ASSIST and ev.Assist(side, player) not in roll.caused:
            return Caption(title, "Roll again", f"{reading}: {name} may not assist", (cell,))
        return Caption(
            title, name, f"{reading} is {name}", (cell, Cell(side, "players", player, 0))
        )

    def _possession(self, roll: _Roll) -> Caption:
        turn, rating = roll.turn, self._rating(roll.turn, roll.now)
        column = POSSESSION_COLUMN + (not self._at_home(turn.side))
        cells = (Cell(turn.side, "players", turn.player, column),)
        outcome = "Kept" if roll.total <= rating else "Lost"
        reading = f"{_against(roll.total, rating)} of {self._names[turn.side][turn.player]}"
        return Caption("Battle", outcome, reading, cells)

    def _appeal(self, roll: _Roll) -> Caption:
        turn, cp = roll.turn, self._rating(roll.turn, roll.now)
        outcome = "Penalty" if roll.total <= cp else "Play on"
        reading = f"{_against(roll.total, cp)} of {self._names[turn.side][turn.player]}"
        cells = (Cell(turn.side, "players", turn.player, CP_COLUMN),)
        return Caption("Appeal", outcome, reading, cells)

    def _booking(self, roll: _Roll) -> Caption:
        red = roll.total >= self._charts.red_from
        sanction = next((e.sanction for e in roll.caused if isinstance(e, ev.Booking)), "card")
        reading = f"{roll.total}, {sanction} for {self._names[roll.turn.side][roll.turn.player]}"
        return Caption(
            "Booking", sanction.capitalize(), reading, (Cell(NOBODY, "booking", red, 1),)
        )

    def _rebound(self, roll: _Roll) -> Caption:
        d20, d6 = roll.turn.numbers
        other, free = d20 > self._charts.same_shooter_up_to, d6 > self._charts.marked_up_to
        who = (
            "the shot chart" if other else f"{self._names[roll.turn.side][roll.turn.player]} again"
        )
        marking = "Unmarked" if free else "Marked"
        cells = Cell(NOBODY, "rebound", int(other), 1), Cell(NOBODY, "rebound", 2 + free, 1)
        return Caption("Rebound", marking, f"{d20}, {who}; {d6}, {marking.lower()}", cells)

    def _kick(self, roll: _Roll) -> Caption:
        key = title = roll.turn.purpose
        if key == ev.PENALTY:
            key = "penalty_home" if self._at_home(roll.turn.side) else "penalty_away"
        chart = getattr(self._charts, key)
        index, row = next((i, row) for i, row in enumerate(chart) if roll.total <= row.top)
        low = chart[index - 1].top + 1 if index else 1
        reading = f"{roll.total}, {KICKS[row.result].lower()} on {span_text(low, row.top)}"
        return Caption(title.capitalize(), row.result, reading, (Cell(NOBODY, key, index, 1),))

    def _stoppage(self, roll: _Roll) -> Caption:
        needed = self._rating(roll.turn, roll.now)
        key = "first_stoppage" if roll.now.period == 1 else "second_stoppage"
        cell = Cell(NOBODY, key, min(roll.now.added, len(getattr(self._charts, key)) - 1), 1)
        outcome = "Play on" if roll.total >= needed else "Whistle"
        return Caption("Stoppage", outcome, f"{roll.total}, needing {needed} or more", (cell,))

    def _lots(self, roll: _Roll) -> Caption:
        winner = self._setup.teams[roll.total > 3].name
        return Caption("Lots", winner, f"{roll.total}, {winner} go through")

    def _choice(self, roll: _Roll) -> Caption:
        side = roll.turn.side
        cells = (Cell(side, "players", roll.total, 0),)
        name = self._names[side][roll.total]
        return Caption(_CHOICES[roll.turn.purpose], name, "The coach's choice", cells)


def _against(total: int, rating: int) -> str:
    return f"{total}, {'within' if total <= rating else 'over'} the {rating}"
