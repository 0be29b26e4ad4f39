"""How a number is judged. Each exercise's own is derived from its table in test_numbers.py."""

import numpy as np
import pytest

from helpers.exercises import check


@pytest.mark.parametrize(
    ("name", "number"),
    [("honest_correlation", 0.37), ("momentum_on_the_cars", 2.8), ("price_a_car", 18_000)],
)
def test_a_fair_rounding_passes(name, number):
    assert check(name, number)


@pytest.mark.parametrize(
    ("name", "number", "mistake", "words"),
    [
        ("power_and_weight", 2.5, "too_few_digits", "more digits"),  # so do two mistakes
        ("wagon_code", 13_000, "too_few_digits", "more digits"),
        ("honest_correlation", 0.4, None, "about 7% too high. If you rounded"),
        ("momentum_on_the_cars", 2.78, None, "about 0.2% too low. If you rounded"),
        ("momentum_on_the_cars", 2.7, None, "about 3% too low. Check"),
        ("momentum_on_the_cars", 3.0, "plain_descent", "plain descent"),
        ("wagon_code", 1554, None, "about 8 times too low"),
        ("wagon_code", 1e300, None, "over a million times too high"),
        ("wagon_code", 5e-324, None, "too low"),
        ("wagon_code", 0, None, "too low: the number is above 0"),
        ("wagon_code", np.nan, "not_finite", "the mean of no values"),
        ("wagon_code", -np.inf, "not_finite", "dividing by 0"),
        ("honest_correlation", 37.2, "constant_factor", "100 times too large"),
        ("make_and_power", 2811.3, None, "`cv=splitter`"),  # from another shuffle
    ],
)
def test_any_other_number_is_told_what_it_lacks(name, number, mistake, words):
    verdict = check(name, number)
    assert (verdict.status, verdict.mistake) == ("incorrect", mistake)
    assert words in verdict.prose
