"""What each sport prints."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.printing.document import Paper, Section
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.lacrosse import guide as lacrosse_guide
from lacrosse_desktop.printing.lacrosse.sheet import sheet_pages as score_sheet
from lacrosse_desktop.printing.lacrosse.team_card import team_card
from lacrosse_desktop.printing.soccer import guide as soccer_guide
from lacrosse_desktop.printing.soccer.player_cards import player_cards
from lacrosse_desktop.printing.soccer.sheet import sheet_pages as match_sheet


class SportPages(NamedTuple):
    sheet: Callable[[Any, Paper], list[Drawing]]
    """The pages of a ScoreSheet."""
    cards: Callable[[Any, Paper], list[Drawing]]
    """The pages of a team's cards."""
    kit: Callable[[Any, bool], list[Section]]
    """The guide, charts and any deck, from the sport's charts and whether the deck has backs."""
    has_deck: bool = False


_PAGES = {
    "lacrosse": SportPages(score_sheet, team_card, lacrosse_guide.kit, has_deck=True),
    "soccer": SportPages(match_sheet, player_cards, soccer_guide.kit),
}


def pages_for(sport: AnySport) -> SportPages:
    return _PAGES[sport.key]
