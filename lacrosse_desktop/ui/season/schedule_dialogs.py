"""The dialogs that move or add a game, and deduct points, in a season under way."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QWidget

from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import game_text
from lacrosse_desktop.season.reports.tables import has_points
from lacrosse_desktop.season.scheduling import changes
from lacrosse_desktop.ui.kit.pickers import combo, spin_box
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row
from lacrosse_desktop.ui.season.controller import SeasonController


def team_box(controller: SeasonController, name: str, nobody: str = "") -> QComboBox:
    """The season's teams in order, after an entry for `nobody` if that has a name."""
    box = combo(name)
    box.setMinimumContentsLength(18)
    if nobody:
        box.addItem(nobody)
    for team in controller.cards:
        box.addItem(controller.icon(team), team)
    return box


class _FormDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, heading: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(400)
        self.form, self.save = QFormLayout(), button("Save", self.accept, "primary")
        self.save.setDefault(True)
        foot = row(STRETCH, button("Cancel", self.reject), self.save)
        self.setLayout(column(label(heading, "heading"), self.form, foot, spacing=12, margin=16))


class FixtureDialog(_FormDialog):
    """Moves a game, or with no `fixture`, adds one."""

    def __init__(self, parent: QWidget, controller: SeasonController, fixture: int | None) -> None:
        season, plan = controller.season, controller.plan
        if fixture is None:
            super().__init__(parent, "Add a Game", "A new game")
        else:
            super().__init__(parent, "Move a Game", game_text(season, fixture))
        self._controller, self._fixture = controller, fixture
        self.home, self.away = team_box(controller, "Home"), team_box(controller, "Away")
        self.away.setCurrentIndex(1)
        self.round = combo("Round")
        self.round.setEditable(True)
        self.round.addItems(changes.league_rounds(plan))
        self.round.setCurrentIndex(self.round.count() - 1)
        self.swap, self.neutral = QCheckBox("Swap home and away"), QCheckBox("Neutral ground")
        for box in (self.home, self.away, self.round) if fixture is None else (self.round,):
            self.form.addRow(box.accessibleName(), box)
        self.form.addRow("", label("Type a name to add a round at the end.", "muted"))
        if fixture is not None:
            self.round.setCurrentText(plan.fixtures[fixture].round)
            self.form.addRow("", self.swap)
        self.neutral.setChecked(
            plan.fixtures[plan.league_games[0] if fixture is None else fixture].neutral
        )
        self.form.addRow("", self.neutral)

    def accept(self) -> None:
        if self._controller.reschedule(self._changed):
            super().accept()

    def _changed(self, season: Season) -> Plan:
        name, neutral = self.round.currentText(), self.neutral.isChecked()
        if self._fixture is not None:
            return changes.moved(season, self._fixture, name, neutral, self.swap.isChecked())
        teams = self.home.currentIndex(), self.away.currentIndex()
        return changes.added(season, teams, name, neutral)


class DeductionDialog(_FormDialog):
    def __init__(self, parent: QWidget, controller: SeasonController) -> None:
        unit = "Points" if has_points(controller.season) else "Wins"
        super().__init__(parent, "Deduction", "A deduction from a team's total")
        self._controller = controller
        self.team = team_box(controller, "Team")
        self.points = spin_box(f"{unit} deducted in all", 0, changes.MOST_DEDUCTED)
        for field in (self.team, self.points):
            self.form.addRow(field.accessibleName(), field)
        self.team.currentIndexChanged.connect(self._show)
        self._show(0)

    def accept(self) -> None:
        terms = changes.deducted(
            self._controller.plan, self.team.currentIndex(), self.points.value()
        )
        if self._controller.set_terms(terms):
            super().accept()

    def _show(self, team: int) -> None:
        self.points.setValue(self._controller.plan.terms.deductions.get(team, 0))
