"""The figure of lesson 04: the axes of a bowl."""

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import ArrayLike

from helpers._inputs import as_matrix, as_vector, require_number
from helpers._kit.bowl import Bowl, rows_with_curvature
from helpers._kit.figures.charts import CONTOUR_COLOUR
from helpers._kit.figures.style import BLACK, GREEN, GREY, ORANGE, label


def eigen_directions(curvature: ArrayLike, start: ArrayLike, alpha: float) -> None:
    """A bowl's two axes on its contours, and ten steps of descent along each (lesson 04).

    curvature: the Hessian XᵀX/m for two parameters. start: the first θ, counted from the minimum.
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
    left.annotate("start", tuple(start), (0, 7), textcoords="offset points", ha="center")
    left.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal")
    left.grid(visible=False)
    right.axhline(0, color=GREY, linewidth=1)
    title = f"One path, with α = {alpha:g}…"
    label(left, title, "θ₁ minus its best value", "θ₂ minus its best value", legend="lower center")
    label(right, "…is two separate descents", "Step", "Component along each direction")
