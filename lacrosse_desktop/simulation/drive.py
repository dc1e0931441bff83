"""The test drive: one card against a set, a short batch of games at a time."""

from functools import lru_cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from lacrosse_desktop.cards.model import RealGame, TeamCard
from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.tally import SideScore
from lacrosse_desktop.simulation.bulk import Pairing, TeamMeans, pairings_of, play_many
from lacrosse_desktop.storage import cardfile, library

ENOUGH_GAMES = 4000
_FIRST_BATCH, _BATCH = 80, 250
"""An edit waits for the batch under way, so they are short."""


class Course(Struct, frozen=True):
    """Whom the card plays."""

    folder: Path
    replaces: str
    """The card takes the place of the set's team of this name, if there is one."""
    real_schedule: bool
    edition: int = 0
    """Changes when the set's files may have."""


class Drive(Struct):
    played: TeamMeans
    """Means for one time through the card's games."""
    times: int
    scheduled: bool
    """Whether the set's real schedule has games for the card."""

    @property
    def games(self) -> int:
        return self.played.games * self.times


def opponents(course: Course) -> list[TeamCard]:
    teams = _load(course.folder, course.edition).teams
    others = [team for team in teams if team.name != course.replaces]
    if not others:
        raise UserError("This set has no other team that can be played. Choose another.")
    return others


def real_games(course: Course) -> list[RealGame]:
    """Those of the team that the card replaces, against teams that can be played."""
    names = {course.replaces, *(team.name for team in opponents(course))}
    return [
        game
        for game in _load(course.folder, course.edition).info.games
        if course.replaces in (game.home, game.away) and {game.home, game.away} <= names
    ]


def drive_on(team: TeamCard, course: Course, so_far: Drive | None) -> Drive:
    """One more batch. The seeds are always the same, so only an edit changes the answer."""
    card_set = _load(course.folder, course.edition)
    teams = [replace(team, name=course.replaces), *opponents(course)]
    games = real_games(course)
    if games and course.real_schedule:
        pairings = pairings_of(teams, games)
    else:
        sides = [pair for other in range(1, len(teams)) for pair in ((0, other), (other, 0))]
        pairings = [Pairing(*pair, Conditions()) for pair in sides]
    times = max((_BATCH if so_far else _FIRST_BATCH) // len(pairings), 1)
    sport, seed = card_set.sport, so_far.times if so_far else 0
    charts, rules = cardfile.standard_charts(sport), card_set.replay_rules()
    played = play_many(sport, teams, pairings, charts, rules, times, seed, workers=1).teams[0]
    if so_far:
        played = _blend(so_far.played, played, times / (times + so_far.times))
    return Drive(played, seed + times, bool(games))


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
