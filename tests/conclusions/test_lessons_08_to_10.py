"""What lessons 08 to 10 conclude, on other seeds and against fair rivals."""

import numpy as np
import pytest

from helpers import encoding
from tests.conclusions.shuffles import SPLITTER
from tests.notebooks.reader import Reader, at_the_end, number_after, numbers_after


@pytest.mark.parametrize("seed", range(1, 5))
@pytest.mark.parametrize(("column", "best"), [("lecturer", 5), ("student", 20)])
def test_08_the_estimate_of_m_agrees_with_the_search_and_auto_does_not(column, best, seed):
    reader = Reader("08")
    reader.edits(
        "ratings.sample(frac=0.25, random_state=0)", f"ratings.sample(18_355, random_state={seed})"
    )
    reader.edits('COLUMN = "lecturer"', f'COLUMN = "{column}"')
    names = reader.runs("COLUMN = ", "m_values = ", "m_of_column").names
    errors = dict(zip(names["m_values"], names["errors"], strict=True))
    reader.reads("other random splits choose 5 too")
    assert min(errors, key=errors.get) == best
    assert best / 1.5 < names["m_of_column"] < best * 1.5
    estimated, auto = numbers_after("RMSE", reader.shown)
    assert estimated == pytest.approx(errors[best], abs=0.001)
    reader.reads("hardly better than no smoothing")
    assert errors[0] - auto < (errors[0] - estimated) / 4

    rows = names["encoding_rows"]
    assert encoding.estimate_m(rows[column], rows["rating"]) == pytest.approx(names["m_of_column"])


def test_08_the_makes_need_less_smoothing_than_the_worked_example():
    reader = at_the_end("08")
    cars = reader.names["cars"]
    reader.reads("was far more than they need")
    errors = {0.27: 0, 2: 0}
    for seed in range(20):
        known = cars.sample(frac=0.8, random_state=seed)
        new = cars.drop(known.index)
        for m in errors:
            codes = encoding.m_estimate(known["make"], known["price"], m)
            guesses = new["make"].map(codes).fillna(known["price"].mean())
            errors[m] += np.mean((guesses - new["price"]) ** 2)
    assert errors[0.27] < 0.9 * errors[2]


def test_09_the_unshuffled_folds_follow_the_years():
    reader = at_the_end("09")
    reader.reads("the folds follow the years")
    folds = np.array_split(reader.names["houses"]["YearSold"].to_numpy(), 5)
    assert [np.median(fold) for fold in folds] == [2010, 2009, 2008, 2007, 2006]


@pytest.mark.parametrize("seed", range(1, 5))
def test_09_the_order_of_the_encodings_for_a_linear_model(seed):
    reader = Reader("09")
    reader.edits(SPLITTER.format(0), SPLITTER.format(seed))
    reader.runs("levels = ", "FEATURE = ", "splitter = ", "one_hot = ", "linear_rmse(")
    reader.reads("Other shuffles of the folds move all four scores, and keep their order")
    scores = reader.names["on_houses"]
    assert sorted(scores, key=scores.get) == ["one-hot", "target codes", "labels", "left out"]
    assert scores["labels"] > 0.99 * scores["left out"]


@pytest.mark.parametrize("seed", [1, 2])
def test_09_codes_spare_trees_the_tuning_and_ridge_needs_none(seed):
    reader = Reader("09")
    reader.edits(SPLITTER.format(0), SPLITTER.format(seed))
    reader.runs("levels = ", "FEATURE = ", "splitter = ", "one_hot = ", "_rmse(")
    default, tuned, linear = (reader.names[n] for n in ["default_trees", "tuned_trees", "linear"])
    reader.reads("Target codes win in every fold")
    assert (default["target codes"] < default["native"] - 0.02).all()
    assert (default["native"] < default["labels"]).all()
    reader.reads("**Tuning** closes those gaps")
    assert np.ptp(tuned.mean()) < 0.015
    reader.reads("a `learning_rate` of 0.05 is another way to get them close")
    slower = eval("fold_rmse(xgboost(learning_rate=0.05), as_categories)", reader.names)
    assert np.mean(slower) < tuned["target codes"].mean() + 0.015
    reader.reads("none of our trees beats ridge")
    assert linear["one-hot"].mean() < min(tuned.mean().min(), linear["target codes"].mean())
    for words, scores in [
        ("XGBoost** goes from", default["labels"]),
        ("with labels to", default["target codes"]),
        ("native categories get", default["native"]),
        ("labels reach", tuned["labels"]),
        ("native categories reach", tuned["native"]),
        ("a suitable penalty score", linear["one-hot"]),
    ]:
        assert scores.mean() == pytest.approx(number_after(words, reader.text), abs=0.005)


@pytest.mark.parametrize("seed", [1, 2])
def test_10_the_leaks_and_the_cure(seed):
    reader = Reader("10")
    reader.edits("test_size=0.25, random_state=0", f"test_size=0.25, random_state={seed}")
    reader.edits(SPLITTER.format(0), SPLITTER.format(seed))
    reader.edits("default_rng(0)", f"default_rng({seed})")
    setting_up = ['X["Count"] = ', "def judge(", "cross_fitter = "]
    reader.runs(*setting_up, '"no Count"', "leaky_train = ", "train_codes = ", "dice_train = ")
    results = reader.names["results"]
    reader.reads("roughly three times worse than if we had never added the column")
    assert results["same rows"]["claimed"] < 0.05
    assert 2.4 < results["same rows"]["true"] / results["no Count"]["true"] < 3.6
    reader.reads("make `Count` harmless")
    assert results["cross-fitted"] == pytest.approx(results["no Count"], abs=0.01)
    reader.reads("It claims to beat the mean by a wide margin, and does no such thing")
    of_the_mean = reader.names["error"]
    assert results["leave-one-out"]["claimed"] < 0.7 * of_the_mean
    assert results["leave-one-out"]["true"] > 0.97 * of_the_mean
