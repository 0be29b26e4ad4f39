"""Smoothed target encoding (lesson 08)."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from helpers._inputs import as_vector, require_number, require_paired

__all__ = ["estimate_m", "m_estimate"]


def m_estimate(keys: ArrayLike, y: ArrayLike, m: float) -> pd.Series:
    """Each category's encoded value: weight · its mean + (1 − weight) · the overall mean.

    `keys` holds each row's category, and `y` its target. The weight is n/(n + m), where n counts
    the category's rows. Missing values in `keys` form a category of their own, and an unused level
    of a Categorical gets the overall mean. To encode new rows with the result, `encoded`, use
    `new_keys.map(encoded).fillna(y.mean())`.
    """
    require_number(m, "m", zero_allowed=True)
    target, column = _paired(keys, y)
    groups = target.groupby(column, dropna=False, observed=False)
    n, overall_mean = groups.count(), target.mean()
    weight = n / (n + m)
    return (weight * groups.mean() + (1 - weight) * overall_mean).fillna(overall_mean)


def estimate_m(keys: ArrayLike, y: ArrayLike) -> float:
    """A good m: the variance within categories divided by the variance between their true means.

    This is an empirical Bayes estimate, with both variances from a one-way analysis of variance.
    It is infinite if the categories' means differ no more than noise alone would explain.
    """
    target, column = _paired(keys, y)
    groups = target.groupby(column, dropna=False, observed=True)
    n, own_means = groups.size(), groups.transform("mean")
    if not 1 < len(n) < len(target):
        raise ValueError(
            "To estimate m, keys must have at least two categories, and one of them must repeat. "
            f"Here the number of categories is {len(n)}, and the number of rows is {len(target)}."
        )
    within = ((target - own_means) ** 2).sum() / (len(target) - len(n))
    observed = ((own_means - target.mean()) ** 2).sum()
    from_noise = (len(n) - 1) * within
    between = (observed - from_noise) / (len(target) - (n**2).sum() / len(target))
    return float(within / between) if between > 0 else np.inf


def _paired(keys: ArrayLike, y: ArrayLike) -> tuple[pd.Series, pd.Series]:
    """The targets and the categories, both indexed by position."""
    target = pd.Series(as_vector(y, "y"))
    if np.ndim(keys) == 0 or np.shape(keys)[1:] not in [(), (1,)]:
        raise ValueError(f"keys must be a single column, but its shape is {np.shape(keys)}.")
    require_paired(keys, y, "keys")
    column = pd.Series(keys) if np.ndim(keys) == 1 else pd.DataFrame(keys).iloc[:, 0]
    return target, column.reset_index(drop=True)
