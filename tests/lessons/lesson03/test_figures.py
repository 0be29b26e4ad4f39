"""The figures of lesson 03 show the right numbers."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import same_color

from helpers import plots
from helpers.regression import add_intercept

X, Y = add_intercept([1, 2, 3]), [200, 150, 400]


def test_each_residual_ends_on_the_plane():
    first, second = np.array([0, 0, 1, 1]), np.array([0, 1, 0, 1])
    plots.fitted_plane(first, second, 5 + 2 * first - second + [1, -1, -1, 1], ["a", "b", "$y$"])
    for stick in plt.gca().lines[:4]:
        (a, _), (b, _), (truth, prediction) = stick.get_data_3d()
        assert (prediction, abs(truth - prediction)) == pytest.approx((5 + 2 * a - b, 1))


def test_a_product_is_spelled_out_and_its_names_stay_text():
    plots.worked_product(X.T, [-30, 140, -20], [r"$\nope_{$"] * 3, r"$\nope_{$", row=1)
    plt.gcf().draw_without_rendering()
    texts = [text.get_text() for text in plt.gca().texts]
    assert "1 × (−30) + 2 × 140 + 3 × (−20) = 190" in texts


def test_the_diagrams_shapes_fit_and_its_lit_row_and_column_give_the_lit_entry():
    plots.product_diagram()
    ax = plt.gca()
    signs = [text.get_position()[0] for text in ax.texts if text.get_text() in ("@", "=")]

    def lit(part):
        tiles = [tile for tile in ax.patches if np.searchsorted(signs, tile.get_x()) == part]
        tiles.sort(key=lambda tile: (-tile.get_y(), tile.get_x()))
        is_lit = [same_color(tile.get_facecolor(), plots.ORANGE) for tile in tiles]
        return np.reshape(is_lit, (len({tile.get_y() for tile in tiles}), -1))

    left, right, product = map(lit, range(3))
    assert (left.shape, right.shape) == ((5, 2), (2, 3))  # five houses, one feature, three models
    assert (left.sum(), right.sum(), product.sum()) == (2, 2, 1)
    assert np.array_equal(np.outer(left.all(axis=1), right.all(axis=0)), product)


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: plots.worked_product(X, Y, "abc", ""), "2 columns but right has 3 rows"),
        (lambda: plots.worked_product(np.eye(9), np.eye(9), "abc", ""), "Only 5 rows"),
        (lambda: plots.fitted_plane([1, 2], [1, 2, 3], Y, [*"abc"]), "2 rows"),
    ],
)
def test_what_cannot_be_drawn_is_explained(draw, message):
    with pytest.raises(ValueError, match=message):
        draw()
