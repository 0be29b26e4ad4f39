"""Lesson 13's "Try this" and "Go further", and the numbers that its prose quotes."""

import numpy as np
import pytest

from tests.lessons.reader import Reader, at_the_end, gone_further
from tests.lessons.sliders import marks


def test_a_higher_degree_trades_bias_for_variance_which_rows_or_a_penalty_lower():
    reader = Reader("13").runs("def refits", "explorers.bias_variance")
    bias, variance, total = (line.get_ydata() for line in marks(reader.explorer, 1)[1:])
    assert (np.diff(bias[:4]) < 0).all()
    assert (np.diff(variance[:4]) > 0).all()
    assert total.argmin() == 2
    reader.sets(degree="5")
    wild = reader.sees("=")
    reader.sets(rows="640")
    assert reader.sees("variance") < 100
    reader.sets(rows="40", penalty="3")
    tamed = reader.sees("=")
    assert tamed < 1.1 * total.min()
    reader.sets(penalty="1,000")
    assert reader.sees("Bias²") > 10 * reader.sees("variance")

    reader.try_this.says("2", "5", "640", "40", "3", f"{wild:,.0f}", f"{tamed:.0f}", "1,000")


def test_ridge_keeps_every_weight_and_lasso_drops_them_all():
    reader = Reader("13").runs("table = pd", "explorers.weight_paths")
    assert (np.diff(marks(reader.explorer, 1)[1].get_ydata()) > 0).all()
    assert "prefers λ = 100." in reader.sets(penalty="10,000")
    kept, constant = reader.sees("not 0:"), (reader.names["known"].nunique() == 1).sum()
    assert "GrLivArea" in reader.sets(method="lasso", penalty="30")
    left = reader.sees("not 0:")
    assert "not 0: 0 of" in reader.sets(penalty="100")
    reader.try_this.says("10,000", "100", f"{kept:.0f}", f"{constant}", "30", f"{left:.0f}", "100")


@pytest.mark.slow
def test_where_the_learning_curves_end():
    reader = at_the_end("13")
    ends = (reader.names["median_errors"](degree, 500).mean() for degree in (1, 4))
    reader.text_after("sizes = ").says(*(f"{end:.0f}" for end in ends))


def test_the_rmse_of_predicting_the_mean():
    reader = at_the_end("13")
    names = reader.names
    guess = np.full(len(names["y_test"]), names["y"].mean())
    reader.text_after("def report").says(f"{names['rmse'](names['y_test'], guess):.2f}")


def test_ridge_and_smoothing_agree_to_the_cent_for_every_make_and_strength():
    names = at_the_end("13").names
    assert np.abs(names["lines"].to_numpy() - names["dots"].to_numpy()).max() < 0.005
    assert names["codes"][names["cars"]["make"] == "chevrolet"].round(2).eq(8918.21).all(axis=None)


def test_ridge_shrinks_the_total_size_of_the_weights_and_not_each_one():
    reader = Reader("13").runs("six_weights = ")
    plain, ridge, _ = (weights for _, weights in reader.names["six_weights"].items())
    assert [*plain.index[ridge.abs() > plain.abs()]] == ["TotalBsmtSF", "GarageCars", "LotArea"]
    reader.text_after("six_weights = ").says(f"{plain @ plain:,.0f}", f"{ridge @ ridge:,.0f}")

    fit, X, y = (reader.names[name] for name in ["ridge", "X_six", "thousands"])
    sizes = [np.linalg.norm(fit(X, y, penalty)[1]) for penalty in np.geomspace(0.1, 1e6, 30)]
    assert (np.diff(sizes) < 0).all()


def test_lasso_does_not_simply_keep_the_largest_weights():
    weights = Reader("13").runs("six_weights = ").names["six_weights"]
    plain, lasso = weights.iloc[:, 0], weights.iloc[:, 2]
    assert plain.abs().nlargest(2).index[-1] == "YearBuilt"
    assert [*lasso.index[lasso != 0]] == ["GrLivArea", "TotalBsmtSF", "GarageCars"]


def test_standardized_one_hot_columns_shrink_rare_and_common_makes_alike():
    names = at_the_end("13").names
    makes, distances = names["makes"], names["car_prices"] - names["car_prices"].mean()

    def shares_kept(columns, penalty):
        fit = names["Ridge"](penalty, fit_intercept=False).fit(columns, distances)
        return fit.predict(columns) @ makes / (distances @ makes)

    scaled, as_they_are = shares_kept(makes / makes.std(), 100), shares_kept(makes, 5)
    assert np.ptp(scaled) < 0.05 < 0.5 < np.ptp(as_they_are)


def test_with_more_rows_ridge_and_lasso_are_level_and_a_penalty_adds_less():
    names = gone_further("13").names
    few, many = names["twenty"].median(), names["larger"].median()
    assert abs(many["ridge"] - many["lasso"]) < 0.005
    gain_of_few, gain_of_many = (e["least squares"] - e["ridge"] for e in (few, many))
    assert 0 < gain_of_many < gain_of_few / 4


def test_the_lesson_runs_when_its_folds_choose_another_penalty_than_the_library():
    reader = Reader("13")
    reader.edits("sample(300, random_state=0)", "sample(300, random_state=6)")
    names = reader.runs("known = ", "def ridge", "splitter = ", "ridge_cv = ").names
    assert names["best"] != names["ridge_cv"].alpha_
