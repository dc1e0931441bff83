"""What is told of the game on the table, with whatever its season adds."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from lacrosse_desktop import sports
from lacrosse_desktop.engine import stories
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.article import Article
from lacrosse_desktop.reports.box_scores import game_line
from lacrosse_desktop.season.file import notes, season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import player_lines
from lacrosse_desktop.season.reports import stories as season_stories
from lacrosse_desktop.ui.kit.article_view import ArticleView
from lacrosse_desktop.ui.kit.notes_box import NotesBox
from lacrosse_desktop.ui.kit.widgets import row
from lacrosse_desktop.ui.table.controller import Controller


class StoryPanel(QWidget):
    """The preview until the game is over, and then the recap, beside the player's notes."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._record = controller, controller.record
        link = self._record.fixture
        path = season_library.path_of(link.season) if link else None
        self._path = path if path and path.is_file() else None
        self._fixture = link.fixture if link else 0
        self._file: SeasonFile | None = None
        self._preview: Article | None = None
        self.article = ArticleView()
        about = " v ".join(team.name for team in self._record.setup.teams)
        self.notes = NotesBox(about, self._read_notes, self._write_notes)
        self.setLayout(row(self.article, self.notes, margin=6, shares=[2, 1]))

    def refresh(self) -> None:
        self.article.show_articles([self.told()])

    def told(self) -> Article:
        if self._controller.scene.box.result.finished:
            return self._recap()
        if not self._preview and (season := self._season()):
            self._preview = season_stories.preview(season, self._fixture)
        return self._preview or stories.preview_of(self._record.setup)

    def player_text(self, side: int, player: int) -> str:
        record, season = self._record, self._season()
        person = record.setup.teams[side].roster()[player]
        game = game_line(record.sport, self._controller.scene.box.sides[side].players[player].stats)
        ids = season.plan.rosters.of(season.sides(self._fixture)[side]).ids if season else {}
        if season and person.key in ids:
            return player_lines.in_season(season, ids[person.key], game)
        return player_lines.described(person, game)

    def _recap(self) -> Article:
        record, season = self._record, self._season()
        counted = season.results.get(self._fixture) if season else None
        if season and counted and counted.result == record.box_score().result:
            return season_stories.recap(season, self._fixture, record).article()
        return stories.recap_of(sports.MANIFESTS[record.sport.key].league(), record).article()

    def _season(self) -> Season | None:
        """The game's season, if it can be read and still has these teams in this fixture."""
        with suppress(UserError):
            if self._path:
                self._file = self._file or SeasonFile(self._path)
                self._file.catch_up()
                season, names = self._file.season, [t.name for t in self._record.setup.teams]
                if season.ready(self._fixture):
                    theirs = [season.plan.teams[team].name for team in season.sides(self._fixture)]
                    return season if theirs == names else None
        return None

    def _read_notes(self) -> str:
        return notes.read(self._path, self._fixture) if self._path else self._record.notes

    def _write_notes(self, text: str) -> None:
        if self._path:
            notes.write(self._path, self._fixture, text)
        else:
            self._controller.set_notes(text)
