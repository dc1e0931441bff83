"""The new-game dialog."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QRegularExpression
from PySide6.QtGui import QPaintEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QTabWidget, QWidget

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import Appearance, Charts, TeamCard, told_apart
from lacrosse_desktop.cards.sides import HOME
from lacrosse_desktop.engine.coaching import COMPUTER, PERSON
from lacrosse_desktop.engine.game import Record, new_seed
from lacrosse_desktop.engine.sport import AnySetup, AnySport, Conditions, Setup
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import cardfile
from lacrosse_desktop.storage.settings import Settings
from lacrosse_desktop.ui.kit import dialogs, theme
from lacrosse_desktop.ui.kit.emblem import paint_emblem, team_colors
from lacrosse_desktop.ui.kit.eras_choice import ErasChoice
from lacrosse_desktop.ui.kit.overflow import Overflow
from lacrosse_desktop.ui.kit.painting import draw_text, smooth_painter
from lacrosse_desktop.ui.kit.pickers import TeamPicker, combo
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, panel, row
from lacrosse_desktop.ui.manifests import table_kit
from lacrosse_desktop.ui.table.game_choice import REAL_LIFE, RULEBOOK, GameChoice
from lacrosse_desktop.ui.table.lineup_dialog import choose_lineup, with_lineup

_SIDES = ("Home", "Away")
_TALL_ENOUGH = 640
_COACHES = {COMPUTER: "The computer coaches", PERSON: "A person coaches"}


class _Banner(QWidget):
    """The chosen team in its colours, with its real season."""

    def __init__(self, picker: TeamPicker, sport: AnySport) -> None:
        super().__init__()
        self._picker, self._sport = picker, sport
        self.setFixedHeight(60)
        picker.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (team := self._picker.team()) is None:
            return
        fill, box, real = team_colors(team)[0], QRectF(self.rect()), team.real
        words = {self._sport.goals_for: "scored", "goals_against": "conceded"}
        goals = [f"{real[key]:g} {word}" for key, word in words.items() if key in real]
        season = ", ".join(filter(None, (self._picker.record, *goals)))
        with smooth_painter(self) as painter:
            painter.setPen(fill)
            painter.setBrush(fill)
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 6, 6)
            paint_emblem(painter, QRectF(10, box.center().y() - 22, 44, 44), team)
            line, ink = QRectF(62, box.center().y() - 21, box.width() - 70, 24), theme.ink_on(fill)
            draw_text(painter, line, team.full_name, theme.font(17, True), ink, "l")
            draw_text(painter, line.translated(0, 20), season, theme.font(12), ink, "l")


class SportForm(QWidget):
    """Everything to choose for a game of one sport."""

    def __init__(self, sport: AnySport, remembered: dict[str, str]) -> None:
        super().__init__()
        self.sport, self._remembered = sport, remembered
        kit = self._kit = table_kit(sport.key)
        self.pickers = [TeamPicker(sport, side) for side in _SIDES]
        self.coaches = [combo(f"{side} coach") for side in _SIDES]
        self.lineup_buttons = [button("", partial(self._choose_lineup, n)) for n in range(2)]
        self._lineups: dict[int, tuple[TeamCard | None, list[Appearance]]] = {}
        """By side: a chosen line-up, with the team that it was chosen for."""
        self.panel = kit.setup_panel()
        self.typed = QCheckBox(f"{kit.own_label.capitalize()}: I will type each number")
        self.game = GameChoice(sport, self.panel, self.typed)
        self.eras = ErasChoice(sport)
        self.options = self.game.options
        for picker, name, team in zip(self.pickers, _SIDES, kit.featured[1:], strict=True):
            last = remembered.get(f"{sport.key} {name}", f"{kit.featured[0]}/{team}")
            picker.choose(*last.partition("/")[::2])
            picker.changed.connect(self._teams_changed)
        sides, tall = row(spacing=12), dialogs.room_on_screen(self).height() >= _TALL_ENOUGH
        for side, picker in enumerate(self.pickers):
            for key, words in _COACHES.items():
                self.coaches[side].addItem(words, key)
            coaching = row(self.coaches[side], self.lineup_buttons[side], shares=[1, 0])
            heading = label(_SIDES[side], "heading")
            if tall:
                parts = column(heading, picker, _Banner(picker, sport), coaching, margin=12)
            else:
                parts = row(heading, column(picker, coaching, spacing=4), margin=6, shares=[0, 1])
            sides.addWidget(panel(parts), 1)
        gap = 10 if tall else 4
        self.setLayout(column(sides, self.game, self.eras, spacing=gap, margin=gap, shares=[0, 1]))
        self.eras.changed.connect(self._teams_changed)
        self.game.changed.connect(self._follow_choices)
        self._teams_changed()
        self._recall()
        self.game.kinds[REAL_LIFE].toggled.connect(self._take_charge)
        home, away = self.pickers
        home.sets.activated.connect(away.sets.setCurrentIndex)
        for picker in self.pickers:
            picker.sets.activated.connect(self._find_a_rival)

    def start_with(self, path: Path, card: TeamCard | Charts) -> None:
        """A team is put at home to another of its own set, if it has one."""
        if isinstance(card, Charts):
            self.options.charts_box.setCurrentText(card.name)
            return
        home, away = self.pickers
        home.choose(path.parent.name, card.name)
        if home.teams.count() > 1:
            away.sets.setCurrentIndex(home.sets.currentIndex())
            self._find_a_rival()

    def setup(self) -> AnySetup:
        setup = self._chosen_setup()
        if setup is None:
            raise UserError("Choose two teams. That set has no card that is ready to play.")
        self.sport.prepare(setup)  # refuses, while the dialog is open, cards that cannot meet
        for picker, side in zip(self.pickers, _SIDES, strict=True):
            picker.note_as_recent()
            folder = Path(picker.sets.currentData()).name
            self._remembered[f"{self.sport.key} {side}"] = f"{folder}/{picker.teams.currentText()}"
        choices = {name: str(box.isChecked()) for name, box in self._boxes().items()}
        choices |= {box.accessibleName(): box.currentData() for box in self.coaches}
        for name, choice in (choices | {"game": self.game.kind}).items():
            self._remembered[f"{self.sport.key} {name}"] = choice
        return setup

    def _recall(self) -> None:
        """Makes the choices that started the last game of this sport."""

        def last(name: str, usual: object) -> str:
            return self._remembered.get(f"{self.sport.key} {name}", str(usual))

        self.game.kinds.get(last("game", ""), self.game.kinds[RULEBOOK]).setChecked(True)
        for name, box in self._boxes().items():
            box.setChecked(last(name, box.isChecked()) == "True")
        for coach in self.coaches:
            coach.setCurrentIndex(max(coach.findData(last(coach.accessibleName(), "")), 0))

    def _boxes(self) -> dict[str, QCheckBox]:
        """Every tick box, under the name by which it is kept for the next game."""
        boxes = self.findChildren(QCheckBox)
        return {box.text(): box for box in boxes if box is not self.eras.wanted}

    def _take_charge(self, real_life: bool) -> None:
        """Whoever turns to the Real life game is taken to want to coach."""
        if real_life and all(coach.currentData() == COMPUTER for coach in self.coaches):
            self.coaches[HOME].setCurrentIndex(self.coaches[HOME].findData(PERSON))

    def _choose_lineup(self, side: int) -> None:
        setup = self._chosen_setup()
        if setup and (chosen := choose_lineup(self, self.sport, setup, side)):
            lineup = (chosen.conditions.lineups or ([], []))[side]
            self._lineups[side] = self.pickers[side].team(), lineup
            self._follow_choices()

    def _find_a_rival(self) -> None:
        home, away = self.pickers
        if home.team() == away.team():
            away.teams.setCurrentIndex(
                int(away.teams.count() > 1 and not home.teams.currentIndex())
            )

    def _plain_setup(self) -> AnySetup | None:
        home, away = (picker.team() for picker in self.pickers)
        if home is None or away is None:
            return None
        league, rules = self.pickers[0].info, self.game.rules()
        if self.sport.is_real_life(rules):
            home, away = self.eras.restated([home, away])
        neutral = bool(league and league.games and all(game.neutral for game in league.games))
        return Setup(told_apart(home, away), self.options.charts(), rules, Conditions(neutral))

    def _chosen_setup(self) -> AnySetup | None:
        if (setup := self._plain_setup()) is None:
            return None
        if self._kit.has_coaches(setup.rules):
            coaches = tuple(coach.currentData() for coach in self.coaches)
            setup.conditions = replace(setup.conditions, coaches=coaches)
        for side, (team, lineup) in self._lineups.items():
            if team == self.pickers[side].team() and self._kit.has_lineups(setup.rules):
                setup = with_lineup(setup, side, lineup)
        return self.panel.complete(setup)

    def _teams_changed(self) -> None:
        teams = [team for picker in self.pickers if (team := picker.team())]
        self.eras.offer(teams)
        league = self.pickers[0].info
        if league and (setup := self._plain_setup()):
            self.panel.show_setup(setup)
            hosts = (picker.info for picker in self.pickers if picker.team() == self.eras.host())
            theirs = next(hosts, self.eras.chosen_set) or league
            self.game.show_teams(teams, league.rules, self.eras.restated(teams), theirs.rules)

    def _follow_choices(self) -> None:
        if (setup := self._chosen_setup()) is None:
            return
        self.eras.show_for(self.sport.is_real_life(setup.rules))
        teams = [team for picker in self.pickers if (team := picker.team())]
        self.game.show_scores(replace(setup, teams=(teams[0], teams[1])))
        for side, lineup in enumerate(setup.conditions.lineups or ([], [])):
            self.coaches[side].setEnabled(self._kit.has_coaches(setup.rules))
            self.lineup_buttons[side].setEnabled(self._kit.has_lineups(setup.rules))
            self.lineup_buttons[side].setText("My Line-up…" if lineup else "Line-up…")


class NewGameDialog(QDialog):
    def __init__(self, parent: QWidget, settings: Settings, card: Path | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("New Game")
        self.record: Record | None = None
        self._remembered = settings.remembered
        given = cardfile.read_card(card) if card else None
        first = given.sport.key if given else self._remembered.get("sport")
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Sport")
        self._forms: dict[int, SportForm] = {}
        for sport in sports.every_sport():
            place = self.tabs.addTab(panel(column(), ""), sport.title)
            if sport.key == first:
                self.tabs.setCurrentIndex(place)
        self.tabs.currentChanged.connect(self._make_form)
        self._make_form(self.tabs.currentIndex())
        if card and given:
            self.form.start_with(card, given.valid(card))
        self.seed = QLineEdit(placeholderText="Any")
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("-?[0-9]{1,18}")))
        self.seed.setAccessibleName("Seed")
        self.seed.setFixedWidth(130)
        self.start = button("Start the Game", self.accept, "primary")
        self.start.setDefault(True)
        why = label("The same seed deals the same game.", "muted")
        foot = row(
            label("Seed"), self.seed, why, STRETCH, button("Cancel", self.reject), self.start
        )
        self.setLayout(column(self.tabs, foot, spacing=6, margin=10))
        self.setMinimumWidth(780)
        self.resize(860, 700)

    @property
    def form(self) -> SportForm:
        return self._forms[self.tabs.currentIndex()]

    def _make_form(self, place: int) -> None:
        """Only when its tab is first shown, since each takes a while."""
        if place not in self._forms and (tab := self.tabs.widget(place)) and (box := tab.layout()):
            self._forms[place] = SportForm(sports.every_sport()[place], self._remembered)
            box.addWidget(shown := Overflow(self._forms[place]))
            shown.show()  # a late child would otherwise wait for the next event

    def accept(self) -> None:
        with dialogs.reporting(self):
            seed = int(self.seed.text()) if self.seed.hasAcceptableInput() else new_seed()
            form = self.form
            typed = form.typed.isChecked()
            self.record = Record(sport=form.sport, setup=form.setup(), seed=seed, typed=typed)
            super().accept()
