"""The documents that a player prints to play from: score sheets, cards and the kit."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from lacrosse_desktop.cards.model import Charts, TeamCard
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.sport import AnySetup, AnySport
from lacrosse_desktop.printing.document import Document, Paper
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.sport_pages import TYPED_ROWS, ScoreSheet
from lacrosse_desktop.printing.sports import pages_for
from lacrosse_desktop.storage import cardfile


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


def kit(
    sport: AnySport,
    backs: bool = False,
    charts: Charts | None = None,
    teams: Sequence[TeamCard] = (),
) -> Document:
    """The guide, charts and deck, then both blank sheets, then the cards of any teams."""
    sections = pages_for(sport).kit(charts or cardfile.standard_charts(sport), backs)
    for more in (blank_sheet(sport, False, charts), blank_sheet(sport, True, charts), cards(teams)):
        sections += more.sections
    return Document(f"{sport.title} kit", sections)


def _sheets(sheets: Sequence[ScoreSheet[Any, Any]]) -> Document:
    title = sheets[0].name if len(sheets) == 1 else "Score sheets"
    return Document(title, [partial(pages_for(sheet.sport).sheet, sheet) for sheet in sheets])
