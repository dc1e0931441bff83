"""Telling a soccer match: the scoreboard, the commentary and the match sheet's summaries."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.commentator import Commentator
from lacrosse_desktop.engine.log import Break, Event, Log, Turn
from lacrosse_desktop.engine.narrator import Caption, Goal, Incident, Narrator, Situation
from lacrosse_desktop.reports.grid import PLAYER, TEAM, Grid, Value, text_columns
from lacrosse_desktop.reports.phrasing import ordinal
from lacrosse_desktop.reports.stakes import Stakes
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.captions import Captions
from lacrosse_desktop.sports.soccer.commentary import PERIODS, SoccerCommentator
from lacrosse_desktop.sports.soccer.game_day import game_day_teams
from lacrosse_desktop.sports.soccer.match import LENGTHS
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.phrases import SHOT_TYPES
from lacrosse_desktop.sports.soccer.rules import HALVES
from lacrosse_desktop.sports.soccer.state import StateOfPlay, state_of_play
from lacrosse_desktop.sports.soccer.tactics import TURNING_POINTS, cover_words
from lacrosse_desktop.words import counted

_CHANCES = {"play": "", "rebound": "Rebound", "penalty": "Penalty"}
_WASTED = (("penalty", "saved"), ("penalty", "missed"))
_KICKS = {"saved": "Saved", "missed": "Missed", "foul": "Retaken"}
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
        period, clock, detail = PERIODS[now.period], f"{now.time}′", ""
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
                here = _Standing(now.period, now.minute, now.score, abs(now.lead(HOME)), men)
                if before and (why := _what_matters(before, here, self._teams)):
                    found[at] = why
                before = here
        return found

    def new_commentator(self, stakes: Stakes) -> Commentator:
        return SoccerCommentator(self._setup, self._seed, stakes)

    def incidents(self, log: Log) -> list[Incident]:
        found = []
        for at, event, time, _ in self._events(log):
            if isinstance(event, ev.Booking) and event.sanction in ("red", "second yellow"):
                found.append(Incident(at, event.sanction, event.side, event.player, _when(time)))
            elif isinstance(event, ev.Shot) and (event.chance, event.outcome) in _WASTED:
                kind = f"penalty {event.outcome}"
                found.append(Incident(at, kind, event.side, event.player, _when(time)))
            elif isinstance(event, ev.Kick) and event.outcome in ("saved", "missed"):
                found.append(Incident(at, "kick failed", event.side, event.player, ""))
        return found

    def goals(self, log: Log) -> list[Goal]:
        goals: list[Goal] = []
        for at, event, time, now in self._events(log):
            if isinstance(event, ev.Shot) and event.outcome in ev.SCORING:
                when = now.period - 1 + min((now.clock - 1) / LENGTHS[now.period], 1)
                own = event.outcome == "own goal"
                player, how = (
                    (event.own_scorer, "own goal") if own else (event.player, event.chance)
                )
                told = self._scorer(event), player, _when(time), how
                goals.append(Goal(at, when, event.side, 1, *told))
            elif isinstance(event, ev.Assist):
                goals[-1] = replace(goals[-1], helper=event.player)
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
                    goals.rows[-1][4] = SHOT_TYPES[event.cell][0]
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
        """Each event with its time, and the state after it."""
        now = StateOfPlay(self._setup)
        for at, entry in enumerate(log):
            if isinstance(entry, Event):
                now.follow(entry)
                yield at, entry, now.stamp, now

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


class _Standing(NamedTuple):
    period: int
    minute: int
    score: tuple[int, int]
    margin: int
    men: tuple[int, int]


def _what_matters(before: _Standing, now: _Standing, teams: list[str]) -> str:
    margin, full = now.margin, 90 if now.period <= HALVES else 120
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


def _when(stamp: str) -> str:
    """A time on the match sheet as a reporter gives it."""
    minute, _, added = stamp.removesuffix("′").partition("+")
    if added:
        return {"45": "in first-half stoppage time", "90": "in stoppage time"}.get(
            minute, f"in the {ordinal(int(minute))} minute"
        )
    return f"in the {ordinal(max(int(minute), 1))} minute" if minute.isdecimal() else "at the break"
