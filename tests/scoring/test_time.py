"""Dates as features, and validation on later rows."""

import ast
import re
from datetime import date

import numpy as np
import pandas as pd
import pytest

from helpers.scoring import compare_models, fit_model, plan_columns, save_predictions
from helpers.tables import read_table

pytestmark = [pytest.mark.slow, pytest.mark.every_stack]

DAYS = pd.Series(pd.date_range("2023-01-01", periods=200))
NOISE = np.random.default_rng(0).normal(size=200)
SALES = pd.DataFrame({"day": DAYS, "y": 2 * DAYS.index + 30 * (DAYS.dt.day_of_week == 5) + NOISE})


def written(pattern):
    return SALES.assign(day=DAYS.dt.strftime(pattern))


@pytest.mark.parametrize(
    "pattern",
    [
        "%Y-%m-%d",
        "%d/%m/%Y",
        "%m/%d/%Y %I:%M %p",
        "%d.%m.%y",
        "%d-%b-%y",
        "%B %d, %Y",
        "%Y/%m/%d",
        "%d%b%y",
        "%Y%m%d",
        "%A, %B %d, %Y",
        "%m/%d/%Y, %I:%M:%S %p",
        "%Y-%m-%d %H:%M:%S+00",
        "%Y/%m/%d %I:%M %p GMT+1",
        "%d. %m. %Y",
        "%d/%b/%Y",
        "%a %d/%m/%Y",
        "%y-%m-%d",
    ],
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
        for predicted in (model.predict(new)["prediction"], model.pipeline.predict(new)):
            assert [*predicted] == pytest.approx([2, 4, 6, 8], abs=3)


@pytest.mark.parametrize(
    ("step", "count", "cycles"),
    [("5h", 40, ["hour"]), ("MS", 40, ["month"]), ("20D", 40, ["weekday", "month"])],
)
def test_only_cycles_that_come_round_twice_are_used(step, count, cycles):
    table = pd.DataFrame(
        {"day": pd.date_range("2020", periods=count, freq=step), "y": range(count)}
    )
    parts = fit_model(table, "y", model="linear").pipeline.regressor_["prepare"].transformers
    assert [name.split()[0] for name, _, column in parts if column == "day"] == ["days", *cycles]


@pytest.mark.parametrize(
    "cell", ["0703{}", "May {}", "SO-500{}", "1.{}", "9{}:30", "Jan-2{}", "5000-{}"]
)
def test_other_text_is_no_date(cell):
    table = SALES.assign(day=[cell.format(n % 9 + 1) for n in range(200)])
    assert plan_columns(table, "y").at["day", "use"] == "category"


@pytest.fixture
def read(tmp_path):
    def read(table, **options):
        table.to_csv(tmp_path / "table.csv", index=False)
        return read_table(tmp_path / "table.csv", **options)

    return read


def test_where_day_and_month_could_be_swapped_it_asks(read):
    table = written("%d/%m/%Y")[DAYS.dt.day <= 12]
    assert "could be swapped" in plan_columns(table, "y").at["day", "remark"]
    for time in (None, "day"):
        with pytest.raises(ValueError, match=r"swapped in '02/01/2023'.*day_first=True"):
            compare_models(read(table), "y", time=time)
    right, wrong = (read(table, day_first=order) for order in (True, False))
    assert (right["day"][1], wrong["day"][1]) == ("2023-01-02", "2023-02-01")
    model = fit_model(right, "y", model="linear")
    assert model.rmse < 3
    assert model.predict(read(table[1:2], like=right))["prediction"].item() == pytest.approx(
        2, abs=5
    )
    with pytest.raises(ValueError, match="could be swapped in '02/01/2023'"):
        model.predict(table)


def test_another_column_settles_the_order_of_day_and_month():
    table = written("%d/%m/%Y")[DAYS.dt.day <= 12].assign(opened=["25/12/2020", "26/12/2020"] * 42)
    assert fit_model(table, "y", model="linear").rmse < 3


def test_a_second_file_that_writes_dates_in_another_way(read):
    model = fit_model(written("%m/%d/%Y"), "y", model="linear")
    assert model.predict(written("%d.%m.%Y")[1:3])["prediction"].tolist() == pytest.approx(
        [2, 4], abs=3
    )
    other_order = read(written("%d/%m/%Y").iloc[[1, 25]], day_first=True)
    assert model.predict(other_order)["prediction"].tolist() == pytest.approx([2, 50], abs=3)
    with pytest.raises(ValueError, match="could be swapped"):
        model.predict(written("%d-%m-%Y")[1:3])


@pytest.mark.parametrize(
    ("start", "step", "pattern", "year_first"),
    [
        ("2024-08-01", "D", "%y-%m-%d", True),
        ("2020-01-01", "MS", "%y/%m/%d", True),
        ("2001-12-31", "YE", "%d/%m/%y", False),
    ],
)
def test_where_the_year_could_come_first_it_asks(read, start, step, pattern, year_first):
    days = pd.date_range(start, periods=25, freq=step)
    table = pd.DataFrame({"day": days.strftime(pattern), "y": NOISE[:25]})
    with pytest.raises(ValueError, match="year_first=True"):
        compare_models(read(table), "y")
    settled = read(table, year_first=year_first)
    assert settled["day"].tolist() == days.strftime("%Y-%m-%d").tolist()
    assert read(table[:1], like=settled).equals(settled[:1])
    if not year_first:  # to say that the day comes first says enough
        assert read(table, day_first=True).equals(settled)


@pytest.mark.parametrize(("step", "count"), [("D", 31), ("B", 300), ("W", 100), ("11D", 40)])
def test_with_the_year_last_it_does_not(step, count):
    days = pd.date_range("2017-03-01", periods=count, freq=step).strftime("%d/%m/%y")
    plan = plan_columns(pd.DataFrame({"day": days, "y": range(count)}), "y")
    assert plan.loc["day", ["use", "remark"]].tolist() == ["date", ""]


def test_one_mistake_does_not_put_the_year_first():
    table = written("%d/%m/%y")
    table.loc[7, "day"] = "88/01/23"
    assert "but '88/01/23' is not a date" in plan_columns(table, "y").at["day", "remark"]


def births(oldest, youngest):
    year = date.today().year
    days = pd.date_range(f"{year - oldest}", f"{year - youngest}", periods=200).normalize()
    return pd.DataFrame({"born": days.strftime("%m/%d/%y"), "y": np.arange(200) + NOISE})


@pytest.mark.parametrize("ages", [(85, 18), (66, 27), (3, -3)])
def test_two_digit_years_get_their_century(ages):
    model = fit_model(births(*ages), "y", model="linear")
    assert model.rmse < 1.5
    assert model.pipeline.predict(births(*ages)) == pytest.approx(np.arange(200), abs=3)


@pytest.mark.parametrize(("ages", "choice"), [((97, 18), 0), ((2, -30), 1)])
def test_a_century_in_doubt_is_asked_for(read, ages, choice):
    with pytest.raises(ValueError, match="century") as refusal:
        compare_models(read(births(*ages)), "y")
    years = ast.literal_eval(re.findall(r"first_year=({.*?})", str(refusal.value))[choice])
    assert fit_model(read(births(*ages), first_year=years), "y", model="linear").rmse < 1.5


@pytest.mark.parametrize(
    "form", ["%b-%y", "%Y-Q%q", "Q%q %Y", "%Y%m", "%Y-%m", "%m/%Y", "%Y-%b", "%b %y"]
)
def test_months_and_quarters_are_dates(read, form):
    periods = pd.period_range("1995", periods=100, freq="Q" if "q" in form else "M")
    table = read(pd.DataFrame({"when": periods.strftime(form), "y": np.arange(100.0) - 50}))
    model = fit_model(table[:-1], "y", model="linear")
    for predicted in (model.predict(table[-1:])["prediction"], model.pipeline.predict(table[-1:])):
        assert predicted.item() == pytest.approx(49, abs=1)


@pytest.mark.parametrize("form", [str, lambda hour: hour, lambda hour: f"{hour:%H:%M}"])
def test_hours_are_those_of_the_local_clock(form):
    hours = pd.date_range("2024-03-10", "2024-04-04", freq="h", tz="Europe/Berlin")
    table = pd.DataFrame({"at": [*map(form, hours)], "y": 10 + 40 * (hours.hour == 8)})
    before, after = table[:500], table[-72:]  # the clocks change in between
    model = fit_model(before, "y", model="linear", copies_together=False)
    for predicted in (model.predict(after)["prediction"], model.pipeline.predict(after)):
        assert [*predicted] == pytest.approx([*after["y"]], abs=3)


def test_with_dates_there_is_a_time_based_split_and_later_rows_are_judged_by_it(capsys):
    days = pd.date_range("2020", periods=1200)
    noise = np.random.default_rng(0).normal(size=1200)
    table = pd.DataFrame({"born": days[::-1] - pd.Timedelta(days=9000), "day": days})
    table["y"] = np.arange(1200) / 20 + noise
    past, future = table[:1000], table[1000:]
    by_time = compare_models(past, "y", time="day")["rmse"]
    best = fit_model(past, "y")
    assert best.scores["forward rmse"].equals(by_time)
    assert f"xgboost {by_time['xgboost']:.3g}" in capsys.readouterr().out

    result = best.rival("xgboost").predict(table)
    assert result["remark"].str.contains("later").tolist() == [False] * 1000 + [True] * 200
    inside = table["y"].between(result["low"], result["high"])
    assert inside[future.index].mean() > 0.85
    widths = result.eval("high - low")
    assert widths[future.index].min() > 3 * widths[past.index].max()


@pytest.mark.parametrize("case", ["groups", "missing dates", "expiry"])
def test_the_time_based_split_finds_its_dates(case):
    table = {
        "groups": SALES,
        "missing dates": SALES.assign(day=DAYS.where(DAYS.index % 4 > 0)),
        "expiry": SALES.assign(
            expires=DAYS.sample(frac=1, random_state=0).array + pd.Timedelta(days=900)
        ),
    }[case]
    model = fit_model(table, "y", "day" if case == "groups" else None, model="xgboost")
    assert "in order of 'day'" in model.notes[-1]
    assert model.scores["forward rmse"].item() > 30


@pytest.mark.parametrize(
    ("pattern", "noted"), [("%G-W%V-%u", True), ("%d. März %Y", True), ("CA-%Y-000%j", False)]
)
def test_dates_in_a_form_that_is_not_read_are_noted(pattern, noted):
    notes = compare_models(written(pattern).assign(x=NOISE), "y").attrs["notes"]
    assert any("write them like 2024-01-31" in note for note in notes) == noted


def test_durations_and_other_types_made_by_hand(tmp_path):
    table = SALES.assign(wait=pd.to_timedelta(DAYS.index % 5, unit="D"), band=pd.cut(NOISE, 3))
    table["day"] = DAYS.dt.tz_localize("UTC")
    model = fit_model(table, "y", model="linear")
    assert model.rmse < 1.5
    saved = read_table(save_predictions(table, model.predict(table), tmp_path / "out.xlsx"))
    assert saved["band"].tolist() == table["band"].astype(str).tolist()


def test_where_later_rows_favour_another_model_it_asks():
    days = pd.Series(pd.date_range("2022", periods=700))
    bumps = 8 * np.sin(days.index / 9) + np.random.default_rng(0).normal(size=700)
    table = pd.DataFrame({"day": days, "y": days.index / 2 + bumps})
    with pytest.raises(ValueError, match=r"xgboost model wins on random.*time='day'.*time=False"):
        fit_model(table, "y")
    assert [fit_model(table, "y", time=time).name for time in ("day", False)] == [
        "linear",
        "xgboost",
    ]


def yearly_sales():
    years = np.repeat(np.arange(2004, 2024), 10)
    return pd.DataFrame({"Jahr": years, "y": (years - 2000) ** 2 + 5 * NOISE})


@pytest.mark.parametrize("order", [1, -1])
def test_sorted_years_are_the_time(order):
    past, future = yearly_sales()[:180][::order], yearly_sales()[180:]
    model = fit_model(past, "y", model="linear")
    assert model.scores["forward rmse"].item() > 3 * model.rmse
    result = model.predict(future)
    assert set(result["remark"]) == {"later than the training rows"}
    assert future["y"].between(result["low"], result["high"]).mean() > 0.85


@pytest.mark.parametrize(("table", "name"), [(SALES, "day"), (yearly_sales(), "Jahr")])
def test_dates_or_years_in_no_order_are_asked_about(table, name):
    table = table.sample(frac=1, random_state=0)
    with pytest.raises(ValueError, match=f"pass time='{name}'.*pass time=False"):
        fit_model(table, "y", model="linear")
    at_random, ahead = (fit_model(table, "y", model="linear", time=time) for time in (False, name))
    assert "forward rmse" not in at_random.scores
    assert (len(at_random.held_out), len(ahead.held_out)) == (200, 40)


@pytest.mark.parametrize("name", ["date_of_birth", "DOB", "YearBuilt"])
def test_a_date_of_birth_is_only_a_feature(name):
    table = SALES.rename(columns={"day": name})
    for rows in (table, table.sample(frac=1, random_state=0)):
        model = fit_model(rows, "y", model="linear")
        assert model.rmse < 1.5
        assert ("forward rmse" in model.scores, model.notes[1:]) == (False, [])


@pytest.mark.parametrize("pattern", ["%Y-%m-%d {}:00", "%d/%m/%Y {}:00:00", "%Y-%m-%dT{}:00Z"])
def test_hour_24_is_midnight_of_the_next_day(pattern):
    starts = pd.date_range("2024-02-20", periods=480, freq="h")
    ends = [start.strftime(pattern.format(f"{start.hour + 1:02}")) for start in starts]
    table = pd.DataFrame({"end": ends, "y": np.arange(480.0) - 200})
    model = fit_model(table, "y", model="linear")
    for predicted in (model.predict(table)["prediction"], model.pipeline.predict(table)):
        assert [*predicted] == pytest.approx([*table["y"]], abs=2)


@pytest.mark.parametrize("time", ["day", None])
def test_too_few_errors_give_no_interval(time):
    model = fit_model(SALES[:25], "y", time=time) if time else fit_model(SALES[:20], "y")
    result = model.predict(SALES[25:26])
    assert result[["low", "high"]].isna().all(axis=None)
    assert "too few" in result["remark"].item()
    assert "too few" in " ".join(model.notes)


@pytest.mark.parametrize("cell", ["soon", "31/02/2023", "01/25/2023"])
def test_a_cell_that_is_no_such_date_is_named(cell):
    table = written("%d/%m/%Y")
    model = fit_model(table, "y", model="linear")
    table.loc[7, "day"] = cell
    assert repr(cell) in plan_columns(table, "y").at["day", "remark"]
    with pytest.raises(ValueError, match=f"'day' has '{cell}' in row 7"):
        model.predict(table)


@pytest.mark.parametrize("groups", [None, "shop"])
def test_time_validates_on_later_rows_only(groups):
    table = written("%d/%m/%Y").assign(shop=DAYS.index % 11).sample(frac=1, random_state=0)
    table = pd.concat([table, table.assign(y=table["y"] + 1), table[:3].assign(day=None)])
    model = fit_model(table, "y", groups, model="linear", time="day")
    assert sorted(model.held_out.index) == sorted([*range(160, 200)] * 2)
    for train, test in model.folds:
        earlier, later = table.iloc[train], table.iloc[test]
        assert earlier.index.max() < later.index.min()
        assert earlier["day"].notna().all()
        assert earlier["shop"].isin(later["shop"]).any() == (groups is None)


def test_random_folds_are_optimistic_for_trees_on_a_trend():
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
