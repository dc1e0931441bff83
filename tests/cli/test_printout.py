import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from lacrosse_desktop import sports
from lacrosse_desktop.printing import output
from lacrosse_desktop.sports.soccer.state import StateOfPlay
from lacrosse_desktop.storage import cardfile, games
from tests.printing.reading import texts_on


@pytest.fixture
def printed(cli, qapp, tmp_path):
    """Runs `print`, and returns the text of each page."""

    def run(*words):
        code, _, error = cli("print", *words, "--out", tmp_path / "out.pdf")
        assert (code, error) == (0, "")
        return [page.extract_text() for page in PdfReader(tmp_path / "out.pdf").pages]

    return run


@pytest.fixture
def kit(cli, qapp, tmp_path, monkeypatch):
    """The same for `print kit`, from the pages that it paints: reading them back takes seconds."""

    def run(*words):
        pages = []
        monkeypatch.setattr(output, "paint", lambda _, page, scale: pages.append(page))
        assert cli("print", "kit", *words, "--out", tmp_path / "kit.pdf")[::2] == (0, "")
        return [" ".join(texts_on(page)) for page in pages]

    return run


def test_it_needs_no_display_and_takes_its_paper_from_the_locale(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE")
    env = {k: v for k, v in os.environ.items() if k not in unset} | {"LC_ALL": "en_US.UTF-8"}
    command = [sys.executable, "-m", "lacrosse_desktop", "print", "sheet", "--out"]
    done = subprocess.run([*command, tmp_path / "a.pdf"], env=env, capture_output=True)
    assert done.returncode == 0, done.stderr
    (page,) = PdfReader(tmp_path / "a.pdf").pages
    assert sys.platform != "linux" or (page.mediabox.width, page.mediabox.height) == (612, 792)


def test_sheets_are_blank_or_filled_in(printed):
    assert "Soccer match sheet" in printed("sheet", "--sport", "Soccer", "--paper", "A4")[0]
    (sheet,) = printed("sheet", "pll-2025/Atlas", "pll-2025/Outlaws")
    assert "Atlas v Outlaws" in sheet and "Jeff Teat" not in sheet
    assert "Jeff Teat" in printed("large-sheet", "pll-2025/Atlas", "pll-2025/Outlaws")[0]


def test_a_saved_game_gives_a_sheet_a_report_and_its_cards(cli, printed, fixtures, tmp_path):
    game, teams = tmp_path / "game.json", (fixtures / "boston.json", fixtures / "chicago.json")
    headline = cli("play", *teams, "--seed", 3, "--save", game)[1].splitlines()[0]
    assert headline in printed("sheet", "--game", game)[0]
    assert "Commentary" in "".join(printed("report", "--game", game, "--commentary"))
    assert len(printed("cards", "--game", game)) == 2


def test_cards_are_for_a_team_or_a_whole_set(printed, fixtures):
    assert "Boston (47)" in printed("cards", fixtures / "boston.json")[0]
    assert len(printed("cards", "pll-2025")) == 8


def test_a_soccer_team_is_one_page_unless_it_is_to_be_cut_out(printed, fixtures):
    team = fixtures / "soccer-team.json"
    assert [len(printed("cards", team, *more)) for more in ([], ["--cut-out"])] == [1, 2]


def test_the_kit_is_for_both_games_unless_one_is_named(kit, fixtures):
    both, soccer = "".join(kit()), "".join(kit(fixtures / "soccer-team.json"))
    assert "How to play lacrosse" in both and "How to play soccer" in both
    assert "How to play lacrosse" not in soccer and "Example 10" in soccer


def test_a_game_day_card_has_those_who_dress_with_the_ratings_that_are_played(
    cli, printed, tmp_path
):
    teams, game = ("pll-2025/Atlas", "pll-2025/Outlaws"), tmp_path / "game.json"
    cli("play", *teams, "--real-life", "--sit", "Jeff Teat", "--save", game)
    record = games.load(game)
    pages = printed("cards", "--game", game)
    assert pages == printed("cards", *teams, "--real-life", "--sit", "Jeff Teat")
    for page, day in zip(pages, record.sport.game_day(record.setup), strict=True):
        roster = day.card.roster()
        assert {row for row, person in enumerate(roster) if person.name in page} == day.dressed
        assert f"({day.card.control})" in page and f"{record.setup.rules.quarter} cards" in page
        assert all(tactic.cost in page for tactic in record.sport.tactics(record.setup))
    assert "Jeff Teat" not in pages[0]
    assert "Jeff Teat" in printed("cards", teams[0], "--real-life")[0]


def test_soccers_game_day_card_and_sheet_have_the_ranges_that_are_played(cli, printed, tmp_path):
    teams, game = ("england-2017-18/Arsenal", "england-2017-18/Burnley"), tmp_path / "game.json"
    cli("play", *teams, "--real-life", "--save", game)
    record = games.load(game)
    state = StateOfPlay(record.setup)
    for entry in record.log[:2]:
        state.follow(entry)
    low, high = list(state.sides[0].shares("shot").values())[-1]
    for kind in ("cards", "sheet"):
        assert f"{low}-{high}" in printed(kind, *teams, "--real-life")[0]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_real_life_rules_are_one_page_of_each_kit(kit, paper):
    pages = [page for page in kit("--paper", paper) if ": the Real life game" in page]
    for page, sport in zip(pages, sports.every_sport(), strict=True):
        assert all(tactic.label in page for tactic in sport.usual_tactics())


def test_the_kit_follows_edited_charts(kit, tmp_path):
    raw = cardfile.to_raw(cardfile.standard_charts(sports.sport("lacrosse")))
    raw["personal"][0]["call"] = "hooking"
    (tmp_path / "mine.json").write_bytes(cardfile.dump(raw))
    assert "Hooking" in kit("--charts", tmp_path / "mine.json")[2]


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ("sheet pll-2025/Atlas", 2, "two teams, or none"),
        ("cards", 2, "needs a TEAM"),
        ("report", 2, "needs --game"),
        ("cards pll-2025/Atlas --sit Teat", 2, "needs --real-life"),
        ("sheet --backs", 2, "for the kit"),
        ("sheet --paper a3", 2, "invalid choice"),
        ("cards pll-2025/Nobody", 1, "has no team 'Nobody'"),
        ("cards nothing", 1, "no card set 'nothing'"),
        ("cards pll-2025/Atlas --sport soccer", 1, "is a lacrosse team"),
        ("sheet pll-2025/Atlas england-2017-18/Arsenal", 1, "is a soccer team"),
        ("sheet --game missing.json", 1, "cannot be read"),
    ],
)
def test_a_wrong_call_says_why_and_writes_nothing(cli, tmp_path, words, code, message):
    result = cli("print", *words.split(), "--out", tmp_path / "out.pdf")
    assert result[0] == code and message in result[2]
    assert not (tmp_path / "out.pdf").exists()


def test_it_never_writes_over_a_card_or_a_game(cli, tmp_path):
    (tmp_path / "game.json").write_text("mine")
    assert cli("print", "sheet", "--out", tmp_path / "game.json")[0] == 2
    assert (tmp_path / "game.json").read_text() == "mine"


def test_a_folder_that_cannot_be_written_is_named(cli, qapp, tmp_path):
    (tmp_path / "file").touch()
    code, _, error = cli("print", "sheet", "--out", tmp_path / "file" / "out.pdf")
    assert code == 1 and "out.pdf: could not be saved" in error
