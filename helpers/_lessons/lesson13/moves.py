"""What moves in the explorers of lesson 13."""

import numpy as np
from numpy.typing import NDArray

from helpers._inputs import Floats
from helpers._kit.sliders.frame import Frame, number

_CURVES_SHOWN = 20


def bias_variance(
    rows: int,
    degree: int,
    penalty: float,
    *,
    products: dict[int, Floats],
    powers: Floats,
    truth: Floats,
    shares: Floats,
    grid: Floats,
    grid_powers: Floats,
    ceiling: float,
) -> Frame:
    """products: for each size of sample, Xᵀ[X y] in each of the samples.

    powers, truth, shares: for each value of x, its row of X, its mean y and its share of the table.
    """
    degrees = np.arange(powers.shape[1])
    fits = [_ridge(products[rows], int(d) + 1, penalty) for d in degrees]
    predictions = [theta @ powers[:, : theta.shape[1]].T for theta in fits]
    bias = np.array([(each.mean(axis=0) - truth) ** 2 @ shares for each in predictions])
    variance = np.array([each.var(axis=0) @ shares for each in predictions])
    total = bias + variance
    curves = fits[degree] @ grid_powers[:, : degree + 1].T
    parts = [number(part[degree], 3, whole_below=1e5) for part in (bias, variance, total)]
    return Frame(
        "Bias² {} + variance {} = {}\n".format(*parts)
        + f"With these rows and this λ, the sum is smallest at degree {total.argmin()}.",
        {
            "fits": _bundle(grid, curves[:_CURVES_SHOWN]),
            "average": (grid, curves.mean(axis=0)),
            "chosen": ([degree, degree], [0, 2 * ceiling]),
            "bias": (degrees, bias),
            "variance": (degrees, variance),
            "total": (degrees, total),
        },
    )


def _ridge(products: Floats, columns: int, penalty: float) -> Floats:
    """One θ for each sample, from the first so many columns. The intercept goes free."""
    matrix = products[:, :columns, :columns] + penalty * np.diag(np.arange(columns) > 0)
    return np.asarray(np.linalg.solve(matrix, products[:, :columns, -1:])[..., 0], dtype=float)


def weight_paths(
    penalty: float,
    method: str,
    *,
    penalties: Floats,
    paths: dict[str, Floats],
    errors: dict[str, tuple[Floats, Floats]],
    names: list[str],
    named: NDArray[np.intp],
    others: NDArray[np.intp],
    ceiling: float,
) -> Frame:
    """By method, `paths` has a row of weights for each λ, and `errors` has the training and the
    cross-validated RMSE. named, others: the columns whose paths are drawn singly, and together."""
    notch = int(np.abs(penalties - penalty).argmin())
    weights, (seen, unseen) = paths[method][notch], errors[method]
    largest = int(np.abs(weights).argmax())
    leader = f" The largest is {number(weights[largest], 2)}, for {names[largest]}."
    return Frame(
        f"Weights that are not 0: {np.count_nonzero(weights)} of {len(weights)}."
        + (leader if weights.any() else "")
        + f"\nTraining RMSE {number(seen[notch], 3)}, cross-validated {number(unseen[notch], 3)}. "
        f"For {method}, cross-validation prefers λ = {penalties[unseen.argmin()]:,g}.",
        {
            "others": _bundle(penalties, paths[method].T[others]),
            **{f"path {rank}": (penalties, paths[method][:, j]) for rank, j in enumerate(named)},
            "weights": (np.full(len(named), penalty), weights[named]),
            "chosen": ([penalty, penalty], [0, 2 * ceiling]),
            "training": (penalties, seen),
            "held_out": (penalties, unseen),
        },
    )


def _bundle(x: Floats, curves: Floats) -> tuple[Floats, Floats]:
    """Many curves over the same x, as a single line broken by NaN."""
    breaks = np.full((len(curves), 1), np.nan)
    return np.tile(np.append(x, np.nan), len(curves)), np.hstack([curves, breaks]).ravel()
