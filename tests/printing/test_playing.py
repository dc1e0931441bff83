"""What a game on paper needs of the sheets, the team pages and the kit."""

import pytest
from msgspec.structs import replace

from lacrosse_desktop import sports
from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.printing import materials
from lacrosse_desktop.printing.example import tries_for_example
from lacrosse_desktop.printing.soccer.team_page import SHORT, short_cell
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.sports.soccer.cells import RESULTS
from lacrosse_desktop.storage import library
from tests.printing.games import plain_game, setup_of
from tests.printing.reading import A4, texts_on
from tests.printing.room import blank_room, needs


def words(document):
    return f" {' '.join(text for page in document.pages(A4) for text in texts_on(page))} "


@pytest.mark.parametrize("changes", [LACROSSE.replay_rules, LACROSSE.real_life_rules])
def test_99_in_100_games_of_real_length_fit_the_blank_large_sheet(changes, paper):
    teams = [team for year in (2023, 2025) for team in library.find_set(f"pll-{year}").teams]
    deepest = sorted(teams, key=lambda team: sum(bool(each.faced) for each in team.goalies))[-3:]
    room, games = blank_room(paper), needs(deepest, changes, 100)
    assert room == [26, 3, 26, 11, 3, 400]
    assert sum(all(map(int.__le__, game, room)) for game in games) >= 99


@pytest.mark.parametrize(("quarter", "pages"), [(100, 1), (187, 2), (440, 2)])
def test_the_counter_has_the_clock_that_the_game_shows(quarter, pages):
    setup = setup_of("lacrosse", plain_game("lacrosse").setup.teams, quarter=quarter)
    sheet = materials.filled_sheets(LACROSSE, [setup])
    texts = texts_on(next(sheet.pages(A4)))
    assert f"Cards a quarter: {quarter}" in texts and len(list(sheet.pages(A4))) == pages
    counts = texts[texts.index("Cards drawn") + 1 : texts.index("Clock")]
    clocks = dict(zip(counts, texts[texts.index("Clock") + 1 :], strict=False))
    log = plain_game("lacrosse").log
    cards = [at for at, entry in enumerate(log) if isinstance(entry, Turn) and entry.kind == "card"]
    assert clocks["40"] == LACROSSE.narrator(setup, 0).situation(log[: cards[39] + 1]).clock
    assert clocks[str(quarter)] == "0:00"


@pytest.mark.parametrize("neutral", [False, True])
def test_a_soccer_sheet_has_the_ratings_that_apply_and_the_taker(neutral):
    team = plain_game("soccer").setup.teams[0]
    player = team.players[4]
    marked = replace(player, name="Zed", clock=[7, 8], possession=[19, 3], cp=12)
    players = [marked if each is player else each for each in team.players]
    home = replace(team, players=players, penalty_taker="Zed")
    setup = setup_of("soccer", (home, team), Conditions(neutral=neutral))
    text = words(materials.filled_sheets(sports.sport("soccer"), [setup]))
    assert f" Zed 7/8 {3 if neutral else 19} 12 " in text
    assert " Zed Away " in text and " Shot New Assist New " in text


def test_the_largest_squads_print_on_one_page_each(paper):
    teams = library.find_set("england-2017-18").teams
    team = max(teams, key=lambda team: len(team.players))
    day = materials.usual_cards([materials.real_life_setup(team, team, {})])
    for document in (materials.cards([team]), day):
        (page,) = document.pages(paper)
        assert {player.numbered for player in team.players} <= set(texts_on(page))


@pytest.mark.parametrize("rows", [slice(1), slice(1, 4), slice(1, None)])
def test_a_team_that_is_still_being_written_prints(rows):
    team = plain_game("soccer").setup.teams[0]
    players = [replace(player, clock=[], offense=[]) for player in team.players[rows]]
    text = words(materials.cards([replace(team, players=players)]))
    assert all(f" {player.name} " in text for player in players)


def test_every_word_has_a_short_form_of_its_own():
    for column, short in SHORT.items():
        assert set(short) == set(RESULTS[column]) - {""}
        assert len(set(short.values())) == len(short)
    assert short_cell("GOAL 1-8 / NEAR MISS", "offense") == [("G8", True), ("nm", False)]
    assert short_cell("PK 1-5", "h_ref") == [("P5", False), ("·", False)]
    assert short_cell("GAOL", "offense") == [("GAOL", False)]


def test_a_lone_team_in_the_kit_meets_one_of_its_own_season():
    atlas = library.find_team("pll-2024/Atlas")[0]
    home, away = materials.two_or_more(LACROSSE, [atlas])
    assert home is atlas and away.season == atlas.season and away.name != atlas.name


@pytest.mark.parametrize("key", sports.KEYS)
def test_the_kit_has_two_teams_and_a_game_of_theirs_up_to_a_goal(key):
    sport, teams = sports.sport(key), plain_game(key).setup.teams
    *_, (record, end) = tries_for_example(sport, setup_of(key, teams))
    assert max(sport.box_score(teams, record.log[:end]).result.score) > 0
    pages = [texts_on(page) for page in materials.kit(sport, teams=teams).pages(A4)]
    (example,) = (texts for texts in pages if f"{sport.title}: a worked example" in texts)
    narrator, text = sport.narrator(record.setup, record.seed), " ".join(example)
    for at, entry in enumerate(record.log[:end]):
        assert not isinstance(entry, Turn) or narrator.caption(record.log, at).reading in text
    unasked = words(materials.kit(sport))
    assert all(part in unasked for part in ("are at home to", "Rulebook game", "Real life game"))
