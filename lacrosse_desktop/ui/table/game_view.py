"""One game laid out: scoreboard, felt and panels, kept in step with its controller."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.ui.kit.widgets import column, label
from lacrosse_desktop.ui.manifests import table_kit
from lacrosse_desktop.ui.shell import Shell
from lacrosse_desktop.ui.table.announcer import Announcer
from lacrosse_desktop.ui.table.controller import Controller, Scene
from lacrosse_desktop.ui.table.controls import Controls
from lacrosse_desktop.ui.table.panels import Panels
from lacrosse_desktop.ui.table.prompt_panel import PromptPanel
from lacrosse_desktop.ui.table.scoreboard import Scoreboard

_SHARES = (0.225, 0.36, 0.5, 0.46, 0.5)
"""How much of the height each tab takes, until the player drags the divider."""
_ROOM_FOR_TABS = 560
"""In less height than this, any tab but the commentary takes the place of the felt."""


class GameView(QWidget):
    def __init__(self, record: Record, shell: Shell) -> None:
        super().__init__()
        kit, self._remembered = table_kit(record.sport.key), shell.settings.remembered
        self.controller = Controller(record, shell.settings, self)
        self.scoreboard = Scoreboard(record, self.controller.scene)
        self.alarm = label(role="alarm", wrap=True)
        self.prompt_panel = PromptPanel(self.controller, shell)
        self.surface = kit.surface(self.controller, self.prompt_panel)
        self.controls = Controls(self.controller, kit)
        self.panels = Panels(self.controller, kit)
        self.panels.describe_players(self.surface.player_tables())
        self.panels.setCornerWidget(self.controls)
        self.addActions(self.panels.tactics.orders)
        self._announcer = Announcer(self.controller, kit, self.prompt_panel)
        self._in_flight: Scene | None = None
        self._guided = False

        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._splitter.addWidget(self.surface)
        self._splitter.addWidget(self.panels)
        self.surface.setMinimumHeight(260)
        layout = column(self.scoreboard, self.alarm, self._splitter, spacing=0, shares=[0, 0, 1])
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        self._splitter.splitterMoved.connect(self._remember_share)
        self.panels.currentChanged.connect(self._share_height)
        self.controller.player_needed.connect(self._bring_back_felt)
        self.surface.landed.connect(self._reveal)
        self.controller.changed.connect(self._deal)
        self._deal(self.controller.scene)

    def set_guided(self, guided: bool) -> None:
        self.panels.set_guided(guided)
        self._guided = guided
        self._share_height()

    def showEvent(self, event: QShowEvent) -> None:
        self._announcer.introduce()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.controls.fit_within(self.width() - self.panels.tabBar().sizeHint().width())
        self._share_height()

    def _deal(self, scene: Scene) -> None:
        """Shows a draw. Results wait for the card to land, but never hold up the next one."""
        self._reveal()
        self._in_flight = scene
        self.surface.deal(scene)
        self._announcer.deal(scene)
        unsaved = self.controller.unsaved
        self.alarm.setText(f"{unsaved} The game goes on, and is saved as soon as it can be.")
        self.alarm.setVisible(bool(unsaved))
        if not scene.motion:
            self._reveal()

    def _reveal(self) -> None:
        scene, self._in_flight = self._in_flight, None
        if scene:
            self.surface.reveal(scene)
            for view in (self.scoreboard, self.prompt_panel, self.panels):
                view.show_scene(scene)
            self._announcer.reveal(scene)

    def _bring_back_felt(self) -> None:
        if self.surface.isHidden():
            self.panels.setCurrentIndex(0)
            self.prompt_panel.call_player()

    def _share_key(self) -> str:
        return f"height of tab {self.panels.currentIndex()}"

    def _share_height(self) -> None:
        short, crowded = self.height() < _ROOM_FOR_TABS, self._guided or self.controller.tactics
        board = min(self.height() // 12, self.width() // 20, 96)
        self.scoreboard.setFixedHeight(max(42 if short and crowded else 56, board))
        self.panels.setMinimumHeight(144 if crowded else 100)
        self.surface.setHidden(short and self.panels.currentIndex() > 0)
        kept = self._remembered.get(self._share_key(), "")
        usual = _SHARES[self.panels.currentIndex()]
        height = self.height() - self.scoreboard.height()
        below = round(height * (min(int(kept[:2]), 90) / 100 if kept.isdecimal() else usual))
        self._splitter.setSizes([height - below, below])

    def _remember_share(self) -> None:
        above, below = self._splitter.sizes()
        self._remembered[self._share_key()] = str(round(100 * below / (above + below)))
