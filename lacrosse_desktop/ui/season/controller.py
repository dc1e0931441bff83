"""The open season, and everything that changes it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.coaching import PERSON
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.sport import AnySetup
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season import at_table, autoplay
from lacrosse_desktop.season.file.store import Played, SeasonFile, on_terms, with_other_teams
from lacrosse_desktop.season.model.plan import Plan, Terms
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import game_text
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.emblem import emblem_icon
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.shell import Shell

_LAPSED_LISTED = 6


class SeasonController(QObject):
    """The open season and its current fixture: the one chosen, or else the next to play."""

    changed = Signal()
    chosen = Signal()
    progressed = Signal(float, str)
    opened = Signal(object)
    """Asks for the game, team or player of a Link to be shown."""

    def __init__(self, file: SeasonFile, shell: Shell, page: QWidget) -> None:
        super().__init__(page)
        self.file, self.shell, self._page = file, shell, page
        self.season = file.season
        """The season on show; a task that is playing games runs ahead of it."""
        self.fixture = self.season.next_fixture()
        self.latest: int | None = None
        """The last of the results that have just come in, until another fixture is chosen."""
        self.runner = TaskRunner(self)
        self.runner.progressed.connect(self.progressed)
        self.runner.failed.connect(lambda message: dialogs.tell(page, message))
        self.runner.ended.connect(self._play_ended)
        self.cards = {team.name: team for team in self.plan.teams}
        self._icons: dict[str, QIcon] = {}

    @property
    def plan(self) -> Plan:
        return self.season.plan

    @property
    def fixture_or_last(self) -> int:
        """The current fixture, or the last once all have been played."""
        return self.season.games()[-1] if self.fixture is None else self.fixture

    def icon(self, name: str) -> QIcon:
        if name not in self._icons:
            self._icons[name] = emblem_icon(self.cards[name])
        return self._icons[name]

    def choose(self, fixture: int) -> None:
        if fixture != self.fixture or self.latest is not None:
            self.fixture, self.latest = fixture, None
            self.chosen.emit()

    @contextmanager
    def working(self) -> Iterator[None]:
        """Wraps a change: tells of a failure, and then shows the season as its file has it."""
        self.stop()
        with dialogs.reporting(self._page):
            yield
        self.catch_up()

    def catch_up(self) -> None:
        if self.runner.busy:
            return
        with suppress(UserError):  # the next change will say what is wrong with the file
            self.file.catch_up()
        if self.season is not self.file.season:
            self._show(self.file.season)

    def stop(self) -> None:
        self.runner.cancel(wait=True)

    def auto_play(self, fixtures: Sequence[int], stop_for: int = NOBODY) -> None:
        self.stop()
        self.runner.start(
            lambda progress: autoplay.play(self.file, fixtures, progress, stop_for), lambda _: None
        )
        self.chosen.emit()

    def record(self, changes: Mapping[int, Played | None]) -> bool:
        """Records results, asking first if later knockout results would lapse. True if done."""
        with self.working():
            if self._may_lapse(self.file.after(changes)):
                self.file.record(changes)
                return True
        return False

    def set_terms(self, terms: Terms) -> bool:
        with self.working():
            if self._may_lapse(on_terms(self.file.season, terms)):
                self.file.set_terms(terms)
                return True
        return False

    def reschedule(self, change: Callable[[Season], Plan]) -> bool:
        with self.working():
            plan = change(self.file.season)
            if self._may_lapse(Season(plan, self.file.season.results)):
                self.file.reschedule(plan)
                return True
        return False

    def play_at_table(self, fixture: int, typed: bool) -> None:
        record = None
        with self.working():
            record = self._for_table(fixture, typed)
        if record:
            self.shell.play(record)

    def game_finished(self, record: Record) -> None:
        with self.working():
            self.file.catch_up()
            back = at_table.returned(self.file, record)
            if back is None:
                self.shell.notify("This game does not count: the season has no such fixture now")
            elif back.standing == "earlier":
                self.shell.notify("This game is one of its fixture's earlier results")
            elif back.standing != "counted":
                self._take_back(record, back)

    def _for_table(self, fixture: int, typed: bool) -> Record | None:
        try:
            record = at_table.under_way(self.file, fixture)
        except UserError as error:
            if not dialogs.ask(self._page, f"{error}\n\nStart this game afresh?", "Start Afresh"):
                return None
            record = None
        if record:
            record.typed |= typed
            return at_table.resume(self.file, fixture, record)
        setup = self._with_my_lineup(at_table.setup_for(self.file, fixture))
        return at_table.begin(self.file, fixture, typed, setup) if setup else None

    def _with_my_lineup(self, setup: AnySetup) -> AnySetup | None:
        """Lets the player pick his team for a Real life game. None if he cancels."""
        if not self.plan.real_life or PERSON not in setup.conditions.coaches:
            return setup
        from lacrosse_desktop.ui.table.lineup_dialog import choose_lineup

        side = setup.conditions.coaches.index(PERSON)
        return choose_lineup(self._page, self.plan.sport, setup, side)

    def _take_back(self, record: Record, back: at_table.Returned) -> None:
        assert record.fixture is not None
        season, fixture = self.file.season, record.fixture.fixture
        after = self.file.after({fixture: back.played})
        now, then = game_text(season, fixture), game_text(after, fixture)
        if back.standing == "replaced":
            question = f"This ending was replaced by {now}. Count {then} after all?"
        elif fixture in season.results:
            question = (
                f"This game already has a result: {now}. Count {then} instead?\n\n"
                "Whichever does not count can be brought back."
            )
        else:
            question = f"Count {then} in {season.plan.terms.name}?"
        wanted = back.standing == "new" or dialogs.ask(self._page, question, "Count It")
        if wanted and self._may_lapse(after):
            at_table.count(self.file, record, back.played)
        else:
            at_table.set_aside(self.file, record, back)

    def _may_lapse(self, after: Season) -> bool:
        before = self.file.season
        lapsed = [f for f in with_other_teams(before, after) if f in before.results]
        if not lapsed:
            return True
        lines = [f"{before.plan.fixtures[f].round}: {game_text(before, f)}" for f in lapsed]
        if len(lines) > _LAPSED_LISTED:
            lines[_LAPSED_LISTED:] = [f"and {len(lines) - _LAPSED_LISTED} more"]
        question = "\n".join(
            ["This changes who meets whom, so these results will be set aside:", "", *lines]
        )
        return dialogs.ask(self._page, question, "Set Them Aside") is not None

    def _play_ended(self) -> None:
        self.catch_up()
        self.chosen.emit()

    def _show(self, season: Season) -> None:
        new = season.results.keys() - self.season.results.keys()
        if len(new) == 1:
            self.shell.notify(f"Recorded: {game_text(season, min(new))}")
        if new or self.fixture not in season.plan.position:
            latest = max(new, key=season.plan.position.__getitem__, default=None)
            self.fixture, self.latest = season.next_fixture(), latest
        self.season = season
        self.changed.emit()
        self.chosen.emit()
