"""What the learner should look at twice: copies of the target, redundant columns, ids and codes."""

import re
from collections.abc import Hashable

import numpy as np
import pandas as pd
from pandas.api.types import is_bool_dtype, is_numeric_dtype

LIKE_AN_ID = "differs in every row, like an id"
_SAMPLE_ROWS = 50_000
_NEAR_COPY = 0.98  # a correlation
_REDUNDANT = 0.99  # the share of a column's variance that the other columns explain
_FEW_VALUES = 12
_NAME_OF_A_CODE = re.compile(r"\b(id|key|sku|zip|(zip|post)?code|class|type|category)\b", re.I)


def remarks(features: pd.DataFrame, y: pd.Series) -> dict[Hashable, str]:
    """The gravest remark on each column that has one."""
    ids = {name: LIKE_AN_ID for name, column in features.items() if _is_id(column)}
    sample = np.random.default_rng(0).permutation(len(y))[:_SAMPLE_ROWS]
    features, y = (part.iloc[sample].reset_index(drop=True) for part in (features, y))
    # A correlation follows its most extreme row, so both ends of the target are set aside.
    low, high = y.quantile(0.01, "higher"), y.quantile(0.99, "lower")
    usual = y.between(low, high)
    codes, copies = {}, {}
    for name, column in features.items():
        if _likeness(column[usual], y[usual]) > _NEAR_COPY:
            copies[name] = "nearly a copy of the target"
        elif _may_be_codes(column[usual], y[usual]):
            codes[name] = "whole numbers: amounts, or codes?"
    return codes | ids | _same_groups(features) | _sums_of_others(features) | copies


def _is_whole(column: pd.Series) -> bool:
    return is_numeric_dtype(column) and not is_bool_dtype(column) and not (column % 1).any()


def _named_like_a_code(column: pd.Series) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", str(column.name))
    return bool(_NAME_OF_A_CODE.search(words))


def _is_id(column: pd.Series) -> bool:
    if not (_is_whole(column) and column.is_unique):
        return False
    return bool(np.ptp(column.dropna()) < 2 * len(column)) or _named_like_a_code(column)


def _may_be_codes(column: pd.Series, y: pd.Series) -> bool:
    if not _is_whole(column) or (distinct := column.nunique()) < 3:
        return False
    low, high = column.min(), column.max()
    if _named_like_a_code(column) or (low == 1 and high == distinct <= _FEW_VALUES):
        return True
    if 5 * distinct > len(column) or high - low > 3 * distinct:
        return False
    # Neighbouring amounts have similar targets, and neighbouring codes do not.
    bands = (column.rank(method="dense") - 1) * min(10, distinct / 2) // distinct
    luck = 3 * np.sqrt(2 * distinct) / (len(column) - distinct)
    trend = max(_explained(bands, y), _likeness(column, y) ** 2)
    return bool(_explained(column, y) > 2 * trend + max(luck, 0.02))


def _likeness(column: pd.Series, y: pd.Series) -> float:
    """How well this column alone gives the target, on the scale of a correlation."""
    if not is_numeric_dtype(column):
        return float(np.sqrt(_explained(column, y)))
    pairs = pd.DataFrame({"x": column, "y": y}).dropna().astype(float)
    if len(pairs) < 10 or pairs.nunique().min() < 2:
        return 0
    # Ranks also catch a copy that is bent, such as a logarithm.
    return float(max(abs(pairs.corr(method).iloc[0, 1]) for method in ("pearson", "spearman")))


def _explained(labels: pd.Series, y: pd.Series) -> float:
    """The share of the target's variance that the labels' means explain, beyond chance."""
    groups = y.groupby(labels.factorize()[0])
    spare_rows = len(y) - groups.ngroups  # a category of one row fits by force
    if spare_rows < 10 or y.nunique() < 2:
        return 0
    unexplained = ((y - groups.transform("mean")) ** 2).sum() / spare_rows
    return float(max(0, 1 - unexplained / y.var()))


def _same_groups(features: pd.DataFrame) -> dict[Hashable, str]:
    """Columns that sort the rows into the same groups, as a shop's name and its number do."""
    twins: dict[bytes, list[Hashable]] = {}
    for name, column in features.items():
        codes, levels = column.factorize(use_na_sentinel=False)
        if 2 * len(levels) <= len(column):
            twins.setdefault(codes.tobytes(), []).append(name)
    return {
        name: _redundant_with([other for other in names if other != name])
        for names in twins.values()
        for name in names
        if len(names) > 1
    }


def _sums_of_others(features: pd.DataFrame) -> dict[Hashable, str]:
    """Numbers that are close to a weighted sum of other numbers."""
    numbers = features.select_dtypes(["number", "bool"]).astype(float)
    numbers = numbers.loc[:, numbers.nunique() > 1]
    if not 1 < numbers.shape[1] <= len(numbers) / 2:  # with fewer rows, anything fits
        return {}
    correlations = np.corrcoef(numbers.fillna(numbers.median()), rowvar=False)
    # Row i of the inverse holds the regression of column i on the others, and its misfit.
    inverse = np.linalg.inv(correlations + 1e-8 * np.eye(len(correlations)))
    found = {}
    for i in np.flatnonzero(1 - 1 / inverse.diagonal() > _REDUNDANT):
        weights = pd.Series(np.abs(inverse[i] / inverse[i, i]), numbers.columns)
        others = weights.drop(numbers.columns[i])
        found[numbers.columns[i]] = _redundant_with([*others.index[others >= 0.05 * others.max()]])
    return found


def _redundant_with(names: list[Hashable]) -> str:
    return "redundant with " + ", ".join([*map(str, names[:4]), *["others"] * (len(names) > 4)])
