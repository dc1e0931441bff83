"""The seasons under way, and the card sets that a new one can start from."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QGridLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
)

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.season.file.season_library import TEAMS_SHOWN, SeasonSummary
from lacrosse_desktop.storage import set_index
from lacrosse_desktop.storage.set_index import ListedSet
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import paint_emblem, team_colors
from lacrosse_desktop.ui.kit.painting import Felt, draw_text, paint_shadow, smooth_painter
from lacrosse_desktop.ui.kit.pickers import SetBox
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, panel, row, tip
from lacrosse_desktop.words import counted

_BOX_WIDTH, _BOX_HEIGHT = 300, 138
_YEARS_ABREAST = 7


class SeasonTile(QAbstractButton):
    """A season, as a tile in its teams' colours."""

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


class LeagueTile(SeasonTile):
    """A league's latest set, with a button for each of its years. Teams are listed when shown."""

    started = Signal(object)
    """The folder of a set."""

    def __init__(self, sets: Sequence[ListedSet]) -> None:
        self._latest, several = sets[0], len(sets) > 1
        title = self._latest.league if several else self._latest.name
        super().__init__(title, sports.sport(self._latest.sport).title, [], None)
        self.setAccessibleName(f"{self._latest.name}, {self._note}")
        self.clicked.connect(partial(self._start, self._latest))
        self.years = [self._year_button(each) for each in sets] if several else []
        grid = QGridLayout(self)
        grid.setContentsMargins(15, _BOX_HEIGHT - 30, 15, 16)
        grid.setSpacing(2)
        for index, year in enumerate(self.years):
            grid.addWidget(year, *divmod(index, _YEARS_ABREAST))
        for index in range(_YEARS_ABREAST):
            grid.setColumnStretch(index, 1)
        lines = -(-len(self.years) // _YEARS_ABREAST)
        grid.setRowStretch(lines, 1)
        self.least_height = _BOX_HEIGHT - 16 + lines * 25
        self._listed = False

    def showEvent(self, event: QShowEvent) -> None:
        self._listed = False

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._listed:
            cards = [team.card for team in set_index.teams(self._latest.folder) if team.card]
            size = f"{len(self.years)} seasons" if self.years else counted(len(cards), "team")
            sport = sports.sport(self._latest.sport).title
            self._teams, self._note = cards[:TEAMS_SHOWN], f"{sport}  ·  {size}"
            self._listed = True
        super().paintEvent(event)

    def _year_button(self, listed: ListedSet) -> QPushButton:
        made = button(listed.year[:4], partial(self._start, listed), "year")
        made.setAccessibleName(f"{listed.name}, {self._note}")
        made.setToolTip(tip(listed.name))
        made.setFixedHeight(23)
        return made

    def _start(self, listed: ListedSet) -> None:
        self.started.emit(listed.folder)


class SeasonLibraryView(Felt):
    opened = Signal(object)
    """The path of a season."""
    started = Signal(object)
    """The folder of a set, or None."""

    def __init__(self) -> None:
        super().__init__()
        self.seasons: list[SeasonTile] = []
        self._summaries: list[SeasonSummary] = []
        self.leagues: list[LeagueTile] = []
        self.finder = SetBox("Find a card set")
        self.finder.setPlaceholderText("Find a set, team or player…")
        self.finder.setMinimumWidth(240)
        self.finder.activated.connect(self._start_found)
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
        items = (
            head,
            self._own,
            self._grids[0],
            row(fresh, STRETCH, self.finder),
            self._grids[1],
            STRETCH,
        )
        inside = panel(column(*items, spacing=12, margin=28), "")
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(inside)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setProperty("role", "clear")
        for clear in (inside, scroller.viewport()):
            clear.setAutoFillBackground(False)
        self.setLayout(column(scroller))

    def show_seasons(self, summaries: list[SeasonSummary]) -> None:
        tiles = zip(self._summaries, self.seasons, strict=True)
        old = {summary.path: (summary, tile) for summary, tile in tiles}
        kept = {s.path: old.pop(s.path)[1] for s in summaries if s in old.get(s.path, ())}
        for _, box in old.values():
            box.hide()
            box.deleteLater()
        self._summaries = summaries
        self.seasons = [kept.get(each.path) or self._season_box(each) for each in summaries]
        self._show_sets(set_index.sets())
        self._own.setVisible(bool(summaries))
        self._arrange()
        for box in (*self.seasons, *self.leagues):
            box.show()
        # Now, or every tile would first be painted squeezed into the old height.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        abreast = max((self.width() - 56) // _BOX_WIDTH, 1)
        for first in range(0, len(self.leagues), abreast):
            beside = self.leagues[first : first + abreast]
            for tile in beside:
                tile.setFixedHeight(max(each.least_height for each in beside))
        tiles: list[Sequence[SeasonTile]] = [self.seasons, self.leagues]
        for grid, boxes in zip(self._grids, tiles, strict=True):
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

    def _show_sets(self, sets: list[ListedSet]) -> None:
        if sets == self.finder.listed:
            return
        for tile in self.leagues:
            tile.hide()
            tile.deleteLater()
        self.finder.offer(sets)
        self.leagues = [
            LeagueTile(shown)
            for group in set_index.by_league(sets)
            for shown in ([group] if group[0].year else [[each] for each in group])
        ]
        for tile in self.leagues:
            tile.started.connect(self.started)

    def _start_found(self) -> None:
        folder = self.finder.folder
        self.finder.setCurrentIndex(-1)
        self.started.emit(folder)
