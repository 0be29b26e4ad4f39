"""Multicollinearity: columns that say what other columns say already."""

from collections.abc import Hashable

import numpy as np
import pandas as pd

_REDUNDANT = 0.99  # the share of a column's variance that the other columns explain


def redundant_columns(features: pd.DataFrame) -> dict[Hashable, list[Hashable]]:
    """For each such column, the ones that it repeats."""
    return _same_groups(features) | sums_of_others(features, _REDUNDANT)


def _same_groups(features: pd.DataFrame) -> dict[Hashable, list[Hashable]]:
    """Columns that sort the rows into the same groups, as a shop's name and its number do."""
    twins: dict[bytes, list[Hashable]] = {}
    for name, column in features.items():
        places, levels = column.factorize(use_na_sentinel=False)
        if 2 * len(levels) <= len(column):
            twins.setdefault(places.tobytes(), []).append(name)
    return {
        name: [other for other in names if other != name]
        for names in twins.values()
        for name in names
        if len(names) > 1
    }


def sums_of_others(table: pd.DataFrame, share: float) -> dict[Hashable, list[Hashable]]:
    """Numbers of whose variance a weighted sum of other numbers explains that share."""
    numbers = table.select_dtypes(["number", "bool"], exclude="timedelta").astype(float)
    numbers = numbers.loc[:, numbers.nunique() > 1]
    if not 1 < numbers.shape[1] <= len(numbers) / 2:  # with fewer rows, anything fits
        return {}
    correlations = np.corrcoef(numbers.fillna(numbers.median()), rowvar=False)
    # Row i of the inverse holds the regression of column i on the others, and 1 / (1 − R²).
    inverse = np.linalg.inv(correlations + 1e-8 * np.eye(len(correlations)))
    found = {}
    for i in np.flatnonzero(1 - 1 / inverse.diagonal() > share):
        weights = pd.Series(np.abs(inverse[i] / inverse[i, i]), numbers.columns)
        others = weights.drop(numbers.columns[i])
        found[numbers.columns[i]] = [*others.index[others >= 0.05 * others.max()]]
    return found
