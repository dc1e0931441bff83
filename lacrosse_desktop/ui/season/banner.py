"""The head of an open season: its name and progress, the current fixture, and what to do next."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QProgressBar, QPushButton, QSizePolicy, QStackedWidget

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.season import at_table
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.painting import Felt, draw_text
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, panel, row
from lacrosse_desktop.ui.season.bands import Band
from lacrosse_desktop.ui.season.commands import SeasonCommands
from lacrosse_desktop.ui.season.controller import SeasonController

_ROOM_FOR_ALL = 1150
_GOLD = (
    "QPushButton:enabled {{ background: {look.lit}; color: {look.lit_ink}; }}"
    "QPushButton:hover, QPushButton:focus {{ border-color: white; }}"
)


class _Title(QLabel):
    """The season's name. A long one is set smaller, and only then cut short."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", "on-felt")
        self.setFont(theme.font(22, bold=True))

    def paintEvent(self, event: QPaintEvent) -> None:
        fits = self.fontMetrics().horizontalAdvance(self.text()) <= self.width()
        font, ink = theme.font(22 if fits else 17, bold=True), self.palette().windowText().color()
        with QPainter(self) as painter:
            draw_text(painter, QRectF(self.rect()), self.text(), font, ink, "l")


class SeasonBanner(Felt):
    def __init__(
        self, controller: SeasonController, commands: SeasonCommands, leave: Callable[[], None]
    ) -> None:
        super().__init__()
        self._controller, self._commands = controller, commands
        self.setFixedHeight(82)
        self.back = button("‹ All", leave, "on-felt")
        self.back.setAccessibleName("All seasons")
        self.back.setToolTip("All seasons")
        self.title, self.status = _Title(), label(role="on-felt")
        for words in (self.title, self.status):
            words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.band = Band()
        self.main = button("", self._main, "primary")
        self.main.setStyleSheet(_GOLD.format(look=theme.current()))
        self.enter = button("", commands.enter.trigger, "on-felt")
        self.auto, self.more = (self._menu_button(text) for text in ("Auto-play  ", "More  "))
        self.auto.setMenu(commands.auto_menu)
        self.more.setMenu(commands.menu)
        self._bar = QProgressBar(maximum=1000)
        self._bar.setAccessibleName("Auto-play")
        self._bar.setStyleSheet(f"QProgressBar::chunk {{ background: {theme.current().lit}; }}")
        self.stop = button("Stop", controller.stop, "on-felt")
        self._controls = QStackedWidget()
        self._controls.addWidget(
            panel(row(self.main, self.enter, self.auto, self.more, spacing=6), "")
        )
        self._controls.addWidget(panel(row(self._bar, self.stop), ""))
        layout = row(self.back, spacing=14, margin=12)
        layout.addLayout(column(STRETCH, self.title, self.status, STRETCH, spacing=0), 5)
        layout.addWidget(self.band, 10)
        layout.addWidget(self._controls)
        self.setLayout(layout)
        controller.chosen.connect(self._refresh)
        controller.progressed.connect(self._show_progress)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Drops buttons in a narrow window, for the teams' names; More has the commands."""
        super().resizeEvent(event)
        for control in (self.enter, self.auto):
            control.setVisible(self.width() >= _ROOM_FOR_ALL)

    def _menu_button(self, text: str) -> QPushButton:
        made = QPushButton(text)
        made.setProperty("role", "on-felt")
        return made

    def _main(self) -> None:
        commands = self._commands
        (commands.box if commands.box.isEnabled() else commands.table).trigger()

    def _show_progress(self, done: float, doing: str) -> None:
        self._controls.setCurrentIndex(1)
        self._bar.setValue(round(done * 1000))
        self.status.setText(f"Playing: {doing}")

    def _refresh(self) -> None:
        controller, season, plan = self._controller, self._controller.season, self._controller.plan
        self.title.setText(plan.terms.name)
        self.status.setText(f"{len(season.results):,} of {len(season.games()):,} games played")
        if controller.runner.busy:
            return
        self._controls.setCurrentIndex(0)
        played = controller.fixture is None or controller.fixture in season.results
        if controller.fixture is not None:
            self.band.show_fixture(season, controller.fixture)
        elif season.champion != NOBODY:
            card = plan.teams[season.champion]
            name = card.full_name
            self.band.show_team(card, name, f"Champions of {plan.terms.name}", trophy=True)
        begun = not played and at_table.begun(controller.file, controller.fixture_or_last)
        self.main.setText(
            "Box Score" if played else "Resume the Game" if begun else "Play at the Table"
        )
        self.enter.setText("Correct…" if played else "From Paper…")
        for control in (self.main, self.enter):
            control.setEnabled(self._commands.table.isEnabled())
