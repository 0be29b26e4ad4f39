"""Numbers that name the rows are left out, and amounts are not."""

import numpy as np
import pandas as pd
import pytest

from helpers.scoring import fit_model, plan_columns
from helpers.tables import read_table

pytestmark = [pytest.mark.slow, pytest.mark.every_stack]

COUNT = 300
ROWS = np.arange(COUNT)
RNG = np.random.default_rng(0)
# Sorted by the target, so the row's number leaks it. Without the leak the RMSE is 1.
SORTED = pd.DataFrame({"x": RNG.normal(size=COUNT), "y": RNG.normal(size=COUNT)})
SORTED = SORTED.eval("y = y + x").sort_values("y", ignore_index=True)


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("id", ROWS),
        ("PassengerId", 7 * ROWS + 1000),
        ("customer_id", ROWS // 2),
        ("Serial No.", np.where(ROWS % 50, ROWS, np.nan)),
        ("Unnamed: 0", 40 * ROWS),
        ("...1", 40 * ROWS),
        ("index", ROWS),
        ("#", ROWS),
        ("customerid", ROWS**2),
    ],
)
def test_an_id_is_left_out(name, numbers):
    table = SORTED.assign(**{name: numbers}).sample(frac=1, random_state=0)
    model = fit_model(table, "y")
    assert model.rmse == pytest.approx(1, abs=0.1)
    assert f"keep={[name]}" in model.notes[0]
    assert len(model.predict(SORTED)) == COUNT  # new rows need none
    assert fit_model(table, "y", keep=[name]).rmse < 0.4
    assert plan_columns(table, "y", keep=[name]).at[name, "use"] == "number"


def test_a_column_without_a_name_is_an_id_unless_no_column_has_one(tmp_path):
    table, file = SORTED.sample(60, random_state=0), tmp_path / "table.csv"
    table.to_csv(file)
    assert plan_columns(read_table(file), "y").at["column 1", "use"] == "left out"
    table.to_csv(file, header=False)
    plan = plan_columns(read_table(file, header=False), "column 3")
    assert plan.at["column 1", "use"] == "number"


@pytest.mark.parametrize("name", ["instant", "week_no"])
@pytest.mark.parametrize("numbers", [ROWS, ROWS[::-1], ROWS**2, ROWS - (ROWS % 20 == 1)])
def test_a_count_of_the_rows_under_another_name_is_asked_about(name, numbers):
    table = SORTED.assign(**{name: numbers})
    with pytest.raises(ValueError, match=f"leave_out=.'{name}'.*time='{name}'.*keep=.'{name}'"):
        fit_model(table, "y")
    assert fit_model(table, "y", leave_out=[name]).rmse == pytest.approx(1, abs=0.1)
    assert fit_model(table, "y", keep=name).rmse < 0.3
    assert len(fit_model(table, "y", time=name).held_out) == COUNT / 5


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("key accounts revenue", RNG.permutation(10**5)[:COUNT]),
        ("paid", RNG.permutation(10**5)[:COUNT]),
        ("number of reviews", RNG.permutation(10**5)[:COUNT]),
        ("price index", RNG.permutation(10**5)[:COUNT]),
        ("shop_id", ROWS % 12),
        ("year", ROWS + 1700),
    ],
)
def test_other_whole_numbers_stay(name, numbers):
    plan = plan_columns(SORTED.assign(**{name: numbers}), "y")
    assert plan.at[name, "use"] == "number"
    assert "an id" not in plan.at[name, "remark"]


@pytest.mark.parametrize("name", ["Visitors (No.)", "Reynolds number", "Index", "X"])
def test_a_name_that_an_amount_can_have_is_not_enough(name):
    table = (
        SORTED.assign(**{name: (10**5 * SORTED["x"]).round()}).drop(columns="x").assign(z=ROWS % 3)
    )
    with pytest.raises(ValueError, match="may be an id"):
        fit_model(table, "y")
    assert fit_model(table, "y", keep=[name]).rmse == pytest.approx(1, abs=0.1)


def test_the_only_column_is_an_amount():
    assert fit_model(SORTED.assign(x=ROWS), "y").rmse < 0.3
