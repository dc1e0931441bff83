"""Rebuilds the card sets that ship, from a folder of season tables.

    python packaging/build_sets.py SEASONS [SET ...]

SEASONS holds a folder for each set, with players.csv and any of teams.csv, games.csv,
lineups.csv and playoffs.csv. What the tables lack comes from the league's recipe: for the folder
pll-2025, from "every" and then "2025" in packaging/sets/pll.json.
"""

import argparse
import shutil
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from build_formats import add_format
from msgspec import Struct

from lacrosse_desktop.cards.figures import SeasonFigures
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.builder import Built, build_set
from lacrosse_desktop.importer.clubs import known_clubs
from lacrosse_desktop.importer.reading import read_files
from lacrosse_desktop.storage.cardfile import load_team
from lacrosse_desktop.storage.files import file_stem
from lacrosse_desktop.storage.library import SHIPPED, card_files
from lacrosse_desktop.storage.set_writer import REPLACED, write_set

RECIPES = Path(__file__).parent / "sets"
TABLES = ("teams", "games", "lineups", "playoffs")
COLOR_NOTE = "The colours are our own model-labelled approximations."
S = TypeVar("S", bound=Struct)


class TeamFacts(Struct, forbid_unknown_fields=True):
    club: str = ""
    """Its id in charts/clubs.csv, where an earlier club had the same name."""
    ids: dict[str, str] = {}
    """By name, the players who are not their namesakes of other years."""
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
    ids_from_names: bool = False
    """Whether the source's ids are too unsteady to follow a career by."""
    card: dict[str, Any] = {}
    """Put on every card."""
    game: dict[str, Any] = {}
    """Put on every game of the schedule."""
    teams: dict[str, TeamFacts] = {}


class LeagueRecipes(Struct, forbid_unknown_fields=True):
    sport: str
    every: dict[str, Any]
    years: dict[str, dict[str, Any]]
    """A year's lists are added to those of `every`."""

    def recipe(self, year: str) -> Recipe:
        own = self.years[year]
        lists = {key: self.every.get(key, []) + own.get(key, []) for key in ("sources", "notes")}
        name = f"{self.every['name']} {year}"
        return msgspec.convert(self.every | own | lists | {"name": name}, Recipe)


def recipes() -> dict[str, tuple[str, Recipe]]:
    """Each set's sport and recipe."""
    leagues = {
        path.stem: msgspec.json.decode(path.read_bytes(), type=LeagueRecipes)
        for path in sorted(RECIPES.glob("*.json"))
    }
    return {
        f"{key}-{year}": (league.sport, league.recipe(year))
        for key, league in leagues.items()
        for year in league.years
    }


def build(sport: str, recipe: Recipe, folder: Path) -> Built:
    paths = [folder / f"{table}.csv" for table in TABLES]
    teams, games, lineups, playoffs = (path if path.exists() else None for path in paths)
    figures = read_files(sport, folder / "players.csv", teams, games, lineups, playoffs).figures
    add_ids(figures, recipe)
    add_facts(figures, recipe)
    files = card_files(SHIPPED / folder.name) if recipe.released else []
    released = [load_team(path)[1] for path in files]
    notes = [*recipe.notes, COLOR_NOTE]
    info, cards = build_set(
        sport, figures, recipe.name, notes=notes, league=recipe.league, released=released
    )
    info.sources, info.rules = recipe.sources, recipe.rules
    add_format(folder.name, info, figures)
    clubs = {club.id: club for club in known_clubs(sport)}
    for card in cards:
        if club := recipe.teams.get(card.name, TeamFacts()).club:
            card.club, card.colors = club, clubs[club].colors
    return Built(info, [changed(card, recipe.card) for card in cards])


def add_ids(figures: SeasonFigures, recipe: Recipe) -> None:
    """Makes missing ids from names. Namesakes, known by too many games, also take their teams'."""
    lines = [
        (team, player)
        for team in figures.teams
        for player in team.players
        if recipe.ids_from_names or not player.id
    ]
    games: defaultdict[str, list[float]] = defaultdict(list)
    for _, player in lines:
        games[file_stem(player.name)].append(player.stats.get("games", 0))
    # One who changes teams can fit in a few games more than either of them.
    most = max(team.stats.get("games", 0) for team in figures.teams) + 3
    for team, player in lines:
        name = file_stem(player.name)
        shared = len(games[name]) > 1 and sum(games[name]) > most
        player.id = f"{name}-{file_stem(team.name)}" if shared else name


def add_facts(figures: SeasonFigures, recipe: Recipe) -> None:
    figures.games = [changed(game, recipe.game) for game in figures.games]
    rosters = {team.name: {p.name: p for p in team.players} for team in figures.teams}
    for team, facts in recipe.teams.items():
        if team not in rosters:
            raise UserError(f"{recipe.name}: the tables have no team '{team}'.")
        for field, values in (("position", facts.positions), ("id", facts.ids)):
            for name, value in values.items():
                if name not in rosters[team]:
                    raise UserError(f"{recipe.name}: {team} has no player '{name}'.")
                setattr(rosters[team][name], field, value)


def changed(value: S, changes: Mapping[str, Any]) -> S:
    return msgspec.structs.replace(value, **changes)


def main(words: Sequence[str] | None = None) -> None:
    known = recipes()
    parser = argparse.ArgumentParser(description="Rebuilds the card sets that ship.")
    parser.add_argument("seasons", type=Path, help="the folder of each set's tables")
    parser.add_argument("sets", nargs="*", metavar="SET", help="such as pll-2025; default: all")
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
            print(f"{name}: {len(cards)} teams", flush=True)
    except UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
