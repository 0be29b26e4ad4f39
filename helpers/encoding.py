"""Smoothed target encoding (lesson 08)."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from helpers._inputs import as_vector, require_number, require_paired

__all__ = ["m_estimate"]


def m_estimate(keys: ArrayLike, y: ArrayLike, m: float) -> pd.Series:
    """Each category's code: weight · its mean + (1 − weight) · the overall mean.

    The weight is n/(n + m), where n counts the category's rows. A missing key is a category like
    any other, and an unused level of a Categorical gets the overall mean. To encode new rows:
    `new_keys.map(codes).fillna(y.mean())`.
    """
    require_number(m, "m", zero_allowed=True)
    target = pd.Series(as_vector(y, "y"))
    if np.ndim(keys) == 0 or np.shape(keys)[1:] not in [(), (1,)]:
        raise ValueError(f"keys must be a single column, but its shape is {np.shape(keys)}.")
    require_paired(keys, y, "keys")
    column = pd.Series(keys) if np.ndim(keys) == 1 else pd.DataFrame(keys).iloc[:, 0]

    groups = target.groupby(column.reset_index(drop=True), dropna=False, observed=False)
    n, overall_mean = groups.count(), target.mean()
    weight = n / (n + m)
    return (weight * groups.mean() + (1 - weight) * overall_mean).fillna(overall_mean)
