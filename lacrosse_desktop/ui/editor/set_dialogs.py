"""Editing a set's sources and notes, and offering to update a set."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QHeaderView, QPlainTextEdit, QWidget

from lacrosse_desktop.cards.model import SetInfo
from lacrosse_desktop.reports.grid import Grid, Value, one_line, text_columns
from lacrosse_desktop.ui.kit.grid_view import GridView
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row


class NotesDialog(QDialog):
    def __init__(self, parent: QWidget, info: SetInfo, copying: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle("Sources and notes")
        self.resize(720, 520)
        self.sources = _lines("Sources", info.sources, "Where the figures came from, one a line")
        self.notes = _lines("Notes", info.notes, "Anything that its players should know")
        self.save = button("Save a Copy" if copying else "Save", self.accept, "primary")
        self.setLayout(
            column(
                label(one_line(info.name), "heading"),
                *(label("Sources", "muted"), self.sources, label("Notes", "muted"), self.notes),
                row(STRETCH, button("Cancel", self.reject), self.save),
                margin=18,
                shares=[0, 0, 1, 0, 2],
            )
        )

    def written(self) -> dict[str, list[str]]:
        """By key of the set's own file."""
        return {
            key: [line.strip() for line in box.toPlainText().splitlines() if line.strip()]
            for key, box in (("sources", self.sources), ("notes", self.notes))
        }


class UpdateDialog(QDialog):
    """Once it is accepted, `keeping_both` says which way."""

    def __init__(self, parent: QWidget, name: str, changes: Sequence[tuple[str, str]]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Update a set")
        self.resize(760, 440)
        self.keeping_both = False
        columns = text_columns(part="Team or part", change="What changes")
        rows: list[list[Value]] = [[one_line(part), one_line(words)] for part, words in changes]
        self.table = GridView(Grid(title="Changes", columns=columns, rows=rows), sortable=False)
        self.table.setWordWrap(True)
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.replace = button("Update", self.accept, "primary")
        self.replace.setDefault(True)
        self.both = button("Keep Both", self._keep_both)
        heading = label(f"Update {one_line(name)} from this file?", "heading", wrap=True)
        words = label("Undo, or Library > Deleted, brings back the set as it is now.", "muted")
        foot = row(words, STRETCH, button("Cancel", self.reject), self.both, self.replace)
        self.setLayout(column(heading, self.table, foot, spacing=12, margin=18))
        self.replace.setFocus()

    def _keep_both(self) -> None:
        self.keeping_both = True
        self.accept()


def _lines(name: str, lines: Sequence[str], hint: str) -> QPlainTextEdit:
    box = QPlainTextEdit(placeholderText=hint, tabChangesFocus=True)
    box.setPlainText("\n".join(lines))
    box.setAccessibleName(name)
    return box
