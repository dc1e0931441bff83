"""The dialog in which a new team is picked from every player of every set."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QDialog, QLineEdit, QWidget

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import MOST_PLAYERS, TeamCard
from lacrosse_desktop.engine.assembly import Role
from lacrosse_desktop.engine.recruiting import host_of, new_team_of
from lacrosse_desktop.errors import Progress, UserError
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import player_index, set_index
from lacrosse_desktop.storage.player_index import ListedPlayer, ListedSquad
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.pickers import SetBox, combo
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.kit.widgets import STRETCH, action, button, column, label, row, tip
from lacrosse_desktop.ui.recruiting.player_table import PlayerTable
from lacrosse_desktop.ui.recruiting.squad_list import SquadList
from lacrosse_desktop.ui.recruiting.team_preview import TeamPreview
from lacrosse_desktop.words import counted, fold

_NAME = "New team"
_EMPTY = "Double-click players or drag them here,\nor begin with a season's all-stars."
_ROOM_FOR_CARD = 1180
_ROW_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class RecruitingDialog(QDialog):
    """Once it is accepted, `team` is the card."""

    def __init__(self, parent: QWidget | None, sport: str, folder: Path) -> None:
        super().__init__(parent)
        self.team: TeamCard | None = None
        self.picked: list[ListedPlayer] = []
        self._earlier: list[list[ListedPlayer]] = []
        self._clubs: dict[str, list[ListedSquad]] = {}
        self._roles: list[Role] = []
        self._folder = folder
        self.runner = TaskRunner(self)
        self.sports, self.roles = combo("Sport"), combo("Position")
        self.sets, self.clubs = SetBox("Season"), combo("Club")
        for key in sports.KEYS:
            self.sports.addItem(key.title(), key)
        self.sports.setCurrentIndex(self.sports.findData(sport))
        self.search = QLineEdit(placeholderText="Find by name, team, league or year")
        self.search.setClearButtonEnabled(True)
        self.search.setAccessibleName("Find a player")
        self.name = QLineEdit(placeholderText=_NAME, maxLength=100)
        self.name.setAccessibleName("The team's name")
        self.table, self.squad, self.preview = PlayerTable(), SquadList(), TeamPreview()
        self.count, self.size_of_squad = label(role="muted"), label(role="muted")
        self.all_stars = button("All-Stars", self._pick_all_stars)
        self.all_time = button("All-Time Team", self._pick_all_time)
        self.add = button("Add to Team", self._add)
        self.remove = button("Remove", self._remove, "link")
        self.undo = button("Undo", self._undo, "link")
        self.done_button = button("Make the Team", self.accept, "primary")
        self._lay_out()
        self._connect()
        self._load()

    def reject(self) -> None:
        question = "Close without making the team that you have picked?"
        if not self.picked or dialogs.ask(self, question, "Close"):
            super().reject()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The search box works the list, so that a team can be picked by typing alone."""
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() in _ROW_KEYS:
                QApplication.sendEvent(self.table, event)
                return True
            if event.key() in _ENTER:
                self._add()
                self.search.selectAll()
                return True
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A narrow window has the team's strength above its players, and no card."""
        wide, ways = self.width() >= _ROOM_FOR_CARD, QBoxLayout.Direction
        self.preview.show_whole(wide)
        self._team.setDirection(ways.LeftToRight if wide else ways.BottomToTop)
        for layout, shares in (
            (self._panes, (63, 68) if wide else (2, 1)),
            (self._team, (23, 44) if wide else (1, 0)),
        ):
            for place, share in enumerate(shares):
                layout.setStretch(place, share)

    def _lay_out(self) -> None:
        self.setWindowTitle("Team from real players")
        self.resize(1340, 700)
        self.all_stars.setToolTip(tip("Picks this season's best in each position."))
        self.all_time.setToolTip(tip("Picks this club's best, each in his best year."))
        for box in (self.sports, self.roles, self.sets):
            box.setMinimumContentsLength(8)
        finding = row(self.sports, self.search, self.roles, spacing=6, shares=[0, 1, 0])
        best = row(
            self.sets, self.all_stars, self.clubs, self.all_time, spacing=6, shares=[3, 0, 5, 0]
        )
        pool = column(finding, best, self.table, spacing=6)
        undoing = row(self.size_of_squad, STRETCH, self.undo, self.remove, spacing=0)
        squad = column(self.name, self.squad, undoing, spacing=6)
        self._team = row(squad, self.preview, spacing=10)
        buttons = (button("Cancel", self.reject), self.done_button)
        foot = row(self.add, self.count, STRETCH, *buttons, spacing=6)
        self._panes = row(pool, self._team, spacing=10)
        self.setLayout(column(self._panes, foot, spacing=6, margin=12, shares=[1, 0]))
        self.setMinimumSize(880, 440)
        self.search.setFocus()

    def _connect(self) -> None:
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._narrow)
        self.roles.currentIndexChanged.connect(self._narrow)
        self.sports.currentIndexChanged.connect(self._load)
        self.name.textChanged.connect(self._show_team)
        self.table.selectionModel().selectionChanged.connect(self._follow)
        self.table.clicked.connect(self._point_to_his_own)
        self.squad.itemSelectionChanged.connect(self._follow)
        for signal in (self.table.taken, self.squad.dropped, self.preview.dropped):
            signal.connect(self._add)
        self.squad.released.connect(self._remove)
        self.runner.progressed.connect(lambda _, doing: self.count.setText(doing))
        self.runner.failed.connect(self.count.setText)
        self.finished.connect(lambda: self.runner.cancel())
        self.addAction(action(self, "Undo", self._undo, QKeySequence.StandardKey.Undo))
        self.addAction(action(self, "Find", self.search.setFocus, QKeySequence.StandardKey.Find))

    def _load(self) -> None:
        """Lists the chosen set as soon as it has been read, and then all of the sport's."""
        listed = set_index.sets(self.sports.currentData())
        self.sets.offer(listed, self._folder)
        self._earlier, self.picked = [], []

        def read(progress: Progress) -> list[ListedPlayer]:
            everyone = []
            for done, each in enumerate(listed):
                progress(done / len(listed), f"Reading set {done + 1} of {len(listed)}…")
                everyone += player_index.players(each)
            return everyone

        def begin(players: list[ListedPlayer]) -> None:
            self._offer(players)
            self.all_time.setEnabled(False)
            self.runner.start(read, self._offer)

        first = listed[self.sets.currentIndex()]
        self._offer([])
        self.runner.start(lambda _: player_index.players(first), begin)

    def _offer(self, everyone: Sequence[ListedPlayer]) -> None:
        current, club = self.table.current(), self.clubs.currentData()
        self._roles = player_index.roles_of(everyone[0].squad) if everyone else []
        labels = ["Anyone", *(role.label for role in self._roles)]
        if labels != list(map(self.roles.itemText, range(self.roles.count()))):
            with QSignalBlocker(self.roles):
                self.roles.clear()
                self.roles.addItems(labels)
        self.table.offer(everyone)
        self._narrow()
        if current in self.table.players.shown:
            self.table.selectRow(self.table.players.shown.index(current))
        self._clubs = player_index.clubs(everyone)
        self.clubs.clear()
        for key, squads in sorted(self._clubs.items(), key=lambda c: fold(c[1][0].full_name)):
            years = counted(len({squad.within.year for squad in squads}), "year")
            self.clubs.addItem(one_line(f"{squads[0].full_name}, {years}"), key)
        if self.clubs.findData(club) < 0 and (first := self.table.current()):
            club = first.squad.club
        self.clubs.setCurrentIndex(max(self.clubs.findData(club), 0))
        self.all_time.setEnabled(bool(self._clubs))
        self._show_squad()

    def _narrow(self) -> None:
        model = self.table.players
        model.narrow(self.search.text(), self.roles.currentIndex() - 1)
        self.table.selectRow(0)
        self.table.scrollToTop()
        part = f"{len(model.shown):,} of " * (len(model.shown) != len(model.everyone))
        self.count.setText(part + counted(len(model.everyone), "player"))
        self._follow()

    def _follow(self) -> None:
        self.add.setEnabled(self.table.selectionModel().hasSelection())
        self.remove.setEnabled(bool(self.squad.chosen()))

    def _point_to_his_own(self) -> None:
        if player := self.table.current():
            self.sets.choose(player.squad.within.folder)
            self.clubs.setCurrentIndex(self.clubs.findData(player.squad.club))

    def _add(self) -> None:
        self._pick([*self.picked, *self.table.chosen()])

    def _remove(self) -> None:
        gone = self.squad.chosen()
        self._pick([player for player in self.picked if player not in gone])

    def _pick_all_stars(self) -> None:
        listed = self.sets.listed[self.sets.currentIndex()]
        self._pick_best(player_index.players(listed), f"{listed.name} All-Stars")

    def _pick_all_time(self) -> None:
        key = self.clubs.currentData()
        own = [player for player in self.table.players.everyone if player.squad.club == key]
        self._pick_best(own, f"All-Time {self._clubs[key][0].name}")

    def _pick_best(self, among: Sequence[ListedPlayer], name: str) -> None:
        with dialogs.reporting(self):
            if not (self.name.isModified() and self.name.text()):
                with QSignalBlocker(self.name):
                    self.name.setText(one_line(name))
            self._pick(player_index.best_of(among))

    def _pick(self, players: Sequence[ListedPlayer]) -> None:
        if len(picked := list(dict.fromkeys(players))) > MOST_PLAYERS:
            dialogs.tell(self, f"A team may have {MOST_PLAYERS} players, not {len(picked):,}.")
            return
        if picked != self.picked:
            self._earlier.append(self.picked)
        self.picked = picked
        self._show_squad()

    def _undo(self) -> None:
        if self._earlier:
            self.picked = self._earlier.pop()
            self._show_squad()

    def _show_squad(self) -> None:
        self._show_team()
        self.table.mark(set(self.picked))
        self.squad.show_squad(self._roles, self.picked)
        self.size_of_squad.setText(counted(len(self.picked), "player"))
        self.sports.setEnabled(not self.picked)
        self.undo.setEnabled(bool(self._earlier))
        self._follow()

    def _show_team(self) -> None:
        self.team = None
        try:
            self._make_team()
        except UserError as error:
            self.preview.show_message(str(error))
        self.done_button.setEnabled(self.team is not None)

    def _make_team(self) -> None:
        if not self.picked:
            raise UserError(_EMPTY)
        assembler = sports.MANIFESTS[self.sports.currentData()].assembler()
        recruits = [player.recruit() for player in self.picked]
        host = host_of(recruits)
        self._roles = assembler.roles(host)
        self.team = new_team_of(assembler, one_line(self.name.text()).strip() or _NAME, recruits)
        league = next(p.squad.within for p in self.picked if p.squad.card() == host)
        goals = assembler.strength(self.team) - player_index.usual_strength(league)
        self.preview.show_team(self.team, goals, league.name)
