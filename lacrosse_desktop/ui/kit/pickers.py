"""Choosing a card set, a team, and the options that a game is played by."""

from pathlib import Path

from msgspec.structs import asdict
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLabel, QSpinBox, QWidget

from lacrosse_desktop.cards.model import Charts, TeamCard
from lacrosse_desktop.engine.options import RuleChanges, options_of
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import library
from lacrosse_desktop.ui.kit.emblem import emblem_icon
from lacrosse_desktop.ui.kit.widgets import column, tip

_FAULTS_SHOWN, _FAULTS_IN_A_TIP = 2, 30


def combo(name: str) -> QComboBox:
    """A combo box that a long entry does not stretch."""
    made = QComboBox()
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(14)
    made.setMaxVisibleItems(20)
    return made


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


class TeamPicker(QWidget):
    """A set and a team from it, with a word on any of the set's cards that cannot be played."""

    changed = Signal()

    def __init__(self, sport: AnySport, name: str) -> None:
        super().__init__()
        self.card_set: library.CardSet | None = None
        self.sets, self.teams = combo(f"{name} card set"), combo(f"{name} team")
        self._problems = FaultsLabel()
        self.setLayout(column(self.sets, self.teams, self._problems, spacing=6))
        self.sets.currentIndexChanged.connect(self._load_set)
        self.teams.currentIndexChanged.connect(self.changed)
        self.set_sport(sport)

    def set_sport(self, sport: AnySport) -> None:
        self.sets.blockSignals(True)
        self.sets.clear()
        for folder, name, key in library.list_sets():
            if key == sport.key:
                self.sets.addItem(name, str(folder))
        self.sets.blockSignals(False)
        self._load_set()

    def team(self) -> TeamCard | None:
        index = self.teams.currentIndex()
        return self.card_set.teams[index] if self.card_set and index >= 0 else None

    def choose(self, set_folder_name: str, team_name: str) -> None:
        """Selects a set and a team as far as it can, since either may have gone."""
        names = [Path(self.sets.itemData(index)).name for index in range(self.sets.count())]
        if set_folder_name in names:
            self.sets.setCurrentIndex(names.index(set_folder_name))
            self.teams.setCurrentIndex(max(self.teams.findText(team_name), 0))

    def _load_set(self) -> None:
        self.card_set, problems = None, {}
        self.teams.clear()
        if self.sets.count():
            folder = Path(self.sets.currentData())
            try:
                self.card_set = library.load_set(folder)
                problems = self.card_set.problems
            except UserError as error:
                problems = {folder: str(error)}
        for team in self.card_set.teams if self.card_set else []:
            self.teams.addItem(emblem_icon(team), team.name)
        self._problems.show_faults(problems)
        self.changed.emit()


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
