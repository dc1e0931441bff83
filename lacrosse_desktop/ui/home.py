"""The home screen, from which one click starts a real game."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from lacrosse_desktop import sports
from lacrosse_desktop.ui.cover import Cover
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.painting import Felt
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, panel, row
from lacrosse_desktop.ui.manifests import SCREENS, table_kit
from lacrosse_desktop.ui.shell import Page, Shell


def first_game(shell: Shell, sport: str, guided: bool) -> None:
    """Starts the sport's featured game, with nothing to choose."""
    shell.play(table_kit(sport).featured_game(guided), guided)


def coaching_lesson(shell: Shell, sport: str) -> None:
    shell.play(table_kit(sport).coaching_lesson(), True)


class _Art(QWidget):
    def __init__(self, cover: Cover) -> None:
        super().__init__()
        self._cover = cover
        self.setMinimumHeight(30)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            self._cover.paint(painter, QRectF(self.rect()))


class HomePage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.play: dict[str, QPushButton] = {}
        self.learn: dict[str, QPushButton] = {}
        self.coach: dict[str, QPushButton] = {}
        title = label("Lacrosse Desktop", "on-felt")
        title.setFont(theme.font(42, bold=True))
        line = label("Play solitaire, make your own team cards, replay whole seasons.", "on-felt")
        line.setFont(theme.font(16))
        covers = row(STRETCH, spacing=28)
        for key in sports.KEYS:
            covers.addWidget(self._cover_panel(key), 10)
        covers.addStretch()
        self.resume = button("Back to My Game", partial(shell.show_page, "table"), "on-felt")
        more = row(STRETCH, self.resume, spacing=10)
        for text, go in (
            ("Choose Teams…", shell.new_game),
            ("Past Games…", shell.show_past_games),
            ("Replay a Season", partial(shell.show_page, "seasons")),
            ("Make Cards", partial(shell.show_page, "cards")),
            ("Print Score Sheets…", shell.show_printing),
        ):
            more.addWidget(button(text, go, "on-felt"))
        more.addStretch()
        layout = column(spacing=0, margin=12)
        layout.addStretch(1)
        for words in (title, line):
            layout.addWidget(words, 0, Qt.AlignmentFlag.AlignHCenter)
        layout.addSpacing(14)
        layout.addLayout(covers, 12)
        layout.addSpacing(14)
        layout.addLayout(more)
        layout.addStretch(1)
        felt = Felt()
        felt.setLayout(layout)
        self.setLayout(column(felt))
        for each in self.findChildren(QPushButton):
            each.setMinimumHeight(38)
            each.setAutoDefault(True)  # so that Enter presses it, as well as Space

    def came_to_front(self) -> None:
        playing = bool(self.shell.settings.game)
        self.resume.setVisible(playing)
        (self.resume if playing else self.play[sports.KEYS[0]]).setFocus()

    def _cover_panel(self, key: str) -> QFrame:
        cover = SCREENS[key].cover
        start = partial(first_game, self.shell, key)
        self.play[key] = button(cover.play_label, partial(start, False), "gold")
        self.learn[key] = button("Teach Me", partial(start, True), "on-felt")
        self.learn[key].setAccessibleName(f"Teach me {cover.title}")
        self.coach[key] = button(
            "Learn to Coach", partial(coaching_lesson, self.shell, key), "on-felt"
        )
        self.coach[key].setAccessibleName(f"Teach me to coach {cover.title}")
        title, blurb = label(cover.title, "on-felt"), label(cover.blurb, "on-felt", wrap=True)
        title.setFont(theme.font(24, bold=True))
        blurb.setFont(theme.font(14))
        for words in (title, blurb):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = column(self.play[key], row(self.learn[key], self.coach[key]))
        layout = column(title, blurb, spacing=8, margin=24)
        layout.insertWidget(0, _Art(cover), 1)
        layout.addSpacing(8)
        layout.addLayout(buttons)
        frame = panel(layout, "on-felt")
        frame.setMaximumSize(500, 520)
        return frame
