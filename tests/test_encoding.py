import numpy as np
import pandas as pd
import pytest
from category_encoders import MEstimateEncoder
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.preprocessing import TargetEncoder

from helpers.datasets import load_ames, load_autos, load_lecture_ratings
from helpers.encoding import estimate_m, m_estimate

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


@pytest.mark.parametrize(
    ("load", "column", "target", "m"),
    [
        (load_lecture_ratings, "lecturer", "rating", 5.26),
        (load_lecture_ratings, "student", "rating", 16.5),
        (load_autos, "make", "price", 0.271),
        (load_ames, "Neighborhood", "SalePrice", 0.706),
    ],
)
def test_m_of_the_real_tables(load, column, target, m):
    table = load()
    assert estimate_m(table[column], table[target]) == pytest.approx(m, rel=0.002)


@pytest.mark.parametrize("seed", range(3))
def test_m_is_recovered_from_categories_of_unequal_size(seed):
    rng = np.random.default_rng(seed)
    keys = np.repeat(np.arange(5000), rng.geometric(0.2, 5000))
    y = rng.normal(0, 1, 5000)[keys] + rng.normal(0, 2, len(keys))
    assert estimate_m(keys, y) == pytest.approx(4, rel=0.1)


def test_m_counts_a_missing_key_and_no_unused_level():
    keys = pd.Categorical(["a", "a", "b", "b", None, None], categories=list("abz"))
    assert estimate_m(keys, [2, 6, 5, 9, 8, 12]) == pytest.approx(1.6)


def test_m_is_infinite_if_noise_explains_the_means():
    assert estimate_m(list("aabb"), [1, 9, 2, 9]) == np.inf


@pytest.mark.parametrize("keys", ["aaa", "abc"])
def test_m_needs_two_categories_and_a_repeat(keys):
    with pytest.raises(ValueError, match="at least two categories, and one of them must repeat"):
        estimate_m(list(keys), [1, 2, 4])
