"""The dialog that starts a season."""

from functools import partial
from itertools import count
from pathlib import Path

from msgspec.structs import asdict
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QDialog, QScrollArea, QTabWidget, QWidget

from lacrosse_desktop.cards.competition import Competition
from lacrosse_desktop.cards.model import RealGame, TeamCard
from lacrosse_desktop.engine.game import new_seed
from lacrosse_desktop.engine.league import Scoring
from lacrosse_desktop.engine.options import RuleChanges
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import Plan, Terms, league_of
from lacrosse_desktop.season.reports.outline import stage_lines
from lacrosse_desktop.season.scheduling import takeover
from lacrosse_desktop.season.scheduling.starting import draw_up, own_terms, taking_part
from lacrosse_desktop.storage import library, set_index
from lacrosse_desktop.ui.kit import dialogs, theme
from lacrosse_desktop.ui.kit.eras_choice import ErasChoice
from lacrosse_desktop.ui.kit.pickers import OptionsForm, SetAdder, SetBox, spin_box
from lacrosse_desktop.ui.kit.waiting import prompt_runner
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, panel, row
from lacrosse_desktop.ui.season.entrants import Entrants
from lacrosse_desktop.ui.season.format_form import KINDS, FormatForm, import_schedule
from lacrosse_desktop.ui.season.terms_form import GameBox, ScoringForm, TermsFields, has_lineups


class NewSeasonDialog(QDialog):
    file: SeasonFile
    """The season, once the dialog has been accepted."""

    def __init__(self, parent: QWidget, folder: Path | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("New Season")
        self.resize(1040, 620)
        listed = set_index.sets()
        self._set = library.load_set(folder or listed[0].folder)
        self._imported: tuple[list[RealGame], list[str]] = ([], [])
        self._usual_scoring: Scoring | None = None
        self._reading = prompt_runner(self, "Reading the cards…")
        self._starting = prompt_runner(self, "Starting the season…")
        self.sets, self.more = SetBox("Card set"), SetAdder("Add teams from…", self._set.sport.key)
        self.sets.offer(listed, self._set.folder)
        self.entrants, self.format, self.scoring = Entrants(), FormatForm(), ScoringForm()
        self.game, self.eras = GameBox(), ErasChoice(self._set.sport)
        self._terms: RuleChanges = {}
        """The Real life options that the teams' league last gave."""
        self.format.form.addRow("&Game", self.game)
        self.fields = TermsFields(self.format.form)
        self.seed = spin_box("Seed", 0, 999_999_999, new_seed())
        self.format.form.addRow("Seed", self.seed)
        self.options, self._rules = OptionsForm(self._set.sport), column(STRETCH, margin=12)
        self.summary = label(wrap=True)
        self.start = button("Start the Season", self.accept, "primary")
        self.start.setDefault(True)
        self._lay_out()
        self.sets.currentIndexChanged.connect(self._change_set)
        self.game.currentIndexChanged.connect(self._change_game)
        self.eras.changed.connect(self._describe)
        self.more.added.connect(self._add_set)
        self.format.kinds.currentIndexChanged.connect(self._change_kind)
        self.format.divided.connect(lambda: self.entrants.divide(self.format.division_names()))
        self.format.file_wanted.connect(self._import)
        self.format.changed.connect(self._describe)
        self.entrants.changed.connect(self._describe)
        self._show_set(self._set)

    def plan(self) -> Plan:
        kind, groups = self.format.kind, self.entrants.groups()
        games = {"real": self._set.info.games, "imported": self._imported[0]}.get(kind, [])
        sport, league, ticked = self._set.sport, league_of(self._set.sport), self.entrants.teams()
        ticked = self._across_eras(ticked)
        real = self._real_competition(ticked)
        games = [*games, *self._set.info.playoffs] if real else games
        self.format.suit(league, taking_part(ticked, games), len(set(groups)))
        chosen = self.format.chosen(league, games, len(set(groups)) > 1, real)
        if kind == "real" and not (games or real):
            raise UserError(f"{self._set.info.name} has no real schedule.")
        if kind == "imported" and not games:
            raise UserError("Choose a table with a row for each game, and Home and Away columns.")
        rules = sport.rules(self.options.rules())
        teams, schedule = draw_up(chosen, ticked, groups, sport.is_real_life(rules))
        self.fields.offer(teams)
        usual, deductions = own_terms(league, chosen, teams, schedule.cup)
        if usual != self._usual_scoring:
            self._usual_scoring = usual
            self.scoring.set_scoring(usual)
        scoring = self.scoring.scoring()
        terms = Terms(
            name="Season",
            sport=sport.key,
            seed=self.seed.value(),
            rules=rules,
            scoring=scoring,
            cup=schedule.cup,
            deductions=deductions,
        )
        terms = self.fields.applied(terms, scoring)
        plan = schedule.plan(terms, self.options.charts(), teams)
        plan.check()
        self.format.form.setRowVisible(self.format.takeover, self.format.takeover.offer(plan))
        return plan

    def accept(self) -> None:
        with dialogs.reporting(self):
            plan = self.plan()
            start = partial(season_library.start, plan, self._real_results(plan))
            if not self._starting.busy:
                self._starting.start_promptly(start, self._started)

    def reject(self) -> None:
        if not self._starting.busy:  # its file is being written
            super().reject()

    def _started(self, file: SeasonFile) -> None:
        self.file = file
        super().accept()

    def _across_eras(self, teams: list[TeamCard]) -> list[TeamCard]:
        """The cards on the chosen league's terms. The options follow a change of that league."""
        sport = self._set.sport
        real_life = sport.is_real_life(sport.rules(self.options.rules()))
        self.eras.offer(teams, sport)
        self.eras.show_for(real_life)
        if not real_life:
            return teams
        host = self.eras.host()
        if host is None or host.season == self._set.info.name:
            self._take_terms(asdict(self._set.real_life_rules()))
        else:
            self._take_terms(sport.real_life_rules([host]))
        return self.eras.restated(teams)

    def _take_terms(self, terms: RuleChanges) -> None:
        """Sets only the options in which two leagues differ, so that house rules stay."""
        self.options.set_rules({key: n for key, n in terms.items() if self._terms[key] != n})
        self._terms = {**self._terms, **terms}

    def _real_competition(self, ticked: list[TeamCard]) -> Competition | None:
        """The set's own format, if it is chosen. It is offered while all its teams are ticked."""
        real = self._set.info.competition if self.format.kind == "real" else None
        whole = {team.name for team in ticked} == {team.name for team in self._set.teams}
        offered = whole and real not in (None, Competition())
        self.format.form.setRowVisible(self.format.as_real, offered)
        return real if offered and self.format.as_real.isChecked() else None

    def _real_results(self, plan: Plan) -> dict[int, Outcome]:
        when = self.format.takeover.when()
        return {} if when is None else takeover.real_results(plan, when)

    def _lay_out(self) -> None:
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("The season's terms")
        self.tabs.addTab(_scrolling(self.format), "Competition")
        self.tabs.addTab(_scrolling(self.format.playoffs), "Playoffs")
        self.tabs.addTab(panel(column(self.scoring, margin=12), ""), "Points and Tie-breaks")
        self.tabs.addTab(_scrolling(panel(self._rules, "")), "House Rules")
        both = row(spacing=18)
        both.addLayout(column(row(self.sets, self.more), self.entrants), 1)
        both.addWidget(self.tabs, 1)
        foot = row(button("Cancel", self.reject), self.start)
        foot.insertWidget(0, self.summary, 1)
        title = label("New season", "title")
        self.setLayout(column(title, both, self.eras, foot, spacing=12, margin=16, shares=[0, 1]))

    def _change_set(self) -> None:
        read = partial(library.load_set, Path(self.sets.currentData()))
        self._reading.start_promptly(read, self._show_set)

    def _show_set(self, card_set: library.CardSet) -> None:
        self._set = card_set
        self._imported, self._usual_scoring = ([], []), None
        self.options.hide()
        self.options.deleteLater()
        self.options = OptionsForm(card_set.sport)
        self.options.set_rules(asdict(self.game.rules(card_set)))
        self._terms = asdict(card_set.real_life_rules())
        self._rules.insertWidget(0, self.options)
        self.more.offer([each for each in self.sets.listed if each.sport == card_set.sport.key])
        taken = {summary.name for summary in season_library.summaries()}
        names = (
            f"{card_set.info.name[:90]} ({n})" if n > 1 else card_set.info.name for n in count(1)
        )
        self.fields.name.setText(next(name for name in names if name not in taken))
        self.fields.real_lineups.setChecked(True)
        self.entrants.start_from(card_set)
        real = card_set.info.games or card_set.info.competition not in (None, Competition())
        kinds, wanted = self.format.kinds, list(KINDS).index("real" if real else "league")
        if self.format.kind in ("real", "league") and kinds.currentIndex() != wanted:
            kinds.setCurrentIndex(wanted)
        else:
            self._change_kind()

    def _change_game(self) -> None:
        self._take_terms(asdict(self._set.real_life_rules()))
        self.options.set_rules(self.game.own_options(self._set))
        self._describe()

    def _change_kind(self) -> None:
        self.fields.carry_over.setChecked(self.format.kind != "real")
        self.format.reset(len(self.entrants.teams()))

    def _add_set(self, chosen: set_index.ListedSet) -> None:
        self._reading.start_promptly(partial(library.load_set, chosen.folder), self._add_teams)

    def _add_teams(self, card_set: library.CardSet) -> None:
        with QSignalBlocker(self.entrants):  # none of them is ticked yet
            self.entrants.add(card_set)
        if self.format.kind == "real":
            self.format.kinds.setCurrentIndex(list(KINDS).index("league"))

    def _import(self) -> None:
        kinds = "Tables (*.csv *.tsv *.txt *.xlsx *.xls *.ods *.html *.json);;All files (*)"
        if path := dialogs.file_to_open(self, "Choose a schedule", kinds):
            with dialogs.reporting(self):
                names = [team.name for team in self.entrants.teams()]
                self._imported = import_schedule(self, path, names) or self._imported
                self._describe()

    def _describe(self) -> None:
        try:
            plan = self.plan()
            words, fine = self._outline(plan), True
            self.format.playoffs.outline.setText("\n".join(stage_lines(plan)))
            self.format.form.setRowVisible(self.fields.real_lineups, has_lineups(plan.fixtures))
        except UserError as error:
            words, fine = str(error), False
            self.format.playoffs.outline.clear()
        self.entrants.offer_divisions(self.format.divisible)
        self.summary.setText(words)
        self.summary.setStyleSheet("" if fine else f"color: {theme.current().error}")
        self.start.setEnabled(fine)

    def _outline(self, plan: Plan) -> str:
        most = "up to " * any(len(t.games) > t.fewest_games for t in plan.tie_of.values())
        size = f"{most}{len(plan.fixtures):,} games in {len(plan.rounds)} rounds"
        parts = [
            f"{len(plan.teams)} teams, {size}.",
            *stage_lines(plan)[: bool(plan.knockouts and plan.league_games)],
        ]
        if idle := len(self.entrants.groups()) - len(plan.teams):
            parts.append(f"{idle} of the teams ticked have no games and are left out.")
        return " ".join(parts + (self._imported[1] if self.format.kind == "imported" else []))


def _scrolling(form: QWidget) -> QScrollArea:
    """A form that scrolls, for a screen that is too low for it."""
    scroller = QScrollArea(widgetResizable=True)
    scroller.setWidget(form)
    scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return scroller
