"""Lacrosse behind the Sport interface."""

from collections.abc import Iterable, Sequence

from lacrosse_desktop.cards.faults import Fault
from lacrosse_desktop.engine.log import Break, Entry, Log, Turn
from lacrosse_desktop.engine.narrator import Narrator
from lacrosse_desktop.engine.sport import Option, Play, Rules, Setup, Sport, Standing, Stride
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.reports.tally import Result, Tally
from lacrosse_desktop.sports.lacrosse import boxscore, cards, grids, rules
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.cards import LONGEST_QUARTER, RULEBOOK_QUARTER, Team
from lacrosse_desktop.sports.lacrosse.charts import LacrosseCharts
from lacrosse_desktop.sports.lacrosse.charts import faults as faults_of_charts
from lacrosse_desktop.sports.lacrosse.narration import LacrosseNarrator, period_name

UNFITTED_REAL_LIFE = 210
"""The Real life length of cards that were never fitted: about that of a pro season."""


def _is_goal(entry: Entry) -> bool:
    return isinstance(entry, ev.Shot) and entry.outcome == "goal"


def _ends_possession(entry: Entry) -> bool:
    return _is_goal(entry) or isinstance(
        entry, ev.Turnover | ev.LooseBallWon | ev.Foul | ev.PeriodBegan
    )


class Lacrosse(Sport[Team, LacrosseCharts]):
    key = "lacrosse"
    title = "Lacrosse"
    team_type = Team
    charts_type = LacrosseCharts
    version = 1
    events = ev.EVENTS
    stats = boxscore.STATS
    standing = Standing("wins", "Wins", win=1, draw=0)
    regular_periods = rules.QUARTERS
    overtime = "overtime"
    goals_for = "goals"
    options = (
        Option(
            "quarter",
            "Cards a quarter",
            "The rulebook plays one trip through the deck; real scores take about two.",
            RULEBOOK_QUARTER,
            least=1,
            most=LONGEST_QUARTER,
        ),
        Option("no_injuries", "No injuries", "A foul with an injury is a plain foul.", False),
        Option(
            "own_fouls",
            "Fouls are always on the team in control",
            "The action card is never read against the defence's Ground Ball rating.",
            False,
        ),
        Option(
            "shared_two_point",
            "Draw for shared 2PTG ratings",
            "Everyone who shares a 2PTG rating may shoot, not only the topmost.",
            False,
        ),
    )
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

    def prepare(self, setup: Setup[Team, LacrosseCharts]) -> Play:
        return rules.Matchup(setup).play

    def count(self, log: Log, home: Tally, away: Tally) -> Result:
        return boxscore.count(log, home, away)

    def narrator(self, setup: Setup[Team, LacrosseCharts], seed: int) -> Narrator:
        return LacrosseNarrator(setup, seed)

    def card_grids(self, team: Team) -> list[Grid]:
        return grids.card_grids(team)

    def chart_grids(self, charts: LacrosseCharts) -> list[Grid]:
        return grids.chart_grids(charts)

    def period_name(self, index: int) -> str:
        return period_name(index + 1)

    def replay_rules(self, teams: Sequence[Team]) -> Rules:
        fitted = [team.real_life for team in teams if team.real_life] or [UNFITTED_REAL_LIFE]
        return {"quarter": round(sum(fitted) / len(fitted))}


PART = Lacrosse()
