"""What is heard at the table: its sounds, and the words for a screen reader."""

from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.ui.kit import speaker
from lacrosse_desktop.ui.kit.widgets import announce
from lacrosse_desktop.ui.table.controller import SPEEDS, Controller, Scene
from lacrosse_desktop.ui.table.prompt_panel import PromptPanel
from lacrosse_desktop.ui.table.surface import TableKit

_TIME_FOR_WORDS, _TIME_FOR_DRAWS, _TIME_FOR_GOALS = 1400, 450, 180
"""The least pause of auto-play, in milliseconds, at which each is still heard."""


class Announcer:
    def __init__(self, controller: Controller, kit: TableKit, panel: PromptPanel) -> None:
        self._controller, self._kit, self._panel = controller, kit, panel
        self._standing = _standing(controller.scene)

    def introduce(self) -> None:
        """Says where the game stands, when the table comes to the front."""
        announce(self._panel, f"{self._standing}. {self._panel.prompt.text()}")

    def deal(self, scene: Scene) -> None:
        drawn = scene.play[-1] if scene.play and scene.play[-1].at >= scene.fresh else None
        if drawn and drawn.turn.kind != "choice" and self._hears(_TIME_FOR_DRAWS):
            speaker.play("dice" if drawn.turn.dice else "card")

    def reveal(self, scene: Scene) -> None:
        goal = scene.goal if scene.goal and scene.goal.at >= scene.fresh else None
        if self._hears(0 if scene.turn is None else _TIME_FOR_GOALS):
            if goal:
                speaker.play("goal")
            if self._whistled(scene):
                speaker.play("whistle")
        words = []
        told_in_full = self._has_time(_TIME_FOR_WORDS) or scene.turn is None or bool(scene.moment)
        before, self._standing = self._standing, _standing(scene)
        if told_in_full:
            words.append(self._panel.reading.text())
        if goal:
            words.append(f"Goal by {goal.scorer}")
        if scene.turn and self._standing != before:
            words.append(f"{self._standing}, {scene.situation.clock}")
        if told_in_full:
            words.append(self._panel.prompt.text())
        announce(self._panel, " ".join(_sentence(each) for each in words if each))

    def _whistled(self, scene: Scene) -> bool:
        """Whether the latest card or roll, if it is new, brought the whistle."""
        for entry in reversed(scene.log[scene.fresh :]):
            if isinstance(entry, (Turn, *self._kit.whistled)):
                return not isinstance(entry, Turn)
        return False

    def _has_time(self, milliseconds: int) -> bool:
        controller = self._controller
        return not controller.auto_playing or SPEEDS[controller.settings.speed][1] >= milliseconds

    def _hears(self, milliseconds: int) -> bool:
        return not self._controller.settings.muted and self._has_time(milliseconds)


def _standing(scene: Scene) -> str:
    """The score and the period."""
    sides = zip(scene.box.sides, scene.box.result.score, strict=True)
    return f"{', '.join(f'{side.name} {score}' for side, score in sides)}. {scene.situation.period}"


def _sentence(words: str) -> str:
    return words if words.endswith((".", "?", "!")) else f"{words}."
