import pytest

from lacrosse_desktop.cards.figures import PlayerFigures, SeasonFigures, TeamFigures
from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.errors import Cancelled, UserError
from lacrosse_desktop.sports.lacrosse.rating import solver
from tests.sports.lacrosse.rating.leagues import (
    CHARTS,
    RATER,
    a_game,
    expected,
    keeping,
    played,
    rate,
    save_gaps,
    season,
    team,
)


@pytest.fixture(scope="module")
def rated():
    return rate(season())


def assert_fitted(cards, key, within, games=()):
    for card, figures in zip(cards, expected(cards, games), strict=True):
        assert figures[key] == pytest.approx(a_game(card, key), rel=within), card.name


def test_teams_get_their_figures_whatever_their_number_of_games(rated):
    assert_fitted(rated.teams, "goals", 0.005)
    assert_fitted(rated.teams, "goals_against", 0.015)
    assert_fitted(rated.teams, "assists", 0.02)
    assert_fitted(rated.teams, "shots", 0.06)
    assert_fitted(rated.teams, "ground_balls", 0.06)


def test_scorers_get_their_goals_and_assists_by_the_real_rules(rated):
    for card, replayed in zip(rated.teams, played(rated.teams, 200), strict=True):
        scale = card.real["games"] / replayed.games
        for player, line in zip(card.players[:4], replayed.side.players, strict=False):
            assert line.stats["goals"] * scale == pytest.approx(player.real["goals"], rel=0.07)
            assert line.stats["assists"] * scale == pytest.approx(player.real["assists"], rel=0.2)


def test_cards_are_believable(rated):
    for card in rated.teams:
        assert max(save_gaps(card)) <= 15
        best, second, *_ = card.players
        assert best.real["goals"] > second.real["goals"] and 2 * best.sht > second.sht
        assert [player.pos for player in card.players if player.fo] == ["FO"]
        assert all(bool(p.two_ptg) == bool(p.real["two_point_goals"]) for p in card.players)
        assert card.goalie_rows() == [len(card.players) - 1]
    assert len({card.real_life for card in rated.teams}) == 1
    assert 180 < rated.teams[0].real_life < 240


def test_the_same_figures_give_the_same_cards_in_any_order_of_players(rated):
    figures = season()
    for side in figures.teams:
        side.players.reverse()
    assert rate(figures) == rated


def test_estimates_are_named_and_never_stored_as_real(rated):
    card = rated.teams[0]
    assert card.estimated == ["turnovers", "man_up_goals"]
    assert not set(card.estimated) & set(card.real)
    assert (card.real["games"], card.real["goals"], card.real["score"]) == (10, 138, 147)
    assert rated.notes == ["Estimated for every team: turnovers, man-up goals."]


def test_goals_alone_are_enough():
    figures = keeping(season(), "goals")
    for side in figures.teams:
        for player in side.players:
            player.position = ""
    cards, notes = (made := rate(figures)).teams, " ".join(made.notes)
    assert_fitted(cards, "goals", 0.005)
    assert {"games", "shots", "goals_against"} <= set(cards[0].estimated)
    assert (cards[0].goalies[0].name, cards[0].two_point) == ("Goalie", 0)
    assert "unnamed goalie" in notes and "face-offs" in notes and "positions" in notes


def test_the_real_schedule_is_fitted_and_gives_the_record():
    figures = SeasonFigures(
        teams=[team("Ash", 1.2, 0.9), team("Birch", 0.9, 1.2), team("Cedar"), team("Elm")],
        games=[RealGame("Ash", "Birch", (14, 10)), RealGame("Cedar", "Elm", (11, 12))] * 10,
    )
    cards = rate(figures).teams
    assert_fitted(cards, "goals", 0.005, figures.games)
    assert_fitted(cards, "goals_against", 0.015, figures.games)
    assert [(card.real["wins"], card.real["losses"]) for card in cards[:2]] == [(10, 0), (0, 10)]


def test_goals_for_come_first_where_the_two_cannot_both_hold():
    made = rate(SeasonFigures(teams=[team("Ash", 1.2, 0.7), team("Birch", 1.0, 1.0)]))
    assert_fitted(made.teams, "goals", 0.02)
    assert "do not add up" in " ".join(made.notes)
    assert made.teams[0].real["goals_against"] == 80


def test_a_team_alone_is_as_strong_as_its_figures():
    (strong,) = rate(SeasonFigures(teams=[team("Ash", 1.25, 0.8)])).teams
    (weak,) = rate(SeasonFigures(teams=[team("Elm", 0.8, 1.25)])).teams
    figures = expected([strong, weak])[0]
    assert figures["goals"] > 1.5 * figures["goals_against"]


def test_a_team_that_never_scored_does_not_spoil_the_others():
    figures = season()
    figures.teams[3] = team("Elm", attack=0)
    made = rate(figures)
    for card, model in zip(made.teams[:3], expected(made.teams), strict=False):
        assert model["goals"] == pytest.approx(a_game(card, "goals"), rel=0.01)
    assert "Goals could not be brought within 4% of real for Elm." in made.notes


def test_a_team_without_goalie_or_face_off_man_gets_both():
    figures = season()
    figures.teams[0].players = [p for p in figures.teams[0].players if p.position not in "G FO"]
    cards = rate(figures).teams
    assert_fitted(cards, "goals", 0.005)
    assert "goals_against" in cards[0].estimated and not cards[1].estimated[2:]
    assert [player.pos for player in cards[0].players if player.fo] == ["M"]


def test_a_team_with_no_assists_gets_none():
    figures = season()
    for player in figures.teams[0].players:
        player.stats["assists"] = 0
    assert rate(figures).teams[0].assist == 0


def test_a_traded_player_does_not_lengthen_the_season():
    side = team("Ash")
    side.players[3].stats["games"] = 14
    assert rate(SeasonFigures(teams=[side])).teams[0].real["games"] == 10


def test_the_teams_table_is_preferred_to_the_players_sums():
    figures = season()
    figures.teams[2].stats = {"games": 11, "goals": 125}
    cards = rate(figures).teams
    assert (cards[2].real["games"], cards[2].real["goals"]) == (11, 125)
    assert_fitted(cards, "goals", 0.005)


def test_a_league_solved_in_groups_is_as_true(monkeypatch):
    monkeypatch.setattr(solver, "_MOST_TOGETHER", 4)
    sides = [team(f"T{n}", 0.86 + 0.04 * n, 1.14 - 0.04 * n) for n in range(8)]
    assert_fitted(rate(SeasonFigures(teams=sides)).teams, "goals", 0.02)


@pytest.mark.parametrize("position", ["A", "G"])
def test_a_team_of_one_still_gets_a_valid_card(position):
    alone = PlayerFigures(name="Goalie", position=position, stats={"goals": 0})
    (card,) = rate(SeasonFigures(teams=[TeamFigures(name="Ash", players=[alone])])).teams
    assert len(card.roster()) == len(card.players) == (1 if position == "G" else 2)


def test_too_many_players_are_refused():
    crowd = [PlayerFigures(name=f"P{n}", stats={"goals": 1}) for n in range(201)]
    with pytest.raises(UserError, match="Ash has more than the limit of 200"):
        rate(SeasonFigures(teams=[TeamFigures(name="Ash", players=crowd)]))


def test_progress_rises_and_can_stop_the_work():
    seen = []

    def progress(done, doing):
        seen.append(done)
        if done > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        RATER.rate(season(), CHARTS, progress)
    assert len(seen) > 3 and seen == sorted(seen)
