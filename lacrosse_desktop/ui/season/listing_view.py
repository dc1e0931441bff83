"""A season's tables, with emblems beside the teams and rows that open what they speak of."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QScrollArea,
    QWidget,
)

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.reports import box_scores
from lacrosse_desktop.reports.grid import Column, Grid, Value
from lacrosse_desktop.season.reports import player_lines
from lacrosse_desktop.season.reports.listing import Link, Listing
from lacrosse_desktop.season.reports.titles import shared
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.grid_view import GridView
from lacrosse_desktop.ui.kit.painting import draw_text
from lacrosse_desktop.ui.kit.row_tips import RowTips
from lacrosse_desktop.ui.kit.widgets import STRETCH, column, label, panel, row
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.marks import DRAWN

_EMBLEM = 17


class ListingView(GridView):
    """A season's table on screen. With a `fixture`, the figures are of that game alone."""

    def __init__(self, controller: SeasonController, fixture: int | None = None) -> None:
        self.controller, self._fixture = controller, fixture
        self.cut = 0
        """A line is drawn under this many rows: those who go on."""
        self.if_empty = "Nothing yet"
        super().__init__()
        self.dispensable = ("form", "for", "how", "date", *box_scores.DISPENSABLE)
        self.opened.connect(self._follow)
        RowTips(self, self.note_at)

    @property
    def links(self) -> list[Link]:
        return self.grid.links if isinstance(self.grid, Listing) else []

    def sorted_grid(self) -> Grid:
        """The grid to copy or share, which says what season it is from."""
        return shared(super().sorted_grid(), self.controller.season, self._fixture)

    def width_for(self, column: int) -> int:
        kind = self.grid.columns[column].kind
        if kind in DRAWN:
            return DRAWN[kind].width
        return super().width_for(column) + (_EMBLEM + 8 if kind == "team" else 0)

    def note_at(self, row: int) -> str:
        """The tooltip of a row on show: its own note, and the lines of a player that it names."""
        if not 0 <= row < len(self.grid.rows):
            return ""
        place, season = self.grid_model.order[row], self.controller.season
        notes = self.grid.notes[place : place + 1] if isinstance(self.grid, Listing) else []
        if self.links and self.links[place].kind == "player":
            notes.append(player_lines.in_season(season, self.links[place].player))
        elif self._fixture is not None and (game := season.results.get(self._fixture)):
            box = game.box_score(season.plan)
            for side, at in box_scores.players_in(box, self.grid, place):
                line = box_scores.game_line(season.plan.sport, box.sides[side].players[at].stats)
                player = game.revision(season.plan, side).players[at]
                notes.append(player_lines.in_season(season, player, line))
        return "\n".join(filter(None, notes))

    def paint_cell(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        font: QFont,
        column: Column,
        values: list[Value],
    ) -> None:
        plan, look = self.controller.plan, theme.current()
        if drawn := DRAWN.get(column.kind):
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            drawn.paint(painter, box, dict(zip(self.grid.keys, values, strict=True)))
            painter.restore()
        elif column.kind == "verdict":
            ink = {"Card": look.error, "Fluk": look.accent}.get(text[:4], look.muted)
            draw_text(painter, box, text, font, ink, column.align)
        elif column.kind == "team" and text in self.controller.cards:
            place = box.toRect()
            place.setWidth(_EMBLEM)
            self.controller.icon(text).paint(painter, place)
            mine = plan.terms.my_team != NOBODY and text == plan.teams[plan.terms.my_team].name
            beside = box.adjusted(_EMBLEM + 6, 0, 0, 0)
            draw_text(painter, beside, text, self.bold if mine else font, look.ink, "l")
        else:
            font = self.bold if column.strong else font
            super().paint_cell(painter, box, text, font, column, values)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.grid.rows:
            with QPainter(self.viewport()) as painter:
                room = QRectF(self.viewport().rect())
                draw_text(painter, room, self.if_empty, theme.font(13), theme.current().muted)
        order = self.grid_model.order
        if 0 < self.cut < len(order) and order == sorted(order):
            y = self.rowViewportPosition(self.cut)
            with QPainter(self.viewport()) as painter:
                painter.setPen(QPen(QColor(theme.current().accent), 1, Qt.PenStyle.DashLine))
                painter.drawLine(0, y, self.viewport().width(), y)

    def _follow(self, place: int) -> None:
        if self.links:
            self.controller.opened.emit(self.links[place])


class FixtureView(ListingView):
    """A list of fixtures, whose selected row is the current fixture."""

    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.dispensable += ("game", "real")
        self.selectionModel().selectionChanged.connect(self._choose)
        controller.chosen.connect(self.follow_controller)

    def follow_controller(self) -> None:
        link = Link("game", NOBODY if self.controller.fixture is None else self.controller.fixture)
        if link not in self.links:
            self.clearSelection()
        elif self.selected() != self.links.index(link):
            self.select(self.links.index(link))
            self.scrollTo(self.currentIndex())

    def _choose(self) -> None:
        if (place := self.selected()) is not None:
            self.controller.choose(self.links[place].number)


class Boards(QScrollArea):
    """Titled tables at their full height, as many abreast as fit, up to `abreast`."""

    def __init__(
        self, controller: SeasonController, abreast: int, fixture: int | None = None
    ) -> None:
        super().__init__(widgetResizable=True)
        self._controller, self._abreast, self._fixture = controller, abreast, fixture
        self.tight = fixture is not None
        """Whether tables give up padding and columns to stand abreast."""
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 2, 0)
        self._grid.setSpacing(10)
        self.setWidget(panel(column(self._grid, STRETCH, spacing=0, shares=(0, 1)), ""))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.views: list[ListingView] = []
        self._boards: list[Board] = []

    def show_grids(self, grids: Sequence[Grid]) -> None:
        for board in self._boards[len(grids) :]:
            board.hide()
            board.deleteLater()
        del self._boards[len(grids) :], self.views[len(grids) :]
        for _ in grids[len(self.views) :]:
            self.views.append(ListingView(self._controller, self._fixture))
            self._boards.append(Board(self.views[-1], roomy=True))
        for board, grid in zip(self._boards, grids, strict=True):
            board.show_grid(grid)
        GridView.line_up(self.views)
        for view in self.views:
            view.fit_to_rows()
            view.setMinimumWidth(view.narrowest_width())
            if not view.grid.rows:
                view.setFixedHeight(view.height_for(2))
        self._arrange()

    def grids(self) -> list[Grid]:
        return [view.sorted_grid() for view in self.views]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        width = GridView.narrowest_width if self.tight else GridView.natural_width
        needs = (max(width(b.view), b.title.sizeHint().width()) for b in self._boards)
        widest = max(needs, default=0) + 30
        abreast = max(min(self._abreast, len(self.views), (self.width() - 10) // widest), 1)
        for index, board in enumerate(self._boards):
            self._grid.removeWidget(board)
            self._grid.addWidget(board, index // abreast, index % abreast)
        for index in range(self._abreast):
            self._grid.setColumnStretch(index, index < abreast)


class Board(QFrame):
    """A table under its title, on a sheet. `beside` stands to the right of the title."""

    def __init__(self, view: ListingView, *beside: QWidget, roomy: bool = False) -> None:
        super().__init__()
        self.view, self.title = view, label(role="heading")
        self.setProperty("role", "panel")
        view.setProperty("role", "bare")
        head = row(self.title, STRETCH, *beside, spacing=6)
        head.setContentsMargins(4, 0, 0, 0)
        self.box = column(head, view, *([STRETCH] if roomy else []), spacing=2, margin=7)
        self.setLayout(self.box)

    def show_grid(self, grid: Grid) -> None:
        self.title.setText(grid.title)
        self.view.show_grid(grid)

    def fit(self, most_rows: int) -> None:
        """Keeps the board no taller than its rows need."""
        around = self.box.sizeHint().height() - self.view.sizeHint().height()
        rows = min(len(self.view.grid.rows), most_rows)
        self.setMaximumHeight(around + self.view.height_for(rows) + 2 * self.frameWidth() + 2)
