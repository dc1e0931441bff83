"""The seasons under way, and the card sets that a new one can start from."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QScrollArea, QSizePolicy

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.file.season_library import TEAMS_SHOWN, SeasonSummary
from lacrosse_desktop.season.scheduling.starting import sets_on_offer
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import paint_emblem, team_colors
from lacrosse_desktop.ui.kit.painting import Felt, draw_text, paint_shadow, smooth_painter
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, panel, row, tip

_BOX_WIDTH, _BOX_HEIGHT = 300, 138


class SeasonTile(QAbstractButton):
    """A season or a set, as a tile in its teams' colours."""

    def __init__(
        self, title: str, note: str, teams: Sequence[TeamCard], done: float | None
    ) -> None:
        super().__init__()
        self._title, self._note, self._teams, self._done = title, note, teams, done
        self.setAccessibleName(f"{title}, {note}")
        self.setFixedHeight(_BOX_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, outline = theme.current(), QPainterPath()
        lid = QRectF(self.rect()).adjusted(5, 3, -5, -7)
        outline.addRoundedRect(lid, 9, 9)
        with smooth_painter(self) as painter:
            paint_shadow(painter, lid, 9, 5)
            painter.fillPath(outline, QColor(look.stock))
            step = lid.width() / max(len(self._teams), 1)
            for index, team in enumerate(self._teams):
                left = lid.left() + index * step
                painter.setClipRect(QRectF(left, lid.top(), step + 1, 12))
                painter.fillPath(outline, team_colors(team)[0])
                painter.setClipping(False)
                paint_emblem(
                    painter, QRectF(lid.left() + 14 + index * 26, lid.top() + 74, 24, 24), team
                )
            words = lid.adjusted(14, 20, -14, 0)
            words.setHeight(28)
            draw_text(painter, words, self._title, theme.font(19, bold=True), look.stock_ink, "l")
            draw_text(
                painter, words.translated(0, 23), self._note, theme.font(12), look.stock_muted, "l"
            )
            if self._done is not None:
                painter.setPen(Qt.PenStyle.NoPen)
                for share, fill in ((1, look.line), (self._done, look.accent)):
                    painter.setBrush(QColor(fill))
                    painter.drawRoundedRect(
                        QRectF(words.left(), lid.bottom() - 18, words.width() * share, 6), 3, 3
                    )
            if self.hasFocus() or self.underMouse():
                painter.strokePath(outline, QPen(QColor(look.lit), 3))


class SeasonLibraryView(Felt):
    opened = Signal(object)
    """The path of a season."""
    started = Signal(object)
    """The folder of a set, or None."""

    def __init__(self) -> None:
        super().__init__()
        self.seasons: list[SeasonTile] = []
        self.sets: list[SeasonTile] = []
        self._grids = QGridLayout(), QGridLayout()
        title, self._own, fresh = (
            label(text, "on-felt")
            for text in ("Seasons", "Your seasons", "Start one from a card set")
        )
        for words, size in ((title, 30), (self._own, 17), (fresh, 17)):
            words.setFont(theme.font(size, bold=True))
            words.setIndent(5)
        self.new = button("New Season…", partial(self.started.emit, None), "on-felt")
        blurb = label("Replay a real season, or draw up a league or cup of your own.", "on-felt")
        blurb.setIndent(5)
        head = row(column(title, blurb, spacing=0), STRETCH, self.new)
        items = head, self._own, self._grids[0], fresh, self._grids[1], STRETCH
        inside = panel(column(*items, spacing=12, margin=28), "")
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(inside)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setStyleSheet("QScrollArea { background: transparent; }")
        for clear in (inside, scroller.viewport()):
            clear.setAutoFillBackground(False)
        self.setLayout(column(scroller))

    def show_seasons(self, summaries: list[SeasonSummary]) -> None:
        for box in (*self.seasons, *self.sets):
            box.hide()
            box.deleteLater()
        self.seasons = [self._season_box(summary) for summary in summaries]
        self.sets = [self._set_box(*listed) for listed in sets_on_offer()]
        self._own.setVisible(bool(summaries))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        abreast = max((self.width() - 56) // _BOX_WIDTH, 1)
        for grid, boxes in zip(self._grids, (self.seasons, self.sets), strict=True):
            for index, box in enumerate(boxes):
                grid.removeWidget(box)
                grid.addWidget(box, index // abreast, index % abreast)
            for index in range(max(abreast, grid.columnCount())):
                grid.setColumnStretch(index, index < abreast)

    def _season_box(self, summary: SeasonSummary) -> SeasonTile:
        note = f"{summary.played:,} of {summary.fixtures:,} games  ·  {summary.touched:%d %b %Y}"
        done = summary.played / summary.fixtures if summary.fixtures else None
        box = SeasonTile(
            summary.name, "Cannot be opened" if summary.problem else note, summary.teams, done
        )
        box.setToolTip(tip(summary.problem or str(summary.path)))
        box.clicked.connect(lambda: self.opened.emit(summary.path))
        return box

    def _set_box(self, folder: Path, name: str, sport: str) -> SeasonTile:
        files, teams = library.card_files(folder), []
        for path in files[:TEAMS_SHOWN]:
            with suppress(UserError, msgspec.ValidationError):
                teams.append(msgspec.convert(cardfile.read_json(path), TeamCard))
        box = SeasonTile(name, f"{sports.sport(sport).title}  ·  {len(files)} teams", teams, None)
        box.setFixedHeight(_BOX_HEIGHT - 16)
        box.clicked.connect(lambda: self.started.emit(folder))
        return box
