"""Telling a lacrosse game: the scoreboard, the commentary and the score sheet's summaries."""

from collections import Counter

from msgspec.structs import replace

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.coaching import PERSON, TACTIC, TacticChosen
from lacrosse_desktop.engine.log import Break, Entry, Log, Order, Turn
from lacrosse_desktop.engine.narrator import Caption, Goal, Narrator, Remark, Situation
from lacrosse_desktop.reports.grid import PLAYER, TEAM, Column, Grid, Value, text_columns
from lacrosse_desktop.sports.lacrosse import commentary as words
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse import tactics
from lacrosse_desktop.sports.lacrosse.captions import Captions
from lacrosse_desktop.sports.lacrosse.cards import DealtTeam
from lacrosse_desktop.sports.lacrosse.charts import (
    injury_words,
    man_up_possessions,
    penalty_words,
)
from lacrosse_desktop.sports.lacrosse.dealing import game_day_cards
from lacrosse_desktop.sports.lacrosse.options import LacrosseSetup
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS
from lacrosse_desktop.sports.lacrosse.state import StateOfPlay, state_of_play

_ORDINALS = ("First", "Second", "Third", "Fourth")
_ROUTINE: dict[type, tuple[str, ...]] = {
    ev.FaceOffWon: words.FACE_OFF,
    ev.GroundBall: words.GROUND_BALL,
    ev.Turnover: words.TURNOVER,
    ev.ControlKept: words.KEPT,
    ev.LooseBallWon: words.LOOSE_BALL,
}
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


def period_name(period: int) -> str:
    overtime = period - QUARTERS
    return str(period) if overtime < 1 else "OT" if overtime == 1 else f"OT{overtime}"


class LacrosseNarrator(Narrator):
    def __init__(self, setup: LacrosseSetup, seed: int) -> None:
        self._teams = setup.teams
        self._absent = setup.conditions.absent
        self._benches = setup.conditions.old_readings is None
        self._quarter = setup.rules.quarter
        self._rules, self._neutral = setup.rules, setup.conditions.neutral
        self._coaches = setup.conditions.coaches
        self._cards = game_day_cards(setup)
        self._seed = seed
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
            period=_period_title(now.period),
            clock=self._clock(now.cards),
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
        """Whether a person coaches the side: from the start, or since he gave it a tactic."""
        orders = (entry for entry in log if isinstance(entry, Order) and entry.side == side)
        return self._coaches[side] == PERSON or any(order.kind == TACTIC for order in orders)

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

    def commentary(self, log: Log, since: int = 0) -> list[Remark]:
        now, remarks = StateOfPlay(), []
        goals: Counter[tuple[int, int]] = Counter()
        for at, entry in enumerate(log):
            killed = now.man_up.possessions and isinstance(log[at - 1], ev.Shot)
            now.follow(entry)
            if isinstance(entry, ev.Shot) and entry.outcome == "goal":
                goals[entry.side, entry.player] += 1
                if at >= since:
                    remarks.append(self._goal(at, entry, now, goals[entry.side, entry.player]))
            elif at >= since and (remark := self._remark(at, entry, now, bool(killed))):
                remarks.append(remark)
        return remarks

    def goals(self, log: Log) -> list[Goal]:
        goals, period = [], 0
        for at, entry in enumerate(log):
            if isinstance(entry, ev.PeriodBegan):
                period = entry.period - 1
            elif isinstance(entry, ev.Shot) and entry.outcome == "goal":
                when = period + min(entry.card / self._quarter, 1)
                scorer = self._full_names[entry.side][entry.player]
                goals.append(Goal(at, when, entry.side, entry.points, scorer))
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
            row: list[Value] = [period_name(now.period), self._clock(now.whistle)]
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

    def _clock(self, cards: int) -> str:
        length = self._teams[HOME].quarter_minutes * 60
        minutes, seconds = divmod(max(length - length * cards // self._quarter, 0), 60)
        return f"{minutes}:{seconds:02}"

    def _time(self, now: StateOfPlay, entry: Entry) -> str:
        cards = now.whistle if isinstance(entry, ev.Assist | ev.Injury) else now.cards
        return f"{'Q' * (now.period <= QUARTERS)}{period_name(now.period)} {self._clock(cards)}"

    def _say(self, choices: tuple[str, ...], at: int, event: Entry, **more: str) -> str:
        side: int = getattr(event, "side", NOBODY)
        return words.say(
            choices,
            self._seed,
            at,
            team=self._teams[side].name,
            rivals=self._teams[1 - side].name,
            player=self._names[side][getattr(event, "player", NOBODY)],
            goalie=self._names[1 - side][getattr(event, "goalie", NOBODY)],
            **more,
        )

    def _goal(self, at: int, shot: ev.Shot, now: StateOfPlay, his_goals: int) -> Remark:
        text = self._say(words.TWO_POINTER if shot.points == 2 else words.GOAL, at, shot)
        text += " A man-up goal." * shot.man_up
        text += " That is his hat trick." * (his_goals == 3)
        text += f" He has {his_goals} today." * (his_goals > 3)
        own, theirs = now.score[shot.side], now.score[1 - shot.side]
        team = self._teams[shot.side].name
        if now.period > QUARTERS:
            text += f" {team} win it in overtime, {own}-{theirs}."
        else:
            text += " " + words.standing(team, own, theirs, shot.points)
        return Remark(at, self._time(now, shot), shot.side, text, "goal")

    def _remark(self, at: int, entry: Entry, now: StateOfPlay, killed: bool) -> Remark | None:
        if isinstance(entry, Turn):
            return None
        side, time = getattr(entry, "side", NOBODY), self._time(now, entry)
        if choices := _ROUTINE.get(type(entry)):
            if isinstance(entry, ev.Turnover) and entry.player != NOBODY:
                choices = words.LOST_BY
            quiet = isinstance(entry, ev.ControlKept | ev.LooseBallWon)
            return Remark(
                at, time, side, self._say(choices, at, entry), "aside" if quiet else "play"
            )
        match entry:
            case ev.Shot(outcome=outcome):
                text = self._say(words.SAVED if outcome == "saved" else words.MISSED, at, entry)
                return Remark(at, time, side, text)
            case ev.Assist(second=second):
                text = self._say(words.SECOND_ASSIST if second else words.ASSIST, at, entry)
            case ev.Dressed(goalie=goalie) if self._rules.one_goalie:
                text = f"{self._names[side][goalie]} starts in goal for {self._teams[side].name}."
            case TacticChosen(tactic=tactic, reason=reason):
                text = self._say((words.TACTICS[tactic],), at, entry) + _because(reason)
            case ev.Foul(call=call, personal=personal):
                text = self._say(words.FOUL, at, entry, call=call, time=penalty_words(personal))
            case ev.ManUp(possessions=0) if killed:
                return Remark(at, time, 1 - side, self._say(words.KILLED, at, entry), "aside")
            case ev.Injury(player=player, out_for=out_for, more_games=more):
                text = f"{self._names[side][player]} is hurt, and is {injury_words(out_for, more)}."
            case ev.GoalieNamed(player=player, reason=reason):
                text = f"{self._teams[side].name} put {self._names[side][player]} in goal"
                text += _because(reason)
                if player == NOBODY:
                    text = f"{self._teams[side].name} leave the goalie to the cards."
            case ev.StandIn(player=player):
                text = f"With the regulars out, {self._names[side][player]} stands in."
            case ev.PeriodBegan() | ev.GameOver():
                score = ", ".join(
                    f"{t.name} {n}" for t, n in zip(self._teams, now.score, strict=True)
                )
                title = "Final" if now.over else _period_title(now.period)
                return Remark(at, "", NOBODY, f"{title}: {score}", "heading")
            case _:
                return None
        return Remark(at, time, side, text, "notable")


def _because(reason: str) -> str:
    return f": {reason}." if reason else "."


def _period_title(period: int) -> str:
    if period <= QUARTERS:
        return f"{_ORDINALS[period - 1]} quarter"
    return "Overtime" if period == QUARTERS + 1 else f"Overtime {period - QUARTERS}"
