"""The new-game dialog's choice of length, each with its typical score."""

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QRadioButton, QSpinBox

from lacrosse_desktop.engine.sport import AnySetup, Conditions
from lacrosse_desktop.simulation.runner import Pairing, play_many
from lacrosse_desktop.sports.lacrosse.cards import LONGEST_QUARTER, RULEBOOK_QUARTER
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.ui.kit.widgets import label
from lacrosse_desktop.ui.table.surface import SetupPanel

_SAMPLE_GAMES = 150


class LengthPanel(SetupPanel):
    handles = ("quarter",)

    def __init__(self) -> None:
        super().__init__()
        self.rulebook, self.real_life = QRadioButton("Rulebook"), QRadioButton("Real life")
        self.other = QRadioButton("Other")
        self.cards = QSpinBox(minimum=1, maximum=LONGEST_QUARTER, value=150)
        self.cards.setSuffix(" cards a quarter")
        self.cards.setAccessibleName("Cards a quarter")
        self.cards.setEnabled(False)
        self.other.toggled.connect(self.cards.setEnabled)
        self.rulebook.setChecked(True)
        self.notes = (label(role="muted"), label(role="muted"))
        self._setup: AnySetup | None = None
        self._later = QTimer(self, singleShot=True, interval=60)
        self._later.timeout.connect(self._describe)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(label("Length", "heading"), 0, 0)
        choices = (self.rulebook, self.real_life, self.other)
        for line, pair in enumerate(zip(choices, (*self.notes, self.cards), strict=True), 1):
            grid.addWidget(pair[0], line, 0)
            grid.addWidget(pair[1], line, 1, Qt.AlignmentFlag.AlignLeft)
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(14)

    def show_setup(self, setup: AnySetup) -> None:
        self._setup = setup
        self._later.start()

    def complete(self, setup: AnySetup) -> AnySetup:
        quarter = self.cards.value() if self.other.isChecked() else RULEBOOK_QUARTER
        length = LACROSSE.replay_rules(setup.teams) if self.real_life.isChecked() else {}
        return replace(setup, rules=setup.rules.changed({"quarter": quarter}, length))

    def _describe(self) -> None:
        setup = self._setup
        assert setup is not None
        lengths = {"quarter": RULEBOOK_QUARTER}, LACROSSE.replay_rules(setup.teams)
        for note, length in zip(self.notes, lengths, strict=True):
            pairing, rules = Pairing(0, 1, Conditions()), setup.rules.changed(length)
            bulk = play_many(
                LACROSSE, setup.teams, [pairing], setup.charts, rules, _SAMPLE_GAMES, 0
            )
            home, away = (round(team.side.totals["score"]) for team in bulk.teams)
            note.setText(f"{length['quarter']} cards a quarter; typically about {home}-{away}")
