import numpy as np
import pandas as pd
import pytest
from category_encoders import MEstimateEncoder
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.preprocessing import TargetEncoder

from helpers.datasets import load_autos
from helpers.encoding import m_estimate

KEYS, Y = list("aabbc"), [10, 20, 30, 40, 50]


@pytest.mark.parametrize("container", [list, np.array, pd.Series, pd.DataFrame])
def test_the_worked_example(container):
    codes = m_estimate(container(KEYS), container(Y), 2)
    assert codes.to_dict() == pytest.approx({"a": 22.5, "b": 32.5, "c": 110 / 3})


@pytest.mark.parametrize("m", [0, 2, 50])
def test_agrees_with_category_encoders(m):
    cars = load_autos()
    theirs = MEstimateEncoder(cols=["make"], m=m).fit_transform(cars[["make"]], cars["price"])
    assert_allclose(cars["make"].map(m_estimate(cars["make"], cars["price"], m)), theirs["make"])


@given(st.lists(st.tuples(st.integers(0, 4), st.floats(-100, 100)), min_size=2), st.floats(0, 100))
def test_agrees_with_scikit_learn(rows, m):
    keys, y = map(np.array, zip(*rows, strict=True))
    theirs = TargetEncoder(target_type="continuous", smooth=m).fit(np.c_[keys], y)
    assert_allclose(m_estimate(keys, y, m), theirs.encodings_[0], atol=1e-9)


def test_missing_is_a_category():
    codes = m_estimate(["a", None, np.nan], [1, 5, 7], 0)
    assert codes.tolist() == [1, 6]
    assert pd.isna(codes.index[1])


def test_an_unused_level_gets_the_overall_mean():
    assert m_estimate(pd.Categorical(KEYS, categories=list("abcz")), Y, 0)["z"] == 30


def test_a_filtered_column_pairs_with_an_array_by_position():
    assert m_estimate(pd.Series(KEYS, index=[9, 7, 5, 3, 1]), Y, 0).tolist() == [15, 35, 50]


@pytest.mark.parametrize(
    ("keys", "y", "m", "message"),
    [
        (KEYS, Y, -1, "m must be"),
        (KEYS, Y[:2], 1, "5 rows but y has 2"),
        ([], [], 1, "no rows"),
        (["a"], [np.nan], 1, "NaN"),
        ("make", Y, 1, "single column"),
        (pd.Series(KEYS), pd.Series(Y, index=[4, 3, 2, 1, 0]), 1, "different order"),
    ],
)
def test_bad_input_names_its_cause(keys, y, m, message):
    with pytest.raises(ValueError, match=message):
        m_estimate(keys, y, m)
