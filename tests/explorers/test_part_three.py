"""What the explorers of lessons 13 and 14 show, against the libraries."""

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from helpers import explorers
from helpers.regression import polynomial_features, rmse, standardize
from tests.explorers.cases import (
    AREA,
    FEW,
    FROM_LOGS,
    HOUSES,
    KNOWN,
    KNOWN_LOG_PRICE,
    PLAIN,
    PRICE,
    marks,
    opened,
)
from tests.explorers.test_numbers import assert_shows, tour
from tests.notebooks.reader import number_after


def test_bias_and_variance_add_up_to_the_error_of_real_refits():
    powers = standardize(polynomial_features(standardize(HOUSES["YearBuilt"]), 5))
    y = PRICE.to_numpy() / 1000
    truth = PRICE.groupby(HOUSES["YearBuilt"]).transform("mean").to_numpy() / 1000
    for explorer, (rows, degree, penalty) in tour("bias_variance"):
        X = powers[:, :degree] if degree else np.zeros((len(y), 1))
        samples = np.random.default_rng(0).integers(len(y), size=(200, rows))
        fits = np.array([Ridge(penalty + 1e-12).fit(X[s], y[s]).predict(X) for s in samples])
        assert_shows(explorer, "Bias²", np.mean((fits.mean(axis=0) - truth) ** 2))
        assert_shows(explorer, "=", np.mean((fits - truth) ** 2))


@pytest.mark.parametrize(
    ("method", "penalty"), [("ridge", 0.3), ("ridge", 100), ("lasso", 3), ("lasso", 30)]
)
def test_the_paths_are_scikit_learns(method, penalty):
    explorer = opened("weight_paths")
    explorer.controls["method"].value, explorer.controls["penalty"].value = method, penalty
    X, y = standardize(KNOWN), KNOWN_LOG_PRICE

    def model(rows):
        return Ridge(penalty) if method == "ridge" else Lasso(penalty / rows, tol=1e-6)

    fit = model(300).fit(X, y)
    refitted = make_pipeline(StandardScaler(), model(240))
    held_out = cross_val_predict(refitted, KNOWN, y, cv=KFold(5, shuffle=True, random_state=0))
    assert_shows(explorer, "Training RMSE", rmse(y, fit.predict(X)))
    # Columns that are copies within a fold can share their weight in any way, under lasso.
    shown = number_after("cross-validated", explorer.readout)
    assert shown == pytest.approx(rmse(y, held_out), abs=0.002 if method == "lasso" else 0.0006)
    assert_shows(explorer, "not 0:", np.sum(np.abs(fit.coef_) > 1e-9))
    _, *named, dots = marks(explorer, 0)
    columns = [KNOWN.columns.get_loc(line.get_label().split(". ")[1]) for line in named]
    assert len(columns) == 5
    assert fit.coef_.argmax() in columns
    assert dots.get_ydata() == pytest.approx(fit.coef_[columns], abs=1e-4)
    for line, weight in zip(named, dots.get_ydata(), strict=True):
        assert np.interp(penalty, *line.get_data()) == weight


def test_leverage_and_cooks_distance_are_statsmodels():
    for explorer, (new_x, new_y) in tour("influence"):
        x, y = np.append(FEW["GrLivArea"], new_x), np.append(FEW["SalePrice"], new_y)
        fit = sm.OLS(y, sm.add_constant(x)).fit()
        cook = fit.get_influence().cooks_distance[0]
        assert_shows(explorer, "leverage", fit.get_influence().hat_matrix_diag[-1])
        assert_shows(explorer, "distance", cook[-1])
        assert_shows(explorer, "slope is", fit.params[1])
        assert_allclose(marks(explorer, 1)[0].get_ydata()[1::3], cook[:-1])


def test_coverage_counts_the_prices_between_the_drawn_edges():
    for explorer, (level, scale) in tour("coverage"):
        h = FROM_LOGS if scale == "logs" else PLAIN
        x, edges = marks(explorer, 0)[2].get_data()
        low, high = (np.polyval(np.polyfit(x[:2], e, 1), h) for e in (edges[:2], edges[3:]))
        inside = PRICE.between(low, high)
        assert inside.mean() == pytest.approx(level / 100, abs=0.001)
        by_quarter = inside.groupby((h.argsort().argsort() * 4) // len(h)).mean()
        assert_allclose(marks(explorer, 1)[1].get_ydata(), 100 * by_quarter, atol=0.3)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: explorers.bias_variance(HOUSES["GarageCars"], PRICE), "20 different values"),
        (lambda: explorers.weight_paths(HOUSES, PRICE), "numbers only"),
        (lambda: explorers.weight_paths(KNOWN, PRICE), "300 rows"),
        (lambda: explorers.weight_paths(AREA[:4], PRICE[:4]), "at least 5 rows"),
        (lambda: explorers.influence([1, 2], [3, 5]), "at least 3 rows"),
        (lambda: explorers.coverage(PRICE, PLAIN, np.log(FROM_LOGS)), "np.exp"),
        (lambda: explorers.coverage(PRICE - 20_000, PLAIN, FROM_LOGS), "above 0"),
        (lambda: explorers.coverage(PRICE, PLAIN[1:], FROM_LOGS), "2929 rows"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_weight_paths_refuses_rows_in_another_order():
    with pytest.raises(ValueError, match="different order"):
        explorers.weight_paths(KNOWN, np.log(PRICE[KNOWN.index]).sort_index())
