"""The left side of a print dialog: the choices that make a document."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton, QWidget

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import Charts
from lacrosse_desktop.engine.sport import Setup
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.printing import materials
from lacrosse_desktop.printing.document import Document
from lacrosse_desktop.printing.sports import pages_for
from lacrosse_desktop.storage import library
from lacrosse_desktop.ui.kit.pickers import FaultsLabel, TeamPicker, combo
from lacrosse_desktop.ui.kit.widgets import Item, column, label, panel

Makers = Mapping[str, Callable[[], Document]]
SHEET, LARGE_SHEET = "Score &sheet", "&Large sheet, with whole rosters"
CARDS, GAME_DAY = "&Cards", "&Game-day cards, for Real life"
CUT_OUT = "A card for each player, to c&ut out"
_KIT = "The &kit: all that a first game needs"


def titled(title: str, *items: Item) -> QWidget:
    return panel(column(label(title, "muted"), *items, spacing=5), role="")


class PrintChoices(QWidget):
    """A choice among several documents, which shows nothing if there is only one."""

    changed = Signal()

    def __init__(self, makers: Makers) -> None:
        super().__init__()
        self._makers = makers
        self._group = QButtonGroup(self)
        self.kinds = {text: QRadioButton(text) for text in makers}
        for button in self.kinds.values():
            self._group.addButton(button)
        next(iter(self.kinds.values())).setChecked(True)
        self._group.buttonToggled.connect(self._toggled)
        self.parts = column(what := titled("What to print", *self.kinds.values()), spacing=12)
        if len(makers) == 1:
            what.hide()
        self.setLayout(self.parts)

    @property
    def kind(self) -> str:
        return next(text for text, button in self.kinds.items() if button.isChecked())

    def document(self) -> Document:
        """The chosen document. May raise UserError."""
        return self._makers[self.kind]()

    def _toggled(self, button: QRadioButton, checked: bool) -> None:
        if checked:
            self.changed.emit()


class MaterialChoices(PrintChoices):
    """Sheets, cards or the kit of either sport, for any teams in the library."""

    def __init__(self) -> None:
        super().__init__(
            {
                SHEET: self._sheet,
                LARGE_SHEET: self._sheet,
                CARDS: self._cards,
                GAME_DAY: self._cards,
                _KIT: self._kit,
            }
        )
        self.sport = sports.sport(sports.KEYS[0])
        self._charts: list[Charts] = []
        self.sports, self.charts = combo("Sport"), combo("Charts")
        self.sports.addItems([sport.title for sport in sports.every_sport()])
        self.fill_in = QCheckBox("&Fill in for two teams")
        self.whole_set = QCheckBox("&Every team in the set")
        self.cut_out = QCheckBox(CUT_OUT)
        self.backs = QCheckBox("&Backs for the action cards")
        self.backs.setToolTip("Print on both sides of the paper.")
        self.home, self.away = TeamPicker(self.sport, "Home"), TeamPicker(self.sport, "Away")
        self.team = TeamPicker(self.sport, "Cards")
        self._sides = panel(column(titled("Home", self.home), titled("Away", self.away)), role="")
        self._whose = titled("Whose cards", self.team, self.whole_set)
        self._faulty_charts = FaultsLabel()
        self._which_charts = titled("Charts", self.charts, self._faulty_charts)
        self.parts.insertWidget(0, titled("Sport", self.sports))
        for part in (
            self.fill_in,
            self._sides,
            self._whose,
            self.cut_out,
            self.backs,
            self._which_charts,
        ):
            self.parts.addWidget(part)
        self.changed.connect(self._show_what_applies)
        self._change_sport(0)
        self.sports.currentIndexChanged.connect(self._change_sport)
        self.charts.currentIndexChanged.connect(self.changed)
        for box in (self.fill_in, self.whole_set, self.cut_out, self.backs):
            box.toggled.connect(self.changed)
        for picker in (self.home, self.away, self.team):
            picker.changed.connect(self.changed)

    def _change_sport(self, index: int) -> None:
        self.blockSignals(True)
        if self.sport.key != sports.KEYS[index]:
            self.sport = sports.sport(sports.KEYS[index])
            for picker in (self.home, self.away, self.team):
                picker.set_sport(self.sport)
        self.away.teams.setCurrentIndex(min(self.away.teams.count() - 1, 1))
        self._charts = library.playable_charts(self.sport)
        self._faulty_charts.show_faults(library.faulty_charts(self.sport))
        self.charts.clear()
        self.charts.addItems([charts.name for charts in self._charts])
        self.blockSignals(False)
        self.changed.emit()

    def _show_what_applies(self) -> None:
        sheet = self.kind in (SHEET, LARGE_SHEET)
        self.fill_in.setVisible(sheet)
        self._sides.setVisible(self.kind == _KIT or (sheet and self.fill_in.isChecked()))
        self._whose.setVisible(cards := self.kind in (CARDS, GAME_DAY))
        self.team.teams.setEnabled(not self.whole_set.isChecked())
        self.cut_out.setVisible(not sheet and pages_for(self.sport).cut_outs is not None)
        self.backs.setVisible(self.kind == _KIT and pages_for(self.sport).has_deck)
        has_own = len(self._charts) > 1 or bool(self._faulty_charts.faults)
        self._which_charts.setVisible(not cards and has_own)

    def _sheet(self) -> Document:
        large, charts = self.kind == LARGE_SHEET, self._charts[self.charts.currentIndex()]
        if not self.fill_in.isChecked():
            return materials.blank_sheet(self.sport, large, charts)
        home, away, league = self.home.team(), self.away.team(), self.home.info
        if home is None or away is None or league is None:
            raise UserError("Choose two teams.")
        setup = Setup((home, away), charts, self.sport.rules(league.rules))
        return materials.filled_sheets(self.sport, [setup], large=large)

    def _cards(self) -> Document:
        if self.whole_set.isChecked() and (card_set := self.team.card_set) and card_set.teams:
            teams, name = card_set.teams, card_set.info.name
        elif team := self.team.team():
            teams, name = [team], ""
        else:
            raise UserError("Choose a team.")
        if self.kind == CARDS:
            return materials.cards(teams, name, self.cut_out.isChecked())
        changes = self.team.info.rules if self.team.info else {}
        return materials.usual_cards(
            [materials.real_life_setup(t, t, changes) for t in teams],
            name,
            self.cut_out.isChecked(),
        )

    def _kit(self) -> Document:
        charts = self._charts[self.charts.currentIndex()]
        teams = [team for picker in (self.home, self.away) if (team := picker.team())]
        backs, cut_out = self.backs.isChecked(), self.cut_out.isChecked()
        return materials.kit(self.sport, backs, charts, teams, cut_out=cut_out)
