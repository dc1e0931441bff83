"""The new-game dialog's choice of Rulebook or Real life, and of each rule by itself."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain

from msgspec.structs import asdict, replace
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QRadioButton,
    QScrollArea,
    QTabBar,
    QWidget,
)

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.engine.coaching import COMPUTER
from lacrosse_desktop.engine.match_up import MatchUp
from lacrosse_desktop.engine.options import RuleChanges, Rules, options_of
from lacrosse_desktop.engine.sport import AnySetup, AnySport
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.errors import Progress
from lacrosse_desktop.ui.kit.pickers import OptionsForm
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.kit.widgets import STRETCH, column, label, panel, row
from lacrosse_desktop.ui.manifests import table_kit

RULEBOOK, REAL_LIFE = "Rulebook", "Real life"
_BLURBS = {RULEBOOK: "The original game.", REAL_LIFE: "Line-ups, tactics and true scores."}
_SAMPLE_GAMES = 150
_LOW_SCORE = 4


class GameChoice(QWidget):
    """A kind of game sets the options that define it; any of them can then be changed."""

    changed = Signal()

    def __init__(self, sport: AnySport, *below: QWidget) -> None:
        super().__init__()
        self._sport, self._kit = sport, table_kit(sport.key)
        self._kinds = {REAL_LIFE: sport.real_life_rules, **self._kit.more_games}
        self.kinds = {name: QRadioButton(name) for name in (RULEBOOK, *self._kinds)}
        self.notes = {name: label(_BLURBS.get(name, ""), "muted") for name in self.kinds}
        self.kinds[RULEBOOK].setChecked(True)
        self.options, self.tabs = OptionsForm(sport), QTabBar(drawBase=False, expanding=False)
        self._added = [
            key
            for key, option in options_of(sport.rules_type).items()
            if sport.is_real_life(sport.rules({option.part_of or key: 1}))
        ]
        self._rules: dict[str, RuleChanges] = {name: {} for name in self.kinds}
        """What each kind of game sets, for the present teams."""
        self._setup: AnySetup | None = None
        self._restated: tuple[TeamCard, ...] = ()
        self._sampler, self._later = TaskRunner(self), QTimer(self, singleShot=True, interval=60)
        self._later.timeout.connect(self._sample)

        kinds = column(label("The game", "heading"), spacing=2)
        for name, choice in self.kinds.items():
            self.notes[name].setIndent(22)
            kinds.addSpacing(4)
            kinds.addWidget(choice)
            kinds.addWidget(self.notes[name])
        self.tabs.setAccessibleName("Rules")
        for title in ("House Rules", "Real Life Rules"):
            self.tabs.addTab(title)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(panel(column(self.options, STRETCH, margin=4), ""))
        scroller.setMinimumHeight(110)
        left, right = column(kinds, *below, STRETCH, spacing=12), column(self.tabs, scroller)
        self.setLayout(row(left, right, spacing=24, margin=4, shares=[1, 1]))
        self._show_tab()
        self.tabs.currentChanged.connect(self._show_tab)
        for choice in self.kinds.values():
            choice.toggled.connect(self._take_kind)
        for field in self.options.fields.values():
            edited = field.toggled if isinstance(field, QCheckBox) else field.valueChanged
            edited.connect(self.changed)

    @property
    def kind(self) -> str:
        return next(name for name, choice in self.kinds.items() if choice.isChecked())

    def rules(self) -> Rules:
        rules: Rules = self._sport.rules(self.options.rules())
        return rules

    def show_teams(
        self,
        teams: Sequence[TeamCard],
        league: RuleChanges,
        restated: Sequence[TeamCard],
        hosts: RuleChanges,
    ) -> None:
        """Sets those options that differ for these teams and their set's own rules.

        The Real life game has the `restated` cards, and the rules of the set that `hosts` it.
        """
        self._restated = tuple(restated)
        own = {name: rules(teams) for name, rules in self._kinds.items()}
        own[REAL_LIFE] = {**hosts, **self._sport.real_life_rules(restated)}
        own[RULEBOOK] = {}
        usual = asdict(self._sport.rules(self._kit.usual_rules))
        base = {key: usual[key] for key in chain(self._kit.usual_rules, *own.values())}
        before = self._rules[self.kind]
        self._rules = {name: {**base, **league, **rules} for name, rules in own.items()}
        now = self._rules[self.kind].items()
        self._set({key: value for key, value in now if before.get(key) != value})

    def show_scores(self, setup: AnySetup) -> None:
        """Works out each kind of game's typical score, once the choosing has paused."""
        self._setup = setup
        self._later.start()

    def _take_kind(self, chosen: bool) -> None:
        if chosen:
            self._set(self._rules[self.kind])
            self.tabs.setCurrentIndex(self.kind == REAL_LIFE)

    def _set(self, rules: RuleChanges) -> None:
        self.blockSignals(True)
        self.options.set_rules(rules)
        self.blockSignals(False)
        self.changed.emit()

    def _show_tab(self) -> None:
        form, added = self.options.layout(), bool(self.tabs.currentIndex())
        assert isinstance(form, QFormLayout)
        form.setVerticalSpacing(3 if added else 6)
        for key, field in self.options.fields.items():
            form.setRowVisible(field, (key in self._added) == added)
        form.setRowVisible(self.options.charts_box, not added)

    def _sample(self) -> None:
        assert self._setup is not None
        conditions = replace(self._setup.conditions, coaches=(COMPUTER, COMPUTER), knockout=False)
        setups = {
            name: replace(
                self._setup,
                teams=self._restated if name == REAL_LIFE else self._setup.teams,
                rules=self._setup.rules.changed({} if name == self.kind else rules),
                conditions=conditions,
            )
            for name, rules in self._rules.items()
        }
        self._sampler.start(partial(_typical_scores, self._sport, setups), self._show_notes)

    def _show_notes(self, scores: Mapping[str, str]) -> None:
        for name, score in scores.items():
            self.notes[name].setText(f"{_BLURBS.get(name, '')} Typically about {score}.".strip())


def _typical_scores(
    sport: AnySport, setups: Mapping[str, AnySetup], progress: Progress
) -> dict[str, str]:
    scores = {}
    for name, setup in setups.items():
        match_up, totals = MatchUp(sport, setup), [0, 0]
        for game in match_up.results(map(Table, range(_SAMPLE_GAMES)), match_up.new_tallies()):
            progress(0, "")
            totals = [total + own for total, own in zip(totals, game.score, strict=True)]
        decimals = int(max(totals) < _LOW_SCORE * _SAMPLE_GAMES)
        scores[name] = "-".join(f"{total / _SAMPLE_GAMES:.{decimals}f}" for total in totals)
    return scores
