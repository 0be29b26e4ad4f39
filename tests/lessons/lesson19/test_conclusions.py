"""Lesson 19's conclusions, on other seeds, periods and costs."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold

from tests.lessons.reader import at_the_end

pytestmark = pytest.mark.slow


@pytest.fixture
def names():
    return at_the_end("19").names


def forecast(names, seed, first_month, **settings):
    """The outcomes of three months, their probabilities, and the earlier months' share of 1s."""
    flights, keys = names["flights"], names["KEYS"]
    month = flights["date"].dt.month
    train, test = flights[month < first_month], flights[month.between(first_month, first_month + 2)]
    model = names["make_model"](**settings)
    model.set_params(targetencoder__cv=KFold(5, shuffle=True, random_state=seed))
    h = model.fit(train[keys], train["late"]).predict_proba(test[keys])[:, 1]
    return test["late"].to_numpy(), h, train["late"].mean()


each_period = pytest.mark.parametrize(("seed", "first_month"), [(1, 4), (2, 7), (3, 10)])


@each_period
def test_class_weights_move_the_threshold_and_spoil_the_probabilities(names, seed, first_month):
    y, plain, share = forecast(names, seed, first_month)
    _, balanced, _ = forecast(names, seed, first_month, class_weight="balanced")
    aucs = [metrics.roc_auc_score(y, h) for h in (plain, balanced)]
    assert aucs[1] == pytest.approx(aucs[0], abs=0.001)
    assert np.mean((balanced >= 0.5) == (plain >= share)) > 0.98
    assert metrics.brier_score_loss(y, balanced) > metrics.brier_score_loss(y, plain) + 0.02


@each_period
@pytest.mark.parametrize("cost_fn", [2, 4, 9])
def test_the_formulas_threshold_beats_the_default_and_is_near_the_best(
    names, seed, first_month, cost_fn
):
    y, h, _ = forecast(names, seed, first_month)

    def cost(threshold):
        return np.mean(np.where(h >= threshold, 1 - y, cost_fn * y))

    by_formula = cost(1 / (1 + cost_fn))
    assert by_formula < cost(0.5)
    assert by_formula < 1.07 * min(map(cost, np.linspace(0, 1, 101)))
    assert metrics.recall_score(y, h >= 0.5) < 0.05


@pytest.mark.parametrize("seed", range(1, 5))
def test_oversampling_leaks_unless_it_comes_last(names, seed):
    rows, keys = names["train"].sample(5000, random_state=seed), names["KEYS"]
    with_copies = np.repeat(np.arange(len(rows)), 1 + 2 * rows["late"])
    plain, copied_first = (pd.Series(names["both_aucs"](t)) for t in (rows, rows.iloc[with_copies]))
    gain = copied_first - plain
    assert gain["cross-validated AUC"] > 0.03
    assert gain["test AUC"] < 0

    encoder, classifier = names["make_model"]()
    encoded = encoder.fit_transform(rows[keys], rows["late"])
    classifier.fit(encoded[with_copies], rows["late"].iloc[with_copies])
    h = classifier.predict_proba(encoder.transform(names["test"][keys]))[:, 1]
    assert metrics.roc_auc_score(names["was_late"], h) == pytest.approx(
        plain["test AUC"], abs=0.002
    )


def test_along_the_intercept_only_the_log_loss_is_convex(names):
    y, h = names["was_late"], expit(np.linspace(-6, 6, 25))
    losses = [metrics.log_loss(y, np.full(len(y), one)) for one in h]
    squared = [np.mean((one - y) ** 2) for one in h]
    assert np.diff(losses, 2).min() > 0 > np.diff(squared, 2).min()


@pytest.mark.every_stack
@pytest.mark.parametrize("C", [0.1, 1, 100])
def test_the_penalty_is_that_of_the_library(names, C):
    # Counting each row C times does what the keyword does, whose name differs between versions.
    x, row_weights = names["four"].reshape(-1, 1), np.full(4, C)
    fit = LogisticRegression(tol=1e-10).fit(x, names["outcomes"], sample_weight=row_weights)
    assert names["best_weight"](C) == pytest.approx(fit.coef_[0, 0], abs=0.006)
