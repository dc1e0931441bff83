"""The soccer commentary, which follows the score, each player's day, the clock and the stakes."""

from collections import Counter

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import HOME, NOBODY
from lacrosse_desktop.engine.coaching import TacticChosen
from lacrosse_desktop.engine.commentator import Commentator, Remark, Told
from lacrosse_desktop.engine.log import Entry, Event
from lacrosse_desktop.reports.phrasing import Wordings, number, sentences
from lacrosse_desktop.reports.stakes import Stakes
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer import phrases
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.rules import HALVES
from lacrosse_desktop.sports.soccer.state import StateOfPlay

PERIODS = ("", "First half", "Second half", "Extra time 1", "Extra time 2", "Shoot-out")
_LATE_MINUTES = 8
_EARLY_MINUTES = 5


class SoccerCommentator(Commentator):
    def __init__(self, setup: SoccerSetup, seed: int, stakes: Stakes) -> None:
        super().__init__([team.name for team in setup.teams], seed, stakes)
        self._names = [[*short_names(team.players), ""] for team in setup.teams]
        self._now, self._conditions = StateOfPlay(setup), setup.conditions
        self._saves = Counter[tuple[int, int]]()

    def remarks_on(self, at: int, entry: Entry) -> list[Remark]:
        if not isinstance(entry, Event):
            return []
        self._now.follow(entry)
        if isinstance(entry, ev.PeriodBegan):
            title = f"{PERIODS[entry.period]}: {self.score_line()}"
            return self.heading(at, title, after=self._scene(entry.period))
        if isinstance(entry, ev.MatchOver):
            return self.heading(at, self._ending(entry), before=self._won(entry))
        told = self._tell(entry)
        return [Remark(at, self._now.stamp, getattr(entry, "side", NOBODY), *told)] if told else []

    def _scene(self, period: int) -> str:
        if period == 1:
            return sentences(self.occasion(), self._first_leg())
        if period == HALVES + 1:
            return sentences("Ninety minutes could not part them.", self.on_the_line())
        if period == ev.SHOOT_OUT:
            return sentences("It comes down to penalties.", self.on_the_line())
        return ""

    def _first_leg(self) -> str:
        if not (brought := self._conditions.first_leg):
            return ""
        most, fewest = sorted(brought, reverse=True)
        if most == fewest:
            return f"The first leg ended {most}-{most}."
        return f"{self.teams[brought.index(most)]} lead {most}-{fewest} from the first leg."

    def _won(self, over: ev.MatchOver) -> str:
        if not self._conditions.first_leg:
            return "" if over.winner == NOBODY else self.prize_won(over.winner)
        tie = None if over.abandoned else self._conditions.on_aggregate(*self._now.score)
        if tie is None:
            return self.prize_taken(over.winner)
        return sentences(f"{self.teams[tie[0]]} win {tie[1]}.", self.prize_taken(tie[0]))

    def _ending(self, over: ev.MatchOver) -> str:
        score, now = self.score_line(), self._now
        if over.abandoned:
            return f"Abandoned with {self.teams[1 - over.winner]} under seven men: {score}"
        if now.period != ev.SHOOT_OUT:
            return f"Full time: {score}"
        most, fewest = sorted((sum(side.kicks) for side in now.sides), reverse=True)
        how = f"{most}-{fewest} on penalties" if most > fewest else "on the drawing of lots"
        return f"{score}: {self.teams[over.winner]} win {how}"

    def _late(self) -> bool:
        now = self._now
        return (
            not now.period % 2
            and (90 if now.period == HALVES else 120) - now.minute < _LATE_MINUTES
        )

    def _tell(self, event: Event) -> Told | None:
        match event:
            case ev.Battle(side=side):
                pressed = {1: phrases.PROTECTING, -1: phrases.CHASING} if self._late() else {}
                return self._aside(pressed.get(self._now.lead(side), phrases.BATTLE), event)
            case ev.BallLost():
                return self._aside(phrases.BALL_LOST, event)
            case ev.StoppageAdded():
                return self._aside(phrases.STOPPAGE, event)
            case ev.Shot():
                return self._shot(event)
            case ev.GoalMade() if event.cell:
                text = self._say(phrases.SHOT_TYPES[event.cell][1], event)
            case TacticChosen():
                choices = phrases.TACTICS.get(event.tactic, phrases.TACTICS[""])
                text = self.because(self._say(choices, event), event.reason)
            case ev.Substitution():
                text = self.because(self._say(phrases.SUBSTITUTION, event), event.reason)
            case ev.Booking(side=side, sanction=sanction):
                text = self._say(phrases.SANCTIONS[sanction], event)
                if sanction in ("red", "second yellow"):
                    text += (
                        f" {self.teams[side]} are down to {number(self._now.sides[side].count)}."
                    )
            case ev.Kick(outcome=outcome):
                kicks = "-".join(str(sum(side.kicks)) for side in self._now.sides)
                text = f"{self._say(phrases.PENALTIES[outcome], event)} ({kicks})"
            case _ if choices := _wordings(event):
                text = self._say(choices, event)
            case _:
                return None
        return text, "notable"

    def _shot(self, shot: ev.Shot) -> Told:
        from_spot = shot.chance == "penalty" and "HWK" not in shot.cell
        choices = phrases.PENALTIES[shot.outcome] if from_spot else phrases.SHOTS[shot.cell]
        text = self._say(choices, shot)
        if shot.chance == "play" and shot.defender == NOBODY:
            text = f"{self._say(phrases.BREAK, shot)} {text}"
        if shot.outcome in ev.SCORING:
            return sentences(text, self._scorer(shot), self._standing(shot)), "goal"
        self._saves[shot.side, shot.keeper] += shot.outcome == "saved"
        if not text.endswith("..."):
            if self._late() and self._now.lead(shot.side) in (-1, 0) and shot.outcome != "foul":
                text = sentences(text, self._say(phrases.LATE_CHANCE, shot))
            elif shot.outcome == "saved" and self._saves[shot.side, shot.keeper] in (5, 8):
                count = number(self._saves[shot.side, shot.keeper])
                text = sentences(
                    text, self._say(("That is {n} saves for {keeper}.",), shot, n=count)
                )
        return text, "notable" if shot.chance == "penalty" or "!" in text else "play"

    def _scorer(self, shot: ev.Shot) -> str:
        own = self._now.sides[shot.side]
        goals = own.goals.count(shot.player) if shot.outcome == "goal" else 0
        if goals > 1:
            choices = phrases.HIS_GOALS.get(goals, phrases.MORE_GOALS)
            return self._say(choices, shot, count=number(goals))
        return self._say(phrases.SUBSTITUTE, shot) if goals and shot.player in own.came_on else ""

    def _standing(self, shot: ev.Shot) -> str:
        """What a goal did to the match."""
        flow, side = self.flow, shot.side
        effect = flow.add(side)
        choices = phrases.EFFECTS[effect]
        if self._conditions.first_leg:
            home, away = self._conditions.aggregate(*flow.score)
            return f"It is {flow.seen_by(HOME)}, and {home}-{away} on aggregate."
        if self._late() and effect in phrases.LATE and abs(flow.lead(side)) <= 2:
            choices = phrases.LATE[effect]
        elif effect in phrases.COMEBACK and flow.made_up >= (2 if effect == "level" else 1):
            choices = phrases.COMEBACK[effect]
        elif effect == "opener" and self._now.minute <= _EARLY_MINUTES:
            choices = phrases.EARLY
        elif flow.lead(side) >= 4:
            choices = phrases.ROUT
        return self._say(choices, shot, score=flow.seen_by(side), deficit=number(flow.made_up))

    def _aside(self, choices: Wordings, event: Event) -> Told | None:
        return None if self.worn_out(choices) else (self._say(choices, event), "aside")

    def _say(self, choices: Wordings, event: Event, **more: object) -> str:
        side: int = getattr(event, "side", HOME)
        own, theirs = self._names[side], self._names[1 - side]
        return self.phrasebook.say(
            choices,
            team=self.teams[side],
            rivals=self.teams[1 - side],
            other=theirs[getattr(event, "defender", getattr(event, "opponent", NOBODY))],
            keeper=theirs[getattr(event, "keeper", NOBODY)],
            **{key: own[getattr(event, key, NOBODY)] for key in ("player", "on", "off")},
            **more,
        )


def _wordings(event: Event) -> Wordings:
    match event:
        case ev.Assist():
            return phrases.ASSIST
        case ev.Injury():
            return phrases.INJURY
        case ev.Appeal():
            return phrases.APPEAL[event.given]
        case ev.WentInGoal():
            return ("{player} pulls on the gloves and goes in goal.",)
        case ev.TakerNamed():
            return ("{player} will take the penalties for {team}.",)
        case ev.OrderRefused():
            return ("{team} cannot make that change.",)
    return ()
