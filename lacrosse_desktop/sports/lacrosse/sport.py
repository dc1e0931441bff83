"""Lacrosse behind the Sport interface."""

from collections.abc import Iterable, Sequence
from functools import partial

from lacrosse_desktop.cards.faults import Fault
from lacrosse_desktop.engine.log import Break, Entry, Log, Turn
from lacrosse_desktop.engine.narrator import Narrator
from lacrosse_desktop.engine.options import RuleChanges
from lacrosse_desktop.engine.sport import Play, Sport, Standing, Stride
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.reports.tally import Result, Tally
from lacrosse_desktop.sports.lacrosse import boxscore, cards, grids, rules
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.cards import Team
from lacrosse_desktop.sports.lacrosse.charts import LacrosseCharts
from lacrosse_desktop.sports.lacrosse.charts import faults as faults_of_charts
from lacrosse_desktop.sports.lacrosse.match import Matchup
from lacrosse_desktop.sports.lacrosse.narration import LacrosseNarrator, period_name
from lacrosse_desktop.sports.lacrosse.options import LacrosseRules, LacrosseSetup

UNFITTED_REAL_LIFE = 210
"""The Real life length of cards that were never fitted: about that of a pro season."""


def _is_goal(entry: Entry) -> bool:
    return isinstance(entry, ev.Shot) and entry.outcome == "goal"


def _ends_possession(entry: Entry) -> bool:
    return _is_goal(entry) or isinstance(
        entry, ev.Turnover | ev.LooseBallWon | ev.Foul | ev.PeriodBegan
    )


class Lacrosse(Sport[Team, LacrosseCharts, LacrosseRules]):
    key = "lacrosse"
    title = "Lacrosse"
    team_type = Team
    charts_type = LacrosseCharts
    rules_type = LacrosseRules
    version = 1
    events = ev.EVENTS
    stats = boxscore.STATS
    standing = Standing("wins", "Wins", win=1, draw=0)
    regular_periods = rules.QUARTERS
    overtime = "overtime"
    goals_for = "goals"
    strides = (
        Stride("card", "Card", lambda entry: isinstance(entry, Turn), finishes_play=False),
        Stride("play", "Play", lambda entry: isinstance(entry, Break)),
        Stride("possession", "Possession", _ends_possession),
        Stride("goal", "Goal", _is_goal),
        Stride("quarter", "Quarter", lambda entry: isinstance(entry, ev.PeriodBegan)),
        Stride("game", "Game", lambda entry: False),
    )

    def team_faults(self, team: Team) -> Iterable[Fault]:
        return cards.faults(team)

    def chart_faults(self, charts: LacrosseCharts) -> Iterable[Fault]:
        return faults_of_charts(charts)

    def prepare(self, setup: LacrosseSetup) -> Play:
        return partial(rules.play_match, Matchup(setup))

    def count(self, log: Log, home: Tally, away: Tally) -> Result:
        return boxscore.count(log, home, away)

    def narrator(self, setup: LacrosseSetup, seed: int) -> Narrator:
        return LacrosseNarrator(setup, seed)

    def card_grids(self, team: Team) -> list[Grid]:
        return grids.card_grids(team)

    def chart_grids(self, charts: LacrosseCharts) -> list[Grid]:
        return grids.chart_grids(charts)

    def period_name(self, index: int) -> str:
        return period_name(index + 1)

    def replay_rules(self, teams: Sequence[Team]) -> RuleChanges:
        fitted = [team.real_life for team in teams if team.real_life] or [UNFITTED_REAL_LIFE]
        return {"quarter": round(sum(fitted) / len(fitted))}


LACROSSE = Lacrosse()
