import numpy as np
import pandas as pd
import pytest

from helpers.datasets import load_ames, load_autos, load_lecture_ratings
from helpers.scoring import plan_columns

pytestmark = [pytest.mark.slow, pytest.mark.every_stack]

CARS = load_autos()


def remarks(table, target):
    found = plan_columns(table, target)["remark"]
    return found[found != ""].to_dict()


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


def test_few_levels_are_one_hot_and_many_are_target_encoded():
    rows = np.arange(400)
    table = pd.DataFrame(
        {"few": rows % 40, "more": rows % 41, "many": rows % 81, "rare": rows < 3}
    ).astype(str)
    plan = plan_columns(table.assign(y=np.sin(rows)), "y")
    assert plan["encoding"].tolist() == ["one-hot", "one-hot, code for trees", "code", "", ""]
    assert plan.loc["rare", ["use", "remark"]].tolist() == [
        "left out",
        "the same in all but 3 of the rows",
    ]


def test_one_extreme_row_makes_no_copy():
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(60, 2)), columns=["x", "y"]).assign(kind=[*"ab"] * 30)
    table.loc[0] = 1000, 5000, "bulk"
    assert table["x"].corr(table["y"]) > 0.999
    assert remarks(table, "y") == {
        "x": "1000 is far from all other values, in row 0",
        "y": "5000 is far from all other values, in row 0",
    }


def test_a_target_that_is_a_formula_of_columns_or_whose_zeros_a_column_gives_away():
    table = pd.DataFrame(np.random.default_rng(0).uniform(1, 9, (200, 3)), columns=[*"abc"])
    for formula, name in [("a + b", "sum"), ("a * b", "product"), ("a / b", "product")]:
        found = remarks(table.eval(f"y = {formula}").round(3), "y")
        assert found == dict.fromkeys("ab", f"the target is a {name} made of a, b")
    claims = table.assign(flag=table["a"] > 6, y=(table["a"] > 6) * table["b"] ** 2)
    assert remarks(claims, "y") == {"flag": "tells whether the target is zero"}


def test_the_redundant_floors_of_ames():
    found = remarks(load_ames(), "SalePrice")
    floors = ["FirstFlrSF", "SecondFlrSF", "LowQualFinSF"]
    assert [name for name in found if "redundant" in found[name]] == [*floors, "GrLivArea"]
    assert found["GrLivArea"] == "redundant with " + ", ".join(floors)


def test_columns_that_say_the_same():
    table = CARS[["make", "width", "height", "price"]]
    table = table.assign(maker=table["make"].str.upper(), cm=(table["width"] * 2.54).round(1))
    assert remarks(table, "price") == {
        "make": "redundant with maker",
        "maker": "redundant with make",
        "width": "redundant with cm",
        "cm": "redundant with width",
    }


def test_whole_numbers_that_may_be_categories_or_ids():
    rows = np.random.default_rng(0).permutation(len(CARS))
    table = CARS[["horsepower", "curb_weight", "city_mpg", "price"]]
    table = table.assign(number=rows + 5000, storeID=rows % 30 * 977, origin=rows // 70 + 1)
    assert remarks(table, "price") == {
        "number": "looks like an id",
        "storeID": "whole numbers: amounts, or categories?",
        "origin": "whole numbers: amounts, or categories?",
    }
    assert {"student", "lecturer"} <= {*remarks(load_lecture_ratings(), "rating")}
