"""Lesson 16's explorer, against scikit-learn and the exercise's solution."""

import numpy as np
import pytest
from sklearn import metrics

from helpers import explorers
from helpers._lessons.lesson16.exercises import earlier_days
from tests.lessons.sliders import assert_shows, drawn

RNG = np.random.default_rng(0)
PROBABILITIES = RNG.integers(1, 20, 300) / 20
LATE = (RNG.random(300) < PROBABILITIES).astype(int)
KEYS, DAYS = RNG.choice(["a", "b", "c"], 300), RNG.integers(1, 40, 300)


@pytest.mark.parametrize("m", [0.1, 20])
def test_the_encodings_come_from_earlier_days_in_any_order_of_the_rows(m):
    explorer = explorers.code_through_time(KEYS, LATE, DAYS, 0.3, ["b", "a"])
    explorer.controls["m"].value = m
    codes = earlier_days(KEYS, LATE, DAYS, m, 0.3)
    expected = sorted(zip(DAYS[KEYS == "b"], codes[KEYS == "b"], strict=True))
    assert drawn(explorer, 0, 1) == pytest.approx(np.array(expected))
    assert_shows(explorer, "score of", metrics.brier_score_loss(LATE, codes))


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: explorers.code_through_time(KEYS, DAYS, DAYS, 0.3, ["a"]), "only 0s and 1s"),
        (lambda: explorers.code_through_time(KEYS[:9], LATE, DAYS, 0.3, ["a"]), "9 rows"),
        (lambda: explorers.code_through_time(KEYS, LATE, DAYS, 0.3, ["z"]), "'z' is not among"),
    ],
)
def test_unusable_data_is_explained(build, message):
    with pytest.raises(ValueError, match=message):
        build()
