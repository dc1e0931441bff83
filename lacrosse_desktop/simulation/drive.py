"""The test drive: one card against a set, a short batch of games at a time."""

from functools import lru_cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from lacrosse_desktop.cards.model import RealGame, TeamCard, short_names
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import Column, Grid
from lacrosse_desktop.reports.tally import SideScore
from lacrosse_desktop.simulation.comparison import TeamComparison
from lacrosse_desktop.simulation.replay import beside_columns
from lacrosse_desktop.simulation.runner import Pairing, TeamMeans, pairings_of, play_many
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.storage.leagues import on_terms_of

ENOUGH_GAMES = 4000
_FIRST_BATCH, _BATCH = 80, 250
"""Batches are short, because an edit waits for the one under way."""
_SHORTEST_SEASON = 10
"""The games shown for a card with no real season: a record over two says little."""


class Opposition(Struct, frozen=True):
    """The set that a card is test driven against."""

    folder: Path
    replaces: str
    """The card takes the place of the set's team of this name, if there is one."""
    real_schedule: bool
    edition: int = 0
    """Changes when the set's files may have."""


class Drive(Struct):
    """A test drive's figures so far."""

    played: TeamMeans
    """Means for one time through the card's games."""
    times: int
    scheduled: bool
    """Whether the set's real schedule has games for the card."""
    pairings: list[Pairing]
    """The card's games with their line-ups, which later batches play again."""

    @property
    def games(self) -> int:
        return self.played.games * self.times


def opponents(opposition: Opposition) -> list[TeamCard]:
    teams = _load(opposition.folder, opposition.edition).teams
    others = [team for team in teams if team.name != opposition.replaces]
    if not others:
        raise UserError("This set has no other team that can be played. Choose another.")
    return others


def real_games(opposition: Opposition) -> list[RealGame]:
    """The games of the team that the card replaces, against teams that can be played."""
    names = {opposition.replaces, *(team.name for team in opponents(opposition))}
    return [
        game
        for game in _load(opposition.folder, opposition.edition).info.games
        if opposition.replaces in (game.home, game.away) and {game.home, game.away} <= names
    ]


def drive_on(team: TeamCard, opposition: Opposition, so_far: Drive | None) -> Drive:
    """The test drive after one more batch. Seeds are fixed, so only an edit changes it."""
    card_set = _load(opposition.folder, opposition.edition)
    teams = on_terms_of([replace(team, name=opposition.replaces), *opponents(opposition)])
    scheduled = bool(real_games(opposition))
    games = card_set.info.games if scheduled and opposition.real_schedule else []
    pairings = so_far.pairings if so_far else _pairings(teams, games)
    times = max((_BATCH if so_far else _FIRST_BATCH) // len(pairings), 1)
    sport, seed = card_set.sport, so_far.times if so_far else 0
    charts = cardfile.standard_charts(sport)
    rules = sport.rules(sport.real_life_rules(teams), card_set.info.rules)
    played = play_many(sport, teams, pairings, charts, rules, times, seed, workers=1).teams[0]
    if so_far:
        played = _blend(so_far.played, played, times / (times + so_far.times))
    return Drive(played, seed + times, scheduled, pairings)


def report(sport: AnySport, team: TeamCard, drive: Drive) -> TeamComparison:
    """The drive beside real life, with the scorers under short names and the leaders first."""
    found = TeamComparison(sport, team, drive.played, _SHORTEST_SEASON)
    named = zip(found.scorers, short_names(team.roster()), strict=True)
    found.scorers = [goals._replace(name=name) for goals, name in named]
    # By the real figure where that is higher, so that a star whom the card starves is still seen.
    found.scorers.sort(key=lambda each: (-max(round(each.played), each.real or 0), -each.played))
    return found


def drive_grids(found: TeamComparison) -> list[Grid]:
    parts = ("Team", [found.headlines[0], *found.totals.values()]), ("Goals", found.scorers)
    return [
        Grid(
            title=title,
            columns=[Column("name", title, "text"), *beside_columns("played", "Test drive")],
            rows=[[figure.name, *figure.cells()] for figure in figures],
        )
        for title, figures in parts
    ]


def _pairings(teams: list[TeamCard], games: list[RealGame]) -> list[Pairing]:
    """The first team's games, of a whole schedule or else twice against everyone."""
    name = teams[0].name
    meetings = (pair for other in teams[1:] for pair in ((name, other.name), (other.name, name)))
    every = pairings_of(teams, games or [RealGame(*pair) for pair in meetings], real_life=True)
    return [pair for pair in every if 0 in (pair.home, pair.away)]


@lru_cache(maxsize=2)
def _load(folder: Path, edition: int) -> library.CardSet:
    return library.load_set(folder)


def _blend(old: TeamMeans, new: TeamMeans, share: float) -> TeamMeans:
    """The mean of both, where the new games are `share` of them all."""

    def mean(first: float, second: float) -> float:
        return first + (second - first) * share

    def means(first: dict[str, float], second: dict[str, float]) -> dict[str, float]:
        return {key: mean(value, second[key]) for key, value in first.items()}

    pairs = zip(old.side.players, new.side.players, strict=True)
    players = [replace(line, stats=means(line.stats, other.stats)) for line, other in pairs]
    side = SideScore(old.side.name, means(old.side.totals, new.side.totals), players)
    return TeamMeans(side, old.games, mean(old.wins, new.wins), mean(old.draws, new.draws))
