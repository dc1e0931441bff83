"""The Share menu: any tables and articles, copied for a forum or saved as a file."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QApplication, QMenu, QWidget

from lacrosse_desktop.reports import formats
from lacrosse_desktop.reports.article import Article, Shared
from lacrosse_desktop.storage import outputs
from lacrosse_desktop.storage.files import file_stem
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.owner import notify
from lacrosse_desktop.ui.kit.widgets import action

Grids = Callable[[], Sequence[Shared]]
_COPIES = {
    "Plain &Text": formats.as_text,
    "&BBCode": formats.as_bbcode,
    "BBCode in &Fixed Width": formats.as_bbcode_text,
    "&Markdown": formats.as_markdown,
    "&HTML": formats.as_html,
}


def share_menu(parent: QWidget, grids: Grids) -> QMenu:
    """The Share menu. `grids` is called at the moment of sharing, and may raise UserError."""
    menu = QMenu("&Share", parent)
    for name in _COPIES:
        menu.addAction(action(menu, f"Copy as {name}", partial(_copy, parent, grids, name)))
    menu.addSeparator()
    for name, write in (("&CSV", formats.as_csv), ("&PNG", _as_png)):
        save = partial(_save, parent, grids, name[1:], write)
        menu.addAction(action(menu, f"Save as {name}…", save))
    return menu


def _to_share(parent: QWidget, grids: Grids) -> list[Shared]:
    with dialogs.reporting(parent):
        if found := [p for p in grids() if (p.lines() if isinstance(p, Article) else p.columns)]:
            return found
        notify(parent, "There is nothing to share yet")
    return []


def _copy(parent: QWidget, grids: Grids, name: str) -> None:
    if found := _to_share(parent, grids):
        QApplication.clipboard().setText(_COPIES[name](found))
        notify(parent, f"Copied as {name.replace('&', '')}")


def _save(
    parent: QWidget, grids: Grids, kind: str, write: Callable[[Sequence[Shared]], bytes]
) -> None:
    if not (found := _to_share(parent, grids)):
        return
    with dialogs.reporting(parent):
        data, ending = write(found), kind.lower()
        name = f"{file_stem(found[0].title or 'table')}.{ending}"
        if path := dialogs.file_to_save(parent, f"Save as {kind}", f"{kind} (*.{ending})", name):
            outputs.write(path, ending, data)
            notify(parent, f"Saved {path.name}")


def _as_png(grids: Sequence[Shared]) -> bytes:
    """The tables as a picture. Typesetting loads late, as pages build this menu at start-up."""
    from lacrosse_desktop.printing.picture import as_png

    return as_png(grids)
