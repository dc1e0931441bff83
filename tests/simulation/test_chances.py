import pytest

from lacrosse_desktop.errors import no_progress
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.scheduling.starting import Format
from lacrosse_desktop.simulation import luck, odds
from lacrosse_desktop.simulation.comparison import ComparedFigure, LuckRange
from tests.season.making import ENGLAND, PLL, WORLD_CUP, enter, plan_of, played_out, scored, started


@pytest.fixture(autouse=True)
def few_replays(monkeypatch):
    monkeypatch.setattr(luck, "_GAMES_TO_PLAY", 0)


def last(running):
    return list(running)[-1]


def by_name(listing):
    return {row[0]: dict(zip(listing.labels, row, strict=True)) for row in listing.rows}


def test_points_say_what_a_win_is_worth_where_the_table_differs():
    assert luck.subjects(plan_of(WORLD_CUP), False)["points"] == "Points"
    assert luck.subjects(plan_of("world-cup-1986"), False)["points"] == "Points at 3 a win"


def test_the_number_of_workers_changes_nothing():
    season = Season(plan_of(WORLD_CUP), {})
    alone = last(odds.odds(season, 12, workers=1))
    assert last(odds.odds(season, 12, workers=2)) == alone
    rows = by_name(odds.odds_table(season, alone)).values()
    for heading, places in (("Title %", 1), ("Final %", 2), ("First %", 8), ("Goes on %", 16)):
        assert sum(row[heading] for row in rows) == pytest.approx(100 * places)


def test_workers_can_be_sent_a_season_whose_playoffs_are_drawn():
    season = played_out(WORLD_CUP).season
    season = season.changed({season.plan.final: None})
    assert last(odds.odds(season, 110, workers=2)) == last(odds.odds(season, 110, workers=1))


def test_odds_start_from_the_results_so_far():
    season = Season(plan_of(ENGLAND, Format("league", within=7), teams=2), {})
    wins = {f: scored(season, f, *season.sides(f)) for f in range(4)}  # all for team 1
    found = last(odds.odds(season.changed(wins), 50))
    assert [team.title for team in found.teams] == [0, 50]
    assert 12 * 50 < found.teams[1].points < 21 * 50


def test_a_match_up_favours_the_better_team():
    plan = plan_of(ENGLAND)
    names = [team.name for team in plan.teams]
    teams = names.index("Huddersfield Town"), names.index("Manchester City")
    wins, draws = odds.match_up(plan, teams, False, 200, no_progress).rows[:2]
    assert wins[1] + wins[2] + draws[1] == pytest.approx(100)
    assert wins[2] > 2 * wins[1]


def test_luck_tells_a_fluke_from_a_bad_card():
    season = played_out(PLL).season
    found = luck.measure(season, workers=1)
    rows = by_name(luck.players_beside_real(season, "goals", found))
    verdicts = [row["Verdict"] for row in rows.values()]
    assert 0.88 < verdicts.count("Within luck") / len(verdicts) < 1
    for card in season.plan.teams:
        assert rows[card.players[0].name]["Real"] == card.players[0].real["goals"]
    low, high = (
        int(n) for n in rows[season.plan.teams[0].players[0].name]["Luck range"].split(" to ")
    )
    assert ComparedFigure("", high + 1, high).verdict(LuckRange(0, low, high)) == "Fluke: high"
    assert ComparedFigure("", high, high + 1).verdict(LuckRange(0, low, high)) == "Card runs low"


def test_a_game_with_only_a_score_counts_for_wins_but_not_for_shots():
    file = started(PLL)
    enter(file, 0, 9, 8)
    season, found = file.season, luck.measure(file.season)
    wins, shots = (
        by_name(luck.teams_beside_real(season, key, found))["Atlas"] for key in ("wins", "shots")
    )
    assert (wins["Replay"], wins["Real"]) == (1, pytest.approx(0.7))
    assert 0 < wins["Cards"] < 1
    assert (shots["Replay"], shots["Real"], shots["Cards"]) == (0, 0, 0)


def test_real_figures_follow_the_real_line_ups():
    file = started(ENGLAND)
    autoplay.play(file, range(10))
    rows = by_name(luck.players_beside_real(file.season, "goals", None))
    assert rows["A. Lacazette"]["Real"] > 0
    assert "P. Aubameyang" not in rows  # he came in January
