"""Soccer behind the Sport interface."""

from collections.abc import Iterable, Sequence
from functools import partial

from lacrosse_desktop.cards.faults import Fault
from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.engine.log import Break, Entry, Log, Turn
from lacrosse_desktop.engine.narrator import Narrator
from lacrosse_desktop.engine.options import RuleChanges
from lacrosse_desktop.engine.sport import Play, Sport, Standing, Stride
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.reports.tally import Result, Tally
from lacrosse_desktop.sports.soccer import boxscore, cards, grids, rules
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.cards import Team
from lacrosse_desktop.sports.soccer.charts import SoccerCharts
from lacrosse_desktop.sports.soccer.charts import faults as faults_of_charts
from lacrosse_desktop.sports.soccer.match import Matchup
from lacrosse_desktop.sports.soccer.narration import SoccerNarrator
from lacrosse_desktop.sports.soccer.newcomers import with_newcomers
from lacrosse_desktop.sports.soccer.options import SoccerRules, SoccerSetup
from lacrosse_desktop.sports.soccer.shootout import anyone_can_miss


def _is_goal(entry: Entry) -> bool:
    return isinstance(entry, ev.Shot | ev.Kick) and entry.outcome in ev.SCORING


class Soccer(Sport[Team, SoccerCharts, SoccerRules]):
    key = "soccer"
    title = "Soccer"
    team_type = Team
    charts_type = SoccerCharts
    rules_type = SoccerRules
    version = 1
    events = ev.EVENTS
    stats = boxscore.STATS
    standing = Standing("points", "Points", win=3, draw=1)
    regular_periods = rules.HALVES
    overtime = "extra time"
    goals_for = "score"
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
        if matchup.knockout and not anyone_can_miss(matchup):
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
        return with_newcomers(teams, games)

    def replay_rules(self, teams: Sequence[Team]) -> RuleChanges:
        return {"careful_once_booked": True, "tactical_subs": True}


SOCCER = Soccer()
