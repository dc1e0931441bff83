"""The seasons under way, each with the game to go on with."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season import at_table
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import SeasonFile

_MOST = 3


class UnderWay(NamedTuple):
    path: Path
    name: str
    played: int
    games: int
    round: str
    teams: list[TeamCard]
    """Those of the next game; none during a draft."""
    begun: bool


def next_game(file: SeasonFile) -> int | None:
    """My team's next game, or with no team or no game for it, the next of all."""
    season, mine = file.season, file.season.plan.terms.my_team
    own = () if mine == NOBODY else season.fixtures_of(mine)
    ready = (f for f in own if f not in season.results and season.ready(f))
    return None if file.draft else next(ready, season.next_fixture())


def seasons_under_way(elsewhere: Sequence[str]) -> list[UnderWay]:
    """The few that were played last. One that cannot be read is left to the Seasons page."""
    found: list[UnderWay] = []
    for summary in season_library.summaries(tuple(map(Path, elsewhere))):
        if summary.played < summary.fixtures and len(found) < _MOST:
            with suppress(UserError):
                found.append(_under_way(SeasonFile(summary.path)))
    return found


def _under_way(file: SeasonFile) -> UnderWay:
    season, plan, fixture = file.season, file.season.plan, next_game(file)
    known = file.path, plan.terms.name, len(season.results), len(season.games())
    if fixture is None:
        return UnderWay(*known, "The draft", [], False)
    teams = [plan.teams[team] for team in season.sides(fixture)]
    return UnderWay(*known, plan.fixtures[fixture].round, teams, at_table.begun(file, fixture))
