"""The commands that make a team from opinions, and change those opinions later."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.storage.cardfile import to_raw
from lacrosse_desktop.ui.editor.browser import CardBrowser
from lacrosse_desktop.ui.editor.opinion_cards import remade
from lacrosse_desktop.ui.editor.opinions_dialog import OpinionsDialog
from lacrosse_desktop.ui.kit import dialogs


def team_from_opinions(parent: QWidget, sport: AnySport, name: str) -> Raw | None:
    dialog = OpinionsDialog(parent, sport, name)
    return to_raw(dialog.team) if dialogs.run(dialog) and dialog.team else None


def edit_opinions(page: CardBrowser, refit: Callable[[], object]) -> None:
    """Remakes the open card. If it has real figures, it is then fitted to those again."""
    if (document := page.document) is None:
        return
    old = document.card.valid(document.name)
    dialog = OpinionsDialog(page, document.card.sport, old.name, old)
    if dialogs.run(dialog) and dialog.team:
        raw = remade(document.raw, old, dialog.team, dialog.people)
        page.workspace.replace("Opinions", document, raw)
        if old.real.get("games"):
            refit()
