import pytest

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.reports.tally import new_tally
from lacrosse_desktop.season import paper
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import totals
from lacrosse_desktop.season.scheduling.starting import Format
from tests.season.making import ENGLAND, PLL, WORLD_CUP, plan_of, played_out, scored


def typed(name, score, home, away=()):
    """Each side's lines, from its player 3 down."""
    season = Season(plan_of(name), {})
    plan = season.plan
    tallies = [new_tally(plan.teams[team], plan.sport.stats) for team in season.sides(0)]
    for side, lines in ((HOME, home), (AWAY, away)):
        for row, line in enumerate(lines, 3):
            tallies[side][row] = [line.get(key, 0) for key in plan.keys]
    game = paper.outcome(season, 0, paper.result_of(score), tallies)
    return paper.faults(season, 0, game)


@pytest.mark.parametrize("name", [PLL, WORLD_CUP])
def test_every_game_that_the_rules_play_adds_up(name):
    season = played_out(name).season
    assert [f for n, game in season.results.items() for f in paper.faults(season, n, game)] == []


@pytest.mark.parametrize(
    ("name", "score", "periods", "fault"),
    [
        (ENGLAND, (2, 1), [[2, 0], [0, 1]], ""),
        (ENGLAND, (2, 1), [[2, 0], [1, 1]], "add up to 3-1"),
        (PLL, (6, 4), [[1, 1]] * 4 + [[2, 0]], ""),
        (PLL, (9, 4), [[2, 1]] * 4 + [[1, 0]], "decided without overtime"),
        (PLL, (6, 5), [[1, 1]] * 4 + [[2, 1]], "only one side"),
    ],
)
def test_periods_must_fit_the_score_and_the_ending(name, score, periods, fault):
    season = Season(plan_of(name), {})
    result = paper.result_of(score, overtime=len(periods) > 4, periods=periods)
    faults = paper.faults(season, 0, paper.outcome(season, 0, result))
    assert [fault in each for each in faults] == [True] * bool(fault)


def test_a_game_with_no_shots_written_down_leaves_shooting_percentages_alone():
    season = played_out(PLL, Format("league"), teams=2).season
    plan, game = season.plan, season.results[0]
    tallies = [new_tally(plan.teams[team], plan.sport.stats) for team in game.teams]
    tallies[HOME][0][plan.keys.index("goals")] = 9
    on_paper = paper.outcome(season, 0, paper.result_of((9, 0)), tallies)
    with_it, without = (
        totals.players(totals.Totals.of(season.changed({0: first})), [game.teams[HOME]], "")
        for first in (on_paper, None)
    )
    goals, share = (with_it.labels.index(heading) for heading in ("G", "SH%"))
    assert with_it.total[goals] == without.total[goals] + 9
    assert with_it.total[share] == without.total[share]


def test_scorers_alone_are_enough():
    assert typed(PLL, (3, 0), [{"goals": 2, "two_point_goals": 1}, {"assists": 2}]) == []
    assert typed(ENGLAND, (2, 0), [{"goals": 1}], [{"own_goals": 1}]) == []


@pytest.mark.parametrize(
    ("name", "home", "away", "message"),
    [
        (PLL, [{"goals": 1}], [], "worth 1, not 2"),
        (PLL, [{"goals": 1}, {"two_point_goals": 1}], [], "more two-point goals than goals"),
        (PLL, [{"goals": 2}, {"assists": 3}], [], "3 assists are too many"),
        (PLL, [{"goals": 2, "assists": 1}], [], "more assists than his team-mates"),
        (PLL, [{"goals": 2, "shots": 1}], [], "more goals than shots"),
        (PLL, [{"goals": 2, "shots_on_goal": 5}], [{"saves": 2}], "saves add up to 2, but 3"),
        (PLL, [{"goals": 2}], [{"goals_against": 1}], "add up to 1, but 2 went in"),
        (ENGLAND, [{"goals": 2}], [{"own_goals": 1}], "add up to 3, not 2"),
        (ENGLAND, [{"goals": 2, "yellow_cards": 2}], [], "second yellow"),
        (ENGLAND, [{"goals": 2, "minutes": 91}], [], "90 minutes"),
        (ENGLAND, [{"goals": 2}, *[{"starts": 1}] * 12], [], "12 players start"),
    ],
)
def test_a_box_score_that_does_not_add_up_says_where(name, home, away, message):
    (fault,) = typed(name, (2, 0), home, away)
    assert message in fault


@pytest.mark.parametrize(
    ("name", "kind", "score", "ending", "message"),
    [
        (PLL, "league", (9, 9), {}, "level"),
        (PLL, "league", (9, 9), {"awarded_to": HOME}, ""),
        (ENGLAND, "league", (1, 1), {}, ""),
        (ENGLAND, "knockout", (1, 1), {}, "needs a winner"),
        (ENGLAND, "knockout", (1, 1), {"shootout": (4, 4)}, "cannot end level"),
        (ENGLAND, "knockout", (2, 1), {"shootout": (4, 3)}, "only a level score"),
        (ENGLAND, "knockout", (1, 1), {"shootout": (4, 3)}, ""),
    ],
)
def test_endings(name, kind, score, ending, message):
    season = Season(plan_of(name, Format(kind), teams=2), {})
    faults = paper.faults(season, 0, scored(season, 0, *score, **ending))
    assert message in faults[0] if message else faults == []
