"""Rebuilds the card sets that ship, from a folder of season tables.

    python packaging/build_sets.py SEASONS [SET ...]

SEASONS holds a folder for each set, with players.csv and any of teams.csv, games.csv and
lineups.csv. What the tables lack comes from packaging/sets/<sport>.json, by the folder's name.
"""

import argparse
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from build_formats import add_format
from msgspec import Struct

from lacrosse_desktop.cards.figures import SeasonFigures
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.builder import Built, build_set
from lacrosse_desktop.importer.reading import read_files
from lacrosse_desktop.storage.cardfile import load_team
from lacrosse_desktop.storage.library import SHIPPED, card_files
from lacrosse_desktop.storage.set_writer import REPLACED, write_set

RECIPES = Path(__file__).parent / "sets"
TABLES = ("teams", "games", "lineups")
S = TypeVar("S", bound=Struct)


class TeamFacts(Struct, forbid_unknown_fields=True):
    place: str = ""
    colors: list[str] = []
    positions: dict[str, str] = {}
    """By the player's name, where the tables are blank or too vague."""


class Recipe(Struct, forbid_unknown_fields=True):
    name: str
    sources: list[str] = []
    notes: list[str] = []
    rules: dict[str, bool | int] = {}
    league: str = ""
    """The key of the known league whose Real life terms it takes."""
    released: bool = False
    """Whether the cards that ship keep their Rulebook ratings, rows and names."""
    card: dict[str, Any] = {}
    """Put on every card."""
    game: dict[str, Any] = {}
    """Put on every game of the schedule."""
    teams: dict[str, TeamFacts] = {}


def recipes() -> dict[str, tuple[str, Recipe]]:
    """Each set's sport and recipe."""
    return {
        name: (path.stem, recipe)
        for path in sorted(RECIPES.glob("*.json"))
        for name, recipe in msgspec.json.decode(path.read_bytes(), type=dict[str, Recipe]).items()
    }


def build(sport: str, recipe: Recipe, folder: Path) -> Built:
    paths = [folder / f"{table}.csv" for table in TABLES]
    teams, games, lineups = (path if path.exists() else None for path in paths)
    figures = read_files(sport, folder / "players.csv", teams, games, lineups).figures
    add_facts(figures, recipe)
    files = card_files(SHIPPED / folder.name) if recipe.released else []
    released = [load_team(path)[1] for path in files]
    info, cards = build_set(
        sport, figures, recipe.name, notes=recipe.notes, league=recipe.league, released=released
    )
    info.sources, info.rules = recipe.sources, recipe.rules
    add_format(folder.name, info, figures)
    for card in cards:
        facts = recipe.teams.get(card.name, TeamFacts())
        card.place, card.colors = facts.place, facts.colors or card.colors
    return Built(info, [changed(card, recipe.card) for card in cards])


def add_facts(figures: SeasonFigures, recipe: Recipe) -> None:
    figures.games = [changed(game, recipe.game) for game in figures.games]
    rosters = {team.name: {p.name: p for p in team.players} for team in figures.teams}
    for team, facts in recipe.teams.items():
        if team not in rosters:
            raise UserError(f"{recipe.name}: the tables have no team '{team}'.")
        for name, position in facts.positions.items():
            if name not in rosters[team]:
                raise UserError(f"{recipe.name}: {team} has no player '{name}'.")
            rosters[team][name].position = position


def changed(value: S, changes: Mapping[str, Any]) -> S:
    return msgspec.structs.replace(value, **changes)


def main(words: Sequence[str] | None = None) -> None:
    known = recipes()
    parser = argparse.ArgumentParser(description="Rebuilds the card sets that ship.")
    parser.add_argument("seasons", type=Path, help="the folder of each set's tables")
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"any of {', '.join(known)}")
    parser.add_argument("--out", type=Path, default=SHIPPED, help="default: charts/sets")
    arguments = parser.parse_args(words)
    if unknown := [name for name in arguments.sets if name not in known]:
        parser.error(f"there is no set called {', '.join(unknown)}")
    try:
        for name in arguments.sets or known:
            info, cards = build(*known[name], arguments.seasons / name)
            folder = arguments.out / name
            if write_set(folder, info, cards) and arguments.out == SHIPPED:
                shutil.rmtree(folder / REPLACED)  # version control keeps the earlier cards
            print(f"{name}: {len(cards)} teams")
    except UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
