"""The Play menu: all that can be done with the current fixture, and with the games to come."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QWidget

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season import at_table, autoplay
from lacrosse_desktop.season.model.absences import Sidelines
from lacrosse_desktop.season.reports.listing import game_text, score_text
from lacrosse_desktop.season.reports.tables import HOW
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.waiting import prompt_runner
from lacrosse_desktop.ui.kit.widgets import action, literal
from lacrosse_desktop.ui.season.controller import SeasonController


class SeasonCommands(QObject):
    def __init__(self, controller: SeasonController, view: QWidget) -> None:
        super().__init__(view)
        self._controller, self._view = controller, view
        self.table = action(self, "At the &Table", partial(self._play, False), "Ctrl+T")
        self.own = action(
            self, "With My &Own Deck or Dice", partial(self._play, True), "Ctrl+Shift+T"
        )
        self.enter = action(self, "", self._enter, "Ctrl+E")
        self.box = action(
            self, "&Box Score and Recap…", lambda: self.show_game(self._fixture), "Ctrl+B"
        )
        self.preview = action(self, "Pre&view and Notes…", self._show_preview, "Ctrl+I")
        self.notes = action(self, "N&otes on the Season…", self._show_notes)
        self.game = action(self, "Auto-play This &Game", self._auto_game, "Ctrl+G")
        self.round = action(self, "Auto-play This &Round", self._auto_round, "Ctrl+R")
        self.mine = action(self, "Auto-play up to &My Team's Next Game", self._auto_mine, "Ctrl+M")
        self.league = action(
            self, "Auto-play up to the &Knockout Rounds", self._auto_league, "Ctrl+K"
        )
        self.rest = action(self, "Auto-play &All the Rest", self._auto_rest, "Ctrl+Shift+R")
        self.next = action(self, "Go to the &Next Game", self._go_to_next, "Ctrl+J")
        self.clear = action(self, "Take the Result A&way…", self._clear)
        self.sheets = action(self, "&Print This Round's Sheets…", self._print_round, "Ctrl+P")
        self.earlier = QMenu("Bring Back an Ear&lier Result", view)
        self.earlier.aboutToShow.connect(self._list_earlier)
        self.auto_menu, self.menu = QMenu(view), QMenu("&Play", view)
        self.auto_menu.addActions([self.game, self.round, self.mine, self.league, self.rest])
        self.menu.addActions([self.table, self.own, self.enter, self.menu.addSeparator()])
        self.menu.addActions([*self.auto_menu.actions(), self.menu.addSeparator()])
        self.menu.addActions(
            [self.next, self.preview, self.box, self.clear, self.earlier.menuAction()]
        )
        self._reading = prompt_runner(view, "Opening the game…", cancel=True)
        controller.chosen.connect(self._update)
        self._update()

    def show_game(self, fixture: int) -> None:
        file = self._controller.file
        with self._controller.working():
            file.catch_up()

        def read() -> Record | UserError | None:
            try:
                return file.game(fixture)
            except UserError as error:  # its box score can still be shown
                return error

        self._reading.start_promptly(read, partial(self._show_game, fixture))

    def _show_game(self, fixture: int, record: Record | UserError | None) -> None:
        from lacrosse_desktop.ui.season.details import GameDialog

        controller, parent = self._controller, QApplication.activeModalWidget() or self._view
        if isinstance(record, UserError):
            dialogs.tell(parent, str(record))
            record = None
        if fixture not in controller.season.results:
            return
        if dialogs.run(GameDialog(parent, controller, fixture, record)) and record:
            if isinstance(parent, QDialog):
                parent.reject()
            controller.shell.play(at_table.to_step_through(controller.file, fixture, record))

    def _show_preview(self) -> None:
        from lacrosse_desktop.ui.season.story_dialogs import StoryDialog

        dialogs.run(StoryDialog(self._view, self._controller, self._fixture))

    def _show_notes(self) -> None:
        from lacrosse_desktop.ui.season.story_dialogs import StoryDialog

        dialogs.run(StoryDialog(self._view, self._controller))

    @property
    def _fixture(self) -> int:
        return self._controller.fixture_or_last

    def _round(self) -> list[int]:
        """The fixtures of the current round that can be played now."""
        season = self._controller.season
        games = season.plan.rounds[season.plan.fixtures[self._fixture].round]
        return [f for f in games if f not in season.results and season.ready(f)]

    def _update(self) -> None:
        controller, season, fixture = self._controller, self._controller.season, self._fixture
        idle, played = not controller.runner.busy, fixture in season.results
        ready, left = idle and season.ready(fixture), idle and bool(season.unplayed())
        for command in (self.table, self.own, self.enter, self.game):
            command.setEnabled(ready)
        self.enter.setText("&Correct the Result…" if played else "&Enter a Result from Paper…")
        for command in (self.box, self.clear):
            command.setEnabled(idle and played)
        for command in (self.round, self.sheets):
            command.setEnabled(idle and bool(self._round()))
        for command in (self.rest, self.next, self.mine):
            command.setEnabled(left)
        self.league.setEnabled(idle and not season.league_over)
        self.league.setVisible(bool(season.plan.knockouts and season.plan.league_games))
        self.earlier.setEnabled(ready and controller.file.tries[fixture] > played)

    def _may_replace(self) -> bool:
        season, fixture = self._controller.season, self._fixture
        question = (
            f"{game_text(season, fixture)} has been played. Play it again?\n\n"
            "The new result will count once the game is over. This one can be brought back."
        )
        return fixture not in season.results or bool(
            dialogs.ask(self._view, question, "Play It Again")
        )

    def _play(self, typed: bool) -> None:
        if self._may_replace():
            self._controller.play_at_table(self._fixture, typed)

    def _enter(self) -> None:
        from lacrosse_desktop.ui.season.paper_dialog import PaperDialog

        dialogs.run(PaperDialog(self._view, self._controller, self._fixture))

    def _auto_game(self) -> None:
        controller, fixture = self._controller, self._fixture
        if fixture not in controller.season.results:
            self._auto([fixture])
        elif self._may_replace():
            with dialogs.reporting(self._view):
                controller.record({fixture: autoplay.play_again(controller.file, fixture)})

    def _auto_round(self) -> None:
        self._auto(self._round())

    def _auto_mine(self) -> None:
        season = self._controller.season
        mine, first = season.plan.terms.my_team, season.next_fixture()
        if mine == NOBODY:
            dialogs.tell(self._view, "First choose your team, in Season > Settings.")
        elif first is not None and mine in season.sides(first):
            self._controller.choose(first)
            self._controller.shell.notify("Your team's game is next")
        else:
            self._auto(season.unplayed(), mine)

    def _auto_league(self) -> None:
        season = self._controller.season
        self._auto([f for f in season.plan.league_games if f not in season.results])

    def _auto_rest(self) -> None:
        rest = self._controller.season.unplayed()
        if dialogs.ask(
            self._view, f"Play all the games that are left ({len(rest):,})?", "Play Them"
        ):
            self._auto(rest)

    def _auto(self, fixtures: list[int], stop_for: int = NOBODY) -> None:
        """Auto-plays fixtures, asking first about any that is half played at the table."""
        season = self._controller.season
        begun = [
            fixture
            for fixture in fixtures
            if at_table.begun(self._controller.file, fixture)
            and (stop_for == NOBODY or stop_for not in season.sides(fixture))
        ]
        if begun:
            names = "\n".join(game_text(season, fixture) for fixture in begun[:6])
            question = f"You have begun this at the table:\n\n{names}"
            answer = dialogs.ask(self._view, question, "Leave It for Me", "Auto-play It Too")
            if answer is None:
                return
            if answer == "Leave It for Me":
                fixtures = [fixture for fixture in fixtures if fixture not in begun]
        self._controller.auto_play(fixtures, stop_for)

    def _go_to_next(self) -> None:
        if (fixture := self._controller.season.next_fixture()) is not None:
            self._controller.choose(fixture)

    def _clear(self) -> None:
        game = game_text(self._controller.season, self._fixture)
        question = f"Take away {game}? It can be brought back."
        if dialogs.ask(self._view, question, "Take It Away"):
            self._controller.record({self._fixture: None})

    def _list_earlier(self) -> None:
        controller, fixture = self._controller, self._fixture
        self.earlier.clear()
        with dialogs.reporting(self._view):
            for played in controller.file.history(fixture)[fixture in controller.season.results :]:
                game = played.outcome
                side = game.teams.index(controller.season.sides(fixture)[0])
                text = literal(
                    f"{score_text(controller.plan, game, side)}, {HOW[game.how].lower()}"
                )
                self.earlier.addAction(
                    action(self.earlier, text, partial(controller.record, {fixture: played}))
                )
        if self.earlier.isEmpty():
            self.earlier.addAction("None between these teams").setEnabled(False)

    def _print_round(self) -> None:
        from lacrosse_desktop.ui.printing.dialog import print_round

        season, games = self._controller.season, self._round()
        plan, sidelines = season.plan, Sidelines(season.plan)
        setups = [season.setup(fixture, sidelines.absent(season, fixture)) for fixture in games]
        notes = [f"{plan.terms.name}, {plan.fixtures[f].round}, game {f + 1}" for f in games]
        print_round(self._view, plan.sport, setups, notes)
