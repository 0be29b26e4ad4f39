"""What lesson 11 says of the cars, and the changes that its "Go further" asks for."""

import pytest

from helpers._kit.cells import Tag
from helpers.tables import read_table
from tests.lessons.lesson11.settings import LINEAR, run_with

pytestmark = pytest.mark.slow


def widths(reader):
    return reader.names["predictions"].eval("high - low")


def test_what_it_says_of_the_cars_and_going_further(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plain = run_with()
    errors = plain.names["scores"]["rmse"]
    assert errors[["linear", "xgboost"]].max() < errors["mean"] / 3
    assert plain.names["new_rows"].isna().any(axis=1).all()
    has_no_price = plain.names["new_rows"]["price"].isna()
    assert has_no_price.sum() == 4
    assert plain.names["new_rows"]["engine_type"][~has_no_price].eq("rotor").sum() == 4
    assert plain.names["rows"].corr(numeric_only=True).at["highway_mpg", "price"] < -0.5

    logs, groups = "LOG_TARGET = True", 'GROUPS = "make"'
    mistake = "model.predict(new_rows.head(1).assign(width=172))"
    [(question, _)] = plain.text_in(Tag.GO_FURTHER).folds
    question.says(f"`{logs}`", f"`{groups}`", f"`{mistake}`")

    # Only the remark gives the mistake away, unless the model is linear.
    trees, line = (
        eval(mistake.replace("model", name), plain.names) for name in ("model", "linear")
    )
    assert "width 172 is far outside" in trees["remark"].item()
    assert trees["prediction"].item() < plain.names["y"].max() < line["prediction"].item()

    logged = run_with(("LOG_TARGET = None", logs), LINEAR)
    assert logged.names["model"].rmse < 0.95 * plain.names["linear"].rmse
    assert "% in price" in logged.shown
    assert "Permutation importance in the linear model" in logged.shown

    by_make = run_with(("GROUPS = None", groups))
    assert by_make.names["model"].name == "xgboost"
    assert by_make.names["model"].rmse / errors["xgboost"] == pytest.approx(1.5, abs=0.2)
    assert (widths(by_make) / widths(plain)).tail(2).between(1.5, 2.5).all()
    assert by_make.names["new_rows"]["make"].tail(2).tolist() == ["renault"] * 2

    assert len(read_table("autos_predictions.csv")) == 12
    assert "Saved as autos_predictions-3.csv" in by_make.shown
