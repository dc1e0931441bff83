"""The state of a match: only what the next ruling needs to know."""

from typing import Final

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.coaching import COMPUTER, NO_TACTICS, PERSON
from lacrosse_desktop.engine.log import Ruling
from lacrosse_desktop.engine.modifiers import Modifiers
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.charts import Possession, RankRow, by_face, rank_ways
from lacrosse_desktop.sports.soccer.game_day import game_day_teams
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.squad import Card, DiceColumn, Squad
from lacrosse_desktop.sports.soccer.tactics import APPROACHES, USUAL, modifiers_for, pinning
from lacrosse_desktop.sports.soccer.team_sheet import TeamSheet, team_sheet

LENGTHS: Final[tuple[int, ...]] = (0, 45, 45, 15, 15, 0)
"""The minutes in each period, from 1."""
STARTS: Final[tuple[int, ...]] = (0, 0, 45, 90, 105, 120)
"""The minutes played before each period."""


def match_minute(period: int, clock: int) -> int:
    return STARTS[period] + min(clock, LENGTHS[period])


class SequenceLine:
    """A row of a possession chart. Compiled rules read this far quicker than the Struct."""

    def __init__(self, row: Possession) -> None:
        self.away, self.stronger = row.side == "away", row.side == "stronger"
        self.referee, self.shot = row.play == "referee", row.play == "shot"
        self.play = row.play


class RankLine:
    """A row of the shot or assist chart, likewise."""

    def __init__(self, row: RankRow) -> None:
        self.rank, self.up_to, self.otherwise = row.rank, row.up_to, row.otherwise


class Matchup:
    """Two squads, the charts, the house rules and the occasion."""

    def __init__(self, setup: SoccerSetup) -> None:
        charts, conditions = setup.charts, setup.conditions
        self.charts = charts
        self.injuries = not setup.rules.no_injuries
        self.careful = setup.rules.careful_once_booked
        self.substitutes = setup.rules.substitutes
        self.extra_substitute = setup.rules.extra_substitute
        self.conditions = conditions
        self.knockout = conditions.knockout
        self.coaches = conditions.coaches
        self.real_life = setup.rules.real_life
        self.own_ratings = setup.rules.own_ratings
        self.true_shares = setup.rules.true_shares
        self.home_advantage = setup.rules.home_advantage
        self.score_effect = setup.rules.score_effect
        self.lenience = setup.rules.lenience
        self.tactics = setup.rules.tactics
        self.subs_by_score = setup.rules.subs_by_score
        for word in self.coaches if self.tactics else ():
            if word not in (PERSON, COMPUTER, NO_TACTICS) and word not in APPROACHES:
                raise UserError(f"Soccer has no tactic called '{word}'.")
        self.possession = [SequenceLine(row) for row in charts.possession]
        self.man_down = [SequenceLine(row) for row in charts.man_down]
        self.shot_chart = [RankLine(row) for row in charts.shot]
        self.assist_chart = [RankLine(row) for row in charts.assist]
        self.unmarked = by_face(charts.unmarked)
        self.assist_ranks = [rank for rank, ways in enumerate(rank_ways(charts.assist)) if ways]
        self.squads: list[Squad] = []
        self.sheets: list[TeamSheet] = []
        self.penalty_charts: list[list[str]] = []
        changes = self.substitutes if setup.rules.tactical_subs else 0
        for side, team in enumerate(game_day_teams(setup)):
            at_home = side == HOME and not conditions.neutral
            real = conditions.lineups[side] if conditions.lineups else []
            self.squads.append(Squad(team, at_home, charts.stock_keeper))
            self.sheets.append(team_sheet(team, conditions.absent[side], real, changes))
            kicks = charts.penalty_home if at_home else charts.penalty_away
            self.penalty_charts.append(by_face(kicks))


class Side:
    def __init__(self, matchup: Matchup, index: int) -> None:
        sheet = matchup.sheets[index]
        self.index = index
        self.squad = matchup.squads[index]
        self.pitch = self.squad.formation(sheet.places)
        self.bench = sheet.bench.copy()
        self.plans = sheet.plans.copy()
        self.person = matchup.coaches[index] == PERSON
        self.picks_tactics = matchup.tactics and matchup.coaches[index] in (PERSON, COMPUTER)
        """Whether the computer, when in charge, chooses tactics."""
        self.picks_changes = matchup.subs_by_score and not sheet.real
        """Whether it chooses each substitution only when the time comes."""
        self.starters = self.pitch
        self.approach = USUAL
        self.at_home = matchup.home_advantage if self.squad.at_home else 0
        self.taker = self.squad.taker
        self.substitutes_left = matchup.substitutes
        self.booked: list[int] = []
        self.score = 0
        self.lead = 0
        """What the coach and the score effect go by: in a second leg, the aggregate."""
        self.modifiers = Modifiers()
        """By a roll's purpose."""
        self.pins = 0
        """What it takes off the other side's Poss."""
        self.next_thought = 0
        """The minute before which the computer coach has nothing to do."""

    def penalty_taker(self) -> Card:
        if self.taker != NOBODY and self.taker in self.pitch.places:
            return self.squad.cards[self.taker]
        return self.pitch.shooters[0]


class Match:
    def __init__(self, matchup: Matchup, table: Table) -> None:
        self.matchup = matchup
        self.table = table
        self.home = Side(matchup, HOME)
        self.away = Side(matchup, AWAY)
        self.period = 1
        self.clock = 0
        self.forfeited = NOBODY
        """The side that has fallen below seven players."""

    def minute(self) -> int:
        return match_minute(self.period, self.clock)

    def other(self, side: Side) -> Side:
        return self.away if side is self.home else self.home

    def take_stock(self) -> None:
        """Renews both sides' modifiers and has the coaches think, after a goal or a lost player."""
        if self.matchup.real_life:
            self.home.lead = self.matchup.conditions.lead(self.home.score, self.away.score)
            self.away.lead = -self.home.lead
            for side in (self.home, self.away):
                self.renew_modifiers(side)
                side.next_thought = 0

    def renew_modifiers(self, side: Side) -> None:
        matchup = self.matchup
        if matchup.real_life:
            behind = matchup.score_effect if side.lead < 0 else 0
            attack = side.pitch.attack if matchup.own_ratings else 0
            rivals = self.other(side)
            side.modifiers = modifiers_for(attack, side.at_home, behind, side.approach, rivals.pins)
            added = attack + side.at_home + behind + side.approach.possession
            pins = pinning(side.pitch.possession + added) if matchup.own_ratings else 0
            if pins != side.pins:
                side.pins = pins
                self.renew_modifiers(rivals)


def read(table: Table, column: DiceColumn, key: str, side: int, player: int) -> str:
    """One look at a column: a fresh 2D6, and a D20 if the cell is split."""
    total = table.roll_2d6(key, side, player)
    cell = column[total]
    if table.explains:
        table.rule(Ruling(key, side, (total - 2,), total, cell[0] if len(cell) == 1 else ev.SPLIT))
    if len(cell) == 1:
        return cell[0]
    face = table.roll(20, ev.SPLIT, side, player)
    if table.explains:
        table.rule(Ruling(key, side, (total - 2,), face, cell[face - 1]))
    return cell[face - 1]


def roll_player(table: Table, side: Side, purpose: str) -> Card:
    """The player whose face a D20 shows, rolling again for an empty place."""
    while True:
        face = table.roll(20, purpose, side.index)
        if table.explains:
            rule_face(table, side, face)
        card = side.pitch.by_face[face]
        if card is not None:
            return card


def rule_face(table: Table, side: Side, face: int) -> None:
    card, top = side.pitch.by_face[face], face + face % 2
    rows = () if card is None else (card.row,)
    table.rule(Ruling("players", side.index, rows, face, span=(top - 1, top)))
