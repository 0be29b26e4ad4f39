"""Every "Go further", and the edits that the lessons invite."""

import re

import numpy as np
import pytest

from helpers import regression
from helpers.scoring import _rmsle
from tests.notebooks.reader import (
    Reader,
    at_the_end,
    code_in,
    number_after,
    numbers_after,
    unconfirmed,
)


def worked(number):
    """Run the question's code and the answer's, which must show each number in the answer."""
    reader = at_the_end(number)
    [(question, answer)] = reader.closing("Go further")
    reader.shown = ""
    for code in filter(None, map(code_in, [question, answer])):
        reader.types(code)
    assert unconfirmed(answer, [], question, reader.shown) == []
    return reader


def follow(reader, code):
    """Run code that the prose offers to a reader in JupyterLab."""
    reader.reads(f"`{code}`")
    return reader.types(code)


def test_01():
    names = worked("01").names
    x, y, gone = names["x"], names["y"], ~names["keep"]
    assert np.sum(names["best0"] + names["best1"] * x[gone] - y[gone] > 300_000) == 3


def test_02():
    reader = worked("02")
    follow(reader, "explorers.descent_path(areas - areas.mean(), prices)")
    assert "Arrived" in reader.sets("the fewest steps", alpha="1", steps="20")
    reader.reads("Before, that took over fifty.")
    for alpha in (0.3, 0.5, 0.55, 0.58):
        code = f"cost(areas, prices, *descend(areas, prices, {alpha}, 50)[-1])"
        assert eval(code, reader.names) > 1597.5


def test_03():
    assert max(numbers_after("RMSE", worked("03").shown)) < 39_969


def test_04():
    words = "With a batch size of 1 and $\\alpha = 0.03$"
    logged = worked("04")
    follow(logged, "explorers.tuning(X_logged, y)")
    for reader, verb in [(at_the_end("04"), "first run ends"), (logged, "the second")]:
        reader.sets(words, batch_size="1", alpha="0.03")
        reader.reads(f"{verb} {reader.sees('which is'):.0f}%")


def test_05():
    code = 'explorers.polynomial_fit(cars["horsepower"], litres.rename("litres per 100 km"))'
    shown = follow(worked("05"), code)
    assert "litres per 100 km" in shown
    assert "miles per gallon" not in shown


def test_06():
    assert "Rank: 3" in worked("06").shown


def test_07():
    reader = worked("07")
    assert number_after("Off by", reader.shown) == 0
    follow(reader, code := "minimize(soft_cost, [0, 0], jac=soft_gradient).x")
    assert eval(code, reader.names) == pytest.approx(reader.names["soft"], abs=0.05)
    line, y = reader.names["line"], reader.names["y"]
    residuals = line @ regression.normal_equation(line, y) - y
    assert np.mean(residuals[np.abs(residuals) > 150] < 0) > 0.5


def test_08():
    reader = Reader("08")
    reader.reads('Change `COLUMN` to `"student"`')
    reader.edits('COLUMN = "lecturer"', 'COLUMN = "student"')
    shown = reader.runs().shown
    assert "2,972 categories in 'student'" in shown
    assert "lecturer" not in shown
    assert number_after("error is lowest at m =", shown) > 5
    assert number_after("RMSE", worked("08").shown) < 1.245


def test_08_by_hand_for_an_unseen_make():
    reader = Reader("08")
    reader.reads("An unseen make has $n = 0$, and gets the overall mean.")
    reader.edits('"chevrolet", 2', '"tesla", 2')
    assert "weight 0, code 13,285.03" in reader.runs("makes = ", '"tesla", 2').shown


@pytest.mark.parametrize("feature", ["neighborhood", "YearBuilt"])
def test_09_lists_the_features_to_choose_from(feature):
    reader = Reader("09")
    reader.edits('FEATURE = "Neighborhood"', f'FEATURE = "{feature}"')
    with pytest.raises(ValueError, match=r"must be categorical: .*Neighborhood"):
        reader.runs("levels = ", "FEATURE = ")


def test_09_follows_the_learners_choices(monkeypatch):
    # What is scored matters here, and not how well.
    few_trees = _rmsle.boosted_trees().set_params(n_estimators=5)
    monkeypatch.setattr(_rmsle, "boosted_trees", lambda: few_trees)
    reader = Reader("09")
    reader.edits('FEATURE = "Neighborhood"', 'FEATURE = "MSZoning"')
    reader.edits("M = 0.6", "M = 1")
    reader.edits("SPLIT_SEED = 0", "SPLIT_SEED = 1")
    reader.edits('["Neighborhood", "MSSubClass"], m=5', '"MoSold", m=20')
    reader.runs("levels = ")
    del reader.cells[2 : next(i for i, cell in enumerate(reader.cells) if "FEATURE = " in cell)]
    reader.cells = [cell for cell in reader.cells if not re.search(r"fold_rmse|_trees", cell)]
    shown = reader.runs().shown
    assert "Neighb" not in shown
    assert "m = 0.6" not in shown
    unencoded = number_after("no encoding: RMSLE", shown)
    names = reader.names
    assert names["encoding_rows"].equals(names["houses"].sample(frac=0.2, random_state=1))
    scored = _rmsle.score_dataset(names["X_other"], names["y_other"])
    assert unencoded == pytest.approx(scored, abs=0.0001)
    for label in ["MSZoning, m = 1", "5 columns, m = 1", "MSZoning, m = 1.4", "MoSold, m = 20"]:
        gap = number_after(f"{label}: RMSLE", shown) - unencoded
        assert number_after(f"{label}: change", shown) == pytest.approx(gap, abs=0.001)


def test_09_quotes_the_scores_of_its_bars():
    reader = at_the_end("09")
    for score in reader.names["on_houses"].values():
        reader.reads(f"{score:,.0f}")


def test_09():
    reader = worked("09")
    changes = reader.names["changes"]
    reader.reads("the codes win in most, by a few thousandths on average")
    assert ((changes < 0).mean() > 0.5).all()
    assert changes.mean().between(-0.005, -0.001).all()
    reader.reads("$m = 1$ is no better than 0.6")
    assert abs(changes[1].mean() - changes[0.6].mean()) < 0.0015
    assert 0 < (changes[1] < changes[0.6]).mean() < 1


def test_10():
    names = worked("10").names
    assert 0 < -names["change"].mean() < 3 * names["standard_error"]


def test_11():
    worked("11")  # test_own_data.py follows it by changing the settings


def test_12():
    shown = worked("12").shown
    columns = ["Region", "Occupation", "Age", "MovieID"]
    gains = {c: number_after("overall mean", shown) - number_after(f"{c}:", shown) for c in columns}
    assert [column for column, gain in gains.items() if gain > 0.01] == ["MovieID"]


def test_13():
    names = worked("13").names
    few, many = names["twenty"].median(), names["larger"].median()
    assert abs(many["ridge"] - many["lasso"]) < 0.005
    gain_of_few, gain_of_many = (e["least squares"] - e["ridge"] for e in (few, many))
    assert 0 < gain_of_many < gain_of_few / 4


def test_14():
    shown = worked("14").shown
    plain, *logged = numbers_after("without them", shown)
    assert max(logged) < plain < number_after("Plain:", shown) < number_after("areas:", shown)


def test_15():
    names = worked("15").names
    assert names["percent"].idxmax() == names["by_place"].idxmin() == "Green_Hills"
    assert names["percent"].idxmin() == names["by_place"].idxmax() == "Iowa_DOT_and_Rail_Road"
