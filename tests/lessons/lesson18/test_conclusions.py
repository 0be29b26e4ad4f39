"""Lesson 18's conclusions, on other seeds, samples and kinds of noise."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_predict

from helpers import explorers
from helpers.regression import normal_equation, standardize
from tests.lessons.prose import number_after
from tests.lessons.reader import at_the_end

pytestmark = pytest.mark.slow
SHAPE = (2000, 20)
NOISES = {  # each with a mean of 0 and a variance of 1
    "normal": lambda rng: rng.normal(size=SHAPE),
    "coin": lambda rng: rng.choice([-1, 1], SHAPE),
    "skewed": lambda rng: rng.exponential(size=SHAPE) - 1,
    "heavy tails": lambda rng: rng.standard_t(5, SHAPE) * 0.6**0.5,
}


@pytest.fixture
def names():
    return at_the_end("18").names


@pytest.mark.parametrize(("seed", "kind"), list(enumerate(NOISES, start=1)))
def test_least_squares_varies_least_whatever_the_shape_of_the_noise(names, seed, kind):
    noise = NOISES[kind](np.random.default_rng(seed))
    slopes = np.array([names["slopes_by"](one, 40_000 * noise) for one in names["rivals"]])
    assert slopes.mean(axis=1) == pytest.approx([100] * 3, abs=1.2)
    assert slopes.std(axis=1).argmin() == 0
    assert slopes[0].std() == pytest.approx(40_000 / names["sizes"].std() / 20**0.5, rel=0.05)

    unequal = names["sigmas"] * noise
    ordinary, weighted = (
        names["slopes_by"](names[n], unequal) for n in ("least_squares", "weighted")
    )
    assert [ordinary.mean(), weighted.mean()] == pytest.approx([100, 100], abs=0.8)
    assert weighted.std() < 0.75 * ordinary.std()


def test_with_very_heavy_tails_median_regression_varies_less(names):
    x, noise = standardize(names["sizes"]), np.random.default_rng(0).standard_t(2.2, (300, 20))
    models = LinearRegression(), names["quantile_model"](0.5)
    squared, absolute = (np.std([one.fit(x, row).coef_ for row in noise]) for one in models)
    assert absolute < 0.75 * squared


@pytest.mark.parametrize("seed", range(1, 6))
def test_a_small_delta_resists_the_three_houses_in_other_samples(names, seed):
    houses, is_huge = names["houses"], names["is_huge"]
    few = pd.concat([houses[~is_huge].sample(300, random_state=seed), houses[is_huge]])
    explorer = explorers.huber_fit(few["GrLivArea"], few["SalePrice"], few["GrLivArea"] > 4500)
    changes = []
    for delta in (500_000, 50_000):
        explorer.controls["delta"].value = delta
        with_them, without = (number_after(w, explorer.readout) for w in ("is", "outliers, and"))
        changes.append(abs(with_them - without))
    assert changes[1] < changes[0] / 2


def test_a_robust_loss_resists_a_wrong_price_but_not_a_wrong_feature(names):
    X, y, area = names["X"], names["y"], names["area"]
    row, huber = area.argmax(), sm.RLM(y, X).fit().params[1]
    wrong_price, wrong_area = y.copy(), X.copy()
    wrong_price[0] *= 100
    wrong_area[row, 1] *= 100
    assert sm.RLM(wrong_price, X).fit().params[1] == pytest.approx(huber, rel=0.01)
    assert sm.RLM(y, wrong_area).fit().params[1] < huber / 2


def test_large_houses_that_sold_high_keep_the_robust_weight_below_that_of_least_squares(names):
    X, y = (names[name][~names["is_huge"]] for name in ("X", "y"))
    fit = sm.RLM(y, X).fit()
    is_limited_and_large = (fit.weights < 1) & (fit.resid > 0) & (X[:, 1] > 0)
    without = normal_equation(X[~is_limited_and_large], y[~is_limited_and_large])
    assert without[1] < fit.params[1] < normal_equation(X, y)[1]


def test_each_loss_wins_on_its_own_measure_on_other_splits(names):
    by_squares, by_median = (
        pd.DataFrame([names["errors_on_test_set"](model, seed) for seed in range(10, 40)])
        for model in (LinearRegression(), names["quantile_model"](0.5))
    )
    assert by_squares["RMSE"].mean() < by_median["RMSE"].mean()
    assert (by_squares["RMSE"] < by_median["RMSE"]).mean() > 0.6
    assert (by_median["MAE"] < by_squares["MAE"]).all()


@pytest.mark.parametrize("seed", [1, 2])
def test_the_quantile_interval_on_other_folds(names, seed):
    folds, y = KFold(5, shuffle=True, random_state=seed), names["y"]
    low, high = (
        cross_val_predict(names["quantile_model"](tau), names["scaled"], y, cv=folds)
        for tau in (0.05, 0.95)
    )
    inside = ((low <= y) & (y <= high))[names["by_prediction"]]
    assert inside.mean() == pytest.approx(0.9, abs=0.01)
    assert np.array_split(inside, 4)[0].mean() == pytest.approx(0.84, abs=0.015)
