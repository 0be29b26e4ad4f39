"""Exercises of lesson 08: target encoding."""

from typing import Any

import numpy as np
import pandas as pd

from helpers.exercises._exercise import Array, Function, Mistake, Question, Task, floats, labels


def mean_encode(keys: pd.Series, y: pd.Series) -> Array:
    table = pd.DataFrame({"key": keys.to_numpy(), "y": y.to_numpy()})
    return np.array(table.groupby("key", dropna=False)["y"].transform("mean"))


def m_estimate(keys: Array, y: Array, new_keys: Array, m: float) -> Array:
    groups = pd.Series(y).groupby(keys)
    weight = groups.count() / (groups.count() + m)
    codes = weight * groups.mean() + (1 - weight) * y.mean()
    return np.array(pd.Series(new_keys).map(codes).fillna(y.mean()))


def _by_label() -> list[Function]:
    """The usual ways to pair by index label, with both indexes left alone or only one reset."""
    ways: list[Function] = [
        lambda keys, y: y.groupby(keys, dropna=False).transform("mean"),
        lambda keys, y: keys.map(y.groupby(keys, dropna=False).mean()),
        lambda keys, y: (
            pd.DataFrame({"k": keys, "y": y}).groupby("k", dropna=False)["y"].transform("mean")
        ),
    ]
    return [
        *ways,
        *(lambda keys, y, way=way: way(keys.reset_index(drop=True), y) for way in ways),
        *(lambda keys, y, way=way: way(keys, y.reset_index(drop=True)) for way in ways),
    ]


def _variant(
    weight_of: Function | None = None, prior_of: Function | None = None, unseen: Any = None
) -> Function:
    """`m_estimate` with one ingredient swapped."""

    def encode(keys: Array, y: Array, new_keys: Array, m: float) -> Any:
        groups = pd.Series(y).groupby(keys)
        n, prior = groups.count(), prior_of(groups) if prior_of else y.mean()
        weight = weight_of(n, m) if weight_of else n / (n + m)
        codes = weight * groups.mean() + (1 - weight) * prior
        if unseen is KeyError:
            return [codes[key] for key in new_keys]
        return pd.Series(new_keys).map(codes).fillna(prior if unseen is None else unseen)

    return encode


def _zero_over_zero(keys: Array, y: Array, new_keys: Array, m: float) -> list[float]:
    return [(y[keys == key].sum() + m * y.mean()) / (np.sum(keys == key) + m) for key in new_keys]


def _raising_at_zero(encode: Function) -> Function:
    """Python's own numbers raise on 0/0, where NumPy's give NaN."""

    def strict(keys: Array, y: Array, new_keys: Array, m: float) -> Any:
        if m == 0 and not set(new_keys) <= set(keys):
            raise ZeroDivisionError
        return encode(keys, y, new_keys, m)

    return strict


def _filled_with_mean_code(keys: Array, y: Array, new_keys: Array, m: float) -> Any:
    return _variant(unseen=m_estimate(keys, y, np.unique(keys), m).mean())(keys, y, new_keys, m)


def _mean_for_sum(keys: Array, y: Array, new_keys: Array, m: float) -> Any:
    groups = pd.Series(y).groupby(keys)
    codes = (groups.mean() + m * y.mean()) / (groups.count() + m)
    return pd.Series(new_keys).map(codes).fillna(y.mean())


_KEYS, _Y = labels("aabbc"), floats(10, 20, 30, 40, 50)

EXERCISES = [
    Task(
        name="mean_encode",
        solution=mean_encode,
        starter=lambda keys, y: y.groupby(keys).transform("mean"),
        cases=[
            (pd.Series(list("aab")), pd.Series([10.0, 20, 60])),
            (pd.Series(["a", None, "a", None]), pd.Series([10.0, 30, 20, 50])),
            (pd.Series(list("aabb")), pd.Series([10.0, 20, 30, 70], index=[3, 0, 2, 1])),
            # Resetting the index of y alone is not enough.
            (pd.Series(list("abab"), index=[2, 0, 3, 1]), pd.Series([10.0, 20, 30, 70])),
        ],
        mistakes=[
            Mistake(
                "stale_index",
                "Missing keys work now. But pandas still pairs `keys` with `y` by their index "
                "labels, not by position, and gives believable wrong codes. Strip both indexes "
                "with `.to_numpy()`.",
                *_by_label(),
            ),
            Mistake(
                "missing_keys_dropped",
                "The pairing is right now, but rows whose key is missing get no code. `groupby` "
                "leaves them out unless you pass `dropna=False`, and `==` never matches them.",
                lambda keys, y: y.groupby(keys.to_numpy()).transform("mean"),
                lambda keys, y: mean_encode(keys, y)[keys.notna()],
            ),
            Mistake(
                "missing_keys_filled",
                "You gave missing keys the overall mean. Being missing may say something about "
                "y, so make it a category of its own.",
                lambda keys, y: np.where(keys.isna(), y.mean(), mean_encode(keys, y)),
                lambda keys, y: y.groupby(keys).transform("mean").fillna(y.mean()),
            ),
        ],
        hints=[
            "`groupby` has an argument `dropna`. What is its default?",
            "Grouping by a plain array, `keys.to_numpy()`, pairs rows by position.",
        ],
        explanation="Neither fault raises an error, which is why both are worth knowing by sight.",
    ),
    Question(
        name="choose_m",
        answer=12,
        wrong={
            0.75: (
                "weight_inverted",
                "That m gives the overall mean the weight 0.2. The make's own weight is n/(n + m).",
            ),
            15: ("total_not_m", "15 is n + m. Take away the 3 real cars."),
            0.2: (
                "m_as_weight",
                "m is not the weight. It is a number of imaginary cars: solve 3/(3 + m) = 0.2.",
            ),
        },
        hints=["Put n = 3 into n/(n + m), and set it equal to 0.2.", "3 is a fifth of what total?"],
        explanation="3/(3 + 12) = 0.2: three real cars are outvoted by twelve imaginary "
        "average ones.",
    ),
    Task(
        name="m_estimate",
        solution=m_estimate,
        cases=[
            (_KEYS, _Y, labels("abc"), 2.0),
            (_KEYS, _Y, labels("czac"), 1.0),
            (_KEYS, _Y, labels("bz"), 0.0),
            (np.array([7, 3, 7, 7, 5, 3]), floats(1, 8, 2, 6, -4, 9), np.array([5, 7, 4]), 0.5),
        ],
        mistakes=[
            Mistake(
                "weight_inverted",
                "Your weights are the wrong way round. The category's own mean gets n/(n + m), "
                "so that more rows earn more trust.",
                *(_variant(lambda n, m: m / (n + m), unseen=fill) for fill in (None, np.nan)),
            ),
            Mistake(
                "mean_of_means",
                "Your overall mean is the mean of the category means, so a rare category counts "
                "as much as a common one. Use the mean of all of y.",
                _variant(prior_of=lambda groups: groups.mean().mean()),
                lambda keys, y, *rest: _variant(
                    prior_of=lambda groups: groups.mean().mean(), unseen=y.mean()
                )(keys, y, *rest),
            ),
            Mistake(
                "no_smoothing",
                "Those are the plain category means: m has no effect. Blend each with the "
                "overall mean.",
                _variant(lambda n, m: 1),
            ),
            Mistake(
                "n_of_all_rows",
                "Your n is the number of all rows. It should count the rows of that one category.",
                _variant(lambda n, m: n.sum() / (n.sum() + m)),
            ),
            Mistake(
                "unseen_key",
                "Known keys are right. A key that is not in `keys` has no code yet: give it the "
                "overall mean.",
                _variant(unseen=np.nan),
                _variant(unseen=KeyError),
                _raising_at_zero(_variant(unseen=np.nan)),
            ),
            Mistake(
                "unseen_is_zero",
                "You gave unseen keys 0, which claims that their y is 0. The overall mean is the "
                "honest guess.",
                _variant(unseen=0),
            ),
            Mistake(
                "zero_over_zero",
                "With m = 0, an unseen key makes your formula 0/0. Give it the overall mean "
                "whatever m is.",
                _zero_over_zero,
                _raising_at_zero(m_estimate),
            ),
            Mistake(
                "encoded_training_rows",
                "You returned a code for each of `keys`. Learn from those, but encode `new_keys`.",
                lambda keys, y, new_keys, m: m_estimate(keys, y, keys, m),
            ),
            Mistake(
                "unseen_is_mean_code",
                "Known keys are right, but you gave unseen keys the mean of the codes. Give them "
                "the mean of all of y.",
                _filled_with_mean_code,
            ),
            Mistake(
                "precedence",
                "`n / n + m` is 1 + m. Put the divisor in brackets: `n / (n + m)`.",
                _variant(lambda n, m: 1 + m),
            ),
            Mistake(
                "mean_for_sum",
                "The top of the fraction needs the sum of the category's targets, n times their "
                "mean. You used the mean alone.",
                _mean_for_sum,
            ),
            Mistake(
                "returned_table",
                "That is the table with one code per category. Now look up each of `new_keys` in "
                "it.",
                lambda keys, y, new_keys, m: m_estimate(keys, y, np.unique(keys), m),
            ),
        ],
        hints=[
            "For one key, `y[keys == key]` holds its targets. Their count is n.",
            "Blend their mean with `y.mean()` using the weight n/(n + m), for each of `new_keys`.",
            "If n is 0 there is no mean to blend: use `y.mean()`.",
        ],
        explanation="Codes are learned from one set of rows and applied to another, with the "
        "overall mean for strangers.",
    ),
]
