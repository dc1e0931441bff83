"""A set at a glance: its teams laid out on the felt, and where its figures came from."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import (
    QListWidget,
    QPlainTextEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import library
from lacrosse_desktop.ui.editor import catalog
from lacrosse_desktop.ui.editor.catalog import LibraryFile
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import paint_emblem, team_colors
from lacrosse_desktop.ui.kit.grid_view import Index
from lacrosse_desktop.ui.kit.painting import Felt, draw_text, paint_shadow
from lacrosse_desktop.ui.kit.widgets import column, label, row
from lacrosse_desktop.words import counted

_TILE = QSize(176, 164)
_FIRST_FEW = 8
_CHARTS_NOTE = "Edit and save the standard charts to make your own, then choose them in New Game."


class SetView(QWidget):
    chosen = Signal(object)
    """The path of a card."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[LibraryFile] = []
        self.title, self.summary = label(role="title", wrap=True), label(role="muted", wrap=True)
        self.notes = QPlainTextEdit(readOnly=True)
        self.notes.setAccessibleName("Sources and notes")
        self.notes.setTabChangesFocus(True)
        self.notes.setFixedHeight(96)
        self.tiles = QListWidget()
        self.tiles.setAccessibleName("Cards")
        self.tiles.setViewMode(QListWidget.ViewMode.IconMode)
        self.tiles.setMovement(QListWidget.Movement.Static)
        self.tiles.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.tiles.setStyleSheet("QListView { background: transparent; border: none; }")
        self.tiles.setItemDelegate(_TileDelegate(self))
        for signal in (self.tiles.itemClicked, self.tiles.itemActivated):
            signal.connect(lambda item: self.chosen.emit(self.entries[self.tiles.row(item)].path))
        felt = Felt()
        self.empty = label("No teams yet. Add one with New Team or Import.", "on-felt")
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        felt.setLayout(column(self.tiles, self.empty, margin=12))
        self.tools = row(self.title, spacing=6)
        """The page puts its buttons at the end of this."""
        self.tools.setStretch(0, 1)
        head = column(self.tools, self.summary, spacing=0)
        self.setLayout(column(head, felt, self.notes, shares=[0, 1, 0]))

    def show_set(self, folder: Path) -> None:
        self.entries = catalog.entries(folder)
        self.tiles.clear()
        self.tiles.addItems([entry.name for entry in self.entries])
        self.tiles.setVisible(bool(self.entries))
        self.empty.setVisible(not self.entries)
        title, summary, notes = catalog.CHARTS_TITLE, _CHARTS_NOTE, list[str]()
        if folder != library.user_charts():
            title, summary, notes = self._describe(folder)
        notes = [entry.problem for entry in self._worth_checking(folder) if entry.problem] + notes
        self.title.setText(one_line(title))
        self.summary.setText(summary)
        self.notes.setPlainText("\n".join(notes))
        self.notes.setVisible(bool(notes))

    def _worth_checking(self, folder: Path) -> list[LibraryFile]:
        """The first few files, and any whose name is not known. To read all would be slow."""
        first = 0 if library.is_shipped(folder) else _FIRST_FEW
        return [e for i, e in enumerate(self.entries) if i < first or e.name == e.path.name]

    def _describe(self, folder: Path) -> tuple[str, str, list[str]]:
        try:
            bare = not (folder / library.SET_FILE).exists()
            info = library.load_set(folder).info if bare else library.read_set_info(folder)
        except UserError as error:
            return folder.name, "The set's own file cannot be read.", [str(error)]
        facts = [info.sport.title(), counted(len(self.entries), "team")]
        facts += [f"a schedule of {counted(len(info.games), 'game')}"] if info.games else []
        facts += ["editing a card makes your own copy"] if library.is_shipped(folder) else []
        return (
            info.name,
            "  ·  ".join(facts),
            [*(f"Source: {s}" for s in info.sources), *info.notes],
        )


class _TileDelegate(QStyledItemDelegate):
    def __init__(self, view: SetView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return _TILE

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, entry = theme.current(), self._view.entries[index.row()]
        box, team = QRectF(option.rect).adjusted(8, 8, -8, -8), entry.cover
        main, trim = team_colors(team) if team else (QColor(look.felt_edge), QColor(look.lit))
        outline = QPainterPath()
        outline.addRoundedRect(box, 8, 8)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_shadow(painter, box, 8, 4)
        painter.fillPath(outline, QColor(look.stock))
        painter.save()
        painter.setClipRect(
            QRectF(box.left(), box.top(), box.width(), 46), Qt.ClipOperation.IntersectClip
        )
        painter.fillPath(outline, main)
        painter.fillRect(QRectF(box.left(), box.top() + 43, box.width(), 3), trim)
        painter.restore()
        if team:
            disc = QRectF(box.center().x() - 32, box.top() + 14, 64, 64)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(look.stock))
            painter.drawEllipse(disc)
            paint_emblem(painter, disc.adjusted(4, 4, -4, -4), team)
        playable = not entry.state
        place, name = team.name_lines if team else ("", entry.name)
        for top, text, font, ink in (
            (80, place, theme.font(11), look.stock_muted),
            (98, name, theme.font(15, bold=True), look.stock_ink),
            (121, _caption(entry), theme.font(11), look.stock_muted if playable else look.error),
        ):
            line = QRectF(box.left() + 6, box.top() + top, box.width() - 12, 20)
            draw_text(painter, line, text, font, ink)
        if option.state & (QStyle.StateFlag.State_HasFocus | QStyle.StateFlag.State_MouseOver):
            painter.strokePath(outline, QPen(QColor(look.lit), 3))
        painter.restore()


def _caption(entry: LibraryFile) -> str:
    if entry.state:
        return "Unfinished" if entry.card else "Cannot be read"
    if not (entry.listed and entry.cover):
        return entry.card.sport.title if entry.card else ""
    return "  ·  ".join(filter(None, (entry.record, counted(len(entry.listed.players), "player"))))
