"""The figure of lesson 04 shows the right numbers."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

from helpers import plots


def test_each_direction_shrinks_by_its_own_multiplier():
    plots.eigen_directions([[1, 0.5], [0.5, 1]], [3, -1], 1.1)
    flat, sharp, _ = (line.get_ydata() for line in plt.gcf().axes[1].lines)
    assert flat == pytest.approx(2 * 0.45 ** np.arange(11))
    assert sharp == pytest.approx((-0.65) ** np.arange(11))


def test_the_curvature_of_two_equal_columns_is_refused():
    with pytest.raises(ValueError, match="two different columns"):
        plots.eigen_directions(np.ones((2, 2)), [1, 0], 1)
