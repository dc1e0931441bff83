"""The deck, the discards, and this play's cards with their captions."""

import math
from itertools import takewhile

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.engine.table import DECK_SIZE
from lacrosse_desktop.sports.lacrosse.events import PeriodBegan
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.painting import Motion, canvas, draw_text, fill_rounded
from lacrosse_desktop.ui.lacrosse.card_art import ASPECT, card_art, draw_card
from lacrosse_desktop.ui.table.controller import Scene, ShownDraw

_ROWS = 2
_PILE_SHARE = 0.25


class DeckView(QWidget):
    clicked = Signal()
    landed = Signal()

    def __init__(self, bottoms: list[int], colors: tuple[QColor, QColor]) -> None:
        super().__init__()
        self._bottoms, self._colors = bottoms, colors
        self.play: list[ShownDraw] = []
        self.own_deck = False
        """Its bottom numbers are unknown until they are typed."""
        self._tops: list[int] = []
        self._left, self._discard = DECK_SIZE, 0
        self._still: tuple[QPixmap, theme.Theme] | None = None
        """All that does not move, so that a frame of a flip costs two pictures."""
        self.flip = Motion(self, self.update)
        self.flip.finished.connect(self._land)
        self.setMouseTracking(True)
        self.setAccessibleName("Action deck")

    def deal(self, scene: Scene) -> None:
        period = takewhile(lambda entry: type(entry) is not PeriodBegan, reversed(scene.log))
        cards = [e.numbers[0] for e in period if type(e) is Turn and e.kind == "card"]
        drawn = sum(reading.turn.kind == "card" for reading in scene.play)
        self._tops = []
        for reading in scene.play:
            self._tops.append(
                reading.turn.numbers[0] if reading.turn.kind == "card" else self._tops[-1]
            )
        self.play, self._tops = scene.play[-4 * _ROWS :], self._tops[-4 * _ROWS :]
        self._left = DECK_SIZE - len(cards) % DECK_SIZE
        self._discard = cards[drawn] if DECK_SIZE - self._left > drawn else 0
        said = (str(reading.caption) for reading in self.play)
        self.setAccessibleDescription(". ".join(said))
        self._still = None
        self.flip.run(scene.motion if self.play and self.play[-1].turn.kind == "card" else 0)
        if scene.motion and self.flip.value == 1:
            self.landed.emit()

    def deck_box(self) -> QRectF:
        return self._card_in(self._cell(0, -1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._on_deck(event.position()):
            self.clicked.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        over = self._on_deck(event.position())
        self.setCursor(shapes.PointingHandCursor if over else shapes.ArrowCursor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._still = None

    def paintEvent(self, event: QPaintEvent) -> None:
        flying = self.flip.value < 1
        if self._still is None or self._still[1] is not theme.current():
            self._still = (self._paint_still(len(self.play) - flying), theme.current())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._still[0])
            if flying:
                self._paint_flight(painter, self.flip.value)

    def _land(self) -> None:
        self._still = None
        self.update()
        self.landed.emit()

    def _on_deck(self, point: QPointF) -> bool:
        return self.deck_box().adjusted(-6, -8, 6, 8).contains(point)

    def _text_size(self) -> float:
        return min(max(min(self.width() / 31, self.height() / 24), 10), 15)

    def _cell(self, row: int, column: int) -> QRectF:
        """The place of a card on the felt. Column -1 holds the two piles."""
        piles, high = self.width() * _PILE_SHARE, self.height() / _ROWS
        if column < 0:
            return QRectF(0, row * high, piles - 4, high)
        wide = (self.width() - piles) / self._across()
        return QRectF(piles + column * wide, row * high, wide, high)

    def _across(self) -> int:
        return 3 if len(self.play) <= 3 * _ROWS else 4

    def _card_in(self, cell: QRectF) -> QRectF:
        room = cell.height() - self._text_size() * 3.7 - 10
        wide = round(max(min(cell.width() * 0.8, room / ASPECT), 18))
        return QRectF(
            round(cell.center().x() - wide / 2), round(cell.top() + 7), wide, wide * ASPECT
        )

    def _art(self, width: float, top: int = 0, turn: Turn | None = None) -> QPixmap:
        low = turn is not None and turn.kind == "bottom"
        bottom = self._bottoms[top - 1] if top and not self.own_deck else 0
        bottom = turn.numbers[0] if turn and low else bottom
        return card_art(round(width), self.devicePixelRatioF(), top, bottom, low)

    def _paint_still(self, landed: int) -> QPixmap:
        still, look = canvas(self.width(), self.height(), self.devicePixelRatioF()), theme.current()
        with QPainter(still) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self._paint_pile(painter, 0, self._left, 0, "Deck")
            self._paint_pile(
                painter,
                1,
                DECK_SIZE - self._left if self._discard else 0,
                self._discard,
                "Discards",
            )
            for place in range(self._across() * _ROWS):
                cell = self._cell(*divmod(place, self._across()))
                box = self._card_in(cell)
                if place >= landed:
                    _paint_space(painter, box)
                    continue
                reading = self.play[place]
                if place == len(self.play) - 1:
                    fill_rounded(painter, box.adjusted(-3, -3, 3, 3), 8, QColor(look.lit))
                draw_card(painter, box, self._art(box.width(), self._tops[place], reading.turn))
                self._paint_caption(painter, cell, box, reading, place == len(self.play) - 1)
        return still

    def _paint_pile(self, painter: QPainter, row: int, count: int, top: int, name: str) -> None:
        cell, size = self._cell(row, -1), self._text_size()
        box = self._card_in(cell)
        _paint_space(painter, box)
        for layer in range(math.ceil(count / 25), 0, -1):
            painter.save()
            painter.translate(box.center())
            if top:  # discards lie askew and a little smaller, unlike the cards in play
                painter.rotate(layer * 9 % 22 - 15)
                painter.scale(0.86, 0.86)
            else:
                painter.translate((layer - 1) * 1.3, (layer - 1) * 1.3)
            draw_card(painter, box.translated(-box.center()), self._art(box.width(), top))
            painter.restore()
        words = QRectF(cell.left(), box.bottom() + 7, cell.width(), size * 1.3)
        ink = theme.color(theme.current().on_felt, 0.85)
        draw_text(painter, words, name.upper(), theme.font(size - 1, True, 0.6), ink)

    def _paint_caption(
        self, painter: QPainter, cell: QRectF, card: QRectF, reading: ShownDraw, last: bool
    ) -> None:
        look, size, caption = theme.current(), self._text_size(), reading.caption
        # A tab in the colour of the side that the card was drawn for.
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._colors[reading.turn.side])
        tab = QRectF(card.center().x() - card.width() * 0.2, card.top(), card.width() * 0.4, 4)
        painter.drawRoundedRect(tab, 2, 2)
        line = QRectF(cell.left() + 1, card.bottom() + 4, cell.width() - 2, size * 1.22)
        soft = theme.color(look.on_felt, 0.88)
        for text, font, ink in (
            (caption.title, theme.font(size - 0.6), soft),
            (caption.outcome, theme.font(size + 0.6, True), look.lit if last else look.on_felt),
            (caption.basis, theme.font(size - 0.6), soft),
        ):
            draw_text(painter, line, text, font, ink)
            line.translate(0, line.height())

    def _paint_flight(self, painter: QPainter, time: float) -> None:
        start = self.deck_box()
        end = self._card_in(self._cell(*divmod(len(self.play) - 1, self._across())))
        along, lift = time * time * (3 - 2 * time), math.sin(time * math.pi)
        turned = math.cos(min(max((time - 0.12) / 0.7, 0), 1) * math.pi)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(
            start.center() * (1 - along) + end.center() * along + QPointF(0, lift * 6)
        )
        painter.rotate(lift * 7)
        painter.scale((1 + lift * 0.2) * max(abs(turned), 0.02), 1 + lift * 0.2)
        wide = start.width() * (1 - along) + end.width() * along
        art = self._art(start.width()) if turned > 0 else self._art(end.width(), self._tops[-1])
        draw_card(painter, QRectF(-wide / 2, -wide * ASPECT / 2, wide, wide * ASPECT), art)


def _paint_space(painter: QPainter, box: QRectF) -> None:
    painter.setPen(QPen(QColor(255, 255, 255, 38), 1.2))
    painter.setBrush(QColor(0, 0, 0, 20))
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 6, 6)
