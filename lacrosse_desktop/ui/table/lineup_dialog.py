"""The dialog for a side's line-up, beside the game-day card that it deals."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from lacrosse_desktop.cards.model import Appearance
from lacrosse_desktop.cards.sides import HOME
from lacrosse_desktop.engine.sport import AnySetup, AnySport
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.painting import Felt
from lacrosse_desktop.ui.kit.pickers import combo
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row, tip
from lacrosse_desktop.ui.manifests import table_kit

_TICKS = (Qt.CheckState.Unchecked, Qt.CheckState.Checked)
_WORTH = "The goals a game that he is worth over a reserve in his place"


def choose_lineup(parent: QWidget, sport: AnySport, setup: AnySetup, side: int) -> AnySetup | None:
    """The setup with the line-up that a person picks for the side; None if he cancels."""
    dialog = LineupDialog(parent, sport, setup, side)
    return dialog.setup if dialogs.run(dialog) else None


def with_lineup(setup: AnySetup, side: int, lineup: list[Appearance]) -> AnySetup:
    home, away = setup.conditions.lineups or ([], [])
    pair = (lineup, away) if side == HOME else (home, lineup)
    return replace(setup, conditions=replace(setup.conditions, lineups=pair if any(pair) else None))


class LineupDialog(QDialog):
    def __init__(self, parent: QWidget, sport: AnySport, setup: AnySetup, side: int) -> None:
        super().__init__(parent)
        self.setup = setup
        """With the line-up as it is now chosen."""
        self._sport, self._side, self._kit = sport, side, table_kit(sport.key)
        team = self._team = setup.teams[side]
        self._roster, self._worth = team.roster(), sport.worth(team)
        self._usual = with_lineup(setup, side, [])
        self._usual_worth = self._worth_of(self._usual)
        self.setWindowTitle(f"{team.name}: Line-up")
        self.goalie, self.players = combo("In goal"), QTreeWidget()
        self.items: dict[int, QTreeWidgetItem] = {}
        """The field players, by roster row."""
        self._list_players(setup.conditions.absent[side])
        self.note = label(wrap=True)
        self.fault = label(role="error", wrap=True)
        self.card = QWidget()
        self._felt, self._card_place = Felt(), column(self.card, margin=8)
        self._felt.setLayout(self._card_place)
        self.usual = button("The Usual Line-up", lambda: self._start_from(self._usual))
        self.done_button = button("Done", self.accept, "primary")
        self.done_button.setDefault(True)

        in_goal = row(label("In goal", "heading"), self.goalie, shares=[0, 1])
        choices = column(in_goal, label("Tick those who play", "heading"), self.players)
        foot = row(self.usual, column(self.note, self.fault), STRETCH, shares=[0, 1])
        for each in (button("Cancel", self.reject), self.done_button):
            foot.addWidget(each)
        self.setLayout(column(row(choices, self._felt, spacing=12, shares=[1, 2]), foot, margin=14))
        self.resize(1000, 660)
        self.goalie.activated.connect(self._choose)
        self.players.itemChanged.connect(self._choose)
        self._start_from(setup)
        self.players.setFocus()

    def _list_players(self, absent: list[str]) -> None:
        players, in_goal = self.players, self._kit.goalie_rows(self._team)
        players.setAccessibleName("Players")
        players.setHeaderLabels(["Player", "Pos", "Worth"])
        players.headerItem().setToolTip(2, tip(_WORTH))
        players.setRootIsDecorated(False)
        players.setAlternatingRowColors(True)
        players.header().setStretchLastSection(False)
        players.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        players.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for place, person in enumerate(self._roster):
            worth, out = f"{self._worth[place]:+z.2f}", person.key in absent
            if place not in in_goal:
                item = QTreeWidgetItem(players, [person.name + " (out)" * out, person.pos, worth])
                item.setTextAlignment(2, Qt.AlignmentFlag.AlignRight)
                item.setDisabled(out)
                self.items[place] = item
            elif in_goal[place] and not out:
                self.goalie.addItem(f"{person.name}   {worth}", place)

    def _starters(self, setup: AnySetup) -> frozenset[int]:
        return self._sport.game_day(setup)[self._side].starters

    def _worth_of(self, setup: AnySetup) -> float:
        return sum(self._worth[place] for place in self._starters(setup))

    def _start_from(self, setup: AnySetup) -> None:
        starters = self._starters(setup)
        self.players.blockSignals(True)
        for place, item in self.items.items():
            item.setCheckState(0, _TICKS[place in starters])
        self.players.blockSignals(False)
        self.goalie.setCurrentIndex(max([0, *map(self.goalie.findData, starters)]))
        self._show(setup, [])

    def _choose(self) -> None:
        rows = [place for place, item in self.items.items() if item.checkState(0) == _TICKS[1]]
        rows += [self.goalie.currentData()] * bool(self.goalie.count())
        lineup = [Appearance(self._roster[place].key, True, 0, 0) for place in rows]
        faults = self._sport.lineup_faults(self._team, lineup)
        self._show(with_lineup(self.setup, self._side, lineup), faults)

    def _show(self, setup: AnySetup, faults: list[str]) -> None:
        self.setup = setup
        self.fault.setText(" ".join(faults))
        self.fault.setVisible(bool(faults))
        self.note.setVisible(not faults)
        self.done_button.setEnabled(not faults)
        if faults:
            return
        if self._starters(setup) == self._starters(self._usual):
            self.note.setText("This is the usual line-up.")
        else:
            change = self._worth_of(setup) - self._usual_worth
            self.note.setText(f"{change:+z.2f} goals a game, against the usual line-up.")
        old, self.card = self.card, self._kit.game_day_widget(setup, self._side)
        self._card_place.replaceWidget(old, self.card)
        old.hide()
        old.deleteLater()
