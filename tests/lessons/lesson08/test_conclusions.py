"""What the lesson concludes holds on other splits."""

import numpy as np
import pytest

from helpers import encoding
from tests.lessons.prose import numbers_after
from tests.lessons.reader import Reader, at_the_end

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(1, 5))
@pytest.mark.parametrize(("column", "best"), [("lecturer", 5), ("student", 20)])
def test_the_estimate_of_m_agrees_with_the_search_and_auto_does_not(column, best, seed):
    reader = Reader("08")
    reader.edits(
        "ratings.sample(frac=0.25, random_state=0)", f"ratings.sample(18_355, random_state={seed})"
    )
    reader.edits('COLUMN = "lecturer"', f'COLUMN = "{column}"')
    names = reader.runs("COLUMN = ", "m_values = ", "m_of_column").names
    errors = dict(zip(names["m_values"], names["errors"], strict=True))
    if column == "lecturer":  # the text gives the choice on its own split, and then on others
        rows_held_out = f"{round(len(names['held_out']), -3):,}"
        reader.text_after("np.argmin(errors)").says(str(best), rows_held_out, str(best))
    assert min(errors, key=errors.get) == best
    assert best / 1.5 < names["m_of_column"] < best * 1.5
    estimated, auto = numbers_after("RMSE", reader.shown)
    assert estimated == pytest.approx(errors[best], abs=0.001)
    # "auto" gains little over m = 0.
    assert errors[0] - auto < (errors[0] - estimated) / 4

    rows = names["encoding_rows"]
    assert encoding.estimate_m(rows[column], rows["rating"]) == pytest.approx(names["m_of_column"])


def test_the_makes_need_less_smoothing_than_the_worked_example():
    reader = at_the_end("08")
    cars = reader.names["cars"]
    errors = {0.27: 0, 2: 0}
    for seed in range(20):
        known = cars.sample(frac=0.8, random_state=seed)
        new = cars.drop(known.index)
        for m in errors:
            codes = encoding.m_estimate(known["make"], known["price"], m)
            guesses = new["make"].map(codes).fillna(known["price"].mean())
            errors[m] += np.mean((guesses - new["price"]) ** 2)
    assert errors[0.27] < 0.9 * errors[2]


def test_most_lecturers_ratings_vary_less_than_all_the_ratings():
    rows = at_the_end("08").names["encoding_rows"]
    ratios = rows.groupby("lecturer")["rating"].var(ddof=0) / rows["rating"].var(ddof=0)
    assert (ratios < 1).mean() > 0.75
