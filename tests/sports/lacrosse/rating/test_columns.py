import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lacrosse_desktop.sports.lacrosse.rating.columns import shared_part, shares, tops


@given(st.lists(st.integers(0, 300), min_size=1, max_size=200).filter(any), st.booleans())
def test_any_weights_give_a_column_that_rises_to_100(counts, sharing):
    weights = np.array(counts, float)
    column = tops(weights, sharing)
    rated = column[column > 0]
    assert list(rated) == sorted(rated) and rated[-1] == 100
    assert not column[weights == 0].any()
    assert shares(column) == pytest.approx(weights / weights.sum(), abs=0.0101)


def test_players_too_small_for_a_number_share_one():
    weights = np.array([60, 39, 0.3, 0, 0.3, 0.4])
    assert list(tops(weights)) == [60, 99, 100, 0, 100, 100]
    assert shared_part(tops(weights)) == pytest.approx(1)
    assert list(tops(weights, sharing=False)) == [60, 99, 0, 0, 0, 100]


def test_shared_ranges_are_read_as_the_rules_read_them():
    column = np.array([0, 50, 50, 100, 100.0])
    assert shares(column) == pytest.approx([0, 0.25, 0.25, 0.25, 0.25])
    assert shares(column, topmost=True) == pytest.approx([0, 0.5, 0, 0.5, 0])
    able = np.array([False, False, True, False, False])
    assert shares(column, among=able) == pytest.approx([0, 0, 0.5, 0.5, 0])
