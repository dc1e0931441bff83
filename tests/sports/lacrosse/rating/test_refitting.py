import pytest
from msgspec.structs import replace

from lacrosse_desktop.errors import UserError, no_progress
from lacrosse_desktop.sports.lacrosse.cards import PLAYER_COLUMNS
from lacrosse_desktop.storage import library
from lacrosse_desktop.storage.cardfile import load_team
from tests.sports.lacrosse.rating.leagues import CHARTS, LACROSSE, RATER, expected, played


@pytest.fixture
def boston(fixtures):
    return load_team(fixtures / "boston.json")[1]


@pytest.fixture(scope="module")
def league():
    return library.find_set("pll-2025").teams


def refit(card, opponents):
    fitted = RATER.refit(card, opponents, CHARTS, no_progress)
    assert list(LACROSSE.team_faults(fitted)) == []
    assert [(p.key, p.pos, p.real) for p in fitted.roster()] == [
        (p.key, p.pos, p.real) for p in card.roster()
    ]
    return fitted


def test_a_fitted_card_follows_new_team_figures(league):
    card, *others = league
    typed = replace(card, real=card.real | {"goals": 130, "goals_against": 120})
    figures = expected([refit(typed, others), *others])[0]
    assert (figures["goals"], figures["goals_against"]) == pytest.approx((13, 12), rel=0.015)


def test_what_is_not_typed_stays_as_it_was(boston, league):
    fitted = refit(replace(boston, real={"games": 12}), league)
    for column in ("sht", "sog_pct", "sht_pct", "p", "gb", "fo", "fo_pct"):
        before, after = ([getattr(p, column) for p in card.players] for card in (boston, fitted))
        assert after == pytest.approx(before, abs=1), column
    assert (fitted.control, fitted.shot, fitted.goalies) == (47, 56, boston.goalies)
    assert fitted.real_life == league[0].real_life


def test_one_players_goals_come_out_of_the_teams(boston, league):
    boston.real = {"games": 10, "goals": 120}
    boston.players[2].real = {"goals": 40}
    replayed = played([refit(boston, league[:1]), league[0]], 400)[0]
    assert 5 * replayed.side.totals["goals"] == pytest.approx(120, rel=0.04)
    assert 5 * replayed.side.players[2].stats["goals"] == pytest.approx(40, rel=0.06)


def test_an_unrated_card_is_filled_in(boston, league):
    blanks = [replace(player, **dict.fromkeys(PLAYER_COLUMNS, 0)) for player in boston.players]
    card = replace(boston, players=blanks, control=0, shot=0, real={"games": 10, "goals": 100})
    assert expected([refit(card, league), *league])[0]["goals"] == pytest.approx(10, rel=0.02)


def test_with_no_opponents_it_plays_its_old_self(boston):
    fitted = refit(replace(boston, real={"games": 10, "goals": 110}), [])
    old = replace(boston, name="Old", real_life=fitted.real_life)
    assert expected([fitted, old])[0]["goals"] == pytest.approx(11, rel=0.01)


def test_figures_need_their_number_of_games(boston, league):
    with pytest.raises(UserError, match="number of games"):
        refit(replace(boston, real={"goals": 100}), league)
