import subprocess
import sys

import joblib
import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal
from sklearn import config_context
from sklearn.model_selection import cross_val_score

from helpers.datasets import load_autos
from helpers.scoring import compare_models, fit_model

pytestmark = [pytest.mark.slow, pytest.mark.every_stack]


def sales(count, seed=0):
    rng = np.random.default_rng(seed)
    days = pd.DatetimeIndex(rng.choice(pd.date_range("2023", periods=300), count)).sort_values()
    table = pd.DataFrame(
        {
            "day": days.strftime("%d/%m/%Y"),
            "zip": rng.choice(["07030", "98101", "30301"], count, p=[0.2, 0.5, 0.3]),
            "coupon": rng.choice(np.array(["VIP", None]), count),
            "customer": rng.integers(60, size=count).astype(str),
            "count": rng.integers(1, 9, size=count),
        }
    )
    effects = 20 * table["count"] + 50 * (table["zip"] == "07030") + table["customer"].map(int)
    return table.assign(price=100 + effects + rng.normal(size=count))


TABLE = sales(600)


@pytest.fixture(scope="module")
def model():
    return fit_model(TABLE, "price", model="linear")


@pytest.mark.parametrize(
    "settings", [{}, {"groups": "zone"}, {"time": "day", "log_target": True}], ids=str
)
def test_the_pipeline_handed_over_is_the_one_that_was_scored(settings):
    table = TABLE.assign(zone=TABLE["customer"].map(int) // 2)
    scores = compare_models(table, "price", **settings)["rmse"]
    best = fit_model(table, "price", **settings)
    assert best.name == scores.idxmin()
    for name in ("linear", "xgboost"):
        model = fit_model(table, "price", model=name, **settings)
        with config_context(enable_metadata_routing="groups" in settings):
            errors = -cross_val_score(
                model.pipeline,
                table.drop(columns="price"),
                table["price"],
                cv=model.folds,
                params={"groups": table["zone"].factorize()[0]} if "groups" in settings else {},
                scoring="neg_root_mean_squared_error",
            )
        assert [model.rmse, errors.mean()] == pytest.approx([scores[name]] * 2)
        assert_frame_equal(best.rival(name).predict(table[:9]), model.predict(table[:9]))


def test_the_last_fit_uses_every_row():
    mean = fit_model(TABLE, "price", model="mean", time="day").predict(TABLE[:1])
    assert mean["prediction"].item() == pytest.approx(TABLE["price"].mean())


def test_new_rows_in_any_shape(model):
    new = sales(9, seed=1).set_axis([*"aabcdefgh"])
    before, expected = new.copy(), model.predict(new)
    assert [*expected] == ["prediction", "low", "high", "remark"]
    assert expected.index.equals(new.index)
    assert [*expected["prediction"]] == pytest.approx([*new["price"]], abs=25)
    for other in (new.iloc[:, ::-1], new.drop(columns="price"), new.assign(price="?", more=1)):
        assert_frame_equal(model.predict(other), expected)
    assert_frame_equal(model.predict(new[:0]), expected[:0])
    assert_frame_equal(new, before)


@pytest.mark.parametrize("kind", [int, float, "category"])
def test_columns_that_changed_their_type_in_a_second_file(model, kind):
    new = TABLE[(TABLE["zip"] != "07030") & TABLE["coupon"].isna()]
    changed = new.astype({"zip": kind, "customer": kind, "count": str}).assign(coupon=np.nan)
    assert_frame_equal(model.predict(changed), model.predict(new))
    assert (model.predict(changed)["remark"] == "").all()


@pytest.mark.parametrize(
    ("change", "remark"),
    [
        ({"count": 9}, ""),
        ({"day": "01/11/2023"}, "later than the training rows"),
        ({"coupon": None}, ""),
        ({"count": 80}, "count 80 is far outside the training range, 1 to 8"),
        ({"day": "01/01/1923"}, "day 1923-01-01 is far outside the training range, 2023-01-01 to"),
        ({"zip": "{0}", "count": None}, "zip '{0}' was not seen in training; count is missing"),
        ({"count": 0.4}, "count 0.4 is far outside"),
        ({"zip": 7030}, "zip '7030' was not seen in training, but '07030' was"),
        ({"coupon": "vip"}, "coupon 'vip' was not seen in training, but 'VIP' was"),
        ({"customer": "new"}, "customer 'new' was not seen in training"),
    ],
)
def test_a_row_unlike_the_training_rows_is_remarked_on(model, change, remark):
    result = model.predict(pd.concat([TABLE[:1], TABLE[:1].assign(**change)]))
    usual, odd = result["remark"]
    assert (usual, odd[: len(remark) or None]) == ("", remark)
    assert np.isfinite(result["prediction"]).all()


def test_remarks_are_rare_and_short():
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.choice([*"ab"], size=(400, 9))).add_prefix("kind")
    table = table.assign(title=np.arange(400).clip(1), street=rng.integers(300, size=400))
    table = table.astype(str).assign(y=rng.normal(size=400))
    model = fit_model(table[:300], "y", model="linear")
    assert (model.predict(table[300:])["remark"] == "").all()
    [remark] = model.predict(table[:1].map(lambda _: "long " * 99))["remark"]
    assert remark.endswith("; and 6 more")
    assert len(remark) < 200


@pytest.mark.parametrize("count", [3, 8])
def test_a_rare_level_is_used_or_remarked_on(count):
    rng = np.random.default_rng(0)
    is_penthouse = np.arange(1000) < count
    table = pd.DataFrame(
        {"x": rng.normal(size=1000), "kind": np.where(is_penthouse, "top", "flat")}
    )
    table["y"] = 800 + 3000 * is_penthouse + 100 * table["x"] + 30 * rng.normal(size=1000)
    result = fit_model(table, "y").predict(table.iloc[[0, -1]].assign(x=0))
    if count == 8:
        assert result["prediction"].tolist() == pytest.approx([3800, 800], rel=0.1)
    else:
        assert result["remark"].tolist() == ["kind 'top' was too rare in training to be used", ""]


@pytest.mark.parametrize("name", ["linear", "xgboost"])
def test_importances_rank_the_columns_and_the_scores_have_the_median_absolute_error(name):
    model = fit_model(TABLE, "price", model=name)
    rises = model.importances()
    assert rises.index[0] == "count"
    assert rises[["zip", "customer"]].min() > 10 > 1 > rises[["day", "coupon"]].max()
    errors = model.held_out.eval("abs(prediction - truth)")
    assert model.scores.at[name, "typical miss"] == pytest.approx(errors.median())


@pytest.mark.parametrize(
    ("new", "message"),
    [
        (TABLE.drop(columns=["zip", "count"]), "lack 'zip', 'count'"),
        (TABLE[:2].assign(count=["1", "two"]), "'count' has 'two' in row 1"),
        (TABLE[:2].assign(count=np.inf), "'count' has inf in row 0"),
        (TABLE[[*TABLE, "zip"]], "Several columns are called 'zip'"),
        ("new.csv", "read_table"),
    ],
)
def test_new_rows_that_cannot_be_used(model, new, message):
    with pytest.raises(ValueError, match=message):
        model.predict(new)


def test_an_unknown_model_and_weights_of_trees():
    with pytest.raises(ValueError, match=r"one of .*'linear'.* not 'ridge'"):
        fit_model(TABLE, "price", model="ridge")
    with pytest.raises(ValueError, match=r"tried are \['mean'\]"):
        fit_model(TABLE, "price", model="mean").rival("linear")
    with pytest.raises(ValueError, match='model="linear"'):
        fit_model(TABLE, "price", model="xgboost").weights()


def test_the_interval_widens_for_new_groups():
    widths = [
        fit_model(load_autos(), "price", groups, model="linear").held_out.eval("high - low").mean()
        for groups in (None, "make")
    ]
    assert widths[1] > 1.3 * widths[0]


@pytest.mark.parametrize("log", [False, True])
def test_a_weight_is_what_that_change_does_to_a_prediction(log):
    model = fit_model(TABLE[:250], "price", model="linear", log_target=log)  # too few for one-hot
    weights = model.weights().set_index(["column", "change"])["weight"]
    row = TABLE[:1].assign(zip="98101", count=3)
    rows = pd.concat([row, row.assign(zip="07030"), row.assign(count=4)])
    base, moved, more = model.predict(rows)["prediction"].map(np.log if log else float)
    assert weights["zip", "07030 instead of 98101"] == pytest.approx(moved - base)
    assert weights["count", "one more"] == pytest.approx(more - base)
    assert weights["customer", "an encoded value one σ higher"] > 0


def test_the_kept_pipeline_predicts_without_helpers(tmp_path):
    model = fit_model(TABLE, "price", "customer", model="xgboost", log_target=True)
    joblib.dump((model.pipeline, TABLE[:1].drop(columns="price")), tmp_path / "kept.joblib")
    program = (
        "import sys, joblib; sys.modules['helpers'] = None\n"
        "pipeline, row = joblib.load('kept.joblib'); print(*pipeline.predict(row))"
    )
    printed = subprocess.check_output([sys.executable, "-W", "error", "-c", program], cwd=tmp_path)
    assert float(printed) == pytest.approx(model.predict(TABLE[:1])["prediction"].item())
