"""What lesson 11 concludes holds on other shuffles of the rows."""

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone

from helpers.scoring import compare_models, fit_model
from tests.lessons.reader import Reader

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def own_data():
    return Reader("11").runs("rows = usable_rows")


@pytest.fixture(scope="module")
def shuffled(own_data):
    """The folds go by position, so another order of the rows gives other folds."""
    cars = own_data.names["rows"]
    return [cars.sample(frac=1, random_state=seed, ignore_index=True) for seed in range(6)]


@pytest.fixture(scope="module")
def fits(shuffled):
    settings = {
        "linear": {"model": "linear"},
        "logs": {"model": "linear", "log_target": True},
        "xgboost": {"model": "xgboost"},
    }
    return {
        name: [fit_model(cars, "price", **chosen) for cars in shuffled]
        for name, chosen in settings.items()
    }


def errors(fits):
    return np.array([fit.rmse for fit in fits])


def test_xgboost_has_no_steady_lead(fits):
    ratios = errors(fits["linear"]) / errors(fits["xgboost"])
    assert ratios.min() < 1.01 < ratios.max()
    assert ratios.mean() == pytest.approx(1, abs=0.06)


def test_the_intervals_widen_threefold_and_cover_nine_in_ten_of_each_third(fits):
    for fit in fits["xgboost"]:
        rows = fit.held_out
        thirds = pd.qcut(rows["prediction"].rank(method="first"), 3)
        cheap, _, expensive = rows.eval("high - prediction").groupby(thirds).median()
        assert expensive > 3 * cheap
        inside = rows["truth"].between(rows["low"], rows["high"])
        assert inside.groupby(thirds).mean().between(0.82, 0.97).all()


def test_both_models_rest_on_size_and_weight(fits):
    for fit in [*fits["linear"][:2], *fits["xgboost"][:2]]:
        assert [*fit.importances().index[:2]] == ["engine_size", "curb_weight"]


def test_logs_do_not_always_lower_the_error(fits):
    gains = errors(fits["linear"]) - errors(fits["logs"])
    assert gains.min() < 0 < gains.mean()


def test_a_new_make_is_harder(shuffled, fits):
    for cars, plain in zip(shuffled[:3], fits["linear"], strict=False):
        assert fit_model(cars, "price", model="linear", groups="make").rmse > 1.3 * plain.rmse


def test_the_weights_are_rough(own_data, fits):
    cars, pipeline = own_data.names["rows"], clone(fits["linear"][0].pipeline)
    one_more = cars.iloc[[0, 0]].assign(engine_size=[130, 131])
    weights = []
    for seed in range(50):
        resample = cars.sample(frac=1, replace=True, random_state=seed)
        pipeline.fit(resample.drop(columns="price"), resample["price"])
        weights.append(np.diff(pipeline.predict(one_more)).item())
    low, high = np.quantile(weights, [0.1, 0.9])
    assert low < 70
    assert high > 110

    pipeline.fit(cars.drop(columns="price"), cars["price"])
    weight = np.diff(pipeline.predict(one_more)).item()
    own_data.text_after("linear.weights()").says(f"{weight:.0f}", "70", "110")


def test_a_skewed_target_hides_a_gain():
    x = np.random.default_rng(3).normal(size=150)
    scores = compare_models(pd.DataFrame({"x": x, "y": np.exp(2 * x)}), "y")
    error, spread = scores.loc["mean"]
    assert 0 < error - scores["rmse"].min() < spread
