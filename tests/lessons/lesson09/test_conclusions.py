"""What lesson 09 concludes, on other seeds and against fair rivals."""

import numpy as np
import pytest

from tests.lessons.reader import Reader, at_the_end
from tests.lessons.shuffles import SPLITTER

pytestmark = pytest.mark.slow

SETTING_UP = ["levels = ", "FEATURE = ", "splitter = ", "one_hot = "]


def test_the_unshuffled_folds_follow_the_years():
    reader = at_the_end("09")
    folds = np.array_split(reader.names["houses"]["YearSold"].to_numpy(), 5)
    assert [np.median(fold) for fold in folds] == [2010, 2009, 2008, 2007, 2006]
    reader.text_before("baseline = score_dataset").says("2010", "2006")


@pytest.mark.parametrize("seed", range(1, 5))
def test_other_shuffles_keep_the_order_of_the_encodings_for_a_linear_model(seed):
    reader = Reader("09")
    reader.edits(SPLITTER.format(0), SPLITTER.format(seed))
    scores = reader.runs(*SETTING_UP, "linear_rmse(").names["on_houses"]
    assert sorted(scores, key=scores.get) == ["one-hot", "target codes", "labels", "left out"]
    assert scores["labels"] > 0.99 * scores["left out"]


@pytest.mark.parametrize("seed", [pytest.param(1, marks=pytest.mark.every_stack), 2])
def test_codes_spare_trees_the_tuning_and_ridge_needs_none(seed):
    reader = Reader("09")
    reader.edits(SPLITTER.format(0), SPLITTER.format(seed))
    reader.runs(*SETTING_UP, "_rmse(")
    default, tuned, linear = (reader.names[n] for n in ["default_trees", "tuned_trees", "linear"])
    text = reader.text_after("of_the_mean = rating.std()")

    # Untuned, the codes lead in each fold.
    assert (default["target codes"] < default["native"] - 0.02).all()
    assert (default["native"] < default["labels"]).all()

    # Tuned, or only slowed down, the rivals catch up.
    assert np.ptp(tuned.mean()) < 0.015
    text.says("`learning_rate`", "0.05")
    slower = eval("fold_rmse(xgboost(learning_rate=0.05), as_categories)", reader.names)
    assert np.mean(slower) < tuned["target codes"].mean() + 0.015

    # Ridge on one-hot columns is the best of all.
    assert linear["one-hot"].mean() < min(tuned.mean().min(), linear["target codes"].mean())

    scores = [
        *default[["labels", "target codes", "native"]].mean(),
        *tuned[["labels", "native", "target codes"]].mean(),
        *linear[["one-hot", "target codes"]].mean(),
    ]
    quoted = [number for number in text.numbers if 1 < number < 2]
    assert scores == pytest.approx(quoted, abs=0.005)
