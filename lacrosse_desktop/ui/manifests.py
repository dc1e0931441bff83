"""Each sport's parts of the window. Only the covers are imported at start-up."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cache
from typing import TYPE_CHECKING

from lacrosse_desktop.ui.cover import Cover
from lacrosse_desktop.ui.lacrosse import cover as lacrosse_cover
from lacrosse_desktop.ui.soccer import cover as soccer_cover

if TYPE_CHECKING:
    from lacrosse_desktop.engine.sport import AnySport
    from lacrosse_desktop.ui.editor.sheets import SportEditor
    from lacrosse_desktop.ui.table.surface import TableKit


class ScreenManifest(ABC):
    cover: Cover

    @abstractmethod
    def table(self) -> TableKit: ...

    @abstractmethod
    def editor(self) -> SportEditor: ...


class _Lacrosse(ScreenManifest):
    cover = lacrosse_cover.COVER

    def table(self) -> TableKit:
        from lacrosse_desktop.ui.lacrosse.table import LacrosseKit

        return LacrosseKit()

    def editor(self) -> SportEditor:
        from lacrosse_desktop.ui.lacrosse.editor import LacrosseEditor

        return LacrosseEditor()


class _Soccer(ScreenManifest):
    cover = soccer_cover.COVER

    def table(self) -> TableKit:
        from lacrosse_desktop.ui.soccer.table import SoccerKit

        return SoccerKit()

    def editor(self) -> SportEditor:
        from lacrosse_desktop.ui.soccer.editor import SoccerEditor

        return SoccerEditor()


SCREENS = {"lacrosse": _Lacrosse(), "soccer": _Soccer()}


@cache
def table_kit(sport: str) -> TableKit:
    return SCREENS[sport].table()


@cache
def editor_of(sport: AnySport) -> SportEditor:
    return SCREENS[sport.key].editor()
