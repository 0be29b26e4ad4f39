"""What lesson 10 concludes holds on other seeds."""

import re

import pytest

from tests.lessons.reader import Reader
from tests.lessons.shuffles import SPLITTER

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", [1, 2])
def test_the_leaks_and_cross_fitting(seed):
    reader = Reader("10")
    reader.edits("test_size=0.25, random_state=0", f"test_size=0.25, random_state={seed}")
    reader.edits(SPLITTER.format(0), SPLITTER.format(seed))
    reader.edits("default_rng(0)", f"default_rng({seed})")
    setting_up = ['X["Count"] = ', "def judge(", "cross_fitter = "]
    reader.runs(*setting_up, '"no Count"', "leaky_train = ", "train_codes = ", "dice_train = ")
    results = reader.names["results"]

    # The leak promises almost no error, and triples the test error.
    assert results["same rows"]["cross-validated"] < 0.05
    assert 2.4 < results["same rows"]["test"] / results["no Count"]["test"] < 3.6

    # Cross-fitted, the column changes nothing.
    assert results["cross-fitted"] == pytest.approx(results["no Count"], abs=0.01)

    # Leave-one-out only seems to do better than the mean.
    of_the_mean = reader.names["error"]
    assert results["leave-one-out encoding"]["cross-validated"] < 0.7 * of_the_mean
    assert results["leave-one-out encoding"]["test"] > 0.97 * of_the_mean


def test_a_hundred_trees_give_the_same_scores_to_two_decimals():
    def scores_with(trees):
        reader = Reader("10")
        reader.text_before("TREES = 30").says("30", "100")
        reader.edits("TREES = 30", f"TREES = {trees}")
        reader.runs("baseline = ", "judge(", "judge_pipeline(")
        return re.findall(r"(?:RMSLE|cross-validated|test) (0\.\d\d)\b", reader.shown)

    with_thirty = scores_with(30)
    assert len(with_thirty) == 20  # one is the error of predicting the mean
    assert with_thirty == scores_with(100)
