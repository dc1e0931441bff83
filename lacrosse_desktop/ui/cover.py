"""A sport's picture and words on the home screen."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter


@dataclass(frozen=True)
class Cover:
    title: str
    blurb: str
    play_label: str
    """Names the game that its TableKit features."""
    paint: Callable[[QPainter, QRectF], None]
