"""Taking over a real season: the real results that stand when it starts."""

from contextlib import suppress
from datetime import date
from typing import Final, Literal

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season import paper
from lacrosse_desktop.season.model.outcome import Outcome, tallied
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.state import Season

PLAYOFFS: Final = "playoffs"
When = date | int | Literal["playoffs"]
"""The last day, the last game's number, or all that comes before the knockout rounds."""
_FULL_TIME = 90


def parse(text: str) -> When:
    word = text.strip().casefold()
    if word == PLAYOFFS:
        return PLAYOFFS
    with suppress(ValueError):
        if word.isdecimal() and len(word) < len("20250704"):
            return int(word)
        return date.fromisoformat(word)
    raise UserError(f"'{text}' is not a date such as 2025-07-04, a game's number, or 'playoffs'.")


def scored_games(plan: Plan) -> list[RealGame]:
    return [game.real for game in plan.fixtures if game.real and game.real.score]


def days(plan: Plan) -> list[date]:
    """The days that have real results; none unless every result has its date."""
    try:
        return sorted({date.fromisoformat(game.date) for game in scored_games(plan)})
    except ValueError:
        return []


def real_results(plan: Plan, when: When) -> dict[int, Outcome]:
    """By fixture, the real results up to and including `when`. They keep only the score."""
    plan.check()
    if not scored_games(plan):
        raise UserError("No real results are known for this season.")
    if isinstance(when, date) and not days(plan):
        raise UserError("This season's real games have no dates. Give a game's number instead.")
    if isinstance(when, int) and when > len(plan.fixtures):
        raise UserError(f"There is no game {when}: the last is {len(plan.fixtures)}.")

    def stands(fixture: int, game: RealGame) -> bool:
        if isinstance(when, date):
            return date.fromisoformat(game.date) <= when
        return fixture < when if isinstance(when, int) else not plan.fixtures[fixture].knockout

    season = Season(plan, {})
    while due := {
        fixture: _outcome(season, fixture, game)
        for fixture in filter(season.ready, season.unplayed())
        if (game := season.real_game(fixture)) and game.score and stands(fixture, game)
    }:
        season = season.changed(due)
    return season.results


def _outcome(season: Season, fixture: int, game: RealGame) -> Outcome:
    assert game.score
    plan, overtime = season.plan, game.figures.get("minutes", 0) > _FULL_TIME
    result = paper.result_of(game.score, overtime, game.shootout)
    home, away = season.sides(fixture)
    teams = (home, away) if plan.teams[home].name == game.home else (away, home)
    tallies = [
        [[0] for _ in plan.teams[team].roster()] + [[goals]]
        for team, goals in zip(teams, game.score, strict=True)
    ]
    return tallied(plan, plan.rosters.cards(teams), result, ("score",), tallies, "real", ([], []))
