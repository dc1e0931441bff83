"""The cards that ship, held closely to the model and loosely to a short replay."""

import pytest

from lacrosse_desktop.storage import library
from tests.sports.lacrosse.rating.leagues import a_game, expected, played, save_gaps

TIMES = 25


@pytest.fixture(scope="module", params=["pll-2023", "pll-2024", "pll-2025", "pll-2026", "mll-2007"])
def card_set(request):
    return library.find_set(request.param)


def test_the_set_is_whole_and_believable(card_set):
    assert not card_set.problems and card_set.info.sources
    assert sum(card.real["games"] for card in card_set.teams) == 2 * len(card_set.info.games)
    for card in card_set.teams:
        assert len(card.colors) == 2 and len(card.players) > 18
        assert max(save_gaps(card)) <= 15


def test_every_team_is_fitted(card_set):
    models = expected(card_set.teams, card_set.info.games)
    for card, model in zip(card_set.teams, models, strict=True):
        for key in ("goals", "goals_against"):
            assert model[key] == pytest.approx(a_game(card, key), rel=0.015), card.name


def test_a_short_replay_is_within_luck_of_the_real_season(card_set):
    cards = card_set.teams
    teams = played(cards, TIMES, card_set.info.games)
    for key in {"goals", "shots", "assists", "ground_balls"} - set(cards[0].estimated):
        real = sum(card.real[key] for card in cards)
        luck = 3 * (real / TIMES) ** 0.5
        replayed = sum(team.side.totals[key] for team in teams)
        assert replayed == pytest.approx(real, abs=luck + 0.005 * real), key
    scorers = sorted(
        (player.real["goals"], line.stats["goals"])
        for card, team in zip(cards, teams, strict=True)
        for player, line in zip(card.players, team.side.players, strict=True)
    )[-30:]
    # Luck alone misses an 18-goal scorer by 3.8% on average in this many replays.
    assert sum(abs(replayed / real - 1) for real, replayed in scorers) / 30 < 0.06
