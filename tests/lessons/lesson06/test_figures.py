"""The picture of the projection shows the right numbers, in the right places."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

from helpers import plots
from helpers._kit.figures.describe import describe
from helpers.regression import add_intercept

X, Y = add_intercept([1, 2, 3]), [200, 150, 400]


def test_the_projection_names_its_arrows():
    plots.projection(X, Y)
    texts = {text.get_text() for text in plt.gca().texts}
    assert {"Xθ = (150, 250, 350)", "r = (−50, 100, −50)"} <= texts
    assert "A line" not in describe(plt.gcf())


@pytest.mark.parametrize("y", [Y, [150, 310, 350], [-3, 8, 1]])
def test_the_residuals_are_named_between_y_and_its_shadow(y):
    plots.projection(X, y)
    plt.gcf().draw_without_rendering()
    box = {text.get_text().split(" =")[0]: text.get_window_extent() for text in plt.gca().texts}
    assert box["Xθ"].y1 < box["r"].y0 < box["r"].y1 < box["y"].y0


def test_a_table_that_does_not_fit_in_space_is_explained():
    with pytest.raises(ValueError, match="3 rows and 2 columns"):
        plots.projection(np.ones((4, 2)), [1, 2, 3, 4])
