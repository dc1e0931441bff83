import numpy as np
import pytest
from msgspec.structs import replace

from lacrosse_desktop import sports
from lacrosse_desktop.printing import materials
from lacrosse_desktop.printing.drawing import Picture
from lacrosse_desktop.printing.painting import image_of
from lacrosse_desktop.printing.report import game_report
from lacrosse_desktop.storage import library
from tests.printing.games import MARKUP, first_game, hard_game, plain_game, setup_of
from tests.printing.reading import A4, collisions, pdf_lines, text_areas, texts_on

each_sport = pytest.mark.parametrize("key", sports.KEYS)
WITH_NAMES = {
    "filled large": lambda game: materials.filled_sheets(game.sport, [game.setup], large=True),
    "completed": materials.completed_sheet,
    "completed large": lambda game: materials.completed_sheet(game, large=True),
    "cards": lambda game: materials.cards(game.setup.teams),
    "cut-out cards": lambda game: materials.cards(game.setup.teams, cut_out=True),
    "report": lambda game: game_report(game, commentary=True),
}
EVERY_KIND = WITH_NAMES | {
    "filled": lambda game: materials.filled_sheets(game.sport, [game.setup], ["Round 3"]),
    "kit": lambda game: materials.kit(game.sport),
}


def darkness(page, scale=1):
    image = image_of(page, scale)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return 255 - pixels[:, :, 1]


@each_sport
@pytest.mark.parametrize("kind", EVERY_KIND)
def test_nothing_overlaps_or_nears_the_edge_and_little_ink_is_used(key, kind, paper):
    pages = list(EVERY_KIND[kind](hard_game(key)).pages(paper))
    for page in pages:
        assert not list(collisions(page))
        for area, text in text_areas(page):
            assert min(area.x, area.y, page.width - area.right, page.height - area.bottom) > 6, text
    for page in (pages[0], pages[len(pages) // 2], pages[-1]):
        ink = darkness(page)
        assert 0 < ink[6:-6, 6:-6].sum() == ink.sum()
        assert ink.mean() < 0.12 * 255


@each_sport
@pytest.mark.parametrize("kind", ["filled large", "completed large", "cards", "cut-out cards"])
def test_no_name_is_cut_short(key, kind):
    game = hard_game(key)
    texts = [text for page in WITH_NAMES[kind](game).pages(A4) for text in texts_on(page)]
    printed = "".join(texts).replace(" ", "")
    for team in game.setup.teams:
        for named in (team, *team.roster()):
            assert named.name.replace(" ", "") in printed


@each_sport
@pytest.mark.parametrize("kind", WITH_NAMES)
def test_markup_in_a_name_is_printed_as_it_stands(key, kind):
    document = WITH_NAMES[kind](hard_game(key))
    first = next(document.pages(A4))
    lines = pdf_lines(type(document)("", [lambda paper: [first]]))
    for name in MARKUP:
        assert any(name in line for line in lines)


@each_sport
def test_shipped_teams_fit_the_intended_pages(key, paper):
    sport = sports.sport(key)
    folder = next(folder for folder, _, own in library.list_sets() if own == key)
    teams = sorted(library.load_set(folder).teams, key=lambda team: len(team.roster()))[-2:]
    setup = replace(plain_game(key).setup, teams=tuple(teams))
    for large, count in ((False, 1), (True, 2)):
        blank = materials.blank_sheet(sport, large)
        filled = materials.filled_sheets(sport, [setup], large=large)
        assert [len(list(each.pages(paper))) for each in (blank, filled)] == [count, count]


@each_sport
def test_the_guide_is_one_page(key, paper):
    guide, after, *_ = materials.kit(sports.sport(key)).pages(paper)
    assert f"How to play {key}" in texts_on(guide)
    assert f"How to play {key}" not in texts_on(after)


@each_sport
def test_a_logo_is_printed_in_its_own_shape(key):
    page = next(materials.cards(hard_game(key).setup.teams[1:]).pages(A4))
    area = next(mark.area for _, _, mark in page.flattened() if isinstance(mark, Picture))
    assert area.width == pytest.approx(2 * area.height)


@each_sport
def test_a_round_is_one_document_with_a_note_on_each_sheet(key):
    game = plain_game(key)
    pages = list(materials.filled_sheets(game.sport, [game.setup] * 2, ["One", "Two"]).pages(A4))
    assert ["One" in texts_on(page) for page in pages] == [True, False]
    assert ["Two" in texts_on(page) for page in pages] == [False, True]


@each_sport
def test_a_game_prints_as_far_as_it_is_shown(key):
    game = plain_game(key)
    for cursor in (0, 1, 40, len(game.log) // 2):
        part = replace(game, log=game.log[:-1], cursor=cursor)
        score = "{} – {}".format(*part.box_score().result.score)
        assert score in texts_on(next(game_report(part, True).pages(A4)))
        sheet = next(materials.completed_sheet(part).pages(A4))
        assert any(text.endswith("(unfinished)") for text in texts_on(sheet))


def test_five_substitutes_and_a_completed_match_each_fit_one_page(paper):
    teams = tuple(library.find_set("england-2017-18").teams[:2])
    setup = setup_of("soccer", teams, substitutes=5)
    quiet = setup_of("soccer", teams, tactical_subs=True, no_injuries=True)
    game = first_game("soccer", quiet, lambda box: sum(box.result.score) < 4)
    for sheet in (materials.filled_sheets(game.sport, [setup]), materials.completed_sheet(game)):
        assert len(list(sheet.pages(paper))) == 1
