"""Check the learner's table, and keep the rows that a model can learn from (lesson 11)."""

import difflib
from collections.abc import Collection, Hashable

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from helpers.scoring._target import is_binary
from helpers.tables._source import source_of

FOLDS = 5
# Every fold's training rows are themselves split into folds for cross-fitting.
FEWEST_ROWS = 20
_FEW_CLASSES = 5
_WHAT_A_TARGET_IS = (
    "It must be numbers, or two classes such as yes and no. "
    "For more classes, see scikit-learn's guide to classification."
)


def usable_rows(
    table: pd.DataFrame, target: str, groups: str | None = None, *, leave_out: Collection[str] = ()
) -> pd.DataFrame:
    """The rows that have a target, less the columns in `leave_out`.

    Raises a ValueError if the table cannot be scored.
    """
    require_table(table)
    require_column(table, target, "use as the target")
    unwanted = require_columns(table, leave_out, "leave out")
    # No model sees these two as features anyway, and the scoring needs them.
    table = table.drop(columns=[name for name in unwanted if name not in (target, groups)])
    rows = table[table[target].notna()].infer_objects()
    if len(rows) and not (is_numeric_dtype(rows[target]) or is_binary(rows[target])):
        raise ValueError(_why_text(table, target))
    if len(rows) < FEWEST_ROWS:
        raise ValueError(
            f"Only {len(rows)} rows have a value for {target!r}, which is too few. "
            f"Cross-validation needs at least {FEWEST_ROWS} rows."
        )
    for name, column in rows.select_dtypes("floating").items():
        if np.isinf(column).any():
            raise ValueError(f"{name!r} holds infinity. Replace it with NaN, or drop those rows.")
    if rows[target].nunique() == 1:
        raise ValueError(
            f"The target {target!r} is the same in every row: there is nothing to predict."
        )
    if is_binary(rows[target]):
        _require_both_classes(rows[target])
    if groups is not None:
        require_column(table, groups, "use as groups")
        if groups == target:
            raise ValueError("groups must name another column than the target.")
        count = rows[groups].nunique(dropna=False)
        if count < FOLDS:
            raise ValueError(
                f"{FOLDS} folds need at least {FOLDS} groups, but {groups!r} has {count}."
            )
    return rows


def require_table(table: pd.DataFrame) -> None:
    if not isinstance(table, pd.DataFrame):
        raise ValueError(
            "table must be a data frame. Use read_table(path) to make one from a file."
        )
    repeated = table.columns.map(str).duplicated()
    if repeated.any():
        name = table.columns[repeated][0]
        raise ValueError(f"Several columns are called {name!r}. Rename or drop all but one.")


def require_columns(table: pd.DataFrame, names: Collection[str], role: str) -> list[str]:
    """As a list, also if one name was given alone."""
    columns = [names] if isinstance(names, str) else list(names)
    for name in columns:
        require_column(table, name, role)
    return columns


def require_column(table: pd.DataFrame, name: Hashable, role: str) -> None:
    if isinstance(name, Hashable) and name in table.columns:
        return
    by_spelling = {str(column).casefold(): column for column in table.columns}
    near = [
        by_spelling[match] for match in difflib.get_close_matches(str(name).casefold(), by_spelling)
    ]
    advice = f"Did you mean {' or '.join(map(repr, near))}?" if near else f"It has {[*table][:50]}."
    raise ValueError(f"The table has no column {name!r} to {role}. {advice}")


def _require_both_classes(classes: pd.Series) -> None:
    counts = classes.astype(str).str.casefold().value_counts()
    if counts.min() < FOLDS:
        raise ValueError(
            f"Only {counts.min()} row(s) have {counts.idxmin()!r} for {classes.name!r}. "
            f"A binary target needs at least {FOLDS} rows of each class."
        )


def _why_text(table: pd.DataFrame, target: str) -> str:
    """The reader's note, which knows the line, or else the cell that looks least like a number."""
    for note in source_of(table).notes:
        if note.made_text and note.column == target:
            return f"The target {note.message}"
    cells = table[target].dropna().astype(str)
    labels = cells.unique().tolist()
    if len(labels) == 1:
        return (
            f"The target {target!r} has only one class, {labels[0]!r}. If an empty cell means the "
            "other class, write that class into the empty cells."
        )
    if len(labels) <= _FEW_CLASSES:
        return f"The target {target!r} has the classes {labels}. {_WHAT_A_TARGET_IS}"
    without_digits = cells[~cells.str.contains(r"\d")]
    not_numbers = cells[pd.to_numeric(cells, "coerce").isna()]
    example = next(some.iloc[0] for some in (without_digits, not_numbers, cells) if len(some))
    return f"The target {target!r} holds text, such as {example!r}. {_WHAT_A_TARGET_IS}"
