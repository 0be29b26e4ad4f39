"""Numbers that only name the rows. In a sorted file they can leak the target (lesson 10)."""

import re

import numpy as np
import pandas as pd
from pandas.api.types import is_bool_dtype, is_numeric_dtype

_NUMBER = "(key|no|nr|num|number|#)"
_NAME_OF_AN_ID = re.compile(
    r"\bu?id\b|^(row ?names?|unnamed \d+)$"
    rf"|\b(order|invoice|serial|ticket|account|customer|user|patient|row) ?(id|{_NUMBER})$"
)
# These may also be amounts, as "Visitors (no.)" is. A week's number is neither: it is a time.
_MAYBE_THAT_NAME = re.compile(rf"^(?!.*(day|week|month|year))(.* )?{_NUMBER}$|^(index|idx|row)$")
_NEARLY_ALL = 0.98  # an order number may be missing or mistyped, but prices repeat more than that
_MOST = 0.9  # leaves room for some repeated rows
_YEARS = (1600, 2100)


def is_an_id(column: pd.Series, all_names: pd.Index) -> bool | None:
    """None if only the learner can say: it counts the rows, or has such a name, but not both."""
    if not is_whole(column) or 2 * column.nunique() < len(column):  # a shop's id is a category
        return False
    words = words_in(column.name)
    # pandas and R save their row numbers without a name, which `read_table` calls column 1.
    # R's readr calls it ...1.
    is_nameless = column.name == "column 1" and "column 2" not in all_names
    if is_nameless or column.name == "...1" or _NAME_OF_AN_ID.search(words):
        return True
    if holds_years(column) or column.nunique() < _MOST * len(column):
        return False
    if column.name == "X":  # R gives this name to row numbers, and people give it to a feature
        return None
    numbers = column.dropna().drop_duplicates()
    counts_the_rows = numbers.is_monotonic_increasing or np.ptp(numbers) < 2 * len(numbers)
    has_such_a_name = bool(_MAYBE_THAT_NAME.search(words))
    return has_such_a_name if has_such_a_name == counts_the_rows else None


def holds_years(column: pd.Series) -> bool:
    return is_whole(column) and column.dropna().between(*_YEARS).all()


def differs_in_every_row(column: pd.Series) -> bool:
    return is_whole(column) and column.nunique() >= _NEARLY_ALL * len(column)


def is_whole(column: pd.Series) -> bool:
    return is_numeric_dtype(column) and not is_bool_dtype(column) and not (column % 1).any()


def words_in(name: object) -> str:
    """PassengerId, passenger_id and "Passenger ID." all give "passenger id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", str(name))
    return " ".join(re.findall(r"[^\W_]+|#", spaced.lower()))
