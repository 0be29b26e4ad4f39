"""The linear model: its cost, its gradient, its features and its exact fit.

In `cost`, `gradient` and `normal_equation`, X is the design matrix, column of ones included.
"""

import numpy as np
from numpy.typing import ArrayLike

from helpers._inputs import (
    Floats,
    as_examples,
    as_matrix,
    as_parameters,
    as_vector,
    require_count,
    require_paired,
)

__all__ = [
    "add_intercept",
    "cost",
    "gradient",
    "normal_equation",
    "polynomial_features",
    "rmse",
    "standardize",
]


def add_intercept(X: ArrayLike) -> Floats:
    """Put a column of ones in front of the features, making the design matrix (lesson 03)."""
    features = as_matrix(X, "X")
    return np.column_stack([np.ones(len(features)), features])


def cost(X: ArrayLike, y: ArrayLike, theta: ArrayLike) -> float:
    """J = (1/2m) Σ (h − y)², half the mean squared residual (lessons 01 and 03)."""
    X, y = as_examples(X, y)
    residuals = X @ as_parameters(theta, X) - y
    return float(residuals @ residuals / (2 * len(y)))


def gradient(X: ArrayLike, y: ArrayLike, theta: ArrayLike) -> Floats:
    """Xᵀ(Xθ − y)/m, every partial derivative of the cost (lessons 02 and 03)."""
    X, y = as_examples(X, y)
    residuals = X @ as_parameters(theta, X) - y
    return X.T @ residuals / len(y)


def rmse(y: ArrayLike, predictions: ArrayLike) -> float:
    """The root mean squared error, in the units of y (lesson 01)."""
    predicted, actual = as_vector(predictions, "predictions"), as_vector(y, "y")
    require_paired(predictions, y, "predictions")
    return float(np.sqrt(np.mean((predicted - actual) ** 2)))


def standardize(X_train: ArrayLike, X_new: ArrayLike | None = None) -> Floats:
    """(x − μ)/σ for each column, with the μ and σ of the training rows (lesson 03).

    Scales `X_new` if it is given, otherwise the training rows. The result is always a matrix.
    A column that is constant in training is only centred.
    """
    train = as_matrix(X_train, "X_train")
    new = train if X_new is None else as_matrix(X_new, "X_new")
    if new.shape[1] != train.shape[1]:
        raise ValueError(
            f"X_train has {train.shape[1]} column(s) but X_new has {new.shape[1]}. "
            "Write a single new row in double brackets: [[1500, 3]]."
        )
    # σ == 0 would miss columns that differ only by rounding, as 0.1 + 0.2 does from 0.3.
    constant = np.ptp(train, axis=0) <= 1e-14 * np.abs(train).max(axis=0)
    return (new - train.mean(axis=0)) / np.where(constant, 1, train.std(axis=0))


def polynomial_features(x: ArrayLike, degree: int) -> Floats:
    """The columns x¹, x², …, x^degree, as floats (lesson 05)."""
    require_count(degree, "degree")
    with np.errstate(over="raise"):
        try:
            return as_vector(x, "x")[:, np.newaxis] ** np.arange(1, degree + 1)
        except FloatingPointError:
            raise ValueError(
                f"x to the power {degree} is too large for a float. Scale x or lower the degree."
            ) from None


def normal_equation(X: ArrayLike, y: ArrayLike) -> Floats:
    """The θ of least cost, which solves XᵀXθ = Xᵀy (lesson 06).

    It never forms XᵀX, which would lose twice the digits. If columns are redundant, many θ tie
    for the least cost, and this is the shortest one in the units of the scaled columns.
    """
    X, y = as_examples(X, y)
    # Left unscaled, a column of small numbers beside one of huge numbers passes for redundant.
    sizes = np.abs(X).max(axis=0)
    sizes[sizes == 0] = 1
    return np.linalg.lstsq(X / sizes, y)[0] / sizes
