"""The state of a game: only what the next ruling needs to know."""

from typing import Final

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.sports.lacrosse.cards import Team
from lacrosse_desktop.sports.lacrosse.dealing import game_day_cards
from lacrosse_desktop.sports.lacrosse.modified import ModifiedRatings
from lacrosse_desktop.sports.lacrosse.options import LacrosseSetup
from lacrosse_desktop.sports.lacrosse.squad import Squad

NEVER: Final = 1_000_000


class Matchup:
    """Two cards, the charts and the house rules."""

    def __init__(self, setup: LacrosseSetup) -> None:
        self.charts = setup.charts
        self.quarter = setup.rules.quarter
        self.injuries = not setup.rules.no_injuries
        self.own_fouls = setup.rules.own_fouls
        shared, absent = setup.rules.shared_two_point, setup.conditions.absent
        self.benches = setup.conditions.old_readings is None
        self.rules = setup.rules
        self.real_life = setup.rules.real_life
        self.neutral = setup.conditions.neutral
        self.coaches = setup.conditions.coaches
        self.tactics = setup.rules.tactics
        self.relief = setup.rules.relief
        self.modifiers: dict[int, ModifiedRatings] = {}
        """Kept from game to game, by `coach._situation`."""
        home, away = game_day_cards(setup)
        if not self.benches:
            absent = _in_the_field(home, absent[HOME]), _in_the_field(away, absent[AWAY])
        self.home = Squad(HOME, home, self.charts.bottoms, shared, absent[HOME])
        self.away = Squad(AWAY, away, self.charts.bottoms, shared, absent[AWAY])
        self.unmodified = [ModifiedRatings(self.home), ModifiedRatings(self.away)]


def _in_the_field(team: Team, absent: list[str]) -> list[str]:
    """A game begun under 1.0.0 has no absent goalies."""
    goalies = [team.roster()[row].key for row in team.goalie_rows()]
    return [key for key in absent if key not in goalies]


class Side:
    """What the next ruling needs to know of one team."""

    def __init__(self, matchup: Matchup, card: Squad) -> None:
        self.card = card
        self.index = card.side
        self.score = 0
        self.modifiers = matchup.unmodified[card.side]
        """By a draw's purpose; for the action card, by "two_point", "shot" or "ground_ball"."""
        self.out_for_game = set(card.absent)
        self.out = set(card.absent)
        """Everyone injured, in the box or on the bench."""
        self.box: list[int] = []
        self.named_goalie = NOBODY
        self.last_goalie = card.most_used
        self.crowd_assists: set[int] = set()
        self.coach = matchup.coaches[card.side]
        self.tactic = ""
        self.ordered = ""
        """The tactic that the coach wants, which may have to wait its turn."""
        self.changed_at = NEVER
        """The cards drawn in this period when the tactic last changed."""


class Match:
    def __init__(self, matchup: Matchup, table: Table) -> None:
        self.matchup = matchup
        self.table = table
        self.home = Side(matchup, matchup.home)
        self.away = Side(matchup, matchup.away)
        self.attack = self.home
        self.defence = self.away
        self.man_up = 0
        """The attack's man-up possessions. The short side never has the ball."""
        self.period = 0
        self.review_at = 0
        """The cards drawn in this period by which the coaches look again, or the period ends."""

    def change_ends(self) -> None:
        self.attack, self.defence = self.defence, self.attack
