"""What each card is drawn for, and how it was read."""

from collections.abc import Sequence

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.log import Entry, Log, Turn, following
from lacrosse_desktop.engine.narrator import Caption, Cell
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.cards import PLAYER_COLUMNS, ranges
from lacrosse_desktop.sports.lacrosse.charts import (
    ChartRow,
    foul_words,
    injury_words,
    read,
)
from lacrosse_desktop.sports.lacrosse.grids import TEAM_ROWS, range_texts
from lacrosse_desktop.sports.lacrosse.options import LacrosseSetup
from lacrosse_desktop.sports.lacrosse.rules import Matchup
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
_PLAYER_RATINGS = {ev.FACE_OFF: "fo_pct", ev.ON_GOAL: "sog_pct", ev.SHOOTING: "sht_pct"}
_TEAM_RATINGS = {ev.MAN_UP: "man_up", ev.SHORT_HANDED: "short_handed", ev.ASSISTED: "assist"}


class Captions:
    def __init__(self, setup: LacrosseSetup) -> None:
        self._setup = setup
        self._teams = setup.teams
        matchup = Matchup(setup)
        self._lineups = (matchup.home, matchup.away)
        self._names = [[*short_names(team.roster()), "the stand-in"] for team in setup.teams]

    def prompt(self, log: Log, turn: Turn) -> str:
        team, player = self._teams[turn.side].name, self._names[turn.side][turn.player]
        if turn.kind == "bottom":
            return "Nobody on that number is available: read the same card's bottom number."
        if turn.purpose in _PICKS:
            question = _PICKS[turn.purpose][1]
        elif turn.purpose in _CHARTS:
            question = _CHARTS[turn.purpose][2]
        elif turn.purpose in _TESTS:
            heading = _TESTS[turn.purpose][1]
            question = f"{_TESTS[turn.purpose][4]} ({heading} {self._rating(turn)[0]})"
        elif turn.purpose == ev.ACTION:
            question = "what {team} do: shot, ground ball or foul"
        elif turn.purpose == ev.SHARED:
            question = f"which of the {len(_candidates(log, len(log)))} who share that rating it is"
        else:
            prize = "the face-off chance" if turn.purpose == ev.CHANCE else "the loose ball"
            control = self._teams[turn.side].control
            return f"The next card, plus Control {control}, is the {team} bid for {prize}."
        return f"The next card decides {question.format(team=team, player=player)}."

    def caption(self, log: Log, index: int) -> Caption:
        turn = log[index]
        assert isinstance(turn, Turn)
        if turn.purpose in _PICKS:
            return self._pick(turn, following(log, index))
        if turn.purpose in _CHARTS:
            return self._chart(turn)
        if turn.purpose in _TESTS:
            return self._test(turn, following(log, index))
        if turn.purpose == ev.ACTION:
            return self._action(turn)
        if turn.purpose == ev.SHARED:
            return self._shared(turn, log, index)
        return self._contest(turn, log[index - 1])

    def _pick(self, turn: Turn, caused: Sequence[Entry]) -> Caption:
        number, names = turn.numbers[0], self._names[turn.side]
        holders = getattr(self._lineups[turn.side], turn.purpose).holders[number]
        left = next((e.players for e in caused if isinstance(e, ev.Candidates)), holders)
        team, column = self._teams[turn.side], "gb" if turn.purpose == ev.HURT else turn.purpose
        rows = team.goalies if column == "faced" else team.players
        spans = ranges([getattr(row, column) for row in rows])
        span = span_text(*next(s for s in spans if s and number <= s[1]))
        title = "Bottom" if turn.kind == "bottom" else _PICKS[turn.purpose][0]
        cells = tuple(self._player_cell(turn.side, row, column) for row in left or holders)
        if len(left) == 1:
            return Caption(title, names[left[0]], f"{number}, {names[left[0]]} {span}", cells, span)
        if left:
            return Caption(
                title, "Shared", f"{number}, {len(left)} players share {span}", cells, span
            )
        return Caption(title, "Nobody", f"{number}, nobody on {span} is available", cells, span)

    def _shared(self, turn: Turn, log: Log, index: int) -> Caption:
        number, players = turn.numbers[0], _candidates(log, index)
        share = (number - 1) * len(players) // 100
        low, high = (-(-100 * place // len(players)) for place in (share, share + 1))
        column = next(e.purpose for e in reversed(log[:index]) if isinstance(e, Turn))
        cell = self._player_cell(turn.side, players[share], "gb" if column == ev.HURT else column)
        name = self._names[turn.side][players[share]]
        span = span_text(low + 1, high)
        reading = f"{number}, {name} {span} in a {len(players)}-way split"
        return Caption("Which one?", name, reading, (cell,), span)

    def _chart(self, turn: Turn) -> Caption:
        title, key, _ = _CHARTS[turn.purpose]
        chart: list[ChartRow] = getattr(self._setup.charts, key)
        number, charts = turn.numbers[0], self._setup.charts
        row = chart.index(read(chart, number))
        outcome: str
        if key == "foul_type":
            outcome, words = charts.foul_type[row].foul, foul_words(charts.foul_type[row]).lower()
            if self._setup.rules.no_injuries:
                words = words.partition(",")[0]
        elif key == "injury":
            length = charts.injury[row]
            outcome, words = "Out", injury_words(length.out_for, length.more_games)
        else:
            outcome = words = getattr(charts, key)[row].call
        span = range_texts([line.top for line in chart])[row]
        cells = (Cell(NOBODY, key, row, 0),)
        return Caption(title, outcome.capitalize(), f"{number}, {words} {span}", cells, span)

    def _test(self, turn: Turn, caused: Sequence[Entry]) -> Caption:
        title, heading, under, over, _ = _TESTS[turn.purpose]
        number, (rating, cells) = turn.numbers[0], self._rating(turn)
        basis = f"{heading} {rating}"
        if number <= rating:
            return Caption(title, under, f"{number}, within {basis}", cells, basis)
        reading = f"{number}, over {basis}"
        for event in caused:
            if isinstance(event, ev.FaceOffWon):
                reading += f"; both miss, and {self._teams[event.side].name} take it as the closer"
                over = "Closer" if event.side == turn.side else over
        return Caption(title, over, reading, cells, basis)

    def _action(self, turn: Turn) -> Caption:
        number, side = turn.numbers[0], turn.side
        team, defence = self._teams[side], self._teams[1 - side]
        if number > defence.ground_ball and not self._setup.rules.own_fouls:
            side, row, outcome = 1 - side, "penalty", "Foul"
            reading = f"{defence.name} Penalty {span_text(defence.ground_ball + 1, 100)}"
        elif number > team.ground_ball:
            row, outcome = "penalty", "Foul"
            reading = f"{team.name} Penalty {span_text(team.ground_ball + 1, 100)}"
        elif number > team.shot:
            row, outcome = "ground_ball", "Ground ball"
            reading = f"Ground Ball {span_text(team.shot + 1, team.ground_ball)}"
        elif number <= team.two_point:
            row, outcome = "two_point", "2-pt shot"
            reading = f"2 PT GOAL {span_text(1, team.two_point)}"
        else:
            row, outcome, reading = "shot", "Shot", f"Shot {span_text(1, team.shot)}"
        span = reading.rpartition(" ")[2]
        return Caption("Action", outcome, f"{number}, {reading}", (_team_cell(side, row),), span)

    def _contest(self, turn: Turn, before: Entry) -> Caption:
        title = "Chance" if turn.purpose == ev.CHANCE else "Loose ball"
        team, number = self._teams[turn.side], turn.numbers[0]
        total = number + team.control
        reading = f"{number} + {team.name} Control {team.control} = {total}"
        cells = (Cell(turn.side, CONTROL_CELL, 0, 0),)
        if not isinstance(before, Turn) or before.purpose != turn.purpose:
            return Caption(title, f"Bid {total}", reading, cells, f"{number} + {team.control}")
        rival = before.numbers[0] + self._teams[before.side].control
        winner = self._teams[0 if total == rival else turn.side if total > rival else before.side]
        verdict = "level, and ties go to home" if total == rival else f"against {rival}"
        return Caption(title, winner.name, f"{reading}, {verdict}", cells, f"{total} to {rival}")

    def _rating(self, turn: Turn) -> tuple[int, tuple[Cell, ...]]:
        """The number that a card is tested against, and where it is printed."""
        lineup, side = self._lineups[turn.side], turn.side
        if turn.purpose == ev.CONTROL:
            return lineup.control, (Cell(side, CONTROL_CELL, 0, 0),)
        if turn.purpose == ev.SAVE:
            row = self._teams[side].goalie_rows().index(turn.player)
            return lineup.sv[turn.player], (Cell(side, "goalies", row, 2),)
        if key := _TEAM_RATINGS.get(turn.purpose):
            return getattr(lineup, key), (_team_cell(side, key),)
        key = _PLAYER_RATINGS[turn.purpose]
        cells = () if turn.player == NOBODY else (self._player_cell(side, turn.player, key),)
        return getattr(lineup, key)[turn.player], cells

    def _player_cell(self, side: int, player: int, column: str) -> Cell:
        if column == "faced":
            return Cell(side, "goalies", self._teams[side].goalie_rows().index(player), 1)
        return Cell(side, "players", player, 2 + list(PLAYER_COLUMNS).index(column))


def _team_cell(side: int, key: str) -> Cell:
    return Cell(side, "team", TEAM_ROWS.index(key), 1)


def _candidates(log: Log, before: int) -> tuple[int, ...]:
    return next(e.players for e in reversed(log[:before]) if isinstance(e, ev.Candidates))
