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
    assert plain.names["new_rows"]["engine_type"].eq("rotor").sum() == 4
    assert plain.names["rows"].corr(numeric_only=True).at["highway_mpg", "price"] < -0.5

    logs, groups = "LOG_TARGET = True", 'GROUPS = "make"'
    slip = "model.predict(new_rows.head(1).assign(width=172))"
    [(question, _)] = plain.text_in(Tag.GO_FURTHER).folds
    question.says(f"`{logs}`", f"`{groups}`", f"`{slip}`")

    # Only the remark gives the slip away, unless the model is the line.
    trees, line = (eval(code, plain.names) for code in (slip, slip.replace("model", "linear")))
    assert "width 172 is far outside" in trees["remark"].item()
    assert trees["prediction"].item() < plain.names["y"].max() < line["prediction"].item()

    logged = run_with(("LOG_TARGET = None", logs), LINEAR)
    assert logged.names["model"].rmse < 0.95 * plain.names["linear"].rmse
    assert "% in price" in logged.shown
    assert "What the linear model uses most" in logged.shown

    by_make = run_with(("GROUPS = None", groups))
    assert (widths(by_make) > 1.3 * widths(plain)).tail(2).all()
    assert by_make.names["new_rows"]["make"].tail(2).tolist() == ["renault"] * 2

    assert len(read_table("autos_predictions.csv")) == 12
    assert "Saved as autos_predictions-3.csv" in by_make.shown
