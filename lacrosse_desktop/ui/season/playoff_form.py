"""How a player's own playoffs or knockout rounds are reached and played."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from lacrosse_desktop.cards.competition import TieFormat
from lacrosse_desktop.engine.league import League
from lacrosse_desktop.season.scheduling.schedules import Qualifying
from lacrosse_desktop.season.scheduling.starting import Format
from lacrosse_desktop.ui.kit.pickers import combo, spin_box
from lacrosse_desktop.ui.kit.widgets import label

_QUALIFYING: dict[Qualifying, str] = {
    "winners": "Division winners, then wild cards",
    "records": "The best records",
    "divisions": "Each division's own playoffs",
}
_SERIES = {
    "One game": TieFormat(),
    "One game on neutral ground": TieFormat("N"),
    "Best of three": TieFormat("HAH"),
    "Best of five": TieFormat("HHAAH"),
    "Best of seven": TieFormat("HHAAHAH"),
}
_WITH_DRAWS = {
    "Two legs": TieFormat("AH", "goals"),
    "Two legs, with away goals": TieFormat("AH", "away_goals"),
    "Two legs, then a replay": TieFormat("AHN", "goals"),
}
_WITHOUT_DRAWS = {
    "Two games, then a short tie-break": TieFormat("AHH", short_decider=True),
    "Two games, on total goals": TieFormat("AHH", "goals", short_decider=True),
}
_MOST_SECOND_GROUPS = 16


class PlayoffForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.qualifying, self.ties, self.final = map(
            combo, ("Who goes on", "Each round", "The final")
        )
        self.qualifying.addItems(list(_QUALIFYING.values()))
        self.second_groups = spin_box("Second-round groups", 0, _MOST_SECOND_GROUPS)
        self.second_groups.setSpecialValueText("None")
        self.reseeded = QCheckBox("Reseed after each round")
        self.outline = label(role="muted", wrap=True)
        self._formats: dict[str, TieFormat] = {}
        self.form = QFormLayout(self)
        for field in (self.qualifying, self.second_groups, self.ties, self.final):
            self.form.addRow(field.accessibleName(), field)
        self.form.addRow("", self.reseeded)
        self.form.addRow(self.outline)
        for box in (self.qualifying, self.ties, self.final):
            box.currentIndexChanged.connect(self._changed)
        self.second_groups.valueChanged.connect(self._changed)
        self.reseeded.toggled.connect(self._changed)

    def fill_in(self, chosen: Format, league: League, own: bool, divided: bool) -> None:
        """Adds these choices to a format, if its rounds are the player's `own`."""
        self._offer(_SERIES | (_WITH_DRAWS if league.draws else _WITHOUT_DRAWS))
        cup = chosen.kind in ("knockout", "groups")
        own &= cup or chosen.going_on > 1
        for field, shown in (
            (self.qualifying, divided and not cup),
            (self.second_groups, chosen.kind == "groups"),
            (self.ties, True),
            (self.final, True),
            (self.reseeded, chosen.kind != "knockout"),
        ):
            self.form.setRowVisible(field, own and shown)
        if own:
            chosen.qualifying = list(_QUALIFYING)[
                self.qualifying.currentIndex() * (divided and not cup)
            ]
            chosen.second_groups = self.second_groups.value()
            chosen.reseeded = self.reseeded.isChecked() and chosen.kind != "knockout"
            chosen.usual_ties = self._formats[self.ties.currentText()]
            chosen.ties = {"Final": self._formats[self.final.currentText()]}

    def _offer(self, formats: dict[str, TieFormat]) -> None:
        if formats != self._formats:
            self._formats = formats
            for box in (self.ties, self.final):
                with QSignalBlocker(box):
                    box.clear()
                    box.addItems(list(formats))

    def _changed(self) -> None:
        self.changed.emit()
