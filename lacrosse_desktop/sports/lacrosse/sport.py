"""Lacrosse behind the Sport interface."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from lacrosse_desktop.cards.faults import Fault
from lacrosse_desktop.cards.model import Appearance, RealGame
from lacrosse_desktop.engine.coaching import Tactic
from lacrosse_desktop.engine.log import Break, Entry, Log, Turn
from lacrosse_desktop.engine.narrator import Narrator
from lacrosse_desktop.engine.options import RuleChanges
from lacrosse_desktop.engine.sport import GameDay, Play, Sport, Standing, Stride
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.reports.tally import Result, Tally
from lacrosse_desktop.sports.lacrosse import (
    boxscore,
    cards,
    dealing,
    grids,
    own_ratings,
    rules,
    tactics,
)
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.cards import DealtTeam, LeagueTerms, OwnRatings, Team
from lacrosse_desktop.sports.lacrosse.charts import LacrosseCharts
from lacrosse_desktop.sports.lacrosse.charts import faults as faults_of_charts
from lacrosse_desktop.sports.lacrosse.clock import period_name
from lacrosse_desktop.sports.lacrosse.match import Matchup
from lacrosse_desktop.sports.lacrosse.narration import LacrosseNarrator
from lacrosse_desktop.sports.lacrosse.options import LacrosseRules, LacrosseSetup
from lacrosse_desktop.sports.lacrosse.selection import Selector, with_lineups
from lacrosse_desktop.sports.lacrosse.shown import SHOWN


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
    version = cards.VERSION
    events = ev.EVENTS
    stats = boxscore.STATS
    shown = SHOWN
    standing = Standing("wins", "Wins", win=1, draw=0)
    regular_periods = rules.QUARTERS
    overtime = "overtime"
    goals_for = "goals"
    own_ratings = own_ratings.EDITED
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
        fitted = [team.real_life for team in teams if team.real_life] or [
            dealing.UNFITTED_REAL_LIFE
        ]
        return {"quarter": round(sum(fitted) / len(fitted))}

    def real_life_rules(self, teams: Sequence[Team]) -> RuleChanges:
        fitted = [team.league for team in teams if team.league]
        terms = fitted or [dealing.terms_of(Selector(team)) for team in teams]
        return tactics.rules_for(terms or [LeagueTerms()])

    def is_real_life(self, rules: LacrosseRules) -> bool:
        return rules.real_life

    def real_games(
        self, teams: Sequence[Team], games: Sequence[RealGame], real_life: bool = False
    ) -> Sequence[RealGame]:
        """The Rulebook game has no line-ups."""
        if real_life:
            return with_lineups(teams, games)
        return [replace(game, lineups=None) for game in games]

    def game_day(self, setup: LacrosseSetup) -> tuple[GameDay[Team], GameDay[Team]]:
        days: list[GameDay[Team]] = [
            GameDay(card, card.dressed, card.dressed - set(card.in_goal[1:]))
            for card in dealing.game_day_cards(setup)
            if isinstance(card, DealtTeam)
        ]
        if not days:
            for day in super().game_day(setup):
                goalies = set(day.card.goalie_rows())  # if all are out, they play after all
                fit = day.dressed if day.dressed & goalies else day.dressed | goalies
                days.append(GameDay(day.card, fit, fit))
        return days[0], days[1]

    def usual_lineup(self, team: Team, absent: Collection[str] = ()) -> list[Appearance]:
        selector = Selector(team)
        return selector.lineup(selector.selection([], absent))

    def lineup_faults(self, team: Team, lineup: Sequence[Appearance]) -> list[str]:
        return list(Selector(team).faults(lineup))

    def tactics(self, setup: LacrosseSetup) -> list[Tactic]:
        keys = tactics.open_to(setup.rules, any(team.two_point for team in setup.teams))
        return [tactics.described(key, setup.rules) for key in keys]

    def usual_tactics(self) -> list[Tactic]:
        return [tactics.described(key, self.rules()) for key in tactics.TACTICS]

    def worth(self, team: Team) -> list[float]:
        return dealing.worth(team)

    def ratings_of(self, team: Team) -> list[dict[str, float]]:
        keys = [rating.key for rating in self.own_ratings]
        return [{key: getattr(own, key) for key in keys} for own in own_ratings.ratings_of(team)]

    def with_ratings(self, team: Team, ratings: Sequence[Mapping[str, float]]) -> Team:
        """A card that was never fitted keeps its present side as its league's average."""
        rated = own_ratings.with_ratings(team, [OwnRatings(printed=[], **row) for row in ratings])
        return replace(rated, version=self.version, league=dealing.terms_of(Selector(team)))


LACROSSE = Lacrosse()
