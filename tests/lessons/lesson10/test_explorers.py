"""What the explorer of lesson 10 shows, against an independent computation."""

import numpy as np
import pytest

from helpers._lessons.lesson10.moves import codes_by
from tests.lessons.sliders import assert_shows, drawn, tour


def test_the_correlations_are_those_of_the_points_and_of_the_theory():
    for explorer, (categories, m, scheme) in tour("leak"):
        training, fresh = drawn(explorer, 0, 0), drawn(explorer, 1, 0)
        link = np.corrcoef(training.T)[0, 1]
        assert_shows(explorer, "target:", link)
        assert_shows(
            explorer, "rows,", np.corrcoef(fresh.T)[0, 1] if np.ptp(fresh[:, 0]) > 1e-9 else 0
        )
        # With k meaningless categories among N rows, the means explain about k/N of the variance.
        expected = np.sqrt(min(1, categories / len(training))) if scheme == "same rows" else 0
        assert link == pytest.approx(expected, abs=0.06), (categories, m, scheme)


@pytest.mark.parametrize(
    ("scheme", "leaks"), [("same rows", True), ("cross-fitted", False), ("encoding split", False)]
)
def test_whether_a_rows_own_target_reaches_its_code(scheme, leaks):
    keys, y = np.arange(40) % 4, np.random.default_rng(0).normal(size=40)
    folds = np.random.default_rng(1).permutation(40) % 5
    before = codes_by(scheme, keys, y, folds, 30, m=1)
    for row in np.flatnonzero(~np.isnan(before[:30])):
        after = codes_by(scheme, keys, y + 100 * (np.arange(40) == row), folds, 30, m=1)
        assert (abs(after[row] - before[row]) > 1e-9) == leaks
