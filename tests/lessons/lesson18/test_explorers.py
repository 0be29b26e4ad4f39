"""Lesson 18's explorers, against SciPy and statsmodels."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import special

from helpers import explorers
from tests.lessons.sliders import assert_shows, drawn

RNG = np.random.default_rng(0)
X = RNG.uniform(0, 10, 101)
IS_OUTLIER = np.arange(101) < 4
Y = 3 * X + RNG.normal(size=101) + 30 * IS_OUTLIER


def line_through(points):
    return np.polyfit(*points.T, 1)


@pytest.mark.parametrize("unit", [1e-6, 1, 1e6])
def test_each_huber_line_balances_the_clipped_residuals(unit):
    y = unit * Y
    explorer = explorers.huber_fit(X, y, IS_OUTLIER)
    for _, delta in explorer.controls["delta"].options:
        explorer.controls["delta"].value = delta
        residuals, losses = drawn(explorer, 0, 0).T
        assert losses == pytest.approx(special.huber(delta, residuals), rel=1e-9, abs=0)
        for index, rows in enumerate([slice(None), ~IS_OUTLIER]):
            h = np.polyval(line_through(drawn(explorer, 1, index)), X[rows])
            pulls = np.clip((h - y[rows]) / delta, -1, 1)
            assert [pulls.mean(), np.mean(pulls * X[rows])] == pytest.approx([0, 0], abs=2e-3)
    assert_shows(explorer, "slope is", np.polyfit(X, y, 1)[0])  # the largest δ


@pytest.mark.parametrize(("tau", "unit"), [(0.05, 1), (0.5, 1e-9), (0.8, 1e9)])
def test_the_quantile_line_is_that_of_statsmodels(tau, unit):
    explorer = explorers.quantile_fit(X, unit * Y)
    explorer.controls["tau"].value = tau
    expected = sm.QuantReg(Y, sm.add_constant(X)).fit(tau).params[::-1]
    assert line_through(drawn(explorer, 1, 0)) / unit == pytest.approx(expected, abs=1e-3)
    too_low, _, too_high = drawn(explorer, 0, 0)[:, 1]
    assert too_low / too_high == pytest.approx(tau / (1 - tau))


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: explorers.huber_fit(X, Y, X > 99), "is_outlier must hold .* some of each"),
        (lambda: explorers.huber_fit(X, Y, IS_OUTLIER[:9]), "9 rows"),
        (lambda: explorers.quantile_fit(np.ones(101), Y), "same value in every row"),
    ],
)
def test_unusable_data_is_explained(build, message):
    with pytest.raises(ValueError, match=message):
        build()
