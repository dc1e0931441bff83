"""A test drive's means over a season of the card's real length, beside its real figures."""

from typing import NamedTuple

from lacrosse_desktop.cards.model import TeamCard, short_names
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.reports.grid import Grid, Value
from lacrosse_desktop.simulation.drive import Drive
from lacrosse_desktop.simulation.replay import beside, real_figure

_SHORTEST_SEASON = 10
"""For a card with no real one: a record over two games says little."""


class ComparedFigure(NamedTuple):
    name: str
    played: float
    real: float | None

    def values(self) -> list[Value]:
        return [self.name, *beside(self.played, self.real)]


class DriveReport(NamedTuple):
    season: float
    """The number of games that every figure is over."""
    record: list[float]
    """Wins, any draws, and losses."""
    headlines: list[ComparedFigure]
    """What the league is ranked by, goals for, and goals against."""
    scorers: list[ComparedFigure]
    """Everyone, the leaders first."""
    totals: list[ComparedFigure]

    def grids(self) -> list[Grid]:
        parts = (("Team", [self.headlines[0], *self.totals]), ("Goals", self.scorers))
        return [
            Grid(
                title=title,
                columns=[title, "Test drive", "Real", "Off %"],
                rows=[line.values() for line in lines],
            )
            for title, lines in parts
        ]


def report(sport: AnySport, team: TeamCard, drive: Drive) -> DriveReport:
    played = drive.played
    season = team.real.get("games") or max(played.games, _SHORTEST_SEASON)
    scale = season / played.games

    def line(name: str, key: str, mean: float) -> ComparedFigure:
        return ComparedFigure(name, mean * scale, real_figure(team, key))

    totals, roster = played.side.totals, team.roster()
    draws = [played.draws] if sport.standing.draw else []
    record = [played.wins, *draws, played.games - played.wins - played.draws]
    headlines = [
        line(sport.standing.label, sport.standing.key, played.standing(sport)),
        line("Goals for", sport.goals_for, totals[sport.goals_for]),
        line("Against", "goals_against", totals["goals_against"]),
    ]
    scorers = [
        ComparedFigure(name, own.stats["goals"] * scale, person.real.get("goals"))
        for name, person, own in zip(short_names(roster), roster, played.side.players, strict=True)
    ]
    # By the real figure where that is higher, so that a star whom the card starves is still seen.
    scorers.sort(key=lambda each: (-max(round(each.played), each.real or 0), -each.played))
    every = [line(stat.label, stat.key, totals[stat.key]) for stat in sport.stats]
    return DriveReport(season, [count * scale for count in record], headlines, scorers, every)
