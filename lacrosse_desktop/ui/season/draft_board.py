"""A draft under way: who is left, a team's picks so far, and everyone's."""

from collections import Counter
from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import PLAYER, POSITION, TEAM, Column, Grid, Value, one_line
from lacrosse_desktop.season.rosters import tables
from lacrosse_desktop.season.rosters.drafting import DraftRoom
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.pickers import combo
from lacrosse_desktop.ui.kit.widgets import button, column, label, row
from lacrosse_desktop.ui.season.bands import Band
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.listing_view import Board, ListingView
from lacrosse_desktop.ui.season.player_list import PlayerList

_MILLISECONDS_A_PICK = 90
_SECONDS_OF_PICKING, _SECONDS_A_DRAWING = 0.03, 0.3
"""When nobody is waiting for a turn: how often clicks are heeded, and the board is redrawn."""
_NUMBER = Column("pick", "#")


class DraftBoard(QWidget):
    interrupted = Signal()
    """The file's draft is no longer the one on show."""

    def __init__(self, controller: SeasonController, room: DraftRoom) -> None:
        super().__init__()
        self._controller, self.room = controller, room
        plan, draft = self.room.plan, self.room.draft
        self._rows = tables.player_rows(
            self.room.origins, self.room.prospects, plan.teams[0].season
        )
        self._hurried, self._shown_at = not draft.people, 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._change(self._computer_picks))
        self.band, self.left = Band(), PlayerList(controller)
        self.role, self.team = combo("Role"), combo("Team")
        self.role.addItems(["Every role", *(role.label for role in self.room.roles)])
        for card in plan.teams:
            self.team.addItem(controller.icon(card.name), one_line(card.name))
        self.team.setCurrentIndex((draft.people or draft.order)[0])
        self.pool = Board(self.left, self.role, self.left.search)
        self.squad, self.picks = (
            Board(ListingView(controller), self.team),
            Board(ListingView(controller)),
        )
        self.squad.view.if_empty = self.picks.view.if_empty = "No picks yet"
        self.picks.view.dispensable = ("pos", "pick")
        self.needs = label(role="muted", wrap=True)
        self.squad.box.addWidget(self.needs)
        self.pick = button("Pick Him", self._pick, "primary")
        self.auto = button("Pick for Me", lambda: self._change(self._advised))
        self.back = button("Take Back", lambda: self._change(self.room.take_back))
        self.finish = button("Finish for Me", self._finish)
        self.abandon = button("Abandon…", self._abandon)
        head = row(self.band, self.pick, self.auto, self.back, self.finish, self.abandon, spacing=6)
        boards = row(self.pool, self.squad, self.picks, spacing=10, shares=(9, 5, 6))
        self.setLayout(column(head, boards, spacing=10, margin=10))
        self.left.opened.connect(self._pick)
        self.left.selectionModel().selectionChanged.connect(self._enable)
        self.left.search.returnPressed.connect(self._to_the_list)
        for box in (self.role, self.team):
            box.activated.connect(self._show)

    def showEvent(self, event: QShowEvent) -> None:
        self._go_on()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    @property
    def _waiting(self) -> bool:
        """Whether it is a person's pick."""
        return not self._hurried and self.room.draft.on_the_clock in self.room.draft.people

    def _go_on(self) -> None:
        if self._waiting:
            self.team.setCurrentIndex(self.room.draft.on_the_clock)
            if self.focusWidget() in (self.back, self.finish):  # passed on by a disabled button
                self.left.setFocus()
        else:
            self._timer.start(0 if self._hurried else _MILLISECONDS_A_PICK)
        if not self._hurried or monotonic() > self._shown_at + _SECONDS_A_DRAWING:
            self._show()

    def _change(self, change: Callable[[], object]) -> None:
        self._timer.stop()
        controller = self._controller
        try:
            change()
        except UserError as error:
            dialogs.tell(self, str(error))
            if controller.file.catch_up():
                controller.catch_up()
            else:
                self._show()
            return
        if controller.file.draft:
            self._go_on()
        elif self.room.draft.on_the_clock == NOBODY:
            controller.shell.notify("The draft is over, and every team has its new card")
            controller.catch_up()
        else:
            self.interrupted.emit()

    def _advised(self) -> None:
        self.room.pick(self.room.advice())

    def _computer_picks(self) -> None:
        until = monotonic() + _SECONDS_OF_PICKING
        self._advised()
        while self._hurried and self._controller.file.draft and monotonic() < until:
            self._advised()

    def _pick(self) -> None:
        if self._waiting and (player := self.left.player()) is not None:
            self.left.search.clear()
            self._change(lambda: self.room.pick(player))

    def _finish(self) -> None:
        self._timer.stop()
        question = "Let the computer make all the remaining picks, yours too?"
        if self._hurried or dialogs.ask(self, question, "Finish the Draft"):
            self._hurried = True
        self._go_on()

    def _abandon(self) -> None:
        self._timer.stop()
        question = "Abandon the draft? Its picks are lost, and the teams keep the players they had."
        if dialogs.ask(self, question, "Abandon It"):
            self._change(lambda: self._controller.file.set_draft(None))
        else:
            self._go_on()

    def _to_the_list(self) -> None:
        self.left.setFocus()
        self.left.selectRow(0)

    def _enable(self) -> None:
        self.pick.setEnabled(self._waiting and self.left.player() is not None)
        self.auto.setEnabled(self._waiting)
        self.back.setEnabled(not self._hurried and self.room.last_by_a_person() is not None)

    def _show(self) -> None:
        self._shown_at = monotonic()
        room, draft, role = self.room, self.room.draft, self.role.currentIndex() - 1
        made, card = len(draft.picks), room.plan.teams[draft.on_the_clock]
        self.band.show_team(
            card,
            f"{card.name}: {'your pick' if self._waiting else 'picking'}",
            f"Round {made // len(draft.order) + 1} of {draft.rounds}  ·  "
            f"pick {made + 1:,} of {draft.length:,}",
        )
        left = {p: self._rows[p] for p in room.left() if role in (-1, room.prospects[p].role)}
        self.left.show_players("Players left", tables.player_columns(room.plan), left)
        self.pool.title.setText("Players left")
        squad = room.squad(self.team.currentIndex())
        rows: list[list[Value]] = [
            [*self._rows[player][:2], room.prospects[player].worth]
            for player in sorted(squad, key=lambda player: room.prospects[player].role)
        ]
        self.squad.show_grid(
            Grid(title="Squad", columns=[PLAYER, POSITION, tables.WORTH], rows=rows)
        )
        had = Counter(room.prospects[player].role for player in squad)
        counts = (f"{own.label} {had[at]} of {own.places}" for at, own in enumerate(room.roles))
        self.needs.setText("  ·  ".join(count.replace(" ", "\u00a0") for count in counts))
        rows = [
            [pick + 1, room.plan.teams[draft.team_of(pick)].name, *self._rows[player][:2]]
            for pick, player in reversed([*enumerate(draft.picks)])
        ]
        self.picks.show_grid(
            Grid(title="Picks", columns=[_NUMBER, TEAM, PLAYER, POSITION], rows=rows)
        )
        self._enable()
