"""Draws the icons and takes the screenshots of both tables for the manual."""

import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lacrosse_desktop import sports
from lacrosse_desktop.cards.sides import HOME
from lacrosse_desktop.storage.paths import ASSETS, DOCS
from lacrosse_desktop.ui import pages
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.painting import canvas
from lacrosse_desktop.ui.lacrosse.card_art import ASPECT, card_art, draw_card
from lacrosse_desktop.ui.manifests import table_kit
from lacrosse_desktop.ui.window import MainWindow


def draw_icons() -> None:
    icon, felt = canvas(512, 512, 1), QRadialGradient(256, 200, 380)
    felt.setColorAt(0, QColor(theme.LIGHT.felt).lighter(115))
    felt.setColorAt(1, QColor(theme.LIGHT.felt_edge))
    with QPainter(icon) as painter:
        hints = QPainter.RenderHint
        painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(felt)
        painter.drawRoundedRect(QRectF(16, 16, 480, 480), 104, 104)
        for across, angle, top in ((312, 14, 26), (212, -11, 0)):
            painter.resetTransform()
            painter.translate(across, 258)
            painter.rotate(angle)
            card = QRectF(-118, -118 * ASPECT, 236, 236 * ASPECT)
            draw_card(painter, card, card_art(236, 1, top, 90))
    icon.save(str(ASSETS / "icon.png"))
    with Image.open(ASSETS / "icon.png") as picture:
        picture.save(Path(__file__).with_name("icon.ico"))
        picture.save(Path(__file__).with_name("icon.icns"))
        picture.resize((256, 256), Image.Resampling.LANCZOS).save(ASSETS / "icon.png")


def take_screenshots() -> None:
    window = MainWindow()
    window.resize(1366, 768)
    window.show()
    for key in sports.KEYS:
        record = table_kit(key).featured_game(guided=True)
        window.play(record)
        controller = pages.table(window.page("table")).view.controller
        for _ in range(3):
            controller.advance(next(s for s in record.sport.strides if s.key == "goal"))
        QTest.qWait(3000)
        path = DOCS / "images" / f"{key}.png"
        window.grab().save(str(path))
    window.play(table_kit("lacrosse").coaching_lesson())
    controller = pages.table(window.page("table")).view.controller
    controller.choose_tactic(HOME, controller.tactics[1].key)
    controller.advance(next(s for s in controller.record.sport.strides if s.key == "goal"))
    QTest.qWait(3000)
    window.grab().save(str(DOCS / "images" / "coaching.png"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["LACROSSE_DESKTOP_HOME"] = home
        app = QApplication([])
        draw_icons()
        take_screenshots()
