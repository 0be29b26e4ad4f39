"""Which rows train a model, and which then test it."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import is_numeric_dtype
from sklearn.model_selection import GroupKFold, KFold

from helpers.scoring import _dates
from helpers.scoring._rows import FOLDS, require_column

Rows = NDArray[np.intp]
Folds = list[tuple[Rows, Rows]]
_FEWEST_TO_TRAIN = 10


def splitter(by_group: bool, count: int = FOLDS) -> KFold | GroupKFold:
    return (GroupKFold if by_group else KFold)(count, shuffle=True, random_state=0)


def make_folds(rows: pd.DataFrame, labels: Rows | None, time: str | None) -> Folds:
    """Seeded positions. No label is on both sides of a fold, and with `time`, tests come later."""
    keys = np.arange(len(rows)) if labels is None else labels
    may_train = may_test = np.ones(len(rows), bool)
    if time is not None:
        may_train, may_test = _earlier_and_later(rows, time)
    tested, folds = np.flatnonzero(may_test), []
    if len(pd.unique(keys[tested])) >= FOLDS:
        groups = None if labels is None else labels[tested]
        for _, test in splitter(labels is not None).split(tested, groups=groups):
            train = np.flatnonzero(may_train & ~np.isin(keys, keys[tested[test]]))
            folds.append((train, tested[test]))
    enough = time is None or all(len(t) >= _FEWEST_TO_TRAIN and np.ptp(keys[t]) for t, _ in folds)
    if not (folds and enough):
        raise ValueError(
            f"{time!r} divides the rows into {may_train.sum()} earlier and {may_test.sum()} later. "
            f"That is too few: testing takes {FOLDS} later rows (or groups), and training "
            f"{_FEWEST_TO_TRAIN} earlier rows (of two other groups)."
        )
    return folds


def _earlier_and_later(rows: pd.DataFrame, time: str) -> tuple[NDArray[np.bool_], ...]:
    """Cut as near to the last fifth as ties allow. A row without a time is on neither side."""
    require_column(rows, time, "use as the time, which must not be left out")
    moments = rows[time]
    if not is_numeric_dtype(moments):
        if (writing := _dates.Writing(moments)).strays:
            raise ValueError(
                f"time needs numbers or dates, but {time!r} has {writing.strays[0]!r}."
            )
        moments = _dates.apply(_dates.TO_DAYS, writing.read(moments))
    values = moments.to_numpy(float, na_value=np.nan)
    distinct, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    if len(distinct) < 2:
        raise ValueError(f"time needs earlier and later rows, but {time!r} never varies.")
    earlier = counts.cumsum()[:-1] / counts.sum()
    cut = distinct[1 + np.abs(earlier - (1 - 1 / FOLDS)).argmin()]
    return values < cut, values >= cut
