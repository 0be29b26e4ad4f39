"""What lesson 09 asks its reader to try, and the numbers that it quotes."""

import re

import numpy as np
import pytest

from helpers.scoring import _rmsle
from tests.lessons.prose import number_after
from tests.lessons.reader import Reader, at_the_end
from tests.lessons.sliders import marks


def test_try_this_the_neighbourhood_cuts_a_third_of_the_error_and_the_sale_type_little():
    reader = Reader("09").runs("levels = ", "SPLIT_SEED", "explorers.encoded_feature")
    of_the_mean = reader.sees("against")
    for m in ["0", "0.6", "2"]:
        reader.tries(m=m)
        assert reader.explorer.controls["m"].value == float(m)
        assert reader.sees("alone:") / of_the_mean == pytest.approx(2 / 3, abs=0.02)

    reader.sets(feature="SaleType")
    _, stacks = np.unique(marks(reader.explorer, 0)[0].get_xdata(), return_counts=True)
    assert stacks.max() > 0.8 * 2344
    lightly_smoothed = reader.sees("alone:")
    assert lightly_smoothed > 0.9 * of_the_mean
    reader.sets(m="1,000")
    assert lightly_smoothed < reader.sees("alone:") < of_the_mean


@pytest.mark.parametrize("feature", ["neighborhood", "YearBuilt"])
def test_a_wrong_feature_gets_a_list_to_choose_from(feature):
    reader = Reader("09")
    reader.edits('FEATURE = "Neighborhood"', f'FEATURE = "{feature}"')
    with pytest.raises(ValueError, match=r"must be categorical: .*Neighborhood"):
        reader.runs("levels = ", "FEATURE = ")


def test_every_label_and_score_follows_the_learners_choices(monkeypatch):
    # What is scored matters here, and not how well.
    few_trees = _rmsle.boosted_trees(5)
    monkeypatch.setattr(_rmsle, "boosted_trees", lambda trees: few_trees)
    reader = Reader("09")
    reader.edits('FEATURE = "Neighborhood"', 'FEATURE = "MSZoning"')
    reader.edits("M = 0.6", "M = 1")
    reader.edits("SPLIT_SEED = 0", "SPLIT_SEED = 1")
    reader.edits("range(1, 21)", "range(1, 3)")
    reader.edits('["Neighborhood", "MSSubClass"], m=5', '"MoSold", m=20')
    reader.runs("levels = ", "baseline = score_dataset")
    below = reader.cells[reader.cells.index(reader.cell_with("FEATURE = ")) :]
    shown = reader.runs(*(cell for cell in below if not re.search("fold_rmse|_trees", cell))).shown
    assert "Neighb" not in shown
    assert "m = 0.6" not in shown
    unencoded = number_after("baseline: RMSLE", shown)
    names = reader.names
    assert names["encoding_rows"].equals(names["houses"].sample(frac=0.2, random_state=1))
    scored = _rmsle.score_dataset(names["X_other"], names["y_other"])
    assert unencoded == pytest.approx(scored, abs=0.0001)
    for label in ["MSZoning, m = 1", "5 columns, m = 1", "MSZoning, m = 1.4", "MoSold, m = 20"]:
        difference = number_after(f"{label}: RMSLE", shown) - unencoded
        [change] = re.findall(rf"{label}(?:: RMSLE .*)?\nMean change (\S+)", shown)
        assert float(change) == pytest.approx(difference, abs=0.001)


def test_the_text_quotes_the_scores_of_the_bars():
    reader = at_the_end("09")
    scores, order = (
        reader.names["on_houses"],
        ["label encoding", "left out", "target encoding", "one-hot"],
    )
    assert set(scores) == set(order)
    reader.text_after("without = on_houses").says(*(f"{scores[name]:,.0f}" for name in order))


def test_the_linear_model_does_almost_the_same_with_either_m():
    reader = at_the_end("09")
    [lightly_smoothed] = reader.works_out(
        "linear_rmse(X, y, six, [FEATURE], "
        "TargetEncoder(target_type='continuous', smooth=M, cv=splitter))"
    )
    with_five = reader.names["on_houses"]["target encoding"]
    assert lightly_smoothed == pytest.approx(with_five, rel=0.002)


@pytest.mark.slow
def test_the_mape_and_the_median_are_below_the_rmsle():
    reader = Reader("09").runs("baseline = score_dataset", "percentage_errors = ")
    errors = reader.names["percentage_errors"]
    assert errors.median() < errors.mean() < 100 * reader.names["baseline"]
    mape, median = reader.text_after("percentage_errors = ").numbers[:2]
    assert errors.mean() == pytest.approx(mape, abs=0.5)
    assert errors.median() == pytest.approx(median, abs=0.2)
