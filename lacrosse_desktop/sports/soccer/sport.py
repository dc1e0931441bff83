"""Soccer behind the Sport interface."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial

from msgspec import convert
from msgspec.structs import asdict

from lacrosse_desktop.cards.faults import Fault
from lacrosse_desktop.cards.model import Appearance, RealGame
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.coaching import Tactic
from lacrosse_desktop.engine.log import Break, Entry, Log, Turn
from lacrosse_desktop.engine.narrator import Narrator
from lacrosse_desktop.engine.options import RuleChanges
from lacrosse_desktop.engine.sport import GameDay, OwnRating, Play, Sport, Standing, Stride
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.reports.tally import Result, Tally
from lacrosse_desktop.sports.soccer import boxscore, cards, grids, own_ratings, rules, team_sheet
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.cards import (
    MOST_A_GAME,
    MOST_ATTACK,
    LeagueTerms,
    Ratings,
    Team,
)
from lacrosse_desktop.sports.soccer.charts import SoccerCharts
from lacrosse_desktop.sports.soccer.charts import faults as faults_of_charts
from lacrosse_desktop.sports.soccer.game_day import game_day_teams
from lacrosse_desktop.sports.soccer.match import Matchup
from lacrosse_desktop.sports.soccer.narration import SoccerNarrator
from lacrosse_desktop.sports.soccer.newcomers import with_newcomers
from lacrosse_desktop.sports.soccer.options import SoccerRules, SoccerSetup
from lacrosse_desktop.sports.soccer.rotation import with_rotation
from lacrosse_desktop.sports.soccer.shootout import anyone_can_miss
from lacrosse_desktop.sports.soccer.shown import SHOWN
from lacrosse_desktop.sports.soccer.tactics import APPROACHES, tactic_of
from lacrosse_desktop.sports.soccer.worth import worth

_KEEPING = "keeping"
"""The editor's key for a keeper's stopping."""


def _is_goal(entry: Entry) -> bool:
    return isinstance(entry, ev.Shot | ev.Kick) and entry.outcome in ev.SCORING


class Soccer(Sport[Team, SoccerCharts, SoccerRules]):
    key = "soccer"
    title = "Soccer"
    team_type = Team
    charts_type = SoccerCharts
    rules_type = SoccerRules
    version = 2
    events = ev.EVENTS
    stats = boxscore.STATS
    shown = SHOWN
    standing = Standing("points", "Points", win=3, draw=1)
    regular_periods = rules.HALVES
    overtime = "extra time"
    goals_for = "score"
    own_ratings = (
        OwnRating("shots", "Shots", "His shots in 90 minutes", 0, MOST_A_GAME, 2),
        OwnRating("assists", "Assists", "His assists in 90 minutes", 0, MOST_A_GAME, 3),
        OwnRating("finishing", "Finish", "Percent of his Offense column that is GOAL", 0, 100, 1),
        OwnRating("possession", "Poss", "His Poss, before home advantage", 0, 20, 0),
        OwnRating(
            "attack",
            "Attack",
            "Tenths of a point that he adds to his side's Poss",
            -MOST_ATTACK,
            MOST_ATTACK,
            0,
        ),
        OwnRating("stopping", "Stop", "Percent of his Defense that is not SHOOTER", 0, 100, 1),
        OwnRating(_KEEPING, "Keep", "Percent of his Goalkeeping that is not GOAL", 0, 100, 1, True),
    )
    strides = (
        Stride("roll", "Roll", lambda entry: isinstance(entry, Turn), finishes_play=False),
        Stride("sequence", "Sequence", lambda entry: isinstance(entry, Break)),
        Stride("goal", "Goal", _is_goal),
        Stride("half", "Half", lambda entry: isinstance(entry, ev.PeriodBegan)),
        Stride("match", "Match", lambda entry: False),
    )

    def team_faults(self, team: Team) -> Iterable[Fault]:
        return cards.faults(team)

    def chart_faults(self, charts: SoccerCharts) -> Iterable[Fault]:
        return faults_of_charts(charts)

    def prepare(self, setup: SoccerSetup) -> Play:
        matchup = Matchup(setup)
        if matchup.conditions.knockout and not anyone_can_miss(matchup):
            home, away = (team.name for team in setup.teams)
            raise UserError(
                f"{home} and {away} cannot play a cup tie: on their cards no penalty kick is "
                "ever missed or saved, so a shoot-out could not end."
            )
        return partial(rules.play_match, matchup)

    def count(self, log: Log, home: Tally, away: Tally) -> Result:
        return boxscore.count(log, home, away)

    def narrator(self, setup: SoccerSetup, seed: int) -> Narrator:
        return SoccerNarrator(setup, seed)

    def card_grids(self, team: Team) -> list[Grid]:
        return grids.card_grids(team)

    def chart_grids(self, charts: SoccerCharts) -> list[Grid]:
        return grids.chart_grids(charts)

    def period_name(self, index: int) -> str:
        return ("1st", "2nd", "ET1", "ET2")[index]

    def real_games(
        self, teams: Sequence[Team], games: Sequence[RealGame], real_life: bool = False
    ) -> list[RealGame]:
        played = with_newcomers(teams, games)
        return with_rotation(teams, played) if real_life else played

    def replay_rules(self, teams: Sequence[Team]) -> RuleChanges:
        return {"careful_once_booked": True, "tactical_subs": True}

    def real_life_rules(self, teams: Sequence[Team]) -> RuleChanges:
        terms = next((team.league for team in teams if team.league), LeagueTerms())
        switches = ("own_ratings", "true_shares", "tactics", "subs_by_score")
        numbers = ("substitutes", "extra_substitute", "score_effect", "home_advantage", "lenience")
        return {
            **self.replay_rules(teams),
            **dict.fromkeys(switches, True),
            **{key: getattr(terms, key) for key in numbers},
        }

    def is_real_life(self, rules: SoccerRules) -> bool:
        return rules.real_life

    def game_day(self, setup: SoccerSetup) -> tuple[GameDay[Team], GameDay[Team]]:
        cards, conditions = game_day_teams(setup), setup.conditions

        def of(side: int) -> GameDay[Team]:
            lineup = conditions.lineups[side] if conditions.lineups else []
            sheet = team_sheet.team_sheet(cards[side], conditions.absent[side], lineup)
            starters = frozenset(sheet.places) - {NOBODY}
            return GameDay(cards[side], starters.union(sheet.bench), starters)

        return of(HOME), of(AWAY)

    def usual_lineup(self, team: Team, absent: Collection[str] = ()) -> list[Appearance]:
        sheet = team_sheet.team_sheet(team, absent)
        return team_sheet.chosen_lineup(team, sheet.places, sheet.bench)

    def lineup_faults(self, team: Team, lineup: Sequence[Appearance]) -> list[str]:
        return team_sheet.lineup_faults(team, lineup)

    def tactics(self, setup: SoccerSetup) -> Sequence[Tactic]:
        return self.usual_tactics() if setup.rules.tactics else ()

    def usual_tactics(self) -> Sequence[Tactic]:
        return [tactic_of(approach) for key, approach in APPROACHES.items() if key]

    def worth(self, team: Team) -> list[float]:
        return worth(team)

    def ratings_of(self, team: Team) -> list[dict[str, float]]:
        outfield = [each.key for each in self.own_ratings if not each.in_goal]
        return [
            {_KEEPING: own.stopping}
            if player.is_keeper
            else {key: getattr(own, key) for key in outfield}
            for player, own in zip(team.players, own_ratings.ratings_of(team), strict=True)
        ]

    def with_ratings(self, team: Team, ratings: Sequence[Mapping[str, float]]) -> Team:
        changed = [
            convert(
                asdict(own) | {"stopping" if key == _KEEPING else key: n for key, n in row.items()},
                Ratings,
                strict=False,
            )
            for own, row in zip(own_ratings.ratings_of(team), ratings, strict=True)
        ]
        return own_ratings.with_ratings(team, changed)


SOCCER = Soccer()
