"""Every "Go further", and the edits that the lessons invite."""

import pytest

from helpers.exercises import solution
from scripts.run_notebooks import NOTEBOOKS, reason_to_skip
from tests.notebooks.reader import Reader, number_after, numbers_after

NO_MOVIELENS = reason_to_skip(NOTEBOOKS / "12_movielens_1m.ipynb")


def test_01():
    reader = Reader("01").runs()
    reader.reads("(`keep = x <= 4000`, then `x[keep]` and `y[keep]`)")
    refit = "regression.normal_equation(regression.add_intercept(x[keep]), y[keep])"
    reader.types(f"keep = x <= 4000\n_, slope = {refit}")
    assert reader.names["slope"] - reader.names["best1"] > 4


def test_02():
    reader = Reader("02").runs()
    reader.reads(f"run `{(code := 'explorers.descent_path(area - area.mean(), price)')}`")
    reader.types(code)
    assert "Arrived" in reader.sets("the fewest steps", alpha="1", steps="20")


def test_03():
    reader = Reader("03").runs()
    assert number_after("RMSE", reader.types(reader.go_further())) < 39_969


def test_04():
    reader = Reader("04").runs("explorers.tuning")
    words = "With a batch size of 1 and $\\alpha = 0.03$"
    before = reader.sets(words, batch_size="1", alpha="0.03")
    reader.types(reader.go_further())
    after = reader.sets(words, batch_size="1", alpha="0.03")
    assert number_after("which is", after) < number_after("which is", before)


def test_05():
    reader = Reader("05").runs()
    shown = reader.types(reader.go_further())
    assert "litres per 100 km" in shown
    assert "miles per gallon" not in shown


def test_06():
    reader = Reader("06").runs("fits = ")
    reader.types(solution("ridge").verbatim)
    reader.reads(f"`{(fit := 'ridge(X[:20], y[:20], penalty)')}`")
    reader.types(f"errors = [rmse(y[20:], X[20:] @ {fit}) for penalty in (0.001, 1, 1000)]")
    least, some, most = reader.names["errors"]
    assert some < min(least, most)


def test_07():
    reader = Reader("07").runs("def cost_at")
    reader.reads("$\\sqrt{r^2 + 100}$")
    reader.types(
        """
line = regression.add_intercept(houses["GrLivArea"] / 1000)
soft = lambda t: np.mean(np.sqrt((line @ t - y) ** 2 + 100))
slope = lambda t: line.T @ ((line @ t - y) / np.sqrt((line @ t - y) ** 2 + 100)) / len(y)
off, best = check_grad(soft, slope, [0, 0]), minimize(soft, [0, 0], jac=slope)
"""
    )
    assert reader.names["off"] < 1e-4
    assert reader.names["best"].x[1] < 111.694


def test_08():
    reader = Reader("08")
    reader.reads('Change `COLUMN` to `"student"`')
    reader.edits('COLUMN = "lecturer"', 'COLUMN = "student"')
    shown = reader.runs().shown
    assert "2,972 categories in 'student'" in shown
    assert "lecturer" not in shown
    assert number_after("error is lowest at m =", shown) > 5
    assert number_after("RMSE", reader.types(reader.go_further())) < 1.245


def test_08_by_hand_for_an_unseen_make():
    reader = Reader("08")
    reader.reads("An unseen make has $n = 0$, and gets the overall mean.")
    reader.edits('"chevrolet", 2', '"tesla", 2')
    assert "weight 0, code 13,285.03" in reader.runs("makes = ", '"tesla", 2').shown


@pytest.mark.parametrize("feature", ["neighborhood", "YearBuilt"])
def test_09_lists_the_features_to_choose_from(feature):
    reader = Reader("09")
    reader.edits('FEATURE = "Neighborhood"', f'FEATURE = "{feature}"')
    with pytest.raises(ValueError, match=r"must be a text column: .*Neighborhood"):
        reader.runs("levels = ", "FEATURE = ")


def test_09_follows_the_learners_choices():
    reader = Reader("09")
    reader.edits('FEATURE = "Neighborhood"', 'FEATURE = "MSZoning"')
    reader.edits("M = 0.6", "M = 1")
    reader.edits("SPLIT_SEED = 0", "SPLIT_SEED = 1")
    reader.edits('["Neighborhood", "MSSubClass"], m=5', '"MoSold", m=20')
    reader.runs("levels = ")
    del reader.cells[1 : next(i for i, cell in enumerate(reader.cells) if "FEATURE = " in cell)]
    shown = reader.runs().shown
    assert "Neighb" not in shown
    assert "m = 0.6" not in shown
    assert number_after("same rows: RMSLE", shown) != 0.1456
    for label in ["MSZoning, m = 1", "5 columns, m = 1", "MSZoning, m = 1.4", "MoSold, m = 20"]:
        gap = number_after(f"{label}: RMSLE", shown) - number_after("same rows: RMSLE", shown)
        assert number_after(f"{label}: change", shown) == pytest.approx(gap, abs=0.001)


def test_09():
    reader = Reader("09").runs("levels = ", "SPLIT_SEED")
    without, with_code = numbers_after("RMSE", reader.types(reader.go_further()))
    assert with_code < without


def test_10():
    reader = Reader("10").runs("# one duplicate")
    reader.types(
        next(cell for cell in reader.cells if "cross_fitter =" in cell).split("\ntrain_")[0]
    )
    rows = reader.types(reader.go_further()).split("\n")[:2]
    baseline, encoded = ([float(score) for score in row.strip("[]").split()] for row in rows)
    assert len(baseline) == 5
    assert baseline != encoded == pytest.approx(baseline, abs=0.02)


@pytest.mark.skipif(bool(NO_MOVIELENS), reason=str(NO_MOVIELENS))
def test_12():
    reader = Reader("12").runs()
    gains = {}
    for column in ["Region", "Occupation", "Age", "MovieID"]:
        shown = reader.types(reader.go_further().replace('"Region"', f'"{column}"'))
        gains[column] = number_after("overall mean", shown) - number_after(column, shown)
    assert [column for column, gain in gains.items() if gain > 0.01] == ["MovieID"]
