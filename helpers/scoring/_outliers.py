"""Values so far from all others that they are often slips, or stand for "unknown"."""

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
    """Those cells: at either end, a few rows, or any number of rows with one value."""
    if not is_numeric_dtype(column):
        return column.iloc[:0]
    values, counts = np.unique(column.dropna().to_numpy(float), return_counts=True)
    far = [*_at_the_start(values, counts), *_at_the_start(values[::-1], counts[::-1])]
    return column[column.isin(far)]


def _at_the_start(values: Floats, counts: NDArray[np.intp]) -> Floats:
    most = max(1, (counts.cumsum() <= _A_FEW_ROWS).sum())
    for count in range(min(most, len(values) - _FEWEST_OTHERS), 0, -1):
        first, others = values[:count], values[count:]
        if abs(first[-1] - others[0]) > _FAR * np.ptp(others):
            return first
    return values[:0]


def describe(outliers: pd.Series) -> str:
    values = [f"{value:.15g}" for value in outliers.unique()]
    verb = "is" if len(values) == 1 else "are"
    return f"{listed(values)} {verb} far from all other values, in row {listed(outliers.index)}"


def settle_outliers(rows: pd.DataFrame, target: str, answer: str | None) -> pd.DataFrame:
    """The rows to learn from. One wild target decides the RMSE, and so the choice of a model."""
    outliers = find_outliers(rows[target])
    if outliers.empty or answer == "keep":
        return rows
    if answer is None:
        raise ValueError(
            f"In {target!r}, {describe(outliers)} (counting from 0). That would decide every "
            "score. Pass outliers='skip' to leave such rows out, or outliers='keep' if they are "
            "right and new rows may be like them."
        )
    return rows[~rows[target].isin(outliers)]
