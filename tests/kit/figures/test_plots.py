import pytest
from matplotlib.figure import Figure

from helpers import plots
from helpers.regression import cost


@pytest.fixture
def ax():
    return Figure().subplots()


def test_ticks_are_readable(ax):
    ax.plot([1900, 2000], [0, 400_000])
    plots.label(ax, "Title", "YearBuilt", "SalePrice")
    ax.figure.draw_without_rendering()
    assert "$200k" in [tick.get_text() for tick in ax.get_yticklabels()]
    assert "1940" in [tick.get_text() for tick in ax.get_xticklabels()]


def test_a_learners_text_is_not_read_as_mathematics(ax):
    broken_as_mathematics = r"$\nope_{$"
    ax.plot([0, 1], label=broken_as_mathematics)
    plots.label(ax, *[broken_as_mathematics] * 3)
    ax.figure.draw_without_rendering()
    assert ax.get_xlabel() == broken_as_mathematics


def test_each_contour_has_one_cost_and_the_star_is_the_minimum(ax):
    X, y = [[1, 1], [1, 2], [1, 3]], [2, 4, 6]
    plots.cost_contours(ax, X, y, around=[0.5, 0])
    rings, star = (line.get_xydata() for line in ax.lines)
    costs = [cost(X, y, theta) for theta in rings[:120]]
    assert costs == pytest.approx([costs[0]] * 120)
    assert star[0] == pytest.approx([0, 2])
