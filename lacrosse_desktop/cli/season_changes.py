"""`season add`, `move`, `remove` and `deduct`: changing a season under way."""

import argparse
from collections.abc import Callable
from pathlib import Path

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.season.file.store import SeasonFile, on_terms, with_other_teams
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import game_text
from lacrosse_desktop.season.scheduling import changes
from lacrosse_desktop.words import counted, listing

_WORDS = {"game": (int, "its number in `season show`"), "points": (int, "in all; 0 lifts it")}


def add_actions(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    for name, action, fields, words in (
        ("add", _add, "home away round", "add a league game"),
        ("move", _move, "game round", "move an unplayed league game to the end of a round"),
        ("remove", _remove, "game", "remove an unplayed league game"),
        ("deduct", _deduct, "team points", "take points from a team"),
    ):
        parser = add_parser(name, help=words)
        parser.add_argument("file", type=Path, metavar="FILE")
        for field in fields.split():
            kind, meaning = _WORDS.get(field, (str, None))
            parser.add_argument(field, type=kind, metavar=field.upper(), help=meaning)
        parser.set_defaults(action=action)


def _add(arguments: argparse.Namespace) -> None:
    file = SeasonFile(arguments.file)
    plan = file.season.plan
    if not plan.league_games:
        raise UserError(f"{plan.terms.name} is a knockout, and has no league to add a game to.")
    teams = _team(plan, arguments.home), _team(plan, arguments.away)
    neutral = all(plan.fixtures[fixture].neutral for fixture in plan.league_games)
    _store(file, changes.added(file.season, teams, _round(arguments.round), neutral))
    print(one_line(f"Added {_game(file.season, len(plan.fixtures))}."))


def _move(arguments: argparse.Namespace) -> None:
    file, fixture = SeasonFile(arguments.file), arguments.game - 1
    _store(file, changes.moved(file.season, fixture, _round(arguments.round)))
    print(one_line(f"Moved {_game(file.season, fixture)}."))


def _remove(arguments: argparse.Namespace) -> None:
    file, fixture = SeasonFile(arguments.file), arguments.game - 1
    _store(file, changes.removed(file.season, fixture))
    print(one_line(f"Removed {_game(file.season, fixture)}."))


def _deduct(arguments: argparse.Namespace) -> None:
    file = SeasonFile(arguments.file)
    plan = file.season.plan
    team = _team(plan, arguments.team)
    terms = changes.deducted(plan, team, arguments.points)
    _check_later_results(file.season, on_terms(file.season, terms))
    file.set_terms(terms)
    print(one_line(f"{plan.teams[team].name}: {counted(arguments.points, 'point')} deducted."))


def _store(file: SeasonFile, plan: Plan) -> None:
    _check_later_results(file.season, Season(plan, file.season.results))
    file.reschedule(plan)


def _check_later_results(before: Season, after: Season) -> None:
    if lapsed := [f for f in with_other_teams(before, after) if f in before.results]:
        games = listing([game_text(before, fixture) for fixture in lapsed])
        raise UserError(f"That would set aside {games}. Make the change in the window, which asks.")


def _game(season: Season, fixture: int) -> str:
    return (
        f"game {fixture + 1}, {game_text(season, fixture)} ({season.plan.fixtures[fixture].round})"
    )


def _round(name: str) -> str:
    return f"Round {name}" if name.isdecimal() else name


def _team(plan: Plan, name: str) -> int:
    for team, card in enumerate(plan.teams):
        if name.casefold() in (card.name.casefold(), card.full_name.casefold()):
            return team
    raise UserError(f"The season has no '{name}'. It has {listing([t.name for t in plan.teams])}.")
