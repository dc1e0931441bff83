"""The wizard: from a table of statistics to a league in the library."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QStackedWidget, QWidget

from lacrosse_desktop import sports
from lacrosse_desktop.errors import Progress
from lacrosse_desktop.importer import builder, invented
from lacrosse_desktop.importer.choices import ReadingChoices
from lacrosse_desktop.importer.reading import likeliest_sport
from lacrosse_desktop.importer.rosters import name_from
from lacrosse_desktop.importer.sheet import tidy
from lacrosse_desktop.importer.sources import Source, open_bytes, open_clipping, open_file
from lacrosse_desktop.importer.table_schemas import PLAYERS
from lacrosse_desktop.importer.template import write_template
from lacrosse_desktop.storage import card_store
from lacrosse_desktop.storage.cardfile import to_raw
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.kit.widgets import STRETCH, action, button, column, label, row
from lacrosse_desktop.ui.wizard import TABLE_SUFFIXES
from lacrosse_desktop.ui.wizard.check_page import CheckPage
from lacrosse_desktop.ui.wizard.draft import DraftReading, LeagueDraft, opened
from lacrosse_desktop.ui.wizard.report_page import (
    FITTING,
    BuildReport,
    ProgressPage,
    ReportPage,
    report_on,
)
from lacrosse_desktop.ui.wizard.start_page import StartPage

_FILES = (
    f"Tables ({' '.join(f'*{suffix}' for suffix in TABLE_SUFFIXES)} *.txt *.json);;All files (*)"
)
_UNNAMED = "My League"


def build_league(parent: QWidget, sport: str, table: Path | None = None) -> Path | None:
    """The folder of the new set in the user's library, or None if the author gave up."""
    wizard = Wizard(parent, sport)
    if table:
        wizard.open_table(table)
    return wizard.folder if dialogs.run(wizard) else None


class Wizard(QDialog):
    def __init__(self, parent: QWidget, sport: str = sports.KEYS[0]) -> None:
        super().__init__(parent)
        self.folder: Path | None = None
        self._draft, self._outcome = LeagueDraft(sport), DraftReading({})
        self._sport_is_chosen = False
        self.runner = TaskRunner(self)
        self._report: BuildReport | None = None
        self.start, self.check = StartPage(), CheckPage(self._draft)
        self.progress, self.report = ProgressPage(), ReportPage()
        self._before_building: QWidget = self.start
        self.pages, self.sport = QStackedWidget(), QComboBox()
        self._title, self.status = label(role="title"), label(role="muted")
        self.back, self.cancel = button("&Back", self._go_back), button("Cancel", self.reject)
        self.next = button("", self._go_on, "primary")
        self._lay_out()
        self._connect()
        self._show(self.start)

    def _lay_out(self) -> None:
        self.setWindowTitle("Build a League")
        self.setAcceptDrops(True)
        self.resize(1100, 660)
        for page in (self.start, self.check, self.progress, self.report):
            self.pages.addWidget(page)
        self.sport.addItems([sport.title for sport in sports.every_sport()])
        self.sport.setCurrentIndex(sports.KEYS.index(self._draft.sport))
        self.sport.setAccessibleName("Sport")
        self.sport.setMinimumWidth(130)
        top = row(self._title, STRETCH, label("Sport"), self.sport)
        bottom = row(self.status, STRETCH, self.cancel, self.back, self.next)
        self.setLayout(column(top, self.pages, bottom, spacing=12, margin=18))

    def _connect(self) -> None:
        self.runner.progressed.connect(self.progress.show_progress)
        self.runner.ended.connect(self.status.clear)
        self.runner.failed.connect(self._fail)
        self.sport.activated.connect(self._choose_sport)
        self.start.open_wanted.connect(lambda: self._open(PLAYERS))
        self.start.paste_wanted.connect(lambda: self._paste(PLAYERS))
        self.start.template_wanted.connect(self._save_template)
        self.start.fiction_wanted.connect(self._invent)
        self.check.changed.connect(self._read)
        for tab in self.check.tab.values():
            tab.open_wanted.connect(self._open)
            tab.paste_wanted.connect(self._paste)
            tab.removal_wanted.connect(self._remove)
            tab.encoding_wanted.connect(self._choose_encoding)
        paste = QKeySequence.StandardKey.Paste
        self.addAction(action(self, "Paste", lambda: self._paste(self._kind_in_front()), paste))

    def open_table(self, path: Path, kind: str = PLAYERS) -> None:
        self._load(kind, partial(open_file, path))

    def reject(self) -> None:
        """Gives up only the build if one is running, and asks before dropping a built league."""
        page = self.pages.currentWidget()
        answer: str | None = "Discard"
        if page is self.report:
            answer = dialogs.ask(self, "Add this league to the library?", "Add", "Discard")
        if page is self.progress:
            self._go_back()
        elif answer == "Add":
            self._go_on()
        elif answer:
            self.runner.cancel()
            super().reject()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self._kind_in_front() and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._take(self._kind_in_front(), event.mimeData())

    def _show(self, page: QWidget) -> None:
        title, onward = {
            self.start: ("Build a league", ""),
            self.check: ("Check the columns", "B&uild"),
            self.progress: ("Build a league", ""),
            self.report: ("Your league is ready", "&Add to Library"),
        }[page]
        self.pages.setCurrentWidget(page)
        self._title.setText(title)
        self.next.setText(onward)
        self.next.setVisible(bool(onward))
        self.next.setEnabled(page is not self.check or bool(self._outcome.reading))
        self.back.setVisible(bool(onward))
        self.sport.setEnabled(page in (self.start, self.check))
        lead = {self.start: self.start.open, self.progress: self.cancel}.get(page, self.next)
        lead.setDefault(lead is not self.cancel)
        lead.setFocus()

    def _go_back(self) -> None:
        self.runner.cancel()
        self._show(
            self.start if self.pages.currentWidget() is self.check else self._before_building
        )

    def _go_on(self) -> None:
        if self.pages.currentWidget() is self.report and self._report:
            with dialogs.reporting(self):
                info, teams = self._report.built
                self.folder = card_store.add_set(to_raw(info), [to_raw(team) for team in teams])
                self.accept()
        elif reading := self._outcome.reading:
            sport, name = self._draft.sport, tidy(self.check.name.text()) or _UNNAMED
            name = card_store.unused_set_name(name)
            self._build(
                partial(builder.build_set, sport, reading.figures, name, notes=reading.notes)
            )

    def _kind_in_front(self) -> str:
        """The table that a paste or a drop would become, if any."""
        page = self.pages.currentWidget()
        return PLAYERS if page is self.start else self.check.kind if page is self.check else ""

    def _choose_sport(self, index: int) -> None:
        self._draft.sport, self._sport_is_chosen = sports.KEYS[index], True
        self._read()

    def _open(self, kind: str) -> None:
        if path := dialogs.file_to_open(self, "Open a table", _FILES):
            self.open_table(path, kind)

    def _paste(self, kind: str) -> None:
        self._take(kind, QApplication.clipboard().mimeData())

    def _take(self, kind: str, data: QMimeData | None) -> None:
        if not kind:
            return
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_table(Path(files[0]), kind)
        elif data and (data.text() or data.html()):
            self._load(kind, partial(open_clipping, data.text(), data.html()))
        else:
            dialogs.tell(self, "There is nothing to paste. Copy a table, with its headings, first.")

    def _choose_encoding(self, kind: str, encoding: str) -> None:
        if encoded := self._draft.sources[kind].encoded:
            self._load(kind, partial(open_bytes, encoded.data, encoded.name, encoding), again=True)

    def _load(self, kind: str, opener: Callable[[], Source], again: bool = False) -> None:
        def work(_: Progress) -> tuple[Source, str | None]:
            source = opened(opener)
            return source, likeliest_sport(source) if kind == PLAYERS and source.sheets else None

        self.runner.start(work, lambda found: self._loaded(kind, *found, again))
        self._show_waiting("Opening…")

    def _loaded(self, kind: str, source: Source, sport: str | None, again: bool) -> None:
        if kind == PLAYERS and not again:
            if self.pages.currentWidget() is self.start:
                self._draft.sources.clear()
            self._draft.choices = ReadingChoices()
            self.check.forget()
            self.check.name.setText(card_store.unused_set_name(name_from(source.name) or _UNNAMED))
        if sport and not self._sport_is_chosen:
            self._draft.sport = sport
            self.sport.setCurrentIndex(sports.KEYS.index(sport))
        self._draft.sources[kind] = source
        self._read(arriving=True)

    def _remove(self, kind: str) -> None:
        self._draft.sources.pop(kind, None)
        self._read()

    def _read(self, arriving: bool = False) -> None:
        if arriving or self.pages.currentWidget() is self.check:
            draft, self._outcome = self._draft.copy(), DraftReading({})
            self.runner.start_in_turn(draft.read, self._show_outcome)
            self._show_waiting("Reading…")

    def _show_outcome(self, outcome: DraftReading) -> None:
        self._outcome = outcome
        self.check.show_outcome(outcome)
        self.next.setEnabled(bool(outcome.reading))
        if self.pages.currentWidget() is self.start:
            self._show(self.check)

    def _save_template(self) -> None:
        name = f"{self._draft.sport}-statistics.xlsx"
        if path := dialogs.file_to_save(self, "Save a template", "Workbooks (*.xlsx)", name):
            with dialogs.reporting(self):
                write_template(path, self._draft.sport)
                self.status.setText(f"Saved {path.name[:60]}")

    def _invent(self) -> None:
        teams, seed = self.start.teams.value(), self.start.seed.value()
        name = card_store.unused_set_name(f"Fictional League {seed}")
        self._build(partial(invented.invent_set, self._draft.sport, teams, seed, name))

    def _build(self, make: Callable[[Progress], builder.Built]) -> None:
        def work(progress: Progress) -> BuildReport:
            return report_on(make(lambda done, doing: progress(done * FITTING, doing)), progress)

        self._before_building = self.pages.currentWidget() or self.start
        self.progress.show_progress(0, "Fitting")
        self.runner.start(work, self._show_report)
        self._show_waiting("")
        self._show(self.progress)

    def _show_report(self, report: BuildReport) -> None:
        self._report = report
        self.report.show_report(report)
        self._show(self.report)

    def _show_waiting(self, doing: str) -> None:
        self.status.setText(doing)
        self.next.setEnabled(False)

    def _fail(self, message: str) -> None:
        if self.pages.currentWidget() is self.progress:
            self._show(self._before_building)
        self.next.setEnabled(bool(self._outcome.reading))
        dialogs.tell(self, message)
