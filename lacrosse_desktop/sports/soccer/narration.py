"""Telling a soccer match: the scoreboard, the commentary and the match sheet's summaries."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.coaching import TacticChosen
from lacrosse_desktop.engine.log import Break, Entry, Event, Log, Turn
from lacrosse_desktop.engine.narrator import Caption, Goal, Narrator, Remark, Situation
from lacrosse_desktop.reports.grid import PLAYER, TEAM, Grid, Value, text_columns
from lacrosse_desktop.sports.soccer import commentary as words
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.captions import Captions
from lacrosse_desktop.sports.soccer.game_day import game_day_teams
from lacrosse_desktop.sports.soccer.match import LENGTHS, STARTS
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.rules import HALVES
from lacrosse_desktop.sports.soccer.state import StateOfPlay, state_of_play
from lacrosse_desktop.sports.soccer.tactics import TURNING_POINTS, cover_words
from lacrosse_desktop.words import counted

_PERIODS = ("", "First half", "Second half", "Extra time 1", "Extra time 2", "Shoot-out")
_CHANCES = {"play": "", "rebound": "Rebound", "penalty": "Penalty"}
_KICKS = {"saved": "Saved", "missed": "Missed", "foul": "Retaken"}
Told = tuple[str, Literal["aside", "play", "notable", "goal"]]
_TIME, _SCORE, _CARD, _KICK = text_columns(time="Time", score="Score", card="Card", kick="Kick")
_GOAL = text_columns(scorer="Goal", assist="Assist", type="Type")
SUMMARIES = {
    key: Grid(key=key, title=title, columns=columns, rows=[])
    for key, title, columns in (
        ("goals", "Goals", [_TIME, TEAM, *_GOAL, _SCORE]),
        ("cards", "Cards", [_TIME, TEAM, PLAYER, _CARD]),
        ("changes", "Substitutions", [_TIME, TEAM, *text_columns(off="Off", on="On")]),
        ("injuries", "Injuries", [_TIME, TEAM, PLAYER]),
        ("kicks", "Shoot-out", [_SCORE, TEAM, PLAYER, _KICK]),
    )
}
"""The match sheet's lists, empty."""


class SoccerNarrator(Narrator):
    def __init__(self, setup: SoccerSetup, seed: int) -> None:
        self._setup = setup
        self._teams = [team.name for team in setup.teams]
        self._seed = seed
        self._names = [[*short_names(team.players), ""] for team in setup.teams]
        self._full_names = [[player.name for player in team.players] for team in setup.teams]
        self._captions = Captions(replace(setup, teams=game_day_teams(setup)), self._names)

    def prompt(self, log: Log, turn: Turn) -> str:
        return self._captions.prompt(log, turn)

    def caption(self, log: Log, index: int) -> Caption:
        return self._captions.caption(log, index)

    def situation(self, log: Log) -> Situation:
        now = state_of_play(self._setup, log)
        home, away = now.sides
        period, clock, detail = _PERIODS[now.period], f"{now.time}′", ""
        if now.period == ev.SHOOT_OUT:
            clock, detail = "Penalties", f"{sum(home.kicks)}-{sum(away.kicks)} on penalties"
        elif now.added:
            detail = "Stoppage time"
        if now.over:
            period = "After extra time" if now.period > HALVES else ""
            clock = "Abandoned" if now.over.abandoned else "Full time"
            detail = detail if now.period == ev.SHOOT_OUT else ""
        return Situation(
            period=period,
            clock=clock,
            detail=detail,
            ball=now.ball,
            notes=(self._note(now, HOME), self._note(now, AWAY)),
            out=(home.out, away.out),
            people=(home.person, away.person),
            tactics=(home.approach.key, away.approach.key),
            modifiers=(_modifiers(now, HOME), _modifiers(now, AWAY)),
        )

    def moments(self, log: Log) -> dict[int, str]:
        """Why each break that matters does, by its index."""
        found: dict[int, str] = {}
        now, before = StateOfPlay(self._setup), None
        for at, entry in enumerate(log if self._setup.rules.tactics else ()):
            now.follow(entry)
            if isinstance(entry, Break) and now.period != ev.SHOOT_OUT:
                men = now.sides[HOME].count, now.sides[AWAY].count
                here = _Standing(now.period, now.minute, now.score, men)
                if before and (why := _what_matters(before, here, self._teams)):
                    found[at] = why
                before = here
        return found

    def commentary(self, log: Log, since: int = 0) -> list[Remark]:
        remarks = []
        for at, event, time, now in self._events(log):
            if at < since:
                continue
            if isinstance(event, ev.PeriodBegan | ev.MatchOver):
                remarks.append(Remark(at, "", NOBODY, self._heading(now), "heading"))
            elif told := self._tell(at, event, now):
                remarks.append(Remark(at, time, getattr(event, "side", NOBODY), *told))
        return remarks

    def goals(self, log: Log) -> list[Goal]:
        goals = []
        for at, event, _, now in self._events(log):
            if isinstance(event, ev.Shot) and event.outcome in ev.SCORING:
                when = now.period - 1 + min((now.clock - 1) / LENGTHS[now.period], 1)
                goals.append(Goal(at, when, event.side, 1, self._scorer(event)))
        return goals

    def summaries(self, log: Log) -> list[Grid]:
        lists = (replace(grid, rows=[]) for grid in SUMMARIES.values())
        goals, cards, changes, injuries, kicks = lists
        for _, event, time, now in self._events(log):
            side = getattr(event, "side", NOBODY)
            names = self._full_names[side]
            row: list[Value] = [time, self._teams[side]]
            match event:
                case ev.Shot() if event.outcome in ev.SCORING:
                    how, score = _CHANCES[event.chance], "{}-{}".format(*now.score)
                    goals.rows.append([*row, self._scorer(event), "", how, score])
                case ev.Assist():
                    goals.rows[-1][3] = names[event.player]
                case ev.GoalMade():
                    goals.rows[-1][4] = words.SHOT_TYPES[event.cell][0]
                case ev.Booking() if event.sanction != "warning":
                    cards.rows.append([*row, names[event.player], event.sanction.capitalize()])
                case ev.Substitution():
                    changes.rows.append([*row, names[event.off], names[event.on]])
                case ev.Injury():
                    injuries.rows.append([*row, names[event.player]])
                case ev.Kick():
                    row[0] = "-".join(str(sum(kicking.kicks)) for kicking in now.sides)
                    result = _KICKS.get(event.outcome, "Scored")
                    kicks.rows.append([*row, names[event.player], result])
        return [goals, cards, changes, *(grid for grid in (injuries, kicks) if grid.rows)]

    def _events(self, log: Log) -> Iterator[tuple[int, Event, str, StateOfPlay]]:
        """Each event with its time, and the state after it.

        A goal or an injury belongs to the minute before the one that it adds to the clock.
        """
        now, time = StateOfPlay(self._setup), ""
        for at, entry in enumerate(log):
            if isinstance(entry, Event):
                now.follow(entry)
                if now.period == ev.SHOOT_OUT:
                    time = "Pens"
                elif now.at_interval():
                    time = "HT" if now.period == HALVES else f"{STARTS[now.period]}′"
                elif not isinstance(entry, ev.Shot | ev.GoalMade | ev.Assist | ev.Injury):
                    time = f"{now.time}′"
                yield at, entry, time, now

    def _note(self, now: StateOfPlay, side: int) -> str:
        state = now.sides[side]
        if state.kicks:
            return " ".join("●" if scored else "○" for scored in state.kicks[-10:])
        sent_off = [self._names[side][row] for row, why in state.out.items() if why == "sent off"]
        if sent_off:
            return f"Sent off: {', '.join(sent_off)}"
        return f"Down to {state.count} men" if 0 < state.count < len(state.places) else ""

    def _scorer(self, shot: ev.Shot) -> str:
        if shot.outcome == "own goal":
            return f"{self._full_names[1 - shot.side][shot.own_scorer]} (own goal)"
        return self._full_names[shot.side][shot.player]

    def _heading(self, now: StateOfPlay) -> str:
        score = ", ".join(f"{team} {n}" for team, n in zip(self._teams, now.score, strict=True))
        if now.over is None:
            return f"{_PERIODS[now.period]}: {score}"
        winner = self._teams[now.over.winner]
        if now.over.abandoned:
            return f"Abandoned with {self._teams[1 - now.over.winner]} under seven men: {score}"
        if now.period != ev.SHOOT_OUT:
            return f"Full time: {score}"
        most, fewest = sorted((sum(side.kicks) for side in now.sides), reverse=True)
        how = f"{most}-{fewest} on penalties" if most > fewest else "on the drawing of lots"
        return f"{score}: {winner} win {how}"

    def _say(self, choices: tuple[str, ...], at: int, event: Entry) -> str:
        side: int = getattr(event, "side", NOBODY)
        own, theirs = self._names[side], self._names[1 - side]
        return words.say(
            choices,
            self._seed,
            at,
            team=self._teams[side],
            rivals=self._teams[1 - side],
            other=theirs[getattr(event, "defender", getattr(event, "opponent", NOBODY))],
            keeper=theirs[getattr(event, "keeper", NOBODY)],
            **{key: own[getattr(event, key, NOBODY)] for key in ("player", "on", "off")},
        )

    def _tell(self, at: int, event: Event, now: StateOfPlay) -> Told | None:
        match event:
            case ev.Battle():
                return self._say(words.BATTLE, at, event), "aside"
            case ev.BallLost():
                return self._say(words.BALL_LOST, at, event), "aside"
            case ev.Shot():
                return self._tell_shot(at, event, now)
            case ev.GoalMade() if event.cell:
                return self._say(words.SHOT_TYPES[event.cell][1:], at, event), "notable"
            case TacticChosen():
                text = self._say((words.TACTICS.get(event.tactic, words.TACTICS[""]),), at, event)
                return words.because(text, event.reason), "notable"
            case ev.Substitution() if event.reason:
                text = self._say(words.SUBSTITUTION, at, event)
                return words.because(text, event.reason), "notable"
            case ev.StoppageAdded():
                return "The referee lets play go on.", "aside"
            case ev.OrderRefused():
                return self._say(("{team} cannot make that change.",), at, event), "notable"
        choices = _wordings(event)
        return (self._say(choices, at, event), "notable") if choices else None

    def _tell_shot(self, at: int, shot: ev.Shot, now: StateOfPlay) -> Told:
        from_spot = shot.chance == "penalty" and "HWK" not in shot.cell
        text = self._say(
            words.PENALTIES[shot.outcome] if from_spot else words.SHOTS[shot.cell], at, shot
        )
        if shot.chance == "play" and shot.defender == NOBODY:
            text = f"{self._say((words.BREAK,), at, shot)} {text}"
        if shot.outcome not in ev.SCORING:
            return text, "notable" if shot.chance == "penalty" or "!" in text else "play"
        goals, conceded = now.sides[shot.side].goals, now.sides[1 - shot.side].goals
        if shot.outcome == "goal" and goals.count(shot.player) == 3:
            text += " That is his hat-trick."
        return f"{text} {words.standing(self._teams[shot.side], len(goals), len(conceded))}", "goal"


class _Standing(NamedTuple):
    period: int
    minute: int
    score: tuple[int, int]
    men: tuple[int, int]


def _what_matters(before: _Standing, now: _Standing, teams: list[str]) -> str:
    margin, full = abs(now.score[HOME] - now.score[AWAY]), 90 if now.period <= HALVES else 120
    score = "{}-{}".format(*now.score)
    if margin > 2:
        return ""
    for name, were, are in zip(teams, before.men, now.men, strict=True):
        if are < were:
            return f"{name} are down to {are} men"
    if before.period < now.period <= HALVES + 1:
        return f"{'Half-time' if now.period == HALVES else 'Extra time'}, at {score}"
    if now.score != before.score and now.period > 1 and margin <= 1:
        return f"A goal makes it {score}"
    if before.minute < full - TURNING_POINTS[-1] <= now.minute < full and margin <= 1:
        return f"{score} with {counted(full - now.minute, 'minute')} left"
    return ""


def _modifiers(now: StateOfPlay, side: int) -> tuple[str, ...]:
    approach = now.sides[side].approach
    listed = [f"Poss {each.amount:+} ({each.reason})" for each in now.possession_modifiers(side)]
    if approach.clock:
        listed.append(f"Clock {approach.clock:+} ({approach.reason})")
    if cover := cover_words(approach):
        listed.append(f"{cover[0].upper()}{cover[1:]} ({approach.reason})")
    return tuple(listed)


def _wordings(event: Event) -> tuple[str, ...]:
    match event:
        case ev.Assist():
            return words.ASSIST
        case ev.Booking():
            return words.SANCTIONS[event.sanction]
        case ev.Injury():
            return words.INJURY
        case ev.Appeal():
            return words.APPEAL[event.given]
        case ev.Substitution():
            return words.SUBSTITUTION
        case ev.Kick():
            return words.PENALTIES[event.outcome]
        case ev.WentInGoal():
            return ("{player} pulls on the gloves and goes in goal.",)
        case ev.TakerNamed():
            return ("{player} will take the penalties for {team}.",)
    return ()
