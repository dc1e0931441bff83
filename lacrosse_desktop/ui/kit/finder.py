"""The drop-down in which any set or team is found: by league and year, by search, or as recent."""

import time
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QLineEdit,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import recent_teams, set_index
from lacrosse_desktop.storage.set_index import Found, ListedSet, ListedTeam
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import paint_emblem
from lacrosse_desktop.ui.kit.grid_view import Index
from lacrosse_desktop.ui.kit.painting import draw_text
from lacrosse_desktop.ui.kit.widgets import column, label, row
from lacrosse_desktop.words import counted

MOST_FOUND = 200
_SIZE, _ROW = QSize(640, 440), 26
_SECONDS_AT_A_TIME = 0.02
_FIRST_MS, _BETWEEN_MS = 150, 10
"""Room for painting, before the listing and between its steps."""
_RECENT = "Recent"
_ROW_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class TeamLister(QObject):
    """Lists sets' teams a few sets at a time, so that a large library never holds up a key."""

    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.listed: list[tuple[ListedSet, list[ListedTeam]]] = []
        self._sets: Sequence[ListedSet] = ()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, sets: Sequence[ListedSet]) -> None:
        self._sets, self.listed = sets, []
        self._timer.start(_FIRST_MS)

    def finish(self) -> None:
        while self.busy:
            self._go_on()

    def _go_on(self) -> None:
        self._timer.setInterval(_BETWEEN_MS)
        until = time.monotonic() + _SECONDS_AT_A_TIME
        for each in self._sets[len(self.listed) :]:
            if time.monotonic() > until:
                return
            self.listed.append((each, set_index.teams(each.folder)))
        self._timer.stop()
        self.finished.emit()


class Finder(QFrame):
    """Leagues, the years of one, and the teams of one year. A search replaces all three."""

    picked = Signal(object)
    """A Found."""

    def __init__(self, parent: QWidget, sets: Sequence[ListedSet], of_teams: bool) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        look = theme.current()
        self.setStyleSheet(
            f"Finder {{ background: {look.window}; border: 1px solid {look.muted}; }}"
        )
        self._of_teams = of_teams
        self.found: list[Found] = []
        """What the last list shows."""
        self.search = QLineEdit(placeholderText="Find a team, player, league or year")
        self.search.setAccessibleName("Find")
        self.leagues, self.years = _list("Leagues"), _list("Years")
        self.results = _list("Teams" if of_teams else "Card sets")
        self.results.setItemDelegate(_FoundDelegate(self))
        self.leagues.setFixedWidth(150)
        self.years.setFixedWidth(130)
        self.status = label(role="muted")
        self._recent = _recent(sets, of_teams)
        self._groups: list[list[ListedSet]] = []
        """The sets of each row of `leagues`; none for a heading, or for the recent teams."""
        self._list_leagues(sets)
        lists = row(self.leagues, self.years, self.results, spacing=6)
        self.setLayout(column(self.search, lists, self.status, spacing=6, margin=8))
        self._lister = TeamLister(self)
        self._lister.finished.connect(self._search_again)
        self._lister.start(sets)
        self.search.textChanged.connect(self._show_results)
        self.leagues.currentRowChanged.connect(self._show_years)
        self.years.currentRowChanged.connect(self._show_results)
        self.results.itemClicked.connect(self._pick)
        for widget in (self.search, self.leagues, self.years, self.results):
            widget.installEventFilter(self)

    def open_at(self, under: QWidget, folder: Path | None, team: str = "") -> None:
        """Drops down from a widget, with this set and team highlighted."""
        holds = ((i, g) for i, g in enumerate(self._groups) for s in g if s.folder == folder)
        first = next(((i, g) for i, g in enumerate(self._groups) if g), (-1, []))
        place, group = next(holds, first)
        self.leagues.setCurrentRow(place)
        self.years.setCurrentRow(next((i for i, s in enumerate(group) if s.folder == folder), 0))
        for index, found in enumerate(self.found):
            if found.within.folder == folder and (not found.team or found.team.name == team):
                self.results.setCurrentRow(index)
        room, corner = under.screen().availableGeometry(), QPoint(0, under.height())
        self.resize(_SIZE.boundedTo(room.size()))
        corner = under.mapToGlobal(corner)
        self.move(
            max(min(corner.x(), room.right() - self.width()), room.left()),
            max(min(corner.y(), room.bottom() - self.height()), room.top()),
        )
        self.show()
        for each in (self.years, self.results):
            each.scrollTo(each.currentIndex())
        self.search.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter picks, Left and Right go from list to list, and letters go to the search."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        key, in_search = event.key(), watched is self.search
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.search.text():
                self._lister.finish()
            self._pick()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and not self.search.text():
            lists = [each for each in (self.leagues, self.years, self.results) if each.isVisible()]
            here = next((i for i, each in enumerate(lists) if each is watched), len(lists) - 1)
            step = 1 if key == Qt.Key.Key_Right else -1
            lists[min(max(here + step, 0), len(lists) - 1)].setFocus()
        elif in_search and key in _ROW_KEYS:
            QApplication.sendEvent(self.results, event)
        elif not in_search and event.text().isalnum():
            self.search.setFocus()
            self.search.insert(event.text())
        else:
            return False
        return True

    def _list_leagues(self, sets: Sequence[ListedSet]) -> None:
        if self._recent:
            self._add_league(_RECENT, [])
        sport = ""
        for group in set_index.by_league(sets):
            if group[0].sport != sport:
                sport = group[0].sport
                self._add_league(sport.upper(), [])
                heading = self.leagues.item(self.leagues.count() - 1)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                heading.setFont(theme.font(10, bold=True, spacing=1))
            self._add_league(group[0].league, group)

    def _add_league(self, name: str, group: list[ListedSet]) -> None:
        self._groups.append(group)
        self.leagues.addItem(one_line(name))

    @property
    def _group(self) -> list[ListedSet]:
        return self._groups[self.leagues.currentRow()] if self._groups else []

    def _show_years(self) -> None:
        self.years.blockSignals(True)
        self.years.clear()
        self.years.addItems([one_line(each.year or each.name) for each in self._group])
        self.years.setCurrentRow(0)
        self.years.blockSignals(False)
        self._show_results()

    def _search_again(self) -> None:
        if self.search.text().strip():
            self._show_results()

    def _show_results(self) -> None:
        wanted, group = self.search.text().strip(), self._group
        found: Iterable[Found] = map(Found, group) if group else self._recent
        if wanted:
            found = self._widened(set_index.search(wanted, self._lister.listed))
            found = list(islice(found, MOST_FOUND))
        elif group and self._of_teams:
            found = self._widened([Found(group[self.years.currentRow()])])
        self.found = list(found)
        self.leagues.setHidden(bool(wanted))
        self.years.setHidden(bool(wanted) or not (group and self._of_teams))
        self.results.clear()
        self.results.addItems([one_line(_title(each, self._of_teams)) for each in self.found])
        self.results.setCurrentRow(0)
        self.status.setText(self._status(wanted))
        self.status.setHidden(not self.status.text())

    def _widened(self, found: Iterable[Found]) -> Iterable[Found]:
        """A set that was found stands for all its teams, or a team for its set."""
        seen = set()
        for each in found:
            if self._of_teams and not each.team:
                teams = set_index.teams(each.within.folder)
                yield from (Found(each.within, team) for team in teams if team.card)
            elif (not each.team or each.team.card) and each.within not in seen:
                yield each
            if not self._of_teams:
                seen.add(each.within)

    def _status(self, wanted: str) -> str:
        if not wanted:
            return "Records are real life's: won, any drawn, and lost." if self._of_teams else ""
        if len(self.found) == MOST_FOUND:
            return f"The first {MOST_FOUND}. Add a league or a year to narrow the search."
        if self._lister.busy:
            return "Searching…"
        kind = "team" if self._of_teams else "set"
        return counted(len(self.found), kind) if self.found else "Nothing found"

    def _pick(self) -> None:
        if self.found:
            found = self.found[self.results.currentRow()]
            self.close()
            self.picked.emit(found)

    def texts(self, found: Found) -> tuple[str, str, str]:
        """A row's name, what more there is to say of it, and its record or size."""
        title, team = _title(found, self._of_teams), found.team
        player = team.players[found.row] if team and found.row is not None else ""
        if team and self._of_teams:
            source = found.within.name if self.years.isHidden() else ""
            return title, "  ·  ".join(filter(None, (player, source))), team.record
        size = counted(len(set_index.teams(found.within.folder)), "team")
        return title, "  ·  ".join(filter(None, (player, team.full_name if team else ""))), size


class _FoundDelegate(QStyledItemDelegate):
    def __init__(self, finder: Finder) -> None:
        super().__init__(finder)
        self._finder = finder

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, _ROW)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, found, box = theme.current(), self._finder.found[index.row()], QRectF(option.rect)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(look.selection))
        elif option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillRect(box, QColor(look.stripe))
        title, more, figure = map(one_line, self._finder.texts(found))
        words = box.adjusted(8, 0, -76, 0)
        if found.team and found.team.card:
            paint_emblem(painter, QRectF(words.left(), box.top() + 3, 20, 20), found.team.card)
            words.adjust(28, 0, 0, 0)
        half = words.width() * 0.48 if more else 0
        draw_text(painter, words.adjusted(0, 0, -half, 0), title, theme.font(13), look.ink, "l")
        words.setLeft(words.right() - half + 6)
        draw_text(painter, words, more, theme.font(12), look.muted, "l")
        draw_text(painter, box.adjusted(0, 0, -8, 0), figure, theme.font(12), look.muted, "r")


def _list(name: str) -> QListWidget:
    made = QListWidget()
    made.setAccessibleName(name)
    made.setUniformItemSizes(True)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setStyleSheet(
        f"QListView::item {{ height: {_ROW}px; padding-left: 4px; }}"
        f"QListView::item:selected {{ background: {theme.current().selection};"
        f" color: {theme.current().ink}; }}"
        f"QListView::item:disabled {{ color: {theme.current().muted}; }}"
    )
    return made


def _title(found: Found, of_teams: bool) -> str:
    return found.team.full_name if found.team and of_teams else found.within.name


def _recent(sets: Sequence[ListedSet], of_teams: bool) -> list[Found]:
    """The teams chosen lately that are still in these sets, or else the sets that they are in."""
    by_folder = {each.folder.name: each for each in sets}
    chosen = [(by_folder[name], file) for name, file in recent_teams.recent() if name in by_folder]
    if not of_teams:
        return list(dict.fromkeys(Found(within) for within, _ in chosen))
    return [
        Found(within, team)
        for within, file in chosen
        for team in set_index.teams(within.folder)
        if team.path.name == file and team.card
    ]
