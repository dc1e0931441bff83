"""The wizard's first page: where the league is to come from."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from lacrosse_desktop.engine.game import new_seed
from lacrosse_desktop.importer import invented
from lacrosse_desktop.ui.kit.pickers import spin_box
from lacrosse_desktop.ui.kit.widgets import STRETCH, Item, button, column, label, panel, row

_LARGEST_SEED = 999_999
_ROOM_FOR_STEPS = 460
_STEPS = (
    ("1  Find a table", "Players' totals for a season: goals, and games or minutes, at the least."),
    ("2  Check the columns", "The usual headings are recognised. You can correct any guess."),
    ("3  Build", "Cards are fitted to the figures, then replayed beside the real season."),
)


class StartPage(QWidget):
    open_wanted = Signal()
    paste_wanted = Signal()
    template_wanted = Signal()
    fiction_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.open = button("&Open a File…", self.open_wanted.emit, "primary")
        self.paste = button("&Paste a Table", self.paste_wanted.emit)
        self.template = button("Save a &Template…", self.template_wanted.emit)
        self.invent = button("&Invent a League", self.fiction_wanted.emit)
        self.teams = spin_box(
            "Teams", invented.FEWEST_TEAMS, invented.MOST_TEAMS, invented.USUAL_TEAMS
        )
        self.seed = spin_box("Seed", 0, _LARGEST_SEED, new_seed() % _LARGEST_SEED)
        typing = _choice(
            "Type in your own",
            "A blank spreadsheet with the right headings. Fill it in, then open it here.",
            row(self.template, STRETCH),
        )
        inventing = _choice(
            "No real names",
            "A fictional league, with its own teams, players and schedule.",
            row(label("Teams"), self.teams, label("Seed"), self.seed, STRETCH, self.invent),
        )
        layout = column(self._statistics(), row(typing, inventing, spacing=12), spacing=12)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._steps.setVisible(self.height() >= _ROOM_FOR_STEPS)

    def _statistics(self) -> QFrame:
        steps = [
            column(_centred(title, "heading"), _centred(text, "muted"), STRETCH, spacing=4)
            for title, text in _STEPS
        ]
        self._steps = panel(row(*steps, spacing=36), role="")
        return panel(
            column(
                STRETCH,
                _centred("From statistics", "title"),
                _centred("Drop a file here, or copy a table from a web page and paste it.", ""),
                _centred("CSV, TSV, XLSX, XLS, ODS, JSON or a saved web page", "muted"),
                row(STRETCH, self.open, self.paste, STRETCH, margin=12),
                STRETCH,
                self._steps,
                margin=24,
            )
        )


def _centred(text: str, role: str) -> QLabel:
    made = label(text, role, wrap=True)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def _choice(title: str, text: str, controls: Item) -> QFrame:
    words = label(text, "muted", wrap=True)
    return panel(column(label(title, "heading"), words, STRETCH, controls, margin=18))
