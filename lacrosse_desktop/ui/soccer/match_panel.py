"""Soccer's part of the new-game dialog: the occasion."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox

from lacrosse_desktop.engine.sport import AnySetup
from lacrosse_desktop.ui.kit.widgets import column, label
from lacrosse_desktop.ui.table.surface import SetupPanel


class MatchPanel(SetupPanel):
    def __init__(self) -> None:
        super().__init__()
        self.neutral = QCheckBox("Neutral ground")
        self._usually_neutral = False
        self.cup_tie = QCheckBox("Cup tie: extra time, then penalties")
        self.setLayout(column(label("The match", "heading"), self.neutral, self.cup_tie))

    def show_setup(self, setup: AnySetup) -> None:
        if setup.conditions.neutral != self._usually_neutral:
            self._usually_neutral = setup.conditions.neutral
            self.neutral.setChecked(self._usually_neutral)

    def complete(self, setup: AnySetup) -> AnySetup:
        neutral, knockout = self.neutral.isChecked(), self.cup_tie.isChecked()
        conditions = replace(setup.conditions, neutral=neutral, knockout=knockout)
        return replace(setup, conditions=conditions)
