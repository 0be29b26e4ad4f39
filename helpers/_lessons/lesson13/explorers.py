"""The explorers of lesson 13: what a penalty does to a fit."""

from functools import partial

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._inputs import Floats, as_matrix, require_paired
from helpers._kit.figures.style import BLACK, BLUE, GREEN, GREY, ORANGE, PINK, SKY, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson13 import moves
from helpers.regression import add_intercept, polynomial_features, rmse, standardize

_SIZES, _SAMPLES, _HIGHEST_DEGREE = (20, 40, 80, 160, 320, 640), 200, 5
_PENALTIES = (0.3, 1, 3, 10, 30, 100, 300, 1000, 3000, 10_000)
_PATHS_SHOWN = 40
_NAMED_PATHS = (BLUE, ORANGE, GREEN, PINK, SKY)  # the colours of the largest few


def bias_variance(x: ArrayLike, y: ArrayLike) -> Explorer:
    """Polynomials fitted to 200 small samples, beside their bias² and variance (lesson 13).

    The table stands for the whole world, so the truth at an x is the mean y of its rows.
    """
    x, y, x_label, y_label = parts.two_columns(x, y)
    values, first, level, counts = np.unique_all(x)
    if len(values) < _SIZES[0]:
        raise ValueError(
            f"To fit curves of degree {_HIGHEST_DEGREE} to small samples, x needs at least "
            f"{_SIZES[0]} different values, but it has {len(values)}."
        )
    truth = np.bincount(level, weights=y) / counts
    grid = np.linspace(x.min(), x.max(), 50)
    on_rows, on_grid = (polynomial_features(standardize(x, v), _HIGHEST_DEGREE) for v in (x, grid))
    X, X_grid = (add_intercept(standardize(on_rows, powers)) for powers in (on_rows, on_grid))
    table = np.column_stack([X, y])
    samples = {
        size: table[np.random.default_rng(0).integers(len(y), size=(_SAMPLES, size))]
        for size in _SIZES
    }
    ceiling = 1.25 * max(truth[level].var(), y.var() / 100)
    move = partial(
        moves.bias_variance,
        products={size: rows[..., :-1].mT @ rows for size, rows in samples.items()},
        powers=X[first],
        truth=truth,
        shares=counts / len(y),
        grid=grid,
        grid_powers=X_grid,
        ceiling=ceiling,
    )

    def draw(left: Axes, right: Axes) -> Marks:
        left.scatter(values, truth, s=10, color=BLACK, label="the truth")
        left.set(xlim=parts.padded(x, 0.02), ylim=parts.padded(truth, 0.35))
        fits = moving(left, color=ORANGE, linewidth=0.9, alpha=0.6, label="20 of the fits")
        average = moving(left, color=BLUE, linewidth=2.5, label="the average fit")
        label(left, "Each sample gives another curve", x_label, y_label, legend=None)
        left.legend(loc="upper center", ncols=3, columnspacing=0.8, handlelength=1)
        right.set(xlim=(-0.3, _HIGHEST_DEGREE + 0.3), ylim=(0, ceiling))
        lines = {
            "fits": fits,
            "average": average,
            "chosen": moving(right, color=GREY, linewidth=12, alpha=0.25),
            "bias": moving(right, "o-", color=BLUE, label="bias²"),
            "variance": moving(right, "s-", color=ORANGE, label="variance"),
            "total": moving(right, "--", color=BLACK, label="their sum"),
        }
        label(right, "The two parts of their error", "Degree", "Squared error", legend=None)
        right.legend(loc="upper left", ncols=3, columnspacing=0.6, handlelength=1.2)
        return Marks(move, lines)

    return Explorer(
        draw,
        rows=controls.stepped_slider("Rows in a sample", _SIZES, 40),
        degree=controls.count_slider("Degree", 0, _HIGHEST_DEGREE, 1),
        penalty=controls.stepped_slider("Penalty strength λ", (0, 0.1, *_PENALTIES[:8]), 0),
    )


def weight_paths(X: ArrayLike, y: ArrayLike) -> Explorer:
    """λ moves along the weights of ridge or lasso, beside both errors (lesson 13).

    X has no column of ones, and is standardized here, afresh in each fold.
    """
    features, (target, _) = as_matrix(X, "X"), parts.column(y, "y")
    require_paired(X, y, "X")
    names = [str(name) for name in getattr(X, "columns", range(features.shape[1]))]
    folds = parts.five_folds(features, "X")
    scaled, paths, errors = standardize(features), {}, {}
    for method in ("ridge", "lasso"):
        held_out = np.empty((len(_PENALTIES), len(target)))
        for train, test in folds:
            intercepts, weights = _path(method, standardize(features[train]), target[train])
            held_out[:, test] = (
                intercepts + weights @ standardize(features[train], features[test]).T
            )
        intercepts, paths[method] = _path(method, scaled, target)
        seen, unseen = (
            np.array([rmse(target, row) for row in predictions])
            for predictions in (intercepts + paths[method] @ scaled.T, held_out)
        )
        errors[method] = seen, unseen
    all_weights = np.vstack([*paths.values()])
    sizes = np.abs(all_weights).mean(axis=0)
    shown = np.argsort(-sizes.round(6), kind="stable")[:_PATHS_SHOWN]
    named, others = np.split(shown, [len(_NAMED_PATHS)])
    ceiling = 1.1 * max(unseen.max() for _, unseen in errors.values())
    move = partial(
        moves.weight_paths,
        penalties=np.array(_PENALTIES),
        paths=paths,
        errors=errors,
        names=names,
        named=named,
        others=others,
        ceiling=ceiling,
    )

    def draw(left: Axes, right: Axes) -> Marks:
        for ax in (left, right):
            ax.set(xscale="log", xlim=(_PENALTIES[0] / 1.3, _PENALTIES[-1] * 1.3))
        left.set(ylim=parts.padded(np.append(all_weights, 0)))
        right.set(ylim=(0, ceiling))
        lines = {
            "others": moving(left, color=GREY, linewidth=0.7, alpha=0.5),
            **{
                f"path {rank}": moving(left, color=colour, label=names[j][:24])
                for rank, (j, colour) in enumerate(zip(named, _NAMED_PATHS, strict=False))
            },
            "weights": moving(left, "o", markersize=5),
            "chosen": moving(right, color=GREY, linewidth=12, alpha=0.25),
            "training": moving(right, "o-", color=BLUE, label="training"),
            "held_out": moving(right, "s-", color=ORANGE, label="cross-validated"),
        }
        title = f"The paths of the {len(shown)} largest weights"
        label(left, title, "Penalty strength λ", "Standardized weight", legend="upper right")
        label(
            right,
            "Training and validation error",
            "Penalty strength λ",
            "RMSE",
            legend="upper left",
        )
        return Marks(move, lines)

    return Explorer(
        draw,
        penalty=controls.stepped_slider("Penalty strength λ", _PENALTIES, 1),
        method=controls.menu("Method", [*paths]),
    )


def _path(method: str, X: Floats, y: Floats) -> tuple[Floats, Floats]:
    """A column of intercepts and a table of weights, each with a row for every λ."""
    from sklearn.linear_model import lasso_path

    centred, target, penalties = X - X.mean(axis=0), y - y.mean(), np.array(_PENALTIES)
    if method == "ridge":
        curvatures, axes = np.linalg.eigh(centred.T @ centred)
        weights = (target @ centred @ axes / (curvatures + penalties[:, np.newaxis])) @ axes.T
    else:
        found = lasso_path(centred, target, alphas=penalties / len(y), tol=1e-6, max_iter=100_000)
        weights = found[1].T[::-1]  # it begins with the largest λ
    # Rounding leaves specks on constant columns, and on exact copies of another column.
    weights = np.where(np.abs(weights) > 1e-9 * y.std(), weights, 0)
    return y.mean() - weights @ X.mean(axis=0)[:, np.newaxis], weights
