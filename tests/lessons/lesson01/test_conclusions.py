"""The conclusions of lesson 01, on other samples and settings."""

from functools import cache

import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from sklearn import metrics

from helpers.regression import add_intercept, normal_equation, rmse
from tests.lessons.reader import Reader

pytestmark = pytest.mark.slow

CELLS = ["m = len(y)", "def hypothesis", "def cost", "best0, best1 = ", "rss = "]


@cache
def lesson():
    return Reader("01").runs(*CELLS)


def given(*names):
    return [lesson().names[name] for name in names]


def test_about_three_residuals_in_four_are_smaller_than_the_rmse():
    x, y, hypothesis, *best = given("x", "y", "hypothesis", "best0", "best1")
    for theta in [(180_000, 0), (100_000, 50), (0, 150), best]:
        h = hypothesis(x, *theta)
        assert 0.7 < np.mean(np.abs(h - y) < rmse(y, h)) < 0.82


def test_the_measures_of_the_best_line_agree_with_scikit_learn():
    x, y, best0, best1, rss = given("x", "y", "best0", "best1", "rss")
    h = best0 + best1 * x
    mse = metrics.mean_squared_error(y, h)
    assert rss == pytest.approx(len(y) * mse)
    measures = metrics.mean_absolute_error(y, h), metrics.median_absolute_error(y, h), mse**0.5
    lesson().text_after("rss = ").says(*(f"{measure:,.0f}" for measure in measures))


def test_the_median_absolute_error_is_larger_near_the_friends_size():
    x, errors = given("x", "absolute_errors")
    lesson().text_after("rss = ").says("1,800", "2,200", "38,000", "26,000")
    assert 38_000 < np.median(errors[(x >= 1800) & (x <= 2200)]) < 39_000
    assert round(np.median(errors), -3) == 26_000


def test_the_three_lines_keep_their_order():
    x, y, J = given("x", "y", "cost")
    in_order = [
        J(x[rows], y[rows], 100_000, 50)
        < J(x[rows], y[rows], 0, 150)
        < J(x[rows], y[rows], 180_000, 0)
        for rows in np.random.default_rng(0).integers(len(y), size=(100, len(y)))
    ]
    assert np.mean(in_order) > 0.9


def test_it_is_the_square_that_lets_five_houses_move_the_line():
    x, y = given("x", "y")

    def slopes(rows):
        def absolute_error(slope):
            left_over = y[rows] - slope * x[rows]
            return np.abs(left_over - np.median(left_over)).mean()

        squared = normal_equation(add_intercept(x[rows]), y[rows])[1]
        return np.array([squared, minimize_scalar(absolute_error, bounds=(0, 300)).x])

    by_squares, by_absolutes = np.abs(slopes(x <= 4000) - slopes(x > 0))
    assert by_absolutes < by_squares / 5
