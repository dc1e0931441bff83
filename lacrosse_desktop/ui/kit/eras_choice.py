"""The choice of league on whose terms teams of different leagues or years meet."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import SetInfo, TeamCard
from lacrosse_desktop.engine.eras import HEADING, league_name, what_was_done
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.storage import library, set_index
from lacrosse_desktop.storage.leagues import on_terms_of
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.pickers import combo
from lacrosse_desktop.ui.kit.widgets import label, row

_OFF = "Each card plays as it stands, so the stronger numbers win, whatever league they are from."


class ErasChoice(QFrame):
    """It shows only where leagues meet in a Real life game."""

    changed = Signal()

    def __init__(self, sport: AnySport) -> None:
        super().__init__()
        self._sport = sport
        self._hosts: list[TeamCard] = []
        """A card of each league that takes part."""
        self._other: tuple[TeamCard, SetInfo] | None = None
        """A card of the chosen league, and its set, if none of its teams takes part."""
        self._teams: list[TeamCard] = []
        self._restated: list[TeamCard] | None = None
        self.wanted = QCheckBox("Across eras, on the terms of")
        self.wanted.setChecked(True)
        self.leagues, self.note = combo("League whose terms are used"), label("", "muted", True)
        self.leagues.setMinimumWidth(190)
        self.setProperty("role", "panel")
        choice = row(self.wanted, self.leagues)
        self.setLayout(row(choice, self.note, spacing=14, margin=6, shares=[0, 1]))
        self.hide()
        self.wanted.toggled.connect(self._choose)
        self.leagues.activated.connect(self._choose)

    @property
    def chosen_set(self) -> SetInfo | None:
        """The set whose terms are used, if it is none of the teams'."""
        return self._other[1] if self._other and self.host() else None

    def offer(self, teams: Sequence[TeamCard], sport: AnySport | None = None) -> None:
        """Lists these teams' leagues, and after them every other set."""
        self._sport = sport or self._sport
        hosts = sports.MANIFESTS[self._sport.key].eras().hosts(teams)
        names, before = (list(map(league_name, each)) for each in (hosts, self._hosts))
        self._hosts = hosts
        if names != before:
            self._other = None
            self.leagues.clear()
            self.leagues.addItems(names)
            if len(hosts) > 1:
                self.leagues.insertSeparator(len(names))
                for listed in set_index.sets(self._sport.key):
                    if listed.name not in names:
                        self.leagues.addItem(listed.name, str(listed.folder))

    def show_for(self, real_life: bool) -> None:
        self.setVisible(real_life and len(self._hosts) > 1)

    def host(self) -> TeamCard | None:
        """A card of the chosen league; None if no card is to be restated."""
        if len(self._hosts) < 2 or not self.wanted.isChecked():
            return None
        return self._other[0] if self._other else self._hosts[self.leagues.currentIndex()]

    def restated(self, teams: Sequence[TeamCard]) -> list[TeamCard]:
        """The cards as they are to be played, which the note then describes."""
        if (host := self.host()) is None:
            self.note.setText(_OFF)
            return list(teams)
        if self._restated is None or self._teams != [host, *teams]:
            self._teams = [host, *teams]
            self._restated = on_terms_of(teams, host)
        self.note.setText(what_was_done(self._restated).removeprefix(HEADING))
        return self._restated

    def _choose(self) -> None:
        self.leagues.setEnabled(self.wanted.isChecked())
        self._other = None
        if folder := self.leagues.currentData():
            with dialogs.reporting(self):
                card_set = library.load_set(Path(folder))
                self._other = card_set.host(), card_set.info
            if self._other is None:
                self.leagues.setCurrentIndex(0)
        self.changed.emit()
