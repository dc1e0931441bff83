"""The home screen, from which one click starts a real game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from lacrosse_desktop import sports
from lacrosse_desktop.storage.paths import home
from lacrosse_desktop.ui.cover import Cover
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.painting import Felt
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, once_painted, panel, row
from lacrosse_desktop.ui.manifests import SCREENS, table_kit
from lacrosse_desktop.ui.shell import SEASONS_ELSEWHERE, Page, Shell

if TYPE_CHECKING:
    from lacrosse_desktop.season.under_way import UnderWay
    from lacrosse_desktop.ui.next_game_button import NextGameButton

_ROOM_FOR_ALL, _COVERS_WIDTH = 600, 1028


def first_game(shell: Shell, sport: str, guided: bool) -> None:
    """Starts the sport's featured game, with nothing to choose."""
    shell.play(table_kit(sport).featured_game(guided), guided)


def coaching_lesson(shell: Shell, sport: str) -> None:
    shell.play_when_ready(table_kit(sport).coaching_lesson, True)


def _seasons_under_way(elsewhere: list[str]) -> list[UnderWay]:
    from lacrosse_desktop.season.under_way import seasons_under_way

    return seasons_under_way(elsewhere)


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
        self.tiles: list[NextGameButton] = []
        self._tile_row = row(STRETCH, STRETCH, spacing=28)
        self._seasons, self._heads = panel(self._tile_row, ""), (title, line)
        self._tile_row.setContentsMargins(0, 14, 0, 0)
        self._seasons.setMaximumWidth(_COVERS_WIDTH)
        self._seasons.hide()
        self.runner = TaskRunner(self)
        layout = column(spacing=0, margin=12)
        layout.addStretch(1)
        for words in (title, line):
            layout.addWidget(words, 0, Qt.AlignmentFlag.AlignHCenter)
        layout.addSpacing(14)
        layout.addLayout(covers, 12)
        layout.addLayout(row(STRETCH, self._seasons, STRETCH, shares=(0, 1, 0)))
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
        once_painted(self, self._look_for_seasons)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def may_close(self) -> bool:
        self.runner.cancel()
        return True

    def _look_for_seasons(self) -> None:
        """In the background, and only for a player who has had one: their code is slow to load."""
        elsewhere = self.shell.settings.remembered.get(SEASONS_ELSEWHERE, "").splitlines()
        if self.isVisible() and (elsewhere or (home() / "seasons").is_dir()):
            self.runner.start(lambda _: _seasons_under_way(elsewhere), self._show_seasons)

    def _show_seasons(self, seasons: list[UnderWay]) -> None:
        from lacrosse_desktop.ui.next_game_button import NextGameButton

        for tile in self.tiles:
            tile.hide()
            tile.deleteLater()
        self.tiles = [NextGameButton(season) for season in seasons]
        for tile in self.tiles:
            tile.clicked.connect(partial(self._go_on_with, tile.season))
            self._tile_row.insertWidget(self._tile_row.count() - 1, tile, 10)
            tile.show()
        self._seasons.setVisible(bool(seasons))
        self._fit()

    def _go_on_with(self, season: UnderWay) -> None:
        self.shell.page("seasons").go_on_with(season.path)

    def _fit(self) -> None:
        """In a low window the seasons take the title's room."""
        for words in self._heads:
            words.setVisible(not self.tiles or self.height() >= _ROOM_FOR_ALL)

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
