"""The model against the real rules: a change to either that the other lacks fails here."""

import numpy as np
import pytest
from msgspec.structs import replace

from lacrosse_desktop.sports.lacrosse.rating.chain import expect
from lacrosse_desktop.sports.lacrosse.rating.plays import Count, Fouls
from lacrosse_desktop.sports.lacrosse.rating.traits import USUAL, Trait, traits_of
from lacrosse_desktop.storage.cardfile import load_team
from tests.sports.lacrosse.rating.leagues import CHARTS, played

FOULS = Fouls.of(CHARTS)
KEYED = list(Count)[: Count.FIRST_ACTION_GOALS]


@pytest.mark.parametrize(
    ("quarter", "times", "changes"),
    [
        (100, 3000, {}),
        (210, 2000, {"control": 80, "shot": 45, "ground_ball": 91, "two_point": 15, "man_up": 60}),
    ],
)
def test_the_model_gives_what_the_rules_give(fixtures, quarter, times, changes):
    boston, chicago = (load_team(fixtures / f"{name}.json")[1] for name in ("boston", "chicago"))
    cards = [replace(boston, real_life=quarter, **changes), replace(chicago, real_life=quarter)]
    first, second = (traits_of(card, quarter)[None] for card in cards)
    (counts,) = expect(first, second, FOULS).counts
    for model, team in zip(counts, played(cards, times), strict=True):
        for count in KEYED:
            mean = team.side.totals[count.name.lower()] / team.games
            luck = 3 * (mean / team.games / times) ** 0.5
            assert model[count] == pytest.approx(mean, abs=luck + 0.008 * mean), count.name


def test_changing_sides_changes_nothing():
    strong = USUAL.copy()
    strong[[Trait.CONTROL, Trait.SAVE, Trait.FACE_OFF]] += 10
    counts = expect(np.stack([strong, USUAL]), np.stack([USUAL, strong]), FOULS).counts
    assert counts[0] == pytest.approx(counts[1, ::-1], rel=0.001)
    assert counts[0, 0, Count.GOALS] > counts[0, 1, Count.GOALS]


@pytest.mark.parametrize("rating", [0, 100])
def test_extreme_ratings_still_give_numbers(rating):
    extreme = np.full((1, len(Trait)), float(rating))
    extreme[:, Trait.QUARTER] = 100
    for opponent in (extreme, USUAL[None]):
        counts = expect(extreme, opponent, FOULS).counts
        assert ((counts >= 0) & (counts < 1000)).all()
