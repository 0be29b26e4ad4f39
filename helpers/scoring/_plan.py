"""Decide how a model uses each column of the learner's table (lesson 11)."""

from collections.abc import Hashable

import pandas as pd
from pandas.api.types import is_numeric_dtype

from helpers.scoring import _dates, _remarks
from helpers.scoring._rows import usable_rows

_FEW_LEVELS = 40
_FEWEST_UNUSUAL_ROWS = 10


def plan_columns(table: pd.DataFrame, target: str, groups: str | None = None) -> pd.DataFrame:
    """A row per column, with its `use`: "target", "number", "category", "date" or "left out".

    `encoding` is "one-hot" or "code" for a category. `distinct` and `missing` count its values.
    `remark` points out near copies of the target, doubtful dates, redundancy, ids and codes.
    """
    rows = usable_rows(table, target, groups)
    plan, _ = decide_uses(rows, target, groups)
    features = rows.loc[:, plan["use"].isin(["number", "category"])]
    for name, remark in _remarks.remarks(features, rows[target].astype(float)).items():
        plan.at[name, "remark"] = plan.at[name, "remark"] or remark
    return plan


def decide_uses(
    rows: pd.DataFrame, target: str, groups: str | None
) -> tuple[pd.DataFrame, dict[Hashable, _dates.Writing]]:
    """The part of the plan that a model needs, which never looks at the target's values."""
    plan, dates = [], {}
    for name, column in rows.items():
        distinct, gaps = column.nunique(), int(column.isna().sum())
        use, remark = ("number" if is_numeric_dtype(column) else "category"), ""
        if name == target:
            use = "target"
        elif name == groups:
            use, remark = "left out", "decides the folds"
        elif distinct == 0 or (distinct == 1 and (not gaps or use == "number")):
            use, remark = "left out", "never varies"
        elif use == "category" and _dates.looks_like_dates(column):
            writing = _dates.Writing(column)
            remark = _date_remark(column, writing)
            if not writing.strays:
                use, dates[name] = "date", writing
        if use == "category" and (reason := _why_useless(column, distinct)):
            use, remark = "left out", remark or reason
        encoding = "" if use != "category" else "one-hot" if distinct <= _FEW_LEVELS else "code"
        plan.append((use, encoding, distinct, gaps, remark))
    columns = ["use", "encoding", "distinct", "missing", "remark"]
    return pd.DataFrame(plan, index=rows.columns, columns=columns), dates


def _why_useless(category: pd.Series, distinct: int) -> str:
    if distinct == len(category):
        return _remarks.LIKE_AN_ID
    # Its weights would rest on a handful of rows, and so would fit whatever else is odd about them.
    unusual = len(category) - category.value_counts(dropna=False).max()
    if unusual < min(_FEWEST_UNUSUAL_ROWS, len(category) / 100):
        return f"the same in all but {unusual} of the rows"
    return ""


def _date_remark(column: pd.Series, writing: _dates.Writing) -> str:
    if writing.strays:
        return f"mostly dates, but {writing.strays[0]!r} is not one like the others"
    if writing.doubtful:
        [date] = writing.read(pd.Series([writing.doubtful]))
        meant = f"{date.day} {date.month_name()} {date.year}"
        return f"day and month could be swapped: {writing.doubtful!r} is read as {meant}"
    return ""
