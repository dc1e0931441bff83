"""Grids whose rows lead somewhere, and the words that a season's tables share."""

from typing import Literal, NamedTuple

from lacrosse_desktop.cards.sides import HOME, NOBODY
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import Plan, Slot
from lacrosse_desktop.season.model.state import Season

_PLACES = {1: "Winner", 2: "Runner-up"}


class Link(NamedTuple):
    kind: Literal["game", "team", "player"]
    number: int
    """The fixture or the team."""
    player: int = NOBODY
    """His id."""


class Listing(Grid, kw_only=True):
    links: list[Link] = []
    """One for each row."""
    notes: list[str] = []
    """If there are any, a tooltip for each row."""


def slot_name(plan: Plan, slot: Slot) -> str:
    """The words that stand for a team that is not known yet."""
    if slot.kind == "seed":
        return f"Seed {slot.number}"
    if slot.kind == "wild":
        return (
            "Best third" if plan.terms.cup and plan.going_on(plan.groups[0]) == 2 else "Wild card"
        )
    if slot.kind == "place":
        place = f"Place {slot.number}"
        return f"{_PLACES.get(slot.number, place)}, {slot.group}" if slot.group else place
    games = [str(fixture + 1) for fixture in plan.tie_of[slot.number].games]
    return f"{slot.kind.title()} of game{'s' * (len(games) > 1)} {', '.join(games)}"


def side_names(season: Season, fixture: int) -> list[str]:
    plan = season.plan
    pairs = zip(season.sides(fixture), plan.fixtures[fixture].slots, strict=True)
    if (tie := plan.tie_of.get(fixture)) and tie.stage.reseeded and season.league_over:
        return ["By reseeding" if team == NOBODY else plan.teams[team].name for team, _ in pairs]
    return [slot_name(plan, s) if team == NOBODY else plan.teams[team].name for team, s in pairs]


def ending(plan: Plan, game: Outcome, side: int = HOME) -> str:
    """How a game was settled, unless it was in the usual way."""
    result = game.result
    if result.abandoned:
        return f"awarded to {plan.teams[game.teams[game.through]].name}"
    if result.shootout:
        return f"{_from(side, result.shootout)} pens"
    return plan.league.overtime_mark if result.overtime else ""


def score_text(plan: Plan, game: Outcome, side: int = HOME) -> str:
    how = ending(plan, game, side)
    return _from(side, game.result.score) + (f" ({how})" if how else "")


def game_text(season: Season, fixture: int) -> str:
    """ "Atlas v Outlaws", or once it is played, with the score between them."""
    home, away = side_names(season, fixture)
    if not (game := season.results.get(fixture)):
        return f"{home} v {away}"
    how = ending(season.plan, game)
    return f"{home} {_from(HOME, game.result.score)} {away}" + (f" ({how})" if how else "")


def real_score(season: Season, fixture: int, side: int = HOME) -> str:
    real = season.real_game(fixture)
    if not (real and real.score):
        return ""
    real_side = season.plan.teams[season.sides(fixture)[side]].name == real.away
    kicks = f" ({_from(real_side, real.shootout)} pens)" if real.shootout else ""
    return _from(real_side, real.score) + kicks


def _from(side: int, score: tuple[int, int]) -> str:
    """With that side's figure first."""
    return f"{score[side]}–{score[1 - side]}"
