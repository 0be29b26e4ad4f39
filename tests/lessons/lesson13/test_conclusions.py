"""What lesson 13 concludes, on other samples."""

import numpy as np
import pandas as pd
import pytest

from tests.lessons.reader import Reader, at_the_end

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(1, 4))
def test_the_complex_curve_starts_with_more_variance_and_ends_lower(seed):
    reader = Reader("13")
    reader.edits("default_rng(0)", f"default_rng({seed})")
    errors = reader.runs("def refits", "def median_errors").names["median_errors"]
    assert np.ptp(errors(4, 15)) > 2 * np.ptp(errors(1, 15))
    assert errors(4, 500)[1] < errors(1, 500)[1] - 2


def test_a_penalty_helps_and_ridge_is_a_little_ahead_on_twenty_more_samples():
    reader = at_the_end("13")
    twenty = reader.names["twenty"]
    count, medians = f"{len(twenty)}", (f"{median:.3f}" for median in twenty.median())
    reader.text_after("difference = twenty").says(count, *medians, count)
    assert (twenty.idxmax(axis=1) == "least squares").all()
    assert twenty["lasso"].idxmax() == 0  # the agent's sample

    others = pd.DataFrame([reader.names["test_errors"](300, seed) for seed in range(20, 40)])
    assert (others["ridge"] < 0.9 * others["least squares"]).all()
    assert (others["lasso"] < others["least squares"]).all()
    assert 0 < (others["lasso"] - others["ridge"]).median() < 0.008
    assert 0.1 <= (others["lasso"] < others["ridge"]).mean() < 0.5
    assert others["ridge"].std() < others["lasso"].std()


def test_on_other_samples_lasso_lists_other_columns():
    lists = []
    for seed in range(1, 5):
        reader = Reader("13")
        reader.edits("sample(300, random_state=0)", f"sample(300, random_state={seed})")
        reader.runs("known = ", "def ridge", "def fit_lasso", "def lasso")
        lists.append(set(np.flatnonzero(reader.names["lasso_cv"].coef_)))
    assert len(set.intersection(*lists)) < len(set.union(*lists)) / 4


def test_one_sale_is_why_lasso_did_badly():
    names = at_the_end("13").names
    assert names["known"].query("Condition2_Norm == 0")["GrLivArea"].item() > 4500
    squares = (names["lasso_cv"].predict(names["X_test"]) - names["y_test"]) ** 2
    is_like_it = names["others"]["Condition2_Norm"] == 0
    assert is_like_it.mean() < 0.02
    assert (names["lasso_cv"].predict(names["X_test"]) - names["y_test"])[is_like_it].mean() < -1
    assert np.sqrt(squares[~is_like_it].mean()) < 0.16 < 0.2 < np.sqrt(squares.mean())
