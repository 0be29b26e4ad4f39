"""Exercises of lesson 10: data leakage."""

import numpy as np

from helpers._kit.checker import (
    Array,
    Case,
    Choice,
    Draw,
    Function,
    Mistake,
    Result,
    Situation,
    Task,
    floats,
    labels,
)
from helpers._kit.checker.draw import MOST_KEYS


def out_of_fold(keys: Array, y: Array, folds: Array, m: float) -> Array:
    codes = np.zeros(len(y))  # floats, even if y holds integers
    for i in range(len(y)):
        others = folds != folds[i]
        overall_mean = y[others].mean()  # from the other folds too, or it would leak
        peers = y[others & (keys == keys[i])]
        # If the other folds lack this category, this is the overall mean.
        codes[i] = (peers.sum() + m * overall_mean) / (len(peers) + m)
    return codes


def recover_target(code: Array, total: float, n: int) -> Array:
    return total - (n - 1) * code  # the total, less the sum of the other rows


def _learning_from(
    peer_rows: Function,
    mean_rows: Function,
    fill_rows: Function | None = None,
    *,
    inverted: bool = False,
) -> Function:
    """`out_of_fold` with other rules for the rows behind the category's mean, the overall mean
    and the value for an unseen category."""

    def encode(keys: Array, y: Array, folds: Array, m: float) -> Array:
        codes = []
        for i, key in enumerate(keys):
            peers, prior = y[peer_rows(folds, i) & (keys == key)], y[mean_rows(folds, i)].mean()
            weight = (m if inverted else len(peers)) / (len(peers) + m)
            fill = y[(fill_rows or mean_rows)(folds, i)].mean()
            codes.append(weight * peers.mean() + (1 - weight) * prior if len(peers) else fill)
        return np.array(codes)

    return encode


def _other_folds(folds: Array, i: int) -> Array:
    return np.asarray(folds != folds[i])


def _own_fold(folds: Array, i: int) -> Array:
    return ~_other_folds(folds, i)


def _all_rows(folds: Array, i: int) -> Array:
    return np.ones(len(folds), dtype=bool)


def _other_rows(folds: Array, i: int) -> Array:
    return np.asarray(np.arange(len(folds)) != i)


def _folded_keys(draw: Draw) -> Case:
    rows = min(draw.rows + 3, MOST_KEYS)
    keys = draw.keys(rows, levels=draw.in_turn([2, 2 + rows // 4]))
    return keys, draw.targets(rows), draw.folds(rows), draw.in_turn([2, 0.5, 10.0, 1, 300])


def _left_out_codes(draw: Draw) -> Case:
    code = draw.targets(draw.rows + 1)
    # Each target is in n − 1 encoded values with the weight 1/(n − 1), so they add up to the total.
    return code, round(code.sum().item(), 12), len(code)


EXERCISES = [
    Choice(
        name="predict_the_leak",
        answer="c",
        wrong={
            "a": (
                "noise_only",
                "`Count` itself would hardly change the error, but the model sees its encoded "
                "value. What is the mean price of a category with one house in it?",
            ),
            "b": (
                "ignored",
                "The trees would have little use for `Count` itself, but they see its encoded "
                "value. What is the mean price of a category with one house in it?",
            ),
        },
        hints=["Work out one house's encoded value when m = 0. Its category has n = 1."],
        explanation="The mean price of a category with one house is that house's price. The "
        "model is handed the answer.",
    ),
    Task(
        name="out_of_fold",
        solution=out_of_fold,
        cases=[
            (labels("aabb"), floats(10, 20, 30, 60), np.array([0, 1, 0, 1]), 2.0),
            (labels("aabbc"), floats(10, 20, 30, 40, 50), np.array([0, 1, 1, 0, 1]), 1.0),
            (
                labels("abacabba"),
                floats(3, 9, 1, 20, 5, 7, 12, 2),
                np.array([2, 0, 1, 1, 2, 1, 0, 0]),
                0.5,
            ),
            (
                np.array([7, 3, 7, 3, 7, 7]),
                np.array([1, 8, 2, 6, 4, 9]),
                np.array([0, 0, 1, 2, 2, 1]),
                3.0,
            ),
        ],
        generate=_folded_keys,
        situations=[
            Situation(
                "unseen_key",
                "a category occurs in only one fold",
                lambda keys, y, folds, m: any(len(set(folds[keys == k])) == 1 for k in keys),
                "The other folds know nothing of it, so it gets their overall mean.",
            )
        ],
        mistakes=[
            Mistake(
                "overall_mean_leaks",
                "Your category means are out of fold, but your overall mean uses every row, so a "
                "row's own target still leaks into its encoded value.",
                "Take that mean from the other folds too.",
                _learning_from(_other_folds, _all_rows),
                _learning_from(_other_folds, _other_folds, _all_rows),
                _learning_from(_other_folds, _all_rows, _other_folds),
                # The same, stored in `np.zeros_like(y)`.
                lambda keys, y, *rest: _learning_from(_other_folds, _all_rows)(
                    keys, y, *rest
                ).astype(y.dtype),
            ),
            Mistake(
                "folds_ignored",
                "You learn the encoding from all the rows, so each row's own target leaks in.",
                "Leave out the row's own fold.",
                _learning_from(_all_rows, _all_rows),
            ),
            Mistake(
                "own_fold",
                "You learn each row's encoded value from its own fold.",
                "Use all the folds except that one.",
                _learning_from(_own_fold, _own_fold),
            ),
            Mistake(
                "leave_one_out",
                "You leave out only the row itself, which is leave-one-out encoding.",
                "Leave out its whole fold.",
                _learning_from(_other_rows, _other_rows),
                _learning_from(_other_rows, _all_rows),
            ),
            Mistake(
                "weight_inverted",
                "Your weights are the wrong way round.",
                "The category's own mean gets n/(n + m).",
                _learning_from(_other_folds, _other_folds, inverted=True),
            ),
            Mistake(
                "fold_order",
                "The encoded values are right, but they are grouped by fold.",
                "Put each back at its own row: `codes[inside] = …`.",
                lambda keys, y, folds, m: out_of_fold(keys, y, folds, m)[
                    np.argsort(folds, kind="stable")
                ],
            ),
        ],
        hints=[
            "Start with `codes = np.zeros(len(y))`, and take one row `i` at a time. "
            "`others = folds != folds[i]` marks the rows that it may learn from.",
            "The targets of row `i`'s category are `y[others & (keys == keys[i])]`. Their count "
            "is n. The overall mean is that of `y[others]`.",
            "Blend the two means with the weight n/(n + m). If n is 0, use the overall mean alone.",
        ],
        explanation="No target from a row's own fold enters its encoded value, even through the "
        "overall mean. The solution uses lesson 08's second form of the m-estimate, "
        "(sum + m · overall mean)/(n + m).",
    ),
    Task(
        name="recover_target",
        solution=recover_target,
        cases=[
            (floats(40, 35, 15), 90.0, 3),
            (floats(7, 2), 9.0, 2),
            (floats(5, 4, 2, 1), 12.0, 4),
            (floats(1, 2, -3), 0.0, 3),
        ],
        generate=_left_out_codes,
        redundant=["total", "n"],
        mistakes=[
            Mistake(
                "n_not_n_minus_one",
                "You treat each encoded value as a mean of all n rows.",
                "It is the mean of the other n − 1.",
                lambda code, total, n: total - n * code,
            ),
            Mistake(
                "mean_not_sum",
                "You subtracted the others' mean.",
                "Their sum is n − 1 times that.",
                lambda code, total, n: total - code,
            ),
            Mistake(
                "precedence",
                "You multiply before you subtract the 1.",
                "n − 1 needs brackets: `(n - 1) * code`.",
                lambda code, total, n: total - code * n - 1,
                lambda code, total, n: total - n - 1 * code,
            ),
            Mistake(
                "encoded_again",
                "That is the formula that turns targets into encoded values.",
                "Solve it for y, to go the other way.",
                lambda code, total, n: (total - code) / (n - 1),
            ),
        ],
        hints=[
            "Start from the formula `code = (total - targets) / (n - 1)`.",
            "Multiply both sides by n − 1, and solve for `targets`.",
        ],
        explanation="Within a category, the target is a straight-line function of the encoded "
        "value. So leaving the row out did not hide its target.",
    ),
    Result(
        name="honest_correlation",
        answer=0.372228,
        needs_notebook=True,
        working="""
            lot_codes = cross_fitter.fit_transform(houses[["LotArea"]], y)
            answer = np.corrcoef(lot_codes.ravel(), y)[0, 1]
        """,
        wrong={
            0.928532: (
                "leaked",
                "That is the leaky way. With `fit` and then `transform`, each house's own price "
                "goes into its encoded value.",
                "Only `fit_transform` cross-fits.",
            ),
            0.266549: (
                "not_encoded",
                "That is the correlation of the area itself with the price.",
                "Encode it first.",
            ),
        },
        otherwise="The result depends on m and on the folds, so use the lesson's `cross_fitter`.",
        hints=[
            "`fit_transform` takes the table of one column, and `y`.",
            "It returns a column, so flatten it with `.ravel()` before `np.corrcoef`.",
        ],
        explanation="The cross-fitted encoding has a correlation of 0.37 with the price, while the "
        "leaky one has 0.93. Any feature with many rare categories can leak as `Count` did.",
    ),
]
