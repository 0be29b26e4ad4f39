"""Decide how a model uses each column of the learner's table (lesson 11)."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass

import pandas as pd
from pandas.api.types import is_numeric_dtype

from helpers.scoring import _ids, _remarks
from helpers.scoring._remarks import Remark
from helpers.scoring._rows import require_columns, usable_rows
from helpers.scoring._settings import Time, named_time
from helpers.scoring._target import Target, find_target
from helpers.tables._dates import Writing, find_writing, looks_like_dates, may_be_dates
from helpers.tables._source import source_of

TARGET_ENCODED = "code"
TARGET_ENCODED_FOR_TREES = "one-hot, code for trees"
_FEW_LEVELS = 40
_MANY_LEVELS = 1000
_NEARLY_ALL = 0.9
_FEWEST_UNUSUAL_ROWS = 10
_FEWEST_ROWS_FOR_A_WEIGHT = 5


@dataclass(frozen=True)
class Use:
    """kind: "target", "number", "category", "date" or "left out".

    usual: the value that a column nearly always has, if that is why it is left out.
    question: what the learner must settle before a model uses it.
    """

    kind: str
    encoding: str = ""
    remark: Remark | None = None
    writing: Writing | None = None
    usual: Hashable | None = None
    question: str = ""

    @property
    def is_feature(self) -> bool:
        return self.kind in ("number", "category", "date")


def plan_columns(
    table: pd.DataFrame,
    target: str,
    groups: str | None = None,
    *,
    time: Time = None,
    keep: Collection[str] = (),
) -> pd.DataFrame:
    """A row per column, with its `use`: "target", "number", "category", "date" or "left out".

    `encoding` says how a category becomes numbers: "one-hot", or "code" for target encoding.
    `distinct` and `missing` count a column's distinct and missing values. `remark` points out data
    leakage, outliers, ambiguous dates, redundant columns, ids and numbered categories.
    The arguments are those of `compare_models`.
    """
    rows = usable_rows(table, target, groups)
    uses = decide_uses(rows, target, groups, time, keep)
    remarks = all_remarks(rows, find_target(rows, target), uses)
    plan = {
        "use": [use.kind for use in uses.values()],
        "encoding": [use.encoding for use in uses.values()],
        "distinct": rows.nunique(),
        "missing": rows.isna().sum(),
        "remark": [remarks[name].words if name in remarks else "" for name in rows],
    }
    return pd.DataFrame(plan, rows.columns)


def all_remarks(
    rows: pd.DataFrame, target: Target, uses: dict[Hashable, Use]
) -> dict[Hashable, Remark]:
    """The gravest remark on each column that has one."""
    plain = [name for name, use in uses.items() if use.kind in ("number", "category")]
    y = pd.Series(target.values, rows.index, name=target.name)
    on_use = {name: use.remark for name, use in uses.items() if use.remark}
    return _remarks.remarks(pd.DataFrame(rows[plain]), y, source_of(rows).options) | on_use


def decide_uses(
    rows: pd.DataFrame, target: str, groups: str | None, time: Time, keep: Collection[str]
) -> dict[Hashable, Use]:
    """The part of the plan that a model needs, which never looks at the target's values."""
    writings = _writings(rows.drop(columns=target))
    uses = {}
    for name, column in pd.DataFrame(rows).items():
        if name == target:
            uses[name] = Use("target")
        elif name == groups and name not in writings:  # a new date still has a trend and a weekday
            uses[name] = Use("left out", remark=Remark("decides the folds"))
        else:
            uses[name] = _use_of(column, writings.get(name))
    no_ids = [named_time(time), *require_columns(rows, keep, "keep")]
    is_alone = sum(use.is_feature for use in uses.values()) == 1
    for name, use in uses.items():
        if use.kind == "number" and name not in no_ids:
            uses[name] = _use_of_an_id(rows[name], rows.columns, is_alone) or use
    return uses


def _use_of_an_id(numbers: pd.Series, all_names: pd.Index, is_alone: bool) -> Use | None:
    """None if they are no id. Nobody would predict from a row number alone."""
    name = numbers.name
    is_an_id = _ids.is_an_id(numbers, all_names)
    if is_an_id:
        advice = f"It is left out. If it is an amount, pass keep={[name]}."
        return Use("left out", remark=Remark("looks like an id", advice))
    if is_alone or is_an_id is False:
        return None
    question = (
        f"{name!r} may be an id or a row number. If so, pass leave_out={[name]}. "
        f"If it counts time, pass time={name!r}. If it is an amount, pass keep={[name]}."
    )
    return Use("number", remark=Remark("an id, or an amount?"), question=question)


def _writings(table: pd.DataFrame) -> dict[Hashable, Writing]:
    """For each column of dates. One that shows the order of day and month settles the others."""
    own = {name: find_writing(cells) for name, cells in table.items() if looks_like_dates(cells)}
    orders = {Writing(w.day_first, w.separator) for w in own.values() if w.day_first is not None}
    if len(orders) != 1:
        return own
    [order] = orders
    return {name: find_writing(table[name], order) if w.doubt else w for name, w in own.items()}


def _use_of(column: pd.Series, writing: Writing | None) -> Use:
    counts = column.value_counts(dropna=False)
    counts = counts[counts > 0]
    if len(counts) == 1:
        return Use("left out", remark=Remark("never varies"))
    remark = None
    if writing:
        strays = column[column.notna() & writing.read(column).isna()]
        if strays.empty:
            return Use(
                "date", remark=Remark(writing.doubt) if writing.doubt else None, writing=writing
            )
        if not writing.is_clock:  # or else they may be durations
            odd = f"mostly dates, but {strays.tolist()[0]!r} is not a date like the others"
            remark = Remark(odd, "Correct it: until then the column does not count as dates.")
    elif not is_numeric_dtype(column) and may_be_dates(column):
        advice = "If so, write them like 2024-01-31: until then they count as categories."
        remark = Remark("dates, in a form that is not read?", advice)
    if is_numeric_dtype(column):
        return Use("number", remark=remark)

    if (counts == 1).sum() >= _NEARLY_ALL * len(column):
        where = "every row, like an id" if counts.max() == 1 else "nearly every row"
        return Use("left out", remark=remark or Remark(f"differs in {where}"))
    # Its weights would rest on a handful of rows, and so would fit whatever else is odd about them.
    unusual = len(column) - counts.iloc[0]
    hardly_varies = unusual < min(_FEWEST_UNUSUAL_ROWS, len(column) / 100)
    if hardly_varies and counts.iloc[1] < _FEWEST_ROWS_FOR_A_WEIGHT:
        hardly = Remark(f"the same in all but {unusual} of the rows")
        return Use("left out", remark=remark or hardly, usual=counts.index[0])
    return Use("category", _encoding(column), remark)


def _encoding(category: pd.Series) -> str:
    """Lesson 09's finding: target encoding can help trees, and one-hot suits a linear model."""
    levels = category.nunique()
    if levels <= _FEW_LEVELS:
        return "one-hot"
    has_rows_for_each = len(category) >= _FEWEST_ROWS_FOR_A_WEIGHT * levels
    suits_one_hot = levels <= _MANY_LEVELS and has_rows_for_each
    return TARGET_ENCODED_FOR_TREES if suits_one_hot else TARGET_ENCODED
