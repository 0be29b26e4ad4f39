"""What lesson 14 concludes, on other samples and folds."""

import numpy as np
import pandas as pd
import pytest

from tests.lessons.prose import numbers_after
from tests.lessons.reader import Reader, at_the_end

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", [1, 2])
def test_how_often_the_intervals_hold_the_weight(seed):
    reader = Reader("14")
    reader.edits("np.random.default_rng(0), []", f"np.random.default_rng({seed}), []")
    reader.edits("rows, count=2000", "rows, count=1000")
    reader.edits("1000, count=2000", "1000, count=1000")
    shown = reader.runs("def intervals", "estimates, *widths").shown
    assert numbers_after("classical", shown) == pytest.approx([47, 47], abs=5)
    reader.text_after("centres, *reaches").says("90%")
    reader.text_after("estimates, *widths").says("79%")
    assert numbers_after("robust", shown) == pytest.approx([90, 79], abs=4)


def test_the_bootstrap_falls_short_too_when_the_three_houses_are_absent():
    reader = at_the_end("14")
    X, y, is_odd = (reader.names[name] for name in ["X", "y", "is_odd"])
    X, truth = X / X.max(axis=0), reader.names["theta"][1] * X[:, 1].max()
    rng, holds, has_one = np.random.default_rng(0), [], []
    for sample in rng.integers(len(y), size=(200, 1000)):
        rows = np.column_stack([X[sample], y[sample]])
        counts = rng.multinomial(1000, np.full(1000, 0.001), size=300)
        sums = np.tensordot(counts, rows[:, :-1, None] * rows[:, None, :], 1)
        weights = np.linalg.solve(sums[..., :-1], sums[..., -1:])[:, 1]
        low, high = np.quantile(weights, [0.025, 0.975])
        holds.append(low <= truth <= high)
        has_one.append(is_odd[sample].any())
    assert np.mean(holds) == pytest.approx(0.79, abs=0.07)  # as the robust interval does
    share = pd.Series(holds).groupby(has_one).mean()
    assert share[False] < 0.6 < 0.9 < share[True]


@pytest.mark.parametrize("seed", range(1, 5))
def test_only_the_interval_in_logs_holds_in_every_quarter(seed):
    reader = Reader("14")
    reader.edits("shuffle=True, random_state=0", f"shuffle=True, random_state={seed}")
    reader.runs("print_coverage(plain", "log_errors = ")
    in_dollars, in_logs = (
        [float(share.strip(" %")) for share in line.split("expensive:")[1].split(",")]
        for line in reader.shown.splitlines()
        if "from cheap" in line
    )
    reader.text_before("print_coverage(plain").says("75%")
    assert in_dollars[-1] == pytest.approx(75, abs=2)
    reader.text_before("log_errors = ").says("90%")
    assert in_logs == pytest.approx([90] * 4, abs=3)
