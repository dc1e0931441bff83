"""The dialog that starts the season after the open one, and settles who is who."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QLineEdit,
    QRadioButton,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from lacrosse_desktop.engine.game import new_seed
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.history import next_season, years
from lacrosse_desktop.season.history.matching import Matches
from lacrosse_desktop.season.model.lineage import Lineage
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.storage import library, set_index
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.pickers import SetBox, combo
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, panel, row
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.words import counted

_FOR_DOUBTS = QSize(920, 540)
_Prepared = tuple[Plan, Lineage, Matches | None]


def start_next_season(parent: QWidget, controller: SeasonController) -> None:
    controller.stop()
    with dialogs.reporting(parent):
        controller.file.refuse_during_draft()
        dialog = NextSeasonDialog(parent, controller)
        if dialogs.run(dialog):
            controller.shell.open_file(dialog.path)


class NextSeasonDialog(QDialog):
    path: Path
    """The new season's file, once the dialog has been accepted."""

    def __init__(self, parent: QWidget, controller: SeasonController) -> None:
        super().__init__(parent)
        self.setWindowTitle("Next Season")
        self.resize(760, 280)
        self._file, plan = controller.file, controller.plan
        self._prepared: _Prepared | None = None
        self.answers: dict[int, QComboBox] = {}
        self.runner = TaskRunner(self)
        self.same = QRadioButton("The same teams again, with the players that they now have")
        self.real, self.sets = QRadioButton("A real year:"), SetBox("Card set")
        self.sets.setMinimumWidth(260)
        offered = set_index.sets(plan.terms.sport)
        self.sets.offer(offered, next_season.next_set(plan, offered))
        self.name = QLineEdit(maxLength=100)
        self.name.setAccessibleName("Name")
        self.doubts = QTableWidget(0, 3)
        self.doubts.setAccessibleName("Doubtful matches")
        self.doubts.setHorizontalHeaderLabels(["In the new year", "The doubt", "He is"])
        self.doubts.verticalHeader().hide()
        self.doubts.verticalHeader().setDefaultSectionSize(34)
        self.doubts.setShowGrid(False)
        self.doubts.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.doubts.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        header = self.doubts.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        for place, width in enumerate((290, 170)):
            header.resizeSection(place, width)
        header.setStretchLastSection(True)
        self._settling = panel(column(label("Who is who?", "heading"), self.doubts), "")
        self.summary = label(wrap=True)
        self.start = button("Start the Season", self.accept, "primary")
        self.start.setDefault(True)
        about = "Champions, records and careers go on into the new season, and this one is kept."
        if left := len(controller.season.unplayed()):
            about += f" It has {counted(left, 'game')} left, which will count when you play them."
        items = (
            label("Next season", "title"),
            label(about, "muted", wrap=True),
            self.same,
            row(self.real, self.sets, STRETCH),
            row(label("Name"), self.name),
            self._settling,
            STRETCH,
            row(self.summary, button("Cancel", self.reject), self.start, shares=(1,)),
        )
        self.setLayout(column(*items, spacing=12, margin=16, shares=(0, 0, 0, 0, 0, 100, 1)))
        self.same.setChecked(True)
        self.same.toggled.connect(self._prepare)
        self.sets.activated.connect(self._choose_set)
        self.runner.failed.connect(self.summary.setText)
        self.finished.connect(lambda: self.runner.cancel())
        self._prepare()

    def accept(self) -> None:
        if self._prepared is None:
            return
        plan, lineage, matches = self._prepared
        with dialogs.reporting(self):
            if not (name := self.name.text().strip()):
                raise UserError("Give the season a name.")
            if matches:
                chosen = {player: box.currentIndex() for player, box in self.answers.items()}
                lineage = replace(lineage, careers=matches.settled(chosen))
            plan = replace(plan, terms=replace(plan.terms, name=name))
            self.path = season_library.follow_on(plan, lineage).path
            super().accept()

    def _choose_set(self) -> None:
        if self.real.isChecked():
            self._prepare()
        self.real.setChecked(True)

    def _prepare(self) -> None:
        self._prepared = None
        self.start.setEnabled(False)
        self._settling.hide()
        self.summary.setText("")
        file, folder = self._file, None if self.same.isChecked() else self.sets.currentData()

        def prepared() -> _Prepared:
            plan, past = file.season.plan, years.linked(file)
            if folder is None:
                return *next_season.same_teams(plan, past, new_seed()), None
            cards = library.load_set(Path(folder))
            plan, matches = next_season.real_year(plan, past, cards, new_seed())
            return plan, Lineage(past.years, matches.clubs), matches

        self.runner.start_in_turn(prepared, self._show)

    def _show(self, prepared: _Prepared) -> None:
        plan, _, matches = self._prepared = prepared
        if not self.name.isModified():
            self.name.setText(plan.terms.name)
        doubts, words = matches.doubts if matches else [], f"{len(plan.teams)} teams."
        if matches:
            new = len(plan.rosters.people) - len(matches.careers) - len(doubts)
            words += f" Players who go on with their careers: {len(matches.careers):,}."
            words += f" New: {new:,}. In doubt: {len(doubts):,}."
        self.summary.setText(words)
        self.answers = {}
        self.doubts.setRowCount(len(doubts))
        for at, doubt in enumerate(doubts):
            person = plan.rosters.people[doubt.player]
            team = plan.teams[plan.rosters.team_of[doubt.player]].name
            self.doubts.setItem(at, 0, QTableWidgetItem(_who(person.name, person.pos, team)))
            self.doubts.setItem(at, 1, QTableWidgetItem(doubt.why))
            box = self.answers[doubt.player] = combo(f"Who {person.name} is")
            for player, club, year in doubt.candidates:
                box.addItem(_who(player.name, player.pos, club, year))
            box.addItem("A new player")
            box.setCurrentIndex(doubt.usual)
            self.doubts.setCellWidget(at, 2, box)
        self._settling.setVisible(bool(doubts))
        if doubts:
            self.resize(self.size().expandedTo(_FOR_DOUBTS).boundedTo(dialogs.room_on_screen(self)))
        self.start.setEnabled(True)


def _who(name: str, *about: str) -> str:
    return one_line(f"{name} ({', '.join(filter(None, about))})")
