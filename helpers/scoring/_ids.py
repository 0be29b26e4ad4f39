"""Numbers that only name the rows. In a sorted file they give the target away (lesson 10)."""

import re

import numpy as np
import pandas as pd
from pandas.api.types import is_bool_dtype, is_numeric_dtype

_NAME_OF_AN_ID = re.compile(
    r"\b(id|uid|key)\b"
    r"|^(?!.*(day|week|month|year))(.* )?(no|nr|num|number|#)$"  # an order's, and not a week's
    r"|^(index|idx|row|row ?names?|unnamed \d+)$"
)
_NEARLY_ALL = 0.98  # an order number may be missing or mistyped, but prices repeat more than that


def is_named_as_an_id(column: pd.Series, all_names: pd.Index) -> bool:
    """And it has a value for every other row at least, unlike the id of a shop."""
    # pandas and R save their row numbers without a name, which `read_table` calls column 1.
    is_nameless = column.name == "column 1" and "column 2" not in all_names
    has_the_name = is_nameless or bool(_NAME_OF_AN_ID.search(words_in(column.name)))
    return has_the_name and is_whole(column) and 2 * column.nunique() >= len(column)


def counts_the_rows(column: pd.Series) -> bool:
    """As a row number does, whatever its name. So may a day of a study, or a dose."""
    if not differs_in_every_row(column):
        return False
    numbers = column.dropna()
    return bool(numbers.is_monotonic_increasing or np.ptp(numbers) < 2 * len(numbers))


def differs_in_every_row(column: pd.Series) -> bool:
    return is_whole(column) and column.nunique() >= _NEARLY_ALL * len(column)


def is_whole(column: pd.Series) -> bool:
    return is_numeric_dtype(column) and not is_bool_dtype(column) and not (column % 1).any()


def words_in(name: object) -> str:
    """PassengerId, passenger_id and "Passenger ID." all give "passenger id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", str(name))
    return " ".join(re.findall(r"[^\W_]+|#", spaced.lower()))
