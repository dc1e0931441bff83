"""`season`: starting, auto-playing and showing a season file, with no window."""

import argparse
import os
import sys
from pathlib import Path
from typing import Any

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.cli import season_changes, terminal
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.season import at_table, autoplay
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import tables, titles
from lacrosse_desktop.season.reports.listing import game_text
from lacrosse_desktop.season.scheduling import takeover
from lacrosse_desktop.season.scheduling.starting import usual_plan
from lacrosse_desktop.storage import library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="{new,play,show,add,move,remove,deduct}")
    new = actions.add_parser("new", help="start a season of a card set")
    new.add_argument("set", metavar="SET", help="a set's name, such as pll-2025, or its folder")
    new.add_argument("--out", required=True, type=Path, metavar="FILE", help="a new file")
    terminal.add_seed(new)
    new.add_argument("--rulebook", action="store_true", help="play by the Rulebook's rules")
    new.add_argument(
        "--real-until",
        metavar="WHEN",
        help="real results stand up to a date (2025-07-04), a game's number, or `playoffs`",
    )
    new.set_defaults(action=_new)
    play = actions.add_parser("play", help="auto-play the rest of a season")
    play.add_argument("file", type=Path, metavar="FILE")
    play.set_defaults(action=_play)
    show = actions.add_parser("show", help="print a season's tables, games and champion")
    show.add_argument("file", type=Path, metavar="FILE")
    show.add_argument("--json", action="store_true", help="print JSON")
    show.set_defaults(action=_show)
    season_changes.add_actions(actions.add_parser)


def run(arguments: argparse.Namespace) -> None:
    arguments.action(arguments)


def _new(arguments: argparse.Namespace) -> None:
    # A journal left by a crash would be rolled back into the new season.
    for taken in filter(os.path.lexists, (arguments.out, f"{arguments.out}-journal")):
        raise UserError(f"{taken}: already exists, and is kept. Choose another name.")
    card_set = library.find_set(arguments.set)
    for problem in card_set.problems.values():
        print(f"Left out: {problem}", file=sys.stderr)
    plan = usual_plan(card_set, arguments.seed, rulebook=arguments.rulebook)
    when = arguments.real_until
    real = {} if when is None else takeover.real_results(plan, takeover.parse(when))
    games = SeasonFile.create(arguments.out, plan, results=real).season.games()
    taken = f", {len(real):,} with real results" if real else ""
    size = f"{len(plan.teams)} teams, {len(games):,} games{taken}, seed {arguments.seed}"
    print(one_line(f"Started {plan.terms.name} in {arguments.out} ({size})."))


def _play(arguments: argparse.Namespace) -> None:
    file = SeasonFile(arguments.file)
    rest = file.season.unplayed()
    begun = [game_text(file.season, fixture) for fixture in rest if at_table.begun(file, fixture)]
    with terminal.progress_line() as progress:
        autoplay.play(file, rest, progress)
    for game in begun:
        print(
            one_line(f"{game} was begun at the table; that game is still saved."), file=sys.stderr
        )
    print(_summary(file.season))


def _show(arguments: argparse.Namespace) -> None:
    season = SeasonFile(arguments.file).season
    if arguments.json:
        terminal.print_json(_as_json(season))
        return
    games = tables.results(season, season.games(), "Schedule and results")
    terminal.print_grids([*tables.every_table(season), games])
    print(f"\n{_summary(season)}")


def _summary(season: Season) -> str:
    plan, champion = season.plan, season.champion
    title = "" if champion == NOBODY else f" Champions: {plan.teams[champion].name}."
    return one_line(f"{plan.terms.name}, {titles.how_far(season)}.{title}")


def _as_json(season: Season) -> dict[str, Any]:
    plan = season.plan
    names = {NOBODY: None} | {index: team.name for index, team in enumerate(plan.teams)}

    def game(fixture: int) -> dict[str, Any]:
        (home, away), played = season.sides(fixture), season.results.get(fixture)
        home_score, away_score = played.result.score if played else (None, None)
        return {
            "round": plan.fixtures[fixture].round,
            "knockout": plan.fixtures[fixture].knockout,
            "home": names[home],
            "away": names[away],
            "home_score": home_score,
            "away_score": away_score,
        }

    return {
        "name": plan.terms.name,
        "champion": names[season.champion],
        "tables": [
            {"name": group or "Standings", "teams": [names[team] for team in season.table(group)]}
            for group in season.groups()
        ],
        "games": [game(fixture) for fixture in season.games()],
    }
