"""The print dialog, with its live preview, and the ways into it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QPushButton, QScrollArea, QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.sport import AnySetup, AnySport
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.printing import materials
from lacrosse_desktop.printing.document import PAPERS, Document, Paper, local_paper
from lacrosse_desktop.printing.report import game_report
from lacrosse_desktop.printing.sports import pages_for
from lacrosse_desktop.storage import cardfile
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.owner import shell_of
from lacrosse_desktop.ui.kit.pickers import combo
from lacrosse_desktop.ui.kit.widgets import STRETCH, action, button, column, label, panel, row
from lacrosse_desktop.ui.printing import sending
from lacrosse_desktop.ui.printing.choices import (
    CARDS,
    CUT_OUT,
    GAME_DAY,
    LARGE_SHEET,
    SHEET,
    MaterialChoices,
    PrintChoices,
    titled,
)
from lacrosse_desktop.ui.printing.page_view import ZOOMS, PageView

Key = QKeySequence.StandardKey


def print_materials(parent: QWidget) -> None:
    dialogs.run(PrintDialog(parent, "Print sheets, cards or the kit", MaterialChoices()))


def print_game(parent: QWidget, record: Record) -> None:
    unplayed = partial(materials.filled_sheets, record.sport, [record.setup])
    played = {
        "Completed score &sheet": partial(materials.completed_sheet, record),
        "Completed &large sheet": partial(materials.completed_sheet, record, True),
        "Game &report": partial(game_report, record),
        "Game report with c&ommentary": partial(game_report, record, True),
        "&Fresh sheet for these teams": unplayed,
        "Fresh lar&ge sheet for these teams": partial(unplayed, large=True),
        "Both teams' &cards": partial(materials.game_cards, record.sport, [record.setup]),
    }
    if pages_for(record.sport).cut_outs:
        played[CUT_OUT] = partial(materials.game_cards, record.sport, [record.setup], True)
    dialogs.run(PrintDialog(parent, "Print this game", PrintChoices(played)))


def print_round(
    parent: QWidget, sport: AnySport, setups: Sequence[AnySetup], notes: Sequence[str] = ()
) -> None:
    sheets = partial(materials.filled_sheets, sport, setups, notes)
    makers = {SHEET: sheets, LARGE_SHEET: partial(sheets, large=True)}
    if all(sport.is_real_life(setup.rules) for setup in setups):
        makers[GAME_DAY] = partial(materials.game_cards, sport, setups)
    dialogs.run(PrintDialog(parent, "Print score sheets", PrintChoices(makers)))


def print_cards(parent: QWidget, teams: Sequence[TeamCard]) -> None:
    setups = [materials.real_life_setup(team, team, {}) for team in teams]
    makers = {
        CARDS: partial(materials.cards, teams),
        GAME_DAY: partial(materials.usual_cards, setups),
    }
    if any(pages_for(cardfile.sport_of(team)).cut_outs for team in teams):
        makers[CUT_OUT] = partial(materials.cards, teams, cut_out=True)
    dialogs.run(PrintDialog(parent, "Print", PrintChoices(makers)))


class PrintDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, choices: PrintChoices) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.choices = choices
        self.document: Document | None = None
        shell = shell_of(parent)
        self._remembered = shell.settings.remembered if shell else {}
        self.view = PageView()
        self.papers = combo("Paper")
        for key, paper in PAPERS.items():
            self.papers.addItem(f"{paper.name} ({paper.width:g} × {paper.height:g} mm)", key)
        wanted = self._remembered.get("paper", local_paper())
        self.papers.setCurrentIndex(max(self.papers.findData(wanted), 0))
        self.name, self.status = label(role="heading", wrap=True), label(role="muted", wrap=True)
        self.position = label(role="muted")
        self.position.setMinimumWidth(130)  # its text grows as the pages are set
        self.print_button = button("&Print…", partial(self._send, sending.to_printer), "primary")
        self.save_button = button("Save as P&DF…", partial(self._send, sending.to_pdf))
        self.setLayout(row(self._side(), column(self.view, self._bar()), spacing=12, margin=12))
        self.addAction(action(self, "Print", self.print_button.click, Key.Print))
        self.addAction(action(self, "Save", self.save_button.click, Key.Save))
        self.resize(QSize(1060, 900).boundedTo(self.screen().availableSize() - QSize(40, 60)))

        # One change, such as another set, can set off several signals.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        choices.changed.connect(self._soon.start)
        self.papers.currentIndexChanged.connect(self._change_paper)
        self.view.moved.connect(self._show_position)
        self._refresh()

    @property
    def paper(self) -> Paper:
        return PAPERS[self.papers.currentData()]

    def _side(self) -> QWidget:
        paper, close = titled("Paper", self.papers), button("Close", self.reject)
        buttons = column(self.print_button, self.save_button, close, spacing=6)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(inside := panel(column(self.choices, paper, STRETCH, spacing=12), ""))
        for clear in (inside, scroller.viewport()):
            clear.setAutoFillBackground(False)
        side = panel(column(self.name, scroller, self.status, buttons, spacing=8, margin=14))
        side.setFixedWidth(300)
        self.name.setVisible(len(self.choices.kinds) == 1)
        return side

    def _bar(self) -> QWidget:
        def tool(text: str, name: str, pressed: Callable[[], None], *keys: str) -> QPushButton:
            made = button(text, pressed)
            made.setAccessibleName(name)
            made.setToolTip(f"{name} ({keys[0]})")
            self.addAction(action(self, name, pressed, *keys))
            return made

        self._back = tool("‹", "Previous page", partial(self.view.turn, -1), "PgUp")
        self._on = tool("›", "Next page", partial(self.view.turn, 1), "PgDown")
        self._out = tool("–", "Zoom out", partial(self.view.zoom_by, -1), "Ctrl+-")
        self._in = tool("+", "Zoom in", partial(self.view.zoom_by, 1), "Ctrl++", "Ctrl+=")
        zoom = (label("Zoom", "muted"), self._out, self._in)
        return panel(row(self._back, self._on, self.position, STRETCH, *zoom), role="")

    def _change_paper(self) -> None:
        self._remembered["paper"] = self.papers.currentData()
        self._refresh()

    def _refresh(self) -> None:
        self._soon.stop()
        try:
            self.document = self.choices.document()
            if not self.document.sections:
                raise UserError("There is nothing to print.")
            self.name.setText(self.document.title)
            self.status.setText("")
        except UserError as error:
            self.document = None
            self.status.setText(str(error))
        self.view.show_pages(self.document.steps(self.paper) if self.document else iter(()))
        for each in (self.print_button, self.save_button):
            each.setEnabled(self.document is not None)

    def _show_position(self) -> None:
        view, count = self.view, len(self.view.pages)
        more = "…" * view.loading
        empty = "Setting the pages…" * view.loading
        self.position.setText(f"Page {view.current + 1} of {count}{more}" if count else empty)
        self._back.setEnabled(view.current > 0)
        self._on.setEnabled(view.current < count - 1)
        self._out.setEnabled(view.zoom > 0)
        self._in.setEnabled(view.zoom < len(ZOOMS) - 1)

    def _send(self, how: Callable[[QWidget, Document, Paper], str]) -> None:
        if self._soon.isActive():
            self._refresh()
        if self.document:
            self.status.setText(how(self, self.document, self.paper))
