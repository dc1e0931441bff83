"""The state of play as a spectator sees it, worked out from the log alone."""

from lacrosse_desktop.cards.sides import HOME, NOBODY
from lacrosse_desktop.engine.coaching import PERSON, TacticChosen
from lacrosse_desktop.engine.log import Entry, Event, Log, Modifier
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.cards import PLACES, Ratings, Team
from lacrosse_desktop.sports.soccer.game_day import game_day_teams
from lacrosse_desktop.sports.soccer.match import STARTS, match_minute
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.rules import HALVES
from lacrosse_desktop.sports.soccer.shares import share_tops
from lacrosse_desktop.sports.soccer.tactics import (
    APPROACHES,
    USUAL,
    attack_points,
    modifiers_for,
    pinning,
    side_possession,
)


class SideState:
    def __init__(self, team: Team, absent: list[str], person: bool) -> None:
        self.team = team
        self.places = [NOBODY] * (PLACES + 1)
        self.vacated: dict[int, int] = {}
        """Who last left each place."""
        self.person = person
        self.approach = USUAL
        self.named_taker = team.taker_row()
        self.out = {row: "absent" for row, p in enumerate(team.players) if p.key in absent}
        """Why each player who can take no further part cannot."""
        self.booked: set[int] = set()
        self.came_on: list[int] = []
        self.goals: list[int] = []
        """The scorer of each goal; NOBODY for an own goal."""
        self.kicks: list[bool] = []

    @property
    def count(self) -> int:
        return sum(row != NOBODY for row in self.places)

    def bench(self) -> list[int]:
        rows = range(len(self.team.players))
        return [row for row in rows if row not in self.places and row not in self.out]

    def attack(self) -> int:
        return attack_points(sum(own.attack for own in self._outfield_ratings()))

    def possession(self) -> int:
        return side_possession([own.possession for own in self._outfield_ratings()])

    def _outfield_ratings(self) -> list[Ratings]:
        ratings = [self.team.players[row].ratings for row in self.places[1:] if row != NOBODY]
        return [own for own in ratings if own]

    def ranking(self, chart: str) -> list[int]:
        """Who holds each rank of the "shot" or "assist" chart, from the keeper's to 10."""
        players = self.team.players
        outfield = [row for row in self.places[1:] if row != NOBODY]
        outfield.sort(key=lambda row: -getattr(players[row], f"{chart}_rating"))
        return [self.places[ev.GOAL_MOUTH], *outfield, *[NOBODY] * (PLACES - len(outfield))]

    def shares(self, chart: str) -> dict[int, tuple[int, int]]:
        """With true shares: the range for "shot" or "assist" of each player who has one."""
        keeper, *outfield = self.places
        rows = [
            row for row in (*outfield, keeper if chart == "assist" else NOBODY) if row != NOBODY
        ]
        tops = share_tops([getattr(self.team.players[row], f"{chart}_rating") for row in rows])
        spans = zip(rows, [0, *tops], tops, strict=False)
        return {row: (below + 1, top) for row, below, top in spans if top > below}

    def taker(self) -> int:
        playing = self.named_taker != NOBODY and self.named_taker in self.places
        return self.named_taker if playing else self.ranking("shot")[1]

    def vacate(self, player: int) -> None:
        place = self.places.index(player)
        self.places[place], self.vacated[place] = NOBODY, player

    def lose(self, player: int, why: str) -> None:
        if player in self.places:
            self.vacate(player)
            self.out[player] = why


class StateOfPlay:
    """Kept up entry by entry."""

    def __init__(self, setup: SoccerSetup) -> None:
        self._rules, conditions = setup.rules, setup.conditions
        self.sides = [
            SideState(team, conditions.absent[side], conditions.coaches[side] == PERSON)
            for side, team in enumerate(game_day_teams(setup))
        ]
        self._conditions = conditions
        self._at_home = 0 if conditions.neutral else setup.rules.home_advantage
        self.period = 1
        self.clock = 0
        self.added = 0
        """Which sequence of stoppage time this is."""
        self.ball = NOBODY
        self.over: ev.MatchOver | None = None
        self.stamp = ""
        """The time of the latest event: "67′", "HT"."""

    @property
    def score(self) -> tuple[int, int]:
        return len(self.sides[0].goals), len(self.sides[1].goals)

    @property
    def minute(self) -> int:
        return match_minute(self.period, self.clock)

    @property
    def time(self) -> str:
        """Such as "67" or "90+2"."""
        return f"{self.minute}+{self.added}" if self.added else str(self.minute)

    def lead(self, side: int) -> int:
        """On aggregate, in a second leg."""
        return self._conditions.lead(*self.score) * (1 if side == HOME else -1)

    def substitutes_left(self, side: int) -> int:
        if self.over or self.period == ev.SHOOT_OUT:
            return 0
        extra = self._rules.extra_substitute and self.period > HALVES
        return self._rules.substitutes + extra - len(self.sides[side].came_on)

    def possession_modifiers(self, side: int) -> tuple[Modifier, ...]:
        rivals = self.sides[1 - side]
        theirs = rivals.possession() + sum(self._added(1 - side)) + rivals.approach.possession
        pinned = pinning(theirs) * self._rules.own_ratings
        modifiers = modifiers_for(*self._added(side), self.sides[side].approach, pinned)
        return modifiers.listed(ev.POSSESSION)

    def _added(self, side: int) -> tuple[int, int, int]:
        """To a side's Poss: for its Attack, for being at home and for being behind."""
        return (
            self.sides[side].attack() * self._rules.own_ratings,
            self._at_home * (side == HOME),
            self._rules.score_effect * (self.lead(side) < 0),
        )

    def follow(self, entry: Entry) -> None:
        match entry:
            case ev.Battle():
                self.ball, self.clock = entry.side, entry.clock
            case ev.BallLost():
                self.ball = entry.side
            case ev.Shot() if entry.outcome in ev.SCORING:
                scorer = entry.player if entry.outcome == "goal" else NOBODY
                self.sides[entry.side].goals.append(scorer)
                self.clock += 1
            case ev.PeriodBegan():
                self.period, self.clock, self.added, self.ball = entry.period, 0, 0, NOBODY
            case ev.StoppageAdded():
                self.added += 1
            case ev.Injury():
                self.sides[entry.side].lose(entry.player, "injured")
                self.clock += 1
            case ev.Kick() if entry.outcome != "foul":
                self.sides[entry.side].kicks.append(entry.outcome in ev.SCORING)
            case ev.MatchOver():
                self.over, self.ball = entry, NOBODY
            case _:
                self._follow_change(entry)
        if isinstance(entry, Event):
            self._stamp(entry)

    def _stamp(self, event: Event) -> None:
        """A goal or an injury belongs to the minute before the one that it adds to the clock."""
        if self.period == ev.SHOOT_OUT:
            self.stamp = "Pens"
        elif self.at_interval():
            self.stamp = "HT" if self.period == HALVES else f"{STARTS[self.period]}′"
        elif not isinstance(event, ev.Shot | ev.GoalMade | ev.Assist | ev.Injury):
            self.stamp = f"{self.time}′"

    def _follow_change(self, entry: Entry) -> None:
        match entry:
            case ev.LinedUp(side=side, places=places):
                self.sides[side].places = list(places)
                for row in places:
                    self.sides[side].out.pop(row, None)
            case ev.Booking(side=side, player=player, sanction="yellow"):
                self.sides[side].booked.add(player)
            case ev.Booking(side=side, player=player, sanction="red" | "second yellow"):
                self.sides[side].lose(player, "sent off")
            case ev.Substitution(side=side, off=off, on=on, place=place):
                self.sides[side].lose(off, "substituted")
                self.sides[side].places[place] = on
                self.sides[side].came_on.append(on)
            case ev.WentInGoal(side=side, player=player):
                self.sides[side].vacate(player)
                self.sides[side].places[ev.GOAL_MOUTH] = player
            case ev.TakerNamed(side=side, player=player):
                self.sides[side].named_taker = player
            case ev.CoachChanged(side=side, person=person):
                self.sides[side].person = person
            case TacticChosen(side=side, tactic=tactic):
                self.sides[side].approach = APPROACHES.get(tactic, USUAL)

    def before_kick_off(self) -> bool:
        return self.minute == 0

    def at_interval(self) -> bool:
        """No sequence of this period has been played, but an earlier period has."""
        return self.clock == 0 and STARTS[self.period] > 0


def state_of_play(setup: SoccerSetup, log: Log) -> StateOfPlay:
    now = StateOfPlay(setup)
    for entry in log:
        now.follow(entry)
    return now
