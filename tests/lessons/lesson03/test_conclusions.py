"""The conclusions of lesson 03, on other samples and settings."""

from functools import cache

import numpy as np
import pytest

from helpers.regression import add_intercept, cost, normal_equation
from tests.lessons.reader import Reader
from tests.lessons.shuffles import held_out_errors

pytestmark = pytest.mark.slow

CELLS = ["X = regression.add_intercept(features)", "rough = ", "def fit_error", "raw_run = "]


@cache
def lesson():
    return Reader("03").runs(*CELLS)


def given(*names):
    return [lesson().names[name] for name in names]


def resamples(rows, count):
    return np.random.default_rng(0).integers(rows, size=(count, rows))


def test_not_every_rough_guess_beats_the_line():
    X, y, rough, line = given("X", "y", "rough", "lesson_01")
    for rows in resamples(len(y), 20):
        assert cost(X[rows], y[rows], rough) < cost(X[rows], y[rows], line)
    assert cost(X, y, [0, 100, 0, 0, 50, 10_000, 0]) > cost(X, y, line)


def test_the_footprint_on_cars_that_were_not_fitted():
    [cars] = given("cars")
    sides = ["length", "width"]

    def errors(target):
        choices = [["length"], ["width"], ["footprint"], sides, [*sides, "footprint"]]
        return [held_out_errors(add_intercept(cars[names]), cars[target]) for names in choices]

    # For weight, the product can replace both sides, and adds nothing to them.
    length, width, footprint, both, all_three = errors("curb_weight")
    assert (footprint < 0.95 * np.minimum(length, width)).all()
    assert footprint == pytest.approx(both, rel=0.04)
    assert (all_three > 0.995 * both).all()

    # For price, width alone does as well, yet the product adds a little to both sides.
    _, width, footprint, both, all_three = errors("price")
    assert footprint.mean() > width.mean()
    assert 0.95 < np.mean(all_three / both) < 0.99


def test_the_signs_of_a_bedroom_survive_resampling():
    X, y = given("X", "y")
    for rows in resamples(len(y), 40):
        theta = normal_equation(X[rows], y[rows])
        assert theta[2] < 0 < normal_equation(X[rows][:, [0, 2]], y[rows])[1]
        assert np.abs(theta * X[rows].std(axis=0)).argmax() == 1  # the living area leads


def test_more_bedrooms_go_with_a_lower_price_in_other_ranges_of_size():
    X, y = given("X", "y")
    lesson().text_after("same_size = ").says("1,200", "2,700")
    area, bedrooms = X[:, 1], X[:, 2]
    for low in range(900, 2700, 300):
        rows = (low <= area) & (area <= low + 300) & np.isin(bedrooms, [2, 3, 4])
        assert (normal_equation(X[rows][:, [0, 2]], y[rows])[1] < 0) == (low >= 1200)


def test_the_garage_interaction_helps_on_rows_that_were_not_fitted():
    X, y = given("X_scaled", "y")
    design = np.column_stack([X, X[:, 1] * X[:, 5]])
    assert normal_equation(design, y)[-1] > 0
    assert (held_out_errors(design, y) < held_out_errors(X, y) - 500).all()


def test_a_small_condition_number_needs_both_centring_and_dividing():
    [X] = given("X")
    raw = X[:, 1:]
    for half_scaled in [raw - raw.mean(axis=0), raw / raw.std(axis=0)]:
        design = add_intercept(half_scaled)
        assert np.linalg.cond(design.T @ design) > 1e7
