"""What the text of lesson 03 says and invites."""

import numpy as np
import pytest
from sklearn.preprocessing import minmax_scale, scale

from tests.lessons.prose import numbers_after
from tests.lessons.reader import Reader, gone_further


def test_a_mismatch_of_scales_slows_descent_either_way():
    reader = Reader("03").runs("explorers.feature_scale")
    opening = f"{reader.explorer.controls['scale'].value:.0f}"
    reader.text_before("explorers.feature_scale").says(opening)
    reader.try_this.says("1", opening, "10", "0.1")
    at_5 = np.array([reader.sees("number:"), reader.sees("converge:")])
    reader.sets(scale="1")
    assert reader.sees("number:") < 2
    assert reader.sees("converge:") < 10
    reader.sets(scale="10")
    at_10 = np.array([reader.sees("number:"), reader.sees("converge:")])
    assert at_10 / at_5 == pytest.approx([4, 4], rel=0.15)
    reader.sets(scale="0.1")
    assert reader.sees("converge:") == pytest.approx(at_10[1], rel=0.25)


def test_each_way_of_scaling_has_the_name_that_scikit_learn_gives_it():
    reader = Reader("03").runs("min_max = ")
    lot, areas = reader.names["lot"].astype(float), np.array([1.0, 2, 3])

    def three_ways(x):
        return scale(x), minmax_scale(x), minmax_scale(x) - minmax_scale(x).mean()

    for name, values in zip(["by_deviation", "min_max", "by_range"], three_ways(lot), strict=True):
        assert reader.names[name] == pytest.approx(values)
    rows = (", ".join(f"{value:.3g}" for value in values) for values in three_ways(areas))
    reader.text_before("min_max = ").says(*rows)


def test_the_sharp_parabola_diverges_at_the_rate_that_is_named():
    Reader("03").text_after("offsets = ").says("0.23", "9")
    assert abs(1 - 0.18 * 9) < 1 < abs(1 - 0.23 * 9)


def test_every_added_feature_lowers_the_error_of_the_six():
    assert max(numbers_after("RMSE", gone_further("03").shown)) < 39_969
