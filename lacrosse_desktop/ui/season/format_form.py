"""The kind of competition, and the numbers that shape it."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QInputDialog, QWidget

from lacrosse_desktop.cards.competition import Competition
from lacrosse_desktop.cards.model import MOST_TEAMS, RealGame
from lacrosse_desktop.engine.league import League
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.scheduling.brackets import group_name
from lacrosse_desktop.season.scheduling.starting import Format, Kind, usual_meetings
from lacrosse_desktop.ui.kit.pickers import combo, spin_box
from lacrosse_desktop.ui.kit.widgets import button, tip
from lacrosse_desktop.ui.season.playoff_form import PlayoffForm
from lacrosse_desktop.ui.season.takeover_field import TakeoverField

KINDS: dict[Kind, str] = {
    "real": "The real schedule",
    "league": "A league, all play all",
    "imported": "A schedule from a file",
    "knockout": "A knockout cup",
    "groups": "A cup with groups",
}
_GROUP_SIZE = 4


class FormatForm(QWidget):
    changed = Signal()
    divided = Signal()
    file_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.kinds = combo("Schedule")
        self.kinds.addItems(list(KINDS.values()))
        self.file_button = button("Choose the File…", self.file_wanted.emit)
        self.divisions = spin_box("Divisions or groups", 1, MOST_TEAMS // 2)
        self.within = spin_box("Meetings", 1, 100)
        self.across = spin_box("Meetings across divisions", 0, 100)
        self.going_on = spin_box("Teams in the knockout rounds", 0, MOST_TEAMS)
        self.going_on.setSpecialValueText("No playoffs")
        self._going_on_chosen = False
        self.going_on.valueChanged.connect(self._keep_going_on)
        self.third_place = QCheckBox("A game for third place")
        self.neutral = QCheckBox("Neutral ground")
        self.as_real = QCheckBox("The real conferences, points and playoffs")
        self.as_real.setChecked(True)
        self.playoffs, self.takeover = PlayoffForm(), TakeoverField()
        for signal in (self.as_real.toggled, self.playoffs.changed, self.takeover.changed):
            signal.connect(self._changed)
        self.form = QFormLayout(self)
        self.form.addRow("&Schedule", self.kinds)
        self.form.addRow("", self.file_button)
        self.form.addRow("", self.as_real)
        self.form.addRow("&Real results", self.takeover)
        for box in (self.divisions, self.within, self.across, self.going_on):
            self.form.addRow(box.accessibleName(), box)
            box.valueChanged.connect(self._changed)
        for check in (self.third_place, self.neutral):
            self.form.addRow("", check)
            check.toggled.connect(self._changed)
        self.divisions.valueChanged.connect(self._divide)

    @property
    def kind(self) -> Kind:
        return list(KINDS)[self.kinds.currentIndex()]

    @property
    def divisible(self) -> bool:
        """Whether divisions can be set: a knockout has none, and some schedules bring theirs."""
        return self.form.isRowVisible(self.divisions)

    def reset(self, teams: int) -> None:
        """Fills in the usual numbers for this kind of competition and this many teams."""
        groups = self.kind == "groups"
        self.blockSignals(True)
        self.divisions.setValue(max(teams // _GROUP_SIZE, 1) if groups else 1)
        self.within.setValue(1 if groups else usual_meetings(teams))
        self.across.setValue(1)
        self._going_on_chosen = False
        self.neutral.setChecked(groups)
        self.third_place.setChecked(groups)
        self.blockSignals(False)
        self.divided.emit()

    def suit(self, league: League, teams: int, groups: int) -> None:
        """Keeps the knockout rounds the usual size for these teams, until the player sets it."""
        if not self._going_on_chosen:
            usual = min(2 * groups, teams) if self.kind == "groups" else league.playoff_teams(teams)
            with QSignalBlocker(self.going_on):
                self.going_on.setValue(usual)

    def division_names(self) -> list[str]:
        count = self.divisions.value()
        if self.kind == "groups":
            return [group_name(index) for index in range(count)]
        return [f"Division {index + 1}" for index in range(count)] if count > 1 else []

    def chosen(
        self, league: League, games: list[RealGame], divided: bool, real: Competition | None
    ) -> Format:
        """The format as filled in. Also hides the fields that do not bear on it."""
        kind, listed = self.kind, self.kind in ("real", "imported")
        settled = bool(real and (real.rounds or real.going_on is not None))
        open_ended = not (settled or (listed and any(game.knockout for game in games)))
        grouped = bool(real and real.divisions) or (listed and any(game.group for game in games))
        for field, shown in (
            (self.file_button, kind == "imported"),
            (self.divisions, kind != "knockout" and open_ended and not grouped),
            (self.within, kind in ("league", "groups")),
            (self.across, kind == "league" and divided),
            (self.going_on, kind != "knockout" and open_ended),
            (self.third_place, open_ended and (kind == "knockout" or self.going_on.value() > 3)),
            (self.neutral, not listed),
        ):
            self.form.setRowVisible(field, shown)
        chosen = Format(
            kind,
            games,
            within=self.within.value(),
            across=self.across.value(),
            going_on=real.going_on or 0 if real and settled else self.going_on.value(),
            neutral=self.neutral.isChecked() and not listed,
            third_place=self.third_place.isChecked() and open_ended,
            competition=real,
        )
        self.playoffs.fill_in(chosen, league, open_ended, divided or grouped)
        return chosen

    def _keep_going_on(self) -> None:
        self._going_on_chosen = True

    def _divide(self) -> None:
        if self.kind == "groups":
            self._going_on_chosen = False
        self.divided.emit()

    def _changed(self) -> None:
        self.changed.emit()


def import_schedule(
    parent: QWidget, path: Path, teams: list[str]
) -> tuple[list[RealGame], list[str]] | None:
    """A schedule file's games, and notes on how it was read. Asks about unknown names."""
    from lacrosse_desktop.importer import choices, reading, sources

    if (encoding := _encoding_of(parent, path)) is None:
        return None
    source, told = sources.open_file(path, encoding), choices.ReadingChoices()
    while True:
        try:
            return reading.read_schedule(source, teams, told)
        except choices.Unclear as unclear:
            if not unclear.options or unclear.subject in told.answers:
                raise UserError(unclear.cause) from unclear
            question, leave_out = f"Which team is '{unclear.subject}'?", "None: leave its games out"
            options = [*unclear.options, leave_out]
            answer, given = QInputDialog.getItem(
                parent, path.name, tip(question), options, editable=False
            )
            if not given:
                return None
            told.answers[unclear.subject] = "" if answer == leave_out else answer


def _encoding_of(parent: QWidget, path: Path) -> str | None:
    """Empty for Unicode. Otherwise the player says which reading is right, or cancels."""
    from lacrosse_desktop.importer import encodings, sources

    try:
        encoded = sources.open_file(path).encoded
    except encodings.UnknownEncoding as unknown:
        encoded = unknown.encoded
    if not encoded:
        return ""
    names = {f"{encoded.accented(key, 3)} ({name})": key for key, name in encodings.USUAL.items()}
    question = "This file is not Unicode. Which of these spells its names rightly?"
    answer, given = QInputDialog.getItem(parent, path.name, question, list(names), editable=False)
    return names[answer] if given else None
