"""What lesson 09 concludes, on other seeds and against fair rivals."""

import numpy as np
import pytest
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import TargetEncoder
from xgboost import XGBRegressor

from helpers.datasets import load_flights, load_lecture_ratings
from helpers.regression import rmse
from helpers.scoring import fold_scores, label_encode
from tests.lessons.reader import Reader, at_the_end, gone_further
from tests.lessons.shuffles import SPLITTER

pytestmark = pytest.mark.slow

SETTING_UP = ["levels = ", "FEATURE = ", "splitter = ", "one_hot = "]


def test_the_unshuffled_folds_follow_the_years():
    reader = at_the_end("09")
    folds = np.array_split(reader.names["houses"]["YearSold"].to_numpy(), 5)
    assert [np.median(fold) for fold in folds] == [2010, 2009, 2008, 2007, 2006]
    reader.text_before("baseline = score_dataset").says("2010", "2006")


def test_random_folds_differ_about_as_much_as_the_years():
    names = Reader("09").runs("levels = ", "FEATURE = ", "X_other, y_other = ").names
    X, y = names["X_other"], names["y_other"]
    orders = [np.random.default_rng(seed).permutation(len(y)) for seed in range(6)]
    shuffled = [np.std(fold_scores(X.iloc[order], y.iloc[order])) for order in orders]
    assert np.mean(shuffled) == pytest.approx(np.std(fold_scores(X, y)), rel=0.3)


def test_over_many_splits_target_encoding_gains_a_little_and_the_split_costs_as_much():
    reader = Reader("09").runs("levels = ", "baseline = score_dataset", "split_changes = ")
    changes = reader.names["split_changes"]
    assert np.mean(changes < 0) > 0.6
    assert changes.mean() == pytest.approx(-0.002, abs=0.001)
    standard_error = changes.std(ddof=1) / np.sqrt(len(changes))
    assert -changes.mean() / standard_error == pytest.approx(3, abs=0.75)
    reader.text_after("compare(split_encoded").says(str(len(changes)), "0.002", "0.002")

    cost = reader.names["split_baselines"].mean() - reader.names["baseline"]
    assert cost == pytest.approx(-changes.mean(), abs=0.0015)


def test_on_other_splits_neither_m_is_better():
    by_m = gone_further("09").names["by_m"]
    changes = by_m[1] - by_m[0.6]
    assert 0 < np.mean(changes < 0) < 1
    assert abs(changes.mean()) < 2 * changes.sem()


@pytest.mark.parametrize("seed", range(1, 5))
def test_other_shuffles_keep_the_order_of_the_encodings_for_a_linear_model(seed):
    reader = Reader("09")
    reader.edits(SPLITTER.format(0), SPLITTER.format(seed))
    scores = reader.runs(*SETTING_UP, "linear_rmse(").names["on_houses"]
    assert sorted(scores, key=scores.get) == [
        "one-hot",
        "target encoding",
        "label encoding",
        "left out",
    ]
    assert scores["label encoding"] > 0.99 * scores["left out"]


def test_native_support_overfits_the_ratings():
    ratings = load_lecture_ratings()
    ids, y = ratings[["student", "lecturer"]].astype("category"), ratings["rating"].to_numpy()
    splitter = KFold(5, shuffle=True, random_state=0)
    train, test = next(splitter.split(ids))

    def errors(*steps):
        model = make_pipeline(*steps, XGBRegressor(enable_categorical=True, n_jobs=1))
        model.fit(ids.iloc[train], y[train])
        return [rmse(y[rows], model.predict(ids.iloc[rows])) for rows in (train, test)]

    native = errors()
    encoded = errors(TargetEncoder(target_type="continuous", smooth=5, cv=splitter))
    assert native[0] + 0.1 < encoded[0] < encoded[1] < native[1]


@pytest.mark.parametrize("seed", [pytest.param(1, marks=pytest.mark.every_stack), 2])
def test_on_the_ratings_target_encoding_spares_trees_the_tuning_and_ridge_needs_none(seed):
    reader = Reader("09")
    reader.edits(SPLITTER.format(0), SPLITTER.format(seed))
    reader.runs(*SETTING_UP, "_rmse(")
    default, tuned, linear = (reader.names[n] for n in ["default_trees", "tuned_trees", "linear"])

    # Untuned, target encoding leads in each fold.
    assert (default["target encoding"] < default["native support"] - 0.02).all()
    assert (default["native support"] < default["label encoding"]).all()

    # Tuned, the rivals catch up.
    assert np.ptp(tuned.mean()) < 0.015

    # Ridge on one-hot columns is the best of all.
    assert linear["one-hot"].mean() < min(tuned.mean().min(), linear["target encoding"].mean())

    scores = [
        *default[["label encoding", "target encoding"]].mean(),
        *linear[["one-hot", "target encoding"]].mean(),
        *tuned[["label encoding", "native support", "target encoding"]].mean(),
    ]
    texts = [reader.text_after(code) for code in ["def plot_gains(", "plot_gains(results)"]]
    quoted = [number for text in texts for number in text.numbers if 1 < number < 2]
    assert scores == pytest.approx(quoted, abs=0.005)


def test_deep_trees_overfit_if_they_see_both_ids():
    ratings = load_lecture_ratings()
    ids, rating = ratings[["student", "lecturer"]], ratings["rating"]
    parts = train, _ = next(KFold(5, shuffle=True, random_state=0).split(ids))

    def errors(share):
        model = XGBRegressor(max_bin=4096, max_depth=12, colsample_bytree=share, n_jobs=1)
        model.fit(ids.iloc[train], rating[train])
        return [rmse(rating[rows], model.predict(ids.iloc[rows])) for rows in parts]

    (training_one, held_out_one), (training_both, held_out_both) = errors(0.5), errors(1)
    assert training_both < training_one - 0.2
    assert held_out_both > held_out_one + 0.05


def test_on_the_flights_target_encoding_does_not_beat_label_encoding():
    flights = load_flights()
    late = (flights["delay"] >= 15).astype(int)
    table = flights[["hour"]].join(label_encode(flights[["flight", "plane"]]))
    assert (table[["flight", "plane"]].nunique() > 2000).all()
    folds = KFold(5, shuffle=True, random_state=0)

    def brier_score(*encoder):
        model = make_pipeline(*encoder, XGBRegressor(n_jobs=1))
        return np.mean((cross_val_predict(model, table, late, cv=folds) - late) ** 2)

    label_encoded = brier_score()
    assert label_encoded == pytest.approx(0.171, abs=0.001)
    for m in [5, 20]:  # this lesson's, and lesson 16's
        target_encoded = brier_score(TargetEncoder(target_type="binary", smooth=m, cv=folds))
        assert label_encoded - 0.0005 < target_encoded < label_encoded + 0.002
