"""What the lesson concludes holds on other shuffles and samples."""

import numpy as np
import pandas as pd
import pytest

from helpers import regression
from helpers._lessons.lesson05.exercises import cross_validate
from tests.lessons.prose import number_after
from tests.lessons.reader import Reader
from tests.lessons.shuffles import held_out_errors

pytestmark = pytest.mark.slow


@pytest.fixture
def curves():
    cells = ["def powers", "def root", "def fit_to_twelve", "def held_out_pred", "pounds = "]
    return Reader("05").runs(*cells)


def over_shuffles(designs, y):
    """The cross-validated RMSE of each design matrix, in a row for each of twenty shuffles."""
    return pd.DataFrame({name: held_out_errors(X, y, 20) for name, X in designs.items()})


@pytest.mark.parametrize("first", [300, 600, 900])
def test_degree_7_typically_overfits_twelve_cars(curves, first):
    curves.text_after("errors = [fit_to_twelve").says("7")
    fit, seeds = curves.names["fit_to_twelve"], range(first, first + 100)
    simple, flexible = (np.median([fit(d, s)[2] for s in seeds], axis=0) for d in (2, 7))
    assert flexible[0] < 0.8 * simple[0]
    assert flexible[1] > 1.5 * simple[1]


def test_every_shuffle_puts_the_candidates_in_the_same_order(curves):
    scores = over_shuffles(curves.names["candidates"], curves.names["mpg"])
    low, high = scores["degree 4"].agg(["min", "max"])
    curves.text_before("training, validated = ").says("0", "19", "4", f"{low:.1f}", f"{high:.1f}")
    order = ["1/x alone", "degree 3", "degree 2", "degree 1", "degree 4"]
    assert (np.diff(scores[order]) > 0).all()


def test_scaling_by_all_rows_does_not_change_the_error_of_least_squares(curves):
    curves.runs("splitter = ")
    names = curves.names
    for X in names["candidates"].values():
        scaled = names["rmse"](names["mpg"], names["held_out_predictions"](X))
        assert scaled == pytest.approx(cross_validate(X, names["mpg"], names["folds"]), rel=1e-6)


@pytest.mark.parametrize("seed", range(1, 6))
def test_without_one_car_degree_4_equals_degree_3_and_the_inverse_gains_little(curves, seed):
    curves.edits("random_state=0", f"random_state={seed}")
    shown = curves.runs("splitter = ", "worst = ").shown
    assert "A jaguar of 262 hp" in shown
    three, four, inverse = (
        number_after(f"{name} on all the other cars: RMSE", shown)
        for name in ["degree 3", "degree 4", "1/x alone"]
    )
    assert three == pytest.approx(four, abs=0.1)
    assert 0 < three - inverse < 0.2


def test_weight_helps_and_powers_of_the_inverse_do_not(curves):
    power, pounds, powers = (curves.names[name] for name in ["power", "pounds", "powers"])
    designs = {degree: powers(1 / power, degree) for degree in [1, 2, 3, 4]}
    designs["weight"] = regression.add_intercept(np.c_[1 / power, 1 / pounds])
    scores = over_shuffles(designs, curves.names["mpg"])
    assert (scores[1] < scores[[2, 3, 4]].min(axis=1) + 0.05).all()
    assert (scores.pop("weight") < scores.min(axis=1) - 0.05).all()


def test_litres_straighten_the_curve(curves):
    power, mpg, powers = (curves.names[name] for name in ["power", "mpg", "powers"])
    designs = {degree: powers(power, degree) for degree in [1, 2, 3, 4]}
    in_mpg, in_litres = (over_shuffles(designs, y) for y in (mpg, 235.2 / mpg))
    assert (in_litres[1] < 1.1 * in_litres.min(axis=1)).all()
    assert (in_mpg[1] > 1.15 * in_mpg.min(axis=1)).all()


def test_power_and_weight_reach_the_rmse_that_the_explanation_gives():
    names = Reader("05").runs("splitter = ", "pounds = ").names
    X = regression.add_intercept(np.c_[1 / names["power"], 1 / names["pounds"]])
    assert cross_validate(X, names["mpg"], names["folds"]) == pytest.approx(2.53, abs=0.005)
