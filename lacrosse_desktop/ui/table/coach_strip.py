"""The strip under a side's card: its coach, his tactic and reason, and the modifiers in force."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lacrosse_desktop.engine.coaching import TacticChosen
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.painting import draw_text, fill_rounded, smooth_painter
from lacrosse_desktop.ui.kit.widgets import tip
from lacrosse_desktop.ui.table.controller import Controller, Scene
from lacrosse_desktop.ui.table.tactics_card import KEYS

USUAL_GAME = "The usual game"


class CoachStrip(QWidget):
    """Shown only in a Real life game."""

    def __init__(self, controller: Controller, side: int) -> None:
        super().__init__()
        record, self._side = controller.record, side
        self._labels = {tactic.key: tactic.label for tactic in controller.tactics}
        self.tactic = self.remark = self.modifiers = ""
        self._in_use = self._fresh = False
        self.setAccessibleName(f"{record.setup.teams[side].name} coach")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._rulebook = not record.sport.is_real_life(record.setup.rules)
        if self._rulebook:
            self.hide()

    def sizeHint(self) -> QSize:
        return QSize(100, 50)

    def show_scene(self, scene: Scene) -> None:
        if self._rulebook:
            return
        side, now, log = self._side, scene.situation, scene.log
        key, wanted = now.tactics[side], scene.wanted[side]
        moves = ((at, e) for at, e in enumerate(log) if type(e) is TacticChosen and e.side == side)
        at, move = max(moves, default=(-1, TacticChosen(side, "")))
        remark = "You coach" if now.people[side] else "The computer coaches"
        if scene.turn is None:
            remark = ""
        elif wanted != key:
            remark = f"Ordered next: {self._labels.get(wanted, USUAL_GAME).lower()}"
        elif now.people[side] and key:
            keys = dict(zip(self._labels, KEYS[sum(now.people[:side])], strict=False))
            remark = f"You coach; {keys[key]} again for the usual game"
        elif move.reason and not now.people[side]:
            remark = f"The computer: {move.reason}"
        fresh = at >= scene.fresh or bool(scene.play and at > scene.play[0].at)
        modifiers = by_reason(now.modifiers[side]) or "No modifiers"
        shown = (self._labels.get(key, USUAL_GAME), remark, modifiers, bool(key), fresh)
        if shown != (self.tactic, self.remark, self.modifiers, self._in_use, self._fresh):
            self.tactic, self.remark, self.modifiers, self._in_use, self._fresh = shown
            self.setAccessibleDescription(". ".join(shown[:3]))
            self.setToolTip(tip("\n".join(now.modifiers[side])))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, box = theme.current(), QRectF(self.rect()).adjusted(4, 1, -4, -3)
        size = min(max(self.width() / 41, 11), 15)
        bold, half = theme.font(size + 1, bold=True), box.height() / 2
        wide = QFontMetricsF(bold).horizontalAdvance(self.tactic) + 18
        badge = QRectF(box.left() + 5, box.top() + 4, wide, half - 3)
        with smooth_painter(self) as painter:
            fill_rounded(painter, box, 8, QColor(0, 0, 0, 85))
            fill = QColor(look.lit) if self._in_use else theme.color("white", 0.14)
            fill_rounded(painter, badge, 5, fill)
            draw_text(
                painter, badge, self.tactic, bold, look.lit_ink if self._in_use else look.on_felt
            )
            beside = QRectF(badge.right() + 8, badge.top(), box.width() - wide - 20, badge.height())
            font, ink = theme.font(size, self._fresh), look.lit if self._fresh else look.on_felt
            draw_text(painter, beside, self.remark, font, ink, "l")
            below = box.adjusted(9, half + 1, -7, -2)
            draw_text(painter, below, self.modifiers, theme.font(size), look.on_felt, "l")


def by_reason(modifiers: tuple[str, ...]) -> str:
    """One line of modifiers, in which those that share a reason give it once."""
    groups: dict[str, list[str]] = {}
    for words in modifiers:
        amount, _, reason = words.rpartition(" (")
        groups.setdefault(reason, []).append(amount)
    return "  ·  ".join(f"{', '.join(amounts)} ({reason}" for reason, amounts in groups.items())
