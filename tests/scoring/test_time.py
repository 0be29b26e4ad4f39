"""Dates as features, and testing on later rows."""

import numpy as np
import pandas as pd
import pytest

from helpers.scoring import compare_models, fit_model, plan_columns

DAYS = pd.Series(pd.date_range("2023-01-01", periods=200))
NOISE = np.random.default_rng(0).normal(size=200)
SALES = pd.DataFrame({"day": DAYS, "y": 2 * DAYS.index + 30 * (DAYS.dt.day_of_week == 5) + NOISE})


def written(pattern):
    return SALES.assign(day=DAYS.dt.strftime(pattern))


@pytest.mark.parametrize(
    "pattern",
    ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y %I:%M %p", "%d.%m.%y", "%d-%b-%y", "%B %d, %Y", "%Y/%m/%d"],
)
def test_a_date_gives_a_trend_and_a_weekday(pattern):
    table = written(pattern)
    assert plan_columns(table, "y").loc["day", ["use", "remark"]].tolist() == ["date", ""]
    model = fit_model(table, "y", model="linear")
    assert model.rmse < 1.5
    trend, saturday = model.weights()[["change", "weight"]].to_numpy()[:2].tolist()
    assert trend == ["one day later", pytest.approx(2, rel=0.01)]
    assert saturday == ["Saturday instead of Monday", pytest.approx(30, rel=0.05)]
    # These first days could be read either way, and a workbook writes them in a third.
    for new in (table[1:5], written("%Y-%m-%d")[1:5], SALES[1:5]):
        for guess in (model.predict(new)["prediction"], model.pipeline.predict(new)):
            assert [*guess] == pytest.approx([2, 4, 6, 8], abs=3)


@pytest.mark.parametrize(
    ("step", "count", "cycles"), [("5h", 40, ["hour"]), ("MS", 40, ["weekday", "month"])]
)
def test_only_cycles_that_come_round_twice_are_used(step, count, cycles):
    table = pd.DataFrame(
        {"day": pd.date_range("2020", periods=count, freq=step), "y": range(count)}
    )
    parts = fit_model(table, "y", model="linear").pipeline.regressor_["prepare"].transformers
    assert [name.split()[0] for name, _, column in parts if column == "day"] == ["days", *cycles]


@pytest.mark.parametrize("cell", ["0703{}", "May {}", "SO-500{}", "1.{}", "1{}:30", "5000-{}"])
def test_other_text_is_no_date(cell):
    table = SALES.assign(day=[cell.format(n % 9 + 1) for n in range(200)])
    assert plan_columns(table, "y").at["day", "use"] == "category"


def test_where_day_and_month_could_be_swapped_it_says_so(capsys):
    table = written("%d/%m/%Y")[DAYS.dt.day <= 12]
    remark = "day and month could be swapped: '02/01/2023' is read as 1 February 2023"
    assert plan_columns(table, "y").at["day", "remark"] == remark
    wrong = fit_model(table, "y", model="linear")
    assert remark in capsys.readouterr().out
    mended = table.assign(day=pd.to_datetime(table["day"], format="%d/%m/%Y"))
    model = fit_model(mended, "y", model="linear")
    assert model.rmse < wrong.rmse / 5
    with pytest.raises(ValueError, match="could be swapped in '02/01/2023'"):
        model.predict(table)


@pytest.mark.parametrize("cell", ["soon", "31/02/2023", "01/25/2023"])
def test_a_cell_that_is_no_such_date_is_named(cell):
    table = written("%d/%m/%Y")
    model = fit_model(table, "y", model="linear")
    table.loc[7, "day"] = cell
    assert repr(cell) in plan_columns(table, "y").at["day", "remark"]
    with pytest.raises(ValueError, match=f"'day' has '{cell}' in row 7"):
        model.predict(table)


@pytest.mark.parametrize("groups", [None, "shop"])
def test_time_tests_on_later_rows_only(groups):
    table = written("%d/%m/%Y").assign(shop=DAYS.index % 11).sample(frac=1, random_state=0)
    table = pd.concat([table, table.assign(y=table["y"] + 1), table[:3].assign(day=None)])
    model = fit_model(table, "y", groups, model="linear", time="day")
    assert sorted(model.held_out.index) == sorted([*range(160, 200)] * 2)
    for train, test in model.folds:
        earlier, later = table.iloc[train], table.iloc[test]
        assert earlier.index.max() < later.index.min()
        assert earlier["day"].notna().all()
        assert earlier["shop"].isin(later["shop"]).any() == (groups is None)


def test_random_folds_are_too_kind_to_trees_on_a_trend():
    shuffled, later = (compare_models(SALES, "y", time=time)["rmse"] for time in (None, "day"))
    assert later["xgboost"] > 5 * shuffled["xgboost"]
    assert later.idxmin() == "linear"


@pytest.mark.parametrize(
    ("moments", "message"),
    [
        ("spring", "needs numbers or dates, but 'when' has 'spring'"),
        (2023, "never varies"),
        ([0] * 198 + [1, 1], "198 earlier and 2 later"),
        ([0] * 3 + [1] * 197, "3 earlier and 197 later"),
    ],
)
def test_a_time_that_cannot_order_the_rows(moments, message):
    with pytest.raises(ValueError, match=message):
        compare_models(SALES.assign(when=moments), "y", time="when")
