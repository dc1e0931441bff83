"""The test drive beside the card: whom it plays, and how it does."""

from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QFrame, QSizePolicy

from lacrosse_desktop.cards.model import TeamCard, loose_name
from lacrosse_desktop.simulation.drive import (
    ENOUGH_GAMES,
    Drive,
    Opposition,
    drive_grids,
    drive_on,
    report,
)
from lacrosse_desktop.storage import card_store, library, set_index
from lacrosse_desktop.ui.editor.catalog import entries
from lacrosse_desktop.ui.editor.drive_plot import DrivePlot
from lacrosse_desktop.ui.editor.workspace import OpenCard
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.emblem import team_colors
from lacrosse_desktop.ui.kit.grid_view import GridView
from lacrosse_desktop.ui.kit.pickers import SetBox
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row, tip
from lacrosse_desktop.ui.manifests import table_kit

_AGAINST = "cards.against."


class DrivePanel(QFrame):
    def __init__(self, remembered: dict[str, str]) -> None:
        super().__init__()
        self._remembered = remembered
        self._chosen: dict[str, str] = {}
        """For each sport, the set that the author last picked."""
        self.setProperty("role", "panel")
        self._document: OpenCard | None = None
        self._driven: object = None
        self.latest: Drive | None = None
        """None from an edit until its first answer."""
        self.runner, self.plot = TaskRunner(self), DrivePlot()
        self.sets = SetBox("Test drive against", "against ")
        self.real_schedule = QCheckBox("Real schedule")
        self.real_schedule.setChecked(True)
        self.real_schedule.setToolTip(
            tip("Its real games and line-ups, or else everyone at home and away.")
        )
        self.status = label(role="muted")
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.details = button("All figures…", self._show_details, "link")
        heading = row(label("Test drive", "heading"), self.sets, self.real_schedule)
        heading.setStretch(1, 1)
        foot = row(self.status, self.details, shares=[1, 0])
        self.setLayout(column(heading, self.plot, foot, spacing=6, margin=10))
        self.sets.currentIndexChanged.connect(self._choose)
        self.real_schedule.toggled.connect(self._drive)
        self.runner.failed.connect(self._say)

    def show_card(self, document: OpenCard) -> None:
        if document is not self._document:
            self._document, self._driven = document, None
            self._say("Playing…")
            self.real_schedule.hide()
            self._list_sets()
        self._drive()

    def library_changed(self) -> None:
        self._list_sets()
        self._drive()

    def opposition(self) -> Opposition:
        assert self._document
        name = card_store.name_of(self._document.saved)
        folder = Path(self.sets.currentData())
        return Opposition(folder, name, self.real_schedule.isChecked(), library.edition(folder))

    def showEvent(self, event: QShowEvent) -> None:
        self._drive()
        if self.latest:
            self.show_drive(self.latest)

    def _list_sets(self) -> None:
        """Lists the sets, and picks the author's choice, the last one, or the card's own."""
        if self._document is None:
            return
        own, sport = self._document.path.parent, self._document.card.sport.key
        listed = set_index.sets(sport)
        loose = any(each.folder == own and each.name == loose_name(sport) for each in listed)
        league = None if loose else own
        self.sets.offer([each for each in listed if _has_a_rival(each.folder, own)])
        self.sets.blockSignals(True)
        featured = library.SHIPPED / table_kit(sport).featured[0]
        last = self._remembered.get(f"{_AGAINST}{own.name}")
        found = [
            self.sets.findData(str(x)) for x in (self._chosen.get(sport), last, league, featured)
        ]
        self.sets.setCurrentIndex(next((index for index in found if index >= 0), 0))
        self.sets.blockSignals(False)
        if max(found[:-1]) < 0:  # so that a second team in the set does not change the opponent
            self._remembered[f"{_AGAINST}{own.name}"] = self.sets.currentData()

    def _choose(self) -> None:
        assert self._document
        self._chosen[self._document.card.sport.key] = chosen = self.sets.currentData()
        self._remembered[f"{_AGAINST}{self._document.path.parent.name}"] = chosen
        self._drive()

    def _drive(self) -> None:
        if self._document is None or not self.isVisible():
            return
        card, opposition = self._document.card, self.opposition()
        if self._driven == (card.raw, opposition):
            return
        self._driven, self.latest = (card.raw, opposition), None
        if card.faults:
            self.runner.cancel()
            self._say("The test drive starts again as soon as the card has no faults.")
        else:
            self.plot.fade()
            self.play_batch(card.value, opposition)

    def play_batch(self, team: TeamCard, against: Opposition, so_far: Drive | None = None) -> None:
        """Plays in a worker process, batch after batch, until there are enough games."""

        def played(drive: Drive) -> None:
            if drive.games < ENOUGH_GAMES:
                self.play_batch(team, against, drive)
            self.show_drive(drive)

        self.runner.start_in_process(partial(drive_on, team, against, so_far), played)

    def show_drive(self, drive: Drive) -> None:
        assert self._document
        card, self.latest = self._document.card, drive
        if not self.isVisible():  # the card may have changed since, which showEvent will find
            return
        found = report(card.sport, card.value, drive)
        self.plot.show_report(found, team_colors(card.value))
        self.real_schedule.setVisible(drive.scheduled)
        self.details.show()
        going = "" if drive.games >= ENOUGH_GAMES else " so far"
        status = f"A {found.season:g}-game season, from {drive.games:,} games{going}"
        if faulty := self._faulty_opponents():
            status = f"Left out for faults: {', '.join(faulty)}. {status}"
        self.status.setText(status)
        self.status.setToolTip(tip(status))

    def _faulty_opponents(self) -> list[str]:
        assert self._document
        folder = self.opposition().folder
        return [
            entry.name
            for entry in ([] if library.is_shipped(folder) else entries(folder))
            if entry.path != self._document.path and (entry.card is None or entry.card.faults)
        ]

    def _say(self, message: str) -> None:
        self.plot.show_message(message)
        self.status.clear()
        self.details.hide()

    def _show_details(self) -> None:
        if self.plot.report is None:
            return
        dialog = QDialog(self)
        dialog.setWindowTitle("Test drive")
        tables = row(*(GridView(grid) for grid in drive_grids(self.plot.report)))
        foot = row(label(self.status.text(), "muted"), STRETCH, button("Close", dialog.accept))
        dialog.setLayout(column(tables, foot, margin=14))
        dialog.resize(880, 500)
        dialogs.run(dialog)


def _has_a_rival(folder: Path, own: Path) -> bool:
    cards = islice(library.each_card_file(folder), 2)
    return folder.parent == library.SHIPPED or len([*cards]) > (folder == own)
