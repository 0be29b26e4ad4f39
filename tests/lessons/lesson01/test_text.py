"""What the text of lesson 01 says and invites."""

import numpy as np

from tests.lessons.reader import Reader, gone_further


def test_a_slope_alone_doubles_the_error_and_a_lower_intercept_mends_it():
    reader = Reader("01").runs("explorers.line_fit")
    reader.try_this.says("100", "30,000", "57,000")
    flat = reader.sees("RMSE =")
    assert "e+" not in reader.sets(theta1="100")
    assert reader.sees("RMSE =") > 2 * flat
    reader.sets(theta0="30,000")
    assert reader.sees("RMSE =") < 57_000


def test_the_basement_can_replace_the_living_area_and_does_worse():
    reader = Reader("01")
    reader.text_after("explorers.line_fit").says('`"GrLivArea"`', '`"TotalBsmtSF"`')
    reader.edits('line_fit(houses["GrLivArea"]', 'line_fit(houses["TotalBsmtSF"]')
    assert "Basement area (sq ft) as x" in reader.runs("explorers.line_fit").shown
    assert reader.sees("has RMSE") > 56_505


def test_three_of_the_houses_that_go_lie_far_below_the_line():
    names = gone_further("01").names
    x, y, gone = names["x"], names["y"], ~names["keep"]
    assert np.sum(names["best0"] + names["best1"] * x[gone] - y[gone] > 300_000) == 3
