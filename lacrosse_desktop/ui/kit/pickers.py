"""Choosing a card set, a team, and the options that a game is played by."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import asdict
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLabel, QSpinBox, QWidget

from lacrosse_desktop.cards.model import Charts, SetInfo, TeamCard
from lacrosse_desktop.engine.options import RuleChanges, options_of
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import cardfile, library, recent_teams, set_index
from lacrosse_desktop.storage.set_index import Found, ListedSet, ListedTeam
from lacrosse_desktop.ui.kit.emblem import emblem_icon
from lacrosse_desktop.ui.kit.finder import Finder
from lacrosse_desktop.ui.kit.widgets import column, tip

_FAULTS_SHOWN, _FAULTS_IN_A_TIP = 2, 30


def combo(name: str) -> QComboBox:
    """A combo box that a long entry does not stretch."""
    made = QComboBox()
    _shape(made, name)
    return made


def _shape(box: QComboBox, name: str) -> None:
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(14)
    box.setMaxVisibleItems(20)


def spin_box(name: str, least: int, most: int, value: int = 0) -> QSpinBox:
    made = QSpinBox(minimum=least, maximum=most, value=value)
    made.setAccessibleName(name)
    return made


class FaultsLabel(QLabel):
    """Names the files that are left out for their faults, and hides while there are none."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setProperty("role", "error")
        self.show_faults({})

    def show_faults(self, faults: dict[Path, str]) -> None:
        self.faults = faults
        lines = [
            "Left out: " + text.splitlines()[0].replace(str(path), path.name)
            for path, text in faults.items()
        ]
        more = [f"and {len(lines) - _FAULTS_SHOWN} more"] if len(lines) > _FAULTS_SHOWN else []
        self.setText("\n".join(lines[:_FAULTS_SHOWN] + more))
        self.setToolTip(tip("\n".join(lines[:_FAULTS_IN_A_TIP])))
        self.setHidden(not faults)


class _FinderBox(QComboBox):
    """A combo box that drops down a finder in place of its list."""

    opened = Signal()

    def showPopup(self) -> None:
        self.opened.emit()


class SetBox(_FinderBox):
    """A choice among sets. Each item's data is its folder, as text."""

    def __init__(self, name: str, prefix: str = "") -> None:
        super().__init__()
        _shape(self, name)
        self.listed: list[ListedSet] = []
        self._prefix = prefix
        self.opened.connect(self.find_set)

    @property
    def folder(self) -> Path | None:
        return self.listed[self.currentIndex()].folder if self.currentIndex() >= 0 else None

    def offer(self, sets: Sequence[ListedSet], chosen: Path | None = None) -> None:
        """Lists these sets without telling anyone. With a placeholder, none need be chosen."""
        with QSignalBlocker(self):
            self.listed = list(sets)
            self.clear()
            for each in sets:
                self.addItem(self._prefix + one_line(each.name), str(each.folder))
            self.choose(chosen)

    def choose(self, folder: Path | None) -> None:
        if (index := self.findData(str(folder))) >= 0:
            self.setCurrentIndex(index)

    def find_set(self) -> None:
        finder = Finder(self, self.listed, of_teams=False)
        finder.picked.connect(self.take)
        finder.open_at(self, self.folder)

    def take(self, found: Found) -> None:
        self.choose(found.within.folder)
        self.activated.emit(self.currentIndex())


class SetAdder(SetBox):
    """A finder of one sport's sets, which hands on each choice and keeps none."""

    added = Signal(object)
    """With the ListedSet."""

    def __init__(self, name: str, sport: str) -> None:
        super().__init__(name.removesuffix("…"))
        self.setPlaceholderText(name)
        self.offer(set_index.sets(sport))
        self.activated.connect(self._hand_on)

    def _hand_on(self, index: int) -> None:
        self.setCurrentIndex(-1)
        self.added.emit(self.listed[index])


class TeamPicker(QWidget):
    """A set and a team from it, with a word on any card that cannot be played."""

    changed = Signal()

    def __init__(self, sport: AnySport, name: str) -> None:
        super().__init__()
        self.sets, self.teams = SetBox(f"{name} card set"), _FinderBox()
        _shape(self.teams, f"{name} team")
        self._sport = sport
        self._listed: list[ListedTeam] = []
        self._unread: dict[Path, str] = {}
        self._team: TeamCard | None = None
        self._info: SetInfo | None = None
        self._card_set: library.CardSet | None = None
        self._problems = FaultsLabel()
        self.setLayout(column(self.sets, self.teams, self._problems, spacing=6))
        self.sets.currentIndexChanged.connect(lambda: self._list_teams())
        self.sets.opened.disconnect()
        for box in (self.sets, self.teams):
            box.opened.connect(self._find)
        self.teams.currentIndexChanged.connect(self._load_team)
        self.set_sport(sport)

    @property
    def folder(self) -> Path | None:
        return self.sets.folder

    @property
    def info(self) -> SetInfo | None:
        """The set's own file, read when it is first wanted."""
        if self._info is None and self.folder:
            try:
                self._info = library.read_set_info(self.folder)
            except UserError:
                self._info = library.new_set_info(self.sets.currentText(), self._sport.key)
        return self._info

    @property
    def card_set(self) -> library.CardSet | None:
        """The set with every card read, which is slow for a large one."""
        if self._card_set is None and self.folder:
            with suppress(UserError):
                self._card_set = library.load_set(self.folder)
        return self._card_set

    @property
    def record(self) -> str:
        """The team's real wins, any draws, and losses."""
        return self._listed[self.teams.currentIndex()].record if self._listed else ""

    def set_sport(self, sport: AnySport) -> None:
        self._sport = sport
        self.sets.offer(set_index.sets(sport.key))
        self._list_teams()

    def team(self) -> TeamCard | None:
        return self._team

    def choose(self, set_folder_name: str, team_name: str) -> None:
        """Selects a set and a team as far as it can, since either may have gone."""
        folders = [each.folder for each in self.sets.listed if each.folder.name == set_folder_name]
        if folders:
            self._go_to(folders[0], team_name)

    def note_as_recent(self) -> None:
        if self._team:
            recent_teams.note(self._listed[self.teams.currentIndex()].path)

    def _go_to(self, folder: Path, team_name: str) -> None:
        with QSignalBlocker(self.sets):
            self.sets.choose(folder)
        self._list_teams(team_name)

    def _find(self) -> None:
        finder = Finder(self, self.sets.listed, of_teams=True)
        finder.picked.connect(self._take)
        finder.open_at(self.teams, self.folder, self.teams.currentText())

    def _take(self, found: Found) -> None:
        assert found.team
        moved = found.within.folder != self.folder
        self._go_to(found.within.folder, found.team.name)
        self.note_as_recent()
        if moved:
            self.sets.activated.emit(self.sets.currentIndex())

    def _list_teams(self, wanted: str = "") -> None:
        self._info = self._card_set = None
        files = set_index.teams(self.folder) if self.folder else []
        self._listed = [each for each in files if each.card]
        self._unread = {each.path: _fault_of(each.path) for each in files if not each.card}
        names = [each.name for each in self._listed]
        with QSignalBlocker(self.teams):
            self.teams.clear()
            self.teams.addItems(names)
            self.teams.setCurrentIndex(names.index(wanted) if wanted in names else 0)
        self._load_team()

    def _load_team(self) -> None:
        self._team, problems = None, dict(self._unread)
        if self._listed:
            index = self.teams.currentIndex()
            path = self._listed[index].path
            try:
                self._team = library.load_member(path, self._sport.key, self.sets.currentText())
                self.teams.setItemIcon(index, emblem_icon(self._team))
            except UserError as error:
                problems = {path: str(error)} | problems
        self._problems.show_faults(problems)
        self.changed.emit()


def _fault_of(path: Path) -> str:
    try:
        cardfile.load_team(path)
    except UserError as error:
        return str(error)
    return f"{path}: has just changed."


class OptionsForm(QWidget):
    """A sport's options and house rules, and which charts to play by."""

    def __init__(self, sport: AnySport, leave_out: tuple[str, ...] = ()) -> None:
        super().__init__()
        self.fields: dict[str, QCheckBox | QSpinBox] = {}
        self._charts = library.playable_charts(sport)
        self.charts_box = combo("Charts")
        self.charts_box.addItems([charts.name for charts in self._charts])
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        defaults = asdict(sport.rules())
        for key, option in options_of(sport.rules_type).items():
            if key in leave_out:
                continue
            field: QCheckBox | QSpinBox
            if isinstance(defaults[key], bool):
                field = QCheckBox(option.label)
                form.addRow(field)
            else:
                field = QSpinBox(minimum=option.least, maximum=option.most)
                form.addRow(option.label, field)
            field.setAccessibleName(option.label)
            field.setToolTip(tip(option.help))
            self.fields[key] = field
        form.addRow("Charts", self.charts_box)
        form.addRow(faults := FaultsLabel())
        faults.show_faults(library.faulty_charts(sport))
        self.set_rules(defaults)

    def set_rules(self, rules: RuleChanges) -> None:
        for key, field in self.fields.items():
            if key in rules and isinstance(field, QCheckBox):
                field.setChecked(bool(rules[key]))
            elif key in rules and isinstance(field, QSpinBox):
                field.setValue(rules[key])

    def rules(self) -> RuleChanges:
        return {
            key: field.isChecked() if isinstance(field, QCheckBox) else field.value()
            for key, field in self.fields.items()
        }

    def charts(self) -> Charts:
        return self._charts[self.charts_box.currentIndex()]
