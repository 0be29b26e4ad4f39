"""Lesson 17's conclusions, on other folds and months."""

import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from xgboost import XGBRegressor

from helpers._lessons.lesson17.hand_in import REFERENCES
from helpers.regression import rmse
from tests.lessons.reader import at_the_end

pytestmark = pytest.mark.slow


@pytest.fixture
def names():
    return at_the_end("17").names


def score_of(model, facts, rates, seed):
    folds = KFold(5, shuffle=True, random_state=seed)
    return rmse(rates, cross_val_predict(model, facts, rates, cv=folds))


def assert_bends_help_and_titles_do_not(scores):
    assert -0.01 < scores["ridge"] - scores["ridge, indicators"] < 0.04
    assert scores["ridge, indicators, titles"] == pytest.approx(
        scores["ridge, indicators"], abs=0.011
    )
    for bends in ["ridge, indicators, ranks", "ridge, indicators, splines"]:
        assert 0.1 < scores["ridge, indicators"] - scores[bends] < 0.2


@pytest.mark.every_stack
def test_on_the_folds_on_february_and_on_march(names):
    for scores in [*(column for _, column in names["compared"].items()), REFERENCES]:
        assert_bends_help_and_titles_do_not(scores)
        assert 0 < scores["ridge, indicators, ranks"] - scores["XGBoost"] < 0.1


@pytest.mark.parametrize("seed", [1, 2])
def test_on_other_folds(names, seed):
    linear = {name: model for name, model in names["candidates"].items() if name != "XGBoost"}
    facts, rates = names["usable"], names["offered"]
    assert_bends_help_and_titles_do_not(
        {name: score_of(model, facts, rates, seed) for name, model in linear.items()}
    )


@pytest.mark.parametrize("seed", [0, 1])
def test_tidied_job_titles_add_nothing_either(names, seed):
    tidied = names["usable"].assign(emp_title=names["jobs"])
    without, with_titles = (
        score_of(names["candidates"][name], tidied, names["offered"], seed)
        for name in ("ridge, indicators", "ridge, indicators, titles")
    )
    assert with_titles == pytest.approx(without, abs=0.011)


@pytest.mark.parametrize("seed", [0, 1])
def test_the_obvious_model_is_almost_perfect_through_its_text(names, seed):
    facts = names["loans"].drop(columns=["interest_rate", "emp_title"])
    numbers = names["for_numbers"], [*facts.select_dtypes("number")]

    def score_with(text):
        model = make_pipeline(make_column_transformer(numbers, remainder=text), Ridge(1))
        return score_of(model, facts, names["offered"], seed)

    assert round(score_with(names["for_text"]), 1) == 0.2
    assert 1 < score_with("drop") < 4


def test_the_installment_halves_the_error_of_trees_and_hardly_correlates(names):
    loans, rates = names["loans"], names["offered"]
    trees = XGBRegressor(n_jobs=1)
    fair = pd.get_dummies(names["usable"].drop(columns="emp_title"))
    scores = [score_of(trees, X, rates, 0) for X in (fair, fair.join(loans["installment"]))]
    assert [round(score) for score in scores] == [4, 2]
    assert loans["installment"].corr(rates) < 0.15
