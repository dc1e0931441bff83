"""The table page: which game is on it, and what can be done with that game as a whole."""

from functools import partial

from PySide6.QtGui import QAction, QHideEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from lacrosse_desktop.engine.commentator import as_articles
from lacrosse_desktop.engine.eras import what_was_done
from lacrosse_desktop.engine.game import Record, agreeing_part
from lacrosse_desktop.reports import box_scores
from lacrosse_desktop.reports.article import Article
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.storage import games, outputs
from lacrosse_desktop.storage.files import file_stem
from lacrosse_desktop.ui.home import coaching_lesson
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.widgets import action, column
from lacrosse_desktop.ui.shell import Page, Shell
from lacrosse_desktop.ui.table.chances import Chances
from lacrosse_desktop.ui.table.controller import Controller
from lacrosse_desktop.ui.table.game_view import GameView


class TablePage(Page):
    view: GameView
    """Set by `start`; the page is not shown before that."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.controller: Controller | None = None
        self._layout = column()
        self.setLayout(self._layout)
        self._chances = Chances(self)
        self._coach, self._game = QMenu("&Coach", self), QMenu("&Game", self)
        self._coach.aboutToShow.connect(self._fill_coach_menu)
        self._game.aboutToShow.connect(self._add_share_menu)
        self._guide = action(self, "Show the &Guide", self._toggle_guide, checked=False)
        on = shell.settings.show_chances
        for tab, name in enumerate(("Commentary", "Score Sheet", "Box Score", "Charts", "Story")):
            self._game.addAction(action(self, name, partial(self._show_tab, tab), f"F{5 + tab}"))
        self._game.addSeparator()
        self._game.addAction(self._guide)
        self._game.addAction(action(self, "Chance of &Winning", self._toggle_chances, checked=on))
        self._game.addSeparator()
        self._seed = action(self, "Copy the Seed", self._copy_seed)
        self._game.addAction(self._seed)
        self._file_actions = [
            action(
                self, "&Save a Copy of the Game…", self._save_copy, QKeySequence.StandardKey.Save
            ),
            action(self, "&Print This Game…", self._print, QKeySequence.StandardKey.Print),
        ]

    def start(self, record: Record, guided: bool = False) -> bool:
        """Puts a game on the table. False if the player thought better of it."""
        if not self._may_leave():
            return False
        playable = record if guided else self._playable(record)  # a lesson has just been dealt
        if playable is None:
            return False
        view = GameView(playable, self.shell)
        if self.controller:
            self.controller.set_auto_play(False)
            self.view.hide()
            self.view.deleteLater()
        self.view, self.controller = view, view.controller
        self._layout.addWidget(view)
        settings = self.shell.settings
        if guided:
            settings.remembered["guided"] = playable.id
        resumable = games.path_of(playable).exists() or not view.controller.game.reviewing
        if resumable and settings.game != playable.id:
            settings.game = playable.id
            settings.save()
        self._show_guide(settings.remembered.get("guided") == playable.id)
        self._seed.setText(f"Copy the Seed ({playable.seed})")
        view.panels.guide.closed.connect(lambda: self._show_guide(False))
        view.panels.guide.next_asked.connect(
            partial(coaching_lesson, self.shell, playable.sport.key)
        )
        view.controller.finished.connect(self._report_fixture)
        view.controller.line_changed.connect(self._mention_line)
        view.controller.changed.connect(self._update_chances)
        self._update_chances()
        if view.controller.game.reviewing:
            self._report_fixture()
        if restated := what_was_done(playable.setup.teams):
            self.shell.notify(restated)
        return True

    def menus(self) -> list[QMenu]:
        return [self.view.controls.menu, self._coach, self._game]

    def file_actions(self) -> list[QAction]:
        return self._file_actions

    def came_to_front(self) -> None:
        (self.view.prompt_panel.entry if self.view.controller.typing else self.view).setFocus()

    def may_close(self) -> bool:
        return self._may_leave()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.controller:
            self.controller.set_auto_play(False)

    def _playable(self, record: Record) -> Record | None:
        if not record.log or record.box_score().result.finished:
            return record
        agreeing = agreeing_part(record)
        question = (
            "This game was begun under rules that have since been corrected, and it no longer "
            "replays the same. You can go on from the last play that agrees; the saved game is "
            "kept as it is."
        )
        if agreeing is None:
            return record
        return agreeing if dialogs.ask(self, question, "Resume from There") else None

    def _may_leave(self) -> bool:
        if self.controller and not self.view.panels.may_close():
            return False
        if self.controller and self.controller.unsaved:
            self.controller.save()
        if not self.controller or not self.controller.unsaved:
            return True
        answer = dialogs.ask(
            self, self.controller.unsaved, "Save It Elsewhere…", "Leave It Unsaved"
        )
        return self._save_copy() if answer == "Save It Elsewhere…" else answer is not None

    def _report_fixture(self) -> None:
        record = self.view.controller.record
        if record.fixture:
            with dialogs.reporting(self):
                self.shell.page("seasons").game_finished(record)
            self.view.panels.refresh()  # the recap can now say what the result meant

    def _mention_line(self) -> None:
        self.shell.notify("What you had played from here is kept in Play > Earlier Lines of Play.")

    def _fill_coach_menu(self) -> None:
        for submenu in self._coach.findChildren(QMenu):
            submenu.deleteLater()
        self._coach.clear()
        game = self.view.controller.game
        if game.reviewing or game.turn is None:
            self._coach.addAction("The game is over").setEnabled(False)
        else:
            self.view.surface.fill_coach_menu(self._coach)
            self.view.panels.tactics.fill_menu(self._coach)

    def _add_share_menu(self) -> None:
        """Adds the Share menu when first needed, to keep its code out of start-up."""
        from lacrosse_desktop.ui.kit.share import share_menu

        self._game.aboutToShow.disconnect(self._add_share_menu)
        self._game.addMenu(share_menu(self, self._grids)).setText("&Share the Box Score")
        self._game.addMenu(share_menu(self, self._card_grids)).setText("Share the &Cards")
        story = share_menu(self, lambda: [self.view.panels.story.told()])
        self._game.addMenu(story).setText("Share the &Preview or Recap")
        for name, highlights in (("Co&mmentary", False), ("&Highlights", True)):
            menu = share_menu(self, partial(self._commentary, highlights))
            self._game.addMenu(menu).setText(f"Share the {name}")

    def _commentary(self, highlights: bool) -> list[Article]:
        controller = self.view.controller
        remarks = controller.narrator.commentary(controller.scene.log, controller.record.stakes)
        return as_articles(remarks, highlights)

    def _grids(self) -> list[Grid]:
        controller = self.view.controller
        line, *rest = box_scores.box_score_grids(controller.record.sport, controller.scene.box)
        line.title = box_scores.headline(controller.scene.box)
        summaries = controller.narrator.summaries(controller.scene.log)
        return [line, *(grid for grid in summaries if grid.rows), *rest]

    def _card_grids(self) -> list[Grid]:
        record = self.view.controller.record
        days = record.sport.game_day(record.setup)
        return [grid for day in days for grid in record.sport.card_grids(day.card)]

    def _show_tab(self, tab: int) -> None:
        self.view.panels.setCurrentIndex(tab)

    def _toggle_guide(self) -> None:
        self._show_guide(self._guide.isChecked())
        self._show_tab(0)

    def _show_guide(self, shown: bool) -> None:
        self._guide.setChecked(shown)
        self.view.set_guided(shown)
        self.shell.settings.remembered["guided"] = self.view.controller.record.id if shown else ""

    def _toggle_chances(self) -> None:
        self.shell.settings.show_chances = not self.shell.settings.show_chances
        self._update_chances()

    def _update_chances(self) -> None:
        controller, board = self.view.controller, self.view.scoreboard
        if self.shell.settings.show_chances:
            show = partial(board.show_chances, score=controller.scene.box.result.score)
            self._chances.work_out(controller.record, controller.scene.log, show)
        else:
            self._chances.cancel()
            board.show_chances(None)

    def _copy_seed(self) -> None:
        QApplication.clipboard().setText(str(self.view.controller.record.seed))
        self.shell.notify("Copied. The same teams, options and seed give the same game.")

    def _save_copy(self) -> bool:
        record = self.view.controller.record
        name = file_stem(" v ".join(team.name for team in record.setup.teams))
        if path := dialogs.file_to_save(
            self, "Save a copy", "Saved games (*.json)", f"{name}.json"
        ):
            with dialogs.reporting(self):
                outputs.write_game(path, record)
                return True
        return False

    def _print(self) -> None:
        from lacrosse_desktop.ui.printing.dialog import print_game

        self.view.controller.set_auto_play(False)
        print_game(self, self.view.controller.record)
