"""What lessons 11 and 12 conclude holds on other shuffles and splits."""

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone

from helpers.scoring import compare_models, fit_model
from tests.notebooks.reader import Reader, at_the_end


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


def top_third_in_range(fit):
    top = fit.held_out.nlargest(64, "prediction")
    return top["truth"].between(top["low"], top["high"]).mean()


def test_11_xgboost_has_no_steady_lead(own_data, fits):
    own_data.reads("on other shuffles of the rows the linear model wins about two times in five")
    ratios = errors(fits["linear"]) / errors(fits["xgboost"])
    assert ratios.min() < 1.01 < ratios.max()
    assert ratios.mean() == pytest.approx(1, abs=0.06)


def test_11_the_residuals_are_a_funnel(own_data, fits):
    own_data.reads("the cheapest third are mostly missed by under a thousand dollars")
    own_data.reads("only three in four of the expensive ones")
    for fit in fits["xgboost"]:
        cheap = fit.held_out.nsmallest(64, "prediction")
        assert ((cheap["prediction"] - cheap["truth"]).abs() < 1000).mean() > 0.7
        assert 0.68 < top_third_in_range(fit) < 0.86


def test_11_logs_improve_the_ranges_more_surely_than_the_error(own_data, fits):
    own_data.reads("the ranges improve every time, while the RMSE falls by about half as much")
    for plain, logged in zip(fits["linear"], fits["logs"], strict=True):
        assert top_third_in_range(logged) > top_third_in_range(plain) + 0.04
    gains = errors(fits["linear"]) - errors(fits["logs"])
    assert gains.min() < 0 < gains.mean() < 2410 - 2180


def test_11_a_new_make_is_harder(own_data, shuffled, fits):
    own_data.reads("**A new make** is harder")
    for cars, plain in zip(shuffled[:3], fits["linear"], strict=False):
        assert fit_model(cars, "price", model="linear", groups="make").rmse > 1.3 * plain.rmse


def test_11_the_weights_are_rough(own_data, fits):
    own_data.reads("the 88 has a standard deviation of over 20")
    cars, pipeline = own_data.names["rows"], clone(fits["linear"][0].pipeline)
    one_more = cars.iloc[[0, 0]].assign(engine_size=[130, 131])
    weights = []
    for seed in range(50):
        resample = cars.sample(frac=1, replace=True, random_state=seed)
        pipeline.fit(resample.drop(columns="price"), resample["price"])
        weights.append(np.diff(pipeline.predict(one_more)).item())
    assert 20 < np.std(weights) < 30


def test_11_a_long_tail_hides_a_gain(own_data):
    own_data.reads("a long tail can hide a real gain")
    x = np.random.default_rng(3).normal(size=150)
    scores = compare_models(pd.DataFrame({"x": x, "y": np.exp(2 * x)}), "y")
    error, spread = scores.loc["mean"]
    assert 0 < error - scores["rmse"].min() < spread


@pytest.mark.parametrize("seed", [1, 2])
def test_12_the_zip_code_helps_only_for_known_people(seed):
    reader = at_the_end("12")
    names = reader.names
    for words in ["random_rows = ", "chosen_users = "]:
        [cell] = [cell for cell in reader.cells if words in cell]
        assert "random_state=0" in cell
        reader.types(cell.replace("random_state=0", f"random_state={seed}"))

    def gain(column, encoding_rows, held_out, m=5):
        codes = names["encode"](column, encoding_rows, held_out, m)
        mean = np.full(len(held_out), encoding_rows["Rating"].mean())
        return names["rmse"](held_out["Rating"], mean) - names["rmse"](held_out["Rating"], codes)

    by_row = names["random_rows"], names["other_rows"]
    by_user = names["known_people"], names["new_people"]
    reader.reads("That is no fluke")
    reader.reads("It works better")
    assert 0.05 < gain("Zipcode", *by_row) < gain("UserID", *by_row) - 0.01
    reader.reads("For new people the encoding is *worse* than the overall mean")
    assert gain("Zipcode", *by_user) < -0.01
    reader.reads("No $m$ gives a gain, and other random choices of the users give the same result")
    assert gain("Zipcode", *by_user, m=300) < gain("Zipcode", *by_user, m=10_000) < 0.0005
    reader.reads("so it carries over to them")
    assert gain("MovieID", *by_user) > 0.1
