"""The coach's dialog: the line-up, substitutions and the penalty taker."""

from PySide6.QtWidgets import QBoxLayout, QCheckBox, QComboBox, QDialog, QWidget

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.coaching import HAND_OVER
from lacrosse_desktop.engine.log import Break, Log, Order, Turn
from lacrosse_desktop.reports.grid import PLAYER, Column, Grid, Value
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.grids import faces
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.state import StateOfPlay, state_of_play
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.grid_view import GridView
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row
from lacrosse_desktop.ui.soccer.player_card import PlayerCardView


def waiting_orders(log: Log) -> list[Order]:
    """The orders given in the middle of this sequence, which take effect when it ends."""
    start = max((at for at, entry in enumerate(log) if isinstance(entry, Break)), default=0)
    rolled = next((at for at in range(start, len(log)) if isinstance(log[at], Turn)), len(log))
    return [entry for entry in log[rolled:] if isinstance(entry, Order)]


def state_after_orders(setup: SoccerSetup, log: Log) -> StateOfPlay:
    now = state_of_play(setup, log)
    for order in waiting_orders(log):
        side, places = order.side, now.sides[order.side].places
        if order.kind == ev.SUBSTITUTE and order.players[0] in places:
            off, on = order.players
            now.follow(ev.Substitution(side, off, on, places.index(off), now.minute))
        elif order.kind == ev.NAME_TAKER:
            now.follow(ev.TakerNamed(side, order.players[0]))
        elif order.kind in (ev.TAKE_CHARGE, HAND_OVER):
            now.follow(ev.CoachChanged(side, order.kind == ev.TAKE_CHARGE))
    return now


class DugoutDialog(QDialog):
    """The dialog for substitutions. Once it is accepted, `orders()` says what to do."""

    def __init__(self, parent: QWidget, setup: SoccerSetup, log: Log, side: int) -> None:
        super().__init__(parent)
        self._now, self._side = state_after_orders(setup, log), side
        self._state, team = self._now.sides[side], self._now.sides[side].team
        self._free = not any(isinstance(entry, Turn) for entry in log)
        self._changes: list[Order] = []
        self._taker = self._state.taker()
        self.setWindowTitle(f"{team.name}: {'Line-up' if self._free else 'Substitutions'}")
        self.pitch, self.bench = GridView(sortable=False), GridView(sortable=False)
        self.card = PlayerCardView(team, side)
        self.card.setFixedHeight(250)
        self.swap = button("Swap Them" if self._free else "Substitute", self._swap)
        self.note = label(role="muted", wrap=True)
        self.taker = QComboBox()
        self.taker.setAccessibleName("Penalty taker")
        self.computer = QCheckBox("Leave other decisions to the computer coach")
        self.computer.setChecked(not self._state.person)
        done = button("Done", self.accept, "primary")
        done.setDefault(True)
        self._fill()
        self.pitch.fit_to_rows()
        self.card.show_player(self._taker)
        for view in (self.pitch, self.bench):
            view.selectionModel().selectionChanged.connect(lambda *_, view=view: self._look(view))
        self.bench.opened.connect(self._swap)

        lists = row(
            column(label("On the pitch", "heading"), self.pitch, STRETCH, spacing=4),
            column(label("On the bench", "heading"), self.bench, spacing=4),
            spacing=12,
        )
        choices = column(
            self.swap, self.note, STRETCH, label("Penalty taker", "heading"), self.taker
        )
        below = row(self.card, choices, spacing=12, shares=[2, 1])
        foot = row(self.computer, STRETCH, button("Cancel", self.reject), done)
        self.setLayout(column(lists, below, foot, spacing=10, margin=14))
        self.setMinimumWidth(860)
        if self.sizeHint().height() > dialogs.room_on_screen(self).height():
            self.card.hide()
            choices.setDirection(QBoxLayout.Direction.LeftToRight)
            choices.setStretchFactor(self.note, 1)

    def orders(self) -> list[Order]:
        orders, taker = list(self._changes), self.taker.currentData()
        if self._free and orders:
            orders = [Order(self._side, ev.LINE_UP, tuple(self._state.places))]
        if taker != self._state.taker():
            orders.append(Order(self._side, ev.NAME_TAKER, (taker,)))
        if self.computer.isChecked() == self._state.person:
            orders.append(Order(self._side, HAND_OVER if self._state.person else ev.TAKE_CHARGE))
        return orders

    def accept(self) -> None:
        self._swap()  # two players picked and then Done can only mean that
        super().accept()

    def _chosen(self) -> tuple[int, int]:
        place, seat = self.pitch.selected(), self.bench.selected()
        return (
            NOBODY if place is None else self._state.places[place],
            NOBODY if seat is None else self._state.bench()[seat],
        )

    def _objection(self) -> str:
        off, on = self._chosen()
        if not self._state.bench():
            return "There is nobody on the bench."
        if not self._free and self._now.substitutes_left(self._side) < 1:
            return "No substitutions are left."
        if NOBODY in (off, on):
            return "Pick a player on the pitch, and one from the bench to take his place."
        if self._state.team.players[on].is_keeper and off != self._state.places[ev.GOAL_MOUTH]:
            return "A keeper can only go in goal."
        return ""

    def _look(self, view: GridView) -> None:
        player = self._chosen()[view is self.bench]
        if player != NOBODY:
            self.card.show_player(player)
        self._advise()

    def _advise(self) -> None:
        why, left = self._objection(), self._now.substitutes_left(self._side)
        self.swap.setEnabled(not why)
        cost = "Changes before kick-off are free." if self._free else f"Substitutions left: {left}."
        self.note.setText(why or cost)

    def _swap(self) -> None:
        if self._objection():
            return
        (off, on), places = self._chosen(), self._state.places
        picked = self.taker.currentData()
        self._taker = NOBODY if picked == self._state.taker() else picked
        if self._free:
            places[places.index(off)] = on
        else:
            self._now.follow(ev.Substitution(self._side, off, on, places.index(off), 0))
        self._changes.append(Order(self._side, ev.SUBSTITUTE, (off, on)))
        self._fill()
        self.pitch.setFocus()

    def _fill(self) -> None:
        state = self._state
        eleven = [(faces(n) if n else "Goal", player) for n, player in enumerate(state.places)]
        self.pitch.show_grid(
            self._grid("On the pitch", [[d20, *self._line(p)] for d20, p in eleven])
        )
        self.bench.show_grid(self._grid("On the bench", [*map(self._line, state.bench())]))
        self.taker.clear()
        for player in dict.fromkeys([*state.ranking("shot")[1:], state.taker()]):
            if player != NOBODY:
                self.taker.addItem(state.team.players[player].name, player)
        taker = self._taker if self._taker in state.places else NOBODY
        self.taker.setCurrentIndex(self.taker.findData(state.taker() if taker == NOBODY else taker))
        self._advise()

    def _line(self, row: int) -> list[Value]:
        if row == NOBODY:
            return ["(empty)", "", None, None, None]
        player = self._state.team.players[row]
        name = player.name + " (booked)" * (row in self._state.booked)
        shot, goals = None if player.is_keeper else player.shot_rating, player.real.get("goals")
        return [name, player.pos, shot, player.assist_rating, round(goals) if goals else None]

    def _grid(self, title: str, rows: list[list[Value]]) -> Grid:
        columns = [Column("d20", "D20", "code"), PLAYER, Column("pos", "Pos", "code")]
        columns += [
            Column("shot", "Shot"),
            Column("assist", "Assist"),
            Column("real", "Real goals"),
        ]
        width = len(rows[0]) if rows else len(columns) - 1
        return Grid(title=title, columns=columns[-width:], rows=rows)
