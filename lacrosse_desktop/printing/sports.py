"""Each sport's printed pages."""

from typing import Any

from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.printing.lacrosse import LacrossePages
from lacrosse_desktop.printing.soccer import SoccerPages
from lacrosse_desktop.printing.sport_pages import SportPages

_PAGES: dict[str, SportPages[Any, Any]] = {"lacrosse": LacrossePages(), "soccer": SoccerPages()}


def pages_for(sport: AnySport) -> SportPages[Any, Any]:
    return _PAGES[sport.key]
