"""What a table's title says about which season, which day and which games it covers."""

from typing import Literal, TypeVar

from msgspec.structs import replace

from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.state import Season

G = TypeVar("G", bound=Grid)
Stage = Literal["all", "league", "knockout"]


def stage_names(plan: Plan) -> dict[Stage, str]:
    league, knockout = ("Groups", "Knockout") if plan.terms.cup else ("Regular season", "Playoffs")
    return {"all": "All games", "league": league, "knockout": knockout}


def stage_note(season: Season, stage: Stage = "all") -> str:
    """A title's note on which games count. All games need none until both kinds are played."""
    plan = season.plan
    if stage != "all":
        return f" ({stage_names(plan)[stage].lower()})"
    if not (plan.league_games and any(fixture in season.results for fixture in plan.knockouts)):
        return ""
    return " (groups and knockout)" if plan.terms.cup else " (including playoffs)"


def compared_note(season: Season) -> str:
    """The note for a comparison with real life, which leaves out a league's playoffs."""
    return stage_note(season, "league") if stage_note(season) and not season.plan.terms.cup else ""


def staged(grid: G, season: Season, stage: Stage = "all") -> G:
    return replace(grid, title=grid.title + stage_note(season, stage))


def how_far(season: Season) -> str:
    """The last round that has a result: "after" or "during" it, or with gaps, "up to" it."""
    plan, results = season.plan, season.results
    if not results:
        return "before the first game"
    last = plan.fixtures[season.played()[-1]].round
    games = plan.rounds[last]
    word = (
        "after"
        if all(fixture in results or fixture in season.not_needed for fixture in games)
        else "during"
    )
    before = plan.order[: plan.position[games[0]]]
    if not all(fixture in results or fixture in season.not_needed for fixture in before):
        word = "up to"
    return f"{word} {last} ({len(results):,} of {len(season.games()):,} games)"


def shared(grid: G, season: Season, fixture: int | None = None) -> G:
    """A grid titled for readers elsewhere, with the season's name and its round or game."""
    plan = season.plan
    if fixture is None:
        when = how_far(season)
    else:
        when = f"{plan.fixtures[fixture].round}, game {fixture + 1}"
    return replace(grid, title=f"{grid.title} – {plan.terms.name}, {when}")
