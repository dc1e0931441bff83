"""Played figures beside real life, for replays, test drives and seasons."""

from typing import NamedTuple

from lacrosse_desktop.cards.model import Person, TeamCard
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.reports.grid import Value
from lacrosse_desktop.simulation.runner import TeamMeans


class LuckRange(NamedTuple):
    """What the cards give on average, and the lowest and highest that luck alone would give."""

    mean: float
    low: int
    high: int


class ComparedFigure(NamedTuple):
    name: str
    played: float
    real: float | None

    def cells(self) -> list[Value]:
        """Both figures, and the miss in percent."""
        played, real = self.played, self.real
        shown = round(real) if real is not None and real == round(real) else real
        return [played, shown, (played / real - 1) * 100 if real else None]

    def is_beyond(self, luck: LuckRange) -> bool:
        """Whether real life lies outside what the cards give."""
        return self.real is not None and not luck.low <= round(self.real) <= luck.high

    def verdict(self, luck: LuckRange) -> str:
        if self.real is not None and self.is_beyond(luck):
            return "Card runs high" if self.real < luck.low else "Card runs low"
        if luck.low <= self.played <= luck.high:
            return "Within luck"
        return "Fluke: high" if self.played > luck.high else "Fluke: low"


def real_figure(
    card: TeamCard, key: str, person: Person | None = None, games: float | None = None
) -> float | None:
    """A team's or a player's real figure, over `games` games if given. An estimate is not real."""
    real = person.real.get(key) if person else None if key in card.estimated else card.real.get(key)
    if real is None or games is None:
        return real
    return real * games / card.real["games"] if card.real.get("games") else None


class TeamComparison:
    """A team's means over a season of its real length, each beside its real figure."""

    def __init__(self, sport: AnySport, card: TeamCard, means: TeamMeans, fewest: int = 0) -> None:
        self.name = card.name
        self.season = card.real.get("games") or max(means.games, fewest)
        """The number of games that every figure is over: at least `fewest`, if none is real."""
        scale, totals = self.season / max(means.games, 1), means.side.totals

        def compared(name: str, key: str, mean: float, who: Person | None = None) -> ComparedFigure:
            return ComparedFigure(name, mean * scale, real_figure(card, key, who))

        draws = [means.draws] if sport.standing.draw else []
        losses = means.games - means.wins - means.draws
        self.record = [count * scale for count in (means.wins, *draws, losses)]
        self.headlines = [
            compared(sport.standing.label, sport.standing.key, means.standing(sport)),
            compared("Goals for", sport.goals_for, totals[sport.goals_for]),
            compared("Against", "goals_against", totals["goals_against"]),
        ]
        self.totals = {s.key: compared(s.label, s.key, totals[s.key]) for s in sport.stats}
        self.scorers = [
            compared(person.name, "goals", line.stats["goals"], person)
            for person, line in zip(card.roster(), means.side.players, strict=True)
        ]
