"""Turn whatever the learner passes into fresh float arrays, or say what is wrong with it."""

from numbers import Integral, Real

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
_MISSING_DATE = -(2.0**63)  # what NaT becomes as a float


def as_floats(values: ArrayLike, name: str) -> Floats:
    """Copy `values` as finite floats: integers would overflow in powers and never take a step."""
    try:
        array = np.array(values, dtype=float)
    except (TypeError, ValueError) as error:
        raise ValueError(
            f"{name} must hold numbers only, in rows of equal length ({error}). "
            "Drop or encode any text, and drop or fill any missing values."
        ) from None
    if array.ndim == 0:
        raise ValueError(f"{name} must be a list or an array of numbers, not {values!r}.")
    if array.size == 0:
        raise ValueError(f"{name} has no rows or no columns. Did a filter remove them all?")
    if (unusable := ~np.isfinite(array) | (array == _MISSING_DATE)).any():
        position = np.argwhere(unusable)[0, 0]
        what = "a missing date" if array[unusable][0] == _MISSING_DATE else "NaN or infinity"
        raise ValueError(
            f"{name} holds {what}, first at position {position} (counting from 0). "
            "Drop those rows or fill them in."
        )
    return array


def as_vector(values: ArrayLike, name: str) -> Floats:
    """Return shape (m,). A column is flattened, or subtracting it would broadcast to m × m."""
    array = as_floats(values, name)
    if array.shape[1:] not in [(), (1,)]:
        raise ValueError(f"{name} must be a single column, but its shape is {array.shape}.")
    return array.ravel()


def as_binary(values: ArrayLike, name: str) -> Floats:
    outcomes = as_vector(values, name)
    if set(outcomes) != {0, 1}:
        raise ValueError(f"{name} must hold only 0s and 1s, and some of each.")
    return outcomes


def as_matrix(values: ArrayLike, name: str) -> Floats:
    """Return shape (m, columns). A flat list is one column."""
    array = as_floats(values, name)
    if array.ndim > 2:
        raise ValueError(f"{name} must be rows and columns, but its shape is {array.shape}.")
    return array.reshape(len(array), -1)


def as_examples(X: ArrayLike, y: ArrayLike, name: str = "X") -> tuple[Floats, Floats]:
    """Return a matrix and the vector of its targets."""
    matrix, target = as_matrix(X, name), as_vector(y, "y")
    require_paired(X, y, name)
    return matrix, target


def as_parameters(theta: ArrayLike, X: Floats, name: str = "theta") -> Floats:
    """Return one parameter for each column of `X`."""
    vector = as_vector(theta, name)
    if len(vector) != X.shape[1]:
        message = (
            f"{name} has {len(vector)} values but X has {X.shape[1]} column(s): there must be one "
            "for each."
        )
        has_ones = (X == 1).all(axis=0).any()
        if len(vector) == X.shape[1] + 1 and not has_ones:
            message += " If X lacks its column of ones, use add_intercept(X)."
        raise ValueError(message)
    return vector


def require_paired(rows: ArrayLike, y: ArrayLike, name: str) -> None:
    """Check that row i of `rows` can only belong to value i of `y`."""
    row_count, y_count = np.shape(rows)[0], np.shape(y)[0]
    if row_count != y_count:
        raise ValueError(
            f"{name} has {row_count} rows but y has {y_count}. Take both from the same rows."
        )
    ours, theirs = getattr(rows, "index", None), getattr(y, "index", None)
    if ours is None or theirs is None or callable(ours) or callable(theirs):  # list.index
        return
    if not ours.equals(theirs) and ours.isin(theirs).all() and theirs.isin(ours).all():
        raise ValueError(
            f"{name} and y have the same index labels in a different order, so it is unclear which "
            "rows belong together. Take both from the same frame, or pass y.to_numpy() to pair "
            "them by position."
        )


def require_number(value: float, name: str, *, zero_allowed: bool = False) -> None:
    """Check that `value` is finite and positive."""
    if not (isinstance(value, Real) and 0 <= value < np.inf and (value > 0 or zero_allowed)):
        bound = "of 0 or more" if zero_allowed else "above 0"
        raise ValueError(f"{name} must be a finite number {bound}, not {value!r}.")


def require_count(value: int, name: str, *, least: int = 1) -> None:
    """Check that `value` is a whole number."""
    if not (isinstance(value, Integral) and value >= least):
        raise ValueError(f"{name} must be an integer of {least} or more, not {value!r}.")
