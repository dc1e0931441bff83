"""Soccer on the home screen."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QQuaternion

from lacrosse_desktop.ui.cover import Cover
from lacrosse_desktop.ui.soccer.dice_art import IVORY, paint_die


def paint_cover(painter: QPainter, box: QRectF) -> None:
    radius = min(box.height() * 0.34, box.width() * 0.14)
    for across, down, degrees, die in (
        (-2.05, 0.16, -14, (20, 20, QColor("#b50f2a"))),
        (2.05, 0.16, 12, (20, 11, QColor("#5fa8dc"))),
        (0, -0.16, 9, (6, 5, IVORY)),
    ):
        centre = box.center() + QPointF(across, down) * radius
        paint_die(painter, centre, radius, *die, QQuaternion.fromAxisAndAngle(0, 0, 1, degrees))


COVER = Cover(
    "Dice Soccer",
    "Real players, a card for each, and a handful of dice. Every tackle, shot and save is a roll.",
    "Play Liverpool v Man City",
    paint_cover,
)
