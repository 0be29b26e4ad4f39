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


def test_grouped_folds_flatter_the_autumn_by_learning_from_the_days_around(names):
    rows, late, is_future = names["flights"][names["KEYS"]], names["late"], names["is_future"]
    h = cross_val_predict(names["model"], rows, late, cv=GroupKFold(5), groups=names["day"])
    from_the_past = roc_auc_score(late[is_future], names["probabilities"])
    assert roc_auc_score(late[is_future], h[is_future]) > from_the_past + 0.01


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_overconfident_in_the_autumn_and_underconfident_in_june_and_july(names, seed):
    rows, late, month = names["flights"][names["KEYS"]], names["late"], names["month"]
    shuffled = KFold(5, shuffle=True, random_state=seed)
    model = clone(names["model"]).set_params(targetencoder__cv=shuffled)

    def calibration_slope(first, last):
        train, test = month < first, month.between(first, last)
        h = model.fit(rows[train], late[train]).predict(rows[test])
        return np.polyfit(h, late[test], 1)[0]

    assert calibration_slope(10, 12) < 0.9
    assert min(calibration_slope(*period) for period in [(6, 7), (6, 6), (7, 7)]) > 1.3


@pytest.mark.parametrize("m", [5, 20, 100])
def test_yesterday_helps_with_other_smoothing_and_a_prior_that_is_known_by_april(names, m):
    flights, late, month = names["flights"], names["late"], names["month"]
    prior, encoded = late[month < 4].mean(), names["codes"].copy()
    for key in names["KEYS"]:
        counts = flights.join(names["counts_before"](key), on=[key, "day"])
        encoded[key] = (counts["k"] + m * prior) / (counts["n"] + m)
    tables = encoded, encoded.assign(yesterday=names["yesterday"]), names["features"]
    without, with_it, in_the_lesson = (names["walk_forward"](table) for table in tables)

    y = late[month >= 4]
    assert roc_auc_score(y, with_it) > roc_auc_score(y, without) + 0.015
    if m == names["M"]:  # only the prior differs
        expected = roc_auc_score(y, in_the_lesson)
        assert roc_auc_score(y, with_it) == pytest.approx(expected, abs=0.003)
    gains = ((without - y) ** 2 - (with_it - y) ** 2).groupby(month).mean()
    assert sum(gains > 0) == 8


@pytest.mark.parametrize("first_month", [4, 7, 10])
def test_encodings_from_earlier_days_gain_by_being_up_to_date(names, first_month):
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


@pytest.mark.parametrize("key", ["hour", "flight", "day"])
def test_the_lessons_running_totals_give_the_exercises_encodings(names, key):
    first = names["flights"][:2000]
    columns = (first[column].to_numpy() for column in (key, "late", "day"))
    expected = earlier_days(*columns, names["M"], names["PRIOR"])
    assert names["backward_codes"](key)[:2000].to_numpy() == pytest.approx(expected)
