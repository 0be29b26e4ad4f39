"""Find duplicate rows, which would leak from the training folds into the held-out fold."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import is_datetime64_any_dtype

from helpers._inputs import Floats
from helpers.scoring._ids import differs_in_every_row

Fingerprints = NDArray[np.uint64]  # of cells. Their sum stands for a row.

_NEARLY_ALL = 0.9
_MANY_COPIES = 0.2  # a share of the rows
_FEWEST_DIFFERENT_ROWS = 10  # fewer are too few for the folds
_MOST_COPIES = 5  # of a row, on average. More may be a price list, whose rows will recur.


def find_copies(
    X: pd.DataFrame, y: Floats, time: str | None, together: bool | None
) -> NDArray[np.intp] | None:
    """A group number for each row, which its duplicates share. None if there are no duplicates.

    Where rows with the same features often differ in the target, some also agree in it by chance.
    Those are not duplicates, since new rows will match them as often. `together` overrules this.
    """
    # A new order number does not make a new row, but a new time does.
    names = [name for name in X if name == time or not differs_in_every_row(X[name])]
    if together is False or not names:
        return None
    target = pd.util.hash_array(y)
    cells = {name: _fingerprints(X[name], place) for place, name in enumerate(names)}
    features = sum(cells.values(), np.zeros_like(target))
    for name in names:
        may_hide_copies = name != time and not is_datetime64_any_dtype(X[name])
        if may_hide_copies and _hides_copies(cells[name], features, target):
            features = features - cells[name]
    labels, different = pd.factorize(features + target)
    agree_by_chance = _distinct(features) < _NEARLY_ALL * len(different)
    if together is None and agree_by_chance:
        return None
    if not _FEWEST_DIFFERENT_ROWS <= len(different) < len(y):
        return None
    if together is None and len(y) > _MOST_COPIES * len(different):
        raise ValueError(
            f"The {len(y):,} rows hold only {len(different):,} distinct rows. Pass "
            "copies_together=False if new rows will also be duplicates of these, as sales at fixed "
            "prices are, or copies_together=True if new rows will be different."
        )
    return labels


def _fingerprints(column: pd.Series, place: int) -> Fingerprints:
    """They depend on the column's place, so that a row (1, 2) is not a row (2, 1)."""
    return pd.util.hash_pandas_object(column, index=False).to_numpy() * np.uint64(2 * place + 1)


def _hides_copies(column: Fingerprints, features: Fingerprints, target: Fingerprints) -> bool:
    """As an export's name does: without it many more rows agree, and then always in the target."""
    rest, count = features - column, len(target)
    different = _distinct(rest + target)
    if not count / _MOST_COPIES <= different <= (1 - _MANY_COPIES) * count:
        return False
    are_many_more = _distinct(features + target) - different >= _MANY_COPIES * count
    # Rows agree in a target of few values, such as a rare class, without being duplicates.
    is_telling = _distinct(target) >= _FEWEST_DIFFERENT_ROWS
    return are_many_more and is_telling and _distinct(rest) >= 0.99 * different


def _distinct(fingerprints: Fingerprints) -> int:
    return len(pd.unique(fingerprints))
