"""What the explorers of lesson 13 show, against scikit-learn."""

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from helpers import explorers
from helpers.regression import polynomial_features, rmse, standardize
from tests.lessons.prose import number_after
from tests.lessons.sliders import assert_shows, marks, opened, tour
from tests.lessons.tables import AREA, HOUSES, PRICE

KNOWN = pd.get_dummies(HOUSES.drop(columns="SalePrice"), dtype=float).sample(300, random_state=0)
KNOWN_LOG_PRICE = np.log(PRICE[KNOWN.index].to_numpy())


@pytest.mark.slow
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
    columns = [KNOWN.columns.get_loc(line.get_label()) for line in named]
    assert len(columns) == 5
    assert fit.coef_.argmax() in columns
    assert dots.get_ydata() == pytest.approx(fit.coef_[columns], abs=1e-4)
    for line, weight in zip(named, dots.get_ydata(), strict=True):
        assert np.interp(penalty, *line.get_data()) == weight


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: explorers.bias_variance(HOUSES["GarageCars"], PRICE), "20 different values"),
        (lambda: explorers.weight_paths(HOUSES, PRICE), "numbers only"),
        (lambda: explorers.weight_paths(KNOWN, PRICE), "300 rows"),
        (lambda: explorers.weight_paths(AREA[:4], PRICE[:4]), "at least 5 rows"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_weight_paths_refuses_rows_in_another_order():
    with pytest.raises(ValueError, match="different order"):
        explorers.weight_paths(KNOWN, np.log(PRICE[KNOWN.index]).sort_index())
