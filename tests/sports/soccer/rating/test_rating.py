import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lacrosse_desktop.cards.figures import PlayerFigures, SeasonFigures, TeamFigures
from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.errors import Cancelled, UserError
from lacrosse_desktop.sports.soccer.rating.rater import SoccerRater
from lacrosse_desktop.sports.soccer.rating.squad import DF, FW, GK, KEPT, MF, from_figures
from tests.sports.soccer.rating.leagues import (
    CHARTS,
    GAMES,
    club,
    expect,
    league,
    rate,
    season_goals,
)

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.mark.parametrize("scheduled", [True, False])
def test_teams_and_scorers_come_out_right(scheduled):
    season = league(scheduled=scheduled)
    teams = rate(season).teams
    expected = expect(teams, season.games)
    for key in ("goals", "goals_against", "shots", "yellow_cards"):
        real = [team.real[key] for team in teams]
        assert GAMES * expected.per_game(key) == pytest.approx(real, rel=0.025), key
    goals = season_goals(teams, expected)
    for name, real in (("North 9", 32), ("North 10", 18), ("North 7", 14), ("West 9", 16)):
        assert goals[name] == pytest.approx(real, rel=0.03), name


def test_the_same_figures_give_the_same_cards():
    assert rate(league(scheduled=True)) == rate(league(scheduled=True))


def test_results_give_the_real_totals_and_the_home_advantage():
    def fitted(scores):
        season = league(scheduled=True)
        for number, game in enumerate(season.games):
            game.score = scores[number // 12]
        teams = rate(season).teams
        return teams[0], expect(teams, season.games).home_margin

    north, margin = fitted([(2, 1), (2, 1), (2, 1), (2, 1), (1, 1), (1, 2)])
    assert {key: north.real[key] for key in ("games", "points", "score", "goals_against")} == {
        "games": 36,
        "points": 51,
        "score": 51,
        "goals_against": 51,
    }
    assert margin > fitted([(2, 1), (1, 2)] * 3)[1] + 0.15


def test_results_of_only_part_of_the_season_are_not_taken_for_its_totals():
    season = league()
    season.games = [RealGame("North", "South", (0, 5))]
    north = rate(season).teams[0]
    assert north.real["games"] == GAMES
    assert "score" not in north.real


def test_a_league_table_counts_own_goals_in_its_goals():
    team = club("North")
    team.stats = {"games": 36, "goals": 52, "wins": 10, "draws": 7}
    real = from_figures(team, []).real
    assert (real["score"], real["goals"], real["points"]) == (52, 49, 37)


@pytest.mark.parametrize("time", ["minutes", "games"])
def test_a_thin_table_gives_sensible_cards_marked_as_estimated(time):
    rated = rate(league(keys={time, "goals", "assists", "yellow_cards"}))
    expected = expect(rated.teams)
    assert GAMES * expected.per_game("goals") == pytest.approx([98, 49, 49, 49], rel=0.02)
    assert 10 < expected.per_game("shots").mean() < 15
    assert expected.per_game("goals_against").argmin() == 0
    for team in rated.teams:
        assert {"shots", "saves", "score", "goals_against"} <= set(team.estimated)
        assert ("minutes" in team.estimated) == (time == "games")
        assert not set(team.real) & set(team.estimated) - {"games"}
    assert "Shots are estimated from goals and positions." in rated.notes


def test_the_usual_eleven_start_and_the_real_taker_takes_penalties():
    season = league()
    season.teams[0].players.reverse()
    north = rate(season).teams[0]
    assert {player.name for player in north.players[:11]} == {f"North {n}" for n in range(11)}
    assert [player.pos for player in north.players[:11]] == ["GK"] + ["DF"] * 4 + ["MF"] * 4 + [
        "FW"
    ] * 2
    assert north.penalty_taker == "North 7"


def test_a_player_with_few_minutes_is_drawn_toward_his_position():
    season = league()
    for name, goals in (("Lucky", 1), ("Unlucky", 0)):
        stats = {"minutes": 20, "goals": goals}
        season.teams[1].players.append(PlayerFigures(name=name, position="FW", stats=stats))
    rating = {player.name: player.shot_rating for player in rate(season).teams[1].players}
    assert rating["South 5"] < rating["Unlucky"] < rating["Lucky"] < 1.5 * rating["South 9"]


def test_teams_with_few_games_are_drawn_together():
    season = league(keys={"goals"})
    for team, goals in zip(season.teams, (12, 3, 3, 0), strict=True):
        for row, player in enumerate(team.players):
            player.stats = {"minutes": 270 * (row < 11), "goals": goals * (row == 9)}
    rated = rate(season)
    scoring = 3 * expect(rated.teams).per_game("goals")
    assert 6 < scoring[0] < 11
    assert 0.7 < scoring[3] < scoring[2]
    assert any("so few games" in note for note in rated.notes)


def test_one_team_alone_is_fitted_against_an_average_side():
    rated = rate(SeasonFigures(teams=[club("North", 2, 30)]))
    average = rate(SeasonFigures(teams=[club("A"), club("B")])).teams
    expected = expect(rated.teams, opponents=average)
    assert GAMES * expected.per_game("goals")[0] == pytest.approx(98, rel=0.12)
    assert GAMES * expected.per_game("goals_against")[0] == pytest.approx(30, rel=0.12)


def test_stand_ins_complete_a_short_squad():
    season = league()
    season.teams[0].players = season.teams[0].players[5:11]
    rated = rate(season)
    stand_ins = [player for player in rated.teams[0].players if not player.real]
    assert [player.pos for player in stand_ins] == ["GK", "DF", "DF", "DF", "DF"]
    assert any("stand-ins" in note and "(North)" in note for note in rated.notes)


def test_a_squad_too_big_for_a_card_is_refused():
    players = [PlayerFigures(name=str(number), position="MF") for number in range(200)]
    with pytest.raises(UserError, match="limit of 200 players"):
        rate(SeasonFigures(teams=[TeamFigures(name="Crowd", players=players)]))


@pytest.mark.parametrize(
    ("text", "stats", "position"),
    [
        ("GKP", {}, GK),
        ("DF,FW", {}, DF),
        ("Centre-Back", {}, DF),
        ("Left Wing-Back", {}, DF),
        ("Defensive Midfield", {}, MF),
        ("Attacking Midfield", {}, MF),
        ("Right Winger", {}, FW),
        ("F M S", {}, FW),
        ("", {"saves": 40}, GK),
        ("?", {"minutes": 2000, "goals": 15}, FW),
        ("", {"minutes": 2000, "goals": 0}, DF),
    ],
)
def test_positions_as_sources_spell_them(text, stats, position):
    team = TeamFigures(name="Club", players=[PlayerFigures(name="He", position=text, stats=stats)])
    members = from_figures(team, []).members
    assert [member.position for member in members if member.name == "He"] == [position]


def test_progress_rises_and_can_cancel():
    seen = []

    def progress(done, doing):
        seen.append(done)
        if done > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        SoccerRater().rate(league(), CHARTS, progress)
    assert seen == sorted(seen)


_KEYS = [*KEPT, "penalties_scored", "on_pitch_shots_against", "shots_cross"]
_LINES = st.tuples(
    st.sampled_from(["", "GK", "DF", "MF", "FW"]),
    st.dictionaries(st.sampled_from(_KEYS), st.sampled_from([0, 1, 7, 90, 4000])),
)


@settings(max_examples=12)
@given(st.lists(st.lists(_LINES, max_size=14), min_size=2, max_size=3))
def test_any_figures_give_playable_cards(rosters):
    teams = [
        TeamFigures(
            name=f"Club {number}",
            players=[
                PlayerFigures(name=f"Man {row}", position=position, stats=stats)
                for row, (position, stats) in enumerate(lines)
            ],
        )
        for number, lines in enumerate(rosters)
    ]
    assert len(rate(SeasonFigures(teams=teams)).teams) == len(teams)
