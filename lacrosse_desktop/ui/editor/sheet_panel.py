"""One tab of the editor: its sheets, each under its title and the buttons for its rows."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QScrollArea, QSizePolicy, QWidget

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.ui.editor.problems import Problem
from lacrosse_desktop.ui.editor.sheet_view import SheetView
from lacrosse_desktop.ui.editor.sheets import CardSheet, EditorTab
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, panel, row


class SheetPanel(QWidget):
    commanded = Signal(str)
    """One of add, remove, up, down and transfer, once the sheet has the focus."""

    def __init__(self, sheet: CardSheet) -> None:
        super().__init__()
        self.view = SheetView()
        self.title = label()
        self.title.setFont(theme.font(13, bold=True))
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.title.setMinimumHeight(24)
        self.buttons: dict[str, QPushButton] = {}
        words = {"add": "Add", "remove": "Remove"} if sheet.new_row else {}
        words |= {"up": "Up", "down": "Down", "transfer": "To team…"} if sheet.people else {}
        heading = row(spacing=0)
        heading.addWidget(self.title, 1)
        for command, text in words.items():
            self.buttons[command] = button(text, self._commander(command), "link")
            self.buttons[command].setAccessibleName(f"{sheet.title}: {text}")
            # The Edit menu has the same commands, with keys; Tab goes from sheet to sheet.
            self.buttons[command].setFocusPolicy(Qt.FocusPolicy.NoFocus)
            heading.addWidget(self.buttons[command])
        layout = column(heading, self.view, spacing=1)
        if sheet.rows_shown:
            layout.addStretch()
        else:
            self.view.setMinimumHeight(110)
        self.setLayout(layout)

    def _commander(self, command: str) -> Callable[[], None]:
        def press() -> None:
            self.view.setFocus()
            self.view.entered.emit()
            self.commanded.emit(command)

        return press


class TabPanel(QScrollArea):
    refit_wanted = Signal()

    def __init__(self, tab: EditorTab) -> None:
        super().__init__()
        self.panels: list[SheetPanel] = []
        self.note, self.game_day = tab.note, tab.game_day
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        layout = column(spacing=4)
        layout.setContentsMargins(0, 4, 0, 0)
        for sheets in tab.lines:
            line = row(spacing=10)
            for sheet in sheets:
                self.panels.append(SheetPanel(sheet))
                line.addWidget(self.panels[-1], 30 + sum(each.width for each in sheet.columns))
            layout.addLayout(line, int(not sheets[0].rows_shown))
        if all(sheets[0].rows_shown for sheets in tab.lines):
            layout.addStretch(1)
        if tab.refits:
            self.refit = button(
                "Refit the Card to These Figures", self.refit_wanted.emit, "primary"
            )
            layout.addLayout(row(STRETCH, self.refit))
        self.setWidget(panel(layout, role=""))

    @property
    def views(self) -> list[SheetView]:
        return [shown.view for shown in self.panels]

    def show_card(self, tab: EditorTab, raw: Raw, problems: Sequence[Problem]) -> None:
        for shown, sheet in zip(self.panels, tab.sheets, strict=True):
            shown.title.setText(sheet.title)
            shown.view.show_card(sheet, raw, problems)
