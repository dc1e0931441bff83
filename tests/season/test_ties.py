"""Series, two legs, later group stages and stored seeding."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from lacrosse_desktop.cards.competition import TieFormat
from lacrosse_desktop.cards.sides import HOME, NOBODY
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season import autoplay, paper
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.plan import Fixture, Knockout, Seeding, Slot, Tables
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import tables, titles
from lacrosse_desktop.season.reports.listing import side_names
from lacrosse_desktop.season.scheduling.starting import Format
from tests.season.making import ENGLAND, PLL, enter, plan_of, played_out, scored, started


def final(*tie):
    return Format("knockout", ties={"Final": TieFormat(*tie)})


def after(plan, scores):
    season = Season(plan, {})
    for fixture, score in enumerate(scores):
        season = season.changed({fixture: scored(season, fixture, *score)})
    return season


@pytest.mark.parametrize(
    ("winners", "champion", "unplayed", "ready"),
    [
        ([], NOBODY, [0, 1, 2, 3, 4], [0, 1, 2]),
        ([0, 0], NOBODY, [2, 3, 4], [2]),
        ([1, 1, 1], 1, [], []),
        ([0, 1, 0], NOBODY, [3, 4], [3]),
        ([0, 1, 0, 0], 0, [], []),
        ([0, 1, 0, 1], NOBODY, [4], [4]),
        ([0, 1, 0, 1, 1], 1, [], []),
    ],
)
def test_a_series_ends_when_a_team_has_most_of_its_games(winners, champion, unplayed, ready):
    scores = [
        (9, 8) if w == host else (1, 20) for w, host in zip(winners, (0, 0, 1, 1, 0), strict=False)
    ]
    season = after(plan_of(PLL, final("HHAAH"), teams=2), scores)
    assert (season.champion, season.unplayed()) == (champion, unplayed)
    assert list(filter(season.ready, unplayed)) == ready
    assert season.fixtures_of(0) == season.games() == [*range(len(winners)), *unplayed]


@pytest.mark.parametrize(
    ("decided_by", "scores", "champion", "unplayed"),
    [
        ("goals", [(5, 0)], NOBODY, [1, 2]),
        ("goals", [(3, 0), (1, 0)], 0, []),
        ("goals", [(0, 0), (1, 0)], 1, []),
        ("goals", [(2, 1), (1, 0)], NOBODY, [2]),
        ("goals", [(2, 1), (1, 0), (0, 1)], 1, []),
        ("away_goals", [(2, 1), (1, 0)], 1, []),
        ("away_goals", [(1, 1), (2, 2)], 0, []),
        ("away_goals", [(4, 2), (1, 0)], 0, []),
        ("away_goals", [(2, 1), (2, 1)], NOBODY, [2]),
        ("away_goals", [(2, 1), (2, 1), (1, 0)], 0, []),
    ],
)
def test_two_legs_go_by_goals_then_a_tie_break_game(decided_by, scores, champion, unplayed):
    season = after(plan_of(ENGLAND, final("HAN", decided_by), teams=2), scores)
    assert (season.champion, season.unplayed()) == (champion, unplayed)


def test_forfeiting_a_leg_forfeits_the_tie():
    season = after(plan_of(ENGLAND, final("HAN", "goals"), teams=2), [(4, 0)])
    assert season.changed({1: scored(season, 1, 0, 0, awarded_to=HOME)}).champion == 1


def test_a_leg_may_be_drawn_but_a_tie_break_game_may_not():
    season = after(plan_of(ENGLAND, final("HAN", "goals"), teams=2), [(0, 0), (0, 0)])
    conditions = [season.setup(fixture, ([], [])).conditions for fixture in range(3)]
    assert [(c.knockout, c.neutral) for c in conditions] == [(False, False)] * 2 + [(True, True)]
    faults = [paper.faults(season, fixture, scored(season, fixture, 1, 1)) for fixture in range(3)]
    assert [bool(found) for found in faults] == [False, False, True]


def test_a_correction_that_ends_a_series_sets_its_last_game_aside_until_it_is_undone():
    file = started(PLL, final("HAH"), teams=2)
    for fixture, score in enumerate([(9, 8), (9, 8), (8, 9)]):
        enter(file, fixture, *score)
    original = file.history(1)[0]
    enter(file, 1, 8, 9)
    season = SeasonFile(file.path).season
    assert (season.champion, sorted(season.results)) == (0, [0, 1])
    assert titles.how_far(season) == "after Final (2 of 2 games)"
    with pytest.raises(UserError):
        enter(file, 2, 9, 8)
    file.record({1: original})
    assert SeasonFile(file.path).season.champion == 1


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "tie"), [(PLL, TieFormat("HAH")), (ENGLAND, TieFormat("AHH", "away_goals"))]
)
def test_auto_play_plays_just_the_games_that_ties_need(name, tie, seed):
    rounds = dict.fromkeys(("Semi-finals", "Final"), tie)
    chosen = Format("league", within=1, going_on=4, third_place=True, ties=rounds)
    season = SeasonFile(played_out(name, chosen, teams=4, seed=seed, carry_over=True).path).season
    plan = season.plan
    assert not season.unplayed() and season.champion in season.sides(plan.final)
    assert side_names(Season(plan, {}), plan.final)[0].startswith("Winner of games ")
    for first, second, third in (t.games for t in plan.tie_of.values() if len(t.games) > 1):
        one, two = season.results[first].result, season.results[second].result
        level = one.winner == two.winner if name == PLL else one.score == two.score
        assert (third in season.results) == level
        assert season.sides(first) == season.sides(second)[::-1]
        assert season.sides(third)[HOME] == min(season.sides(third), key=season.seeds.index)
    (bronze,) = plan.rounds["Third place"]
    assert {*season.sides(bronze), *season.sides(plan.final)} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("tie", "message"), [(["HA"], "odd number"), (["HA", "goals"], "two legs")]
)
def test_a_tie_that_could_end_level_is_refused(tie, message):
    with pytest.raises(UserError, match=message):
        started(PLL, final(*tie), teams=2)


def with_second_groups():
    """Six teams play a league, its first three another, and the best two of those a final."""
    plan = plan_of(ENGLAND, Format("league", within=1), teams=6)
    slots = [Slot("place", place) for place in (1, 2, 3)]
    games = [Fixture(pair, "Second round") for pair in combinations(slots, 2)]
    games.append(
        Fixture((Slot("place", 1, "Top"), Slot("place", 2, "Top")), "Final", knockout=True)
    )
    stages = [Tables([15, 16, 17], groups={"Top": slots}), Knockout([18])]
    return replace(plan, fixtures=plan.fixtures + games, stages=plan.stages + stages)


def test_a_second_group_stage_is_filled_from_the_first_and_has_its_own_table():
    file = season_library.start(with_second_groups())
    assert (file.season.groups(), file.season.ready(15)) == ([""], False)
    autoplay.play(file, file.season.unplayed())
    season = SeasonFile(file.path).season
    assert season.members("Top") == season.table("")[:3]
    assert [[row[2] for row in t.rows] for t in tables.every_table(season)] == [[5] * 6, [2] * 3]
    assert list(season.sides(18)) == season.table("Top")[:2]
    file.record({0: None})
    assert SeasonFile(file.path).season.unplayed() == [0, 15, 16, 17, 18]


def test_a_table_cannot_be_filled_from_itself():
    plan = with_second_groups()
    plan.fixtures[15].slots = Slot("place", 1, "Top"), Slot("place", 2)
    with pytest.raises(UserError, match="Game 16"):
        plan.check()


@pytest.mark.parametrize(("places_first", "seeds"), [(0, "012345"), (1, "031245"), (3, "031425")])
def test_seeding_goes_by_the_rule_in_the_file(places_first, seeds):
    plan = replace(plan_of(PLL, Format("league", within=1), teams=6), groups=list("EEEWWW"))
    plan.stages[0].seeding = Seeding(places_first)
    stored = SeasonFile(season_library.start(plan).path).season
    lower_wins = [(1, 0) if home < away else (0, 1) for home, away in map(stored.sides, range(15))]
    assert after(stored.plan, lower_wins).seeds == list(map(int, seeds))
