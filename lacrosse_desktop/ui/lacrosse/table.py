"""The lacrosse table: a team card on each side, and the field and the deck between them."""

from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.log import Log, Order
from lacrosse_desktop.engine.narrator import Cell
from lacrosse_desktop.sports.lacrosse.cards import Team
from lacrosse_desktop.sports.lacrosse.events import NAME_GOALIE
from lacrosse_desktop.ui.kit.emblem import side_colors
from lacrosse_desktop.ui.kit.widgets import action, column, literal, row
from lacrosse_desktop.ui.lacrosse.deck import DeckView
from lacrosse_desktop.ui.lacrosse.field import FieldView
from lacrosse_desktop.ui.lacrosse.length_panel import LengthPanel
from lacrosse_desktop.ui.lacrosse.lessons import LESSONS
from lacrosse_desktop.ui.lacrosse.team_card import TeamCardView
from lacrosse_desktop.ui.table.celebration import Celebration
from lacrosse_desktop.ui.table.controller import Controller, Scene
from lacrosse_desktop.ui.table.surface import SetupPanel, Surface, TableKit


class LacrosseSurface(Surface):
    def __init__(self, controller: Controller, prompt_panel: QWidget) -> None:
        super().__init__(controller, prompt_panel)
        setup = controller.record.setup
        self._teams: tuple[Team, Team] = setup.teams
        rows = max(len(team.players) + len(team.goalies) for team in self._teams)
        self.cards = [TeamCardView(self._teams[side], side, rows) for side in (HOME, AWAY)]
        self.field = FieldView(self._teams)
        self._celebration = Celebration(self.field, self._teams)
        self.deck = DeckView(setup.charts.bottoms, side_colors(self._teams))
        self.deck.clicked.connect(controller.draw)
        self.deck.landed.connect(self.landed)
        for side, card in enumerate(self.cards):
            card.tables["goalies"].doubleClicked.connect(partial(self._toggle_goalie, side))
        middle = column(self.field, self.deck, prompt_panel, spacing=4, shares=[0, 1, 0])
        middle.setContentsMargins(0, 1, 0, 5)
        layout = row(self.cards[HOME], middle, self.cards[AWAY], spacing=4, shares=[37, 26, 37])
        layout.setContentsMargins(4, 7, 4, 2)
        self.setLayout(layout)

    def deal(self, scene: Scene) -> None:
        self.deck.own_deck = self.controller.record.typed
        self.deck.deal(scene)

    def reveal(self, scene: Scene) -> None:
        lit: dict[Cell, float] = {}
        for reading in scene.play:
            lit.update(dict.fromkeys(reading.caption.cells, scene.glow(reading)))
        for side, card in enumerate(self.cards):
            card.light({cell: glow for cell, glow in lit.items() if cell.side == side})
            card.tables["players"].annotate(scene.situation.out[side], {})
            named, goalies = _named_goalie(scene.log, side), self._teams[side].goalie_rows()
            card.tables["goalies"].annotate(
                {}, {goalies.index(named): "named"} if named in goalies else {}
            )
        self.field.show_scene(scene)
        self._celebration.show_scene(scene)

    def fill_coach_menu(self, menu: QMenu) -> None:
        for side, team in enumerate(self._teams):
            goalies = menu.addMenu(f"&{side + 1}  {literal(team.name)} Goalie")
            named = _named_goalie(self.controller.scene.log, side)
            names = ["Draw from FACED", *(goalie.name for goalie in team.goalies)]
            for name, player in zip(names, [NOBODY, *team.goalie_rows()], strict=True):
                give = partial(self._name_goalie, side, player)
                goalies.addAction(action(goalies, literal(name), give, checked=player == named))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.field.setFixedHeight(round(min(self.height() * 0.23, self.width() * 0.13)))
        self.field.setVisible(self.height() > 380)

    def _toggle_goalie(self, side: int, index: QModelIndex) -> None:
        game, player = self.controller.game, self._teams[side].goalie_rows()[index.row()]
        if game.turn and not game.reviewing:
            self._name_goalie(side, NOBODY if player == _named_goalie(game.shown, side) else player)

    def _name_goalie(self, side: int, player: int) -> None:
        self.controller.order(Order(side, NAME_GOALIE, () if player == NOBODY else (player,)))


def _named_goalie(log: Log, side: int) -> int:
    """The goalie of the latest order, which may be waiting for this play to end."""
    orders = [entry for entry in log if isinstance(entry, Order) and entry.side == side]
    return orders[-1].players[0] if orders and orders[-1].players else NOBODY


class LacrosseKit(TableKit):
    featured = ("pll-2025", "Atlas", "Outlaws")
    guided_seed = 823
    lessons = LESSONS
    draw_label = "Draw Card"
    own_label = "My Own Deck"
    has_deck = True
    compared = ("shots", "ground_balls", "faceoffs_won", "penalties", "saves", "turnovers")

    def surface(self, controller: Controller, prompt_panel: QWidget) -> Surface:
        return LacrosseSurface(controller, prompt_panel)

    def card_widget(self, team: TeamCard) -> QWidget:
        assert isinstance(team, Team)
        return TeamCardView(team)

    def setup_panel(self) -> SetupPanel:
        return LengthPanel()
