"""What lessons 13 to 15 conclude, on other seeds and against fair rivals."""

import numpy as np
import pandas as pd
import pytest

from tests.conclusions.shuffles import SPLITTER
from tests.notebooks.reader import Reader, at_the_end, number_after, numbers_after


@pytest.mark.parametrize("seed", range(1, 4))
def test_13_the_flexible_curve_starts_with_more_variance_and_ends_lower(seed):
    reader = Reader("13")
    reader.edits("default_rng(0)", f"default_rng({seed})")
    errors = reader.runs("def refits", "def typical_errors").names["typical_errors"]
    reader.reads("begins with a much wider gap")
    assert np.ptp(errors(4, 15)) > 2 * np.ptp(errors(1, 15))
    reader.reads("it ends lower")
    assert errors(4, 500)[1] < errors(1, 500)[1] - 2


def test_13_a_penalty_helps_and_ridge_is_a_little_ahead_on_twenty_more_samples():
    reader = at_the_end("13")
    twenty = reader.names["twenty"]
    reader.reads("medians are {ridge:.3f} and {lasso:.3f}".format(**twenty.median()))
    reader.reads("The agent's sample is lasso's worst of the 20")
    assert twenty["lasso"].idxmax() == 0

    others = pd.DataFrame([reader.names["test_errors"](300, seed) for seed in range(20, 40)])
    reader.reads("**A penalty helps**, in all 20 samples")
    assert (others["ridge"] < 0.9 * others["least squares"]).all()
    assert (others["lasso"] < others["least squares"]).all()
    reader.reads("ridge is a little ahead and a little steadier")
    assert 0 < (others["lasso"] - others["ridge"]).median() < 0.008
    assert 0.1 <= (others["lasso"] < others["ridge"]).mean() < 0.5
    assert others["ridge"].std() < others["lasso"].std()


def test_13_runs_on_other_samples_and_lasso_lists_other_columns():
    lists = []
    for seed in range(1, 5):
        reader = Reader("13")
        reader.edits("sample(300, random_state=0)", f"sample(300, random_state={seed})")
        reader.runs("known = ", "def ridge", "def fit_lasso", "def lasso")
        lists.append(set(np.flatnonzero(reader.names["lasso_cv"].coef_)))
    reader.reads("another sample gives another list")
    assert len(set.intersection(*lists)) < len(set.union(*lists)) / 4


def test_13_one_sale_is_why_lasso_did_badly():
    reader = at_the_end("13")
    reader.reads("so it rests on a single sale")
    names = reader.names
    assert names["known"].query("Condition2_Norm == 0")["GrLivArea"].item() > 4500
    squares = (names["lasso_cv"].predict(names["X_test"]) - names["y_test"]) ** 2
    is_like_it = names["others"]["Condition2_Norm"] == 0
    assert is_like_it.mean() < 0.02
    assert np.sqrt(squares[~is_like_it].mean()) < 0.16 < 0.2 < np.sqrt(squares.mean())


@pytest.mark.parametrize("seed", [1, 2])
def test_14_how_often_the_intervals_hold_the_weight(seed):
    reader = Reader("14")
    reader.edits("np.random.default_rng(0), []", f"np.random.default_rng({seed}), []")
    reader.edits("count=2000", "count=1000")
    shown = reader.runs("def intervals").shown
    reader.reads("only about half of the time")
    assert numbers_after("textbook", shown) == pytest.approx([47, 47], abs=5)
    reader.reads("about 90%, and about 79% with 1,000 houses")
    assert numbers_after("robust", shown) == pytest.approx([90, 79], abs=4)


def test_14_the_bootstrap_falls_short_too_when_the_three_houses_are_absent():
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
    reader.reads("The bootstrap does much the same")
    assert np.mean(holds) == pytest.approx(0.79, abs=0.07)
    reader.reads("A sample with few or none of the huge ones")
    share = pd.Series(holds).groupby(has_one).mean()
    assert share[False] < 0.6 < 0.9 < share[True]


@pytest.mark.parametrize("seed", range(1, 5))
def test_14_only_the_range_in_logs_holds_in_every_quarter(seed):
    reader = Reader("14")
    reader.edits("shuffle=True, random_state=0", f"shuffle=True, random_state={seed}")
    reader.runs("has_air = ", "logged = ", "def cross_predict", "print_coverage(")
    in_dollars, in_logs = (
        [float(share.strip(" %")) for share in line.split("dear:")[1].split(",")]
        for line in reader.shown.splitlines()
        if "From cheap" in line
    )
    assert in_dollars[-1] == pytest.approx(number_after("Only", reader.text), abs=2)
    reader.reads("every quarter gets close to its 90%")
    assert in_logs == pytest.approx([90] * 4, abs=3)


def test_15_the_line_draws_with_default_xgboost_and_trails_a_tuned_one_whatever_the_seed():
    reader = at_the_end("15")
    reader.runs("rivals = ", "def priced_in", "on_2010 = ", "def priced_forward", "def gaps_to")
    reader.runs("too_dear = ")
    names = reader.names
    forward, rivals = names["forward"], names["rivals"]
    trees = rivals["tuned XGBoost"][0].regressor_.best_estimator_
    for seed in [1, 2]:  # it picks each tree's rows and columns
        reseeded = names["with_log_target"](trees.set_params(random_state=seed))
        rivals[seed] = reseeded, names["native"]
        forward[seed] = pd.concat([names["priced_in"](year, seed) for year in range(2007, 2011)])

    gaps, tuned = names["gaps_to_ours"](forward), ["tuned XGBoost", 1, 2]
    reader.reads("**draws with default XGBoost**")
    assert abs(gaps.loc[0.5, "default XGBoost"]) < 0.007
    reader.reads("The tuned trees are ahead, by about 0.01")
    assert gaps.loc[0.5, tuned].between(-0.016, -0.005).all()

    reader.reads("up to nine times too high")
    assert round(names["too_dear"][names["OURS"]].max()) == 9
    ordinary = names["gaps_to_ours"](forward.drop(names["huge"]))
    reader.reads("about as good as the tuned trees, and better than the default ones")
    assert (ordinary.loc[0.5, tuned].abs() < 0.006).all()
    assert ordinary["default XGBoost"].min() > 0
    reader.reads(f"three sales in {len(forward):,}")
    reader.reads("without them one-hot columns win every year")
    yearly = names["squares"].drop(names["huge"]).groupby(names["years"]).mean()
    assert (yearly[names["OURS"]] < yearly["all columns, target codes"]).all()

    reader.reads("It clearly beats lesson 09's XGBoost")
    assert names["gaps_to_ours"](names["on_2010"])["lesson 09's XGBoost"].min() > 0.005


@pytest.mark.parametrize("seed", [1, 2])
def test_15_the_earlier_steps_keep_their_order_on_other_folds(seed):
    reader = at_the_end("15")
    reader.reads("Trust the large steps, such as logs and categories")
    reader.types(SPLITTER.format(seed))
    scores = []
    for model, table in list(reader.names["rivals"].values())[:5]:
        reader.names.update(model=model, table=table.loc[reader.names["past"].index])
        held_out = "cross_val_predict(model, table, past.SalePrice, cv=splitter)"
        scores.append(eval(f"rmsle(past.SalePrice, {held_out})", reader.names))
    assert (np.diff(scores) < -0.005).all()
