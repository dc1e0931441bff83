"""What each sport prints."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.printing.document import Paper, Section
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.lacrosse import guide as lacrosse_guide
from lacrosse_desktop.printing.lacrosse import sheet as score_sheet
from lacrosse_desktop.printing.lacrosse.team_card import game_day_card, team_card
from lacrosse_desktop.printing.soccer import guide as soccer_guide
from lacrosse_desktop.printing.soccer import lineups
from lacrosse_desktop.printing.soccer.player_cards import game_day_cards, player_cards
from lacrosse_desktop.printing.soccer.sheet import sheet_pages as match_sheet
from lacrosse_desktop.printing.soccer.team_page import game_day_page, team_page
from lacrosse_desktop.reports.tally import Stat


class SportPages(NamedTuple):
    sheet: Callable[[Any, Paper], list[Drawing]]
    """The pages of a ScoreSheet."""
    cards: Callable[[Any, Paper], Iterable[Drawing | None]]
    """The pages of a team's cards."""
    game_day: Callable[[Any, int, Paper], Iterable[Drawing | None]]
    """The pages of one side's game-day cards, from a Real life setup."""
    kit: Callable[[Any, Any, bool], list[Section]]
    """The guides, charts and any deck: from charts, Real life rules and a wish for backs."""
    tallied: Sequence[Stat]
    """What its sheet counts for each player."""
    has_deck: bool = False
    cut_outs: "SportPages | None" = None
    """The same with a card for each player, in a sport that has them."""


_SOCCER = SportPages(match_sheet, team_page, game_day_page, soccer_guide.kit, lineups.TALLIED)
_PAGES = {
    "lacrosse": SportPages(
        score_sheet.sheet_pages,
        team_card,
        game_day_card,
        lacrosse_guide.kit,
        score_sheet.TALLIED,
        has_deck=True,
    ),
    "soccer": _SOCCER._replace(
        cut_outs=_SOCCER._replace(cards=player_cards, game_day=game_day_cards)
    ),
}


def pages_for(sport: AnySport, cut_out: bool = False) -> SportPages:
    pages = _PAGES[sport.key]
    return pages.cut_outs if cut_out and pages.cut_outs else pages
