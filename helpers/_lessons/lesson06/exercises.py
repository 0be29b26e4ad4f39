"""Exercises of lesson 06: the normal equation."""

from functools import partial

import numpy as np

from helpers._kit.checker import Array, Case, Draw, Mistake, Result, Situation, Task, floats


def normal_equation(X: Array, y: Array) -> Array:
    return np.linalg.solve(X.T @ X, X.T @ y)  # solve(A, b) finds the θ of Aθ = b


def fitted_values(X: Array, y: Array) -> Array:
    theta = np.linalg.lstsq(X, y)[0]  # works on X itself, and never forms XᵀX
    return X @ theta


def ridge(X: Array, y: Array, penalty: float) -> Array:
    D = np.eye(X.shape[1])
    D[0, 0] = 0  # the intercept is not penalized
    return np.linalg.solve(X.T @ X + penalty * D, X.T @ y)


def _ridge_but_for(X: Array, y: Array, penalty: float, free: int | None) -> Array:
    penalized = np.ones(X.shape[1])
    if free is not None:
        penalized[free] = 0
    return np.linalg.solve(X.T @ X + penalty * np.diag(penalized), X.T @ y)


def _unless_singular(A: Array, b: Array) -> Array:
    """There the result is all rounding, and no two ways to write the same mistake agree."""
    return np.linalg.solve(A, b) if np.linalg.matrix_rank(A) == len(A) else b * np.nan


def _by_inverse(X: Array, y: Array) -> Array:
    return X @ (np.linalg.inv(X.T @ X) @ X.T @ y)


def _inverse_first(X: Array, y: Array) -> Array:
    try:
        return _by_inverse(X, y)
    except np.linalg.LinAlgError:
        return fitted_values(X, y)


def _with_a_tenth(*x: float) -> Array:
    return np.column_stack([np.ones(len(x)), x, 0.1 * floats(*x)])


def _maybe_redundant(draw: Draw) -> Case:
    """A copy of a column, a multiple of one, or zeros, at any place after the ones."""
    X, y = draw.design(rows_per_column=2)
    if draw.in_turn([False, True]):
        extra = draw.in_turn([1, 2, 0]) * X[:, -1]
        X = np.insert(X, draw.random.integers(1, X.shape[1] + 1), extra, axis=1)
    return X, y


def _penalized(draw: Draw) -> Case:
    penalty = draw.in_turn([0.5, 3, 0, 1000.0, 0.01])
    # Only with a penalty is there one best θ for fewer rows than columns.
    return *draw.design(rows_per_column=0 if penalty else 2), penalty


_OWN_INTERCEPT = (
    "The weights are right, but θ₀ is 0.",
    "scikit-learn fits an intercept of its own, and keeps it in `intercept_`, not in `coef_`.",
)
_FITS = [
    (floats([1, 1], [1, 2], [1, 3]), floats(2, 4, 7)),
    (floats([1, 0], [1, 2], [1, -1], [1, 5]), floats(1, 0, 2, 7)),
    (floats([1, 2, 0], [1, -1, 3], [1, 4, 1], [1, 0, 5], [1, 3, 3]), floats(3, -2, 8, 1, 0)),
]

EXERCISES = [
    Task(
        name="normal_equation",
        solution=normal_equation,
        cases=_FITS,
        generate=lambda draw: draw.design(rows_per_column=2),
        mistakes=[
            Mistake(
                "elementwise_inverse",
                "`/ A` and `A ** -1` divide by each entry on its own, which does not undo a "
                "matrix.",
                "Use `np.linalg.solve(A, b)`.",
                lambda X, y: X.T @ y / (X.T @ X),
                lambda X, y: (1 / (X.T @ X)) @ X.T @ y,
            ),
            Mistake(
                "not_solved",
                "You multiplied by XᵀX where you need to undo it.",
                "Use `np.linalg.solve(A, b)`.",
                lambda X, y: X.T @ X @ X.T @ y,
            ),
            Mistake(
                "predictions",
                "Those are the predictions Xθ.",
                "Return θ itself.",
                fitted_values,
            ),
            Mistake(
                "intercept_missing",
                *_OWN_INTERCEPT,
                lambda X, y: np.append(0, normal_equation(X, y)[1:]),
            ),
            Mistake(
                "extra_ones",
                "You have one parameter too many.",
                "X has its column of ones already, so add no other.",
                lambda X, y: np.linalg.lstsq(np.column_stack([X[:, 0], X]), y)[0],
            ),
        ],
        hints=[
            "The equation has the form Aθ = b. What are A and b?",
            "A is `X.T @ X`, b is `X.T @ y`, and `np.linalg.solve(A, b)` finds θ.",
        ],
        explanation="XᵀX holds the dot product of every pair of columns, and Xᵀy holds the dot "
        "product of each column with y.",
    ),
    Task(
        name="fitted_values",
        solution=fitted_values,
        starter=_by_inverse,
        # Small integers keep XᵀX exactly singular, so that `inv` fails alike on every processor.
        cases=[
            _FITS[0],
            (floats([1, 1, 2], [1, 2, 4], [1, 3, 6]), floats(2, 4, 7)),
            (floats([1, 0, 1], [1, 1, 0], [1, 0, 1], [1, 1, 0]), floats(1, 5, 3, 9)),
            (floats([1, 2, 0, 4], [1, 0, 2, 0]), floats(3, 5)),
            (floats([1, 1, 2, 0], [1, 2, 4, 1], [1, 3, 6, 0], [1, 4, 8, 3]), floats(2, 4, 7, 1)),
            # Here rounding hides the redundancy, and `inv` returns nonsense. Whether it does
            # depends on the processor, so there are two.
            (_with_a_tenth(1, 2, 3, 5), floats(2, 4, 7, 8)),
            (_with_a_tenth(3, 7, 4, 9, 6), floats(1, 6, 2, 9, 3)),
        ],
        generate=_maybe_redundant,
        situations=[
            Situation(
                "column_of_zeros",
                "a column of X is all zeros",
                lambda X, y: not X.any(axis=0).all(),
                "Scaling such a column divides by 0. `lstsq` copes with it as it is.",
            ),
            Situation(
                "redundant_columns",
                "X has a redundant column",
                lambda X, y: np.linalg.matrix_rank(X) < X.shape[1],
                "Any column may be a combination of others, and rounding can hide it. "
                "`np.linalg.lstsq` on X itself deals with that.",
            ),
        ],
        mistakes=[
            Mistake(
                "returned_theta",
                "That is θ.",
                "Multiply it by X to get the predictions.",
                lambda X, y: np.linalg.lstsq(X, y)[0],
            ),
            Mistake(
                "dropped_last_column",
                "You always drop the last column, even when it is not redundant.",
                "Keep every column, and let `np.linalg.lstsq` deal with any that is redundant.",
                lambda X, y: fitted_values(X[:, :-1], y),
            ),
            Mistake(
                "penalized",
                "A ridge penalty makes the equation solvable, but it changes the fit, so these "
                "are not the least-squares predictions.",
                "Use `np.linalg.lstsq` on X.",
                *(
                    lambda X, y, p=penalty, free=free: X @ _ridge_but_for(X, y, p, free)
                    for penalty in (1000, 1, 0.1, 0.01, 1e-3, 1e-6)
                    for free in (0, None)
                ),
            ),
            Mistake(
                "trusts_the_error",
                "You still use `inv` unless XᵀX is exactly singular. But when one column is 0.1 "
                "times another, rounding hides that, and `inv` returns nonsense with no error.",
                "Use `np.linalg.lstsq` on X every time.",
                _inverse_first,
            ),
        ],
        hints=[
            "`solve` is unreliable too, because XᵀX itself is singular. Which of the "
            "lesson's functions work on X directly?",
            "`np.linalg.lstsq(X, y)` returns four things, and θ is the first.",
        ],
        explanation="With redundant columns, many values of θ tie for the lowest cost. They all "
        "give the same fitted values, and `lstsq` finds one of them.",
    ),
    Task(
        name="ridge",
        solution=ridge,
        cases=[(*_FITS[0], 1.0), (*_FITS[1], 0.0), (*_FITS[1], 10.0), (*_FITS[2], 2.5)],
        generate=_penalized,
        mistakes=[
            Mistake(
                "intercept_penalized",
                "You penalized the intercept too, but ridge leaves it out of the penalty.",
                "The first entry on the diagonal of D must be 0.",
                partial(_ridge_but_for, free=None),
            ),
            Mistake(
                "wrong_entry_freed",
                "You penalize the intercept, and leave one of the weights unpenalized.",
                "The intercept's entry of D is the very first, `D[0, 0]`.",
                *(partial(_ridge_but_for, free=free) for free in (1, -1)),
            ),
            Mistake(
                "intercept_missing", *_OWN_INTERCEPT, lambda *case: np.append(0, ridge(*case)[1:])
            ),
            Mistake(
                "added_everywhere",
                "You added the penalty to every entry of XᵀX.",
                "It belongs on the diagonal only.",
                lambda X, y, p: _unless_singular(X.T @ X + p, X.T @ y),
            ),
            Mistake(
                "flat_diagonal",
                "Your D is a flat array, so it is added to every row of XᵀX.",
                "Make it a matrix, with `np.diag` or `np.eye`.",
                lambda X, y, p: np.linalg.solve(X.T @ X + p * (np.arange(len(X.T)) > 0), X.T @ y),
            ),
            Mistake(
                "penalty_times_m",
                "Your penalty is m times too strong.",
                "Neither XᵀX nor λD is divided by m in the equation.",
                lambda X, y, p: ridge(X, y, p * len(y)),
            ),
            Mistake(
                "penalty_over_m",
                "Your penalty is m times too weak.",
                "Neither XᵀX nor λD is divided by m in the equation.",
                lambda X, y, p: ridge(X, y, p / len(y)),
            ),
            Mistake(
                "penalty_fixed",
                "You add D itself, so λ is always 1.",
                "Multiply D by `penalty`.",
                lambda X, y, p: ridge(X, y, 1),
            ),
        ],
        hints=[
            "`np.eye(k)` is the k × k identity, and X has `X.shape[1]` columns.",
            "Set the top left entry to 0, then solve with `X.T @ X + penalty * D`.",
        ],
        explanation="With the penalty the cost curves upward in every direction, so one θ is best.",
    ),
    Result(
        name="price_a_car",
        answer=17829.2,
        working="""
            design = add_intercept(car_facts)
            weights = np.linalg.solve(design.T @ design, design.T @ car_prices)
            answer = weights @ [1, 150, 3000, 120]
        """,
        wrong={
            16035.3: (
                "no_intercept",
                "That fit has no intercept.",
                "Put the column of ones in front with `add_intercept`.",
            ),
            31393.1: (
                "intercept_not_added",
                "The fit is right, but the prediction lacks θ₀.",
                "The new car needs its leading 1 too.",
            ),
        },
        hints=[
            "`add_intercept(car_facts)` is the design matrix. Solve its normal equation for "
            "`car_prices`.",
            "The prediction is the dot product of θ with `[1, 150, 3000, 120]`.",
        ],
        explanation="scikit-learn gives the same price in one line: "
        "`LinearRegression().fit(car_facts, car_prices).predict([[150, 3000, 120]])`.",
    ),
]
