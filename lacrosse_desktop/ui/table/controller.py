"""Between the table's widgets and the game: every action, the saving, and auto-play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from lacrosse_desktop.engine.coaching import HAND_OVER, TACTIC, TacticChosen, tactic_order
from lacrosse_desktop.engine.game import Game, Record
from lacrosse_desktop.engine.log import Break, Entry, Log, Order, Turn, inputs_of
from lacrosse_desktop.engine.narrator import Caption, Goal, Situation
from lacrosse_desktop.engine.sport import Conditions, Stride
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.stakes import Stakes
from lacrosse_desktop.reports.tally import BoxScore
from lacrosse_desktop.storage import games
from lacrosse_desktop.storage.settings import Settings

SPEEDS = (
    # name, milliseconds between steps, and the stride's place among the sport's
    ("Leisurely", 2200, 0),
    ("Easy", 1400, 0),
    ("Steady", 850, 0),
    ("Brisk", 450, 0),
    ("Quick", 180, 0),
    ("Racing", 90, 1),
    ("Instant", 0, -1),
)
_MOTION_MS = 380
_GOAL_PAUSE = 2.5
_PERCENTILE = "percentile dice"
_NO_PAUSES = "no pauses"


@dataclass(frozen=True)
class ShownDraw:
    """A card or roll on the table. `at` is its place in the log."""

    at: int
    turn: Turn
    caption: Caption


@dataclass(frozen=True)
class Scene:
    """The game as the table should now show it."""

    log: list[Entry]
    turn: Turn | None
    prompt: str
    play: list[ShownDraw]
    """The cards or rolls of the latest play, finished or not."""
    box: BoxScore
    situation: Situation
    goal: Goal | None
    """If the latest play scored."""
    fresh: int
    """Where in the log the entries that this step added begin."""
    motion: int
    """Milliseconds for the last card or roll to arrive; 0 for no animation."""
    wanted: tuple[str, str]
    """Each side's tactic, or the one that has been ordered and has yet to take effect."""
    moment: str
    """Why play has stopped here for a person who coaches; mostly empty."""
    stakes: Stakes
    conditions: Conditions

    def glow(self, reading: ShownDraw) -> float:
        """How brightly a draw's cells are lit: the play's earlier draws stay on, but dimly."""
        return 1 if reading is self.play[-1] else 0.38


class Controller(QObject):
    changed = Signal(object)
    """With the new Scene."""
    mode_changed = Signal()
    """Auto-play started or stopped, or the player took over the cards or dice."""
    player_needed = Signal()
    finished = Signal()
    line_changed = Signal()
    """More than a single card, roll or order has just been left behind in an earlier line."""

    def __init__(self, record: Record, settings: Settings, parent: QObject) -> None:
        game = Game(record)
        super().__init__(parent)
        self.record, self.game, self.settings = record, game, settings
        game.repeats = bool(settings.remembered.get(_PERCENTILE))
        self.narrator = record.sport.narrator(record.setup, record.seed)
        self._last_moments: tuple[Log, dict[int, str]] = [], {}
        self.tactics = record.sport.tactics(record.setup)
        self._go_on: Callable[[], None] = self.draw
        self.unsaved = ""
        """Why the last save failed."""
        self._auto = QTimer(self, singleShot=True)
        self._auto.timeout.connect(self._auto_step)
        self.auto_playing = False
        self.half_typed = False
        """The number box is not empty, so Space belongs to it."""
        if not games.path_of(record).exists():
            self.save()
        self.scene = self._scene(len(record.log))

    def advance(self, stride: Stride) -> None:
        if self.game.can_advance and not (self.half_typed and self.game.needs_player):
            pauses = self._moments if self._pauses_for(self.scene.situation) else None
            auto = self.auto_playing
            self._go_on = lambda: self.set_auto_play(True) if auto else self.advance(stride)
            self._act(lambda: self.game.advance(stride, pauses))
        elif self.game.needs_player:
            self.player_needed.emit()

    def draw(self) -> None:
        """Draws one card or makes one roll."""
        self.advance(self.record.sport.strides[0])

    def enter(self, numbers: Sequence[int]) -> None:
        """Plays typed numbers. Raises UserError if they cannot be the card, dice or choice."""
        self._act(lambda: self.game.enter(numbers))

    def order(self, order: Order) -> None:
        self._act(lambda: self.game.order(order))

    def choose_tactic(self, side: int, key: str) -> None:
        """Orders a tactic, or the usual game if that tactic is the side's already."""
        self.order(tactic_order(side, "" if key == self.scene.wanted[side] else key))

    def play_on(self) -> None:
        """Takes up again the stride or the auto-play that a pause cut short."""
        self._go_on()

    @property
    def pausing(self) -> bool:
        """Whether play stops at the moments that matter, in the player's other games too."""
        return not self.settings.remembered.get(_NO_PAUSES)

    def set_pausing(self, on: bool) -> None:
        self.settings.remembered[_NO_PAUSES] = "" if on else "on"
        self.settings.save()
        self._show(len(self.game.shown))

    def go_back(self, how: Callable[[], None]) -> None:
        """Takes play back. `how` is the game's undo, step_back or rewind."""
        self.set_auto_play(False)
        self._act(how)

    def redo(self) -> None:
        self._act(self.game.redo)

    def take_up(self, line: int) -> None:
        """Returns to an earlier line. Raises UserError if the line is damaged."""
        log = self.record.lines[line]
        games.decode(games.encode(replace(self.record, log=log, cursor=0, lines=[])), "This line")
        self.set_auto_play(False)
        self.game.take_up(line)
        self._write()
        self._show(len(self.record.log))
        if self.game.turn is None:
            self.finished.emit()

    def set_percentile(self, on: bool) -> None:
        """Switches percentile dice in place of cards, for the player's other games too."""
        self.game.repeats = on
        self.settings.remembered[_PERCENTILE] = "on" if on else ""
        self.settings.save()
        self.set_typed(on or self.record.typed)

    def set_typed(self, typed: bool) -> None:
        self.record.typed = typed
        self.save()
        self.set_auto_play(False)

    def set_notes(self, text: str) -> None:
        """Raises UserError if they cannot be saved."""
        self.record.notes = text
        games.save(self.record)

    def set_auto_play(self, on: bool) -> None:
        self.auto_playing = on and self.game.turn is not None and not self.typing
        self._auto.stop()
        if self.auto_playing:
            self._auto.start(0)
        self.mode_changed.emit()

    @property
    def typing(self) -> bool:
        return self.record.typed and not self.game.reviewing

    def save(self) -> None:
        """Saves the game, unless it is a finished one that is only being stepped through."""
        if self.unsaved or not self.game.reviewing:
            self._write()

    def _write(self) -> None:
        try:
            games.save(self.record)
            self.unsaved = ""
        except UserError as error:
            self.unsaved = str(error)

    def _act(self, action: Callable[[], None]) -> None:
        before, log = self.record.cursor, self.record.log
        action()
        self.save()
        self._show(before)
        if any(log is line for line in self.record.lines) and len(inputs_of(log[before:])) > 1:
            self.line_changed.emit()
        if self.game.turn is None:
            self.set_auto_play(False)
            if not self.game.reviewing:
                self.finished.emit()
        elif self.auto_playing and self.scene.moment:
            self.set_auto_play(False)
        elif self.auto_playing and self.game.can_advance:
            pause = SPEEDS[self.settings.speed][1]
            cheering = self.scene.goal is not None and self.scene.goal.at >= before
            self._auto.start(round(pause * (_GOAL_PAUSE if cheering else 1)))

    def _show(self, fresh: int) -> None:
        self.scene = self._scene(fresh)
        self.changed.emit(self.scene)

    def _auto_step(self) -> None:
        self.advance(self.record.sport.strides[SPEEDS[self.settings.speed][2]])

    def _pauses_for(self, situation: Situation) -> bool:
        return self.pausing and any(situation.people) and not self.game.reviewing

    def _moments(self, log: Log) -> dict[int, str]:
        if self._last_moments[0] is not log:
            self._last_moments = log, self.narrator.moments(log)
        return self._last_moments[1]

    def _moment(self, log: Log, situation: Situation) -> str:
        if self.game.turn is None or not self._pauses_for(situation):
            return ""
        at = next((at for at in reversed(range(len(log))) if type(log[at]) in (Break, Turn)), 0)
        return self._moments(self.game.known).get(at, "") if type(log[at]) is Break else ""

    def _scene(self, fresh: int) -> Scene:
        log, turn, narrator = self.game.shown, self.game.turn, self.narrator
        play: list[ShownDraw] = []
        for at in range(len(log) - 1, -1, -1):
            entry = log[at]
            if isinstance(entry, Turn):
                play.insert(0, ShownDraw(at, entry, narrator.caption(log, at)))
            elif play and isinstance(entry, Break):
                break
        goals = [goal for goal in narrator.goals(log)[-1:] if play and goal.at > play[0].at]
        motion = min(_MOTION_MS, SPEEDS[self.settings.speed][1] * 3 // 4)
        moves = bool(play) and play[-1].at >= fresh and not self.settings.reduced_motion
        situation = narrator.situation(log)
        return Scene(
            log=log,
            turn=turn,
            prompt=narrator.prompt(log, turn) if turn else "",
            play=play,
            box=self.record.sport.box_score(self.record.setup.teams, log),
            situation=situation,
            goal=goals[0] if goals else None,
            fresh=fresh,
            motion=0 if not moves else motion if self.auto_playing else _MOTION_MS,
            wanted=_wanted_tactics(log) if self.tactics else ("", ""),
            moment=self._moment(log, situation),
            stakes=self.record.stakes,
            conditions=self.record.setup.conditions,
        )


def _wanted_tactics(log: Log) -> tuple[str, str]:
    keys, in_force = ["", ""], ["", ""]
    for entry in log:
        if type(entry) is TacticChosen:
            keys[entry.side] = in_force[entry.side] = entry.tactic
        elif type(entry) is Order and entry.kind in (TACTIC, HAND_OVER):
            keys[entry.side] = entry.tactic if entry.kind == TACTIC else in_force[entry.side]
    return keys[0], keys[1]
