"""What the text of lesson 03 says and invites."""

import numpy as np
import pytest

from tests.lessons.prose import numbers_after
from tests.lessons.reader import Reader, gone_further


def test_a_mismatch_of_scales_slows_descent_either_way():
    reader = Reader("03").runs("explorers.feature_scale")
    opening = f"{reader.explorer.controls['scale'].value:.0f}"
    reader.text_before("explorers.feature_scale").says(opening)
    reader.try_this.says("1", opening, "10", "0.1")
    at_5 = np.array([reader.sees("number:"), reader.sees("left:")])
    reader.sets(scale="1")
    assert reader.sees("number:") < 2
    assert reader.sees("left:") < 10
    reader.sets(scale="10")
    at_10 = np.array([reader.sees("number:"), reader.sees("left:")])
    assert at_10 / at_5 == pytest.approx([4, 4], rel=0.15)
    reader.sets(scale="0.1")
    assert reader.sees("left:") == pytest.approx(at_10[1], rel=0.25)


def test_every_added_feature_lowers_the_error_of_the_six():
    assert max(numbers_after("RMSE", gone_further("03").shown)) < 39_969
