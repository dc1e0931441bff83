"""From a season's figures to a card set."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from itertools import product
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from msgspec.structs import replace

from lacrosse_desktop import sports
from lacrosse_desktop.cards.figures import Rated, SeasonFigures, TeamFigures
from lacrosse_desktop.cards.model import SetInfo, TeamCard
from lacrosse_desktop.engine.short_schedule import LARGEST_ROUND_ROBIN, short_schedule
from lacrosse_desktop.errors import Progress, UserError, no_progress
from lacrosse_desktop.importer.clubs import recognised
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.season.scheduling.inferring import competition_of
from lacrosse_desktop.simulation.replay import replay, replay_grids
from lacrosse_desktop.simulation.runner import pairings_of
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.words import counted

_SHIRTS = (
    "#1a4f8b", "#b3202c", "#1d6b45", "#5b2c83", "#c8551b", "#0f6e78", "#7a1f3d", "#14264a",
    "#2a7ab9", "#5a6b1f", "#a8276b", "#33383f", "#8a5a19", "#3d3fa0", "#0b4a3a", "#d03a2a",
    "#4a6274", "#2f8a3c", "#5a2a1c", "#7b4fb3",
)  # fmt: skip
_TRIMS = ("#ffffff", "#f2c230", "#a9d6f5", "#f1e3c2", "#c9ced4", "#b5e2a4", "#f7b98a")
_GAMES_IN_A_REPORT = 12_000
_MOST_REPLAYS = 200
_HOME_GAMES, _GAMES_IN_A_SHORT_REPORT = 8, 5000
"""A large league with no schedule of its own is replayed on a short one."""


class Built(NamedTuple):
    info: SetInfo
    teams: list[TeamCard]


def build_set(
    sport_key: str,
    figures: SeasonFigures,
    name: str,
    progress: Progress = no_progress,
    notes: Sequence[str] = (),
    league: str = "",
    released: Sequence[TeamCard] = (),
) -> Built:
    """Fitted cards in distinct colours. The set's notes are these and then the fitter's.

    `league` is the key of a known league. `released` cards keep their Rulebook ratings.
    """
    charts = cardfile.standard_charts(sports.sport(sport_key))
    rater = sports.MANIFESTS[sport_key].rater()
    check_league(sport_key, league)
    if released:
        rulebook = Rated([_with_ids(released, team) for team in figures.teams], [])
    else:
        rulebook = rater.rate(figures, charts, lambda done, words: progress(0.6 * done, words))
    rated = rater.add_real_life(
        rulebook.teams,
        figures,
        charts,
        lambda done, words: progress(0.6 + 0.4 * done, words),
        league,
    )
    teams: list[TeamCard] = rated.teams
    for team in teams:
        team.version = sports.sport(sport_key).version
    _name_and_color(sport_key, teams, figures.teams)
    for team, its_figures in zip(teams, figures.teams, strict=True):
        numbers = {player.key: player.number for player in its_figures.players}
        for row in team.named_rows():
            row.number = numbers.get(row.key, "")
    info = library.new_set_info(name, sport_key)
    info.notes, info.games = [*notes, *rulebook.notes, *rated.notes], figures.games
    info.playoffs = figures.playoffs
    info.competition = competition_of(sports.MANIFESTS[sport_key].league(), figures)
    return Built(info, teams)


def check_league(sport_key: str, league: str) -> None:
    known = sports.MANIFESTS[sport_key].rater().leagues()
    if league and league not in known:
        raise UserError(f"'{league}' is not a known {sport_key} league: try {', '.join(known)}.")


def _name_and_color(sport: str, teams: Sequence[TeamCard], figures: Sequence[TeamFigures]) -> None:
    """Completes the teams' names, and gives each its club's id and colours, or made-up colours."""
    for team, its_figures in zip(teams, figures, strict=True):
        team.mascot = "" if its_figures.mascot in team.name else its_figures.mascot
        team.place = its_figures.place or (team.name if team.mascot else "")
    clubs = recognised(sport, [team.full_name for team in teams])
    made_up = team_colors([team.name for team in teams])
    for team, club, colors in zip(teams, clubs, made_up, strict=True):
        team.club = club.id if club else ""
        team.colors = list(club.colors) if club else team.colors or colors


def _with_ids(released: Sequence[TeamCard], figures: TeamFigures) -> TeamCard:
    """A copy of the team's released card, whose players have the tables' ids."""
    card = next((deepcopy(card) for card in released if card.name == figures.name), None)
    if card is None:
        raise UserError(f"The released set has no team '{figures.name}'.")
    names = Counter(player.name for player in figures.players)
    ids = {player.name: player.id for player in figures.players if names[player.name] == 1}
    for row in card.named_rows():
        row.id = ids.get(row.name, row.id)
    return card


def team_colors(names: Sequence[str]) -> list[list[str]]:
    """Each team's colours, by its name so that they tend to last. All shirts go before a repeat."""
    chosen: dict[str, list[str]] = {}
    shirts: list[str] = []
    for name in sorted(names):
        shirts = shirts or list(_SHIRTS)
        luck = crc32(name.casefold().encode())
        shirt = shirts.pop(luck % len(shirts))
        kits = [list(kit) for kit in product([shirt], _TRIMS)]
        free = [kit for kit in kits if kit not in chosen.values()] or kits
        chosen[name] = free[luck % len(free)]
    return [chosen[name] for name in names]


def replay_report(built: Built, progress: Progress = no_progress) -> tuple[int, list[Grid]]:
    """How many times the season was replayed, and replay beside real."""
    if len(built.teams) < 2:
        return 0, []
    cards = {Path(str(index)): team for index, team in enumerate(built.teams)}
    sport, schedule, most = sports.sport(built.info.sport), built.info.games, _GAMES_IN_A_REPORT
    if not schedule and len(built.teams) > LARGEST_ROUND_ROBIN:
        # In another order than a fit's, so that the cards are tried on other opponents.
        teams = [*built.teams[::2], *built.teams[1::2]]
        schedule = short_schedule(teams, sport.goals_for, _HOME_GAMES)
        most = _GAMES_IN_A_SHORT_REPORT
    card_set = library.CardSet(Path(), replace(built.info, games=schedule), cards, {})
    times = max(1, min(most // len(pairings_of(built.teams, schedule)), _MOST_REPLAYS))
    grids = replay_grids(sport, built.teams, replay(card_set, times, 1, progress))
    # A players' table alone leaves much with no real figure to stand beside.
    return times, [grid.without_empty_columns() for grid in grids]


def summary(built: Built) -> str:
    players = sum(len(team.roster()) for team in built.teams)
    return f"{counted(len(built.teams), 'team')} and {counted(players, 'player')}"
