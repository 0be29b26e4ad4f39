"""The shapes behind a fit: its bowl and that bowl's axes, its plane, and its projection."""

from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Polygon
from numpy.typing import ArrayLike

from helpers._bowl import Bowl, rows_with_curvature
from helpers._inputs import as_examples, as_matrix, as_vector, require_number, require_paired
from helpers.plots._shared import CONTOUR_COLOUR, two_parameter_bowl
from helpers.plots._sketch import PALE_BLUE, arrow
from helpers.plots._style import BLACK, BLUE, GREEN, GREY, ORANGE, RED, label, label_axis
from helpers.regression import add_intercept, normal_equation


def cost_bowl(x: ArrayLike, y: ArrayLike) -> None:
    """J over a line's intercept and slope, cut off level like a real bowl (lesson 01)."""
    bowl = two_parameter_bowl(add_intercept(x), y)
    rim = float(np.var(as_vector(y, "y")))
    rings = bowl.contours(rim, 8).reshape(8, -1, 2)[:, :-1]
    rings = np.concatenate([np.broadcast_to(bowl.best, rings[:1].shape), rings])
    heights = bowl.cost(rings)
    ax = _solid(elevation=20, azimuth=-112)
    ax.plot_surface(*rings.transpose(2, 0, 1), heights, cmap="viridis", alpha=0.3, linewidth=0)
    for ring, height in zip(rings[2:], heights[2:], strict=True):
        ax.plot(*ring.T, height, color=BLUE, linewidth=1.2)
        ax.plot(*ring.T, 0, color=CONTOUR_COLOUR, linewidth=1)
    ax.plot(*np.column_stack([bowl.best] * 2), [0, bowl.lowest], ":", color=BLACK, linewidth=1.2)
    ax.plot(*bowl.best, bowl.lowest, "*", color=RED, markersize=16, label="the lowest J")
    ax.set_zlim(0, heights.max())
    _label_solid(ax, "J is a bowl, with one bottom", "Intercept θ₀", "Slope θ₁", "J")


def fitted_plane(x1: ArrayLike, x2: ArrayLike, y: ArrayLike, names: list[str]) -> None:
    """The best plane through two features, with 150 of the rows on their residuals (lesson 03)."""
    require_paired(x1, x2, "x1")
    require_paired(x1, y, "x1")
    X, y = as_examples(add_intercept(np.transpose([as_vector(x1, "x1"), as_vector(x2, "x2")])), y)
    theta = normal_equation(X, y)
    shown = np.random.default_rng(0).permutation(len(y))[:150]
    X, y = X[shown], y[shown]
    first, second = np.meshgrid(*np.linspace(X.min(axis=0), X.max(axis=0), 7).T[1:])
    plane = theta[0] + theta[1] * first + theta[2] * second
    ax = _solid(elevation=16, azimuth=-118)
    ax.plot_surface(first, second, plane, cmap="Blues", alpha=0.3, edgecolor=BLUE, linewidth=0.6)
    for (_, a, b), truth, prediction in zip(X, y, X @ theta, strict=True):
        ax.plot([a, a], [b, b], [truth, prediction], color=ORANGE, linewidth=0.9)
    ax.lines[-1].set_label("residual")
    ax.plot(X[:, 1], X[:, 2], y, "o", color=BLACK, markersize=2.5, label=f"{len(y)} of the rows")
    _label_solid(ax, "With two features, the model is a plane", *names)


def projection(X: ArrayLike, y: ArrayLike) -> None:
    """Three examples as one arrow, and its shadow on the plane of two columns (lesson 06)."""
    X, y = as_examples(X, y)
    if X.shape != (3, 2):
        raise ValueError(f"Space has room for 3 rows and 2 columns, but X has shape {X.shape}.")
    best = X @ two_parameter_bowl(X, y).best
    # The scene is turned so that the plane is the floor, and then seen from above and in front.
    Q, R = np.linalg.qr(np.column_stack([X, y]))
    camera = np.array([[1, -0.05], [0.15, 0.9], [0, 1]])
    to_page = Q * np.where(np.diag(R) < 0, -1, 1) @ camera
    columns = X.T * np.linalg.norm(y) / np.linalg.norm(X, axis=0)[:, np.newaxis]
    columns *= np.array([[0.75], [0.65]])
    tip, foot, size = y @ to_page, best @ to_page, np.linalg.norm(y)

    _, ax = plt.subplots(figsize=(8, 4.2))
    corners = size * np.array([[-0.06, -0.1], [1.3, -0.1], [1.3, 0.4], [-0.06, 0.4]])
    ax.fill(*(corners @ camera[:2]).T, color=PALE_BLUE)
    right, bottom = (corners[1] + size * np.array([-0.03, 0.04])) @ camera[:2]
    ax.text(right, bottom, "every possible Xθ", ha="right", style="italic")
    arrows: list[tuple[Any, str, str, tuple[int, int]]] = [
        (columns[0] @ to_page, GREY, f"toward {_listed(X[:, 0])}", (4, -6)),
        (columns[1] @ to_page, GREY, f"toward {_listed(X[:, 1])}", (-12, 15)),
        (tip, GREEN, f"y = {_listed(y)}", (-20, 6)),
        (foot, BLUE, f"Xθ = {_listed(best)}", (5, -8)),
    ]
    for head, colour, words, offset in arrows:
        arrow(ax, (0, 0), tuple(head), colour)
        ink = BLACK if colour == GREY else colour
        ax.annotate(words, tuple(head), offset, textcoords="offset points", color=ink)
    arrow(ax, tuple(tip), tuple(foot), RED)
    middle = tuple((tip + foot) / 2)
    ax.annotate(f"r = {_listed(best - y)}", middle, (6, 0), textcoords="offset points", color=RED)
    back, up = -0.03 * foot, np.array([0, 0.03 * size])
    right_angle = [foot + back, foot + back + up, foot + up]
    # A patch, since a line would be read out as data in the figure's description.
    ax.add_patch(Polygon(right_angle, closed=False, fill=False, color=BLACK, linewidth=1))
    ax.update_datalim([tip + up])
    ax.set(aspect="equal", title="The closest point of the plane lies straight below y")
    ax.set_axis_off()


def eigen_directions(curvature: ArrayLike, start: ArrayLike, alpha: float) -> None:
    """A bowl's two axes on its contours, and ten steps of descent along each (lesson 04).

    curvature: XᵀX/m for two parameters. start: the first θ, counted from the minimum.
    """
    C, start = as_matrix(curvature, "curvature"), as_vector(start, "start")
    require_number(alpha, "alpha")
    if C.shape != (2, 2) or len(start) != 2 or C[0, 1] != C[1, 0] or np.linalg.eigvalsh(C)[0] <= 0:
        raise ValueError("This needs the 2 × 2 XᵀX/m of two different columns, and a start of two.")
    bowl = Bowl(rows_with_curvature(C), np.zeros(2))
    path = bowl.descend(start, alpha, 10)
    directions = bowl.directions * np.where(start @ bowl.directions < 0, -1, 1)
    reach = 1.25 * np.linalg.norm(start)

    _, (left, right) = plt.subplots(1, 2, figsize=(9.5, 4.3), width_ratios=[1, 1.15])
    left.plot(*bowl.contours(2 * reach**2, 12).T, color=CONTOUR_COLOUR, linewidth=1)
    for name, way, bend, colour in zip(
        ["flat", "sharp"], directions.T, bowl.eigenvalues, [GREEN, ORANGE], strict=True
    ):
        left.plot(*np.outer(way, [-2 * reach, 2 * reach]), color=colour, label=f"{name} direction")
        words = f"{name}: λ = {bend:.3g}, so × {1 - alpha * bend:.2g} per step".replace("-", "−")
        # Counted in arrows whose largest entry is 1, such as the lesson's (1, 1).
        right.plot(path @ way * np.abs(way).max(), "o-", color=colour, label=words)
    left.plot(*path.T, "o-", color=BLACK, linewidth=1, markersize=4, label="descent")
    left.annotate("start", tuple(start), (6, 0), textcoords="offset points")
    left.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal")
    left.grid(visible=False)
    right.axhline(0, color=GREY, linewidth=1)
    title = f"One path, with α = {alpha:g}…"
    label(left, title, "θ₁ − its best", "θ₂ − its best", legend="lower left")
    label(right, "…is two separate descents", "Step", "Amount of each direction")


def _solid(elevation: float, azimuth: float) -> Any:
    view = {"projection": "3d", "elev": elevation, "azim": azimuth, "computed_zorder": False}
    return plt.subplots(figsize=(8, 5.8), subplot_kw=view)[1]


def _label_solid(ax: Any, title: str, x: str, y: str, z: str) -> None:
    label(ax, title, x, y, legend="upper right")
    label_axis(ax.zaxis, z)
    ax.locator_params(nbins=4)
    ax.set_box_aspect((4, 4, 3), zoom=0.92)
    for axis in (ax.xaxis, ax.yaxis, ax.zaxis):
        axis.labelpad = 12
    ax.zaxis.set_tick_params(pad=7)


def _listed(values: ArrayLike) -> str:
    entries = ", ".join(f"{value:z.4g}" for value in np.asarray(values).round(8))
    return f"({entries})".replace("-", "−")
