"""Lesson 16's conclusions, on other seeds, periods and settings."""

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, KFold, cross_val_predict

from helpers._lessons.lesson16.exercises import earlier_days
from tests.lessons.reader import at_the_end

pytestmark = pytest.mark.slow


@pytest.fixture
def names():
    return at_the_end("16").names


@pytest.mark.parametrize(("seed", "first_month", "m"), [(1, 4, 5), (2, 7, 20), (3, 10, 100)])
def test_the_date_flatters_shuffled_folds_and_nothing_else(names, seed, first_month, m):
    flights, month = names["flights"], names["month"]
    train, test = flights[month < first_month], flights[month.between(first_month, first_month + 2)]
    shuffled = KFold(5, shuffle=True, random_state=seed)
    model = clone(names["model"]).set_params(targetencoder__cv=shuffled, targetencoder__smooth=m)

    def scores(columns):
        by_day = GroupKFold(5).split(train, groups=train["day"])
        held_out = [
            cross_val_predict(model, train[columns], train["late"], cv=folds)
            for folds in (shuffled, by_day)
        ]
        future = model.fit(train[columns], train["late"]).predict(test[columns])
        claims = [roc_auc_score(train["late"], h) for h in held_out]
        return np.array([*claims, roc_auc_score(test["late"], future)])

    on_shuffled_folds, *elsewhere = scores(names["WITH_DATE"]) - scores(names["KEYS"])
    assert on_shuffled_folds > 0.1
    assert elsewhere == pytest.approx([0, 0], abs=0.005)


@pytest.mark.parametrize("first_month", [4, 7, 10])
def test_backward_codes_gain_by_being_fresh(names, first_month):
    flights, late, month, keys = (names[name] for name in ("flights", "late", "month", "KEYS"))
    train, test = month < first_month, month.between(first_month, first_month + 2)
    stale = names["codes"].copy()
    for key in keys:
        past = late[train].groupby(flights[key])
        frozen = (past.sum() + names["M"] * names["PRIOR"]) / (past.size() + names["M"])
        stale.loc[test, key] = flights.loc[test, key].map(frozen).fillna(names["PRIOR"])

    forecasts = [names["line_on"](table, train, test) for table in (names["codes"], stale)]
    forecasts.append(names["forecast"](keys, train, test))
    fresh, backward_but_stale, cross_fitted = (roc_auc_score(late[test], h) for h in forecasts)
    assert 0.01 < fresh - cross_fitted < 0.03
    assert backward_but_stale == pytest.approx(cross_fitted, abs=0.005)


@pytest.mark.parametrize("key", ["hour", "flight", "plane", "day"])
def test_the_lessons_running_totals_give_the_exercises_codes(names, key):
    first = names["flights"][:2000]
    columns = (first[column].to_numpy() for column in (key, "late", "day"))
    expected = earlier_days(*columns, names["M"], names["PRIOR"])
    assert names["backward_codes"](key)[:2000].to_numpy() == pytest.approx(expected)


def test_descent_finds_the_librarys_logistic_regression(names):
    assert names["theta"] == pytest.approx(names["library"].coef_[0], abs=5e-4)
    assert names["from_line"].min() < 0 < names["squashed"].min()
