"""Exercises of lesson 16: a binary target, with rows in order of time."""

import numpy as np

from helpers._kit.checker import (
    Array,
    Case,
    Draw,
    Function,
    Mistake,
    Number,
    Situation,
    Task,
    floats,
    labels,
)
from helpers._kit.checker.draw import MOST_KEYS


def pair_auc(y: Array, h: Array) -> Number:
    late, on_time = h[y == 1], h[y == 0]
    # A column minus a flat array: each late flight meets each on-time one.
    differences = late.reshape(-1, 1) - on_time
    return np.mean(differences > 0) + np.mean(differences == 0) / 2


def earlier_days(keys: Array, y: Array, days: Array, m: float, prior: float) -> Array:
    codes = np.zeros(len(y))  # floats, though y holds integers
    for i in range(len(y)):
        known = y[(keys == keys[i]) & (days < days[i])]
        # With nothing known yet, this is the prior.
        codes[i] = (known.sum() + m * prior) / (len(known) + m)
    return codes


def _ties_count(worth: float) -> Function:
    def auc(y: Array, h: Array) -> Number:
        differences = h[y == 1].reshape(-1, 1) - h[y == 0]
        return np.mean(differences > 0) + worth * np.mean(differences == 0)

    return auc


def _learning_from(may_see: Function, *, own_key: bool = True) -> Function:
    """`earlier_days` with another rule for the rows that an encoding is learned from."""

    def encode(keys: Array, y: Array, days: Array, m: float, prior: float) -> Array:
        groups = keys if own_key else np.zeros(len(y))
        known = [y[may_see(days, i) & (groups == groups[i])] for i in range(len(y))]
        return np.array([(rows.sum() + m * prior) / (len(rows) + m) for rows in known])

    return encode


def _above(days: Array, i: int) -> Array:
    return np.arange(len(days)) < i


def _diary(draw: Draw) -> Case:
    rows = min(draw.rows + 3, MOST_KEYS)
    keys = draw.keys(rows, levels=draw.in_turn([2, 1 + rows // 4]))
    days = np.sort(draw.random.integers(1, draw.in_turn([4, 9, 30]), rows))
    m, prior = draw.in_turn([2, 0.5, 20.0, 1, 300]), draw.in_turn([0.23, 0.5, 0.1, 0.8])
    return keys, draw.outcomes(rows), days, m, prior


EXERCISES = [
    Task(
        name="pair_auc",
        solution=pair_auc,
        cases=[
            (np.array([0, 0, 1, 0, 1]), floats(0.1, 0.2, 0.3, 0.4, 0.8)),
            (np.array([1, 0, 0, 1, 0]), floats(0.4, 0.4, 0.1, 0.7, 0.9)),
            (np.array([0, 1, 0, 1, 0, 0]), floats(0.2, 0.2, 0.2, 0.6, 0.5, 0.1)),
        ],
        generate=Draw.forecast,
        situations=[
            Situation(
                "tied_chances",
                "a late flight and an on-time one have the same probability",
                lambda y, h: np.isin(h[y == 1], h[y == 0]).any(),
                "Such a pair counts as half a win.",
            )
        ],
        mistakes=[
            Mistake(
                "ties_lose",
                "A tie counts as a loss.",
                "Add half the share of pairs whose probabilities are equal.",
                _ties_count(0),
            ),
            Mistake(
                "ties_win",
                "A tie counts as a whole win.",
                "Compare with `>`, and add half the share of pairs whose probabilities are equal.",
                _ties_count(1),
            ),
            Mistake(
                "pairs_reversed",
                "You count the pairs that the on-time flight wins.",
                "The late flight should have the higher probability.",
                lambda y, h: pair_auc(1 - y, h),
                lambda y, h: _ties_count(0)(1 - y, h),
            ),
            Mistake(
                "wins_not_share",
                "You count the wins, but do not divide them by the number of pairs.",
                "Divide by the number of late flights times the number of on-time ones.",
                lambda y, h: pair_auc(y, h) * y.sum() * (1 - y).sum(),
                lambda y, h: pair_auc(y, h) * y.sum() * (1 - y).sum() / len(y),
                lambda y, h: pair_auc(y, h) * y.sum() * (1 - y).sum() / len(y) ** 2,
            ),
            Mistake(
                "accuracy",
                "That is the accuracy at a threshold of 0.5. The AUC uses no threshold.",
                "Compare each late flight's probability with that of each on-time flight.",
                lambda y, h: np.mean((h >= 0.5) == y),
                lambda y, h: np.mean((h > 0.5) == y),
            ),
        ],
        hints=[
            "`h[y == 1]` holds the probabilities of the late flights, and `h[y == 0]` holds those "
            "of the on-time flights.",
            "Use two loops, one inside the other. Add 1 if the late flight's probability is "
            "higher, and 0.5 if the two are equal. Then divide by the number of pairs.",
        ],
        explanation="The AUC depends only on the order of the probabilities. Libraries sort them, "
        "and so do not need to visit every pair.",
    ),
    Task(
        name="earlier_days",
        solution=earlier_days,
        cases=[
            (labels("aaaa"), np.array([1, 0, 0, 1]), np.array([1, 2, 2, 3]), 2.0, 0.25),
            (labels("ababa"), np.array([1, 0, 1, 1, 0]), np.array([1, 1, 2, 4, 5]), 1.0, 0.5),
            (labels("abaabb"), np.array([0, 1, 1, 1, 0, 1]), np.array([2, 3, 3, 3, 7, 8]), 3, 0.2),
        ],
        generate=_diary,
        situations=[
            Situation(
                "same_day",
                "a category occurs twice on one day",
                lambda keys, y, days, m, prior: len({*zip(keys, days, strict=True)}) < len(y),
                "Both rows get the same encoded value, from the days before.",
            )
        ],
        mistakes=[
            Mistake(
                "own_day",
                "You count the row's own day, so its own outcome leaks into its encoded value.",
                "Compare the days with `<`, and not with `<=`.",
                _learning_from(lambda days, i: days <= days[i]),
                _learning_from(lambda days, i: _above(days, i + 1)),
            ),
            Mistake(
                "earlier_rows",
                "You learn from all the rows above, and some of those are of the same day. In the "
                "morning, those flights have not landed yet.",
                "Choose the rows by `days`, and not by their position.",
                _learning_from(_above),
            ),
            Mistake(
                "later_days",
                "Outcomes from later days leak into your encoded values.",
                "Keep only the rows with `days < days[i]`.",
                _learning_from(lambda days, i: days != days[i]),
                _learning_from(lambda days, i: days > days[i]),
                _learning_from(lambda days, i: days > 0),
            ),
            Mistake(
                "only_yesterday",
                "You learn from the day before, and forget all the earlier ones.",
                "Keep every row with `days < days[i]`.",
                _learning_from(lambda days, i: days == days[i] - 1),
            ),
            Mistake(
                "prior_counted_once",
                "The prior counts as one flight in your numerator, but as m in your denominator.",
                "Add `m * prior` to the number of late flights.",
                lambda keys, y, days, m, prior: earlier_days(keys, y, days, m, prior / m),
            ),
            Mistake(
                "keys_ignored",
                "You learn from the earlier flights of every category.",
                "Keep only those of the row's own category. `&` joins two masks.",
                _learning_from(lambda days, i: days < days[i], own_key=False),
            ),
            Mistake(
                "prior_from_y",
                "You smooth toward the mean of all of `y`, which includes later outcomes.",
                "Smooth toward `prior`.",
                lambda keys, y, days, m, prior: earlier_days(keys, y, days, m, y.mean()),
            ),
        ],
        hints=[
            "Start with `codes = np.zeros(len(y))`, and take one row `i` at a time, as you did for "
            "out-of-fold encoding in lesson 10.",
            "Row `i` may use the outcomes in `y[(keys == keys[i]) & (days < days[i])]`. "
            "Their count is n, and their sum is k.",
        ],
        explanation="A row's encoded value does not depend on any outcome from its own day or a "
        "later one. So it could have been worked out that morning.",
    ),
]
