"""What the lesson concludes holds on other samples, and however a processor rounds."""

import numpy as np
import pytest

from helpers._lessons.lesson06.exercises import ridge
from tests.lessons.prose import number_after
from tests.lessons.reader import Reader

pytestmark = pytest.mark.slow


def test_five_houses_predict_worse_than_the_mean_and_most_sets_do_worse_than_the_first():
    reader = Reader("06").runs("feature_names = ", "fit_to_five = ")
    first_five = number_after("RMSE on the others:", reader.shown)
    cell = reader.cell_with("five, others = ")
    for seed in range(1, 5):
        shown = reader.types(cell.replace("default_rng(0)", f"default_rng({seed})"))
        assert number_after("others:", shown) > 1.05 * number_after("mean price:", shown)
        assert np.quantile(reader.names["held_out_errors"], 0.15) > first_five


@pytest.mark.parametrize("seed", range(3))
def test_ridge_steadies_collinear_weights(seed):
    """Another order of the rows gives each house other noise, and makes other resamples."""
    reader = Reader("06")
    reader.edits("load_ames()", f"load_ames().sample(frac=1, random_state={seed})")
    reader.runs("explorers.redundancy")

    def width():
        low = reader.explorer.readout.split("runs from")[1]
        return number_after(" to", low) - reader.sees("runs from")

    unsteady, error = width(), reader.sees("all rows:")
    assert unsteady > 3 * reader.sees("sum to")
    reader.sets(penalty="10")
    assert width() < unsteady / 10
    assert reader.sees("all rows:") < 1.001 * error


def test_ridge_shrinks_the_total_size_of_the_weights_though_single_ones_grow():
    names = Reader("06").runs("feature_names = ").names
    penalties = [0, 1, 10, 100, 1000, 10_000]
    weights = {penalty: ridge(names["X"], names["y"], penalty)[1:] for penalty in penalties}
    assert (np.diff([theta @ theta for theta in weights.values()]) < 0).all()
    assert np.sum(np.abs(weights[100]) > np.abs(weights[0])) == 3


def test_the_repairs_split_the_first_floors_price():
    reader = Reader("06").runs("repairs = ")
    table = reader.names["table"]
    whole = table.loc["FirstFlrSF"].iloc[0]
    for repair in table.columns[1:]:
        parts = table.loc[["FirstFlrSF", "GrLivArea"], repair]
        reader.text_after("repairs = ").says(f"{whole:.1f}", *(f"{part:.0f}" for part in parts))


def test_a_lower_cut_off_solves_filip_but_misses_a_redundant_column():
    reader = Reader("06").runs("floors = houses", "methods = {", "problems = {")
    reader.text_after("digits.plot.bar").says("`rcond=1e-20`")
    names = reader.names

    def uncut(X, y):
        return np.linalg.lstsq(X, y, rcond=1e-20)[0]

    assert names["correct_digits"](uncut, *names["problems"]["Filip"]) > 3
    ranks = [np.linalg.lstsq(names["X_floors"], names["y"], rcond=r)[2] for r in (None, 1e-20)]
    assert ranks == [4, 5]


@pytest.mark.parametrize("seed", range(5))
def test_the_digits_of_nists_problems_hold_however_a_processor_rounds(seed):
    """Another order of the rows stands in for another processor: it reorders the sums."""
    reader = Reader("06")
    shuffled = ", ".join(f"{n}.sample(frac=1, random_state={seed})" for n in ("longley", "filip"))
    reader.edits("problems = {", f"longley, filip = {shuffled}\nproblems = {{")
    assert "Correct digits" in reader.runs("methods = {", "problems = {", "assert ").shown


def test_lstsq_needs_no_option_to_give_the_answer_of_the_pseudoinverse():
    names = Reader("06").runs("repairs = ").names
    assert np.linalg.lstsq(names["X_floors"], names["y"])[0] == pytest.approx(names["shortest"])
