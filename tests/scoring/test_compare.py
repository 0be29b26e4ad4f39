import numpy as np
import pandas as pd
import pytest
from sklearn.compose import TransformedTargetRegressor, make_column_transformer
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler, TargetEncoder

from helpers.datasets import load_ames, load_autos
from helpers.scoring import _pipeline, _validation, compare_models, fit_model, usable_rows
from helpers.tables import read_table

pytestmark = [pytest.mark.slow, pytest.mark.every_stack]

CARS = load_autos()
FOLDS = KFold(5, shuffle=True, random_state=0)


def test_agrees_with_pipelines_written_out_and_scored_by_scikit_learn():
    cars = CARS.assign(length=CARS["length"].astype(str))  # a category of many levels
    cars["price"] -= 20_000  # with both signs, no prediction is cut off at zero
    X, y = cars.drop(columns="price"), cars["price"]
    columns = make_column_transformer(
        (TargetEncoder(target_type="continuous", smooth=5, cv=FOLDS), ["length"]),
        (OneHotEncoder(handle_unknown="ignore"), [*CARS.select_dtypes("str")]),
        remainder=StandardScaler(),
        sparse_threshold=0,
    )
    scores = compare_models(cars, "price")
    for name, model in [("mean", DummyRegressor()), ("linear", Ridge())]:
        whole = TransformedTargetRegressor(
            make_pipeline(columns, model), transformer=StandardScaler()
        )
        errors = -cross_val_score(whole, X, y, cv=FOLDS, scoring="neg_root_mean_squared_error")
        assert scores.loc[name].tolist() == pytest.approx([errors.mean(), errors.std(ddof=1)])
    assert scores.loc["xgboost", "rmse"] < scores.loc["mean", "rmse"] / 3


def test_one_hot_columns_on_ames():
    assert fit_model(load_ames(), "SalePrice", model="linear").rmse == pytest.approx(28_570, abs=50)


def test_a_table_too_large_for_dense_columns_scores_the_same(monkeypatch):
    table = CARS[["make", "body_style", "engine_size", "price"]]
    dense = compare_models(table, "price")["rmse"]
    monkeypatch.setattr(_pipeline, "_MOST_DENSE_CELLS", 0)
    model = fit_model(table, "price", model="linear")
    assert model.pipeline.regressor_["prepare"].sparse_output_
    assert model.rmse == pytest.approx(dense["linear"], rel=1e-4)
    assert model.weights()["column"][0] == "engine_size"


@pytest.mark.parametrize(("factor", "offset"), [(1e-9, 0), (1e9, 0), (1e-3, 1.7e9)])
def test_the_targets_scale_changes_nothing(factor, offset):
    table = CARS[["make", "engine_size", "price"]].assign(key=CARS["length"].astype(str))
    moved = compare_models(table.assign(price=table["price"] * factor + offset), "price")["rmse"]
    assert [*moved / factor] == pytest.approx([*compare_models(table, "price")["rmse"]], rel=0.01)


@pytest.mark.parametrize(("filled", "levels"), [(4, 2), (12, 2), (45, 45)])
def test_a_nearly_empty_category_does_no_harm(filled, levels):
    rng = np.random.default_rng(0)
    table = (
        pd.DataFrame({"x": rng.normal(size=1000)}).eval("y = x") + rng.normal(size=(1000, 2)) / 9
    )
    rare = pd.Series(np.arange(filled) % levels).astype(str)
    plain, cluttered = (fit_model(t, "y", model="linear") for t in (table, table.assign(rare=rare)))
    assert cluttered.rmse < 1.02 * plain.rmse


def test_a_missing_value_is_information_for_both_models():
    rng = np.random.default_rng(0)
    rating = np.where(rng.random(300) < 0.3, np.nan, rng.uniform(1, 5, 300))
    tick, noise = np.where(rng.random(300) < 0.3, 1, np.nan), rng.normal(size=300)
    closed = pd.Series(pd.date_range("2020", periods=300)).where(rng.random(300) < 0.5)
    y = np.nan_to_num(20 * rating) + 50 * (tick == 1) + 40 * closed.isna() + noise
    model = fit_model(pd.DataFrame({"rating": rating, "tick": tick, "closed": closed, "y": y}), "y")
    assert model.scores["rmse"].between(0.9, 3).tolist() == [False, True, True]
    weights = model.rival("linear").weights().set_index(["column", "change"])["weight"]
    assert weights["tick", "missing instead of the median"] == pytest.approx(-50, abs=2)


def test_a_linear_model_gets_one_hot_encoding_where_trees_get_target_encoding():
    houses = load_ames()
    table = houses[["GrLivArea", "YearBuilt", "TotalBsmtSF", "SalePrice"]]
    table = table.assign(key=houses["Neighborhood"] + houses["OverallQual"].astype(str))
    # The other way round, the linear model has an RMSE of 34,300 and the trees of 30,300.
    errors = compare_models(table, "SalePrice")["rmse"]
    assert errors["linear"] < 31_000
    assert errors["xgboost"] < 30_000


def test_a_log_target_is_scored_in_the_targets_units():
    rng = np.random.default_rng(0)
    x = rng.normal(size=300)
    table = pd.DataFrame({"x": x, "y": 1000 * np.exp(x + rng.normal(size=300) / 20)})
    plain, logged = (compare_models(table, "y", log_target=log)["rmse"] for log in (False, True))
    assert logged["mean"] == plain["mean"]
    assert 50 < logged["linear"] < plain["linear"] / 5
    table.loc[0, "x"] = 1e6  # e to that power is too large for a float
    assert compare_models(table, "y", log_target=True)["rmse"].idxmax() == "linear"
    with pytest.raises(ValueError, match=r"'y' is below zero in 1 row"):
        compare_models(table.assign(y=np.arange(300) - 1), "y", log_target=True)


@pytest.mark.parametrize("seed", range(3))
def test_nothing_beats_the_mean_on_noise_and_nothing_leaks(seed):
    rng = np.random.default_rng(seed)
    ids = np.arange(600)
    table = pd.DataFrame({"id": ids, "name": ids.astype(str), "pair": (ids // 2).astype(str)})
    errors = compare_models(table.assign(y=rng.normal(size=600)), "y")["rmse"]
    assert errors.min() > 0.98 * errors["mean"]
    # Without cross-fitting the linear model would trust `pair`, and do far worse than the mean.
    assert errors["linear"] < 1.05 * errors["mean"]


def test_groups_stop_a_model_from_recognising_people():
    rng = np.random.default_rng(0)
    person = np.repeat(np.arange(60), 10)
    y = rng.normal(size=60)[person] + rng.normal(scale=0.1, size=600)
    table = pd.DataFrame({"person": person, "home": person.astype(str), "y": y})
    table["birthday"] = rng.permutation(60)[person]  # trees can recognise a number too
    by_row, by_person = (compare_models(table, "y", groups)["rmse"] for groups in (None, "person"))
    assert by_row["linear"] < 0.3 * by_row["mean"]
    assert by_person.min() > 0.95 * by_person["mean"]


def test_groups_hold_in_the_cross_fitting_too():
    # Cross-fitted by row, `home` would stand in for `trait` in training, and fail on new people.
    rng = np.random.default_rng(0)
    person = np.repeat(np.arange(60), 30)
    trait, quirk = rng.normal(size=(2, 60))[:, person]
    table = pd.DataFrame({"person": person, "home": person.astype(str), "trait": trait})
    errors = compare_models(table.assign(y=trait + 0.2 * quirk), "y", "person")["rmse"]
    assert errors["linear"] < 0.3 * errors["mean"]


def test_an_untidy_table_is_scored_and_left_unchanged():
    rng = np.random.default_rng(0)
    size = rng.normal(size=100)
    table = pd.DataFrame(
        {
            "größe [m²] <net>": np.where(rng.random(100) < 0.05, np.nan, size),
            "kind": rng.choice(np.array(["a", None, 3], dtype=object), 100),
            "count": pd.array([None, *range(33)] * 2 + [0] * 32, dtype="Int64"),
            "flag": size > 0,
            "day": pd.date_range("2020-01-01", periods=10).repeat(10),
            "empty": np.nan,
            "$ paid $": np.append(3 * size[:95], [np.nan] * 5),
        },
        index=[0] * 100,
    )
    before = table.copy()
    errors = compare_models(table, "$ paid $")["rmse"]
    assert errors["linear"] < errors["mean"] / 2
    pd.testing.assert_frame_equal(table, before)


def test_a_large_table_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr(_validation, "_CELLS_WORTH_A_PROGRESS_LINE", 100)
    compare_models(CARS[["width", "price"]], "price")
    assert capsys.readouterr().out.splitlines() == [f"Fold {i} of 5…" for i in range(1, 6)]


def test_leaving_columns_out():
    rows = usable_rows(CARS, "price", "make", leave_out=["make", "width"])
    assert set(CARS) - set(rows) == {"width"}
    with pytest.raises(ValueError, match=r"'Width' to leave out\. Did you mean 'width'"):
        usable_rows(CARS, "price", leave_out=["Width"])


def test_a_word_in_the_target_is_blamed_and_not_a_price(tmp_path):
    prices = [f'"${n},660"' for n in range(1, 30)]
    (tmp_path / "sales.csv").write_text("\n".join(["price", *prices, "TBD", "$5"]))
    table = read_table(tmp_path / "sales.csv")
    with pytest.raises(ValueError, match=r"'TBD' on line 31.*missing="):
        compare_models(table, "price")
    with pytest.raises(ValueError, match="such as 'TBD'"):
        compare_models(pd.DataFrame(table.to_dict()), "price")


@pytest.mark.parametrize(
    ("table", "target", "groups", "message"),
    [
        (CARS, "Prise", None, "Did you mean 'price'"),
        (CARS, "zzz", None, "It has .*'make'"),
        (CARS, "make", None, "holds text, such as 'alfa-romero'.*classification"),
        (CARS, "drive_wheels", None, "the classes .'rwd', 'fwd', '4wd'."),
        (CARS.assign(sold=["x", None] * 96 + ["x"]), "sold", None, "If an empty cell means"),
        (CARS, "engine_location", None, "Only 3 row.* 'rear'"),
        (CARS[:9], "price", None, "Only 9 rows"),
        (CARS[:0], "price", None, "Only 0 rows"),
        (CARS.assign(price=1), "price", None, "same in every row"),
        (CARS.assign(width=np.inf), "price", None, "'width' holds infinity"),
        (CARS[["price"]], "price", None, "No column is left"),
        (CARS[["price", "make", "make"]], "price", None, "Several columns"),
        (CARS, "price", "mak", "Did you mean 'make'"),
        (CARS, "price", "fuel_type", "at least 5 groups"),
        (CARS, "price", "price", "another column"),
        ("autos.csv", "price", None, "read_table"),
    ],
)
def test_bad_input_gets_a_plain_message(table, target, groups, message):
    with pytest.raises(ValueError, match=message):
        compare_models(table, target, groups)
