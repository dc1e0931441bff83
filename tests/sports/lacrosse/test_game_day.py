"""Who dresses, the card that is dealt from them, and own ratings under edits."""

from collections import Counter
from copy import deepcopy

import pytest
from msgspec.structs import replace

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.engine.sport import Conditions, Setup
from lacrosse_desktop.sports.lacrosse.cards import faults
from lacrosse_desktop.sports.lacrosse.shares import widths_of
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.storage import cardfile, library
from tests.sports.lacrosse.games import card


@pytest.fixture(scope="module")
def pll():
    return library.load_set(library.SHIPPED / "pll-2025")


@pytest.fixture
def atlas(pll):
    return deepcopy(pll.team("Atlas"))


def day_of(team, absent=(), lineup=()):
    keys = [person.key for person in team.roster() if person.name in absent]
    conditions = Conditions(absent=(keys, []), lineups=(list(lineup), []))
    rules = LACROSSE.rules(LACROSSE.real_life_rules([team]))
    setup = Setup((team, team), cardfile.standard_charts(LACROSSE), rules, conditions)
    return LACROSSE.game_day(setup)[0]


def row_of(team, name):
    return [person.name for person in team.roster()].index(name)


def test_the_usual_side_is_legal_and_only_its_players_have_ranges(pll):
    for team in pll.teams:
        day = day_of(team)
        assert not LACROSSE.lineup_faults(team, LACROSSE.usual_lineup(team))
        assert len(day.dressed) <= 19 and len(day.starters) == 18
        assert not list(faults(day.card))
        assert [p.key for p in day.card.roster()] == [p.key for p in team.roster()]
        ranged = {i for i, p in enumerate(day.card.players) if p.sht or p.a or p.p or p.gb or p.fo}
        assert ranged <= day.starters


def test_a_team_is_worse_without_each_kind_of_player_and_a_like_one_comes_in(atlas):
    full = day_of(atlas)
    teat, baptiste = row_of(atlas, "Jeff Teat"), row_of(atlas, "Trevor Baptiste")
    no_scorer = day_of(atlas, ["Connor Shellenberger"])
    assert no_scorer.card.players[teat].sht_pct < full.card.players[teat].sht_pct
    (newcomer,) = no_scorer.dressed - full.dressed
    assert atlas.players[newcomer].pos in ("A", "M")
    no_defence = day_of(atlas, [p.name for p in atlas.players if p.pos == "D"])
    assert no_defence.card.goalies[0].sv < full.card.goalies[0].sv
    no_goalie = day_of(atlas, ["Liam Entenmann"]).card
    assert no_goalie.goalies[1].faced == 100 and no_goalie.goalies[1].sv < full.card.goalies[0].sv
    no_specialist = day_of(atlas, ["Trevor Baptiste"]).card
    assert 0 < max(p.fo_pct for p in no_specialist.players) < full.card.players[baptiste].fo_pct


def test_worth_puts_the_stars_first(atlas):
    ranked = sorted(zip(LACROSSE.worth(atlas), (p.name for p in atlas.roster()), strict=True))
    assert {"Connor Shellenberger", "Trevor Baptiste"} <= {name for _, name in ranked[-4:]}
    assert 0.7 < ranked[-1][0] < 2.5 and abs(ranked[0][0]) < 0.5


def test_a_line_up_that_is_not_legal_says_why(atlas):
    usual = LACROSSE.usual_lineup(atlas)
    listed = {part.player for part in usual}
    extra = replace(usual[0], player=next(p.key for p in atlas.players if p.key not in listed))
    for lineup, words in (
        ([*usual, extra], "may dress 19 players, not 20"),
        (usual[:-2], "one starting goalie"),
        (usual[-6:], "at least 9"),
        ([usual[0], *usual[:-1]], "listed twice"),
        ([replace(usual[0], player="Nobody"), *usual[1:]], "no player Nobody"),
    ):
        (fault,) = LACROSSE.lineup_faults(atlas, lineup)
        assert words in fault


def test_real_line_ups_are_played_until_the_squad_changes(pll, atlas):
    assert LACROSSE.real_games(pll.teams, pll.info.games, True) == pll.info.games
    for game in pll.info.games:
        assert len(day_of(pll.team(game.home), lineup=game.lineups[0]).dressed) <= 19
    star = pll.team("Archers").players[0]
    atlas.players.append(star)
    games = LACROSSE.real_games([atlas], pll.info.games, True)
    assert (
        sum(
            star.key in [p.player for p in g.lineups[g.away == "Atlas"]]
            for g in games
            if "Atlas" in (g.home, g.away)
        )
        == 10
    )


def test_in_a_rotation_players_dress_about_as_often_as_they_did(atlas):
    games = LACROSSE.real_games([atlas], [RealGame("Atlas", "Others")] * 10, True)
    started = Counter(p.player for game in games for p in game.lineups[0] if p.started)
    assert not any(LACROSSE.lineup_faults(atlas, game.lineups[0]) for game in games)
    assert all(abs(started[p.key] - p.real["games"]) <= 1 for p in atlas.players if p.pos != "G")


def test_a_card_with_only_printed_ratings_is_dealt_as_it_is_printed():
    boston = card("boston")
    dealt = day_of(boston).card
    assert (dealt.control, dealt.shot, dealt.goalies[0].sv) == (47, 56, boston.goalies[0].sv)
    printed, played = (widths_of([p.sht for p in team.players]) for team in (boston, dealt))
    assert played == pytest.approx(printed, abs=1.5)
    assert [p.sht_pct for p in dealt.players[:8]] == [p.sht_pct for p in boston.players[:8]]


def test_the_dealt_card_follows_edits_of_the_printed_one(atlas):
    before = day_of(atlas).card
    atlas.control -= 10
    atlas.goalies[0].sv += 7
    atlas.players[2].sog_pct += 20
    edited = day_of(atlas).card
    assert edited.control == before.control - 10
    assert edited.goalies[0].sv == before.goalies[0].sv + 7
    assert edited.players[2].sog_pct == before.players[2].sog_pct + 20
    atlas.players[0].sht, atlas.players[1].sht = atlas.players[1].sht, 0
    edited = day_of(atlas).card
    assert edited.players[0].sht > 1.8 * before.players[0].sht and not edited.players[1].sht


@pytest.mark.parametrize("fitted", [True, False])
def test_own_ratings_that_are_set_are_the_ones_played_and_survive_a_file(atlas, fitted):
    team = atlas if fitted else card("boston")
    ratings = LACROSSE.ratings_of(team)
    ratings[1]["attack"] += 1
    raw = cardfile.to_raw(LACROSSE.with_ratings(team, ratings))
    edited = cardfile.check(raw).valid("edited")
    assert LACROSSE.ratings_of(edited) == ratings and edited.version == 2
    assert LACROSSE.card_grids(edited) == LACROSSE.card_grids(team)
    assert day_of(edited).card.players[2].sht_pct > day_of(team).card.players[2].sht_pct


def test_a_bad_own_rating_is_named(atlas):
    raw = cardfile.to_raw(atlas)
    raw["players"][0]["own"]["attack"], raw["league"]["dressed"] = "high", 1
    assert cardfile.check(raw).messages(keys=False) == [
        "Dressed must be a whole number from 3 to 200, not 1.",
        "Connor Shellenberger: Attack must be a number from -20 to 20, not 'high'.",
    ]
