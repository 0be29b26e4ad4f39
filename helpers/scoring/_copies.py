"""Find the rows that are copies of each other, which a model could answer from memory."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from helpers._inputs import Floats
from helpers.scoring._ids import differs_in_every_row

_NEARLY_ALL = 0.9
_FEWEST_DIFFERENT_ROWS = 10  # fewer are too few for the folds
_MOST_COPIES = 5  # of a row, on average. More may be a price list, whose rows will recur.


def find_copies(
    X: pd.DataFrame, y: Floats, time: str | None, together: bool | None
) -> NDArray[np.intp] | None:
    """A label for each row, which its copies share. None if the rows are not copies.

    Where rows with the same features often differ in the target, some also agree in it by chance.
    Those are no copies: new rows will agree with them just as often. `together` overrules this.
    """
    # A new order number does not make a new row, but a new time does.
    names = [name for name in X if name == time or not differs_in_every_row(X[name])]
    if together is False or not names:
        return None
    features = pd.util.hash_pandas_object(X[names], index=False).to_numpy()
    labels, different = pd.factorize(features + pd.util.hash_array(y))
    agree_by_chance = len(pd.unique(features)) < _NEARLY_ALL * len(different)
    if together is None and agree_by_chance:
        return None
    if not _FEWEST_DIFFERENT_ROWS <= len(different) < len(y):
        return None
    if together is None and len(y) > _MOST_COPIES * len(different):
        raise ValueError(
            f"The {len(y):,} rows hold only {len(different):,} different ones. Pass "
            "copies_together=False if new rows will repeat these too, as sales at fixed prices "
            "do, or copies_together=True if new rows will be different."
        )
    return labels
