"""The soccer table: each side's sheet and a card, with the pitch and the dice between them."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEasingCurve, QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.coaching import HAND_OVER
from lacrosse_desktop.engine.game import Game, Record
from lacrosse_desktop.engine.log import Order
from lacrosse_desktop.engine.narrator import Cell
from lacrosse_desktop.engine.sport import AnySetup
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.cards import Team
from lacrosse_desktop.sports.soccer.grids import player_key
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.sport import SOCCER
from lacrosse_desktop.sports.soccer.state import StateOfPlay, state_of_play
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.emblem import side_colors
from lacrosse_desktop.ui.kit.painting import Motion
from lacrosse_desktop.ui.kit.widgets import action, column, literal, row
from lacrosse_desktop.ui.soccer.dugout import DugoutDialog, state_after_orders, waiting_orders
from lacrosse_desktop.ui.soccer.lessons import COACHING_LESSONS, LESSONS
from lacrosse_desktop.ui.soccer.line_up import LineUpView
from lacrosse_desktop.ui.soccer.match_panel import MatchPanel
from lacrosse_desktop.ui.soccer.pitch import PitchView
from lacrosse_desktop.ui.soccer.player_card import PlayerCardView, SquadView
from lacrosse_desktop.ui.soccer.tray import DiceTray
from lacrosse_desktop.ui.table.celebration import Banner, Celebration
from lacrosse_desktop.ui.table.coach_strip import CoachStrip, by_reason
from lacrosse_desktop.ui.table.controller import Controller, Scene
from lacrosse_desktop.ui.table.surface import SetupPanel, SideTable, Surface, TableKit

_ROOM_FOR_BOTH = 400
_SHEET_SHARE = 0.515
_SIDE_CHARTS = (ev.SHOOTER, ev.ASSIST)
_SHARES = {ev.SHOT_SHARE: "shot", ev.ASSIST_SHARE: "assist"}


def _as_dealt(setup: SoccerSetup) -> SoccerSetup:
    """The setup with its game-day cards, for showing them. It is not to be played."""
    home, away = SOCCER.game_day(setup)
    return replace(setup, teams=(home.card, away.card))


class SideView(QWidget):
    """The sheet above, and the card of the player involved below; when squeezed, one of them."""

    def __init__(self, setup: SoccerSetup, side: int) -> None:
        super().__init__()
        self._setup, self._side = setup, side
        self._keeper = NOBODY
        self._card_is_read = False
        self.sheet = LineUpView(setup, side)
        self.card = PlayerCardView(setup.teams[side], side)
        self._rising = Motion(self, self._arrange, QEasingCurve.Type.OutCubic)
        for child in (self.sheet, self.card):
            child.setParent(self)
        self.sheet.picked.connect(self.bring_forward)

    def bring_forward(self, player: int, milliseconds: int = 0) -> None:
        changed = player != self.card.row
        stand_in = (
            player == self._keeper and not self._setup.teams[self._side].players[player].is_keeper
        )
        self.card.show_player(player, self._setup.charts.stock_keeper if stand_in else None)
        if changed:
            self._rising.run(milliseconds)

    def show_scene(self, scene: Scene, now: StateOfPlay, may_coach: bool) -> None:
        side, state = self._side, now.sides[self._side]
        self._keeper = state.places[ev.GOAL_MOUTH]
        orders = [
            o for o in waiting_orders(scene.log) if o.side == side and o.kind == ev.SUBSTITUTE
        ]
        self.sheet.show_state(now, [order.players[0] for order in orders], may_coach)
        lit: dict[Cell, float] = {}
        player = (
            self.card.row if scene.play and self.card.row != NOBODY else state.ranking("shot")[1]
        )
        for reading in scene.play:
            turn, glow = reading.turn, scene.glow(reading)
            player = turn.player if turn.side == side and turn.player != NOBODY else player
            for cell in reading.caption.cells:
                if cell.side == side or (turn.side == side and cell.grid in _SIDE_CHARTS):
                    lit[cell] = glow
                    player = cell.row if cell.grid == "players" else player
                    if turn.purpose in _SHARES:
                        lit[replace(cell, grid=_SHARES[turn.purpose])] = glow
                elif turn.side == side and cell.grid == "stock_keeper":
                    lit[Cell(side, player_key(player), cell.row, 3)] = glow
        coming = scene.turn
        if coming and (coming.purpose, coming.side) == (ev.PENALTY, side):
            player = coming.player
        self.bring_forward(player, scene.motion // 2)
        on_card = {
            (c.row, c.column): glow for c, glow in lit.items() if c.grid == player_key(player)
        }
        self.sheet.light(lit)
        self.card.table.light(on_card)
        self._card_is_read = 1 in on_card.values()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        both, wide, high = self.height() >= _ROOM_FOR_BOTH, self.width(), self.height()
        top = round(high * _SHEET_SHARE) if both else 0
        self.sheet.setGeometry(QRect(0, 0, wide, top or high))
        drop = round((1 - self._rising.value) * 36)
        self.card.setGeometry(QRect(0, top + drop, wide, high - top))
        self.sheet.setVisible(both or not self._card_is_read)
        self.card.setVisible(both or self._card_is_read)


class SoccerSurface(Surface):
    def __init__(self, controller: Controller, prompt_panel: QWidget) -> None:
        super().__init__(controller, prompt_panel)
        setup = self._setup = controller.record.setup
        self.sides = [SideView(_as_dealt(setup), side) for side in (HOME, AWAY)]
        self.strips = [CoachStrip(controller, side) for side in (HOME, AWAY)]
        self.pitch = PitchView(setup)
        self._celebration = Celebration(self.pitch, setup.teams)
        self.tray = DiceTray(side_colors(setup.teams))
        self.tray.clicked.connect(controller.draw)
        self.tray.landed.connect(self.landed)
        for side, view in enumerate(self.sides):
            view.sheet.coach_called.connect(partial(self._open_dugout, side))
        middle = column(self.pitch, self.tray, prompt_panel, spacing=5, shares=[0, 1, 0])
        middle.setContentsMargins(0, 1, 0, 5)
        pairs = zip(self.sides, self.strips, strict=True)
        left, right = (column(*pair, spacing=0, shares=[1, 0]) for pair in pairs)
        layout = row(left, middle, right, spacing=3, shares=[36, 28, 36])
        layout.setContentsMargins(3, 6, 3, 1)
        self.setLayout(layout)

    def deal(self, scene: Scene) -> None:
        turn = scene.play[-1].turn if scene.play else None
        if turn and turn.player != NOBODY and scene.motion:
            self.sides[turn.side].bring_forward(turn.player, scene.motion // 2)
        self.tray.deal(scene)

    def reveal(self, scene: Scene) -> None:
        now = state_of_play(self._setup, scene.log)
        may_coach = scene.turn is not None and not self.controller.game.reviewing
        for view, strip in zip(self.sides, self.strips, strict=True):
            view.show_scene(scene, now, may_coach)
            strip.show_scene(scene)
        self.pitch.show_scene(scene)
        self._celebration.show_scene(scene, self._kick_banner(scene))

    def _kick_banner(self, scene: Scene) -> Banner | None:
        """The banner for a shoot-out's kick, once the kick has been settled."""
        last = scene.play[-1].at if scene.play else len(scene.log)
        for at, kick in enumerate(scene.log[last:], last):
            if isinstance(kick, ev.Kick):
                kicker = self._setup.teams[kick.side].players[kick.player].name
                if kick.outcome in ev.SCORING:
                    return Banner(at, kick.side, "SCORED!", kicker)
                title = {"saved": "SAVED!", "foul": "RETAKE"}.get(kick.outcome, "MISSED")
                return Banner(at, kick.side, title, kicker, False)
        return None

    def player_tables(self) -> list[SideTable]:
        sheets = [view.sheet for view in self.sides]
        return [SideTable(sheet.eleven, sheet.side, sheet.player_at) for sheet in sheets]

    def fill_coach_menu(self, menu: QMenu) -> None:
        now = state_after_orders(self._setup, self.controller.scene.log)
        what = "Substitutions" if self.controller.scene.play else "Line-up"
        for side, state in enumerate(now.sides):
            name = literal(state.team.name)
            text = f"&{side + 1}  {name}: {what} and Penalty Taker…"
            menu.addAction(action(menu, text, partial(self._open_dugout, side)))
            order = Order(side, HAND_OVER if state.person else ev.TAKE_CHARGE)
            hand_over = partial(self.controller.order, order)
            text = f"Computer Coaches {name}"
            menu.addAction(action(menu, text, hand_over, checked=not state.person))
            menu.addSeparator()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pitch.setFixedHeight(round(min(self.height() * 0.42, self.width() * 0.175)))
        self.pitch.setVisible(self.height() > 380)

    def _open_dugout(self, side: int) -> None:
        if self.controller.game.reviewing or self.controller.game.turn is None:
            return  # the button outlasts the match while the last dice are rolling
        self.controller.set_auto_play(False)
        dialog = DugoutDialog(self.window(), self._setup, self.controller.scene.log, side)
        if dialogs.run(dialog):
            for order in dialog.orders():
                self.controller.order(order)


class SoccerKit(TableKit):
    featured = ("england-2017-18", "Liverpool", "Manchester City")
    guided_seed = 628
    lessons = LESSONS
    coaching_lessons = COACHING_LESSONS
    lesson_deficit = 1
    usual_rules = {"tactical_subs": True}
    draw_label = "Roll Dice"
    own_label = "My Own Dice"
    whistled = (ev.Booking, ev.PeriodBegan, ev.MatchOver)
    compared = ("shots", "shots_on_goal", "saves", "penalties_taken", "yellow_cards", "red_cards")

    def surface(self, controller: Controller, prompt_panel: QWidget) -> Surface:
        return SoccerSurface(controller, prompt_panel)

    def card_widget(self, team: TeamCard) -> QWidget:
        assert isinstance(team, Team)
        return SquadView(team)

    def setup_panel(self) -> SetupPanel:
        return MatchPanel()

    def game_day_widget(self, setup: AnySetup, side: int) -> QWidget:
        setup = replace(setup, conditions=replace(setup.conditions, knockout=False))
        view = SideView(_as_dealt(setup), side)
        log = Game(Record(sport=SOCCER, setup=setup)).shown
        now = state_of_play(setup, log)
        view.sheet.badge = by_reason(SOCCER.narrator(setup, 0).situation(log).modifiers[side])
        view.sheet.show_state(now, [], may_coach=False)
        view.bring_forward(now.sides[side].ranking("shot")[1])
        return view

    def goalie_rows(self, team: TeamCard) -> Mapping[int, bool]:
        assert isinstance(team, Team)
        return {row: True for row, player in enumerate(team.players) if player.is_keeper}
