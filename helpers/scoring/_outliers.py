"""Outliers: values so far from all others that they are often mistakes, or stand for "unknown"."""

from itertools import product

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import is_numeric_dtype

from helpers._inputs import Floats
from helpers.tables._notes import listed

_FAR = 5  # beyond the other values, in units of their range
_A_FEW_ROWS = 5
_FEWEST_OTHERS = 11


def find_outliers(column: pd.Series) -> pd.Series:
    """Those cells. Both ends are judged together, since an outlier at one hides the other's."""
    if not is_numeric_dtype(column):
        return column.iloc[:0]
    values, counts = np.unique(column.dropna().to_numpy(float), return_counts=True)
    ends = _counts_to_try(values, counts), _counts_to_try(values[::-1], counts[::-1])
    for low, high in product(*ends):
        rest = values[low : len(values) - high]
        if len(rest) < _FEWEST_OTHERS:
            continue
        reach = _FAR * np.ptp(rest)
        is_far = (values < rest[0] - reach) | (values > rest[-1] + reach)
        if is_far.sum() == low + high:
            return column[column.isin(values[is_far])]
    return column.iloc[:0]


def _counts_to_try(values: Floats, counts: NDArray[np.intp]) -> range:
    """How many of the first values may be outliers: those of a few rows, or one like −999."""
    may_be_a_marker = bool(values[:1].any())  # many zeros are simply rows with nothing
    return range(max((counts.cumsum() <= _A_FEW_ROWS).sum(), int(may_be_a_marker)), -1, -1)


def describe(outliers: pd.Series) -> str:
    values = [f"{value:.15g}" for value in outliers.unique()]
    verb = "is" if len(values) == 1 else "are"
    return f"{listed(values)} {verb} far from all other values, in row {listed(outliers.index)}"


def settle_outliers(rows: pd.DataFrame, target: str, answer: str | None) -> pd.DataFrame:
    """The rows to learn from. One outlier can dominate the RMSE, and so the choice of a model."""
    outliers = find_outliers(rows[target])
    if outliers.empty or answer == "keep":
        return rows
    if answer is None:
        raise ValueError(
            f"In {target!r}, {describe(outliers)} (counting from 0). Such outliers would dominate "
            "every RMSE. Pass outliers='skip' to leave their rows out, or outliers='keep' if they "
            "are right and new rows may be like them."
        )
    return rows[~rows[target].isin(outliers)]
