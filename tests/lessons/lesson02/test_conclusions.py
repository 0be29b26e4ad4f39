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
