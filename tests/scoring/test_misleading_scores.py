"""The validation error is not optimistic, and the functions say what could mislead."""

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import KFold, cross_val_score

from helpers.datasets import load_autos
from helpers.scoring import compare_models, fit_model

pytestmark = [pytest.mark.slow, pytest.mark.every_stack]


def plain(count=200):
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(count, 3)), columns=[*"aby"])
    return table.eval("y = y + a")


def notes(table):
    return " ".join(compare_models(table, "y").attrs["notes"])


ORDERS = np.random.default_rng(0).permutation(10**6)[:300]
DISGUISES = {
    "none": {},
    "numbers": {"order": ORDERS},
    "text": {"order": ORDERS.astype(str)},
    "numbers with missing values": {"order": np.append(ORDERS[2:], [np.nan] * 2)},
    "exports": {"order": ORDERS, "file": np.repeat([*"abc"], 100)},
    "row numbers that restart": {"row": np.concatenate([np.roll(range(100), n) for n in range(3)])},
}


@pytest.mark.parametrize("disguise", DISGUISES)
def test_copies_share_a_fold(disguise):
    table = pd.concat([plain(100)] * 3).assign(**DISGUISES[disguise])
    model = fit_model(table, "y")
    for train, test in model.folds:
        assert set(table.index[train]).isdisjoint(table.index[test])
    assert model.scores["rmse"].min() > 0.9
    assert "200 rows repeat" in model.notes[0]
    assert compare_models(table, "y", copies_together=False)["rmse"].min() < 0.7


def test_copies_stay_together_in_the_cross_fitting_too():
    table = pd.concat([plain(300).assign(name=np.arange(300).astype(str))] * 2)
    model = fit_model(table, "y", model="linear")
    assert model.rmse == pytest.approx(fit_model(plain(300), "y", model="linear").rmse, rel=0.05)
    assert model.weights()["column"][0] == "a"
    errors = cross_val_score(
        model.pipeline, table, table["y"], cv=model.folds, scoring="neg_root_mean_squared_error"
    )
    assert -errors.mean() == pytest.approx(model.rmse)


@pytest.mark.parametrize("target", ["kind % 2 * noise > 0.5", "(10 * kind + 3 * noise) // 1"])
def test_rows_that_agree_by_chance_are_no_copies(target):
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"kind": rng.integers(40, size=300), "noise": rng.normal(size=300)})
    table = table.eval(f"y = {target}").drop(columns="noise")
    assert table.duplicated().sum() > 50
    [(_, test), *_] = fit_model(table, "y", model="mean").folds
    [(_, usual), *_] = KFold(5, shuffle=True, random_state=0).split(table)
    assert test.tolist() == usual.tolist()
    [(train, test), *_] = fit_model(table, "y", model="mean", copies_together=True).folds
    assert table.iloc[train].merge(table.iloc[test]).empty


def test_a_few_kinds_of_row_are_no_copies():
    table = pd.concat([plain(4)] * 6)
    assert compare_models(table, "y")["rmse"].min() < table["y"].std() / 10


def test_some_copies_beside_some_chance_matches_still_share_a_fold():
    table = plain()
    table = pd.concat([table, table[:60], table[-10:].eval("y = y + 1").set_axis(range(200, 210))])
    for train, test in fit_model(table, "y", model="mean").folds:
        assert set(table.index[train]).isdisjoint(table.index[test])


def test_a_list_of_fixed_prices_is_asked_about():
    prices = pd.DataFrame({"item": [*"abcdefghijkl"], "y": np.arange(12) ** 2})
    table = pd.concat([prices] * 20)
    with pytest.raises(ValueError, match=r"240 rows hold only 12.*copies_together=False"):
        fit_model(table, "y")
    recurring, new = (fit_model(table, "y", copies_together=way) for way in (False, True))
    assert recurring.rmse < 1 < 30 < new.rmse


def test_a_plain_table_gets_no_note(capsys):
    assert notes(plain()) == notes(load_autos().rename(columns={"price": "y"})) == ""
    assert capsys.readouterr().out == ""


def test_a_score_near_zero_and_its_cause_are_printed(capsys):
    found = notes(plain().eval("y = a + b"))
    assert "'a', 'b': the target is a sum" in found
    assert "near zero" in found
    assert "near zero" in capsys.readouterr().out


def test_the_rows_that_carry_the_error_are_named():
    table = plain(300)
    table.loc[[7, 70], "y"] = 25, 26
    assert "from 2 row(s): 70, 7." in notes(table)


def test_a_marker_among_the_numbers_is_named():
    table = plain()
    table.loc[[3, 30], "a"] = -999
    assert "-999 is far from all other values, in row 3, 30" in notes(table)
    assert "missing=['?', 'NA', " in notes(table)  # the list replaces the usual one
    assert "'-999'] to read_table" in notes(table)


def test_store_numbers_are_named_and_round_amounts_are_not():
    rng = np.random.default_rng(0)
    store = rng.integers(100, size=1500)
    numbers, effects = rng.permutation(9000)[:100] + 1000, rng.normal(size=100)
    table = pd.DataFrame({"store": numbers[store], "y": effects[store] + rng.normal(size=1500)})
    assert "pass text=['store']" in notes(table)
    assert notes(table.eval("store = 500 * store")) == ""
