"""Where each tie stands in a bracket, and what it says, for the window and for paper."""

from typing import NamedTuple

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.season.model import ties
from lacrosse_desktop.season.model.plan import Plan, Slot
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import side_names


class TieSide(NamedTuple):
    team: int
    name: str
    score: str
    won: bool
    lost: bool


def places(plan: Plan) -> dict[int, tuple[int, float]]:
    """Each tie's column and line. One that feeds another lies level with the side it fills."""
    found: dict[int, tuple[int, float]] = {}
    used = 0

    def place(tie: int, depth: int) -> float:
        nonlocal used
        feeders = (slot.number for slot in plan.fixtures[tie].slots if slot.kind == "winner")
        fed = [place(feeder, depth + 1) for feeder in feeders if feeder not in found]
        found[tie] = depth, sum(fed) / len(fed) if fed else used
        used += not fed
        return found[tie][1]

    below = 0 if plan.final is None else place(plan.final, 0) + 1.5
    apart = [f for f, tie in plan.tie_of.items() if f == tie.games[0] and f not in found]
    found |= {tie: (0, below + 1.5 * extra) for extra, tie in enumerate(apart)}
    last = max(depth for depth, _ in found.values())
    return {tie: (last - depth, line) for tie, (depth, line) in found.items()}


def feeders(plan: Plan, tie: int) -> list[int]:
    """The ties with lines into this one. A reseeded round has none: any two winners may meet."""
    slots = () if plan.tie_of[tie].stage.reseeded else plan.fixtures[tie].slots
    return [slot.number for slot in slots if slot.kind == "winner"]


def tie_sides(season: Season, first: int) -> list[TieSide]:
    tie, winner = season.plan.tie_of[first], season.filling(Slot("winner", first))
    games, sides = season.results_of(tie.games), []
    for team, name in zip(season.sides(first), side_names(season, first), strict=True):
        score, one = "", len(tie.games) == 1
        if games:
            last, side = games[-1].result, games[-1].teams.index(team)
            score = str(last.score[side] if one else ties.score(tie, games, team))
            if last.shootout and (one or tie.stage.decided_by != "wins"):
                score += f" ({last.shootout[side]})"
        name += "" if team == NOBODY else _seed(season, team)
        won, lost = team == winner != NOBODY, winner not in (team, NOBODY)
        sides.append(TieSide(team, name, score, won, lost))
    return sides


def _seed(season: Season, team: int) -> str:
    plan = season.plan
    if plan.terms.cup or not season.league_over:
        return ""
    order = season.seeds if plan.seeded else season.table(plan.groups[team])
    initials = {group[:1] for group in plan.members}
    table = plan.groups[team][:1] if len(initials) == len(plan.members) and not plan.seeded else ""
    return f" ({table}{order.index(team) + 1})"
