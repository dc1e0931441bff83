"""The card as it will look on the table, or the charts as they will be printed."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import HOME
from lacrosse_desktop.engine.sport import Setup
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.storage.cardfile import Checked, standard_charts
from lacrosse_desktop.ui.editor.workspace import OpenCard
from lacrosse_desktop.ui.kit.grid_view import GridView
from lacrosse_desktop.ui.kit.painting import Felt
from lacrosse_desktop.ui.kit.widgets import STRETCH, column, label, panel
from lacrosse_desktop.ui.manifests import editor_of, table_kit

_DELAY_MS = 150
"""Quick typing goes first, and the preview catches up in a pause."""
_AT_ONCE_MS = 70
"""Time for another card's sheets to be painted first."""


class CardPreview(Felt):
    def __init__(self) -> None:
        super().__init__()
        self._document: OpenCard | None = None
        self._shown: Checked | None = None
        self._player = 0
        self._game_day = False
        self.card = QWidget()
        self._layout = column(self.card, margin=6)
        self.setLayout(self._layout)
        self.setAccessibleName("Preview")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._draw)

    def show_card(self, document: OpenCard, game_day: bool = False) -> None:
        other, turned = document is not self._document, game_day != self._game_day
        self._document, self._game_day = document, game_day
        if other:
            self._shown = None
            self._timer.start(_AT_ONCE_MS)
        elif self._shown and (turned or document.card is not self._shown):
            self._timer.start(_DELAY_MS)

    def point_out(self, player: int) -> None:
        self._player = player
        if self._shown and self._document and self._document.is_team:
            editor_of(self._document.card.sport).point_out(self.card, player)

    def _draw(self) -> None:
        assert self._document
        self._timer.stop()
        card = self._shown = self._document.card
        if self._document.is_team:
            team = _dealt(card) if self._game_day and not card.faults else card.value
            drawn = table_kit(card.sport.key).card_widget(team)
        elif card.faults:
            drawn = words = label("The charts are shown here when they have no faults.", "on-felt")
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        else:
            drawn = _charts(card.sport.chart_grids(card.value))
        room = self.card.geometry()
        self._layout.replaceWidget(self.card, drawn)
        self.card.hide()
        self.card.deleteLater()
        self.card = drawn
        drawn.setGeometry(room)
        drawn.show()
        self.point_out(self._player)


def _dealt(card: Checked) -> TeamCard:
    sport, team = card.sport, card.value
    rules = sport.rules(sport.real_life_rules([team]))
    dealt: TeamCard = sport.game_day(Setup((team, team), standard_charts(sport), rules))[HOME].card
    return dealt


def _charts(grids: list[Grid]) -> QWidget:
    sheet = column(spacing=6, margin=10)
    for grid in grids:
        view = GridView(grid, sortable=False)
        view.fit_to_rows()
        sheet.addLayout(column(label(grid.title, "heading", wrap=True), view, spacing=2))
    sheet.addLayout(column(STRETCH))
    area = QScrollArea(widgetResizable=True)
    area.setAccessibleName("The charts as they are printed")
    area.setWidget(panel(sheet))
    return area
