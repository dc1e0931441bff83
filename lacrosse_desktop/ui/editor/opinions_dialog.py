"""The dialog that makes a team from names, positions and stars."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QDoubleSpinBox, QLineEdit, QWidget

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import MOST_PLAYERS, TeamCard
from lacrosse_desktop.cards.opinions import MOST_STARS, Level, Opinion
from lacrosse_desktop.engine.judging import Judged
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.ui.editor.opinion_cards import people_on, read_people, told_apart
from lacrosse_desktop.ui.editor.opinion_table import OpinionTable
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.painting import Felt
from lacrosse_desktop.ui.kit.pickers import combo
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row
from lacrosse_desktop.ui.manifests import table_kit

_PREVIEW_MS = 60
_ROOM_FOR_PREVIEW = 1200


class OpinionsDialog(QDialog):
    """It starts from a card's opinions, or from none; `team` is the card that they now give."""

    def __init__(
        self, parent: QWidget, sport: AnySport, name: str, old: TeamCard | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Team from Opinions")
        self._sport, self._name, self._old = sport, name, old
        judge = self._judge = sports.MANIFESTS[sport.key].judge()
        self.team: TeamCard | None = None
        self.people: Sequence[Judged] = ()
        self.levels, self.goals = combo("Level"), QDoubleSpinBox(decimals=1, singleStep=0.5)
        self.levels.addItems([f"{e.name}: {e.goals:g} goals a game" for e in judge.levels])
        self.levels.addItem("Another: about…")
        self.levels.setMinimumWidth(200)
        self.goals.setRange(judge.fewest_goals, judge.most_goals)
        self.goals.setSuffix(" goals a game")
        self.goals.setAccessibleName("Goals a game")
        self.names = QLineEdit(placeholderText="Paste a list of names, or type one and press Enter")
        self.names.setAccessibleName("Names")
        self.table = OpinionTable(judge)
        self.verdict = label(wrap=True)
        self.done_button = button(
            "Remake the Card" if old else "Make the Team", self.accept, "primary"
        )
        self.done_button.setDefault(True)
        self.preview: QWidget = QWidget()
        self._felt, self._later = Felt(), QTimer(self, singleShot=True, interval=_PREVIEW_MS)
        self._lay_out()
        self._show_level(self._level_of(old) if old else judge.levels[0])
        self._later.timeout.connect(self._draw)
        self.levels.currentIndexChanged.connect(self._rate)
        self.goals.valueChanged.connect(self._rate)
        self.names.textEdited.connect(self._take_a_list)
        self.table.pasted.connect(self._add)
        self.table.cells.edited.connect(self._rate)
        self.table.cells.show_people(people_on(judge, old) if old else [])
        self.table.selectRow(0)
        (self.table if old else self.names).setFocus()

    def level(self) -> Level:
        known = self._judge.levels[self.levels.currentIndex() :]
        return known[0] if known else self._judge.level_of(self.goals.value())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a name adds him, and does not close the dialog."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.names.hasFocus():
            self._add_typed()
        else:
            super().keyPressEvent(event)

    def reject(self) -> None:
        start = people_on(self._judge, self._old) if self._old else []
        if self.table.cells.people == start or dialogs.ask(
            self, "Discard these opinions?", "Discard"
        ):
            super().reject()

    def _lay_out(self) -> None:
        judge = self._judge
        letters = ", ".join(mark[0] for mark in judge.positions)
        traits = f"{MOST_STARS + 1}-{MOST_STARS + len(judge.traits)}"
        keys = (
            f"Click, or type {letters} for the position, {traits} for traits, and 1-{MOST_STARS} "
            "for the stars and the next player. Three stars is average for the level."
        )
        title = label(self._name, "title")
        title.setMaximumWidth(340)
        top = row(title, STRETCH, label("Level"), self.levels, self.goals)
        adding = row(self.names, button("Remove", self.table.remove_rows, "link"))
        left = column(top, adding, self.table, label(keys, "muted", wrap=True), shares=[0, 0, 1])
        self._felt.setLayout(column(self.preview, margin=6))
        self._felt.setAccessibleName("Preview")
        foot = row(self.verdict, button("Cancel", self.reject), self.done_button, shares=[1])
        both = row(left, self._felt, spacing=14, shares=[3, 2])
        self.setLayout(column(both, foot, spacing=10, margin=16, shares=[1]))
        room = dialogs.room_on_screen(self)
        self._felt.setMinimumWidth(420)
        self._felt.setVisible(room.width() >= _ROOM_FOR_PREVIEW)
        self.resize(min(1240, room.width()), min(670, room.height()))

    def _level_of(self, team: TeamCard) -> Level:
        goals, games = team.real.get(self._sport.goals_for), team.real.get("games")
        played = self._judge.level_of(goals / games) if goals and games else None
        return team.level or played or self._judge.levels[-1]

    def _show_level(self, level: Level) -> None:
        known = self._judge.levels
        self.levels.setCurrentIndex(known.index(level) if level in known else len(known))
        self.goals.setValue(level.goals)

    def _take_a_list(self, text: str) -> None:
        if text.splitlines() not in ([], [text]):
            self._add_typed()

    def _add_typed(self) -> None:
        text = self.names.text()
        self.names.clear()
        self._add(text)

    def _add(self, text: str) -> None:
        people = self.table.cells.people
        with dialogs.reporting(self):
            more = read_people(self._judge, text, len(people))
            if len(people) + len(more) > MOST_PLAYERS:
                raise UserError(f"A team may have {MOST_PLAYERS} players, so none were added.")
            self.table.cells.show_people([*people, *more])
            self.table.setCurrentIndex(self.table.cells.index(len(people), 0))
            if len(more) > 1:
                self.table.setFocus()

    def _rate(self) -> None:
        self.goals.setVisible(not self.level().name)
        self.team, self.people = None, told_apart(self.table.cells.people)
        try:
            self.team = self._judge.card(self._name, self.people, self.level())
            self.verdict.setText(self._against_the_average(self.team))
        except UserError as error:
            self.verdict.setText(str(error) if self.people else "")
        self.done_button.setEnabled(self.team is not None)
        self._later.start()

    def _against_the_average(self, team: TeamCard) -> str:
        plain = [person._replace(opinion=Opinion()) for person in self.people]
        strength = sports.MANIFESTS[self._sport.key].assembler().strength
        margin = strength(team) - strength(self._judge.card(self._name, plain, self.level()))
        size = f"{abs(margin):.1f} goals a game {'better' if margin > 0 else 'worse'} than"
        words = f"About {size if round(margin, 1) else 'as good as'} a three-star team."
        if self._old:
            words += " Remaking the card replaces its ratings; Undo brings them back."
        return words

    def _draw(self) -> None:
        drawn: QWidget
        if team := self.team:
            if self._old:
                team = replace(team, colors=self._old.colors, logo=self._old.logo)
            drawn = table_kit(self._sport.key).card_widget(team)
        else:
            drawn = words = label("The card is shown here once there is a team.", "on-felt")
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = self._felt.layout()
        assert layout
        layout.replaceWidget(self.preview, drawn)
        drawn.setGeometry(self.preview.geometry())
        self.preview.hide()
        self.preview.deleteLater()
        self.preview = drawn
        drawn.show()
