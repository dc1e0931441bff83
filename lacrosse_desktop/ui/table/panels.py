"""The tabs below the felt: commentary, score sheet, box score, charts and story."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QScrollArea, QTabWidget, QWidget

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.reports import box_scores
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.ui.kit.emblem import side_colors
from lacrosse_desktop.ui.kit.grid_view import GridView
from lacrosse_desktop.ui.kit.row_tips import RowTips
from lacrosse_desktop.ui.kit.widgets import column, label, panel, row
from lacrosse_desktop.ui.table.commentary import CommentaryView, StatBars
from lacrosse_desktop.ui.table.controller import Controller, Scene
from lacrosse_desktop.ui.table.guide import Guide
from lacrosse_desktop.ui.table.surface import SideTable, TableKit
from lacrosse_desktop.ui.table.tactics_card import TacticsCard

if TYPE_CHECKING:
    from lacrosse_desktop.ui.table.story import StoryPanel

_ROOM_FOR_THREE = 1700


class GridRow(QScrollArea):
    """Titled grids side by side, scrolling sideways as one if they do not fit.

    A grid of goalies has few rows, so the next one goes below it.
    """

    def __init__(
        self, grids_of: Callable[[Scene], list[Grid]], tip_of: Callable[[GridView, int], str]
    ) -> None:
        super().__init__(widgetResizable=True)
        self._grids_of, self._tip_of = grids_of, tip_of
        self._row = row(spacing=10, margin=6)
        self.views: list[GridView] = []
        self._frames: list[tuple[QWidget, QLabel]] = []
        self._columns: list[QBoxLayout] = []
        self.setWidget(panel(self._row, ""))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_scene(self, scene: Scene) -> None:
        grids = self._grids_of(scene)
        for grid in grids[len(self.views) :]:
            view, title = GridView(sortable=not grid.key), label(role="heading")
            view.setMinimumHeight(1)
            view.dispensable = box_scores.DISPENSABLE
            RowTips(view, partial(self._tip_of, view))
            self.views.append(view)
            self._frames.append((panel(column(title, view, spacing=3), ""), title))
            if not self._columns or grids[len(self.views) - 2].key != box_scores.GOALIES:
                self._columns.append(column(spacing=6))
                self._row.addLayout(self._columns[-1])
            self._columns[-1].addWidget(self._frames[-1][0], grid.key != box_scores.GOALIES)
        for place, (frame, _) in enumerate(self._frames):
            frame.setVisible(place < len(grids))
        read = {c.grid: c.row for r in scene.play for c in r.caption.cells if c.side == NOBODY}
        for view, (_, title), grid in zip(self.views, self._frames, grids, strict=False):
            view.show_grid(grid)
            title.setText(grid.title)
            if grid.key == box_scores.GOALIES:
                view.setFixedHeight(view.height_for(min(max(len(grid.rows), 2), 3)))
            view.setMinimumWidth(view.narrowest_width())
            view.clearSelection()
            if grid.key in read:
                view.select(read[grid.key])
        for place, (own, view) in enumerate(zip(self._columns, self.views, strict=False)):
            self._row.setStretchFactor(own, view.natural_width() * (place < len(grids)))


class Panels(QTabWidget):
    """The tabs under the table. Only the one in front is kept up to date."""

    def __init__(self, controller: Controller, kit: TableKit) -> None:
        super().__init__()
        record, self._narrator = controller.record, controller.narrator
        sport, colors = record.sport, side_colors(record.setup.teams)
        self._controller, self._scene = controller, controller.scene
        self._stakes = record.stakes
        self.commentary = CommentaryView(colors)
        self.guide = Guide(
            kit.coaching_lessons if sport.is_real_life(record.setup.rules) else kit.lessons
        )
        self.tactics = TacticsCard(controller)
        self._bars = StatBars([stat for stat in sport.stats if stat.key in kit.compared], colors)
        talk = row(
            self.guide, self.commentary, self._bars, self.tactics, margin=6, shares=[5, 5, 3, 7]
        )
        self.addTab(panel(talk, ""), "Commentary")
        tables: dict[str, Callable[[Scene], list[Grid]]] = {
            "Score Sheet": lambda scene: self._narrator.summaries(scene.log),
            "Box Score": lambda scene: box_scores.box_score_grids(sport, scene.box)[1:],
            "Charts": lambda scene: sport.chart_grids(record.setup.charts),
        }
        for name, grids_of in tables.items():
            self.addTab(GridRow(grids_of, self._row_tip), name)
        self._story_room = column()
        self._story_tab = self.addTab(panel(self._story_room, ""), "Story")
        self.setMinimumWidth(1)  # the controls in its corner give way as it narrows
        self.setAccessibleName("The game's record")
        self.currentChanged.connect(self.refresh)

    @cached_property
    def story(self) -> "StoryPanel":
        """Made when first wanted, to keep the seasons' code out of start-up."""
        from lacrosse_desktop.ui.table.story import StoryPanel

        self._story_room.addWidget(story := StoryPanel(self._controller))
        story.show()
        return story

    def may_close(self) -> bool:
        return not self._story_room.count() or self.story.notes.may_close()

    def describe_players(self, tables: list[SideTable]) -> None:
        for table in tables:
            RowTips(table.view, partial(self._card_tip, table))

    def set_guided(self, guided: bool) -> None:
        self.guide.setVisible(guided)
        self._make_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._make_room()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._make_room()

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        self.tactics.show_scene(scene)
        self.refresh()

    def _make_room(self) -> None:
        """The guide and the tactics take the place of the bars, and then of the commentary."""
        extras = sum(not each.isHidden() for each in (self.guide, self.tactics))
        wide = self.width() >= _ROOM_FOR_THREE
        self._bars.setVisible(self.guide.isHidden() and extras <= wide)
        self.commentary.setVisible(extras <= 1 + wide)
        if self.commentary.isVisible():
            remarks = self._narrator.commentary(self._scene.log, self._stakes)
            self.commentary.commentary.show_remarks(remarks)

    def _card_tip(self, table: SideTable, at: int) -> str:
        if (player := table.player_at(at)) == NOBODY:
            return ""
        model = table.view.stock_model
        note = model.struck.get(at) or model.marked.get(at) or ""
        return f"{self.story.player_text(table.side, player)}\n{note.capitalize()}".strip()

    def _row_tip(self, view: GridView, at: int) -> str:
        if (place := view.grid_model.order[at]) >= len(view.grid.rows):
            return ""
        named = box_scores.players_in(self._scene.box, view.grid, place)
        return "\n".join(self.story.player_text(*each) for each in named)

    def refresh(self) -> None:
        front, scene = self.currentWidget(), self._scene
        if isinstance(front, GridRow):
            front.show_scene(scene)
        elif self.currentIndex() == self._story_tab:
            self.story.refresh()
        else:
            self._make_room()
            self._bars.show_box(scene.box)
            self.guide.show_scene(scene)
