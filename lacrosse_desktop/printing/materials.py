"""The documents that a player prints to play from: score sheets, cards and the kit."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from lacrosse_desktop.cards.model import Charts, TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.options import RuleChanges
from lacrosse_desktop.engine.sport import AnySetup, AnySport, Setup
from lacrosse_desktop.printing.document import Document, Paper, fewest_pages
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.example import example_pages
from lacrosse_desktop.printing.sport_pages import TYPED_ROWS, ScoreSheet
from lacrosse_desktop.printing.sports import pages_for
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.storage.leagues import on_terms_of


def blank_sheet(sport: AnySport, large: bool = False, charts: Charts | None = None) -> Document:
    return _sheets([ScoreSheet(sport, charts or cardfile.standard_charts(sport), large)])


def filled_sheets(
    sport: AnySport, setups: Sequence[AnySetup], notes: Sequence[str] = (), large: bool = False
) -> Document:
    """A sheet for each game to come, headed by its note, such as "Round 3"."""
    games = zip(setups, notes or [""] * len(setups), strict=True)
    return _sheets([ScoreSheet(sport, s.charts, large, s, note=note) for s, note in games])


def completed_sheet(record: Record, large: bool = False) -> Document:
    """A played game's score sheet, whose rows close up if that saves a page."""
    sheet = ScoreSheet(record.sport, record.setup.charts, large, record.setup, record)
    lay_out = pages_for(record.sport).sheet

    def pages(paper: Paper) -> Iterator[Drawing | None]:
        return fewest_pages(lay_out(replace(sheet, typed_row=row), paper) for row in TYPED_ROWS)

    return Document(sheet.name, [pages])


def cards(teams: Sequence[TeamCard], name: str = "", cut_out: bool = False) -> Document:
    name = name or (teams[0].name if len(teams) == 1 else "Team")
    sections = [partial(pages_for(cardfile.sport_of(team), cut_out).cards, team) for team in teams]
    return Document(f"{name} cards", sections)


def game_cards(sport: AnySport, setups: Sequence[AnySetup], cut_out: bool = False) -> Document:
    """Both teams' cards for each game: game-day cards, if it is a Real life game."""
    if not all(sport.is_real_life(setup.rules) for setup in setups):
        return cards([team for setup in setups for team in setup.teams], cut_out=cut_out)
    pages = pages_for(sport, cut_out).game_day
    sections = [partial(pages, setup, side) for setup in setups for side in (HOME, AWAY)]
    return Document("Game-day cards", sections)


def usual_cards(setups: Sequence[AnySetup], name: str = "", cut_out: bool = False) -> Document:
    """The game-day card of each setup's home side, for games whose opponents are not known."""
    name = name or (setups[0].teams[HOME].name if len(setups) == 1 else "Team")
    sections = [
        partial(pages_for(cardfile.sport_of(setup.teams[HOME]), cut_out).game_day, setup, HOME)
        for setup in setups
    ]
    return Document(f"{name} game-day cards", sections)


def real_life_setup(home: TeamCard, away: TeamCard, changes: RuleChanges) -> AnySetup:
    """A Real life game with the usual line-ups. `changes` are the options of the teams' set."""
    sport = cardfile.sport_of(home)
    home, away = on_terms_of([home, away])
    rules = sport.rules(sport.real_life_rules([home, away]), changes)
    return Setup((home, away), cardfile.standard_charts(sport), rules)


def kit(
    sport: AnySport,
    backs: bool = False,
    charts: Charts | None = None,
    teams: Sequence[TeamCard] = (),
    game: AnySetup | None = None,
    cut_out: bool = False,
) -> Document:
    """All that a first game needs: guides, charts, deck, teams, a worked example and sheets.

    The first two teams meet, and shipped ones make up the number. Each of the two games has its
    cards and sheet; `game`, with its own rules and line-ups, takes the place of the usual one.
    """
    charts, pages = charts or cardfile.standard_charts(sport), pages_for(sport)
    teams = two_or_more(sport, teams)
    plain = Setup((teams[0], teams[1]), charts, sport.rules())
    rulebook, real_life = plain, real_life_setup(*plain.teams, {})
    real_life.charts = charts
    if game and sport.is_real_life(game.rules):
        real_life = game
    elif game:
        rulebook = game
    sections = pages.kit(charts, real_life.rules, backs)
    sections.append(partial(example_pages, sport, plain, pages.tallied))
    for more in (
        cards(teams, cut_out=cut_out),
        filled_sheets(sport, [rulebook], ["Rulebook game"]),
        game_cards(sport, [real_life], cut_out),
        usual_cards([real_life_setup(t, t, {}) for t in teams[2:] if game], "More", cut_out),
        filled_sheets(sport, [real_life], ["Real life game"]),
        *(blank_sheet(sport, large, charts) for large in (False, True)),
    ):
        sections += more.sections
    return Document(f"{sport.title} kit", sections)


def two_or_more(sport: AnySport, teams: Sequence[TeamCard]) -> Sequence[TeamCard]:
    """The teams, made up to two from the shipped season of the first, or else the latest."""
    if len(teams) >= 2:
        return teams
    _, _, folder = max(
        (any(team.season == name for team in teams), re.findall(r"\d{4}", name), folder)
        for folder, name, key in library.list_sets()
        if key == sport.key and library.is_shipped(folder)
    )
    taken = {team.name for team in teams}
    return [*teams, *(t for t in library.load_set(folder).teams if t.name not in taken)][:2]


def _sheets(sheets: Sequence[ScoreSheet[Any, Any]]) -> Document:
    title = sheets[0].name if len(sheets) == 1 else "Score sheets"
    return Document(title, [partial(pages_for(sheet.sport).sheet, sheet) for sheet in sheets])
