"""What the window and its pages know of each other."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from lacrosse_desktop.storage.settings import Settings

if TYPE_CHECKING:
    from lacrosse_desktop.engine.game import Record

OPEN_CARD = "cards.open"
"""The key under which the card or set last on show is remembered."""
SEASONS_ELSEWHERE = "seasons elsewhere"
"""The key under which seasons outside the data folder are remembered, one to a line."""


class Shell(Protocol):
    settings: Settings

    def page(self, key: str) -> Page:
        """The page with this key: home, table, cards or seasons."""

    def show_page(self, key: str) -> Page: ...

    def play(self, record: Record, guided: bool = False) -> None:
        """Puts a game on the table: a new one, one to resume, or a finished one to step through."""

    def play_when_ready(self, make: Callable[[], Record], guided: bool = False) -> None:
        """The same for a game that may be slow to read or make, which is done in the background."""

    def new_game(self, card: Path | None = None) -> None:
        """Opens the new-game dialog, on this team or these charts of the library if given."""

    def open_file(self, path: Path) -> None:
        """Opens a file on whichever page it belongs to."""

    def show_past_games(self) -> None: ...

    def show_printing(self) -> None: ...

    def show_help(self, topic: str) -> None:
        """Opens the manual at a page of docs/, such as "cards"."""

    def notify(self, text: str) -> None:
        """Shows a passing word, such as "Copied"."""


class Page(QWidget):
    """One of the window's screens, made when it is first needed."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell

    def menus(self) -> list[QMenu]:
        """The menus after File while the page is in front: the same objects each time."""
        return []

    def file_actions(self) -> list[QAction]:
        """The page's actions in File while it is in front: the same objects each time."""
        return []

    def came_to_front(self) -> None:
        """Catches up with what other pages may have changed."""

    def open_file(self, path: Path) -> None:
        """Opens a file: cards, charts and sets on the cards page, seasons on theirs."""
        raise NotImplementedError

    def start_season(self, folder: Path | None) -> None:
        """Has the seasons page ask for a new season's terms, beginning from this set."""
        raise NotImplementedError

    def go_on_with(self, path: Path) -> None:
        """Has the seasons page open a season, and put its next game on the table."""
        raise NotImplementedError

    def game_finished(self, record: Record) -> None:
        """Tells the seasons page that a fixture ended at the table, again after a restart."""

    def may_close(self) -> bool:
        """Asks about unsaved work. The window is closing unless some page says no."""
        return True
