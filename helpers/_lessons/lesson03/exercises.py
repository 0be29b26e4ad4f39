"""Exercises of lesson 03: many features."""

import numpy as np

from helpers._kit.checker import Array, Case, Draw, Mistake, Number, Result, Task, floats


def cost(X: Array, y: Array, theta: Array) -> Number:
    residuals = X @ theta - y  # one for each example
    return np.sum(residuals**2) / (2 * len(y))


def gradient(X: Array, y: Array, theta: Array) -> Array:
    residuals = X @ theta - y
    return X.T @ residuals / len(y)  # (columns, m) @ (m,) gives one sum for each column


def standardize(X_train: Array, X_new: Array) -> Array:
    # One μ and one σ for each column, from the training rows alone.
    mu = X_train.mean(axis=0)
    sigma = X_train.std(axis=0)
    return (X_new - mu) / sigma


def _scaled_by(centre_of: Array, spread_of: Array, X: Array, axis: int | None, ddof: int) -> Array:
    return np.asarray((X - centre_of.mean(axis=axis)) / spread_of.std(axis=axis, ddof=ddof))


def _old_and_new_rows(draw: Draw) -> Case:
    train = draw.table(max(draw.rows, 3), draw.features)
    return train, draw.table(draw.in_turn([2, 1, len(train), 5]), draw.features)


_FITS = [
    (floats([1, 1], [1, 2], [1, 3]), floats(2, 4, 6), floats(0, 0)),
    (floats([1, 1], [1, 2], [1, 3]), floats(2, 4, 6), floats(0, 2)),
    (floats([1, 0], [1, 2], [1, -1], [1, 4], [1, 3]), floats(1, 0, 2, 7, 3), np.array([1, 2])),
    (floats([1, 2, 0], [1, -1, 3], [1, 4, 1], [1, 0, 5]), floats(3, -2, 8, 1), floats(0.5, 1, -1)),
]
_BROADCAST = (
    "You combined a column with a flat array, so every prediction was compared with every y, in "
    "an m × m table.",
    "Keep y and θ flat (one-dimensional), with no `reshape(-1, 1)`.",
)
_DDOFS = (0, 1)

EXERCISES = [
    Task(
        name="cost",
        solution=cost,
        cases=_FITS,
        generate=Draw.fit,
        mistakes=[
            Mistake(
                "precedence",
                "`1/2*m` is (1/2) × m, so you multiplied by m.",
                "Put the divisor in brackets: `(2 * m)`.",
                lambda X, y, theta: cost(X, y, theta) * len(y) ** 2,
            ),
            Mistake(
                "no_half",
                "That is the mean squared error.",
                "J is half of it: divide by 2m, not by m.",
                lambda *case: 2 * cost(*case),
            ),
            Mistake(
                "not_averaged",
                "You have the ½, but the 1/m is missing or cancelled, so your cost grows with the "
                "number of examples.",
                "Divide the sum by `(2 * m)`.",
                lambda X, y, theta: cost(X, y, theta) * len(y),
            ),
            Mistake(
                "only_summed",
                "That is the residual sum of squares, the RSS.",
                "Divide it by 2m.",
                lambda X, y, theta: cost(X, y, theta) * 2 * len(y),
            ),
            Mistake(
                "divided_by_columns",
                "You divided by the number of columns.",
                "m is the number of rows, `len(y)`.",
                lambda X, y, theta: cost(X, y, theta) * len(y) / len(theta),
            ),
            Mistake(
                "not_squared",
                "In your cost, positive and negative residuals cancel.",
                "Square the residuals.",
                lambda X, y, theta: np.mean(X @ theta - y) / 2,
                lambda X, y, theta: np.mean(y - X @ theta) / 2,
            ),
            Mistake(
                "variance",
                "That is the spread of the residuals around their mean, which forgives a line "
                "that is always too high.",
                "Square the residuals themselves.",
                lambda X, y, theta: np.var(X @ theta - y) / 2,
            ),
            Mistake(
                "squared_last",
                "You squared the total of the residuals.",
                "Square each one first, then add them up.",
                lambda X, y, theta: np.sum(X @ theta - y) ** 2 / (2 * len(y)),
                lambda X, y, theta: np.mean(X @ theta - y) ** 2 / 2,
            ),
            Mistake(
                "broadcast",
                *_BROADCAST,
                lambda X, y, theta: cost(X, y[:, np.newaxis], theta),
                lambda X, y, theta: cost(X, y[:, np.newaxis], theta) / len(y),
            ),
        ],
        hints=[
            "`X @ theta` is every prediction at once.",
            "Subtract y, square, add up, and divide by `(2 * len(y))`.",
        ],
        explanation="`X @ theta` does both loops, over the examples and over the features.",
    ),
    Task(
        name="gradient",
        solution=gradient,
        cases=_FITS,
        generate=Draw.fit,
        mistakes=[
            Mistake(
                "summed",
                "Your gradient is m times too large.",
                "Divide the sums by the number of examples.",
                lambda X, y, theta: gradient(X, y, theta) * len(y),
            ),
            Mistake(
                "doubled",
                "Your gradient is twice as large as it should be.",
                "The 2 from the square cancels the ½ in J, leaving 1/m.",
                lambda *case: 2 * gradient(*case),
            ),
            Mistake(
                "halved",
                "Your gradient is half what it should be.",
                "The ½ in J cancels, leaving 1/m.",
                lambda *case: gradient(*case) / 2,
            ),
            Mistake(
                "divided_by_columns",
                "You divided by the number of columns.",
                "m is the number of rows, `len(y)`.",
                lambda X, y, theta: gradient(X, y, theta) * len(y) / len(theta),
            ),
            Mistake(
                "sign",
                "Every sign is flipped.",
                "The residual is the prediction minus y.",
                lambda *case: -gradient(*case),
            ),
            Mistake(
                "broadcast",
                *_BROADCAST,
                lambda X, y, theta: gradient(X, y[:, np.newaxis], theta),
                lambda X, y, theta: gradient(X, y, theta[:, np.newaxis]),
                lambda X, y, theta: gradient(X, y[:, np.newaxis], theta).ravel(),
            ),
            Mistake(
                "one_number",
                "You added the derivatives together.",
                "`X.T @ residuals` has done the summing already, and holds one sum for each "
                "column: just divide it by m.",
                lambda *case: gradient(*case).sum(),
                lambda X, y, theta: np.mean(X.T @ (X @ theta - y)),
                lambda *case: gradient(*case).mean(),
            ),
        ],
        hints=[
            "The residuals have shape (m,), and the result needs one entry per column of X.",
            "`X.T` has the columns of X as its rows, so `X.T @ residuals` makes every sum at once.",
        ],
        explanation="Row j of `X.T` is feature j, so one product pairs every feature with the "
        "residuals.",
    ),
    Task(
        name="standardize",
        solution=standardize,
        also_correct=[lambda train, new: _scaled_by(train, train, new, 0, ddof=1)],
        cases=[
            (floats([1, 10], [3, 30], [5, 80]), floats([2, 20], [9, 50])),
            (floats([1, 10], [3, 30], [5, 80]), floats([4, 100])),
            (
                np.array([[2104, 3, 1990], [1600, 2, 1955], [2400, 5, 2001], [1416, 2, 1972]]),
                np.array([[3000, 4, 2010], [900, 1, 1930], [1500, 3, 1980]]),
            ),
        ],
        generate=_old_and_new_rows,
        mistakes=[
            Mistake(
                "not_scaled",
                "The new rows came back unscaled.",
                "A model that was trained on standardized features needs standardized rows.",
                lambda train, new: new,
            ),
            Mistake(
                "own_statistics",
                "You scaled the new rows by their own μ or σ, so a house's numbers depend on "
                "which others arrive with it.",
                "Take both from `X_train`.",
                *(lambda train, new, d=d: _scaled_by(new, new, new, 0, d) for d in _DDOFS),
                *(lambda train, new, d=d: _scaled_by(train, new, new, 0, d) for d in _DDOFS),
                *(lambda train, new, d=d: _scaled_by(new, train, new, 0, d) for d in _DDOFS),
                # Libraries give a single row zeros, not 0/0.
                lambda train, new: np.nan_to_num(_scaled_by(new, new, new, 0, 0)),
            ),
            Mistake(
                "no_axis",
                "Your μ or σ is one number for the whole table.",
                "Each column needs its own: pass `axis=0`.",
                *(lambda train, new, d=d: _scaled_by(train, train, new, None, d) for d in _DDOFS),
                lambda train, new: (new - train.mean(axis=0)) / train.std(),
                lambda train, new: (new - train.mean()) / train.std(axis=0),
            ),
            Mistake(
                "scaled_training_rows",
                "You returned the training rows.",
                "Use their μ and σ, but apply them to `X_new`.",
                *(lambda train, new, d=d: _scaled_by(train, train, train, 0, d) for d in _DDOFS),
            ),
            Mistake(
                "variance",
                "You divided by the variance, σ².",
                "Divide by the standard deviation, σ.",
                lambda train, new: (new - train.mean(axis=0)) / train.var(axis=0),
            ),
            Mistake(
                "range",
                "You divided by the range.",
                "That is mean normalization. Standardization divides by σ.",
                lambda train, new: (new - train.mean(axis=0)) / np.ptp(train, axis=0),
            ),
            Mistake(
                "pooled_statistics",
                "Your μ and σ come from the old and new rows together, but the model was trained "
                "before the new ones arrived.",
                "Take both from `X_train`.",
                lambda train, new: standardize(np.vstack([train, new]), new),
            ),
            Mistake(
                "only_centred",
                "You subtracted μ.",
                "Now divide by σ.",
                lambda train, new: new - train.mean(axis=0),
            ),
            Mistake(
                "not_centred",
                "You divided by σ, but your columns are not centred on 0.",
                "Subtract μ first.",
                lambda train, new: new / train.std(axis=0),
            ),
        ],
        hints=[
            "`X_train.mean(axis=0)` gives one mean per column, and `.std(axis=0)` works the "
            "same way.",
            "Subtract the training means from `X_new`, then divide by the training standard "
            "deviations.",
        ],
        explanation="μ and σ are part of the model. They are learned once from the training "
        "rows, and then applied to every new row.",
    ),
    Result(
        name="bedroom_without_size",
        answer=9039.74,
        working="""
            without_size = X[:, [0, 2, 3, 4, 5, 6]]
            weights = regression.normal_equation(without_size, y)
            answer = weights[1]  # the bedrooms have moved up to column 1
        """,
        wrong={
            612.753: (
                "old_position",
                "That is the weight of the year built.",
                "With one column gone, the later ones have each moved up a place.",
            ),
            -14720.4: (
                "not_refitted",
                "That is its weight among all six features.",
                "Take the living area out, and fit again.",
            ),
            7481.2: (
                "standardized",
                "That weight is in dollars per standard deviation.",
                "Use `X`, whose columns are in real units.",
            ),
            6165.87: ("no_intercept", "The column of ones has gone too.", "Keep column 0."),
        },
        otherwise="Does your fit have all the columns of `X` but the living area?",
        hints=[
            "Keep the columns 0, 2, 3, 4, 5 and 6, and pass those to "
            "`regression.normal_equation` with `y`.",
            "It returns a weight for each column that you kept. Which place do the bedrooms "
            "have now?",
        ],
        explanation="With the size left out, a bedroom's weight is positive. Houses with more "
        "bedrooms are bigger, so that weight now includes part of the worth of the size.",
    ),
]
