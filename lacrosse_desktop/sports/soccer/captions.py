"""What each roll is about to decide, and how it was read."""

from collections.abc import Callable

from msgspec.structs import replace

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.log import Log, Ruling, Turn
from lacrosse_desktop.engine.narrator import Caption, Cell, bare_caption, modifier_words
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.cards import COLUMNS
from lacrosse_desktop.sports.soccer.cells import RESULTS, format_cell, parse_cell
from lacrosse_desktop.sports.soccer.grids import (
    CP_COLUMN,
    KICKS,
    PLAYS,
    POSSESSION_COLUMN,
    player_key,
    rank_name,
)
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.tactics import APPROACHES
from lacrosse_desktop.words import counted, span_text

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
    ev.SHOT_SHARE: "Who shoots for {team}? Roll two D20: their last digits make 1 to 100.",
    ev.ASSIST_SHARE: "Who made the goal? Roll two D20: their last digits make 1 to 100.",
    ev.LENIENCE: "Is {player} off? He stays on if a D20 is at or under {rating}.",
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


class Captions:
    def __init__(self, setup: SoccerSetup, names: list[list[str]]) -> None:
        self._setup = setup
        self._charts = setup.charts
        self._names = names
        self._readers: dict[str, Callable[..., Caption]] = {
            **dict.fromkeys((*COLUMNS, ev.SPLIT), self._column),
            **dict.fromkeys((ev.SHOOTER, ev.ASSIST, ev.RANK_SPLIT), self._rank),
            **dict.fromkeys((ev.PLACE, ev.DEFENDER), self._face),
            **dict.fromkeys((ev.UNMARKED, ev.PENALTY), self._kick),
            **dict.fromkeys((ev.SHOT_SHARE, ev.ASSIST_SHARE), self._share),
            ev.LENIENCE: self._lenience,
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
            player=self._name(turn),
            rating=_rating_words(turn.rulings[0]) if turn.rulings else "the rating",
        )

    def caption(self, log: Log, index: int) -> Caption:
        turn = log[index]
        assert isinstance(turn, Turn)
        if turn.purpose in _CHOICES:
            side, (row,) = turn.side, turn.numbers
            cells = (Cell(side, "players", row, 0),)
            return Caption(
                _CHOICES[turn.purpose], self._names[side][row], "The coach's choice", cells
            )
        if not turn.rulings:
            return bare_caption(turn)
        *others, last = turn.rulings
        if last.source == ev.COVER:
            return self._cover(last)
        if last.source != ev.CLOCK:
            return self._readers[turn.purpose](turn, *turn.rulings)
        caption = self._readers[turn.purpose](turn, *others)
        clock = f"Clock {_rating_words(last)}: {counted(last.number, 'minute')}"
        return replace(caption, reading=f"{caption.reading}; {clock}")

    def _name(self, turn: Turn) -> str:
        return self._names[turn.side][turn.player]

    def _holder(self, pick: Ruling) -> str:
        return self._names[pick.side][pick.rows[0]] if pick.rows else "an empty place"

    def _sequence(self, turn: Turn, look: Ruling, home: Ruling, away: Ruling) -> Caption:
        names = self._holder(home), self._holder(away)
        player, opponent = names[look.side], names[1 - look.side]
        reading = f"{look.number}, {PLAYS[look.outcome].lower()}; {player} against {opponent}"
        cells = (*_player_cells(home), *_player_cells(away), _chart_cell(look, 2))
        return Caption(
            "Possession", player if home.rows and away.rows else "Roll again", reading, cells
        )

    def _face(self, turn: Turn, pick: Ruling) -> Caption:
        title, name = "Defender" if turn.purpose == ev.DEFENDER else "Player", self._holder(pick)
        if not pick.rows:
            return Caption(title, "Roll again", f"{pick.number}, {name}")
        reading = f"{pick.number}, {name} {span_text(*pick.span)}"
        return Caption(title, name, reading, _player_cells(pick))

    def _cover(self, look: Ruling) -> Caption:
        outcome = "Blocked" if look.rows else "Unmarked"
        why = APPROACHES[look.outcome].reason
        reading = f"{look.number}, {outcome.lower()} on {span_text(*look.span)} ({why})"
        return Caption("Defender", outcome, reading, _player_cells(look))

    def _share(self, turn: Turn, pick: Ruling) -> Caption:
        title, name = "Shooter" if turn.purpose == ev.SHOT_SHARE else "Assist", self._holder(pick)
        span = span_text(*pick.span)
        if not pick.rows:
            return Caption(title, "Roll again", f"{pick.number}, and nobody holds {span}")
        if pick.outcome == "barred":
            return Caption(title, "Roll again", f"{pick.number}, {name} {span}, who may not assist")
        return Caption(title, name, f"{pick.number}, {name} {span}", _player_cells(pick))

    def _lenience(self, turn: Turn, test: Ruling) -> Caption:
        outcome = {"within": "Stays on", "over": "Sent off"}[test.outcome]
        reading = f"{test.number}, {test.outcome} the referee's lenience of {test.rating}"
        return Caption("Sending-off", outcome, reading)

    def _column(self, turn: Turn, look: Ruling, ignored: Ruling | None = None) -> Caption:
        key, (index,), word = look.source, look.rows, look.outcome
        player = self._setup.teams[turn.side].players[turn.player]
        if key in player.columns:
            text = getattr(player, key)[index]
            cell = Cell(turn.side, player_key(turn.player), index, player.columns.index(key) + 1)
        else:
            text, cell = self._charts.stock_keeper[index], Cell(NOBODY, "stock_keeper", index, 1)
        if word == ev.SPLIT:
            reading = f"{look.number}, {format_cell(parse_cell(text, key))}"
            return Caption(COLUMNS[key], "Split", reading, (cell,))
        meaning = "Read as a blank" if ignored else RESULTS[key][word]
        title = "Split cell" if turn.purpose == ev.SPLIT else COLUMNS[key]
        reading = f"{look.number}, {meaning[0].lower()}{meaning[1:]}"
        return Caption(title, word or "Blank", reading, (cell,))

    def _rank(self, turn: Turn, look: Ruling, pick: Ruling | None = None) -> Caption:
        key, (index,) = look.source, look.rows
        title = "Shooter" if key == ev.SHOOTER else "Assist"
        # A split row is printed on two lines.
        printed = index + sum(row.up_to < 6 for row in getattr(self._charts, key)[:index])
        lines = Cell(NOBODY, key, printed, 1), Cell(NOBODY, key, printed + 1, 1)
        if pick is None:
            return Caption(title, "Split", f"{look.number}, a D6 decides", lines)
        cell, name = lines[look.outcome == "over"], self._holder(pick)
        reading = f"{look.number}, {rank_name(pick.number).lower()}"
        if not pick.rows:
            return Caption(title, "Roll again", f"{reading}, which nobody holds", (cell,))
        if pick.outcome == "barred":
            return Caption(title, "Roll again", f"{reading}: {name} may not assist", (cell,))
        return Caption(title, name, f"{reading} is {name}", (cell, *_player_cells(pick)))

    def _possession(self, turn: Turn, test: Ruling) -> Caption:
        at_home = turn.side == HOME and not self._setup.conditions.neutral
        outcome = {"within": "Kept", "over": "Lost"}[test.outcome]
        return self._test(turn, "Battle", outcome, POSSESSION_COLUMN + (not at_home))

    def _appeal(self, turn: Turn, test: Ruling) -> Caption:
        outcome = {"within": "Penalty", "over": "Play on"}[test.outcome]
        return self._test(turn, "Appeal", outcome, CP_COLUMN)

    def _test(self, turn: Turn, title: str, outcome: str, column: int) -> Caption:
        (test,) = turn.rulings
        reading = f"{test.number}, {test.outcome} the {_rating_words(test)} of {self._name(turn)}"
        return Caption(title, outcome, reading, _player_cells(test, column))

    def _booking(self, turn: Turn, look: Ruling) -> Caption:
        reading = f"{look.number}, {look.outcome} for {self._name(turn)}"
        if look.modifiers:
            reading += f"; red from {_rating_words(look)}"
        return Caption("Booking", look.outcome.capitalize(), reading, (_chart_cell(look),))

    def _rebound(self, turn: Turn, shooter: Ruling, marking: Ruling) -> Caption:
        who = {"same": f"{self._name(turn)} again", "other": "the shot chart"}[shooter.outcome]
        reading = f"{shooter.number}, {who}; {marking.number}, {marking.outcome}"
        cells = _chart_cell(shooter), _chart_cell(marking)
        return Caption("Rebound", marking.outcome.capitalize(), reading, cells)

    def _kick(self, turn: Turn, look: Ruling) -> Caption:
        reading = f"{look.number}, {KICKS[look.outcome].lower()} on {span_text(*look.span)}"
        return Caption(turn.purpose.capitalize(), look.outcome, reading, (_chart_cell(look),))

    def _stoppage(self, turn: Turn, test: Ruling, look: Ruling) -> Caption:
        outcome = {"within": "Whistle", "over": "Play on"}[test.outcome]
        reading = f"{test.number}, needing {_rating_words(test)} or more"
        return Caption("Stoppage", outcome, reading, (_chart_cell(look),))

    def _lots(self, turn: Turn, test: Ruling) -> Caption:
        winner = self._setup.teams[{"within": HOME, "over": AWAY}[test.outcome]].name
        return Caption("Lots", winner, f"{test.number}, {winner} go through")


def _rating_words(ruling: Ruling) -> str:
    # The rules test stoppage time against the most that ends it; the chart prints one more.
    return f"{ruling.rating + (ruling.source == ev.STOPPAGE)}{modifier_words(ruling)}"


def _player_cells(ruling: Ruling, column: int = 0) -> tuple[Cell, ...]:
    return tuple(Cell(ruling.side, "players", row, column, ruling.moved) for row in ruling.rows)


def _chart_cell(ruling: Ruling, column: int = 1) -> Cell:
    return Cell(NOBODY, ruling.source, ruling.rows[0], column, ruling.moved)
