"""The state of play as a spectator sees it, worked out from the log alone."""

from lacrosse_desktop.cards.sides import HOME, NOBODY
from lacrosse_desktop.engine import coaching
from lacrosse_desktop.engine.log import Entry, Log, Turn
from lacrosse_desktop.sports.lacrosse import events as ev


class StateOfPlay:
    """The state of play, kept up entry by entry."""

    def __init__(self) -> None:
        self.period = 1
        self.cards = 0
        self.whistle = 0
        """The cards drawn by the latest shot or foul, which also times its assist or injury."""
        self.score = [0, 0]
        self.ball = NOBODY
        self.man_up = ev.ManUp(HOME, 0)
        self.injured: list[ev.Injury] = []
        self.named = [NOBODY, NOBODY]
        self.tactics = ["", ""]
        self.over = False

    def follow(self, entry: Entry) -> None:
        match entry:
            case Turn(kind="card"):
                self.cards += 1
            case ev.PeriodBegan(period=period):
                self.period, self.cards, self.ball = period, 0, NOBODY
                self.injured = [injury for injury in self.injured if injury.out_for == "game"]
            case ev.FaceOffWon(side=side) | ev.LooseBallWon(side=side):
                self.ball = side
            case ev.Turnover(side=side):
                self.ball = 1 - side
            case ev.Foul():
                self.whistle = entry.card
            case ev.Shot():
                self.ball, self.whistle = NOBODY, entry.card
                self.score[entry.side] += entry.points * (entry.outcome == "goal")
            case ev.ManUp():
                self.man_up = entry
                self.ball = entry.side if entry.possessions else self.ball
            case ev.Injury():
                self.injured.append(entry)
            case ev.GoalieNamed(side=side, player=player):
                self.named[side] = player
            case coaching.TacticChosen(side=side, tactic=tactic):
                self.tactics[side] = tactic
            case ev.GameOver():
                self.over, self.ball = True, NOBODY


def state_of_play(log: Log) -> StateOfPlay:
    now = StateOfPlay()
    for entry in log:
        now.follow(entry)
    return now
