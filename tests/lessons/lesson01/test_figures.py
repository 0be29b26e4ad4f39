"""The figures of lesson 01 show the right numbers."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

from helpers import plots
from helpers.regression import add_intercept, cost

X, Y = add_intercept([1, 2, 3]), [200, 150, 400]


def test_the_bowls_rings_are_at_their_cost_and_the_star_is_at_the_bottom():
    plots.cost_bowl([1, 2, 3], Y)
    ring, *_, star = (np.transpose(line.get_data_3d()) for line in plt.gca().lines)
    assert [cost(X, Y, point[:2]) for point in ring] == pytest.approx(ring[:, 2])
    assert star[0] == pytest.approx([50, 100, 2500])


def test_a_constant_feature_has_no_bowl():
    with pytest.raises(ValueError, match="no single minimum"):
        plots.cost_bowl([1, 1, 1], Y)
