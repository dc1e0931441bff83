"""The tabs that tell a season's story: each round's digest, and the awards."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtWidgets import QPushButton

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.reports.article import Article, Shared
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import digests, stories, streaks
from lacrosse_desktop.season.reports.awards import Awards
from lacrosse_desktop.season.reports.listing import Listing
from lacrosse_desktop.ui.kit.article_view import ArticleView
from lacrosse_desktop.ui.kit.pickers import combo
from lacrosse_desktop.ui.kit.share import share_menu
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, panel, row
from lacrosse_desktop.ui.season.bands import TitleCard
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.listing_view import Boards
from lacrosse_desktop.ui.season.tab import SeasonTab

_NO_NEWS = Article("No news yet", ["Each round gets a digest here as its results come in."])


class _News(NamedTuple):
    articles: list[Article]
    grids: list[Listing]
    shared: list[Shared]
    crowned: Season | None = None


def _news(season: Season, round_name: str | None) -> _News:
    if round_name is None:
        return _News([_NO_NEWS], [], [])
    digest = digests.Digest(season, round_name)
    articles, grids, crowned = [digest.article()], digest.grids(), digest.champion != NOBODY
    if digest.only_game is not None:
        articles.append(stories.recap(season, digest.only_game).article())
    if crowned and season.plan.final is not None:
        grids += [own for own in Awards(season).listings()[:1] if own.rows]
    if round_name == digests.rounds_played(season)[-1] and season.unplayed():
        grids += [runs for runs in [streaks.current(season)] if runs.rows]
    name = season.plan.terms.name
    shared: list[Shared] = [replace(own, title=f"{name}, {own.title}") for own in articles]
    shared += [replace(own, title=f"{own.title} – {name}, {round_name}") for own in grids]
    return _News(articles, grids, shared, season if crowned else None)


class NewsTab(SeasonTab):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self._shared: list[Shared] = []
        self.round, self.story, self.title = combo("Round"), ArticleView("The digest"), TitleCard()
        self.round.setMinimumWidth(150)
        self.story.setStyleSheet("QTextBrowser { border: none; background: transparent; }")
        self.earlier = button("‹ Earlier", lambda: self._turn(-1), "link")
        self.later = button("Later ›", lambda: self._turn(1), "link")
        self.share = QPushButton("Share  ")
        self.share.setMenu(share_menu(self, self.grids))
        self.boards = Boards(controller, 1)
        head = row(self.earlier, self.round, self.later, STRETCH, self.share)
        sheet = panel(column(head, self.title, self.story, margin=8))
        self.setLayout(row(sheet, self.boards, spacing=10, margin=10, shares=(1, 1)))
        self.round.activated.connect(self._show_round)

    def refresh(self) -> None:
        self.round.clear()
        for name in digests.rounds_played(self.controller.season):
            self.round.addItem(one_line(name), name)
        self.round.setCurrentIndex(self.round.count() - 1)
        self._show_round()

    def grids(self) -> list[Shared]:
        return self._shared

    def _turn(self, step: int) -> None:
        self.round.setCurrentIndex(self.round.currentIndex() + step)
        self._show_round()

    def _show_round(self) -> None:
        season, at = self.controller.season, self.round.currentIndex()
        self.earlier.setEnabled(at > 0)
        self.later.setEnabled(at < self.round.count() - 1)
        self.work_out(partial(_news, season, self.round.currentData()), self._show_news)

    def _show_news(self, news: _News) -> None:
        self._shared = news.shared
        self.title.show_champions(news.crowned)
        self.story.show_articles(news.articles)
        self.boards.show_grids(news.grids)


class AwardsTab(SeasonTab):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.title, self.boards = TitleCard(), Boards(controller, 2)
        self.note = label(role="muted", wrap=True)
        self.setLayout(column(self.title, self.boards, self.note, margin=10, shares=(0, 1, 0)))

    def refresh(self) -> None:
        season = self.controller.season
        awards = Awards(season)
        self.title.show_champions(None if season.champion == NOBODY else season)
        games = "all the games" if awards.whole else "the regular season"
        self.note.setText(f"Chosen by the box scores of {games}.")
        self.work_out(awards.listings, self.boards.show_grids)
