"""A season under way, as a button on the home screen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QPushButton

from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import paint_emblem
from lacrosse_desktop.ui.kit.painting import draw_text, fill_rounded, smooth_painter
from lacrosse_desktop.ui.kit.widgets import tip

if TYPE_CHECKING:
    from lacrosse_desktop.season.under_way import UnderWay

_EMBLEM = 30


class NextGameButton(QPushButton):
    def __init__(self, season: "UnderWay") -> None:
        super().__init__()
        self.season = season
        game = " v ".join(team.name for team in season.teams)
        self._doing = f"{'Resume' if season.begun else 'Play'} {game}" if game else "Go on picking"
        self._where = f"{season.name}  ·  {season.round}"
        played = f"{season.played:,} of {season.games:,} games played"
        self.setAccessibleName(f"{season.name}, {season.round}: {self._doing}")
        self.setToolTip(tip(f"{self._where}\n{self._doing}\n{played}"))
        self.setProperty("role", "on-felt")
        self.setAutoDefault(True)
        self.setFixedHeight(62)
        self.setMaximumWidth(500)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        look, season = theme.current(), self.season
        box = QRectF(self.rect()).adjusted(12, 7, -12, -8)
        with smooth_painter(self) as painter:
            for side, team in enumerate(season.teams):
                spot = QRectF(box.left() + side * (_EMBLEM + 2), 16, _EMBLEM, _EMBLEM)
                paint_emblem(painter, spot, team, side)
            box.setLeft(box.left() + (2 * _EMBLEM + 12) * bool(season.teams))
            where, doing = box.adjusted(0, 0, 0, -30), box.adjusted(0, 17, 0, -8)
            draw_text(painter, where, self._where, theme.font(12), look.on_felt, "l")
            draw_text(painter, doing, self._doing, theme.font(14, bold=True), look.lit, "l")
            bar = QRectF(box.left(), box.bottom() - 3, box.width(), 3)
            fill_rounded(painter, bar, 1.5, theme.color("white", 0.18))
            bar.setWidth(bar.width() * season.played / season.games)
            fill_rounded(painter, bar, 1.5, QColor(look.lit))
