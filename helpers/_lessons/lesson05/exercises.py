"""Exercises of lesson 05: curves."""

import numpy as np

from helpers._kit.checker import (
    Array,
    Case,
    Draw,
    Function,
    Mistake,
    Result,
    Situation,
    Task,
    floats,
)
from helpers.regression import add_intercept, normal_equation, rmse


def polynomial_features(x: Array, degree: int) -> Array:
    x = np.asarray(x, dtype=float)  # powers of integers would overflow
    return np.column_stack([x**power for power in range(1, degree + 1)])


def scale_columns(X: Array) -> Array:
    constant = X.max(axis=0) == X.min(axis=0)  # exact, where a test of σ is not
    sigma = np.where(constant, 1, X.std(axis=0))  # never divide by 0
    return np.where(constant, 0, (X - X.mean(axis=0)) / sigma)


def cross_validate(X: Array, y: Array, folds: Array) -> float:
    predictions = np.zeros(len(y))  # floats, even if y holds integers
    for fold in np.unique(folds):
        held_out = folds == fold
        theta = normal_equation(X[~held_out], y[~held_out])
        predictions[held_out] = X[held_out] @ theta
    return rmse(y, predictions)  # once, over all the rows


def _divided_by(X: Array, sigma: Array) -> Array:
    return np.asarray((X - X.mean(axis=0)) / sigma)


def _with_epsilon(combine: Function) -> list[Function]:
    return [
        lambda X, epsilon=10.0**-digits: _divided_by(X, combine(X.std(axis=0), epsilon))
        for digits in range(3, 17)
    ]


def _fold_errors(X: Array, y: Array, folds: Array, swapped: bool = False) -> list[Array]:
    masks = [(folds == fold) != swapped for fold in np.unique(folds)]
    return [(X[out] @ normal_equation(X[~out], y[~out]) - y[out]) ** 2 for out in masks]


def _predicted(X: Array, y: Array, folds: Array, fit_on: Function, write_to: Function) -> float:
    """The pooled RMSE, with other rules for the rows that each fold fits and fills in."""
    predictions = np.zeros(len(y))
    for fold in np.unique(folds):
        train, out = fit_on(folds, fold), write_to(folds, fold)
        predictions[out] = X[out] @ normal_equation(X[train], y[train])
    return rmse(y, predictions)


def _in_fold_order(X: Array, y: Array, folds: Array) -> float:
    masks = [folds == fold for fold in np.unique(folds)]
    return rmse(y, np.hstack([X[out] @ normal_equation(X[~out], y[~out]) for out in masks]))


def _once_for_each_row(X: Array, y: Array, folds: Array) -> float:
    errors = _fold_errors(X, y, folds)
    return np.mean(np.hstack([errors[fold] for fold in folds])) ** 0.5


def _with_constant_columns(draw: Draw) -> Case:
    X = draw.table(max(draw.rows, 3), draw.features)
    for column in draw.random.permutation(draw.features)[: draw.in_turn([0, 1, 0, 2])]:
        X[:, column] = X[0, column]
    return (X,)


def _folded(draw: Draw) -> Case:
    X, y = draw.design(rows_per_column=4)
    return X, y, draw.folds(len(y))


EXERCISES = [
    Task(
        name="polynomial_features",
        solution=polynomial_features,
        cases=[
            (floats(2, 3), 3),
            (floats(0.5, -1, 4), 1),
            (np.array([1, -2, 5]), 2),
            (np.array([2104, 1600], dtype=np.int64), 6),
        ],
        generate=lambda draw: (draw.line()[0], draw.in_turn([2, 4, 1, 3, 7, 12])),
        mistakes=[
            Mistake(
                "power_zero",
                "Your columns start at x⁰.",
                "Start at x¹: `add_intercept` supplies the ones later.",
                *(
                    lambda x, degree, extra=extra, kind=kind: (
                        x.astype(kind or x.dtype)[:, np.newaxis] ** np.arange(degree + extra)
                    )
                    for extra in (0, 1)
                    for kind in (float, None)
                ),
            ),
            Mistake(
                "one_short",
                "The highest power is missing.",
                "`range(1, degree)` stops before `degree`.",
                lambda x, degree: polynomial_features(x, degree)[:, :-1],
                lambda x, degree: polynomial_features(x, degree - 1),
                lambda x, degree: np.column_stack([x**p for p in range(1, degree)]),
                lambda x, degree: np.array([x**p for p in range(1, degree)]).T,
            ),
            Mistake(
                "transposed",
                "Your powers are rows.",
                "Make them columns, so that there is one row per example.",
                lambda x, degree: polynomial_features(x, degree).T,
                lambda x, degree: [x**p for p in range(1, degree + 1)],
            ),
            Mistake(
                "reversed",
                "Your columns run from the highest power down.",
                "Put x¹ first.",
                lambda x, degree: polynomial_features(x, degree)[:, ::-1],
                lambda x, degree: np.vander(x, degree + 1)[:, :-1],
            ),
            Mistake(
                "multiplied",
                "You multiplied x by each power.",
                "One star multiplies, and two raise to a power.",
                lambda x, degree: np.outer(x, np.arange(1, degree + 1)),
            ),
        ],
        hints=[
            "Build a list with `x**power` for each power, and pass it to `np.column_stack`.",
            "`range(1, degree + 1)` includes `degree`. `np.asarray(x, dtype=float)` prevents "
            "overflow.",
        ],
        explanation="Convert to floats before you take the powers. Converting afterwards "
        "cannot undo an overflow.",
    ),
    Task(
        name="scale_columns",
        solution=scale_columns,
        also_correct=[lambda X: scale_columns(X) * np.sqrt(1 - 1 / len(X))],
        starter=lambda X: _divided_by(X, X.std(axis=0)),
        cases=[
            (floats([1, 5], [3, 5]),),
            (floats([1, 0.1], [2, 0.1], [6, 0.1]),),
            (floats([2, 10], [4, 30], [9, 20], [1, 70]),),
            (floats([1e-13, 7], [3e-13, 8], [8e-13, 6]),),
            (floats([1, 100.1], [2, 100.1], [6, 100.1]),),
            (floats([1, 0], [-2, 0], [1, 0]),),
            (floats([1, -0.1], [2, -0.1], [6, -0.1]),),
            (floats([1e6, 1], [1e6 + 1, -1], [1e6 + 5, 1]),),
            (floats([4, 1], [4, -1], [7, 1]),),
            (floats([1e-30, 0], [3e-30, 1], [8e-30, 1]),),
        ],
        generate=_with_constant_columns,
        situations=[
            Situation(
                "misses_a_constant",
                "a column is constant",
                lambda X: (np.ptp(X, axis=0) == 0).any(),
                "Such a column must come out as zeros, whatever its value and even if rounding "
                "leaves its σ above 0. Ask whether its largest and smallest values are equal.",
            ),
            Situation(
                "nearly_constant",
                "a column's values are close together, but not equal",
                lambda X: ((np.ptp(X, axis=0) > 0) & np.isclose(X, X[0]).all(axis=0)).any(),
                "Such a column is not constant, and is standardized like any other. Use an exact "
                "test: are its largest and smallest values equal?",
            ),
        ],
        mistakes=[
            Mistake(
                "fixed_threshold",
                "You compare σ with a fixed small number, but no such number suits every column. "
                "A column of tiny values can have a σ below it, and rounding can give a constant "
                "column a σ above it.",
                "Ask whether the column's largest and smallest values are equal.",
                *_with_epsilon(lambda sigma, epsilon: np.where(sigma < epsilon, 1, sigma)),
                *_with_epsilon(np.add),
                *_with_epsilon(np.maximum),
            ),
            Mistake(
                "column_dropped",
                "You removed the constant column, which shifts the ones after it.",
                "Keep it, as zeros.",
                lambda X: scale_columns(X)[:, np.ptp(X, axis=0) > 0],
                lambda X: _divided_by(X, X.std(axis=0))[:, X.std(axis=0) > 0],
            ),
            Mistake(
                "not_centred",
                "You left the constant column as it was.",
                "Subtract its mean too, so that it comes out as zeros.",
                lambda X: np.where(np.ptp(X, axis=0) == 0, X, scale_columns(X)),
                lambda X: np.where(X.std(axis=0) == 0, X, _divided_by(X, X.std(axis=0))),
            ),
        ],
        hints=[
            "A column is constant when `X.max(axis=0) == X.min(axis=0)`.",
            "`np.where(constant, 1, sigma)` divides those columns by 1. Centring has already "
            "made them 0, apart from rounding.",
        ],
        explanation="Comparing the largest value with the smallest involves no arithmetic, so "
        "rounding cannot affect the test.",
    ),
    Task(
        name="cross_validate",
        solution=cross_validate,
        cases=[
            (add_intercept([1, 2, 3, 4]), floats(1, 3, 2, 6), np.array([0, 1, 0, 1])),
            (
                add_intercept([1, 2, 3, 4, 5, 6, 8]),
                floats(2, 1, 5, 3, 9, 6, 7),
                np.array([0, 1, 2, 0, 1, 2, 2]),
            ),
            (
                add_intercept([0, 1, 2, 4, 5, 7, 8, 9]),
                floats(9, 7, 8, 3, 4, 0, 2, -3),
                np.array([3, 3, 1, 0, 2, 2, 1, 0]),
            ),
        ],
        generate=_folded,
        mistakes=[
            Mistake(
                "training_error",
                "That is the training error: your fit saw the rows it predicts.",
                "Fit on the other folds only.",
                lambda X, y, folds: rmse(y, X @ normal_equation(X, y)),
                lambda X, y, folds: _predicted(X, y, folds, np.equal, np.equal),
                lambda X, y, folds: _predicted(X, y, folds, np.not_equal, np.not_equal),
            ),
            Mistake(
                "mean_of_folds",
                "You averaged the errors of the separate folds.",
                "That is common too, but this exercise asks for the pooled RMSE. Collect every "
                "row's prediction, then take one RMSE.",
                lambda *case: np.mean([np.sqrt(e.mean()) for e in _fold_errors(*case)]),
                lambda *case: np.sqrt(np.mean([e.mean() for e in _fold_errors(*case)])),
            ),
            Mistake(
                "last_fold_only",
                "Only the last fold counts in your result.",
                "Keep each fold's predictions as the loop goes.",
                lambda *case: np.sqrt(_fold_errors(*case)[-1].mean()),
            ),
            Mistake(
                "roles_swapped",
                "You train on one fold and predict the rest.",
                "Train on the other folds, and predict the one that is held out.",
                lambda X, y, folds: np.sqrt(np.hstack(_fold_errors(X, y, folds, True)).mean()),
                lambda X, y, folds: _predicted(X, y, folds, np.equal, np.not_equal),
            ),
            Mistake(
                "first_fold_only",
                "Only the first fold counts in your result.",
                "Is the `return` inside the loop?",
                lambda *case: np.sqrt(_fold_errors(*case)[0].mean()),
                lambda X, y, folds: _predicted(
                    X, y, folds, np.not_equal, lambda f, k: (f == k) & (k == 0)
                ),
            ),
            Mistake(
                "last_fold_missing",
                "The last fold is never predicted.",
                "`range(folds.max())` stops before it. Loop over `np.unique(folds)`.",
                lambda X, y, folds: _predicted(
                    X, y, folds, np.not_equal, lambda f, k: (f == k) & (k < f.max())
                ),
                lambda *case: np.sqrt(np.hstack(_fold_errors(*case)[:-1]).mean()),
            ),
            Mistake(
                "fold_order",
                "Your predictions are grouped by fold, but y is in the rows' order, so they are "
                "compared with the wrong targets.",
                "Put each at its own row: `predictions[held_out] = …`.",
                _in_fold_order,
            ),
            Mistake(
                "flipped_positions",
                "`~` gives the other rows only for a mask of True and False. Applied to row "
                "numbers, it counts them from the other end.",
                "Use `held_out = folds == fold`, without `np.where`.",
                lambda X, y, folds: _predicted(X, y, folds, lambda f, k: f[::-1] == k, np.equal),
            ),
            Mistake(
                "folds_repeated",
                "You visit a fold once for each of its rows, so large folds count too much.",
                "Loop over `np.unique(folds)`.",
                _once_for_each_row,
            ),
        ],
        hints=[
            "Start with `predictions = np.zeros(len(y))`, and loop over `np.unique(folds)`.",
            "With `held_out = folds == fold`, fit on `X[~held_out]` and fill in "
            "`predictions[held_out]`.",
        ],
        explanation="Each row is predicted once, by a fit that never saw it, so this RMSE is a "
        "validation error.",
    ),
    Result(
        name="power_and_weight",
        answer=2.52537,
        working="""
            two_features = np.column_stack([1 / power, 1 / pounds])
            answer = cross_validate(add_intercept(two_features), mpg, folds)
        """,
        wrong={
            2.45384: (
                "training_error",
                "That is the training error.",
                "Each car must be predicted by a fit that did not see it.",
            ),
            2.54425: (
                "no_intercept",
                "The column of ones is missing.",
                "`add_intercept` puts it in front.",
            ),
            2.57967: (
                "not_inverted",
                "The second feature is `pounds` itself.",
                "Use `1 / pounds`.",
            ),
        },
        otherwise="Other folds give a different RMSE, so use the lesson's own folds.",
        hints=[
            "`np.column_stack([1 / power, 1 / pounds])` makes the two columns.",
            "Add the ones with `add_intercept`, and pass that to your `cross_validate`, with "
            "`mpg` and `folds`. If you skipped that exercise, check its solution first.",
        ],
        explanation="The car's weight lowers the validation error a little, and it does so with "
        "other shuffles too. With an RMSE of 2.53, this is the best model of the lesson so far.",
    ),
]
