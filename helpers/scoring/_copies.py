"""Find the rows that are copies of each other, which a model could answer from memory."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import is_float_dtype

from helpers._inputs import Floats

Labels = NDArray[np.intp]


def find_copies(X: pd.DataFrame, y: Floats, time: str | None) -> Labels | None:
    """A label for each row, which its copies share. None if chance explains the repeats.

    Rows that agree by chance will turn up among new rows too, so the folds should mix them.
    """
    # A new order number does not make a new row, but a new time does.
    telling = [column for name, column in X.items() if name == time or not _is_numbering(column)]
    ranks = np.unique(y, return_inverse=True)[1]
    codes = np.column_stack([*(column.factorize()[0] for column in telling), ranks])
    labels = _labels(codes)
    if not _repeats(labels):
        return None
    # With a few columns of a few values each, rows repeat even when every column is shuffled.
    shuffled = _labels(np.random.default_rng(0).permuted(codes, axis=0))
    # With a rounded target, rows that agree but for one step of it are as common as repeats.
    one_step_up = np.column_stack([codes[:, :-1], ranks + 1])
    own, stepped = np.split(_labels(np.vstack([codes, one_step_up])), 2)
    near_repeats = np.isin(stepped, own).sum()
    if _repeats(labels) < 2 * _repeats(shuffled) or _repeats(labels) < near_repeats:
        return None
    return labels


def _labels(codes: Labels) -> Labels:
    return pd.DataFrame(codes).groupby(list(range(codes.shape[1])), sort=False).ngroup().to_numpy()


def _repeats(labels: Labels) -> int:
    return int(len(labels) - labels.max() - 1)


def _is_numbering(column: pd.Series) -> bool:
    return is_float_dtype(column) and not (column % 1).any() and column.is_unique
