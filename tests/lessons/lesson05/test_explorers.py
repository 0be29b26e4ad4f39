"""What the explorer shows, against an independent computation."""

import numpy as np
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_predict

from helpers.regression import rmse
from tests.lessons.sliders import assert_shows, drawn, tour
from tests.lessons.tables import CARS


def test_the_curve_and_both_errors_are_scikit_learns():
    folds, y = KFold(5, shuffle=True, random_state=0), CARS["city_mpg"]
    for explorer, (degree, kind) in tour("polynomial_fit"):
        x = CARS["horsepower"] ** {"x": 1, "√x": 0.5, "1/x": -1.0}[kind.split()[-1]]
        X = np.polynomial.chebyshev.chebvander(2 * (x - x.min()) / np.ptp(x) - 1, degree)[:, 1:]
        model = LinearRegression().fit(X, y)
        curve = np.interp(CARS["horsepower"], *drawn(explorer, 0, 0).T)
        assert_allclose(curve, model.predict(X), atol=0.1)
        assert_shows(explorer, "Training RMSE", rmse(y, model.predict(X)))
        assert_shows(explorer, "validation RMSE", rmse(y, cross_val_predict(model, X, y, cv=folds)))
        assert_allclose(drawn(explorer, 1, 0)[:, 0], degree)
        training, held_out, off_chart = (drawn(explorer, 1, i)[degree - 1, 1] for i in (1, 2, 3))
        assert_shows(explorer, "Training RMSE", training)
        if np.isnan(off_chart):
            assert_shows(explorer, "validation RMSE", held_out)
        else:
            assert rmse(y, cross_val_predict(model, X, y, cv=folds)) > held_out == off_chart
