"""A game's score sheet and box score, and a player's season, each in a window of its own."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QDialog, QPushButton, QTabWidget, QWidget

from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.reports import box_scores
from lacrosse_desktop.reports.article import Shared
from lacrosse_desktop.reports.grid import POSITION, Grid
from lacrosse_desktop.season.reports import stories, titles, totals
from lacrosse_desktop.season.reports.listing import game_text, real_score
from lacrosse_desktop.ui.kit.article_view import ArticleView
from lacrosse_desktop.ui.kit.share import share_menu
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, panel, row
from lacrosse_desktop.ui.printing.dialog import print_game
from lacrosse_desktop.ui.season.bands import Band
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.listing_view import Board, Boards, ListingView
from lacrosse_desktop.ui.season.story_dialogs import notes_box

_HOW = {
    "auto": "Played by the computer",
    "table": "Played at the table",
    "paper": "From paper",
    "real": "The real result",
}


class _Details(QDialog):
    def __init__(self, parent: QWidget, title: str, grids: Callable[[], Sequence[Shared]]) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.resize(1260, 680)
        self.band = Band()
        self.share, self.close_button = QPushButton("&Share  "), button("Close", self.reject)
        self.share.setAutoDefault(False)
        self.share.setMenu(share_menu(self, grids))


class GameDialog(_Details):
    """A played game's box score. Accepted if the player wants to step through the game."""

    def __init__(
        self, parent: QWidget, controller: SeasonController, fixture: int, record: Record | None
    ) -> None:
        season, plan, game = controller.season, controller.plan, controller.season.results[fixture]
        box = game.box_score(plan)
        line, *figures = box_scores.box_score_grids(plan.sport, box)
        line = replace(line, title=game_text(season, fixture))
        if not game.result.periods:
            line = line.with_columns([0, -1])
        lists = (
            record.sport.narrator(record.setup, record.seed).summaries(record.log) if record else []
        )
        self.sheet = [line, *(grid for grid in lists if grid.rows)]
        self.figures = [] if "goals" not in game.kept else _without_noughts(figures)
        grids = [titles.shared(grid, season, fixture) for grid in (*self.sheet, *self.figures)]
        self.recap, self.notes = ArticleView("The recap"), notes_box(controller, fixture)
        self.recap.show_articles([stories.recap(season, fixture, record).article()])
        super().__init__(
            parent, line.title, lambda: self.recap.articles if self.recap.isVisible() else grids
        )
        self.band.show_fixture(season, fixture)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("The game")
        if self.figures:
            self._add_tab(controller, fixture, "Box Score", self.figures)
        self._add_tab(controller, fixture, "Score Sheet", self.sheet)
        story = row(self.recap, self.notes, shares=[2, 1])
        story.setContentsMargins(0, 8, 0, 0)
        self.tabs.addTab(panel(story, ""), "Recap and Notes")
        real = real_score(season, fixture)
        note = _HOW[game.how] + (
            f". In real life it ended {real}." if real and game.how != "real" else "."
        )
        buttons = row(label(note, "muted"), STRETCH)
        if record:
            self.step_button = button("Step &Through It", self.accept)
            buttons.addWidget(self.step_button)
            buttons.addWidget(button("&Print…", lambda: print_game(self, record)))
        buttons.addLayout(row(self.share, self.close_button))
        self.setLayout(column(self.band, self.tabs, buttons, margin=12))

    def done(self, result: int) -> None:
        if self.notes.may_close():
            super().done(result)

    def _add_tab(
        self, controller: SeasonController, fixture: int, name: str, grids: Sequence[Grid]
    ) -> None:
        boards = Boards(controller, 2, fixture)
        boards.show_grids(grids)
        boards.setViewportMargins(0, 8, 0, 0)
        self.tabs.addTab(boards, name)


class PlayerDialog(_Details):
    def __init__(self, parent: QWidget, controller: SeasonController, player: int) -> None:
        rosters = controller.plan.rosters
        card, person = controller.plan.teams[rosters.teams_of[player][-1]], rosters.people[player]
        club = card.name if player in rosters.team_of else f"Released by {card.name}"
        super().__init__(parent, person.name, lambda: [self.games.view.sorted_grid()])
        self.band.show_team(card, person.name, "  ·  ".join(filter(None, (person.pos, club))))
        self.games = Board(ListingView(controller))
        self.games.show_grid(totals.player_games(controller.season, player))
        known = [stat for stat in controller.plan.sport.stats if person.real.get(stat.key)]
        figures = ", ".join(f"{stat.label.lower()} {person.real[stat.key]:g}" for stat in known)
        games = f" ({person.real['games']:g} games)" if "games" in person.real else ""
        real = label(f"His real season{games}: {figures}." if known else "", "muted", wrap=True)
        buttons = row(self.share, self.close_button)
        buttons.insertWidget(0, real, 1)
        self.setLayout(layout := column(self.band, self.games, buttons, margin=12))
        if len(rosters.teams_of[player]) > 1:
            self.teams = Board(ListingView(controller))
            self.teams.show_grid(totals.player_teams(controller.season, player))
            self.teams.view.fit_to_rows()
            self.teams.view.setMinimumWidth(0)
            layout.insertWidget(1, self.teams)
            layout.setStretch(2, 1)


def _without_noughts(grids: list[Grid]) -> list[Grid]:
    """A box score without the figures that nobody has."""
    home, away, goalies, both = grids
    both.rows = [cells for cells in both.rows if any(cells[1:])]
    had = {
        key
        for side in (home, away)
        for key, total in zip(side.keys, side.total or (), strict=True)
        if total or key == POSITION.key
    }
    sides = [s.with_columns([at for at, k in enumerate(s.keys) if k in had]) for s in (home, away)]
    return [*sides, *[goalies] * bool(goalies.rows), both]
