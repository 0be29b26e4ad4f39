"""What the explorer shows, against an independent computation."""

import numpy as np
import pandas as pd
from category_encoders import MEstimateEncoder
from numpy.testing import assert_allclose

from helpers import explorers
from tests.lessons.sliders import assert_shows, drawn, opened, segment_ends, tour
from tests.lessons.tables import CARS, PRICE


def test_the_encoded_values_are_the_librarys():
    for explorer, (m,) in tour("smoothing"):
        encoder = MEstimateEncoder(cols=["make"], m=m)
        codes = encoder.fit_transform(CARS[["make"]], CARS["price"])["make"]
        assert_shows(explorer, "weight", 3 / (3 + m))
        for n, weight in (drawn(explorer, 1, 0).T, drawn(explorer, 1, 1).T):
            assert_allclose(weight, n / (n + m))
        assert_shows(explorer, "encoded value", codes[CARS["make"] == "chevrolet"].iloc[0])
        assert_allclose(np.sort(drawn(explorer, 0, 1)[:, 0]), np.unique(codes))
        own_means, pulled_to = segment_ends(explorer, 0, 0)
        assert_allclose(own_means[:, 0], np.sort(CARS.groupby("make")["price"].mean()))
        assert_allclose(pulled_to, drawn(explorer, 0, 1))


def test_smoothing_says_how_many_of_many_keys_it_shows():
    keys = pd.Series(np.arange(len(PRICE)) % 1128).replace({0: np.nan})
    explorer = explorers.smoothing(keys, PRICE)
    shown = len(drawn(explorer, 0, 1))
    assert shown <= 29
    assert f"{shown} of the 1,128 categories" in explorer.readout
    assert f"{shown} of the 1,128 categories" in explorer.picture.figure.axes[0].get_ylabel()
    assert "of the" not in opened("smoothing").readout
