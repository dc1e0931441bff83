"""What a fixture is played for."""

from lacrosse_desktop.reports.stakes import NO_STAKES, Stakes
from lacrosse_desktop.season.model import ties
from lacrosse_desktop.season.model.plan import LEGS, Slot
from lacrosse_desktop.season.model.state import Season


def stakes_of(season: Season, fixture: int) -> Stakes:
    """As things stood before the game, whether or not it has been played."""
    plan = season.plan
    if (tie := plan.tie_of.get(fixture)) is None:
        return NO_STAKES
    first, before = tie.games[0], season.results_of(tie.games[: tie.games.index(fixture)])
    won = [ties.score(tie, before, team) for team in season.sides(fixture)]
    if tie.stage.decided_by == "wins":
        home, away = (own + 1 >= tie.fewest_games for own in won)
    elif len(before) == 1:
        home, away = won[0] >= won[1], won[1] >= won[0]
    else:
        home = away = len(before) == LEGS
    fed = [f for f in plan.later_games if Slot("winner", first) in plan.fixtures[f].slots]
    if first == plan.final:
        prize = "the title"
    elif fed:
        prize = f"a place in the {'final' if plan.final in fed else 'next round'}"
    else:
        prize = (
            "third place" if "third" in plan.fixtures[first].round.lower() else "the higher place"
        )
    series = tie.stage.decided_by == "wins" and len(tie.games) > 1
    return Stakes(plan.fixtures[fixture].round, prize, first == plan.final, (home, away), series)
