"""Give any table the columns and types that a model was fitted on."""

from collections.abc import Hashable

import numpy as np
import pandas as pd

from helpers.scoring._labels import as_text
from helpers.scoring._plan import Use
from helpers.scoring._rows import require_table
from helpers.tables._dates import Writing, find_writing


class Features:
    """The features of the training rows. `X` has floats, dates and text, and names of text."""

    def __init__(self, rows: pd.DataFrame, uses: dict[Hashable, Use]) -> None:
        self.uses = {name: use for name, use in uses.items() if use.is_feature}
        self.writings = {str(name): use.writing for name, use in self.uses.items() if use.writing}
        for name, writing in self.writings.items():
            require_certain(name, writing)
        for use in self.uses.values():
            if use.question:
                raise ValueError(use.question)
        self.X = self._convert(rows, are_new=False)

    def named(self, kind_or_encoding: str) -> list[str]:
        uses = self.uses.items()
        return [str(name) for name, use in uses if kind_or_encoding in (use.kind, use.encoding)]

    def conform(self, table: pd.DataFrame) -> pd.DataFrame:
        require_table(table)
        absent = [name for name in self.uses if name not in table.columns]
        if absent:
            raise ValueError(
                f"The new rows lack {', '.join(map(repr, absent))}, which the model uses. Add or "
                f"rename that, or leave it out and fit again. Their columns are {[*table][:50]}."
            )
        return self._convert(table, are_new=True)

    def _convert(self, table: pd.DataFrame, are_new: bool) -> pd.DataFrame:
        table = pd.DataFrame(table).reset_index(drop=True)
        converted = {}
        for name, use in self.uses.items():
            column = table[name]
            if use.writing:
                writing = find_writing(column, use.writing) if are_new else use.writing
                converted[str(name)] = _as_dates(column, writing)
            else:
                converted[str(name)] = (_as_numbers if use.kind == "number" else as_text)(column)
        return pd.DataFrame(converted)


def require_certain(name: Hashable, writing: Writing) -> None:
    if writing.doubt:
        raise ValueError(f"In {name!r}, {writing.doubt}.")


def _as_dates(column: pd.Series, writing: Writing) -> pd.Series:
    require_certain(column.name, writing)
    dates = writing.read(column)
    _refuse(column, dates.isna(), "a date, written as in the training rows")
    return dates


def _as_numbers(column: pd.Series) -> pd.Series:
    numbers = pd.to_numeric(column, errors="coerce").astype(float)
    _refuse(column, ~np.isfinite(numbers), "a finite number")
    return numbers


def _refuse(column: pd.Series, is_unread: pd.Series, wanted: str) -> None:
    wrong = column[is_unread & column.notna()]
    if len(wrong):
        raise ValueError(
            f"{column.name!r} has {wrong.tolist()[0]!r} in row {wrong.index[0]} (counting from 0), "
            f"where the model needs {wanted}. Correct it, or leave the cell empty."
        )
