"""Exercises of lesson 08: target encoding."""

from typing import TYPE_CHECKING, Any

import numpy as np

from helpers._kit.checker import (
    Array,
    Case,
    Draw,
    Function,
    Mistake,
    Number,
    Result,
    Situation,
    Task,
    floats,
    labels,
)
from helpers._kit.checker.draw import MOST_KEYS

if TYPE_CHECKING:
    import pandas as pd


def mean_encode(keys: "pd.Series", y: "pd.Series") -> "pd.Series":
    # A plain array has no index, so it pairs by position. dropna=False keeps missing values.
    return y.groupby(keys.to_numpy(), dropna=False).transform("mean")


def m_estimate(keys: Array, y: Array, new_keys: Array, m: float) -> Array:
    overall_mean = y.mean()
    codes = []
    for key in new_keys:
        targets = y[keys == key]
        n = len(targets)
        if n == 0:  # unseen: there is no mean to blend, and with m = 0 the weight is 0/0
            codes.append(overall_mean)
        else:
            weight = n / (n + m)
            codes.append(weight * targets.mean() + (1 - weight) * overall_mean)
    return np.array(codes)


def m_from_table(table: Array) -> Number:
    n = table.shape[1]
    within = table.var(axis=1, ddof=1).mean()
    between = table.mean(axis=1).var(ddof=1) - within / n  # without the noise of a mean
    return within / between


def _within(table: Array, ddof: int = 1) -> Number:
    return table.var(axis=1, ddof=ddof).mean()


def _of_the_means(table: Array, ddof: int = 1) -> Number:
    return table.mean(axis=1).var(ddof=ddof)


def _categories_that_differ(draw: Draw) -> Case:
    n = min(draw.rows, 12) + 1
    table = np.array([draw.targets(n) for _ in range(draw.fold_count)])
    steps = draw.random.permutation(len(table))[:, np.newaxis]
    return (table + 2 * np.ptp(table) * steps,)


def _untidy_cases() -> list[Case]:
    from pandas import Series  # only now, so that the other exercises need NumPy alone

    return [
        (Series(list("aab")), Series([10.0, 20, 60])),
        (Series(["a", None, "a", None]), Series([10.0, 30, 20, 50])),
        (Series(list("aabb")), Series([10.0, 20, 30, 70], index=[3, 0, 2, 1])),
        # Resetting the index of y alone is not enough.
        (Series(list("abab"), index=[2, 0, 3, 1]), Series([10.0, 20, 30, 70])),
        (Series([0, np.nan, 0, -1, np.nan]), Series([10.0, 30, 20, 5, 50])),
    ]


def _untidy_columns(draw: Draw) -> Case:
    """Indexes as a sort, a filter or a concatenation leaves them."""
    from pandas import Series

    rows = min(draw.rows + 2, MOST_KEYS)
    keys = Series(draw.keys(rows, levels=2 + rows // 4).tolist())
    if draw.in_turn([False, True]):
        keys = keys.mask(draw.random.permutation(rows) < 2)
    plain, shuffled = np.arange(rows), draw.random.permutation(rows)
    pairs = [(plain, plain), (shuffled, shuffled), (plain, 2 * plain + 1), (plain // 2, shuffled)]
    key_index, y_index = draw.in_turn([*pairs, (shuffled, plain)])
    return keys.set_axis(key_index), Series(draw.targets(rows), index=y_index)


def _old_and_new_keys(draw: Draw) -> Case:
    rows = min(draw.rows + 1, MOST_KEYS)
    keys = draw.keys(rows, levels=2 + rows // 4)
    count = draw.in_turn([3, rows, 1, 6, 4])
    new_keys = draw.in_turn([draw.keys(count, levels=9), draw.random.choice(keys, count)])
    return keys, draw.targets(rows), new_keys, draw.in_turn([2, 0.5, 0, 10.0, 1, 300, 5])


def _variant(
    weight_of: Function | None = None, prior_of: Function | None = None, unseen: Any = None
) -> Function:
    """`m_estimate` with one ingredient swapped."""

    def encode(keys: Array, y: Array, new_keys: Array, m: float) -> list[Any]:
        levels, n = np.unique(keys, return_counts=True)
        means = np.array([y[keys == level].mean() for level in levels])
        prior = prior_of(means) if prior_of else y.mean()
        weight = weight_of(n, m) if weight_of else n / (n + m)
        codes = dict(zip(levels, weight * means + (1 - weight) * prior, strict=True))
        return [codes.get(key, prior if unseen is None else unseen) for key in new_keys]

    return encode


def _mean_for_sum(keys: Array, y: Array, new_keys: Array, m: float) -> Any:
    groups = [y[keys == key] for key in new_keys]
    return [(g.mean() + m * y.mean()) / (len(g) + m) if len(g) else y.mean() for g in groups]


_KEYS, _Y = labels("aabbc"), floats(10, 20, 30, 40, 50)

EXERCISES = [
    Task(
        name="mean_encode",
        solution=mean_encode,
        starter=lambda keys, y: y.groupby(keys).transform("mean"),
        cases=_untidy_cases,
        needs_notebook=True,
        generate=_untidy_columns,
        situations=[
            Situation(
                "missing_keys",
                "a row's category is missing",
                lambda keys, y: keys.isna().any(),
                "The rows whose category is missing should form one category of their own, and "
                "get its mean. `groupby(…, dropna=False)` does that, without merging them into "
                "a real category.",
            ),
            Situation(
                "stale_index",
                "an index is not 0, 1, 2, …",
                lambda *columns: any(list(c.index) != list(range(len(c))) for c in columns),
                "pandas pairs rows by their index labels, but here the rows belong together by "
                "position. Remove the index with `.to_numpy()`.",
            ),
        ],
        mistakes=[
            Mistake(
                "returned_table",
                "That is one mean for each category.",
                '`transform("mean")` gives one for each row.',
                lambda keys, y: y.groupby(keys.to_numpy(), dropna=False).mean(),
            ),
        ],
        hints=[
            "`groupby` has an argument `dropna`. What is its default?",
            "Grouping by a plain array, `keys.to_numpy()`, pairs rows by position.",
        ],
        explanation="Neither mistake raises an error, so you have to look out for them yourself.",
    ),
    Result(
        name="choose_m",
        answer=12,
        working="answer = 12",
        tolerance=0.005,
        wrong={
            0.75: (
                "weight_inverted",
                "That m gives the overall mean the weight 0.2.",
                "The make's own weight is n/(n + m).",
            ),
            15: ("total_not_m", "15 is n + m.", "Take away the 3 real cars."),
            0.2: (
                "m_as_weight",
                "That is the weight, and the question asks for m.",
                "m is a number of imaginary cars. Solve 3/(3 + m) = 0.2 to find it.",
            ),
        },
        hints=["Put n = 3 into n/(n + m), and set it equal to 0.2.", "3 is a fifth of what total?"],
        explanation="The weight is 3/(3 + 12) = 0.2. The three real cars are outvoted by twelve "
        "imaginary cars of average price.",
    ),
    Task(
        name="m_estimate",
        solution=m_estimate,
        cases=[
            (_KEYS, _Y, labels("abc"), 2.0),
            (_KEYS, _Y, labels("czac"), 1.0),
            (_KEYS, _Y, labels("bz"), 0.0),
            (np.array([7, 3, 7, 7, 5, 3]), floats(1, 8, 2, 6, -4, 9), np.array([5, 7, 4]), 0.5),
            (labels("aab"), floats(-3, 3, 9), labels("ab"), 0.0),  # an encoded value can be 0
            (labels("aab"), floats(0, 0, 1), labels("ab"), 1.0),
            (np.array(["a", "a", "b"]), floats(1, 2, 9), np.array(["ab", "b"]), 1.0),
        ],
        generate=_old_and_new_keys,
        situations=[
            Situation(
                "unseen_key",
                "a category in `new_keys` is not in `keys`",
                lambda keys, y, new_keys, m: not set(new_keys) <= set(keys),
                "An unseen category keeps its place in the result, and gets the mean of all of y, "
                "whatever m is.",
            ),
            Situation(
                "numbers_as_keys",
                "the categories are numbers",
                lambda keys, y, new_keys, m: keys.dtype.kind == "i",
                "Such numbers are only names. Do not use them as positions or as quantities.",
            ),
            Situation(
                "m_is_zero",
                "m is 0",
                lambda keys, y, new_keys, m: m == 0,
                "Then a known category gets its own mean, even if that mean is 0. An unseen "
                "category still gets the overall mean.",
            ),
        ],
        mistakes=[
            Mistake(
                "weight_inverted",
                "Your weights are the wrong way round.",
                "The category's own mean gets n/(n + m), so that more rows earn more trust.",
                *(_variant(lambda n, m: m / (n + m), unseen=fill) for fill in (None, np.nan)),
            ),
            Mistake(
                "mean_of_means",
                "Your overall mean is the mean of the category means, so a rare category counts "
                "as much as a common one.",
                "Use the mean of all of y.",
                _variant(prior_of=np.mean),
                lambda keys, y, *rest: _variant(prior_of=np.mean, unseen=y.mean())(keys, y, *rest),
            ),
            Mistake(
                "n_of_all_rows",
                "Your n is the number of all rows.",
                "It should count the rows of that one category.",
                _variant(lambda n, m: n.sum() / (n.sum() + m)),
            ),
            Mistake(
                "encoded_training_rows",
                "You returned an encoded value for each entry of `keys`.",
                "Learn from `keys`, but encode `new_keys`.",
                lambda keys, y, new_keys, m: m_estimate(keys, y, keys, m),
            ),
            Mistake(
                "mean_for_sum",
                "The top of your fraction has the category's mean alone.",
                "It needs the sum of the category's targets, n times their mean.",
                _mean_for_sum,
            ),
            Mistake(
                "returned_table",
                "That is the table with one encoded value per category.",
                "Now look up each entry of `new_keys` in it.",
                lambda keys, y, new_keys, m: m_estimate(keys, y, np.unique(keys), m),
            ),
        ],
        hints=[
            "For one category, `key`, the targets are `y[keys == key]`. Their count is n.",
            "Blend their mean with `y.mean()`, using the weight n/(n + m). Do that for each entry "
            "of `new_keys`.",
            "If n is 0, the category has no mean of its own, so use `y.mean()`.",
        ],
        explanation="The encoding is learned from one set of rows and applied to another. An "
        "unseen category gets the overall mean.",
    ),
    Task(
        name="m_from_table",
        solution=m_from_table,
        cases=[
            (floats([2, 6], [5, 9], [8, 12]),),
            (floats([1, 2, 6], [7, 8, 9]),),
            (floats([1, 5, 2, 4], [3, 9, 8, 4], [2, 1, 1, 4]),),
        ],
        generate=_categories_that_differ,
        mistakes=[
            Mistake(
                "upside_down",
                "That is between/within, which is upside down.",
                "More noise within a category calls for a larger m, so the variance within goes "
                "on top.",
                lambda t: 1 / m_from_table(t),
            ),
            Mistake(
                "noise_left_in",
                "Your `between` still includes the noise in the observed means.",
                "Subtract within/n from their variance to get the variance between the true means.",
                lambda t: _within(t) / _of_the_means(t),
            ),
            Mistake(
                "wrong_count",
                "You divide `within` by the wrong count.",
                "The noise in a mean has the variance within/n, where n is the number of targets "
                "in one category, `table.shape[1]`.",
                lambda t: _within(t) / (_of_the_means(t) - _within(t) / len(t)),
                lambda t: _within(t) / (_of_the_means(t) - _within(t) / t.size),
            ),
            Mistake(
                "plain_variance",
                "A variance of yours has the wrong divisor.",
                "Both variances divide by one less than the number of values. Give `var` the "
                "argument `ddof=1` each time.",
                lambda t: _within(t, 0) / (_of_the_means(t, 0) - _within(t, 0) / t.shape[1]),
                lambda t: _within(t) / (_of_the_means(t, 0) - _within(t) / t.shape[1]),
                lambda t: _within(t, 0) / (_of_the_means(t) - _within(t, 0) / t.shape[1]),
            ),
            Mistake(
                "down_the_columns",
                "You treat the table's columns as the categories.",
                "A category is a row, so take its mean and its variance along `axis=1`.",
                lambda t: m_from_table(t.T),
            ),
        ],
        hints=[
            "`table.var(axis=1, ddof=1)` gives each category's variance. Their mean is `within`.",
            "`between` is the variance of `table.mean(axis=1)`, also with `ddof=1`, minus "
            "`within / n`.",
        ],
        explanation="When a category has exactly m rows, the noise in its mean is as large as the "
        "real differences between categories. That is why its mean then gets half the weight.",
    ),
    Result(
        name="wagon_code",
        answer=12500.2,
        working="""
            answer = prices[styles == "wagon"].mean()
        """,
        wrong={
            13285.0: ("overall_mean", "That is the mean of all the cars.", "Keep only the wagons."),
            300004.0: ("summed", "That is the wagons' total.", "Take their mean."),
            0.124352: (
                "mean_of_mask",
                "That is the share of the cars that are wagons.",
                "Use the mask to pick from `prices`.",
            ),
            14563.7: (
                "other_category",
                "That is the encoded value of a sedan.",
                'Make the mask for `"wagon"`.',
            ),
        },
        hints=[
            '`styles == "wagon"` is the mask.',
            "Pick those rows from `prices`, and take their `.mean()`.",
        ],
        explanation="Every wagon gets this one number in place of its style. That is all there is "
        "to mean encoding.",
    ),
]
