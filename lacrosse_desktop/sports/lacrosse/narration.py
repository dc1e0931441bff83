"""Telling a lacrosse game: the scoreboard, the commentary and the score sheet's summaries."""

from msgspec.structs import replace

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.coaching import HAND_OVER, PERSON, TACTIC
from lacrosse_desktop.engine.commentator import Commentator
from lacrosse_desktop.engine.log import Break, Log, Order, Turn
from lacrosse_desktop.engine.narrator import Caption, Goal, Narrator, Situation
from lacrosse_desktop.reports.grid import PLAYER, TEAM, Column, Grid, Value, text_columns
from lacrosse_desktop.reports.stakes import Stakes
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse import tactics
from lacrosse_desktop.sports.lacrosse.captions import Captions
from lacrosse_desktop.sports.lacrosse.cards import DealtTeam
from lacrosse_desktop.sports.lacrosse.charts import (
    injury_words,
    man_up_possessions,
)
from lacrosse_desktop.sports.lacrosse.clock import GameClock, period_name, period_title
from lacrosse_desktop.sports.lacrosse.commentary import LacrosseCommentator
from lacrosse_desktop.sports.lacrosse.dealing import game_day_cards
from lacrosse_desktop.sports.lacrosse.options import LacrosseSetup
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS
from lacrosse_desktop.sports.lacrosse.state import StateOfPlay, state_of_play

_STAGES = ("", "Half-time", "The fourth quarter", "Half a quarter to go", "The last minutes")
_CLOSE = (0, 99, 4, 3, 2)
"""At each of the coach's stages, the widest margin at which a pause is worth offering."""
_WHEN = [*text_columns(period="Qtr", clock="Clock"), TEAM]
_GOAL = text_columns(scorer="Goal", assist="Assist", type="Type", score="Score")
_FOUL = [*text_columns(foul="Foul", time="Time"), Column("possessions", "Poss")]
SUMMARIES = {
    key: Grid(key=key, title=title, columns=[*_WHEN, *columns], rows=[])
    for key, title, columns in (
        ("scoring", "Scoring", _GOAL),
        ("penalties", "Penalties", [PLAYER, *_FOUL]),
        ("injuries", "Injuries", [PLAYER, *text_columns(result="Result")]),
    )
}
"""The score sheet's lists, empty."""


class LacrosseNarrator(Narrator):
    def __init__(self, setup: LacrosseSetup, seed: int) -> None:
        self._teams = setup.teams
        self._absent = setup.conditions.absent
        self._benches = setup.conditions.old_readings is None
        self._quarter = setup.rules.quarter
        self._rules, self._neutral = setup.rules, setup.conditions.neutral
        self._coaches = setup.conditions.coaches
        self._cards = game_day_cards(setup)
        self._setup, self._seed, self._clock = setup, seed, GameClock.of(setup)
        self._captions = Captions(setup)
        self._names = [[*short_names(t.roster()), f"a player of {t.name}"] for t in setup.teams]
        self._full_names = [[*(p.name for p in t.roster()), "Team"] for t in setup.teams]

    def prompt(self, log: Log, turn: Turn) -> str:
        return self._captions.prompt(log, turn)

    def caption(self, log: Log, index: int) -> Caption:
        return self._captions.caption(log, index)

    def situation(self, log: Log) -> Situation:
        now = state_of_play(log)
        if now.over:
            return Situation(period="Overtime" if now.period > QUARTERS else "", clock="Final")
        out: tuple[dict[int, str], dict[int, str]] = ({}, {})
        for side, (team, card) in enumerate(zip(self._teams, self._cards, strict=True)):
            absent, named = self._absent[side], self._in_goal(side, now)
            out[side].update({i: "absent" for i, p in enumerate(team.players) if p.key in absent})
            if self._benches and named != NOBODY:
                out[side].update(dict.fromkeys(team.every_goalie() - {named}, "on the bench"))
            if isinstance(card, DealtTeam):
                for row, person in enumerate(team.roster()):
                    if row not in card.dressed:
                        out[side][row] = "absent" if person.key in absent else "not dressed"
        for injury in now.injured:
            out[injury.side][injury.player] = "injured"
        notes, up = ["", ""], now.man_up
        if up.possessions:
            short = 1 - up.side
            out[short].update(dict.fromkeys(up.box, "in the box"))
            notes[up.side] = f"Man-up: {up.possessions} possession{'s' * (up.possessions > 1)}"
            sitting = ", ".join(self._names[short][player] for player in up.box)
            notes[short] = f"In the box: {sitting or 'a team-mate'}"
        left = max(self._quarter - now.cards, 0)
        return Situation(
            period=period_title(now.period),
            clock=self._clock.reading(now.cards),
            detail=f"{left} card{'s' * (left != 1)} left",
            ball=now.ball,
            notes=(notes[HOME], notes[AWAY]),
            out=out,
            tactics=(now.tactics[HOME], now.tactics[AWAY]),
            people=(self._by_hand(HOME, log), self._by_hand(AWAY, log)),
            modifiers=(self._modifiers(HOME, now), self._modifiers(AWAY, now)),
        )

    def moments(self, log: Log) -> dict[int, str]:
        now, found = StateOfPlay(), {}
        period, stage, score = 1, 0, [0, 0]
        for at, entry in enumerate(log if self._rules.tactics else ()):
            now.follow(entry)
            if not isinstance(entry, Break):
                continue
            margin, reached = abs(now.score[HOME] - now.score[AWAY]), self._stage(now)
            close = f"{tactics.number_word(margin)} in it" if margin else "the score level"
            if now.period > max(period, QUARTERS):
                found[at] = "Overtime: the next goal wins."
            elif reached > stage and margin <= _CLOSE[reached]:
                found[at] = f"{_STAGES[reached]}, with {close}."
            elif reached == len(_STAGES) - 1 and now.score != score and margin <= _CLOSE[reached]:
                found[at] = f"A late goal, and {close}."
            period, stage, score = now.period, reached, now.score.copy()
        return found

    def _by_hand(self, side: int, log: Log) -> bool:
        """Whether a person coaches the side: a tactic takes charge, until it is handed over."""
        orders = (entry for entry in log if type(entry) is Order and entry.side == side)
        kinds = [order.kind for order in orders if order.kind in (TACTIC, HAND_OVER)]
        return kinds[-1] == TACTIC if kinds else self._coaches[side] == PERSON

    def _stage(self, now: StateOfPlay) -> int:
        return tactics.stage_at(now.period, now.cards, self._quarter)

    def _in_goal(self, side: int, now: StateOfPlay) -> int:
        """The goalie who was named or who started; NOBODY while the cards pick him."""
        card = self._cards[side]
        if now.named[side] == NOBODY and self._rules.one_goalie and isinstance(card, DealtTeam):
            return card.in_goal[0]
        return now.named[side]

    def _modifiers(self, side: int, now: StateOfPlay) -> tuple[str, ...]:
        lead, at_home = now.score[side] - now.score[1 - side], side == HOME and not self._neutral
        found = tactics.in_force(
            self._rules, at_home, lead, now.tactics[side], now.tactics[1 - side]
        )
        return tuple(f"{tactics.HEADINGS[key]} {amount:+} ({why})" for key, amount, why in found)

    def new_commentator(self, stakes: Stakes) -> Commentator:
        return LacrosseCommentator(self._setup, self._seed, stakes)

    def goals(self, log: Log) -> list[Goal]:
        goals, period = [], 0
        for at, entry in enumerate(log):
            if isinstance(entry, ev.PeriodBegan):
                period = entry.period - 1
            elif isinstance(entry, ev.Shot) and entry.outcome == "goal":
                when = period + min(entry.card / self._quarter, 1)
                scorer = self._full_names[entry.side][entry.player]
                told = self._clock.when(period + 1, entry.card), "man-up" * entry.man_up
                goals.append(Goal(at, when, entry.side, entry.points, scorer, entry.player, *told))
        return goals

    def summaries(self, log: Log) -> list[Grid]:
        now = StateOfPlay()
        scoring: list[list[Value]] = []
        penalties: list[list[Value]] = []
        injuries: list[list[Value]] = []
        for entry in log:
            now.follow(entry)
            if isinstance(entry, ev.Assist):
                name = self._full_names[entry.side][entry.player]
                scoring[-1][4] = f"{scoring[-1][4]}; {name}" if entry.second else name
            if not isinstance(entry, ev.Shot | ev.Foul | ev.Injury):
                continue
            row: list[Value] = [period_name(now.period), self._clock.reading(now.whistle)]
            row += [self._teams[entry.side].name, self._full_names[entry.side][entry.player]]
            if isinstance(entry, ev.Foul):
                time = "1:00" if entry.personal else "0:30"
                penalties.append([*row, entry.call, time, man_up_possessions(entry.personal)])
            elif isinstance(entry, ev.Injury):
                injuries.append([*row, injury_words(entry.out_for, entry.more_games)])
            elif entry.outcome == "goal":
                kinds = ["2-pt"] * (entry.points == 2) + ["Man-up"] * entry.man_up
                scoring.append([*row, "", ", ".join(kinds), "{}-{}".format(*now.score)])
        lists = zip(SUMMARIES.values(), (scoring, penalties, injuries), strict=True)
        grids = [replace(grid, rows=rows) for grid, rows in lists]
        return grids if injuries else grids[:2]
