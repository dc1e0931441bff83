"""The card that the picked players make, with its strength."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import cardfile
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.painting import Felt
from lacrosse_desktop.ui.kit.widgets import column, label, panel, row, tip
from lacrosse_desktop.ui.manifests import table_kit
from lacrosse_desktop.ui.recruiting.player_table import DRAGGED

_METHOD = "Worked out from the usual line-up's ratings. The test drive plays it out."


class TeamPreview(Felt):
    dropped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.card: QWidget = QWidget()
        self.strength, self.against = label(role="lit"), label(role="on-felt", wrap=True)
        self.change = label(role="on-felt")
        self.strength.setFont(theme.font(26, bold=True))
        self.change.setFont(theme.font(13, bold=True))
        figures = row(self.strength, self.against, self.change, shares=[0, 1, 0], spacing=10)
        figures.setContentsMargins(12, 5, 12, 5)
        self._plate = panel(figures, "on-felt")
        self._plate.setToolTip(tip(_METHOD))
        self._goals: float | None = None
        self._whole = True
        self._layout = column(self._plate, self.card, margin=8, shares=[0, 1])
        self.setLayout(self._layout)
        self.setAccessibleName("The new team's card")
        self.setAcceptDrops(True)

    def show_team(self, team: TeamCard, goals: float, league: str) -> None:
        """`goals` is its margin over an average team of the `league`."""
        moved = 0 if self._goals is None else round(goals - self._goals, 2)
        self._goals = goals
        self.strength.setText(f"{goals:+z.2f}")
        self.against.setText(f"goals a game over an average team of {one_line(league)}")
        self.change.setText(f"{'▲' if moved > 0 else '▼'} {abs(moved):.2f}" if moved else "")
        self._plate.show()
        self._put(table_kit(cardfile.sport_of(team).key).card_widget(team))

    def show_message(self, message: str) -> None:
        self._goals = None
        self._plate.hide()
        words = label(message, "on-felt", wrap=True)
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        words.setMargin(8)
        self._put(words)

    def show_whole(self, whole: bool) -> None:
        """Otherwise only its strength, or what it lacks."""
        self._whole = whole
        self.card.setVisible(whole or self._goals is None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(DRAGGED))

    def dropEvent(self, event: QDropEvent) -> None:
        event.accept()
        self.dropped.emit()

    def _put(self, drawn: QWidget) -> None:
        self._layout.replaceWidget(self.card, drawn)
        self.card.hide()
        self.card.deleteLater()
        self.card = drawn
        self.show_whole(self._whole)
