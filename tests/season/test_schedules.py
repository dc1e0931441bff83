from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.engine import round_robin
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.tally import new_tally
from lacrosse_desktop.season import paper
from lacrosse_desktop.season.model.plan import Slot
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import real_score
from lacrosse_desktop.season.scheduling import brackets, schedules
from lacrosse_desktop.season.scheduling.starting import Format, draw_up
from tests.season.making import ENGLAND, PLL, WORLD_CUP, card_set, plan_of, scored


def pairs(fixtures):
    return [tuple(slot.number for slot in fixture.slots) for fixture in fixtures]


@given(
    st.lists(st.sampled_from("ABC"), min_size=4, max_size=13), st.integers(1, 4), st.integers(0, 3)
)
def test_every_pair_meets_as_often_as_asked_and_nobody_twice_a_round(groups, within, across):
    fixtures = schedules.league(groups, within, across).fixtures
    hosted = Counter(pairs(fixtures))
    for one, two in combinations(range(len(groups)), 2):
        wanted = within if groups[one] == groups[two] else across
        assert hosted[one, two] + hosted[two, one] == wanted
        assert abs(hosted[one, two] - hosted[two, one]) == wanted % 2
    at_home = Counter(home for home, _ in pairs(fixtures))
    away = Counter(guest for _, guest in pairs(fixtures))
    assert all(abs(at_home[team] - away[team]) <= 1 for team in range(len(groups)))
    turns = [(fixture.round, slot) for fixture in fixtures for slot in fixture.slots]
    assert len(turns) == len(set(turns))


@pytest.mark.parametrize("teams", range(2, 13))
def test_a_single_round_robin_shares_out_home_games(teams):
    rounds = round_robin.in_rounds(range(teams), 1)
    assert len(rounds) == teams - 1 + teams % 2
    at_home = Counter(home for games in rounds for home, _ in games)
    assert {at_home[team] for team in range(teams)} <= {(teams - 1) // 2, teams // 2}


@pytest.mark.parametrize("teams", [2, 3, 5, 8, 13])
def test_a_knockout_gives_byes_to_the_first_teams(teams):
    fixtures = schedules.knockout(teams, neutral=False, third_place=False).fixtures
    assert len(fixtures) == teams - 1
    assert fixtures[-1].round == "Final"
    opening = {t for f in fixtures if f.round == fixtures[0].round for t in pairs([f])[0]}
    byes = 2 ** (teams - 1).bit_length() - teams
    assert opening == set(range(byes, teams))


def test_six_team_playoffs():
    fixtures = plan_of(PLL, Format("real", card_set(PLL).info.games, going_on=6)).fixtures[40:]
    assert [(f.round, *(s.kind[0] + str(s.number) for s in f.slots)) for f in fixtures] == [
        ("Quarter-finals", "s4", "s5"),
        ("Quarter-finals", "s3", "s6"),
        ("Semi-finals", "s1", "w40"),
        ("Semi-finals", "s2", "w41"),
        ("Final", "w42", "w43"),
    ]


def test_real_rounds_come_from_the_schedule_or_its_dates():
    assert [len(games) for games in plan_of(ENGLAND).rounds.values()] == [10] * 38
    assert [len(games) for games in plan_of(PLL).rounds.values()][:10] == [4] * 10


def test_the_real_world_cup_results_give_the_real_bracket():
    plan = plan_of(WORLD_CUP)
    season = Season(plan, {})
    japan, senegal = (
        [team.name for team in plan.teams].index(name) for name in ("Japan", "Senegal")
    )
    for index, fixture in enumerate(plan.fixtures):
        real = fixture.real
        assert [plan.teams[team].name for team in season.sides(index)] == [real.home, real.away]
        tallies = [new_tally(plan.teams[team], plan.sport.stats) for team in season.sides(index)]
        for tally, team in zip(tallies, season.sides(index), strict=True):
            # They were parted by their yellow cards.
            tally[0][plan.keys.index("yellow_cards")] = {senegal: 2, japan: 1}.get(team, 0)
        result = paper.result_of(real.score, shootout=real.shootout)
        game = paper.outcome(season, index, result, tallies)
        season = season.changed({index: game})
    assert plan.teams[season.champion].name == "France"
    assert list(plan.rounds)[3:] == [
        "Round of 16",
        "Quarter-finals",
        "Semi-finals",
        "Third place",
        "Final",
    ]


def test_a_generated_cup_of_eight_groups_has_the_world_cup_pattern():
    def tree(fixtures, slot):
        if slot.kind == "place":
            return slot
        return frozenset(tree(fixtures, own) for own in fixtures[slot.number].slots)

    groups = [brackets.group_name(team // 4) for team in range(32)]
    ours = schedules.group_cup(groups, 1, 16, neutral=True, third_place=True).fixtures
    assert tree(ours, Slot("winner", 63)) == tree(plan_of(WORLD_CUP).fixtures, Slot("winner", 63))


def test_teams_of_one_name_are_told_apart_by_their_sets():
    atlas, archers = card_set(PLL).team("Atlas"), card_set(PLL).team("Archers")
    seasons = ("PLL 2023-24", "Mine", "PLL 2025", "PLL 2025")
    named = schedules.with_own_names([*(replace(atlas, season=s) for s in seasons), archers])
    assert [team.name for team in named] == [
        "Atlas 2023-24",
        "Atlas Mine",
        "Atlas PLL 2025",
        "Atlas PLL 2025 2",
        "Archers",
    ]


def test_a_knockout_game_has_a_real_score_only_if_the_real_teams_meet_there():
    ties = [
        RealGame(home="Archers", away="Atlas", score=(9, 7), knockout=True),
        RealGame(home="Cannons", away="Chaos", score=(3, 8), knockout=True),
        RealGame(home="Chaos", away="Archers", score=(5, 6), knockout=True),
    ]
    season = Season(plan_of(PLL, Format("imported", ties)), {})
    season = season.changed({0: scored(season, 0, 1, 0), 1: scored(season, 1, 0, 1)})
    assert (real_score(season, 2), real_score(season, 2, side=1)) == ("5–6", "6–5")
    assert real_score(season.changed({0: scored(season, 0, 0, 1)}), 2) == ""


@pytest.mark.parametrize(
    ("chosen", "groups", "message"),
    [
        (Format("league"), [""], "at least two teams"),
        (Format("league", going_on=4), [""] * 3, "need at least 4 teams"),
        (Format("league"), ["East", "", "East"], "in a division"),
        (Format("groups"), ["A", "A", "B"], "Every group needs"),
        (Format("league", within=100), [""] * 32, "20,000 games, not 49,600"),
        (Format("imported", [RealGame("Nobody", "Else")]), [""] * 2, "no games between"),
    ],
)
def test_what_cannot_be_drawn_up_says_why(chosen, groups, message):
    with pytest.raises(UserError, match=message):
        draw_up(chosen, card_set(WORLD_CUP).teams[: len(groups)], groups)
