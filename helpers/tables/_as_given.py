"""A table's cells as its file gave them, for writing them out again."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import is_integer_dtype

from helpers.tables._source import source_of


def as_given(table: pd.DataFrame) -> pd.DataFrame:
    """A cell that the learner has changed since, or that came from no file, keeps its value."""
    read = {name: column for name, column in source_of(table).columns.items() if name in table}
    cells = pd.DataFrame(table).astype(object)
    if not read:
        return cells
    now, then = {}, {}
    for name, column in read.items():
        # Numbered together, equal values get equal numbers, and so do missing values.
        both = np.concatenate([cells[name], np.asarray(column.values, object)])
        now[name], distinct = np.split(pd.factorize(both)[0], [len(table)])
        then[name] = distinct[column.places]
    origins = _origins(pd.DataFrame(now, table.index), pd.DataFrame(then))
    for name, column in read.items():
        is_unchanged = now[name] == then[name][origins]
        given = np.where(is_unchanged, column.cells[column.places[origins]], cells[name])
        cells[name] = pd.Series(given, table.index, dtype=object)
    return cells


def _origins(now: pd.DataFrame, then: pd.DataFrame) -> NDArray[np.intp]:
    """Each row's place in the file: its label, unless its values show that it has moved."""
    labels = now.index if is_integer_dtype(now.index) else np.arange(len(now))
    labelled = np.clip(np.asarray(labels), 0, len(then) - 1)
    kept = [name for name in now if now[name].isin(then[name]).all()] or list(now)
    rows, in_file = (pd.util.hash_pandas_object(part[kept], index=False) for part in (now, then))
    first_alike = pd.Series(then.index).groupby(in_file).first()
    found = first_alike.reindex(rows, fill_value=-1).to_numpy()
    has_moved = (rows.to_numpy() != in_file.to_numpy()[labelled]) & (found >= 0)
    return np.where(has_moved, found, labelled)
