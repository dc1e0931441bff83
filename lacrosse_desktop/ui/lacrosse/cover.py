"""Lacrosse on the home screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lacrosse_desktop.ui.cover import Cover
from lacrosse_desktop.ui.lacrosse.card_art import ASPECT, card_art, draw_card

_HAND = ((0, 0), (0, 0), (0, 0), (4, 58), (26, 90))


def paint_cover(painter: QPainter, box: QRectF) -> None:
    wide = min(box.height() * 0.72 / ASPECT, box.width() * 0.26)
    reach = wide * 2.6
    for place, (top, bottom) in enumerate(_HAND):
        art = card_art(round(wide), painter.device().devicePixelRatioF(), top, bottom)
        painter.save()
        painter.translate(box.center().x(), box.center().y() + reach - wide * 0.1)
        painter.rotate((place - 2) * 13)
        draw_card(painter, QRectF(-wide / 2, -reach - wide * ASPECT / 2, wide, wide * ASPECT), art)
        painter.restore()


COVER = Cover(
    "Pro Lacrosse",
    "Real teams and a deck of 100 cards. Every face-off, shot and save is a card turned up.",
    "Play Atlas v Outlaws",
    paint_cover,
)
