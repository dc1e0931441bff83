"""The documents that a player prints to play from: score sheets, cards and the kit."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from lacrosse_desktop.cards.model import Charts, TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.options import RuleChanges
from lacrosse_desktop.engine.sport import AnySetup, AnySport, Setup
from lacrosse_desktop.printing.document import Document, Paper
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.sport_pages import TYPED_ROWS, ScoreSheet
from lacrosse_desktop.printing.sports import pages_for
from lacrosse_desktop.storage import cardfile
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

    def pages(paper: Paper) -> list[Drawing]:
        return min((lay_out(replace(sheet, typed_row=row), paper) for row in TYPED_ROWS), key=len)

    return Document(sheet.name, [pages])


def cards(teams: Sequence[TeamCard], name: str = "") -> Document:
    name = name or (teams[0].name if len(teams) == 1 else "Team")
    sections = [partial(pages_for(cardfile.sport_of(team)).cards, team) for team in teams]
    return Document(f"{name} cards", sections)


def game_cards(sport: AnySport, setups: Sequence[AnySetup]) -> Document:
    """Both teams' cards for each game: game-day cards, if it is a Real life game."""
    if not all(sport.is_real_life(setup.rules) for setup in setups):
        return cards([team for setup in setups for team in setup.teams])
    pages = pages_for(sport).game_day
    sections = [partial(pages, setup, side) for setup in setups for side in (HOME, AWAY)]
    return Document("Game-day cards", sections)


def usual_cards(setups: Sequence[AnySetup], name: str = "") -> Document:
    """The game-day card of each setup's home side, for games whose opponents are not known."""
    name = name or (setups[0].teams[HOME].name if len(setups) == 1 else "Team")
    sections = [
        partial(pages_for(cardfile.sport_of(setup.teams[HOME])).game_day, setup, HOME)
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
    their_cards: Document | None = None,
) -> Document:
    """The guides, charts and deck, both blank sheets, and any teams' cards.

    The Real life rules have the numbers of those teams' league.
    """
    rules = sport.rules(sport.real_life_rules(teams))
    sections = pages_for(sport).kit(charts or cardfile.standard_charts(sport), rules, backs)
    blanks = (blank_sheet(sport, large, charts) for large in (False, True))
    for more in (*blanks, their_cards or cards(teams)):
        sections += more.sections
    return Document(f"{sport.title} kit", sections)


def _sheets(sheets: Sequence[ScoreSheet[Any, Any]]) -> Document:
    title = sheets[0].name if len(sheets) == 1 else "Score sheets"
    return Document(title, [partial(pages_for(sheet.sport).sheet, sheet) for sheet in sheets])
