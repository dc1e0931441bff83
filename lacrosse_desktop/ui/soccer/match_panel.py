"""Soccer's part of the new-game dialog: the occasion, and who coaches."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox

from lacrosse_desktop.engine.coaching import COMPUTER, PERSON
from lacrosse_desktop.engine.sport import AnySetup
from lacrosse_desktop.ui.kit.widgets import column, label, literal
from lacrosse_desktop.ui.table.surface import SetupPanel


class MatchPanel(SetupPanel):
    handles = ("tactical_subs",)

    def __init__(self) -> None:
        super().__init__()
        self.neutral = QCheckBox("Neutral ground: both use their away ratings")
        self._usually_neutral = False
        self.cup_tie = QCheckBox("Cup tie: extra time, then penalties")
        self.coached = [QCheckBox(), QCheckBox()]
        self.tactical = QCheckBox("The computer makes tactical substitutions")
        self.tactical.setChecked(True)
        hint = label("Line-ups are picked at the table, before the first roll.", "muted", wrap=True)
        occasion = label("The match", "heading"), self.neutral, self.cup_tie
        coaches = label("Coaches", "heading"), *self.coached, self.tactical, hint
        self.setLayout(column(*occasion, *coaches))

    def show_setup(self, setup: AnySetup) -> None:
        if setup.conditions.neutral != self._usually_neutral:
            self._usually_neutral = setup.conditions.neutral
            self.neutral.setChecked(self._usually_neutral)
        for box, team in zip(self.coached, setup.teams, strict=True):
            box.setText(f"I coach {literal(team.name[:36])}")

    def complete(self, setup: AnySetup) -> AnySetup:
        conditions = replace(
            setup.conditions,
            neutral=self.neutral.isChecked(),
            knockout=self.cup_tie.isChecked(),
            coaches=tuple(PERSON if box.isChecked() else COMPUTER for box in self.coached),
        )
        rules = replace(setup.rules, tactical_subs=self.tactical.isChecked())
        return replace(setup, rules=rules, conditions=conditions)
