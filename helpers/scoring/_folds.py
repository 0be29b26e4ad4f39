"""Which rows train a model, and which are held out to validate it."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import is_numeric_dtype
from sklearn.model_selection import GroupKFold, KFold

from helpers._inputs import Floats
from helpers.scoring._dates import TO_DAYS
from helpers.scoring._features import require_certain
from helpers.scoring._rows import FOLDS
from helpers.tables._dates import apply, find_writing

Positions = NDArray[np.intp]
Folds = list[tuple[Positions, Positions]]
_FEWEST_TO_TRAIN = 10


class TooFewRows(ValueError):
    """The times do not leave enough rows to train on, and to validate on."""


def splitter(by_group: bool, count: int = FOLDS) -> KFold | GroupKFold:
    return (GroupKFold if by_group else KFold)(count, shuffle=True, random_state=0)


def shuffled_folds(count: int, groups: Positions | None) -> Folds:
    """Seeded positions. No group is on both sides of a fold."""
    return list(splitter(groups is not None).split(np.arange(count), groups=groups))


def time_based_folds(moments: pd.Series, groups: Positions | None) -> Folds:
    """The latest fifth of the rows in five parts, each with the earlier rows of other groups."""
    earlier, later = _earlier_and_later(moments)
    keys = np.arange(len(moments)) if groups is None else groups
    too_few = TooFewRows(
        f"{moments.name!r} divides the rows into {len(earlier)} earlier and {len(later)} later. "
        f"That is too few: validation needs {FOLDS} later rows (or groups), and training needs "
        f"{_FEWEST_TO_TRAIN} earlier rows (of two other groups)."
    )
    if len(np.unique(keys[later])) < FOLDS:
        raise too_few
    folds = []
    for _, part in shuffled_folds(len(later), None if groups is None else groups[later]):
        test = later[part]
        train = earlier[~np.isin(keys[earlier], keys[test])]
        if len(train) < _FEWEST_TO_TRAIN or len(np.unique(keys[train])) < 2:
            raise too_few
        folds.append((train, test))
    return folds


def _earlier_and_later(moments: pd.Series) -> tuple[Positions, Positions]:
    """Cut as near to the last fifth as ties allow. A row without a time is on neither side."""
    values = _as_numbers(moments)
    distinct, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    if len(distinct) < 2:
        raise TooFewRows(f"time needs earlier and later rows, but {moments.name!r} never varies.")
    share_earlier = counts.cumsum()[:-1] / counts.sum()
    cut = distinct[1 + np.abs(share_earlier - (1 - 1 / FOLDS)).argmin()]
    return np.flatnonzero(values < cut), np.flatnonzero(values >= cut)


def _as_numbers(moments: pd.Series) -> Floats:
    if is_numeric_dtype(moments):
        return moments.to_numpy(float, na_value=np.nan)
    writing = find_writing(moments)
    require_certain(moments.name, writing)
    dates = writing.read(moments)
    strays = moments[moments.notna() & dates.isna()]
    if len(strays):
        raise ValueError(
            f"time needs numbers or dates, but {moments.name!r} has {strays.iloc[0]!r}. "
            "Write dates like 2024-01-31."
        )
    return apply(TO_DAYS, dates).to_numpy(float)
