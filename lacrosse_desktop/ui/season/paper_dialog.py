"""Entering a game that was played on paper, or correcting any result."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QTabWidget, QWidget

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.season import paper
from lacrosse_desktop.season.file.store import Played
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.reports.listing import side_names
from lacrosse_desktop.ui.kit import dialogs, theme
from lacrosse_desktop.ui.kit.pickers import combo, spin_box
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, literal, panel, row
from lacrosse_desktop.ui.season.bands import Band
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.paper_model import PaperModel, PaperView
from lacrosse_desktop.ui.season.paper_periods import PeriodBoxes

_AWARDS = {"home": HOME, "away": AWAY}
_FAULTS_SHOWN = 3


class PaperDialog(QDialog):
    """The form for a game played on paper. It stays open until the result is safely recorded."""

    def __init__(self, parent: QWidget, controller: SeasonController, fixture: int) -> None:
        super().__init__(parent)
        self._controller, self._fixture, self._season = controller, fixture, controller.season
        plan, names = controller.plan, side_names(controller.season, fixture)
        self._before = before = controller.season.results.get(fixture)
        self.setWindowTitle("Correct the Result" if before else "Enter a Result")
        self._band = Band()
        self.score = [spin_box(f"{name} score", 0, paper.HIGHEST_FIGURE) for name in names]
        self.kicks = [
            spin_box(f"{name} in the shoot-out", 0, paper.HIGHEST_FIGURE) for name in names
        ]
        self._shootout = panel(row(label("Shoot-out"), *self.kicks), "")
        self.ending = combo("How it ended")
        self.ending.setMinimumContentsLength(24)
        self._add_endings(names)
        self.detailed = QCheckBox("With the &box score")
        self.by_period = QCheckBox("By &period")
        known = before.result.periods if before else []
        # Extra time has two halves; sudden death needs one column.
        self.periods = PeriodBoxes(plan.sport, names, 2 if plan.league.draws else 1, known)
        self.models = [
            PaperModel(plan, plan.rosters.revisions[card].card, side, before)
            for side, card in enumerate(paper.cards_for(controller.season, fixture))
        ]
        self.sheets = QTabWidget()
        self.sheets.setAccessibleName("Box score")
        for model, name in zip(self.models, names, strict=True):
            self.sheets.addTab(PaperView(model, name), controller.icon(name), literal(name))
        self.verdict = label(role="error", wrap=True)
        self.save = button("Record It", self.accept, "primary")
        self.save.setDefault(True)
        score = row(
            label("Score"),
            *self.score,
            self.ending,
            self._shootout,
            STRETCH,
            self.by_period,
            self.detailed,
        )
        foot = row(button("Cancel", self.reject), self.save)
        foot.insertWidget(0, self.verdict, 1)
        self.setLayout(
            column(self._band, score, self.periods, self.sheets, foot, spacing=12, margin=14)
        )
        if before:
            self._fill_in(before)
        self._show_overtime()
        self._opening = self.outcome()
        self._watch()
        self.score[HOME].setFocus(Qt.FocusReason.TabFocusReason)

    def showEvent(self, event: QShowEvent) -> None:
        """Selects the score again: showing clears that, and a typed 12 would make 120."""
        super().showEvent(event)
        if not event.spontaneous():
            self.score[HOME].selectAll()

    def outcome(self) -> Outcome:
        ending, detailed = self.ending.currentData(), self.detailed.isChecked()
        score = self.score[HOME].value(), self.score[AWAY].value()
        result = paper.result_of(
            score,
            ending == "overtime",
            (self.kicks[HOME].value(), self.kicks[AWAY].value()) if ending == "shootout" else None,
            _AWARDS.get(ending, NOBODY),
            [hurt for model in self.models for hurt in model.injuries()] if detailed else [],
            self.periods.periods() if self.by_period.isChecked() else [],
        )
        tallies = self.models[HOME].tally(), self.models[AWAY].tally()
        return paper.outcome(self._season, self._fixture, result, tallies if detailed else None)

    def accept(self) -> None:
        game = self.outcome()
        if self._before and game == self._opening:
            super().reject()
        elif not self._faults(game) and self._controller.record({self._fixture: Played(game)}):
            super().accept()

    def reject(self) -> None:
        typed = self.detailed.isChecked() and self.outcome().lines != self._opening.lines
        if not typed or dialogs.ask(self, "Throw away what you have typed?", "Throw It Away"):
            super().reject()

    def _add_endings(self, names: list[str]) -> None:
        league = self._season.plan.league
        knockout = self._season.occasion(self._fixture).knockout
        self.ending.addItem("In normal time", "")
        if knockout or not league.draws:
            self.ending.addItem(f"After {self._season.plan.sport.overtime}", "overtime")
        if knockout and league.draws:
            self.ending.addItem("After a shoot-out", "shootout")
        for key, name in zip(_AWARDS, names, strict=True):
            self.ending.addItem(f"Abandoned: awarded to {name}", key)

    def _fill_in(self, game: Outcome) -> None:
        result = game.result
        for side in (HOME, AWAY):
            self.score[side].setValue(result.score[side])
            self.kicks[side].setValue(result.shootout[side] if result.shootout else 0)
        ending = "shootout" if result.shootout else "overtime" if result.overtime else ""
        if result.abandoned:
            ending = list(_AWARDS)[game.through]
        self.ending.setCurrentIndex(max(self.ending.findData(ending), 0))
        self.detailed.setChecked("goals" in game.kept)
        self.by_period.setChecked(bool(result.periods))

    def _watch(self) -> None:
        for box in self.score:
            box.valueChanged.connect(self._score_typed)
        for box in self.kicks:
            box.valueChanged.connect(self._check)
        self.periods.changed.connect(self._add_up)
        self.by_period.toggled.connect(self._unfold)
        self.by_period.clicked.connect(self._go_to_periods)
        for model in self.models:
            model.dataChanged.connect(self._check)
        self.ending.currentIndexChanged.connect(self._add_up)
        self.detailed.toggled.connect(self._unfold)
        self.detailed.clicked.connect(self._go_to_sheet)
        self._unfold()

    def _score_typed(self) -> None:
        """A score that is typed whole puts aside periods that give another."""
        if self.periods.totals() != [box.value() for box in self.score]:
            self.by_period.setChecked(False)
        self._check()

    def _add_up(self) -> None:
        self._show_overtime()
        if self.by_period.isChecked():
            for box, total in zip(self.score, self.periods.totals(), strict=True):
                with QSignalBlocker(box):
                    box.setValue(total)
        self._check()

    def _show_overtime(self) -> None:
        self.periods.show_overtime(self.ending.currentData() in ("overtime", "shootout"))

    def _go_to_periods(self, shown: bool) -> None:
        if shown:
            self.periods.boxes[HOME][0].setFocus(Qt.FocusReason.TabFocusReason)

    def _go_to_sheet(self, shown: bool) -> None:
        if shown:
            self.sheets.currentWidget().setFocus()

    def _unfold(self) -> None:
        self.periods.setVisible(self.by_period.isChecked())
        self.sheets.setVisible(self.detailed.isChecked())
        self._check()
        if layout := self.layout():
            layout.activate()
        height = 680 if self.detailed.isChecked() else 0
        self.resize(QSize(900, height).boundedTo(dialogs.room_on_screen(self)))

    def _faults(self, game: Outcome) -> list[str]:
        return paper.faults(self._season, self._fixture, game)

    def _check(self) -> None:
        game = self.outcome()
        faults = self._faults(game)
        self._shootout.setVisible(self.ending.currentData() == "shootout")
        self._band.show_fixture(self._season.changed({self._fixture: game}), self._fixture)
        if len(faults) > _FAULTS_SHOWN:
            faults[_FAULTS_SHOWN:] = [f"And {len(faults) - _FAULTS_SHOWN} more."]
        fine = (
            "It adds up. Columns left empty are not checked." if self.detailed.isChecked() else ""
        )
        self.save.setEnabled(not faults)
        if not self._before and game == self._opening:
            faults, fine = [], "Type the score, with Tab between the two figures."
        self.verdict.setText("\n".join(faults) or fine)
        look = theme.current()
        self.verdict.setStyleSheet(f"color: {look.error if faults else look.muted}")
