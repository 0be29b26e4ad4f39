"""The conclusions of lesson 02, on other samples and settings."""

from functools import cache

import numpy as np
import pytest

from tests.lessons.reader import Reader

pytestmark = pytest.mark.slow

CELLS = ["def cost", "def derivatives", "def descend(", "load_ames()"]


@cache
def lesson():
    return Reader("02").runs(*CELLS)


def given(*names):
    return [lesson().names[name] for name in names]


def test_steps_shrink_only_below_the_stability_limit():
    descend, areas, prices = given("descend", "areas", "prices")
    lesson().text_after("def outcome").says("0.583")
    for alpha in [0.003, 0.1, 0.3, 0.58, 0.59, 1]:
        lengths = np.linalg.norm(np.diff(descend(areas, prices, alpha, 40), axis=0), axis=1)
        assert (np.diff(lengths) < 0).all() == (alpha < 0.583)


def test_no_rate_matches_centring():
    descend, J, areas, prices = given("descend", "cost", "areas", "prices")
    for alpha in np.arange(0.3, 0.6, 0.005):
        assert J(areas, prices, *descend(areas, prices, alpha, 50)[-1]) > 1597.5


def test_one_step_nearly_reaches_the_lowest_cost_but_not_the_best_theta():
    descend, J, areas, prices = given("descend", "cost", "areas", "prices")
    path = descend(areas, prices, 0.3, 1000)
    assert J(areas, prices, *path[1]) < 1.1 * J(areas, prices, *path[-1])
    assert path[20, 0] > 1.5 * path[-1, 0]


def test_in_square_feet_only_the_slope_moves():
    descend, areas, prices = given("descend", "areas", "prices")
    intercept, slope = descend(1000 * areas, prices, 4e-7, 1000)[-1]
    assert abs(intercept) < 0.01
    assert 1000 * slope == pytest.approx(112, rel=0.1)
