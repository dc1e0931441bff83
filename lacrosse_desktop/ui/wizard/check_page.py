"""The wizard's second page: the tables, the guesses, and what the reader makes of them."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QTabWidget,
    QWidget,
)

from lacrosse_desktop.importer.choices import SEASON, Unclear
from lacrosse_desktop.importer.encodings import USUAL, Encoded, UnknownEncoding
from lacrosse_desktop.importer.table_schemas import (
    GAMES,
    LINEUPS,
    PLAYERS,
    PLAYOFFS,
    TEAMS,
    TITLES,
    kinds_of,
)
from lacrosse_desktop.importer.tables import SourceTable
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, panel, row
from lacrosse_desktop.ui.wizard.draft import DraftReading, LeagueDraft
from lacrosse_desktop.ui.wizard.preview import TablePreview
from lacrosse_desktop.words import counted

_WHAT_IT_ADDS = {
    PLAYERS: "The players' totals for a season.",
    TEAMS: "Standings or team totals give each team its true goals for and against.",
    GAMES: "With the schedule, cards allow for the opponents that each team really met.",
    LINEUPS: "With line-ups, replays field the players who really took part in each game.",
    PLAYOFFS: "The real playoff games are kept with the league. No card is fitted to them.",
}


class TableTab(QWidget):
    """One kind of table: where it came from, and its preview."""

    open_wanted = Signal(str)
    paste_wanted = Signal(str)
    removal_wanted = Signal(str)
    encoding_wanted = Signal(str, str)

    def __init__(self, kind: str) -> None:
        super().__init__()
        self._tables: list[SourceTable] = []
        self.preview, self.picker, self._source = TablePreview(), QComboBox(), label(role="muted")
        self._source.setMinimumWidth(1)
        self.picker.setAccessibleName("Table on show")
        self.picker.activated.connect(lambda index: self.preview.show_table(self._tables[index]))
        self.open = button("Open a File…", lambda: self.open_wanted.emit(kind))
        self.paste = button("Paste", lambda: self.paste_wanted.emit(kind))
        self.remove = button("Remove", lambda: self.removal_wanted.emit(kind))
        self.encoding = QComboBox(placeholderText="Choose an encoding")
        self.encoding.setAccessibleName("Encoding")
        self.encoding.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.encoding.activated.connect(lambda at: self.encoding_wanted.emit(kind, list(USUAL)[at]))
        self._asking = panel(
            row(label("Not Unicode. Which spells the names rightly?"), self.encoding, STRETCH),
            role="",
        )
        self._optional = f"This table is optional.\n{_WHAT_IT_ADDS[kind]}"
        self._empty = label("", "muted", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        top = row(self._source, self.picker, STRETCH, self.open, self.paste, self.remove)
        layout = column(top, self._asking, self.preview, self._empty, margin=10)
        layout.setStretch(2, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.show_tables([], False)
        self.show_encodings(None)

    def show_encodings(self, encoded: Encoded | None) -> None:
        self._asking.setVisible(bool(encoded))
        self._empty.setText("The table will be shown here." if encoded else self._optional)
        self.encoding.clear()
        if encoded:
            self.encoding.addItems(
                [f"{title}: {encoded.accented(name, 2)}" for name, title in USUAL.items()]
            )
            self.encoding.setCurrentIndex(
                list(USUAL).index(encoded.encoding) if encoded.encoding else -1
            )

    def show_tables(self, tables: list[SourceTable], removable: bool) -> None:
        shown = max(self.picker.currentIndex(), 0) if len(tables) == len(self._tables) else 0
        self._tables = tables
        self.picker.clear()
        self.picker.addItems([f"{n}. {t.sheet[:30] or 'Table'}" for n, t in enumerate(tables, 1)])
        self.picker.setCurrentIndex(shown)
        self.picker.setVisible(len(tables) > 1)
        self.remove.setVisible(removable)
        self.preview.setVisible(bool(tables))
        self._empty.setVisible(not tables)
        self._source.setText("")
        if tables:
            rows = counted(sum(len(table.rows) for table in tables), "row")
            self._source.setText(f"{Path(tables[0].source).name[:60]}, {rows}")
            self.preview.show_table(tables[shown])


class CheckPage(QWidget):
    changed = Signal()
    """The draft's choices have changed, and it must be read again."""

    def __init__(self, draft: LeagueDraft) -> None:
        super().__init__()
        self._draft = draft
        self._question: Unclear | None = None
        self.tabs, self.tab = QTabWidget(), {kind: TableTab(kind) for kind in TITLES}
        self.tabs.setAccessibleName("Tables")
        for kind, tab in self.tab.items():
            self.tabs.addTab(tab, TITLES[kind])
            tab.preview.corrected.connect(self._correct)
        self.verdict, self.notes = label(role="heading"), QPlainTextEdit(readOnly=True)
        self.notes.setAccessibleName("What was read")
        self.notes.setTabChangesFocus(True)
        self.notes.setMinimumHeight(48)
        self.notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.answer = QComboBox()
        self.answer.activated.connect(self._answer)
        self.name, self.team = QLineEdit(maxLength=100), QLineEdit(maxLength=90)
        self.team.textEdited.connect(self._name_team)
        self.neutral = QCheckBox("All games on &neutral ground")
        self.neutral.toggled.connect(self._set_neutral)
        self._form = QFormLayout()
        for title, field in (("&League name", self.name), ("&Team name", self.team)):
            self._form.addRow(title, field)
            field.setAccessibleName(title.replace("&", ""))
        self._form.addRow(self.neutral)
        verdict = column(row(self.verdict, STRETCH, self.answer), self.notes, margin=12)
        verdict.setStretch(1, 1)
        naming = panel(column(self._form, STRETCH, margin=12))
        naming.setFixedWidth(340)
        layout = column(self.tabs, row(panel(verdict), naming, spacing=12), spacing=12)
        layout.setStretch(0, 5)
        layout.setStretch(1, 2)
        self.setLayout(layout)

    @property
    def kind(self) -> str:
        return list(TITLES)[self.tabs.currentIndex()]

    def show_outcome(self, outcome: DraftReading) -> None:
        for index, (kind, tab) in enumerate(self.tab.items()):
            tables = outcome.tables.get(kind, [])
            tab.show_tables(tables, kind != PLAYERS and kind in self._draft.sources)
            source = self._draft.sources.get(kind)
            tab.show_encodings(source.encoded if source else None)
            self.tabs.setTabVisible(index, bool(tables) or kind in kinds_of(self._draft.sport))
            self.tabs.setTabText(index, TITLES[kind] + ("" if tables or source else " (optional)"))
        self.neutral.setVisible(GAMES in outcome.tables)
        teams = outcome.reading.figures.teams if outcome.reading else []
        unnamed = not any(table.has("team") for table in outcome.tables.get(PLAYERS, []))
        self._form.setRowVisible(self.team, bool(self.team.text()) or (unnamed and len(teams) == 1))
        self.team.setPlaceholderText(teams[0].name if teams else "")
        if outcome.reading:
            figures = outcome.reading.figures
            counts = {"team": len(teams), "player": sum(len(team.players) for team in teams)}
            counts |= {"game": len(figures.games)} if figures.games else {}
            counts |= {"playoff game": len(figures.playoffs)} if figures.playoffs else {}
            verdict = "Ready: " + ", ".join(counted(count, what) for what, count in counts.items())
            files = [s.encoded.how_read() for s in self._draft.sources.values() if s.encoded]
            self._say(verdict, files + (outcome.reading.notes or ["Every row was read."]))
        else:
            self._say("This cannot be built yet", _advice(outcome))
        self._ask(outcome.fault)

    def forget(self) -> None:
        """Forgets the choices, which do not apply to a new players' table."""
        self.team.clear()
        self.neutral.setChecked(False)
        self.answer.clear()
        self.tabs.setCurrentIndex(0)

    def _say(self, verdict: str, lines: list[str]) -> None:
        self.verdict.setText(verdict)
        self.notes.setPlainText("\n".join(lines))

    def _ask(self, fault: object) -> None:
        """Shows the reader's question. An answered one stays, so the answer can be changed."""
        if isinstance(fault, Unclear) and fault.options:
            self._question = fault
            prompt = "Which season?" if fault.subject == SEASON else f"Which is {fault.subject}?"
            self.answer.clear()
            self.answer.setPlaceholderText(prompt[:40])
            self.answer.setAccessibleName(prompt)
            self.answer.addItems(fault.options + ["None of these"] * (fault.subject != SEASON))
            self.answer.setMinimumWidth(240)
        self.answer.setVisible(bool(self.answer.count()))

    def _answer(self, index: int) -> None:
        assert self._question
        self._draft.choices.answers[self._question.subject] = [*self._question.options, ""][index]
        self.changed.emit()

    def _correct(self, heading: str, key: str) -> None:
        columns = self._draft.choices.columns
        for other in [other for other, held in columns.items() if key and held == key]:
            if other in self.tab[self.kind].preview.headings():
                del columns[other]
        columns[heading] = key
        self.changed.emit()

    def _name_team(self, name: str) -> None:
        self._draft.choices.team = name
        self.changed.emit()

    def _set_neutral(self, neutral: bool) -> None:
        self._draft.choices.neutral = neutral
        self.changed.emit()


def _advice(outcome: DraftReading) -> list[str]:
    fault = outcome.fault
    if isinstance(fault, UnknownEncoding):
        name = Path(fault.encoded.name).name
        return [str(fault).replace(fault.encoded.name, name), "Choose one from the list above."]
    text = fault.cause if isinstance(fault, Unclear) else str(fault)
    for source in {table.source for tables in outcome.tables.values() for table in tables}:
        text = text.replace(source, Path(source).name)
    if isinstance(fault, Unclear) and fault.options:
        return [text, "Choose from the list above."]
    return [text, "If a column is misread, correct it in the box under its heading."]
