"""Find the rows that are copies of each other, which a model could answer from memory."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import is_datetime64_any_dtype

from helpers._inputs import Floats
from helpers.scoring._remarks import is_whole

Fingerprints = NDArray[np.uint64]  # of cells. Their sum stands for a row.

_NEARLY_ALL = 0.98  # an order number may have a gap or a slip, but prices repeat more than that
_FEWEST_DIFFERENT_ROWS = 10  # fewer are kinds of row, and too few for the folds
_MANY_COPIES = 0.2  # a share of the rows


def find_copies(X: pd.DataFrame, y: Floats, time: str | None) -> NDArray[np.intp] | None:
    """A label for each row, which its copies share. None if chance explains the repeats.

    Rows that agree by chance will turn up among new rows too, so the folds should mix them.
    """
    # A new order number does not make a new row, but a new time does.
    times = [name for name in X if name == time or is_datetime64_any_dtype(X[name])]
    others = [name for name in X if name not in times and not _is_numbering(X[name])]
    rng = np.random.default_rng(0)
    cells = {}
    for name in times + others:
        codes, levels = X[name].factorize(use_na_sentinel=False)
        cells[name] = rng.integers(2**64, size=len(levels), dtype=np.uint64)[codes]
    ranks = np.unique(y, return_inverse=True)[1]
    by_rank = rng.integers(2**64, size=ranks.max() + 2, dtype=np.uint64)
    target, target_one_up = by_rank[ranks], by_rank[ranks + 1]

    features = sum(cells.values(), np.zeros_like(target))
    for name in others:
        if _hides_copies(features, cells[name], target):
            features -= cells.pop(name)
    repeats = _repeats(features + target)
    # With a few columns of a few values each, rows repeat even when every column is shuffled.
    when_shuffled = _repeats(sum(map(rng.permutation, cells.values()), target))
    # With a rounded target, rows that agree but for one step of it are as common as repeats.
    near_repeats = pd.Series(features + target_one_up).isin(features + target).sum()
    if repeats < max(1, 2 * when_shuffled, near_repeats):
        return None
    labels, different = pd.factorize(features + target)
    return labels if len(different) >= _FEWEST_DIFFERENT_ROWS else None


def _repeats(rows: Fingerprints) -> int:
    return len(rows) - len(pd.unique(rows))


def _is_numbering(column: pd.Series) -> bool:
    return is_whole(column) and column.nunique() >= _NEARLY_ALL * len(column)


def _hides_copies(features: Fingerprints, column: Fingerprints, target: Fingerprints) -> bool:
    """As an export's name does: without it many more rows agree, and then in the target too."""
    rest = features - column
    repeats = _repeats(rest + target)
    if repeats < _MANY_COPIES * len(target):
        return False
    are_many_more = repeats - _repeats(features + target) >= _MANY_COPIES * len(target)
    return are_many_more and repeats >= 0.99 * _repeats(rest)
