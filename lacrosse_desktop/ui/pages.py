"""The window's pages, each imported only when it is first shown."""

from typing import TYPE_CHECKING, cast

from lacrosse_desktop.ui.home import HomePage
from lacrosse_desktop.ui.shell import Page, Shell

if TYPE_CHECKING:
    from lacrosse_desktop.ui.table.page import TablePage

TITLES = {"home": "Home", "table": "Table", "cards": "Cards", "seasons": "Seasons"}


def make(key: str, shell: Shell) -> Page:
    if key == "table":
        from lacrosse_desktop.ui.table.page import TablePage

        return TablePage(shell)
    if key == "cards":
        from lacrosse_desktop.ui.editor.page import CardsPage

        return CardsPage(shell)
    if key == "seasons":
        from lacrosse_desktop.ui.season.page import SeasonsPage

        return SeasonsPage(shell)
    return HomePage(shell)


def table(page: Page) -> "TablePage":
    return cast("TablePage", page)
