"""A team's colours, and its logo or monogram."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.printing.logo import decode_logo
from lacrosse_desktop.ui.kit import theme

_UNCOLORED = (("#24487a", "#e8d9a8"), ("#8c2b27", "#f1e3c8"))


def team_colors(team: TeamCard, side: int = 0) -> tuple[QColor, QColor]:
    """The main colour and the trim."""
    main, trim = [*team.colors, *_UNCOLORED[side][len(team.colors) :]]
    return QColor(main), QColor(trim)


def side_colors(teams: tuple[TeamCard, TeamCard]) -> tuple[QColor, QColor]:
    """One colour a side, far enough apart to tell them by: the visitors change if they clash."""
    home = team_colors(teams[0])[0]
    choices = [*team_colors(teams[1], 1), QColor("#f2efe4"), QColor("#24282c")]
    return home, next(choice for choice in choices if _distance(choice, home) > 110)


def paint_emblem(painter: QPainter, box: QRectF, team: TeamCard, side: int = 0) -> None:
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    logo = decode_logo(team.logo)
    if logo.isNull():
        main, trim = team_colors(team, side)
        ring, (edge, ink) = box.width() / 14, _edge_and_ink(main.name(), trim.name())
        painter.setPen(QPen(edge, ring))
        painter.setBrush(main)
        painter.drawEllipse(box.adjusted(ring / 2, ring / 2, -ring / 2, -ring / 2))
        letters = team.monogram
        painter.setPen(ink)
        painter.setFont(theme.font(box.height() * (0.52 if len(letters) < 2 else 0.38), bold=True))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, letters)
    else:
        size = logo.size().toSizeF().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
        target = QRectF(box.topLeft(), size)
        target.moveCenter(box.center())
        painter.drawImage(target, logo)
    painter.restore()


def emblem_icon(team: TeamCard) -> QIcon:
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_emblem(painter, QRectF(2, 2, 60, 60), team)
    return QIcon(pixmap)


@lru_cache(maxsize=1000)
def _edge_and_ink(main: str, trim: str) -> tuple[QColor, QColor]:
    ink = theme.ink_on(main)
    return QColor(trim) if theme.contrast(main, trim) > 1.4 else ink, ink


def _distance(one: QColor, two: QColor) -> int:
    return (
        abs(one.red() - two.red()) + abs(one.green() - two.green()) + abs(one.blue() - two.blue())
    )
