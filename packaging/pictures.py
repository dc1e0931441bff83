"""Draws the icons and takes the manual's screenshots."""

import csv
import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from screen_tour import settle

from lacrosse_desktop import sports
from lacrosse_desktop.cards.sides import HOME
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.scheduling.starting import usual_plan
from lacrosse_desktop.storage import library
from lacrosse_desktop.storage.paths import ASSETS, DOCS, home
from lacrosse_desktop.ui import pages
from lacrosse_desktop.ui.editor.page import CardsPage
from lacrosse_desktop.ui.kit import tasks, theme
from lacrosse_desktop.ui.kit.painting import canvas
from lacrosse_desktop.ui.lacrosse.card_art import ASPECT, card_art, draw_card
from lacrosse_desktop.ui.manifests import table_kit
from lacrosse_desktop.ui.window import MainWindow
from lacrosse_desktop.ui.wizard.dialog import Wizard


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


def photograph(window: QWidget, name: str) -> None:
    """Saves it in 256 colours once it is still, since every wheel carries the pictures."""
    QTest.qWait(3000)
    settle(window)
    path = DOCS / "images" / f"{name}.png"
    window.grab().save(str(path))
    with Image.open(path) as picture:
        whole = picture.convert("RGB")
    palette = whole.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3)
    whole.quantize(palette=palette).save(path, optimize=True)  # only this form dithers


def players_table(folder: Path) -> Path:
    """A set's real figures, under the headings of a download."""
    headings = {"games": "GP", "goals": "G", "assists": "A", "shots": "Sh", "ground_balls": "GB"}
    path = home() / f"{folder.name}.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["Player", "Team", "Pos", *headings.values()])
        for team in library.load_set(folder).teams:
            for person in team.roster():
                figures = (round(person.real.get(key, 0)) for key in headings)
                rows.writerow([person.name, team.name, person.pos, *figures])
    return path


def photograph_tables(window: MainWindow) -> None:
    for key in sports.KEYS:
        record = table_kit(key).featured_game(guided=True)
        window.play(record)
        controller = pages.table(window.page("table")).view.controller
        for _ in range(3):
            controller.advance(next(s for s in record.sport.strides if s.key == "goal"))
        photograph(window, key)
    window.play(table_kit("lacrosse").coaching_lesson())
    controller = pages.table(window.page("table")).view.controller
    controller.choose_tactic(HOME, controller.tactics[1].key)
    controller.advance(next(s for s in controller.record.sport.strides if s.key == "goal"))
    photograph(window, "coaching")


def photograph_pages(window: MainWindow) -> None:
    folder, page = library.SHIPPED / "pll-2025", window.show_page("cards")
    assert isinstance(page, CardsPage)
    page.go_to(folder / "atlas.json")
    photograph(window, "editor")
    file = season_library.start(usual_plan(library.load_set(folder), 1))
    autoplay.play(file, file.season.unplayed()[:32])
    window.open_file(file.path)
    photograph(window, "season")
    wizard = Wizard(window)
    wizard.open()
    wizard.open_table(players_table(folder))
    photograph(wizard, "wizard")
    wizard.done(0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["LACROSSE_DESKTOP_HOME"] = scratch
        app = QApplication([])
        draw_icons()
        tasks.SECONDS_TO_WAIT = 600  # so that each step is over when it returns
        main_window = MainWindow()
        main_window.resize(1366, 768)
        main_window.show()
        photograph_tables(main_window)
        photograph_pages(main_window)
        tasks.stop_all()
