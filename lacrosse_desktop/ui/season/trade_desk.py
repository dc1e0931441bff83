"""Two lists of players with a deal between them, and what each team would gain by it."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QListWidget, QPushButton, QScrollArea, QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import Column, Value, one_line
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.rosters import Revision
from lacrosse_desktop.season.rosters import moves, tables
from lacrosse_desktop.storage import library
from lacrosse_desktop.storage.set_index import ListedSet
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.pickers import SetAdder, combo
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, panel, row, tip
from lacrosse_desktop.ui.season.bands import Band
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.player_list import PlayerList
from lacrosse_desktop.words import counted, listing

_TICK = Column("tick", "", "code", "Click a player, or press Space, to put him in the deal")
_HOW = (
    "Click the players who are to change sides. To release or sign one, choose Free agents "
    "or a card set on the right."
)


_Offer = tuple[list[Revision[TeamCard]], tables.Rows]
"""Players to choose from, with the cards of any that come from a set."""


def _without_a_team(plan: Plan, folder: Path) -> _Offer:
    cards = library.load_set(folder)
    sources = [moves.source_of(plan, card) for card in cards.teams]
    origins = {p: own for own in sources for p in own.players if p not in plan.rosters.team_of}
    return sources, tables.player_rows(origins, moves.prospects_of(plan, origins), cards.info.name)


class _Side(QFrame):
    """A team, the free agents or a set, with ticks against those who are in the deal."""

    changed = Signal()

    def __init__(self, controller: SeasonController, name: str) -> None:
        super().__init__()
        self._controller = controller
        self.setProperty("role", "panel")
        self.box, self.list = combo(name), PlayerList(controller)
        self.ticked: list[int] = []
        self.sources: list[Revision[TeamCard]] = []
        self._rows: tables.Rows = {}
        self.runner = TaskRunner(self)
        self.runner.failed.connect(lambda why: self._show(([], {}), why))
        for team, card in enumerate(controller.plan.teams):
            self.box.addItem(controller.icon(card.name), one_line(card.name), team)
        self.list.clicked.connect(self._tick)
        self.list.opened.connect(self._tick)
        self.list.installEventFilter(self)
        head = row(self.box, self.list.search, shares=(3, 2))
        self.parts = column(head, self.list, spacing=4, margin=7)
        self.setLayout(self.parts)

    @property
    def team(self) -> int:
        chosen = self.box.currentData()
        return chosen if isinstance(chosen, int) else NOBODY

    def names(self) -> str:
        return listing([str(self._rows[player][0]) for player in self.ticked])

    def turn_to_set(self, chosen: ListedSet) -> None:
        if self.box.findData(str(chosen.folder)) < 0:
            self.box.addItem(one_line(chosen.name), str(chosen.folder))
        self.box.setCurrentIndex(self.box.findData(str(chosen.folder)))

    def refresh(self) -> None:
        plan, chosen = self._controller.plan, self.box.currentData()
        self.runner.cancel()
        if isinstance(chosen, str):
            self._show(([], {}), "Reading the cards…")
            self.runner.start(lambda _: _without_a_team(plan, Path(chosen)), self._show)
            return
        players = moves.free_agents(plan) if chosen == NOBODY else plan.rosters.of(chosen).players
        origins = {player: plan.rosters.origins[player] for player in players}
        prospects, team = moves.prospects_of(plan, origins), self.box.currentText()
        self._show(([], tables.player_rows(origins, prospects, plan.teams[0].season, team)))

    def _show(self, offer: _Offer, if_empty: str = "Nobody here is without a team") -> None:
        self.sources, self._rows = offer
        self.ticked = [player for player in self.ticked if player in self._rows]
        self.list.if_empty = if_empty
        self.show_ticks()
        self.list.viewport().update()

    def show_ticks(self) -> None:
        columns = [_TICK, *tables.player_columns(self._controller.plan)]
        rows: dict[int, list[Value]] = {
            player: ["●" if player in self.ticked else "○", *cells]
            for player, cells in self._rows.items()
        }
        self.list.show_players(self.box.currentText(), columns, rows)

    def eventFilter(self, watched: object, event: object) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QKeyEvent.Type.KeyPress
        if isinstance(event, QKeyEvent) and pressed and event.key() == Qt.Key.Key_Space:
            self._tick()
            return True
        return False

    def _tick(self) -> None:
        if (player := self.list.player()) is not None:
            others = [other for other in self.ticked if other != player]
            self.ticked = others if player in self.ticked else [*others, player]
            self.show_ticks()
            self.changed.emit()


class _Gain(QWidget):
    """One team's side of a deal."""

    def __init__(self) -> None:
        super().__init__()
        self.band, self.goals, self.who = Band(), label(), label(role="muted", wrap=True)
        self.goals.setFont(theme.font(20, bold=True))
        self.goals.setToolTip(
            tip("The change in its average margin, in the games that it has left")
        )
        self.who.setIndent(4)
        self.goals.setIndent(4)
        self.setLayout(column(self.band, self.goals, self.who, spacing=2))

    def show_deal(self, card: TeamCard, joining: str, leaving: str, gain: float | None) -> None:
        look = theme.current()
        self.band.show_team(card, card.name, counted(len(card.roster()), "player"))
        self.goals.setText("" if gain is None else f"{gain:+z.2f} goals a game".replace("-", "−"))
        rounded = round(gain or 0, 2)
        ink = look.accent if rounded > 0 else look.error if rounded < 0 else look.muted
        self.goals.setStyleSheet(f"color: {ink}")
        parts = (("In", joining), ("Out", leaving))
        self.who.setText("\n".join(f"{way}: {names}" for way, names in parts if names))
        for words in (self.goals, self.who):
            words.setVisible(bool(words.text()))


class TradeDesk(QWidget):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__()
        self._controller, plan = controller, controller.plan
        self.sides = _Side(controller, "Team"), _Side(controller, "To deal with")
        left, right = self.sides
        right.box.insertSeparator(right.box.count())
        right.box.addItem("Free agents", NOBODY)
        self.more = SetAdder("Sign from a card set…", plan.terms.sport)
        self.more.added.connect(right.turn_to_set)
        right.parts.addWidget(self.more)
        left.box.setCurrentIndex(max(plan.terms.my_team, 0))
        right.box.setCurrentIndex(0 if left.team else 1)
        self.gains = _Gain(), _Gain()
        self.note = label(wrap=True)
        self.confirm = button("Trade", self._confirm, "primary")
        self.clear = button("Clear", self._clear)
        self.draft = QPushButton("Hold a Draft…")
        self.made = QListWidget()
        self.made.setAccessibleName("Moves so far")
        self.made.setProperty("role", "bare")
        self.made.setWordWrap(True)
        self.made.setSpacing(2)
        self.made.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.made.setMinimumHeight(20)
        buttons = row(self.clear, self.confirm, shares=(1, 2))
        deal = panel(column(*self.gains, self.note, buttons, margin=9))
        head = row(label("Moves so far", "heading"), STRETCH, self.draft)
        middle = QScrollArea(widgetResizable=True)
        middle.setWidget(
            panel(column(deal, panel(column(head, self.made, spacing=2, margin=9))), "")
        )
        middle.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        middle.setFixedWidth(320)
        self.setLayout(row(left, middle, right, spacing=10, margin=10, shares=(1, 0, 1)))
        for side in self.sides:
            side.changed.connect(self._weigh)
            side.box.currentIndexChanged.connect(lambda _, side=side: self._turn_to(side))

    def refresh(self) -> None:
        season = self._controller.season
        for side in self.sides:
            side.refresh()
        self.made.clear()
        for played, move in tables.moves_made(season.plan):
            self.made.addItem(
                f"{f'After game {played}' if played else 'Before the season'}: {move}"
            )
        self.draft.setVisible(not season.results)
        self._weigh()

    def _turn_to(self, side: _Side) -> None:
        side.ticked = []
        side.refresh()
        self._weigh()

    def _revisions(self) -> list[Revision[TeamCard]]:
        left, right = self.sides
        if left.team == right.team:
            raise UserError("Choose two different teams.")
        going = dict.fromkeys(left.ticked, right.team) | dict.fromkeys(right.ticked, left.team)
        return moves.revisions_for(self._controller.season, going, right.sources)

    def _weigh(self) -> None:
        season, (left, right) = self._controller.season, self.sides
        chosen, fault = bool(left.ticked or right.ticked), ""
        gains: dict[int, float] = {}
        cards = dict(enumerate(season.plan.teams))
        if chosen:
            try:
                new = self._revisions()
                gains = moves.gains(season, new)
                cards |= {revision.team: revision.card for revision in new}
            except UserError as error:
                fault = str(error)
        for shown, own, other in zip(self.gains, self.sides, self.sides[::-1], strict=True):
            shown.setVisible(own.team != NOBODY)
            if own.team != NOBODY:
                shown.show_deal(cards[own.team], other.names(), own.names(), gains.get(own.team))
        self.note.setText(fault or ("" if chosen else _HOW))
        self.note.setVisible(bool(self.note.text()))
        look = theme.current()
        self.note.setStyleSheet(f"color: {look.error if fault else look.muted}")
        deeds = [deed for deed, side in (("Release", left), ("Sign", right)) if side.ticked]
        self.confirm.setText("Trade" if right.team != NOBODY else " and ".join(deeds) or "Sign")
        self.confirm.setEnabled(bool(gains))
        self.clear.setEnabled(chosen)

    def _clear(self) -> None:
        for side in self.sides:
            side.ticked = []
            side.show_ticks()
        self._weigh()

    def _confirm(self) -> None:
        controller = self._controller
        with controller.working():
            controller.catch_up()
            new = self._revisions()
            controller.file.revise(new)
            controller.shell.notify(new[-1].note)
