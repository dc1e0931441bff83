"""News, awards, titles and the season book in the window, and going on from the home screen."""

from io import BytesIO

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lacrosse_desktop.printing.book import Heading, book
from lacrosse_desktop.printing.document import PAPERS
from lacrosse_desktop.printing.drawing import Text
from lacrosse_desktop.printing.output import as_pdf
from lacrosse_desktop.reports.article import Article
from lacrosse_desktop.reports.grid import TEAM, Grid
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.scheduling.starting import Format
from lacrosse_desktop.ui.table.celebration import Celebration
from lacrosse_desktop.ui.table.scoreboard import Scoreboard
from tests.season.making import ENGLAND, LEAGUE, PLL, played_out, started
from tests.ui.driving import click, pick, press
from tests.ui.season.steps import auto_play, go_to_tab, opened, view_of

SHORT = Format("league", within=1, going_on=2)


def test_a_title_is_hailed_and_its_news_is_shared(qtbot, window):
    file = started(PLL, SHORT, 4)
    view = opened(window, file)
    news = go_to_tab(view, "News")
    assert "No news yet" in news.story.toPlainText()
    auto_play(qtbot, window, "Ctrl+K")
    assert not view.findChild(Celebration) and not news.title.isVisible()
    auto_play(qtbot, window, "Ctrl+G")
    season = view.controller.season
    name = season.plan.teams[season.champion].name
    assert view.findChild(Celebration).isVisible() and name in news.title.accessibleName()
    pick(window, "Season", "Share", "Copy as Plain")
    assert f"PLL 2025, Final: {name} are champions" in QApplication.clipboard().text()
    click(news.earlier)
    assert news.story.toPlainText().startswith("Round 3") and not news.title.isVisible()
    won, picked = go_to_tab(view, "Awards").grids()
    assert won.rows[-1][::2] == ["Player of the playoffs", name] and picked.rows


def test_home_goes_on_with_my_teams_next_game(qtbot, open_window, in_dialog):
    played_out(PLL, SHORT, 2)
    file = started(ENGLAND, LEAGUE, 4, my_team=1)
    mine = file.season.fixtures_of(1)
    autoplay.play(file, mine[:1])
    file.path.with_name("damaged.season").write_text("no season")
    window = open_window()
    home = window.pages["home"]
    qtbot.waitUntil(lambda: bool(home.tiles))
    (tile,) = home.tiles
    assert "Play" in tile.accessibleName()
    in_dialog(lambda lineup: lineup.accept())
    click(tile)
    qtbot.waitUntil(lambda: window.settings.page == "table")
    assert view_of(window).controller.fixture == mine[1]
    game = window.settings.game
    press(window, "Ctrl+1")
    qtbot.waitUntil(lambda: "Resume" in home.tiles[0].accessibleName())
    click(home.tiles[0])
    qtbot.waitUntil(lambda: window.settings.page == "table")
    assert window.settings.game == game


def test_the_scoreboard_names_a_knockout_round(window):
    opened(window, started(PLL, Format("knockout"), 2))
    press(window, "Ctrl+T")
    assert window.findChild(Scoreboard).accessibleDescription().startswith("Final")


def test_the_books_sections_are_chosen_and_remembered(window, in_dialog):
    opened(window, played_out(PLL, SHORT, 3))
    texts = []

    def read(dialog, untick=()):
        for name in untick:
            QTest.keyClick(dialog.choices.boxes[name], Qt.Key.Key_Space)
        pages = PdfReader(BytesIO(as_pdf(dialog.choices.document(), PAPERS["a4"]))).pages
        texts.append("".join(page.extract_text() for page in pages))
        dialog.reject()

    for act in (lambda dialog: read(dialog, ["Leaders", "Teams"]), read):
        in_dialog(act)
        press(window, "Ctrl+Shift+B")
    assert texts[0] == texts[1] and "Leaders" not in texts[0]
    assert all(words in texts[0] for words in ("FINAL", "All-league team", "Three stars"))


@pytest.mark.parametrize("paper", PAPERS.values())
def test_no_heading_ends_a_page(qapp, paper):
    def grid(rows):
        return Grid(title="Heading of a grid", columns=[TEAM], rows=[["row"]] * rows)

    for rows in range(42, 56):
        story = Article("Heading of a story", ["words " * 200])
        parts = [grid(rows), Heading("Heading"), story, Heading("Heading"), grid(9)]
        parts += [Heading("Heading of nothing"), grid(0)]
        for page in book("Book", "", parts.copy).pages(paper):
            texts = [mark.text for _, _, mark in page.flattened() if isinstance(mark, Text)]
            assert not texts[-3].startswith(("Heading", "Team"))  # the last two are the footer
