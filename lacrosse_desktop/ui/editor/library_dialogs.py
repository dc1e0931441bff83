"""Asking for a name, and bringing back what was deleted."""

from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import loose_name
from lacrosse_desktop.reports.grid import Grid, Value, one_line, text_columns
from lacrosse_desktop.storage import library, trash
from lacrosse_desktop.ui.kit.grid_view import GridView
from lacrosse_desktop.ui.kit.pickers import combo
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row, tip


class NameDialog(QDialog):
    """A dialog that asks for a name, and for a sport if given one to start from."""

    def __init__(self, parent: QWidget, title: str, name: str, sport: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(400)
        self.field = QLineEdit(name, maxLength=100)
        self.field.setAccessibleName("Name")
        self.field.selectAll()
        self.form = QFormLayout()
        self.form.addRow("&Name", self.field)
        self.sports = combo("Sport")
        if sport:
            for key in sports.KEYS:
                self.sports.addItem(key.title(), key)
            self.sports.setCurrentIndex(self.sports.findData(sport))
            self.form.addRow("&Sport", self.sports)
        done = button("OK", self.accept, "primary")
        done.setDefault(True)
        self.field.textChanged.connect(lambda: done.setEnabled(bool(self.name())))
        self.buttons = row(STRETCH, button("Cancel", self.reject), done)
        heading = label(title, "heading")
        self.setLayout(column(heading, self.form, self.buttons, spacing=14, margin=18))

    def name(self) -> str:
        return one_line(self.field.text()).strip()


class NewTeamDialog(NameDialog):
    def __init__(self, parent: QWidget, sport: str, folder: Path) -> None:
        super().__init__(parent, "New team", "New team", sport)
        self.sets = combo("Set")
        self.form.addRow("S&et", self.sets)
        self.start = combo("Start from")
        self.start.addItem("An average team, ready to play", False)
        self.start.addItem("A blank card, to type or paste into", True)
        self.form.addRow("Start &from", self.start)
        self.from_opinions = False
        self.opinions = button("From &Opinions…", self._choose_opinions)
        self.opinions.setToolTip(tip("Paste a list of names, and give each a position and stars."))
        self.field.textChanged.connect(lambda: self.opinions.setEnabled(bool(self.name())))
        self.buttons.insertWidget(0, self.opinions)
        self.setTabOrder(self.sports, self.sets)
        self.setTabOrder(self.sets, self.start)
        self.sports.currentIndexChanged.connect(self._list_sets)
        self._list_sets()
        self.sets.setCurrentIndex(max(self.sets.findData(str(folder)), 0))

    def folder(self) -> Path | None:
        return Path(self.sets.currentData()) if self.sets.currentData() else None

    def _choose_opinions(self) -> None:
        self.from_opinions = True
        self.accept()

    def _list_sets(self) -> None:
        sport = self.sports.currentData()
        loose = loose_name(sport)
        self.sets.clear()
        self.sets.addItem(loose)
        for folder, name, key in library.list_sets():
            if key == sport and name != loose and not library.is_shipped(folder):
                self.sets.addItem(name, str(folder))


class DeletedDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Deleted cards and sets")
        self.resize(600, 380)
        deleted = trash.contents()
        self._holders = list(deleted)
        places = {folder.name: name for folder, name, _ in library.list_sets()}
        places |= {library.user_sets().name: "The library", library.user_charts().name: "Charts"}
        rows: list[list[Value]] = [
            [
                note.name,
                places.get(note.origin[-2], note.origin[-2]),
                f"{datetime.fromtimestamp(note.time):%Y-%m-%d %H:%M}",
            ]
            for note in deleted.values()
        ]
        columns = text_columns(name="Name", origin="From", time="Deleted")
        self.table = GridView(Grid(title="Deleted", columns=columns, rows=rows))
        self.table.opened.connect(self.accept)
        self.restore = button("Restore", self.accept, "primary")
        self.restore.setEnabled(bool(rows))
        if rows:
            self.table.select(0)
        words = "Deleted cards and sets are kept here." if rows else "Nothing has been deleted."
        foot = row(label(words, "muted"), STRETCH, button("Close", self.reject), self.restore)
        self.setLayout(column(self.table, foot, margin=14))

    def holder(self) -> Path | None:
        chosen = self.table.selected()
        return None if chosen is None else self._holders[chosen]
