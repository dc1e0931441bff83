"""The lacrosse table: a team card on each side, and the field and the deck between them."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.coaching import HAND_OVER, tactic_order
from lacrosse_desktop.engine.log import Log, Order
from lacrosse_desktop.engine.narrator import Cell
from lacrosse_desktop.engine.options import Rules
from lacrosse_desktop.engine.sport import AnySetup
from lacrosse_desktop.sports.lacrosse.cards import DealtTeam, Team
from lacrosse_desktop.sports.lacrosse.events import (
    NAME_GOALIE,
    Foul,
    GameOver,
    GoalieNamed,
    PeriodBegan,
)
from lacrosse_desktop.sports.lacrosse.options import LacrosseRules
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.ui.kit.emblem import side_colors
from lacrosse_desktop.ui.kit.widgets import action, column, literal, row
from lacrosse_desktop.ui.lacrosse.deck import DeckView
from lacrosse_desktop.ui.lacrosse.field import FieldView
from lacrosse_desktop.ui.lacrosse.lessons import COACHING_LESSONS, LESSONS
from lacrosse_desktop.ui.lacrosse.team_card import TeamCardView, shown_rows
from lacrosse_desktop.ui.table.celebration import Celebration
from lacrosse_desktop.ui.table.coach_strip import CoachStrip
from lacrosse_desktop.ui.table.controller import Controller, Scene
from lacrosse_desktop.ui.table.surface import SideTable, Surface, TableKit


def _game_day_card(setup: AnySetup, side: int, rows: int = 0) -> TeamCardView:
    day = LACROSSE.game_day(setup)[side]
    view, goalies = TeamCardView(day.card, side, rows), enumerate(day.card.goalie_rows())
    if setup.rules.one_goalie:
        view.leave_out_faced()
        view.annotate("goalies", {}, {at: "in goal" for at, row in goalies if row in day.starters})
    return view


class LacrosseSurface(Surface):
    def __init__(self, controller: Controller, prompt_panel: QWidget) -> None:
        super().__init__(controller, prompt_panel)
        setup = controller.record.setup
        home, away = LACROSSE.game_day(setup)
        self._teams, self._one_goalie = (home.card, away.card), setup.rules.one_goalie
        rows = max(sum(map(len, shown_rows(team).values())) for team in self._teams)
        self.strips = [CoachStrip(controller, side) for side in (HOME, AWAY)]
        self.cards = [_game_day_card(setup, side, rows) for side in (HOME, AWAY)]
        self.field = FieldView(self._teams)
        self._celebration = Celebration(self.field, self._teams)
        self.deck = DeckView(setup.charts.bottoms, side_colors(self._teams))
        self.deck.clicked.connect(controller.draw)
        self.deck.landed.connect(self.landed)
        for side, card in enumerate(self.cards):
            card.tables["goalies"].doubleClicked.connect(partial(self._toggle_goalie, side))
            card.pull.clicked.connect(partial(self._pull_goalie, side))
        middle = column(self.field, self.deck, prompt_panel, spacing=4, shares=[0, 1, 0])
        middle.setContentsMargins(0, 1, 0, 5)
        pairs = zip(self.cards, self.strips, strict=True)
        left, right = (column(*pair, spacing=0, shares=[1, 0]) for pair in pairs)
        layout = row(left, middle, right, spacing=4, shares=[37, 26, 37])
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
            card.annotate("players", scene.situation.out[side], {})
            named, goalies = self._named_goalie(scene.log, side), self._teams[side].goalie_rows()
            card.annotate(
                "goalies", {}, {goalies.index(named): "in goal"} if named in goalies else {}
            )
            in_play = scene.turn is not None and not self.controller.game.reviewing
            may_pull = self._one_goalie and len(self._goalies(side)) > 1
            card.pull.setVisible(in_play and may_pull and scene.situation.people[side])
            self.strips[side].show_scene(scene)
        self.field.show_scene(scene)
        self._celebration.show_scene(scene)

    def player_tables(self) -> list[SideTable]:
        return [
            SideTable(card.tables[key], side, rows.__getitem__)
            for side, card in enumerate(self.cards)
            for key, rows in (("players", card.rows["players"]), ("goalies", self._goalies(side)))
        ]

    def fill_coach_menu(self, menu: QMenu) -> None:
        for side, team in enumerate(self._teams):
            goalies = menu.addMenu(f"&{side + 1}  {literal(team.name)} Goalie")
            named = self._named_goalie(self.controller.scene.log, side)
            for player in [NOBODY] * (not self._one_goalie) + self._goalies(side):
                name = "Draw from FACED" if player == NOBODY else team.roster()[player].name
                give = partial(self._name_goalie, side, player)
                goalies.addAction(action(goalies, literal(name), give, checked=player == named))
            scene = self.controller.scene
            if self.controller.tactics:
                person = scene.situation.people[side]
                order = Order(side, HAND_OVER) if person else tactic_order(side, scene.wanted[side])
                change = partial(self.controller.order, order)
                text = f"Computer Coaches {literal(team.name)}"
                menu.addAction(action(menu, text, change, checked=not person))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.field.setFixedHeight(round(min(self.height() * 0.23, self.width() * 0.13)))
        self.field.setVisible(self.height() > 380)

    def _goalies(self, side: int) -> list[int]:
        """The roster rows of those on the card."""
        return [self._teams[side].goalie_rows()[at] for at in self.cards[side].rows["goalies"]]

    def _toggle_goalie(self, side: int, index: QModelIndex) -> None:
        player = self._goalies(side)[index.row()]
        if player != self._named_goalie(self.controller.game.shown, side):
            self._name_goalie(side, player)
        elif not self._one_goalie:
            self._name_goalie(side, NOBODY)

    def _pull_goalie(self, side: int) -> None:
        goalies, named = self._goalies(side), self._named_goalie(self.controller.game.shown, side)
        self._name_goalie(side, next(row for row in goalies if row != named))

    def _name_goalie(self, side: int, player: int) -> None:
        if self.controller.game.turn and not self.controller.game.reviewing:
            self.controller.order(Order(side, NAME_GOALIE, () if player == NOBODY else (player,)))

    def _named_goalie(self, log: Log, side: int) -> int:
        """The starter, or the goalie of the latest order, which may wait for this play to end."""
        for entry in reversed(log):
            if type(entry) is GoalieNamed and entry.side == side:
                return entry.player
            if type(entry) is Order and (entry.side, entry.kind) == (side, NAME_GOALIE):
                return entry.players[0] if entry.players else NOBODY
        card = self._teams[side]
        return card.in_goal[0] if self._one_goalie and isinstance(card, DealtTeam) else NOBODY


class LacrosseKit(TableKit):
    featured = ("pll-2025", "Atlas", "Outlaws")
    guided_seed = 823
    lessons = LESSONS
    coaching_lessons = COACHING_LESSONS
    lesson_deficit = 2
    more_games = {"Rulebook, at Real life length": LACROSSE.replay_rules}
    draw_label = "Draw Card"
    own_label = "My Own Deck"
    has_deck = True
    whistled = (Foul, PeriodBegan, GameOver)
    compared = ("shots", "ground_balls", "faceoffs_won", "penalties", "saves", "turnovers")

    def surface(self, controller: Controller, prompt_panel: QWidget) -> Surface:
        return LacrosseSurface(controller, prompt_panel)

    def card_widget(self, team: TeamCard) -> QWidget:
        assert isinstance(team, Team)
        return TeamCardView(team)

    def game_day_widget(self, setup: AnySetup, side: int) -> QWidget:
        return _game_day_card(setup, side)

    def goalie_rows(self, team: TeamCard) -> Mapping[int, bool]:
        assert isinstance(team, Team)
        return {row: row in team.goalie_rows() for row in team.every_goalie()}

    def has_lineups(self, rules: Rules) -> bool:
        return isinstance(rules, LacrosseRules) and rules.game_day

    def has_coaches(self, rules: Rules) -> bool:
        return isinstance(rules, LacrosseRules) and bool(rules.tactics or rules.relief)
