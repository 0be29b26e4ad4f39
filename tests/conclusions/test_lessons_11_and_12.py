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


def test_11_xgboost_has_no_steady_lead(own_data, fits):
    own_data.reads("on other shuffles of the rows the linear model wins about two times in five")
    ratios = errors(fits["linear"]) / errors(fits["xgboost"])
    assert ratios.min() < 1.01 < ratios.max()
    assert ratios.mean() == pytest.approx(1, abs=0.06)


def test_11_the_ranges_follow_the_funnel(own_data, fits):
    own_data.reads("The margin is over three times as wide for the dearest third")
    own_data.reads("each third is covered about nine times in ten")
    for fit in fits["xgboost"]:
        rows = fit.held_out
        thirds = pd.qcut(rows["prediction"].rank(method="first"), 3)
        cheap, _, dear = rows.eval("high - prediction").groupby(thirds).median()
        assert dear > 3 * cheap
        inside = rows["truth"].between(rows["low"], rows["high"])
        assert inside.groupby(thirds).mean().between(0.82, 0.97).all()


def test_11_both_models_rest_on_size_and_weight(own_data, fits):
    own_data.reads("both models rest mainly on engine size and weight")
    for fit in [*fits["linear"][:2], *fits["xgboost"][:2]]:
        assert [*fit.importances().index[:2]] == ["engine_size", "curb_weight"]


def test_11_logs_do_not_always_lower_the_error(own_data, fits):
    own_data.reads("on other shuffles of the rows, the RMSE sometimes rises")
    gains = errors(fits["linear"]) - errors(fits["logs"])
    assert gains.min() < 0 < gains.mean()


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
