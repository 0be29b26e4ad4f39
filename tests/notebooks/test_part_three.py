"""Lessons 13 and 14: each "Try this", and the numbers that the prose quotes."""

import numpy as np
import pytest

from tests.explorers.cases import marks
from tests.notebooks.reader import Reader, at_the_end


def test_13_bias_and_variance():
    reader = Reader("13").runs("def refits", "explorers.bias_variance")
    bias, variance, total = (line.get_ydata() for line in marks(reader.explorer, 1)[1:])
    reader.reads("Bias² falls and variance rises, and their sum is least at degree 2")
    assert (np.diff(bias[:4]) < 0).all()
    assert (np.diff(variance[:4]) > 0).all()
    assert total.argmin() == 2
    reader.sets("Go on to degree 5", degree="5")
    wild = reader.sees("=")
    reader.sets("raise the rows to 640", rows="640")
    assert reader.sees("variance") < 100
    reader.sets("set λ to 3", rows="40", penalty="3")
    reader.reads(f"falls from {wild:,.0f} to {reader.sees('='):.0f}")
    assert reader.sees("=") < 1.1 * total.min()
    reader.sets("At λ = 1,000", penalty="1,000")
    assert reader.sees("Bias²") > 10 * reader.sees("variance")


def test_13_paths():
    reader = Reader("13").runs("table = pd", "explorers.weight_paths")
    assert (np.diff(marks(reader.explorer, 1)[1].get_ydata()) > 0).all()
    assert "prefers λ = 100." in reader.sets("its floor at 100", penalty="10,000")
    reader.reads(f"stays at {reader.sees('not 0:'):.0f}")
    reader.reads(f"The other {(reader.names['known'].nunique() == 1).sum()} columns never vary")
    assert "GrLivArea" in reader.sets("At λ = 30 only", method="lasso", penalty="30")
    reader.reads(f"only {reader.sees('not 0:'):.0f} weights are left")
    assert "not 0: 0 of" in reader.sets("at 100 there are none", penalty="100")


def test_13_prose():
    reader = at_the_end("13")
    names = reader.names
    for degree in (1, 4):
        reader.reads(f"near {names['typical_errors'](degree, 500).mean():.0f}")
    guess = np.full(len(names["y_test"]), names["y"].mean())
    reader.reads(f"every house scores {names['rmse'](names['y_test'], guess):.2f}")
    reader.reads("for every make and at every strength")
    assert np.abs(names["lines"].to_numpy() - names["dots"].to_numpy()).max() < 0.005
    assert names["codes"][names["cars"]["make"] == "chevrolet"].round(2).eq(8918.21).all(axis=None)


def test_13_runs_when_its_folds_choose_another_penalty_than_the_library():
    reader = Reader("13")
    reader.edits("sample(300, random_state=0)", "sample(300, random_state=6)")
    names = reader.runs("known = ", "def ridge", "splitter = ", "ridge_cv = ").names
    assert names["best"] != names["ridge_cv"].alpha_


def test_14_influence():
    reader = Reader("14").runs("explorers.influence")
    reader.sets("Set the price to 500,000", new_y="500,000")
    reader.reads(f"slope stays at {reader.sees('slope is'):.0f}")
    assert reader.sees("slope is") == reader.sees("with it, and")
    reader.sets("area to 5,000 and the price to 640,000", new_x="5,000", new_y="640,000")
    reader.reads(f"leverage is now {reader.sees('leverage')}, ten times")
    assert reader.sees("leverage") / reader.sees("average is") == pytest.approx(10, abs=1)
    assert reader.sees("distance") < 0.01
    reader.sets("Lower the price to 160,000", new_y="160,000")
    assert reader.sees("slope is") / 131 == pytest.approx(1 / 3, abs=0.02)


def test_14_coverage():
    reader = Reader("14").runs(
        "logged = ", "def cross_predict", "from_logs = ", "explorers.coverage"
    )

    def quarters():
        return marks(reader.explorer, 1)[1].get_ydata().round()

    reader.sets("raise the level until", level="96")
    assert quarters()[-1] < 90
    reader.sets("It takes 97", level="97")
    assert quarters()[-1] >= 90
    reader.reads(f"a margin of {reader.sees('plus or minus'):,.0f} dollars")
    reader.sets("Set the level to 90", level="90", scale="logs")
    reader.reads(f"between {min(quarters()):.0f}% and {max(quarters()):.0f}%")
    reader.sets("Lower the level to 50", level="50")
    reader.reads(f"now gets only {quarters()[0]:.0f}%")


def test_14_prose():
    reader = at_the_end("14")
    names = reader.names
    weights, robust = names["theta_log"], names["robust"]["GrLivArea"]
    assert robust / names["textbook"] == pytest.approx(3, abs=0.1)
    assert names["weights"].std() == pytest.approx(robust, rel=0.05)
    reader.reads(f"give or take at least {2 * robust:.0f}")
    reader.reads(f'not "give or take {2 * names["textbook"]:.0f}"')
    reader.reads(f"the lot's, {names['robust_fit'].pvalues.max():.3f}")
    reader.reads(f"last ratio, {np.mean(names['y'] / names['typical']):.3f}")
    reader.reads(f"e^{{{weights[5]:.4f}}} = {np.exp(weights[5]):.3f}")
    reader.reads(f"1.1^{{{weights[1]:.4f}}} = {1.1 ** weights[1]:.3f}")
    reader.reads(f"They bring {names['shares'][names['is_odd']].sum():.0%} of it")
    assert set(names["cook"]["Cook"].nlargest(3).index) == set(np.flatnonzero(names["is_odd"]))
    low, high = (round(100 * names["factor"] ** power) for power in (-1, 1))
    reader.reads(f"the range {low},000 to {high},000")
