"""Changes to a season under way: its unplayed league games, and deductions."""

from msgspec.structs import replace

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.model.plan import Fixture, Plan, Slot, Terms
from lacrosse_desktop.season.model.state import Season

MOST_DEDUCTED = 1000
_LONGEST_NAME = 100


def can_change(season: Season, fixture: int) -> bool:
    return season.ready(fixture) and not (
        fixture in season.results or fixture in season.plan.stage_of
    )


def league_rounds(plan: Plan) -> list[str]:
    return list(dict.fromkeys(plan.fixtures[fixture].round for fixture in plan.league_games))


def added(season: Season, teams: tuple[int, int], round_: str, neutral: bool) -> Plan:
    """The plan with one more game, at the end of its round. A new round comes last."""
    if teams[0] == teams[1]:
        raise UserError("A team cannot play itself.")
    game = Fixture((Slot("team", teams[0]), Slot("team", teams[1])), round_.strip(), neutral)
    return _with(season.plan, len(season.plan.fixtures), game)


def moved(
    season: Season, fixture: int, round_: str, neutral: bool | None = None, swap_ends: bool = False
) -> Plan:
    game = _unplayed(season, fixture)
    neutral = game.neutral if neutral is None else neutral
    slots = game.slots[::-1] if swap_ends else game.slots
    return _with(
        season.plan, fixture, replace(game, slots=slots, round=round_.strip(), neutral=neutral)
    )


def removed(season: Season, fixture: int) -> Plan:
    _unplayed(season, fixture)
    order = [other for other in season.plan.league_games if other != fixture]
    if not order:
        raise UserError("This is the only league game, so it stays.")
    return _in_order(season.plan, order)


def deducted(plan: Plan, team: int, points: int) -> Terms:
    """The terms with a team's whole deduction set; 0 lifts it."""
    if not 0 <= points <= MOST_DEDUCTED:
        raise UserError(f"A deduction is from 0 to {MOST_DEDUCTED:,} points.")
    deductions = plan.terms.deductions | {team: points}
    return replace(plan.terms, deductions={t: taken for t, taken in deductions.items() if taken})


def _unplayed(season: Season, fixture: int) -> Fixture:
    if not can_change(season, fixture):
        raise UserError("Only an unplayed game of the league or the first groups can be changed.")
    return season.plan.fixtures[fixture]


def _with(plan: Plan, fixture: int, game: Fixture) -> Plan:
    if not 0 < len(game.round) <= _LONGEST_NAME or game.round in {
        plan.fixtures[f].round for f in plan.later_games
    }:
        raise UserError("Choose a round of the league, or type a short name for a new one.")
    fixtures, order = plan.fixtures.copy(), plan.league_games
    if fixture == len(fixtures) or fixtures[fixture].round != game.round:
        order = [other for other in order if other != fixture]
        ends = {fixtures[other].round: at for at, other in enumerate(order, 1)}
        order.insert(ends.get(game.round, len(order)), fixture)
    fixtures[fixture : fixture + 1] = [game]
    return _in_order(replace(plan, fixtures=fixtures), order)


def _in_order(plan: Plan, order: list[int]) -> Plan:
    return replace(plan, stages=[replace(plan.stages[0], fixtures=order), *plan.stages[1:]])
