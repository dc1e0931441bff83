"""The run of results that a team is on."""

from typing import NamedTuple

from lacrosse_desktop.reports.grid import TEAM, Column
from lacrosse_desktop.reports.phrasing import number
from lacrosse_desktop.season.model.standings import TeamRecord
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import Link, Listing

_KINDS = {
    "W": (3, "won {} in a row", "Won"),
    "L": (3, "lost {} in a row", "Lost"),
    "D": (3, "drawn {} in a row", "Drawn"),
    "WD": (6, "gone {} games unbeaten", "Unbeaten"),
    "LD": (6, "gone {} games without a win", "No win"),
}
"""By the results that keep it going: the shortest worth a word, and the words."""


class Streak(NamedTuple):
    results: str
    games: int

    @property
    def words(self) -> str:
        """What follows "They have": "won four in a row"."""
        return _KINDS[self.results][1].format(number(self.games))

    @property
    def weight(self) -> float:
        """For comparing streaks of different kinds."""
        return self.games / _KINDS[self.results][0]


def streak_in(form: str) -> Streak | None:
    """The most remarkable that a string of W, D and L ends with."""
    every = (Streak(results, len(form) - len(form.rstrip(results))) for results in _KINDS)
    return max((s for s in every if s.weight >= 1), key=lambda s: s.weight, default=None)


def form_of(season: Season, team: int, last: int | None = None) -> str:
    """A team's results in every stage, up to and with the fixture `last` if one is given."""
    record, position = TeamRecord(), season.plan.position
    games = (f for f in season.fixtures_of(team) if last is None or position[f] <= position[last])
    for game in season.results_of(games):
        record.add(game, game.teams.index(team), season.plan.terms.scoring)
    return record.form


def current(season: Season) -> Listing:
    teams = season.plan.teams
    found = [(s, team) for team in range(len(teams)) if (s := streak_in(form_of(season, team)))]
    found.sort(key=lambda pair: ("L" in pair[0].results, -pair[0].weight))
    return Listing(
        title="Current streaks",
        columns=[TEAM, Column("streak", "Streak", "text"), Column("games", "Games", strong=True)],
        rows=[[teams[team].name, _KINDS[s.results][2], s.games] for s, team in found],
        links=[Link("team", team) for _, team in found],
    )
