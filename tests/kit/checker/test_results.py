"""How a number is judged. Each exercise's own is derived from its table in test_numbers.py."""

import numpy as np
import pytest

from helpers._kit.checker import Result
from helpers.exercises import check
from tests.lessons.course import EXERCISES

RESULTS = [name for name, exercise in EXERCISES.items() if isinstance(exercise, Result)]


@pytest.mark.parametrize(
    ("name", "number"),
    [("honest_correlation", 0.37), ("momentum_on_the_cars", 2.8), ("price_a_car", 18_000)],
)
def test_a_fair_rounding_passes(name, number):
    assert check(name, number)


@pytest.mark.parametrize("name", RESULTS)
def test_a_closer_number_never_does_worse(name):
    right = EXERCISES[name].answer
    near = right * (1 + np.linspace(-0.06, 0.06, 601))
    typed = [float(f"{number:.{digits}g}") for number in near for digits in (1, 2, 3, 4)]
    passes = {number: bool(check(name, number)) for number in {*near, *typed}}
    furthest = max(abs(number - right) for number in passes if passes[number])
    assert all(passes[number] for number in passes if abs(number - right) < furthest)
    assert not any(check(name, mistaken) for mistaken in EXERCISES[name].wrong)


@pytest.mark.parametrize("number", [290, 292, 292.52])
def test_a_right_number_is_told_the_true_value(number):
    assert check("fit_the_houses", number).message.startswith(
        "✓ Correct. The true value is 292.525"
    )


@pytest.mark.parametrize("number", [130, 132, 130.99])
def test_a_count_is_exact(number):
    verdict = check("rows_without_gaps", number)
    assert not verdict
    assert "A count must be exact" in verdict.prose
    assert "digits" not in verdict.prose


def test_a_near_number_that_is_not_rounded_is_not_asked_for_digits():
    verdict = check("score_to_beat", 5.011216)  # with the median as the guess
    assert "not the median" in verdict.prose
    assert "digits" not in verdict.prose


@pytest.mark.parametrize("typed", ["12,500", "12,500.2", "2,5", "1,250,000"])
def test_a_comma_in_a_number_is_named(typed):
    assert "without commas" in check("wagon_code", eval(typed)).prose


def test_printing_is_told_from_assigning():
    assert "from `print(…)`" in check("wagon_code", print(12500)).prose
    assert "printing one is not enough" in check("wagon_code", ...).prose


@pytest.mark.parametrize(
    ("name", "number", "mistake", "words"),
    [
        ("power_and_weight", 2.5, "too_few_digits", "more digits"),  # so do two mistakes
        ("wagon_code", 13_000, "too_few_digits", "more digits"),
        ("honest_correlation", 0.4, None, "about 7% too high. If you rounded"),
        ("momentum_on_the_cars", 2.77, None, "about 0.6% too low. If you rounded"),
        ("momentum_on_the_cars", 2.7, None, "about 3% too low. Check"),
        ("momentum_on_the_cars", 3.0, "plain_descent", "plain descent"),
        ("wagon_code", 1554, None, "about 8 times too low"),
        ("wagon_code", 1e300, None, "over a million times too high"),
        ("wagon_code", 5e-324, None, "too low"),
        ("wagon_code", 0, None, "too low: the number is above 0"),
        ("wagon_code", np.nan, "not_finite", "the mean of no values"),
        ("wagon_code", -np.inf, "not_finite", "dividing by 0"),
        ("honest_correlation", 37.2, "constant_factor", "100 times too large"),
        ("make_and_power", 2791.3, None, "`cv=splitter`"),
    ],
)
def test_any_other_number_is_told_what_it_lacks(name, number, mistake, words):
    verdict = check(name, number)
    assert (verdict.status, verdict.mistake) == ("incorrect", mistake)
    assert words in verdict.prose
