import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, TargetEncoder

from helpers.datasets import load_autos
from helpers.scoring import _compare, compare_models, plan_columns, usable_rows

CARS = load_autos()
FOLDS = KFold(5, shuffle=True, random_state=0)


def test_agrees_with_pipelines_cross_validated_by_scikit_learn():
    encoder = TargetEncoder(target_type="continuous", smooth=5, cv=FOLDS)
    columns = make_column_transformer(
        (encoder, [*CARS.select_dtypes("str")]), remainder="passthrough"
    )
    scores = compare_models(CARS, "price")
    for name, model in [("mean", DummyRegressor()), ("linear", Ridge())]:
        errors = -cross_val_score(
            make_pipeline(columns, StandardScaler(), model),
            CARS.drop(columns="price"),
            CARS["price"],
            cv=FOLDS,
            scoring="neg_root_mean_squared_error",
        )
        assert scores.loc[name].tolist() == pytest.approx([errors.mean(), errors.std(ddof=1)])
    assert scores.loc["xgboost", "rmse"] < scores.loc["mean", "rmse"] / 3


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
            "count": pd.array([None, *range(99)], dtype="Int64"),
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
    monkeypatch.setattr(_compare, "_CELLS_WORTH_A_PROGRESS_LINE", 100)
    compare_models(CARS[["width", "price"]], "price")
    assert capsys.readouterr().out.splitlines() == [f"Fold {i} of 5…" for i in range(1, 6)]


def test_leaving_columns_out():
    rows = usable_rows(CARS, "price", "make", leave_out=["make", "width"])
    assert set(CARS) - set(rows) == {"width"}
    with pytest.raises(ValueError, match=r"'Width' to leave out\. Did you mean 'width'"):
        usable_rows(CARS, "price", leave_out=["Width"])


def test_the_plan_explains_every_column_and_flags_copies():
    table = CARS[["make", "body_style", "width", "price"]].assign(
        tax=CARS["price"] * -0.2,
        log=np.log(CARS["price"]),
        band=(CARS["price"] // 2000).astype(str),
        serial=CARS.index.astype(str),
        year=1985,
    )
    plan = plan_columns(table, "price", groups="make")
    assert plan.groupby("use").groups["left out"].tolist() == ["make", "serial", "year"]
    assert plan["use"][["body_style", "width", "price"]].tolist() == [
        "category",
        "number",
        "target",
    ]
    assert plan.index[plan["remark"].str.contains("copy")].tolist() == ["tax", "log", "band"]


@pytest.mark.parametrize(
    ("table", "target", "groups", "message"),
    [
        (CARS, "Prise", None, "Did you mean 'price'"),
        (CARS, "zzz", None, "It has .*'make'"),
        (CARS, "make", None, "holds text, such as 'alfa-romero'"),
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
