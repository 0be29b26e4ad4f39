"""Check the learner's table, and keep the rows that a model can learn from (lesson 11)."""

import difflib
from collections.abc import Collection, Hashable

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

FOLDS = 5
# Every fold's training rows are themselves split into folds for cross-fitting.
_FEWEST_ROWS = 20


def usable_rows(
    table: pd.DataFrame, target: str, groups: str | None = None, *, leave_out: Collection[str] = ()
) -> pd.DataFrame:
    """The rows that have a target, less the columns in `leave_out`.

    Raises a ValueError if the table cannot be scored.
    """
    require_table(table)
    require_column(table, target, "use as the target")
    unwanted = [leave_out] if isinstance(leave_out, str) else leave_out
    for name in unwanted:
        require_column(table, name, "leave out")
    # No model sees these two as features anyway, and the scoring needs them.
    table = table.drop(columns=[name for name in unwanted if name not in (target, groups)])
    rows = table[table[target].notna()].infer_objects()
    if len(rows) and not is_numeric_dtype(rows[target]):
        raise ValueError(_why_text(table, target))
    if len(rows) < _FEWEST_ROWS:
        raise ValueError(
            f"Only {len(rows)} rows have a value for {target!r}, which is too few. "
            f"Cross-validation needs at least {_FEWEST_ROWS} rows."
        )
    for name, column in rows.select_dtypes("floating").items():
        if np.isinf(column).any():
            raise ValueError(f"{name!r} holds infinity. Replace it with NaN, or drop those rows.")
    if rows[target].nunique() == 1:
        raise ValueError(
            f"The target {target!r} is the same in every row: there is nothing to predict."
        )
    if groups is not None:
        require_column(table, groups, "use as groups")
        if groups == target:
            raise ValueError("groups must name another column than the target.")
        if (count := rows[groups].nunique(dropna=False)) < FOLDS:
            raise ValueError(
                f"{FOLDS} folds need at least {FOLDS} groups, but {groups!r} has {count}."
            )
    return rows


def require_table(table: pd.DataFrame) -> None:
    if not isinstance(table, pd.DataFrame):
        raise ValueError(
            "table must be a data frame. Use read_table(path) to make one from a file."
        )
    if (repeated := table.columns.map(str).duplicated()).any():
        name = table.columns[repeated][0]
        raise ValueError(f"Several columns are called {name!r}. Rename or drop all but one.")


def require_column(table: pd.DataFrame, name: Hashable, role: str) -> None:
    if isinstance(name, Hashable) and name in table.columns:
        return
    by_spelling = {str(column).casefold(): column for column in table.columns}
    near = [
        by_spelling[match] for match in difflib.get_close_matches(str(name).casefold(), by_spelling)
    ]
    advice = f"Did you mean {' or '.join(map(repr, near))}?" if near else f"It has {[*table][:50]}."
    raise ValueError(f"The table has no column {name!r} to {role}. {advice}")


def _why_text(table: pd.DataFrame, target: str) -> str:
    """The reader's note, which knows the line, or else the cell that looks least like a number."""
    for note in table.attrs.get("notes", []):
        if note.startswith(f"{target!r} is mostly numbers"):
            return f"The target {note}"
    cells = table[target].dropna().astype(str)
    words = [
        *cells[~cells.str.contains(r"\d")][:1],
        *cells[pd.to_numeric(cells, "coerce").isna()][:1],
    ]
    return (
        f"The target {target!r} holds text, such as {[*words, cells.iloc[0]][0]!r}, and regression "
        "predicts a number. Choose a column of numbers, or convert this one."
    )
