"""The terms that can be chosen for a new season and changed later."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import asdict, replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QSpinBox,
    QWidget,
)

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.engine.league import TIE_BREAKS, Scoring
from lacrosse_desktop.engine.options import RuleChanges, Rules
from lacrosse_desktop.season.model.plan import Fixture, Terms
from lacrosse_desktop.storage.library import CardSet
from lacrosse_desktop.ui.kit.emblem import emblem_icon
from lacrosse_desktop.ui.kit.pickers import combo
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row, tip
from lacrosse_desktop.ui.season.controller import SeasonController

_POINTS = {"win": "Win", "draw": "Draw", "loss": "Loss", "overtime_loss": "Overtime loss"}
_KEY = Qt.ItemDataRole.UserRole


class ScoringForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.points = {key: QSpinBox(maximum=99) for key in _POINTS}
        points = row()
        for key, box in self.points.items():
            box.setAccessibleName(f"Points for: {_POINTS[key]}")
            points.addLayout(column(label(_POINTS[key]), box, spacing=2))
        self.by_share = QCheckBox("Rank by the share of possible points (win percentage)")
        self.tie_breaks = QListWidget()
        self.tie_breaks.setAccessibleName("Tie-breaks")
        self.tie_breaks.setSpacing(2)
        self.up, self.down = (
            button(t, partial(self._move, s)) for t, s in (("Up", -1), ("Down", 1))
        )
        order = row(self.tie_breaks, column(self.up, self.down, STRETCH))
        words = label("Tie-breaks, from the top. After the last, lots are drawn.", "muted")
        self.setLayout(column(points, self.by_share, words, order))

    def set_scoring(self, scoring: Scoring) -> None:
        for key, box in self.points.items():
            box.setValue(getattr(scoring, key))
        self.by_share.setChecked(scoring.by_share)
        self.tie_breaks.clear()
        for key in dict.fromkeys((*scoring.tie_breaks, *TIE_BREAKS)):
            item = QListWidgetItem(TIE_BREAKS[key], self.tie_breaks)
            item.setData(_KEY, key)
            item.setCheckState(tick(key in scoring.tie_breaks))

    def scoring(self) -> Scoring:
        items = map(self.tie_breaks.item, range(self.tie_breaks.count()))
        return Scoring(
            **{key: box.value() for key, box in self.points.items()},
            by_share=self.by_share.isChecked(),
            tie_breaks=tuple(item.data(_KEY) for item in items if item.checkState() == tick(True)),
        )

    def _move(self, step: int) -> None:
        at = self.tie_breaks.currentRow()
        if at >= 0 and 0 <= at + step < self.tie_breaks.count():
            self.tie_breaks.insertItem(at + step, self.tie_breaks.takeItem(at))
            self.tie_breaks.setCurrentRow(at + step)


class GameBox(QComboBox):
    """The choice of Real life or Rulebook for a new season."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Game")
        self.addItems(["Real life: line-ups and tactics", "Rulebook: the original game"])

    def rules(self, card_set: CardSet) -> Rules:
        return card_set.replay_rules() if self.currentIndex() else card_set.real_life_rules()

    def own_options(self, card_set: CardSet) -> RuleChanges:
        """Those in which the two games differ, so that a change of game keeps other house rules."""
        one, other = asdict(card_set.replay_rules()), asdict(card_set.real_life_rules())
        return {k: value for k, value in asdict(self.rules(card_set)).items() if one[k] != other[k]}


class TermsFields:
    """The fields for a season's terms, which are added to a form."""

    def __init__(self, form: QFormLayout) -> None:
        self.name, self.my_team = QLineEdit(maxLength=100), combo("My team")
        self.name.setAccessibleName("Name")
        self.carry_over = QCheckBox("Injuries and bans carry over")
        self.carry_over.setToolTip(tip("Real figures already hold the games that players missed."))
        self.real_lineups = QCheckBox("Real line-ups and substitutions")
        self.my_team.setToolTip(tip("You coach this team in the games that you play at the table."))
        form.addRow("&Name", self.name)
        form.addRow("&My team", self.my_team)
        form.addRow("", self.carry_over)
        form.addRow("", self.real_lineups)

    def offer(self, teams: Sequence[TeamCard]) -> None:
        """Lists the teams to choose from, keeping the player's own if it is still there."""
        names = ["None", *(team.name for team in teams)]
        if names != [self.my_team.itemText(index) for index in range(self.my_team.count())]:
            mine = self.my_team.currentText()
            self.my_team.clear()
            self.my_team.addItem(names[0])
            for team in teams:
                self.my_team.addItem(emblem_icon(team), team.name)
            self.my_team.setCurrentIndex(names.index(mine) if mine in names else 0)

    def applied(self, terms: Terms, scoring: Scoring) -> Terms:
        return replace(
            terms,
            name=self.name.text().strip() or terms.name,
            scoring=scoring,
            my_team=self.my_team.currentIndex() - 1,
            carry_over=self.carry_over.isChecked(),
            real_lineups=self.real_lineups.isChecked(),
        )


class SettingsDialog(QDialog):
    def __init__(self, parent: QWidget, controller: SeasonController) -> None:
        super().__init__(parent)
        self.setWindowTitle("Season Settings")
        self._controller, plan, form = controller, controller.plan, QFormLayout()
        terms = plan.terms
        self.fields, self.scoring = TermsFields(form), ScoringForm()
        self.fields.offer(plan.teams)
        self.fields.name.setText(terms.name)
        self.fields.my_team.setCurrentIndex(terms.my_team + 1)
        self.fields.carry_over.setChecked(terms.carry_over)
        self.fields.real_lineups.setChecked(terms.real_lineups)
        form.setRowVisible(self.fields.real_lineups, has_lineups(plan.fixtures))
        self.scoring.set_scoring(terms.scoring)
        self.save = button("Save", self.accept, "primary")
        self.save.setDefault(True)
        words = f"{'Real life' if plan.real_life else 'Rulebook'} game, seed {terms.seed}"
        foot = row(label(words, "muted"), STRETCH, button("Cancel", self.reject), self.save)
        self.setLayout(
            column(form, label("Points", "heading"), self.scoring, foot, spacing=10, margin=16)
        )

    def accept(self) -> None:
        if self._controller.set_terms(
            self.fields.applied(self._controller.plan.terms, self.scoring.scoring())
        ):
            super().accept()


def has_lineups(fixtures: Sequence[Fixture]) -> bool:
    return any(fixture.real and fixture.real.lineups for fixture in fixtures)


def tick(on: bool) -> Qt.CheckState:
    return Qt.CheckState.Checked if on else Qt.CheckState.Unchecked
