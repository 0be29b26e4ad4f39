"""A table's cells as its file gave them, for writing them out again."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import is_integer_dtype

from helpers.tables._source import Column, source_of


def as_given(table: pd.DataFrame) -> pd.DataFrame:
    """A cell that the learner has changed since, or that came from no file, keeps its value."""
    read = source_of(table).columns
    cells = pd.DataFrame(table).astype(object)
    for name in table.columns.intersection(list(read)):
        cells[name] = pd.Series(_cells(table[name], read[name]), table.index, dtype=object)
    return cells


def _cells(column: pd.Series, read: Column) -> NDArray[np.object_]:
    # Numbered together, equal values get equal numbers, and so do gaps.
    both = np.concatenate([column.to_numpy(object), np.asarray(read.values, object)])
    now, then = np.split(pd.factorize(both)[0], [len(column)])
    # The first cell with that value will do, unless the row still has its place in the file.
    first_with = pd.Series(np.arange(len(then))).groupby(then).first()
    places = first_with.reindex(now, fill_value=-1).to_numpy()
    if is_integer_dtype(column.index):
        own = read.places.take(column.index, mode="clip")
        places = np.where(then[own] == now, own, places)
    return np.where(places >= 0, read.cells[places], column.to_numpy(object))
