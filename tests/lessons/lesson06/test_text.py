"""What the text invites a reader to try turns out as it says."""

import numpy as np
import pytest

from tests.lessons.reader import Reader, gone_further
from tests.lessons.sliders import marks


def test_try_this_on_the_noise_and_the_penalty():
    reader = Reader("06").runs("explorers.redundancy")
    reader.try_this.says("1", "0.01", "10", "10,000")
    total, error = reader.sees("sum to"), reader.sees("all rows:")
    assert reader.sees("runs from") < -3 * total
    reader.sets(difference="1")
    assert np.abs(marks(reader.explorer, 1)[0].get_ydata()).max() < 0.1 * total
    reader.sets(difference="0.01", penalty="10")
    assert marks(reader.explorer, 1)[0].get_xydata() == pytest.approx(total / 2, rel=0.3)
    assert reader.sees("all rows:") <= error
    reader.sets(penalty="10,000")
    assert reader.sees("sum to") < total / 2
    assert reader.sees("all rows:") > 1.1 * error


@pytest.mark.slow
def test_go_further_finds_that_rounding_keeps_the_columns_apart():
    assert "Rank: 3" in gone_further("06").shown
