"""The lacrosse commentary, which follows runs, each player's day, the clock and the stakes."""

from collections import Counter

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.coaching import TacticChosen
from lacrosse_desktop.engine.commentator import Commentator, Remark, Told
from lacrosse_desktop.engine.log import Entry, Event
from lacrosse_desktop.reports.phrasing import Wordings, number, sentences
from lacrosse_desktop.reports.stakes import Stakes
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse import phrases
from lacrosse_desktop.sports.lacrosse.charts import injury_words, penalty_words
from lacrosse_desktop.sports.lacrosse.clock import GameClock, period_name, period_title
from lacrosse_desktop.sports.lacrosse.options import LacrosseSetup
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS
from lacrosse_desktop.sports.lacrosse.state import StateOfPlay

_LATE_SECONDS = 180
_CLOSE = 2
_RUN = 3
_COMEBACK = 3


class LacrosseCommentator(Commentator):
    def __init__(self, setup: LacrosseSetup, seed: int, stakes: Stakes) -> None:
        super().__init__([team.name for team in setup.teams], seed, stakes)
        self._names = [[*short_names(t.roster()), f"a player of {t.name}"] for t in setup.teams]
        self._one_goalie = setup.rules.one_goalie
        self._clock, self._now = GameClock.of(setup), StateOfPlay()
        self._counts = Counter[tuple[str, int, int]]()
        """Goals, assists and saves, by side and player."""
        self._draws_won = [0, 0]
        """Each side's face-offs in a row."""
        self._killing = False
        """The last entry was a shot on a man-up."""

    def remarks_on(self, at: int, entry: Entry) -> list[Remark]:
        now, killed = self._now, self._killing
        now.follow(entry)
        self._killing = isinstance(entry, ev.Shot) and entry.man_up
        if not isinstance(entry, Event):
            return []
        if isinstance(entry, ev.PeriodBegan | ev.GameOver):
            return self._interval(at)
        side: int = getattr(entry, "side", NOBODY)
        if isinstance(entry, ev.ManUp) and killed and not entry.possessions:
            told, side = self._routine(phrases.KILLED, entry, True), 1 - side
        else:
            told = self._play(entry) or self._news(entry)
        if not told:
            return []
        cards = now.whistle if isinstance(entry, ev.Assist | ev.Injury) else now.cards
        period = f"{'Q' * (now.period <= QUARTERS)}{period_name(now.period)}"
        return [Remark(at, f"{period} {self._clock.reading(cards)}", side, *told)]

    def _interval(self, at: int) -> list[Remark]:
        now, lead = self._now, self.flow.lead(HOME)
        leader = HOME if lead > 0 else AWAY
        if now.over:
            closing = self.prize_won(leader) if lead else ""
            return self.heading(at, f"Final: {self.score_line()}", before=closing)
        scene = self.occasion() if now.period == 1 else ""
        if now.period > QUARTERS:
            scene = sentences(
                f"{period_title(now.period)}: the next goal wins.", self.on_the_line()
            )
        elif now.period == QUARTERS and abs(lead) <= _CLOSE:
            gap = f"{self.teams[leader]} ahead by {number(abs(lead))}" if lead else "nothing in it"
            scene = sentences(f"One quarter to go, and {gap}.", self.on_the_line())
        return self.heading(at, f"{period_title(now.period)}: {self.score_line()}", after=scene)

    def _late(self) -> bool:
        """Whether the game is close and nearly over."""
        now = self._now
        ending = now.period == QUARTERS and self._clock.seconds_left(now.cards) <= _LATE_SECONDS
        return now.period > QUARTERS or (ending and abs(self.flow.lead(HOME)) <= _CLOSE)

    def _play(self, event: Event) -> Told | None:
        match event:
            case ev.ControlKept(side=side):
                return self._routine(self._possession(side), event, True)
            case ev.LooseBallWon():
                return self._routine(phrases.LOOSE_BALL, event, True)
            case ev.GroundBall():
                return self._routine(phrases.GROUND_BALL, event)
            case ev.Turnover(side=side, player=player):
                whose = {"player": self.teams[side]} if player == NOBODY else {}
                return self._say(phrases.TURNOVER, event, s=_Verb(not whose), **whose), "play"
            case ev.FaceOffWon(side=side):
                self._draws_won[side] += 1
                self._draws_won[1 - side], won = 0, self._draws_won[side]
                choices = phrases.FACE_OFF if won % 4 else phrases.FACE_OFF_RUN
                return self._say(choices, event, count=number(won)), "play"
            case ev.Shot(outcome="goal"):
                return self._goal(event), "goal"
            case ev.Shot(outcome="saved"):
                return self._save(event)
            case ev.Shot():
                return self._say(phrases.MISSED, event), "play"
        return None

    def _possession(self, side: int) -> Wordings:
        if self._now.man_up.possessions and self._now.man_up.side == side:
            return phrases.MAN_UP
        if self._late() and (lead := self.flow.lead(side)):
            return phrases.PROTECTING if lead > 0 else phrases.CHASING
        return phrases.KEPT

    def _news(self, event: Event) -> Told | None:
        side: int = getattr(event, "side", NOBODY)
        names, team = self._names[side], self.teams[side]
        match event:
            case ev.Assist(second=second):
                count = self._count("assists", side, event.player)
                choices = phrases.SECOND_ASSIST if second else phrases.ASSIST
                choices = phrases.MANY_ASSISTS if count in (3, 5, 7) and not second else choices
                text = self._say(choices, event, count=number(count))
            case ev.Dressed(goalie=goalie) if self._one_goalie:
                text = f"{names[goalie]} starts in goal for {team}."
            case TacticChosen(tactic=tactic, reason=reason):
                text = self.because(self._say(phrases.TACTICS[tactic], event), reason)
            case ev.Foul(call=call, personal=personal):
                text = self._say(phrases.FOUL, event, call=call, time=penalty_words(personal))
                text = sentences(text, "A bad moment for it." * self._late())
            case ev.Injury(player=player, out_for=out_for, more_games=more):
                text = f"{names[player]} is hurt, and is {injury_words(out_for, more)}."
            case ev.GoalieNamed(player=player) if player == NOBODY:
                text = f"{team} leave the goalie to the cards."
            case ev.GoalieNamed(player=player, reason=reason):
                text = self.because(f"{team} put {names[player]} in goal", reason)
            case ev.StandIn():
                return self._routine(phrases.STAND_IN, event)
            case _:
                return None
        return text, "notable"

    def _save(self, shot: ev.Shot) -> Told:
        text, saves = (
            self._say(phrases.SAVED, shot),
            self._count("saves", 1 - shot.side, shot.goalie),
        )
        if self._late() and self.flow.lead(shot.side) in (-1, 0):
            return sentences(text, self._say(phrases.LATE_SAVE, shot)), "notable"
        if saves >= 10 and not saves % 5:
            return sentences(text, self._say(phrases.SAVE_COUNT, shot, count=saves)), "notable"
        return text, "play"

    def _goal(self, shot: ev.Shot) -> str:
        parts = [self._say(phrases.TWO_POINTER if shot.points == 2 else phrases.GOAL, shot)]
        if shot.man_up:
            parts.append(self._say(phrases.EXTRA_MAN, shot))
        if (goals := self._count("goals", shot.side, shot.player)) >= 3:
            choices = phrases.HIS_GOALS.get(goals, phrases.MORE_GOALS)
            parts.append(self._say(choices, shot, count=number(goals)))
        return sentences(*parts, self._standing(shot))

    def _standing(self, shot: ev.Shot) -> str:
        """What a goal did to the game."""
        flow, side = self.flow, shot.side
        effect = flow.add(side, shot.points)
        if self._now.period > QUARTERS:
            return f"{self.teams[side]} win it in overtime, {flow.seen_by(side)}!"
        choices, run = phrases.EFFECTS[effect], ""
        if self._late() and effect in phrases.LATE:
            choices = phrases.LATE[effect]
        elif flow.made_up >= _COMEBACK and effect in phrases.COMEBACK and flow.run > 1:
            choices = phrases.COMEBACK[effect]
        elif flow.run >= _RUN:
            run = self._say(phrases.RUN, shot, count=number(flow.run))
        elif flow.ended_run > _RUN:
            run = self._say(phrases.RUN_ENDED, shot, count=number(flow.ended_run))
        standing = self._say(
            choices,
            shot,
            own=flow.score[side],
            score=flow.seen_by(side),
            margin=number(abs(flow.lead(side))),
            deficit=number(flow.made_up),
            when=self._clock.when(self._now.period, shot.card),
        )
        return sentences(standing, run)

    def _count(self, what: str, side: int, player: int) -> int:
        """One more, and how many that makes. What nobody is credited with does not add up."""
        self._counts[what, side, player] += player != NOBODY
        return self._counts[what, side, player]

    def _routine(self, choices: Wordings, event: Event, aside: bool = False) -> Told | None:
        if self.worn_out(choices):
            return None
        return self._say(choices, event), "aside" if aside else "play"

    def _say(self, choices: Wordings, event: Event, **more: object) -> str:
        side: int = getattr(event, "side", NOBODY)
        player = getattr(event, "player", NOBODY)
        names = {
            "team": self.teams[side],
            "rivals": self.teams[1 - side],
            "player": self._names[side][player],
            "goalie": self._names[1 - side][getattr(event, "goalie", NOBODY)],
        }
        text = self.phrasebook.say(choices, **(names | more))
        return text[:1].upper() + text[1:]


class _Verb:
    """Makes "{s:throw}" agree with one player, or with a team."""

    def __init__(self, singular: bool) -> None:
        self._ending = "s" * singular

    def __format__(self, verb: str) -> str:
        return verb + self._ending
