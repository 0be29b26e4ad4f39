"""The pictures that carry numbers show the right ones."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from sklearn.tree import DecisionTreeRegressor

from helpers import plots
from helpers.plots._describe import describe
from helpers.regression import add_intercept, cost

X, Y = add_intercept([1, 2, 3]), [200, 150, 400]


@pytest.fixture(autouse=True)
def closed_afterwards():
    yield
    plt.close("all")


def texts():
    return [text.get_text() for text in plt.gca().texts]


def test_the_bowls_rings_are_at_their_cost_and_the_star_is_at_the_bottom():
    plots.cost_bowl([1, 2, 3], Y)
    ring, *_, star = (np.transpose(line.get_data_3d()) for line in plt.gca().lines)
    assert [cost(X, Y, point[:2]) for point in ring] == pytest.approx(ring[:, 2])
    assert star[0] == pytest.approx([50, 100, 2500])


def test_each_residual_ends_on_the_plane():
    first, second = np.array([0, 0, 1, 1]), np.array([0, 1, 0, 1])
    plots.fitted_plane(first, second, 5 + 2 * first - second + [1, -1, -1, 1], ["a", "b", "$y$"])
    for stick in plt.gca().lines[:4]:
        (a, _), (b, _), (truth, prediction) = stick.get_data_3d()
        assert (prediction, abs(truth - prediction)) == pytest.approx((5 + 2 * a - b, 1))


def test_the_projection_names_its_arrows():
    plots.projection(X, Y)
    assert {"Xθ = (150, 250, 350)", "r = (−50, 100, −50)"} <= set(texts())
    assert "A line" not in describe(plt.gcf())


@pytest.mark.parametrize("y", [Y, [150, 310, 350], [-3, 8, 1]])
def test_the_residuals_are_named_between_y_and_its_shadow(y):
    plots.projection(X, y)
    plt.gcf().draw_without_rendering()
    box = {text.get_text().split(" =")[0]: text.get_window_extent() for text in plt.gca().texts}
    assert box["Xθ"].y1 < box["r"].y0 < box["r"].y1 < box["y"].y0


def test_each_direction_shrinks_by_its_own_multiplier():
    plots.eigen_directions([[1, 0.5], [0.5, 1]], [3, -1], 1.1)
    flat, sharp, _ = (line.get_ydata() for line in plt.gcf().axes[1].lines)
    assert flat == pytest.approx(2 * 0.45 ** np.arange(11))
    assert sharp == pytest.approx((-0.65) ** np.arange(11))


def test_a_product_is_spelled_out_and_its_names_stay_text():
    plots.worked_product(X.T, [-30, 140, -20], [r"$\nope_{$"] * 3, r"$\nope_{$", row=1)
    plt.gcf().draw_without_rendering()
    assert "1 × (−30) + 2 × 140 + 3 × (−20) = 190" in texts()


def test_yes_leads_left_to_the_smaller_values():
    tree = DecisionTreeRegressor(max_depth=1).fit([[1], [2], [3], [4]], [100, 160, 280, 300])
    plots.tree_diagram(tree, ["the area"], "Title")
    places = {text.get_text(): text.get_position()[0] for text in plt.gca().texts}
    root = places["Is the area\nup to 2.5?"]
    assert places["130\n(2 rows)"] < places["yes"] < root < places["no"] < places["290\n(2 rows)"]


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: plots.cost_bowl([1, 1, 1], Y), "no single minimum"),
        (lambda: plots.projection(np.ones((4, 2)), [1, 2, 3, 4]), "3 rows and 2 columns"),
        (lambda: plots.eigen_directions(np.ones((2, 2)), [1, 0], 1), "two different columns"),
        (lambda: plots.worked_product(X, Y, "abc", ""), "2 columns but right has 3 rows"),
        (lambda: plots.worked_product(np.eye(9), np.eye(9), "abc", ""), "Only 5 rows"),
        (lambda: plots.fitted_plane([1, 2], [1, 2, 3], Y, [*"abc"]), "2 rows"),
    ],
)
def test_what_cannot_be_drawn_is_explained(draw, message):
    with pytest.raises(ValueError, match=message):
        draw()
