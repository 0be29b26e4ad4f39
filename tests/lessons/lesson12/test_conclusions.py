"""What lesson 12 concludes holds on other splits."""

import numpy as np
import pytest

from tests.lessons.reader import at_the_end

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", [1, 2])
def test_the_zip_code_helps_only_for_known_people(seed):
    reader = at_the_end("12")
    names = reader.names
    for code in ["random_rows = ", "chosen_users = "]:
        cell = reader.cell_with(code)
        assert "random_state=0" in cell
        reader.types(cell.replace("random_state=0", f"random_state={seed}"))

    def gain(column, encoding_rows, held_out, m=5):
        codes = names["encode"](column, encoding_rows, held_out, m)
        mean = np.full(len(held_out), encoding_rows["Rating"].mean())
        return names["rmse"](held_out["Rating"], mean) - names["rmse"](held_out["Rating"], codes)

    # For known people the gain is real, and the user's id gives a larger one.
    by_row = names["random_rows"], names["other_rows"]
    assert 0.05 < gain("Zipcode", *by_row) < gain("UserID", *by_row) - 0.01
    assert gain("Zipcode", *by_row) == pytest.approx(1.117 - 1.063, abs=0.003)

    # For new people it does harm, which smoothing can only undo. The film still helps.
    by_user = names["known_people"], names["new_people"]
    assert gain("Zipcode", *by_user) < -0.01
    assert gain("Zipcode", *by_user, m=300) < gain("Zipcode", *by_user, m=10_000) < 0.0005
    assert gain("MovieID", *by_user) > 0.1
