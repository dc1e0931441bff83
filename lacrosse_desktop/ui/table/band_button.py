"""A coach's button at the end of a card's coloured band."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.card_stock import CardStock


class BandButton(QPushButton):
    def __init__(self, card: CardStock, text: str = "") -> None:
        super().__init__(text, card)
        self._card = card
        self.setProperty("role", "on-felt")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Space must stay the next card or roll
        self.setStyleSheet("padding: 0; background: rgba(0, 0, 0, 140); color: white")

    def place(self) -> None:
        """Follows a change in the size of the card or its band."""
        band = self._card.band
        wide = round(band * 3.9)
        self.setFont(theme.font(band * 0.46, bold=True))
        self.setGeometry(self._card.body().right() - wide, 3, wide, band - 6)
