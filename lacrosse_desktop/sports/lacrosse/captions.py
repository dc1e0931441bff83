"""What each card is drawn for, and how it was read."""

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.log import Log, Ruling, Turn
from lacrosse_desktop.engine.narrator import Caption, Cell, bare_caption, modifier_words
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.cards import PLAYER_COLUMNS
from lacrosse_desktop.sports.lacrosse.charts import (
    foul_words,
    injury_words,
)
from lacrosse_desktop.sports.lacrosse.dealing import game_day_cards
from lacrosse_desktop.sports.lacrosse.grids import TEAM_ROWS, dealt_columns
from lacrosse_desktop.sports.lacrosse.options import LacrosseSetup
from lacrosse_desktop.words import span_text

CONTROL_CELL = "control"
"""The grid key of the Control rating, which stands beside the team's name."""

_PICKS = {
    "sht": ("Shooter", "who shoots for {team}"),
    "two_ptg": ("2-pt shooter", "who shoots for two for {team}"),
    "a": ("Assist", "who set the goal up"),
    "p": ("Fouler", "who fouled for {team}"),
    "gb": ("Ground ball", "who scoops it up for {team}"),
    "fo": ("Face-off", "who faces off for {team}"),
    "faced": ("Goalie", "who is in goal for {team}"),
    ev.HURT: ("Hurt", "who is hurt for {team}, from the GB column"),
}
_CHARTS = {
    ev.FOUL_TYPE: ("Foul", "foul_type", "what kind of foul it is"),
    "personal": ("Call", "personal", "which personal foul is called"),
    "technical": ("Call", "technical", "which technical foul is called"),
    ev.INJURY: ("Injury", "injury", "how long {player} is out"),
}
_TESTS = {
    # purpose: title, rating's heading, at or under, over, the question
    ev.FACE_OFF: ("Face-off", "FO%", "Wins it", "Falls short", "whether {player} wins it"),
    ev.CONTROL: ("Control", "Control", "Kept", "Turnover", "whether {team} keep the ball"),
    ev.ON_GOAL: ("On goal?", "SOG%", "On goal", "Wide", "whether {player} is on goal"),
    ev.SHOOTING: ("Score?", "SHT%", "Goal!", "Saved", "whether {player} scores"),
    ev.MAN_UP: ("Man-up", "MAN-UP%", "Goal!", "Saved", "whether {player} scores on the man-up"),
    ev.SHORT_HANDED: ("Man down", "SH%", "Saved", "Goal!", "whether {team} kill the penalty"),
    ev.SAVE: ("Save?", "SV", "Saved", "Goal!", "whether {player} saves it"),
    ev.ASSISTED: ("Assisted?", "Assist", "Assisted", "Unassisted", "whether there is an assist"),
}
_ACTIONS = {
    # the team card's row: outcome, heading
    "penalty": ("Foul", "{team} Penalty"),
    "ground_ball": ("Ground ball", "Ground Ball"),
    "shot": ("Shot", "Shot"),
    "two_point": ("2-pt shot", "2 PT GOAL"),
}
_PRINTED_AS = {
    ev.CHANCE: CONTROL_CELL,
    ev.LOOSE_BALL: CONTROL_CELL,
    ev.FACE_OFF: "fo_pct",
    ev.ON_GOAL: "sog_pct",
    ev.SHOOTING: "sht_pct",
    ev.MAN_UP: "man_up",
    ev.SHORT_HANDED: "short_handed",
    ev.ASSISTED: "assist",
    ev.HURT: "gb",
}
_GOALIE_COLUMNS = {"faced": 1, ev.SAVE: 2}


class Captions:
    def __init__(self, setup: LacrosseSetup) -> None:
        self._setup = setup
        self._teams = setup.teams
        self._columns = [[*PLAYER_COLUMNS, *dealt_columns(card)] for card in game_day_cards(setup)]
        self._names = [[*short_names(team.roster()), "the stand-in"] for team in setup.teams]

    def prompt(self, log: Log, turn: Turn) -> str:
        team, player = self._teams[turn.side].name, self._names[turn.side][turn.player]
        rating = _rating_words(turn.rulings[0]) if turn.rulings else "rating"
        if turn.purpose == ev.TURNOVER:
            return f"The same card's bottom number says who lost the ball for {team}."
        if turn.kind == "bottom":
            return "Nobody on that number is available: read the same card's bottom number."
        if turn.purpose in _PICKS:
            question = _PICKS[turn.purpose][1]
        elif turn.purpose in _CHARTS:
            question = _CHARTS[turn.purpose][2]
        elif turn.purpose in _TESTS:
            question = f"{_TESTS[turn.purpose][4]} ({_TESTS[turn.purpose][1]} {{rating}})"
        elif turn.purpose == ev.ACTION:
            question = "what {team} do: shot, ground ball or foul"
        elif turn.purpose == ev.SHARED:
            question = f"which of the {len(_candidates(log, len(log)))} who share that rating it is"
        else:
            prize = "the face-off chance" if turn.purpose == ev.CHANCE else "the loose ball"
            return f"The next card, plus Control {rating}, is the {team} bid for {prize}."
        return f"The next card decides {question.format(team=team, player=player, rating=rating)}."

    def caption(self, log: Log, index: int) -> Caption:
        turn = log[index]
        assert isinstance(turn, Turn)
        if not turn.rulings:
            return bare_caption(turn)
        if turn.purpose == ev.TURNOVER:
            return self._turnover(*turn.rulings)
        if turn.purpose in _PICKS:
            return self._pick(turn, *turn.rulings)
        if turn.purpose in _CHARTS:
            return self._chart(*turn.rulings)
        if turn.purpose in _TESTS:
            return self._test(*turn.rulings)
        if turn.purpose == ev.ACTION:
            return self._action(*turn.rulings)
        if turn.purpose == ev.SHARED:
            return self._shared(turn.rulings[0], len(_candidates(log, index)))
        return self._contest(*turn.rulings)

    def _pick(self, turn: Turn, pick: Ruling) -> Caption:
        name, span = self._names[pick.side][pick.rows[0]], span_text(*pick.span)
        title = "Bottom" if turn.kind == "bottom" else _PICKS[turn.purpose][0]
        outcome, words = {
            "picked": (name, f"{name} {span}"),
            "shared": ("Shared", f"{len(pick.rows)} players share {span}"),
            "nobody": ("Nobody", f"nobody on {span} is available"),
        }[pick.outcome]
        return Caption(title, outcome, f"{pick.number}, {words}", self._cells(pick), span)

    def _turnover(self, pick: Ruling) -> Caption:
        if not pick.rows:
            return Caption("Lost by", "The team", f"bottom {pick.number}, a team turnover")
        name, span = self._names[pick.side][pick.rows[0]], span_text(*pick.span)
        reading = f"bottom {pick.number}, {name} {span}"
        return Caption("Lost by", name, reading, self._cells(pick), span)

    def _shared(self, pick: Ruling, sharers: int) -> Caption:
        name, span = self._names[pick.side][pick.rows[0]], span_text(*pick.span)
        reading = f"{pick.number}, {name} {span} in a {sharers}-way split"
        return Caption("Which one?", name, reading, self._cells(pick), span)

    def _chart(self, look: Ruling) -> Caption:
        title, key, _ = _CHARTS[look.source]
        row, span = getattr(self._setup.charts, key)[look.rows[0]], span_text(*look.span)
        if key == "foul_type":
            outcome, words = row.foul, foul_words(row).lower()
            if self._setup.rules.no_injuries:
                words = words.partition(",")[0]
        elif key == "injury":
            outcome, words = "Out", injury_words(row.out_for, row.more_games)
        else:
            outcome = words = row.call
        cells = (Cell(NOBODY, key, look.rows[0], 0),)
        return Caption(title, outcome.capitalize(), f"{look.number}, {words} {span}", cells, span)

    def _test(self, test: Ruling, more: Ruling | None = None) -> Caption:
        title, heading, within, over, _ = _TESTS[test.source]
        outcome = {"within": within, "over": over}[test.outcome]
        reading = f"{test.number}, {test.outcome} {heading} {_rating_words(test)}"
        if more and more.source == ev.SECOND_ASSIST:
            outcome, reading = "Two assists", f"{reading}, and 2nd Assist {more.rating}"
        elif more:
            reading += f"; both miss, and {self._teams[more.side].name} take it as the closer"
            outcome = "Closer" if more.side == test.side else outcome
        basis = f"{heading} {test.rating}" + (f" {test.moved:+}" if test.moved else "")
        return Caption(title, outcome, reading, self._cells(test), basis)

    def _action(self, action: Ruling, *bounds: Ruling) -> Caption:
        (outcome, heading), span = _ACTIONS[action.source], span_text(*action.span)
        reading = f"{action.number}, {heading.format(team=self._teams[action.side].name)} {span}"
        cells = {action.source: self._cells(action)[0]}
        for bound in bounds:
            if bound.modifiers:
                reading += f"; {_ACTIONS[bound.source][1]} {_rating_words(bound)}"
                cells[bound.source] = self._cells(bound)[0]
        return Caption("Action", outcome, reading, tuple(cells.values()), span)

    def _contest(self, bid: Ruling, bids: Ruling | None = None) -> Caption:
        title = "Chance" if bid.source == ev.CHANCE else "Loose ball"
        control, cells = bid.rating + bid.moved, self._cells(bid)
        team, total = self._teams[bid.side].name, bid.number + control
        reading = f"{bid.number} + {team} Control {_rating_words(bid)} = {total}"
        if bids is None:
            return Caption(title, f"Bid {total}", reading, cells, f"{bid.number} + {control}")
        verdict = {"level": "level, and ties go to home", "higher": f"against {bids.rating}"}
        reading += f", {verdict[bids.outcome]}"
        return Caption(
            title, self._teams[bids.side].name, reading, cells, f"{total} to {bids.rating}"
        )

    def _cells(self, ruling: Ruling) -> tuple[Cell, ...]:
        """Where on a team's card the ruling was read."""
        side, key = ruling.side, _PRINTED_AS.get(ruling.source, ruling.source)
        if key == CONTROL_CELL:
            places = [(CONTROL_CELL, 0, 0)]
        elif key in _GOALIE_COLUMNS:
            goalies = self._teams[side].goalie_rows()
            places = [("goalies", goalies.index(row), _GOALIE_COLUMNS[key]) for row in ruling.rows]
        elif key in self._columns[side]:
            places = [("players", row, 2 + self._columns[side].index(key)) for row in ruling.rows]
        else:
            places = [("team", TEAM_ROWS.index(key), 1)]
        return tuple(Cell(side, *place, ruling.moved) for place in places)


def _rating_words(ruling: Ruling) -> str:
    return f"{ruling.rating}{modifier_words(ruling)}"


def _candidates(log: Log, before: int) -> tuple[int, ...]:
    return next(e.players for e in reversed(log[:before]) if isinstance(e, ev.Candidates))
