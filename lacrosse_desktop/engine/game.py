"""A game at the table: its record, and stepping, typing, orders, undo and redo over it."""

import secrets
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from itertools import takewhile

from msgspec import Struct, field
from msgspec.structs import replace

from lacrosse_desktop.engine.log import (
    Break,
    Entry,
    Input,
    Log,
    Order,
    Turn,
    inputs_of,
    shared_start,
    without_rulings,
)
from lacrosse_desktop.engine.replaying import ReplayingTable, Waiting, objection
from lacrosse_desktop.engine.sport import AnySetup, AnySport, Play, Stride
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.stakes import NO_STAKES, Stakes
from lacrosse_desktop.reports.tally import BoxScore

_Replayed = tuple[ReplayingTable, Turn | None]


def new_seed() -> int:
    """Short enough to post on a forum."""
    return secrets.randbelow(1_000_000_000)


def new_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"


class FixtureLink(Struct, frozen=True):
    """The season fixture that a game is played for."""

    season: str
    fixture: int


class Record(Struct, kw_only=True):
    sport: AnySport
    setup: AnySetup
    seed: int = field(default_factory=new_seed)
    log: list[Entry] = []
    """As far as the game has been played; past `cursor` lies what redo brings back."""
    cursor: int = 0
    lines: list[list[Entry]] = []
    """The logs that were left by a different card, roll or order, the latest first."""
    withdrawn: list[int] = []
    """Which of the log's inputs are orders or choices that were undone: only redo repeats them."""
    typed: bool = False
    """The player draws from his own deck, or rolls his own dice."""
    id: str = field(default_factory=new_id)
    started: str = field(default_factory=lambda: datetime.now().isoformat(timespec="seconds"))
    fixture: FixtureLink | None = None
    stakes: Stakes = NO_STAKES
    notes: str = ""
    """The player's own. A season keeps those on its games itself."""

    def box_score(self) -> BoxScore:
        """Of the game as far as it is shown, or of all of it once it has been finished."""
        whole = self.sport.box_score(self.setup.teams, self.log)
        if whole.result.finished or self.cursor == len(self.log):
            return whole
        return self.sport.box_score(self.setup.teams, self.log[: self.cursor])


def run(play: Play, table: ReplayingTable) -> Turn | None:
    """Plays until the table has no answer, and returns that turn; None if the game ended."""
    try:
        play(table)
    except Waiting as waiting:
        return waiting.turn
    return None


def play_out(sport: AnySport, setup: AnySetup, seed: int, explains: bool = True) -> Record:
    """A whole game, played by the computer, that can be stepped through afterwards."""
    table = ReplayingTable(seed, deals=True, chooses=True, explains=explains)
    sport.prepare(setup)(table)
    return Record(sport=sport, setup=setup, seed=seed, log=table.log, cursor=len(table.log))


def with_rulings(record: Record) -> list[Entry]:
    """A log stored without rulings, with those of all the turns that the rules still replay."""
    table = ReplayingTable(record.seed, inputs_of(record.log))
    run(record.sport.prepare(record.setup), table)
    same = shared_start(without_rulings(table.log), record.log)
    return table.log[:same] + record.log[same:]


def agreeing_part(record: Record) -> Record | None:
    """None if today's rules replay the log exactly; else a new game up to the last play they do."""
    table = ReplayingTable(record.seed, inputs_of(record.log), explains=False)
    run(record.sport.prepare(record.setup), table)
    if table.log == (log := without_rulings(record.log)):
        return None
    same = shared_start(table.log, log)
    end = max((i for i in range(min(same, record.cursor)) if record.log[i] == Break()), default=0)
    kept = ReplayingTable(record.seed, inputs_of(record.log[:end]))
    run(record.sport.prepare(record.setup), kept)
    return replace(record, id=new_id(), log=kept.log, cursor=len(kept.log), withdrawn=[])


class _Line(Struct):
    """A log, with what every step needs of it worked out once."""

    log: list[Entry]
    inputs: list[Input]
    stops: list[int]
    """The index in the log of each input."""

    @classmethod
    def of(cls, log: list[Entry]) -> "_Line":
        stops = [at for at, entry in enumerate(log) if isinstance(entry, (Turn, Order))]
        return cls(log, inputs_of(log), stops)

    def turned_to(self, log: list[Entry]) -> "_Line":
        """The line of another log, working out only what comes after the two part."""
        start = self.up_to(same := shared_start(self.log, log))
        rest = _Line.of(log[same:])
        return _Line(log, start.inputs + rest.inputs, start.stops + [same + s for s in rest.stops])

    def up_to(self, end: int) -> "_Line":
        count = bisect_left(self.stops, end)
        return _Line(self.log[:end], self.inputs[:count], self.stops[:count])

    def index_of(self, place: int) -> int:
        """Where in the log the game rests after that many inputs."""
        return self.stops[place] if place < len(self.stops) else len(self.log)


class Game:
    """Clicks, typed cards, undo and resuming all go one way: the rules run again from the start.

    A deal from the seed is run to the end of the game and kept, so that later steps only follow it.

    Stepping forward follows the log for as long as there is one. Whatever departs from it starts
    a new line, and the log goes to `Record.lines`. A place in the game is the number of
    inputs (cards, rolls, choices and orders) that come before it.

    A finished game that is opened or rewound is only stepped through, from its log. One whose
    ending was taken back with undo is still in play.
    """

    def __init__(self, record: Record) -> None:
        self.record = record
        self.shown: list[Entry] = []
        self.turn: Turn | None = None
        """What is asked for next; None at the end of the game."""
        self.repeats = False
        """Typed cards are rolled on percentile dice, so any may come up again."""
        self._unseen: list[int] | None = None
        self._lines: dict[int, _Line] = {}
        self.reviewing = record.box_score().result.finished and (
            record.cursor in (0, len(record.log)) or agreeing_part(record) is not None
        )
        self._open()

    @property
    def can_undo(self) -> bool:
        return self._place > 0

    @property
    def can_redo(self) -> bool:
        return self._place < len(self._line(self.record.log).inputs)

    @property
    def needs_player(self) -> bool:
        """The player may answer the turn, with a typed number or a coach's choice."""
        if self.reviewing or self.turn is None:
            return False
        return self.record.typed or self.turn.kind == "choice"

    @property
    def can_advance(self) -> bool:
        """The log or the seed has an answer to the turn."""
        if self.turn is None:
            return False
        return not self.needs_player or self._place < len(self._standing())

    @property
    def unseen(self) -> list[int]:
        """The cards that have not come up since the last shuffle."""
        if self._unseen is None:
            self._unseen = [] if self.reviewing else self._replay(inputs_of(self.shown))[0].unseen()
        return self._unseen

    @property
    def known(self) -> list[Entry]:
        """The longest log at hand that begins with `shown`: the same object while play follows it.

        It may hold cards that are still to come, so only its part up to `shown` is for the player.
        """
        logs = (self._dealt.log if self._dealt else [], self.record.log)
        return next((log for log in logs if _begins(log, self.shown)), self.shown)

    def advance(self, stride: Stride, pauses: Callable[[Log], Iterable[int]] | None = None) -> None:
        """`pauses` gives the indexes of the breaks in a log at which any stride ends."""
        if not self.can_advance:
            return
        future = self._line(self.record.log) if self.reviewing else self._future()
        start = future.index_of(self._place)
        end = _end_of_stride(future.log, start, stride)
        if ahead := [at for at in (pauses(future.log) if pauses else ()) if start < at < end]:
            end = min([end, *(stop for stop in future.stops if stop > min(ahead))])
        self._keep(future.up_to(end))

    def enter(self, numbers: Sequence[int]) -> None:
        """Answers the turn with a typed card, typed dice or their total, or a chosen player."""
        if self.reviewing or self.turn is None:
            raise UserError("The game is over.")
        if self.turn.dice == (6, 6) and len(numbers) == 1:
            numbers = _two_dice(numbers[0])
        if why := objection(self.turn, numbers):
            raise UserError(why)
        # Giving the log's own answer again is a step forward, past any orders before it.
        answer = replace(self.turn, numbers=tuple(numbers), rulings=())
        ahead = self._standing()[self._place :]
        orders = list(takewhile(lambda entry: isinstance(entry, Order), ahead))
        if _begins(ahead, [*orders, answer]):
            self._add(*orders, answer)
        elif self.turn.kind == "card" and not self.repeats and numbers[0] not in self.unseen:
            raise UserError(f"Card {numbers[0]} has already been drawn since the last shuffle.")
        else:
            self._add(answer)

    def order(self, order: Order) -> None:
        """Takes effect at once between plays, and otherwise when this play is over."""
        if self.reviewing or self.turn is None:
            raise UserError("The game is over.")
        self._add(order)

    def undo(self) -> None:
        """Takes back the last action, however far it went; failing that, one card."""
        if not self.can_undo:
            return
        place = self._done.pop() if self._done else self._place - 1
        first, *others = inputs_of(self.shown)[place:]
        if not (others or self.reviewing) and (isinstance(first, Order) or first.kind == "choice"):
            self.record.withdrawn = [place, *self.record.withdrawn]
        self._retreat(place)

    def step_back(self) -> None:
        """Looks back one card or roll."""
        self._retreat(self._place - 1)

    def rewind(self) -> None:
        self.reviewing = self.reviewing or self.turn is None
        self._retreat(0)

    def redo(self) -> None:
        if self.can_redo:
            self._done.append(self._place)
            self._go_to(self._undone.pop() if self._undone else self._place + 1)

    def take_up(self, line: int) -> None:
        """Goes to the end of one of `Record.lines`, and keeps the present line among them."""
        record, log = self.record, self.record.lines[line]
        other = replace(record, log=log, cursor=len(log))
        agreeing, finished = agreeing_part(other), other.box_score().result.finished
        self._change_to(_Line.of(agreeing.log if agreeing and not finished else log))
        record.cursor = len(record.log)
        self.reviewing = finished and agreeing is not None
        self._open()

    def _open(self) -> None:
        record = self.record
        self._play = None if self.reviewing else record.sport.prepare(record.setup)
        self._dealt: _Line | None = None
        """The latest deal to the end of the game, which began after `_dealt_from` inputs."""
        self._dealt_from = 0
        self._asked: dict[int, Turn | None] = {}
        self._undone: list[int] = []
        self._done: list[int] = []
        if not record.log:
            record.log = self._replay([])[0].log
        self._go_to(len(inputs_of(record.log[: record.cursor])))

    def _standing(self) -> list[Input]:
        """The log's inputs, up to the first order or choice that was undone."""
        return self._line(self.record.log).inputs[: min(self.record.withdrawn, default=None)]

    def _future(self) -> _Line:
        """The standing inputs and, unless the player types, the seed's deal of the rest."""
        standing, dealt = self._standing(), self._dealt
        if self.record.typed:
            return _Line.of(self._replay(standing)[0].log)
        if not (dealt and len(standing) >= self._dealt_from and _begins(dealt.inputs, standing)):
            table, waiting = self._replay(standing, deals=True)
            dealt = self._dealt = _Line.of(table.log)
            end = {} if waiting else {len(table.log): None}
            self._dealt_from, self._asked = len(standing), {**table.asked, **end}
        return dealt

    def _line(self, log: list[Entry]) -> _Line:
        """A log is replaced and never changed, so it is known by its identity."""
        if id(log) not in self._lines:
            latest = next(reversed(self._lines.values()), _Line.of([]))
            self._lines[id(log)] = latest.turned_to(log)
        return self._lines[id(log)]

    def _retreat(self, place: int) -> None:
        if 0 <= place < self._place:
            self._undone.append(self._place)
            self._done = [mark for mark in self._done if mark < place]
            self._go_to(place)

    def _add(self, *entries: Input) -> None:
        before = self._line(self.record.log).inputs[: self._place]
        replayed = self._replay([*before, *entries], known=self.shown)
        self._keep(self._line(self.record.log).turned_to(replayed[0].log), replayed)

    def _keep(self, line: _Line, replayed: _Replayed | None = None) -> None:
        inputs = line.inputs
        if not _begins(self._line(self.record.log).inputs, inputs):
            self._change_to(line)
            self._undone = []
        self._undone = [mark for mark in self._undone if mark > len(inputs)]
        self._done.append(self._place)
        self._go_to(len(inputs), replayed)

    def _change_to(self, taken: _Line) -> None:
        """The only place where a log is replaced. A line is dropped only if another holds it."""
        record = self.record
        old, new = self._line(record.log).inputs, taken.inputs
        lines = [(line, self._line(line).inputs) for line in record.lines]
        if not any(_begins(inputs, old) for _, inputs in lines):
            lines.insert(0, (record.log, old))
        record.lines = [line for line, inputs in lines if not _begins(new, inputs)]
        record.log, record.withdrawn = taken.log, []
        self._lines = {id(log): self._line(log) for log in record.lines} | {id(taken.log): taken}

    def _go_to(self, place: int, replayed: _Replayed | None = None) -> None:
        record, line = self.record, self._line(self.record.log)
        self._place: int = place
        record.cursor = line.index_of(place)
        record.withdrawn = [mark for mark in record.withdrawn if mark >= place]
        self.shown = record.log[: record.cursor]
        self._unseen = None
        if self.reviewing:
            self.turn = next((e for e in record.log[record.cursor :] if isinstance(e, Turn)), None)
        elif self._dealt and record.cursor in self._asked and _begins(self._dealt.log, self.shown):
            self.turn = self._asked[record.cursor]
        else:
            # Between two orders, the log has not yet come to the events of the first.
            table, self.turn = replayed or self._replay(line.inputs[:place])
            self.shown, self._unseen = table.log, table.unseen()

    def _replay(self, inputs: list[Input], deals: bool = False, known: Log = ()) -> _Replayed:
        """`known` is a log that the rules have given for the first of these inputs."""
        assert self._play is not None
        table = ReplayingTable(self.record.seed, inputs, deals)
        table.take_as_explained(list(known))
        return table, run(self._play, table)


def _two_dice(total: int) -> tuple[int, int]:
    """Dice that make a 2D6 total. The rules read nothing else of them."""
    if not 2 <= total <= 12:
        raise UserError(f"A 2D6 total is 2 to 12, not {total}.")
    return total - total // 2, total // 2


def _begins(entries: Log, start: Log) -> bool:
    return entries[: len(start)] == start


def _end_of_stride(log: Log, start: int, stride: Stride) -> int:
    reached = settled = False
    for index in range(start, len(log)):
        if settled and isinstance(log[index], Turn | Order):
            return index
        reached = reached or stride.ends_at(log[index])
        settled = settled or (reached and (not stride.finishes_play or log[index] == Break()))
    return len(log)
