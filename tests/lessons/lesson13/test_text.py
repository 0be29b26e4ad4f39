"""Lesson 13's "Try this" and "Go further", and the numbers that its prose quotes."""

import numpy as np
import pytest

from tests.lessons.reader import Reader, at_the_end, gone_further
from tests.lessons.sliders import marks


def test_a_higher_degree_trades_bias_for_variance_which_rows_or_a_penalty_cure():
    reader = Reader("13").runs("def refits", "explorers.bias_variance")
    bias, variance, total = (line.get_ydata() for line in marks(reader.explorer, 1)[1:])
    assert (np.diff(bias[:4]) < 0).all()
    assert (np.diff(variance[:4]) > 0).all()
    assert total.argmin() == 2
    reader.sets(degree="5")
    wild = reader.sees("=")
    reader.sets(rows="640")
    assert reader.sees("variance") < 100
    reader.sets(rows="40", penalty="3")
    tamed = reader.sees("=")
    assert tamed < 1.1 * total.min()
    reader.sets(penalty="1,000")
    assert reader.sees("Bias²") > 10 * reader.sees("variance")

    reader.try_this.says("2", "5", "640", "40", "3", f"{wild:,.0f}", f"{tamed:.0f}", "1,000")


def test_ridge_keeps_every_weight_and_lasso_drops_them_all():
    reader = Reader("13").runs("table = pd", "explorers.weight_paths")
    assert (np.diff(marks(reader.explorer, 1)[1].get_ydata()) > 0).all()
    assert "prefers λ = 100." in reader.sets(penalty="10,000")
    kept, constant = reader.sees("not 0:"), (reader.names["known"].nunique() == 1).sum()
    assert "GrLivArea" in reader.sets(method="lasso", penalty="30")
    left = reader.sees("not 0:")
    assert "not 0: 0 of" in reader.sets(penalty="100")
    reader.try_this.says("10,000", "100", f"{kept:.0f}", f"{constant}", "30", f"{left:.0f}", "100")


@pytest.mark.slow
def test_where_the_learning_curves_end():
    reader = at_the_end("13")
    ends = (reader.names["typical_errors"](degree, 500).mean() for degree in (1, 4))
    reader.text_after("sizes = ").says(*(f"{end:.0f}" for end in ends))


def test_the_score_of_guessing_the_mean():
    reader = at_the_end("13")
    names = reader.names
    guess = np.full(len(names["y_test"]), names["y"].mean())
    reader.text_after("def report").says(f"{names['rmse'](names['y_test'], guess):.2f}")


def test_ridge_and_smoothing_agree_to_the_cent_for_every_make_and_strength():
    names = at_the_end("13").names
    assert np.abs(names["lines"].to_numpy() - names["dots"].to_numpy()).max() < 0.005
    assert names["codes"][names["cars"]["make"] == "chevrolet"].round(2).eq(8918.21).all(axis=None)


def test_with_more_rows_ridge_and_lasso_are_level_and_a_penalty_adds_less():
    names = gone_further("13").names
    few, many = names["twenty"].median(), names["larger"].median()
    assert abs(many["ridge"] - many["lasso"]) < 0.005
    gain_of_few, gain_of_many = (e["least squares"] - e["ridge"] for e in (few, many))
    assert 0 < gain_of_many < gain_of_few / 4


def test_the_lesson_runs_when_its_folds_choose_another_penalty_than_the_library():
    reader = Reader("13")
    reader.edits("sample(300, random_state=0)", "sample(300, random_state=6)")
    names = reader.runs("known = ", "def ridge", "splitter = ", "ridge_cv = ").names
    assert names["best"] != names["ridge_cv"].alpha_
