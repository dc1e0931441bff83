"""A fixture's preview, and the player's notes on a game or a season."""

from functools import partial

from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from lacrosse_desktop.season.file import notes
from lacrosse_desktop.season.reports import stories
from lacrosse_desktop.season.reports.listing import game_text
from lacrosse_desktop.ui.kit.article_view import ArticleView
from lacrosse_desktop.ui.kit.notes_box import NotesBox
from lacrosse_desktop.ui.kit.share import share_menu
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, row
from lacrosse_desktop.ui.season.bands import Band
from lacrosse_desktop.ui.season.controller import SeasonController


def notes_box(controller: SeasonController, fixture: int) -> NotesBox:
    path, season = controller.file.path, controller.season
    about = season.plan.terms.name if fixture == notes.SEASON else game_text(season, fixture)
    return NotesBox(about, partial(notes.read, path, fixture), partial(notes.write, path, fixture))


class StoryDialog(QDialog):
    """The notes on the season, or with a fixture, its preview beside the notes on it."""

    def __init__(
        self, parent: QWidget, controller: SeasonController, fixture: int = notes.SEASON
    ) -> None:
        super().__init__(parent)
        self.notes = notes_box(controller, fixture)
        buttons = row(STRETCH, button("Close", self.reject))
        if fixture == notes.SEASON:
            self.setWindowTitle(controller.plan.terms.name)
            self.resize(640, 440)
            self.setLayout(column(self.notes, buttons, margin=12))
            return
        band, self.article = Band(), ArticleView("The preview")
        band.show_fixture(controller.season, fixture)
        self.article.show_articles([preview := stories.preview(controller.season, fixture)])
        share = QPushButton("&Share  ", autoDefault=False)
        share.setMenu(share_menu(self, lambda: [preview]))
        buttons.insertWidget(1, share)
        self.setWindowTitle(preview.title)
        self.resize(900, 440)
        both = row(self.article, self.notes, shares=[2, 1])
        self.setLayout(column(band, both, buttons, margin=12))

    def done(self, result: int) -> None:
        if self.notes.may_close():
            super().done(result)
