"""What the explorer of lesson 09 shows, against an independent computation."""

import numpy as np
from category_encoders import MEstimateEncoder
from numpy.testing import assert_allclose

from helpers.regression import rmse
from tests.lessons.sliders import assert_shows, drawn, tour
from tests.lessons.tables import HOUSES


def test_the_encoded_values_and_their_error_are_those_of_category_encoders():
    encoding_rows = HOUSES.sample(frac=0.2, random_state=0)
    other_rows = HOUSES.drop(encoding_rows.index)
    for explorer, (feature, m) in tour("encoded_feature"):
        encoder = MEstimateEncoder(cols=[feature], m=m)
        encoder.fit(encoding_rows[[feature]], encoding_rows["SalePrice"])
        codes = encoder.transform(other_rows[[feature]])
        assert_shows(explorer, "alone:", rmse(other_rows["SalePrice"], codes))
        assert_allclose(drawn(explorer, 0, 0), np.column_stack([codes, other_rows["SalePrice"]]))
        [[place, error]] = drawn(explorer, 1, 1)
        assert_shows(explorer, "alone:", error)
        assert drawn(explorer, 1, 0)[int(place), 1] == error
        tick = explorer.picture.figure.axes[1].get_xticklabels()[int(place)].get_text()
        assert float(tick.replace("k", "000")) == m
