import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import approx_fprime
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import StandardScaler

from helpers.datasets import load_ames, load_nist
from helpers.regression import (
    add_intercept,
    cost,
    gradient,
    normal_equation,
    polynomial_features,
    rmse,
    standardize,
)

X, Y = [[1, 1], [1, 2], [1, 3]], [2, 4, 6]


@st.composite
def problems(draw):
    rng = np.random.default_rng(draw(st.integers(0, 10_000)))
    rows, features = draw(st.integers(8, 30)), draw(st.integers(1, 5))
    design = add_intercept(rng.normal(size=(rows, features)))
    return design, rng.normal(size=rows), rng.normal(size=features + 1)


@pytest.mark.parametrize("as_X", [list, np.array, pd.DataFrame])
@pytest.mark.parametrize("as_y", [list, pd.Series, pd.DataFrame, lambda y: np.c_[y]])
def test_the_worked_example_in_every_container(as_X, as_y):
    assert cost(as_X(X), as_y(Y), [0, 0]) == pytest.approx(28 / 3)
    assert cost(as_X(X), as_y(Y), [0, 2]) == 0
    assert gradient(as_X(X), as_y(Y), [0, 0]) == pytest.approx([-4, -28 / 3])
    assert normal_equation(as_X(X), as_y(Y)) == pytest.approx([0, 2])


@given(problems())
def test_gradient_matches_finite_differences(problem):
    X, y, theta = problem
    assert_allclose(gradient(X, y, theta), approx_fprime(theta, lambda t: cost(X, y, t)), atol=1e-5)


@given(problems())
def test_exact_fit_matches_scikit_learn_and_changes_nothing(problem):
    X, y, _ = problem
    before = X.copy(), y.copy()
    model = LinearRegression().fit(X[:, 1:], y)
    assert_allclose(normal_equation(X, y), [model.intercept_, *model.coef_], atol=1e-8)
    assert_array_equal(X, before[0])
    assert_array_equal(y, before[1])


@given(problems(), st.sampled_from([2, 0.1, 0, 1e9]))
def test_a_redundant_column_leaves_the_predictions_alone(problem, factor):
    X, y, _ = problem
    wider = np.column_stack([X, factor * X[:, 1]])
    assert_allclose(wider @ normal_equation(wider, y), X @ normal_equation(X, y), atol=1e-8)


def test_more_columns_than_rows_fit_exactly():
    wide = np.random.default_rng(0).normal(size=(3, 7))
    assert_allclose(wide @ normal_equation(wide, Y), Y)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("name", "count"), [("Longley", 7), ("Filip", 11)])
def test_six_certified_digits_in_any_row_order(name, count, seed):
    table, certified = load_nist(name)
    table = table.sample(frac=1, random_state=seed)
    features = polynomial_features(table["x"], 10) if name == "Filip" else table.drop(columns="y")
    assert len(certified) == count
    assert_allclose(normal_equation(add_intercept(features), table["y"]), certified, rtol=1e-6)


def test_the_ames_line():
    houses = load_ames()
    design, price = add_intercept(houses["GrLivArea"]), houses["SalePrice"]
    theta = normal_equation(design, price)
    assert theta == pytest.approx([13_289.63, 111.694], rel=1e-6)
    assert round(rmse(price, design @ theta)) == 56_505


@given(problems())
def test_standardize_matches_scikit_learn_on_new_rows(problem):
    train, new = problem[0][:5, 1:], problem[0][5:, 1:]
    assert_allclose(standardize(train, new), StandardScaler().fit(train).transform(new))


def test_a_column_that_is_constant_but_for_rounding_is_only_centred():
    assert standardize([0.1 + 0.2, 0.3, 0.3], [0.31]).item() == pytest.approx(0.01)
    for column in ([1e-20, 3e-20], [1.7e9, 1.7e9 + 0.002]):
        assert standardize(column).ravel() == pytest.approx([-1, 1], rel=1e-3)


@pytest.mark.parametrize("convert", [pd.Index, pd.Series, np.asarray, lambda days: days - days[0]])
def test_a_missing_date_is_a_gap(convert):
    with pytest.raises(ValueError, match="a missing date, first at position 1"):
        add_intercept(convert(pd.to_datetime(["2024-01-01", None])))


def test_constant_columns_become_zero():
    assert_allclose(standardize([[0.1, 5], [0.1, 5], [0.1, 5]]), 0, atol=1e-15)


def test_integer_powers_do_not_overflow():
    assert polynomial_features(np.array([2104]), 6)[0] == pytest.approx(
        [2104**p for p in range(1, 7)]
    )


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cost(X, [2, np.nan, 6], [0, 0]), "y holds NaN or infinity, first at position 1"),
        (lambda: cost(X, pd.Series([2, None, 6], dtype="Int64"), [0, 0]), "NaN|missing"),
        (lambda: gradient([[1, np.inf]], [1], [0, 0]), "X holds NaN or infinity"),
        (lambda: normal_equation(X, [2, 4]), "X has 3 rows but y has 2"),
        (lambda: normal_equation([], []), "no rows"),
        (lambda: normal_equation([["a"], ["b"]], [1, 2]), "numbers only"),
        (lambda: normal_equation(X, X), "single column"),
        (lambda: cost([1, 2, 3], Y, [0, 0]), "add_intercept"),
        (lambda: cost(pd.DataFrame(X), pd.Series(Y)[::-1], [0, 0]), "different order"),
        (lambda: polynomial_features(Y, 0), "degree must be"),
        (lambda: polynomial_features(Y, 2.5), "degree must be"),
        (lambda: polynomial_features([1e200], 2), "too large"),
        (lambda: standardize(X, [1, 2]), "double brackets"),
        (lambda: rmse(Y, [1]), "1 rows but y has 3"),
    ],
)
def test_bad_input_names_its_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_the_numerical_modules_load_only_numpy():
    code = "import sys, helpers.regression, helpers.descent; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "numpy" in loaded
    assert not loaded & {"xgboost", "seaborn", "sklearn", "pandas", "matplotlib"}
