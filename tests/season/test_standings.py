import pytest
from msgspec.structs import replace

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.league import Scoring
from lacrosse_desktop.season import paper
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.standings import Standings
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import records, tables, totals
from lacrosse_desktop.season.scheduling.starting import Format
from tests.season.making import ENGLAND, PLL, plan_of, played_out, scored


def game(home, away, *score, **ending):
    return Outcome((home, away), paper.result_of(score, **ending))


def table(games, *tie_breaks, teams=4, **scoring):
    scoring = Scoring(**{"win": 3, "draw": 1, "tie_breaks": tie_breaks} | scoring)
    return Standings(teams, games, scoring, lambda game, side: side, lambda team: -team)


LEVEL = [game(0, 1, 0, 1), game(0, 2, 5, 0), game(1, 3, 0, 1), game(2, 3, 0, 9)]


@pytest.mark.parametrize(
    ("tie_break", "order"),
    [
        ("difference", [0, 1]),
        ("scored", [0, 1]),
        ("head_to_head", [1, 0]),
        ("head_to_head_difference", [1, 0]),
        ("head_to_head_scored", [1, 0]),
        ("away_scored", [1, 0]),
        ("fair_play", [0, 1]),
    ],
)
def test_each_tie_break(tie_break, order):
    assert table(LEVEL, tie_break).ranked([1, 0, 2, 3]) == [3, *order, 2]


def test_a_circle_of_wins_passes_to_the_next_tie_break():
    games = [game(0, 1, 1, 0), game(1, 2, 2, 0), game(2, 0, 9, 0)]
    assert table(games, "head_to_head", "difference").ranked([0, 1, 2]) == [2, 1, 0]
    assert table(games, "head_to_head", "conceded").ranked([0, 1, 2]) == [1, 2, 0]


def test_head_to_head_steps_keep_to_the_teams_that_were_level_at_the_first_of_them():
    games = [game(0, 1, 2, 0), game(1, 2, 5, 2), game(2, 0, 1, 0)]
    steps = table(games, "head_to_head_difference", "head_to_head_scored")
    assert steps.ranked([0, 1, 2]) == [1, 0, 2]
    assert steps.deciders([0, 1, 2]) == {1: "head_to_head_scored", 0: "head_to_head_difference"}


def test_the_table_says_which_tie_break_parted_two_teams():
    season = Season(plan_of(ENGLAND, Format("league"), teams=4), {})
    season = season.changed({0: scored(season, 0, 2, 0), 1: scored(season, 1, 3, 1)})
    grid = tables.standings(season, "")
    first, second = (row[1] for row in grid.rows[:2])
    assert grid.notes[:2] == [f"{first} above {second}. Most scored"] * 2


def test_a_shoot_out_is_a_draw_in_a_teams_record():
    assert [line.form for line in table([game(0, 1, 1, 1, shootout=(4, 3))]).lines[:2]] == [
        "D",
        "D",
    ]


def test_a_teams_appearances_and_minutes_are_not_added_up():
    figures = totals.Totals.of(played_out(ENGLAND, Format("league"), teams=2).season)
    assert not {"App", "St", "Min"} & set(totals.teams(figures).labels)
    squad = totals.players(figures, [0], "")
    assert squad.total[squad.labels.index("Min")] is None


def test_win_percentage_is_fair_to_a_team_with_fewer_games():
    games = [game(0, 2, 1, 0), game(0, 2, 1, 0), game(0, 2, 0, 1), game(1, 2, 1, 0)]
    assert table(games, by_share=True).ranked([0, 1]) == [1, 0]
    assert table(games).ranked([0, 1]) == [0, 1]


def test_an_overtime_loss_can_earn_a_point():
    lines = table([game(0, 1, 9, 8, overtime=True), game(0, 2, 9, 8)], overtime_loss=1).lines
    assert [line.points for line in lines] == [6, 1, 0, 0]


def test_an_abandoned_match_is_awarded_and_its_score_stands():
    leaders, others = table([game(0, 1, 2, 0, awarded_to=AWAY)]).lines[:2]
    assert (leaders.points, leaders.scored, others.points, others.conceded) == (0, 2, 3, 2)


def test_the_hosts_go_through_a_knockout_game_that_nothing_could_settle():
    season = Season(plan_of(PLL, Format("knockout"), teams=2), {})
    assert season.changed({0: scored(season, 0, 0, 0)}).champion == season.sides(0)[HOME]


def home_wins(plan):
    season = Season(plan, {})
    return season.changed({f: scored(season, f, 2 + f, 1) for f in plan.league_games})


def test_division_winners_are_seeded_first_and_the_higher_seed_is_at_home():
    plan = plan_of(PLL, Format("league", within=1, going_on=4), teams=4)
    season = Season(replace(plan, groups=["East", "East", "West", "West"]), {})
    for fixture in plan.league_games:  # the lower number always wins
        home, away = season.sides(fixture)
        season = season.changed({fixture: scored(season, fixture, away, home)})
    assert season.seeds == [0, 2, 1, 3]
    season = season.changed({6: scored(season, 6, 0, 1), 7: scored(season, 7, 1, 0)})
    assert season.sides(8) == (2, 3)


def test_the_race_ends_at_the_table():
    season = home_wins(plan_of(ENGLAND, Format("league", within=1), teams=5))
    points, places, pace = (tables.race(season, "", kind) for kind in ("points", "place", "pace"))
    assert [line[-1] for line in places.values()] == [1, 2, 3, 4, 5]
    assert all(line[-1] == season.standings.lines[team].points for team, line in points.items())
    assert sum(line[-1] for line in pace.values()) == pytest.approx(0)
    assert {len(line) for line in pace.values()} == {5}


def test_records():
    season = home_wins(plan_of(PLL, Format("league", within=3), teams=2))
    _, games, runs = records.records(season)
    assert games.rows[0][:2] == ["Biggest margin", 3]
    assert games.links[0].number == 2
    assert [row[:2] for row in runs.rows][:1] == [["Wins in a row", 1]]
