"""The tabs below the felt: commentary, score sheet, box score and charts."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QScrollArea, QTabWidget, QWidget

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.reports import box_scores
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.ui.kit.emblem import side_colors
from lacrosse_desktop.ui.kit.grid_view import GridView
from lacrosse_desktop.ui.kit.widgets import column, label, panel, row
from lacrosse_desktop.ui.table.commentary import CommentaryView, StatBars
from lacrosse_desktop.ui.table.controller import Controller, Scene
from lacrosse_desktop.ui.table.guide import Guide
from lacrosse_desktop.ui.table.surface import TableKit


class GridRow(QScrollArea):
    """Titled grids side by side, scrolling sideways as one if they do not fit."""

    def __init__(self, grids_of: Callable[[Scene], list[Grid]]) -> None:
        super().__init__(widgetResizable=True)
        self._grids_of = grids_of
        self._row = row(spacing=10, margin=6)
        self.views: list[GridView] = []
        self._frames: list[tuple[QWidget, QLabel]] = []
        self.setWidget(panel(self._row, ""))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_scene(self, scene: Scene) -> None:
        grids = self._grids_of(scene)
        for grid in grids[len(self.views) :]:
            view, title = GridView(sortable=not grid.key), label(role="heading")
            view.setMinimumHeight(1)
            self.views.append(view)
            self._frames.append((panel(column(title, view, spacing=3), ""), title))
            self._row.addWidget(self._frames[-1][0])
        for place, (frame, _) in enumerate(self._frames):
            frame.setVisible(place < len(grids))
        read = {c.grid: c.row for r in scene.play for c in r.caption.cells if c.side == NOBODY}
        for view, (frame, title), grid in zip(self.views, self._frames, grids, strict=False):
            view.show_grid(grid)
            title.setText(grid.title)
            self._row.setStretchFactor(frame, view.natural_width())
            view.setMinimumWidth(view.narrowest_width())
            view.clearSelection()
            if grid.key in read:
                view.select(read[grid.key])


class Panels(QTabWidget):
    """The tabs under the table. Only the one in front is kept up to date."""

    def __init__(self, controller: Controller, kit: TableKit) -> None:
        super().__init__()
        record, self._narrator = controller.record, controller.narrator
        sport, colors = record.sport, side_colors(record.setup.teams)
        self._scene = controller.scene
        self.commentary = CommentaryView(colors)
        self.guide = Guide(kit.lessons)
        self._bars = StatBars([stat for stat in sport.stats if stat.key in kit.compared], colors)
        talk = row(self.guide, self.commentary, self._bars, margin=6, shares=[5, 5, 3])
        self.addTab(panel(talk, ""), "Commentary")
        self.addTab(GridRow(lambda scene: self._narrator.summaries(scene.log)), "Score Sheet")
        self.addTab(GridRow(lambda s: box_scores.box_score_grids(sport, s.box)[1:]), "Box Score")
        self.addTab(GridRow(lambda scene: sport.chart_grids(record.setup.charts)), "Charts")
        self.setMinimumWidth(1)  # the controls in its corner give way as it narrows
        self.setAccessibleName("The game's record")
        self.currentChanged.connect(self._refresh)

    def set_guided(self, guided: bool) -> None:
        self.guide.setVisible(guided)
        self._bars.setVisible(not guided)

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        self._refresh()

    def _refresh(self) -> None:
        front, scene = self.currentWidget(), self._scene
        if isinstance(front, GridRow):
            front.show_scene(scene)
        else:
            self.commentary.commentary.show_remarks(self._narrator.commentary(scene.log))
            self._bars.show_box(scene.box)
            self.guide.show_scene(scene)
