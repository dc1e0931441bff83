"""The words on the felt: how the last card read, what comes next, and the player's own answers."""

import re
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.engine.replaying import number_typed
from lacrosse_desktop.engine.table import DECK_SIZE
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.box_scores import headline
from lacrosse_desktop.ui.kit.widgets import (
    action,
    announce,
    button,
    column,
    label,
    literal,
    panel,
    row,
)
from lacrosse_desktop.ui.shell import Shell
from lacrosse_desktop.ui.table.controller import Controller, Scene
from lacrosse_desktop.ui.table.number_box import NumberBox
from lacrosse_desktop.ui.table.tactics_card import KEYS


class PromptPanel(QFrame):
    def __init__(self, controller: Controller, shell: Shell) -> None:
        super().__init__()
        self._controller = controller
        self.setProperty("role", "on-felt")
        self.reading, self.prompt = label(role="lit", wrap=True), label(role="on-felt", wrap=True)
        # Not their names, which a screen reader would say in place of their words.
        self.reading.setAccessibleDescription("The last result")
        self.prompt.setAccessibleDescription("What comes next")
        self.entry = NumberBox()
        self.entry.passed_on = "".join(KEYS) if controller.tactics else ""
        self.entry.returnPressed.connect(self._enter)
        self.entry.textChanged.connect(self._note_typing)
        self.choices = QMenu(self)
        self.choose = button("Choose…", self.call_player, "primary")
        game = controller.game
        again = button("Step Through", lambda: controller.go_back(game.rewind), "on-felt")
        onward = button("New Game…", shell.new_game, "on-felt")
        if controller.record.fixture:
            onward = button("Back to the Season", partial(shell.show_page, "seasons"), "on-felt")
        self._ending = panel(row(again, onward), role="")
        self.play_on = button("Play On", controller.play_on, "on-felt")
        self.no_pauses = button("No More Pauses", self._end_pauses, "on-felt")
        self._pause = panel(row(self.play_on, self.no_pauses), role="")
        for each in (again, onward, self.choose, self.play_on, self.no_pauses):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Space must stay the next card
        for words in (self.reading, self.prompt):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        parts = (self.reading, self.prompt, self.entry, self.choose, self._ending, self._pause)
        self.setLayout(column(*parts, spacing=2, margin=6))
        self.reading.setMinimumWidth(190)
        self._refusal = ""
        controller.changed.connect(self._forget_refusal)
        controller.player_needed.connect(self.call_player)
        controller.mode_changed.connect(self._offer)

    def show_scene(self, scene: Scene) -> None:
        last = scene.play[-1].caption if scene.play else None
        moment = "" if _one_step(scene) else _moment_words(scene)
        self.reading.setText(self._refusal or moment or str(last or "Ready to play"))
        self._offer()

    def call_player(self) -> None:
        """Puts the keyboard where the answer is to be given."""
        turn = self._controller.game.turn
        if turn is None or turn.kind != "choice":
            between_dice = turn and turn.dice and self.entry.text() and self.entry.isModified()
            self.entry.take(" " if between_dice else "")
            return
        self.choices.clear()
        roster = self._controller.record.setup.teams[turn.side].roster()
        for player in turn.options:
            text = literal(f"{roster[player].name}  {roster[player].pos}")
            self.choices.addAction(
                action(self.choices, text, partial(self._controller.enter, [player]))
            )
        self.choices.popup(self.choose.mapToGlobal(self.choose.rect().bottomLeft()))
        self.choices.setActiveAction(self.choices.actions()[0])

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() == event.oldSize().width():
            return
        size = min(max(self.width() / 29, 12), 16)
        # By style sheet, since a change of theme would undo setFont.
        self.reading.setStyleSheet(f"font-size: {round(size) + 1}px; font-weight: bold")
        self.prompt.setStyleSheet(f"font-size: {round(size)}px")
        # Room for wrapped lines is kept at all times, so that the cards above never jump.
        self.setMinimumHeight(round(size * 6.9))

    def _offer(self) -> None:
        turn, needed = self._controller.game.turn, self._controller.game.needs_player
        choosing = needed and turn is not None and turn.kind == "choice"
        self.prompt.setText(self._prompt())
        self._ending.setVisible(turn is None)
        self._pause.setVisible(bool(self._controller.scene.moment) and not needed)
        self.choose.setVisible(choosing)
        appeared = self.entry.isHidden()
        self.entry.setVisible(needed and not choosing)
        if turn and needed and not choosing:
            self.entry.setPlaceholderText(_what_to_type(turn, self._controller.game.repeats))
            if appeared:
                self.entry.setFocus()

    def _prompt(self) -> str:
        scene, game = self._controller.scene, self._controller.game
        if scene.turn is None:
            return f"Final: {headline(scene.box)}"
        if game.reviewing:
            return f"Replay. {scene.prompt}"
        moment = f"{_moment_words(scene)} " if scene.moment and _one_step(scene) else ""
        if scene.moment and not game.needs_player:
            return f"{moment}Change your tactic?" if moment else "Change your tactic, or play on."
        own_deck = self._controller.typing and scene.turn.kind == "card" and not game.repeats
        if own_deck and len(game.unseen) == DECK_SIZE:
            return f"{moment}Shuffle your whole deck. {scene.prompt}"
        return moment + scene.prompt

    def _end_pauses(self) -> None:
        self._controller.set_pausing(False)
        self._controller.play_on()

    def _note_typing(self, text: str) -> None:
        self._controller.half_typed = bool(text)

    def _forget_refusal(self) -> None:
        self._refusal = ""

    def _enter(self) -> None:
        words, turn = re.findall(r"[^\s,;+]+", self.entry.text()), self._controller.game.turn
        if turn is None:
            return  # the box outlasts the game while the last card is in the air
        try:
            if not all(word.isdecimal() for word in words):
                raise UserError("Type only numbers.")
            self._controller.enter([number_typed(word, turn) for word in words])
        except UserError as error:
            self._refusal = str(error)  # it must outlast a card that is still in the air
            self.reading.setText(self._refusal)
            self.entry.refuse()
            announce(self, self._refusal)
        else:
            self.entry.clear()


def _one_step(scene: Scene) -> bool:
    """Whether a single card or roll has just come, whose reading a pause must not hide."""
    return bool(scene.play) and scene.play[-1].at == scene.fresh


def _moment_words(scene: Scene) -> str:
    return scene.moment and f"{scene.moment.rstrip('.')}."


def _what_to_type(turn: Turn, percentile: bool) -> str:
    if turn.dice == (6, 6):
        return "Type your 2D6, or their total, then Enter"
    if turn.dice:
        return f"Type your {', '.join(f'D{faces}' for faces in turn.dice)}, then Enter"
    if percentile:
        return "Type your percentile roll, then Enter"
    return f"Type your card's {'bottom' if turn.kind == 'bottom' else 'top'} number, then Enter"
