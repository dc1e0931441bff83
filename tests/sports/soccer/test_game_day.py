"""Players' own ratings, and the cards that are dealt from them."""

from collections import Counter
from copy import deepcopy

import pytest
from msgspec.structs import replace

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.sports.soccer.assembly import taken_to
from lacrosse_desktop.sports.soccer.cards import AveragePlayer, LeagueTerms
from lacrosse_desktop.sports.soccer.cells import chances_of, column_odds
from lacrosse_desktop.sports.soccer.game_day import deal
from lacrosse_desktop.sports.soccer.own_ratings import ratings_of, with_ratings
from lacrosse_desktop.sports.soccer.recutting import recut
from lacrosse_desktop.sports.soccer.worth import margin
from lacrosse_desktop.storage import cardfile, library
from tests.sports.soccer.scripted import SOCCER, setup, team


@pytest.fixture(scope="module")
def england():
    return library.find_set("england-2017-18")


@pytest.fixture
def spurs(england):
    return deepcopy(england.team("Tottenham Hotspur"))


def row_of(card, name):
    return [player.name for player in card.players].index(name)


def test_a_column_is_recut_to_any_chance_and_keeps_its_rebounds(spurs):
    cells = spurs.players[row_of(spurs, "H. Kane")].offense
    for wanted in range(0, 500, 7):
        cut = recut(cells, "offense", wanted)
        assert chances_of(cut, "offense", "GOAL") == pytest.approx(wanted, abs=3)
        assert sum("/" in cell for cell in cut) <= 1
        assert [cell for cell in cut if "REB" in cell] == [cell for cell in cells if "REB" in cell]


def test_a_dealt_card_is_valid_and_plays_what_the_ratings_say(spurs):
    dealt = deal(spurs)
    assert cardfile.check(cardfile.to_raw(dealt)).messages() == []
    assert sum(player.shot_rating for player in dealt.players[1:11]) == pytest.approx(90, abs=4)
    for player, own in zip(dealt.players, ratings_of(spurs), strict=True):
        if not player.is_keeper:
            goals = 100 * column_odds(player.offense, "offense")["GOAL"]
            assert goals == pytest.approx(own.finishing, abs=0.5)
            assert player.possession == [own.possession] * 2


def test_a_rulebook_game_is_played_with_the_printed_cards(spurs):
    assert SOCCER.game_day(setup(spurs))[0].card is spurs


@pytest.mark.parametrize(
    ("key", "better", "worse", "rating"),
    [
        ("offense", ["GOAL"] * 11, ["MISSED"] * 11, "finishing"),
        ("defense", ["MISSED"] * 11, ["SHOOTER"] * 11, "stopping"),
        ("possession", [20, 20], [1, 1], "possession"),
        ("shot_rating", 200, 0, "shots"),
        ("assist_rating", 200, 0, "assists"),
    ],
)
def test_ratings_and_the_deal_follow_an_edit_of_the_printed_card(spurs, key, better, worse, rating):
    row = row_of(spurs, "C. Eriksen")
    seen, dealt = [], []
    for value in (worse, getattr(spurs.players[row], key), better):
        setattr(spurs.players[row], key, value)
        seen.append(SOCCER.ratings_of(spurs)[row][rating])
        dealt.append(getattr(deal(spurs).players[row], key))
    assert seen[0] < seen[1] < seen[2]
    assert dealt[0] != dealt[1] != dealt[2]


def test_the_editors_ratings_are_stored_as_typed(spurs):
    rows = SOCCER.ratings_of(spurs)
    assert SOCCER.with_ratings(spurs, rows) == spurs
    rows[0]["keeping"], rows[5]["possession"] = 90.5, 3.0
    assert SOCCER.ratings_of(SOCCER.with_ratings(spurs, rows)) == rows


def test_a_typed_card_keeps_each_ranks_goals_with_flatter_shots():
    printed = team(offense=["GOAL", "MISSED", "GOAL", *["MISSED"] * 8])
    first, second = (ratings_of(printed)[row] for row in (1, 3))
    assert first.shots / second.shots < 2
    assert first.shots * first.finishing / (second.shots * second.finishing) == pytest.approx(
        66 / 24, rel=0.02
    )


def test_a_player_carries_his_ratings_and_worth_to_another_team(england, spurs):
    row, swansea = row_of(spurs, "H. Kane"), england.team("Swansea City")
    moved = replace(swansea, players=[*swansea.players, spurs.players[row]])
    assert ratings_of(moved)[-1] == ratings_of(spurs)[row]
    assert SOCCER.worth(moved)[-1] == SOCCER.worth(spurs)[row] == max(SOCCER.worth(spurs))


def test_finishing_from_few_real_shots_adds_less_worth(spurs):
    row = row_of(spurs, "H. Kane")
    proven = SOCCER.worth(spurs)[row]
    spurs.players[row].real["shots"] = 10
    assert 0 < SOCCER.worth(spurs)[row] < proven - 0.05


def test_strength_counts_attack_for_less_once_the_d20_runs_out(spurs):
    def gain(possession):
        own = [replace(each, possession=possession, attack=0) for each in ratings_of(spurs)]
        more = [replace(each, attack=2) for each in own]
        before, after = (margin(with_ratings(spurs, each), [range(11)]) for each in (own, more))
        return after - before

    assert gain(20) == pytest.approx(gain(10) / 2) and gain(10) > 0.1


def test_visitors_from_another_league_stand_to_the_hosts_average_as_to_their_own(spurs):
    average = spurs.league.average
    easier = replace(average, finishing=2 * average.finishing, possession=average.possession + 3)
    ratings = [
        replace(own, finishing=min(2 * own.finishing, 100), possession=own.possession + 3)
        for own in ratings_of(spurs)
    ]
    kept = [row for row, own in enumerate(ratings) if 3 < own.possession <= 20]
    ratings = [replace(own, possession=min(own.possession, 20)) for own in ratings]
    abroad = replace(with_ratings(spurs, ratings), league=LeagueTerms(average=easier))
    abroad = taken_to(spurs, abroad)
    home, away = SOCCER.game_day(setup(spurs, abroad, **SOCCER.real_life_rules([spurs])))
    assert easier != AveragePlayer() and len(kept) > 5
    for row in kept:
        assert away.card.players[row].offense == home.card.players[row].offense
        assert away.card.players[row].possession == home.card.players[row].possession


def test_without_line_ups_players_start_about_as_often_as_they_played(spurs):
    games = [RealGame(spurs.name, "Other")] * 38
    assert SOCCER.real_games([spurs], games) == games
    lineups = [game.lineups[0] for game in SOCCER.real_games([spurs], games, True)]
    assert not any(SOCCER.lineup_faults(spurs, lineup) for lineup in lineups)
    starts = Counter(part.player for lineup in lineups for part in lineup)
    for player in spurs.players:
        assert starts[player.key] == pytest.approx(player.real["minutes"] / 90, abs=6)
