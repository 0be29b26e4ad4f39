"""What the learner should check: leakage, outliers, redundant columns and numbered categories."""

import re
from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from helpers.scoring._ids import is_whole, words_in
from helpers.scoring._outliers import describe, find_outliers
from helpers.scoring._redundancy import redundant_columns, sums_of_others
from helpers.tables._notes import listed
from helpers.tables._options import Options

_SAMPLE_ROWS = 50_000
_NEAR_COPY = 0.98  # a correlation
_A_FORMULA = 0.9999  # the share of the target's variance that it explains
_FEW_VALUES = 12
_NAME_OF_A_CATEGORY = re.compile(r"\b(id|key|sku|zip|(zip|post)?code|class|type|category)\b")
_IF_A_LEAK = "This may be data leakage. Leave out whatever you would not know when predicting."


@dataclass(frozen=True)
class Remark:
    """A remark with `advice` can spoil a score, so it is repeated beside the score."""

    words: str
    advice: str = ""


_MAY_BE_NOMINAL = Remark("whole numbers: amounts, or categories?")


def remarks(features: pd.DataFrame, y: pd.Series, options: Options) -> dict[Hashable, Remark]:
    """The gravest remark on each column that has one. `options` are those that it was read with."""
    far = _outliers(features, options)
    outliers = find_outliers(y)
    if len(outliers):  # no advice, since the scoring asks about these
        far[y.name] = Remark(describe(outliers))
    sample = np.random.default_rng(0).permutation(len(y))[:_SAMPLE_ROWS]
    features, y = (part.iloc[sample].reset_index(drop=True) for part in (features, y))
    redundant = {
        name: Remark(f"redundant with {listed(others)}")
        for name, others in redundant_columns(features).items()
    }
    # A correlation follows its most extreme row, so both ends of the target are set aside.
    usual = y.between(y.quantile(0.01, "higher"), y.quantile(0.99, "lower"))
    features, y = features[usual], y[usual]
    return _numbered_categories(features, y, options) | redundant | far | _leaks(features, y)


def _numbered_categories(
    features: pd.DataFrame, y: pd.Series, options: Options
) -> dict[Hashable, Remark]:
    found = {}
    for name, column in features.items():
        if not is_whole(column):
            continue
        acts_nominal = _acts_nominal(column, y)
        if acts_nominal and column.nunique() > _FEW_VALUES:  # trees can tell a few apart
            keyword = options.advise("text", [name])
            advice = f"If the numbers only name categories, pass {keyword} to read_table."
            found[name] = Remark(_MAY_BE_NOMINAL.words, advice)
        elif acts_nominal or _seems_numbered(column):
            found[name] = _MAY_BE_NOMINAL
    return found


def _outliers(table: pd.DataFrame, options: Options) -> dict[Hashable, Remark]:
    found = {}
    for name, column in table.items():
        outliers = find_outliers(column)
        if len(outliers):
            keyword = options.advise("missing", (f"{value:.15g}" for value in outliers.unique()))
            advice = f"Correct it, or if it means a missing value, pass {keyword} to read_table."
            found[name] = Remark(describe(outliers), advice)
    return found


def _leaks(features: pd.DataFrame, y: pd.Series) -> dict[Hashable, Remark]:
    numbers = pd.concat([features.select_dtypes("number", exclude="timedelta"), y], axis=1).astype(
        float
    )
    logarithms = np.log(numbers.loc[:, numbers.min() > 0])
    found = {}
    for formula, table in [("product", logarithms), ("sum", numbers)]:
        parts = sums_of_others(table, _A_FORMULA).get(y.name, [])
        for name in parts:
            found[name] = f"the target is a {formula} made of {listed(parts)}"
    is_something = (y != 0).astype(float)
    for name, column in features.items():
        if _association(column, y) > _NEAR_COPY:
            found[name] = "nearly a copy of the target"
        elif _association(column, is_something) > _NEAR_COPY:
            found[name] = "tells whether the target is zero"
    return {name: Remark(words, _IF_A_LEAK) for name, words in found.items()}


def _seems_numbered(column: pd.Series) -> bool:
    distinct = column.nunique()
    counts_from_one = column.min() == 1 and column.max() == distinct <= _FEW_VALUES
    is_named_as_a_category = bool(_NAME_OF_A_CATEGORY.search(words_in(column.name)))
    return distinct >= 3 and (is_named_as_a_category or counts_from_one)


def _acts_nominal(column: pd.Series, y: pd.Series) -> bool:
    """Neighbouring amounts have similar targets, and numbered categories do not."""
    distinct = column.nunique()
    are_round = (column % 10 == 0).mean() > 0.5 and column.max() - column.min() > 3 * distinct
    if are_round or not 3 <= distinct <= len(column) / 5:
        return False
    bands = (column.rank(method="dense") - 1) * min(10, distinct / 2) // distinct
    sampling_noise = 3 * np.sqrt(2 * distinct) / (len(column) - distinct)
    trend = max(_explained(bands, y), _association(column, y) ** 2)
    return bool(_explained(column, y) > 2 * trend + max(sampling_noise, 0.02))


def _association(column: pd.Series, y: pd.Series) -> float:
    """How well this column alone predicts the target, on the scale of a correlation."""
    if not is_numeric_dtype(column):
        return float(np.sqrt(_explained(column, y)))
    pairs = pd.DataFrame({"x": column, "y": y}).dropna().astype(float)
    if len(pairs) < 10 or pairs.nunique().min() < 2:
        return 0
    # Ranks also catch a monotonic transform of the target, such as a logarithm.
    return float(max(abs(pairs.corr(method).iloc[0, 1]) for method in ("pearson", "spearman")))


def _explained(categories: pd.Series, y: pd.Series) -> float:
    """The adjusted R² of predicting the target by the mean of each category."""
    groups = y.groupby(categories.factorize()[0])
    degrees_of_freedom = len(y) - groups.ngroups  # a category of one row always fits exactly
    if degrees_of_freedom < 10 or y.nunique() < 2:
        return 0
    unexplained = ((y - groups.transform("mean")) ** 2).sum() / degrees_of_freedom
    return float(max(0, 1 - unexplained / y.var()))
