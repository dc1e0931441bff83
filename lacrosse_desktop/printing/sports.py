"""What each sport prints."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.printing.document import Paper, Section
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.lacrosse import guide as lacrosse_guide
from lacrosse_desktop.printing.lacrosse.sheet import sheet_pages as score_sheet
from lacrosse_desktop.printing.lacrosse.team_card import game_day_card, team_card
from lacrosse_desktop.printing.soccer import guide as soccer_guide
from lacrosse_desktop.printing.soccer.player_cards import game_day_cards, player_cards
from lacrosse_desktop.printing.soccer.sheet import sheet_pages as match_sheet


class SportPages(NamedTuple):
    sheet: Callable[[Any, Paper], list[Drawing]]
    """The pages of a ScoreSheet."""
    cards: Callable[[Any, Paper], list[Drawing]]
    """The pages of a team's cards."""
    game_day: Callable[[Any, int, Paper], list[Drawing]]
    """The pages of one side's game-day cards, from a Real life setup."""
    kit: Callable[[Any, Any, bool], list[Section]]
    """The guides, charts and any deck: from charts, Real life rules and a wish for backs."""
    has_deck: bool = False


_PAGES = {
    "lacrosse": SportPages(
        score_sheet, team_card, game_day_card, lacrosse_guide.kit, has_deck=True
    ),
    "soccer": SportPages(match_sheet, player_cards, game_day_cards, soccer_guide.kit),
}


def pages_for(sport: AnySport) -> SportPages:
    return _PAGES[sport.key]
