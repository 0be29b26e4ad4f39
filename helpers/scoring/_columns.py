"""Decide which rows and columns of the learner's table a model can use (lesson 11)."""

import difflib
from collections.abc import Collection, Hashable

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

FOLDS = 5
# Every fold's training rows are themselves split into folds for cross-fitting.
_FEWEST_ROWS = 20
_NEAR_COPY = 0.98


def usable_rows(
    table: pd.DataFrame, target: str, groups: str | None = None, *, leave_out: Collection[str] = ()
) -> pd.DataFrame:
    """The rows that have a target, less the columns in `leave_out`.

    Raises a ValueError if the table cannot be scored.
    """
    if not isinstance(table, pd.DataFrame):
        raise ValueError(
            "table must be a data frame. Use read_table(path) to make one from a file."
        )
    if table.columns.has_duplicates:
        name = table.columns[table.columns.duplicated()][0]
        raise ValueError(f"Several columns are called {name!r}. Rename or drop all but one.")
    _require_column(table, target, "use as the target")
    unwanted = [leave_out] if isinstance(leave_out, str) else leave_out
    for name in unwanted:
        _require_column(table, name, "leave out")
    # No model sees these two as features anyway, and the scoring needs them.
    table = table.drop(columns=[name for name in unwanted if name not in (target, groups)])
    rows = table[table[target].notna()].infer_objects()
    if len(rows) and not is_numeric_dtype(rows[target]):
        cells = rows[target].astype(str)
        words = cells[pd.to_numeric(cells, errors="coerce").isna()]
        raise ValueError(
            f"The target {target!r} holds text, such as {[*words[:1], cells.iloc[0]][0]!r}, and "
            "regression predicts a number. Choose a column of numbers. Or, if that text means no "
            "value, list it in read_table's missing=[...]."
        )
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
        _require_column(table, groups, "use as groups")
        if groups == target:
            raise ValueError("groups must name another column than the target.")
        if (count := rows[groups].nunique(dropna=False)) < FOLDS:
            raise ValueError(
                f"{FOLDS} folds need at least {FOLDS} groups, but {groups!r} has {count}."
            )
    return rows


def plan_columns(table: pd.DataFrame, target: str, groups: str | None = None) -> pd.DataFrame:
    """A row per column: its `use` ("target", "number", "category" or "left out"), its counts of
    `distinct` and `missing` values, and a `remark`, which flags a near copy of the target."""
    return plan_usable_rows(usable_rows(table, target, groups), target, groups)


def plan_usable_rows(rows: pd.DataFrame, target: str, groups: str | None) -> pd.DataFrame:
    """`plan_columns` for rows that `usable_rows` has already checked."""
    y = rows[target].astype(float)
    plan = {}
    for name, column in rows.items():
        distinct, gaps = column.nunique(), int(column.isna().sum())
        use, remark = ("number" if is_numeric_dtype(column) else "category"), ""
        if name == target:
            use = "target"
        elif name == groups:
            use, remark = "left out", "decides the folds"
        elif distinct == 0 or (distinct == 1 and (not gaps or use == "number")):
            use, remark = "left out", "never varies"
        elif use == "category" and distinct == len(rows):
            use, remark = "left out", "differs in every row, like an id"
        elif _likeness(column, y) > _NEAR_COPY:
            remark = "nearly a copy of the target"
        plan[name] = use, distinct, gaps, remark
    columns = ["use", "distinct", "missing", "remark"]
    return pd.DataFrame(plan.values(), index=rows.columns, columns=columns)


def _require_column(table: pd.DataFrame, name: Hashable, role: str) -> None:
    if isinstance(name, Hashable) and name in table.columns:
        return
    by_spelling = {str(column).casefold(): column for column in table.columns}
    near = [
        by_spelling[match] for match in difflib.get_close_matches(str(name).casefold(), by_spelling)
    ]
    advice = f"Did you mean {' or '.join(map(repr, near))}?" if near else f"It has {[*table][:50]}."
    raise ValueError(f"The table has no column {name!r} to {role}. {advice}")


def _likeness(column: pd.Series, y: pd.Series) -> float:
    """How well this column alone gives the target, on the scale of a correlation."""
    pairs = pd.DataFrame({"x": column.array, "y": y.array})
    if is_numeric_dtype(column):
        pairs = pairs.dropna().astype(float)
        pairs = pairs.sample(min(len(pairs), 50_000), random_state=0)
        if len(pairs) < 10 or pairs.nunique().min() < 2:
            return 0
        # Ranks also catch a copy that is bent, such as a logarithm.
        return float(max(abs(pairs.corr(method).iloc[0, 1]) for method in ("pearson", "spearman")))
    groups = pairs.groupby(pairs["x"].factorize()[0])["y"]
    spare_rows = len(pairs) - groups.ngroups  # a category of one row fits by force
    if spare_rows < 10:
        return 0
    unexplained = ((pairs["y"] - groups.transform("mean")) ** 2).sum() / spare_rows
    return float(np.sqrt(max(0, 1 - unexplained / pairs["y"].var())))
