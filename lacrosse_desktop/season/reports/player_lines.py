"""What pointing at a player shows: his game, his season and his real line."""

from collections.abc import Sequence

from lacrosse_desktop.cards.model import Person
from lacrosse_desktop.cards.real_lines import real_line
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.reports.box_scores import brief_line, game_line
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import totals


def described(person: Person, game: str | None = None, season: str = "", latest: str = "") -> str:
    """`game` is None where no game is on show."""
    lines = {
        "This game": "" if game is None else game or "nothing yet",
        "Last game": latest,
        "Season": season,
        "Real life": real_line(person.real, brief=True),
    }
    head = "  ·  ".join(filter(None, (person.name, person.pos)))
    return "\n".join([head, *(f"{what}: {line}" for what, line in lines.items() if line)])


def in_season(season: Season, player: int, game: str | None = None) -> str:
    """With no game on show, his last one stands in."""
    plan = season.plan
    theirs = {f for team in plan.rosters.teams_of[player] for f in season.fixtures_of(team)}
    played = [fixture for fixture in season.played() if fixture in theirs]
    added = totals.Totals(season, played)
    shown = totals.measures_for(added, player)
    line = brief_line(shown, added.cells(shown, NOBODY, player))
    latest = _latest(season, played, player) if game is None else ""
    return described(plan.rosters.people[player], game, line, latest)


def _latest(season: Season, played: Sequence[int], player: int) -> str:
    for game in reversed(season.results_of(played)):
        for side, _ in enumerate(game.teams):
            if figures := game.players(side).get(player):
                return game_line(season.plan.sport, figures)
    return ""
