"""How the site takes an explorer apart, checked without a browser."""

import numpy as np
import pytest

from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.frame import Frame
from helpers.explorers import Explorer
from website.live.explorer import LiveExplorer, Scale
from website.scenes import scene_of


def test_an_explorer_that_moves_its_own_artists_is_refused_by_name():
    def draw(left, right):
        parts.moving(left)
        return lambda height: "a readout"

    with pytest.raises(TypeError, match="must return `Marks`"):
        scene_of(Explorer(draw, height=controls.count_slider("Height", 0, 9, 1)))


def test_a_scale_goes_both_ways_and_a_drag_stops_at_the_edge():
    upwards = Scale(limits=(1, 1000), places=(300, 0), is_log=True)
    assert upwards.place([1, 10, 1000]) == pytest.approx([300, 200, 0])
    assert [upwards.value(place) for place in (100, -50, 999)] == pytest.approx([100, 1000, 1])


def test_a_far_point_keeps_its_direction_and_an_infinite_one_leaves_a_gap():
    marks = {"path": ([1, 2e300, np.inf], [1, -1e300, 0])}
    scale = Scale(limits=(0, 1), places=(0, 100), is_log=False)
    live = LiveExplorer(lambda: Frame("", marks), {}, {"path": (scale, scale)}, ())
    near, far, infinite = live({})["marks"]["path"].reshape(-1, 2)
    assert (list(near), list(far)) == ([100, 100], [1e6, -5e5])
    assert np.isnan(infinite).any()
