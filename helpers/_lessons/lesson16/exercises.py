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


def error_rates(y: Array, h: Array, threshold: float) -> tuple[Number, Number]:
    false_negative_rate = np.mean(h[y == 1] < threshold)
    false_positive_rate = np.mean(h[y == 0] >= threshold)
    return false_negative_rate, false_positive_rate


def earlier_days(keys: Array, y: Array, days: Array, m: float, prior: float) -> Array:
    codes = np.zeros(len(y))  # floats, though y holds integers
    for i in range(len(y)):
        known = y[(keys == keys[i]) & (days < days[i])]
        # With nothing known yet, this is the prior.
        codes[i] = (known.sum() + m * prior) / (len(known) + m)
    return codes


def log_loss(y: Array, h: Array) -> Number:
    return -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))


def _ties_count(worth: float) -> Function:
    def auc(y: Array, h: Array) -> Number:
        differences = h[y == 1].reshape(-1, 1) - h[y == 0]
        return np.mean(differences > 0) + worth * np.mean(differences == 0)

    return auc


def _errors_over(y: Array, h: Array, threshold: float, totals: Array) -> Array:
    """Each kind of error is counted, and divided by its own total."""
    warned = h >= threshold
    return np.array([np.sum(~warned & (y == 1)), np.sum(warned & (y == 0))]) / totals


def _learning_from(may_see: Function, *, own_key: bool = True) -> Function:
    """`earlier_days` with another rule for the rows that an encoding is learned from."""

    def encode(keys: Array, y: Array, days: Array, m: float, prior: float) -> Array:
        groups = keys if own_key else np.zeros(len(y))
        known = [y[may_see(days, i) & (groups == groups[i])] for i in range(len(y))]
        return np.array([(rows.sum() + m * prior) / (len(rows) + m) for rows in known])

    return encode


def _above(days: Array, i: int) -> Array:
    return np.arange(len(days)) < i


def _outcomes(draw: Draw, rows: int) -> Array:
    """Both occur. They are integers, as the lesson's are."""
    late = draw.in_turn([1, rows // 2, rows - 1, 1 + rows // 4])
    return draw.random.permutation(np.arange(rows) < late).astype(int)


def _forecast(draw: Draw) -> Case:
    """Probabilities in tenths often tie, and those in thousandths seldom."""
    rows, steps = min(draw.rows + 2, MOST_KEYS), draw.in_turn([10, 10, 100, 100, 1000])
    return _outcomes(draw, rows), draw.random.integers(1, steps, rows) / steps


def _diary(draw: Draw) -> Case:
    rows = min(draw.rows + 3, MOST_KEYS)
    keys = draw.keys(rows, levels=draw.in_turn([2, 1 + rows // 4]))
    days = np.sort(draw.random.integers(1, draw.in_turn([4, 9, 30]), rows))
    m, prior = draw.in_turn([2, 0.5, 20.0, 1, 300]), draw.in_turn([0.23, 0.5, 0.1, 0.8])
    return keys, _outcomes(draw, rows), days, m, prior


EXERCISES = [
    Task(
        name="pair_auc",
        solution=pair_auc,
        cases=[
            (np.array([0, 0, 1, 0, 1]), floats(0.1, 0.2, 0.3, 0.4, 0.8)),
            (np.array([1, 0, 0, 1, 0]), floats(0.4, 0.4, 0.1, 0.7, 0.9)),
            (np.array([0, 1, 0, 1, 0, 0]), floats(0.2, 0.2, 0.2, 0.6, 0.5, 0.1)),
        ],
        generate=_forecast,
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
        name="error_rates",
        solution=error_rates,
        cases=[
            (np.array([0, 0, 1, 0, 1]), floats(0.1, 0.2, 0.3, 0.4, 0.8), 0.35),
            (np.array([1, 0, 1, 0, 1, 0, 0]), floats(0.3, 0.3, 0.1, 0.7, 0.9, 0.2, 0.5), 0.3),
        ],
        generate=lambda draw: (*_forecast(draw), draw.in_turn([0.2, 0.5, 0.35, 0.7, 0.1, 0.42])),
        situations=[
            Situation(
                "on_the_threshold",
                "a probability equals the threshold",
                lambda y, h, threshold: (h == threshold).any(),
                "That flight gets a warning: use `>=` for a warning, and `<` for none.",
            )
        ],
        mistakes=[
            Mistake(
                "rates_swapped",
                "Both rates are right, but in the other order.",
                "Return the false negative rate first.",
                lambda *case: error_rates(*case)[::-1],
            ),
            Mistake(
                "caught_not_missed",
                "Your first number is the share of late flights that do get a warning.",
                "A false negative is a late flight whose probability is below the threshold.",
                lambda y, h, t: (np.mean(h[y == 1] >= t), np.mean(h[y == 0] >= t)),
            ),
            Mistake(
                "share_of_all",
                "You divide both counts by the number of all flights.",
                "Divide the false negatives by the number of late flights, and the false "
                "positives by the number of on-time flights.",
                lambda y, h, t: _errors_over(y, h, t, np.array(len(y))),
            ),
            Mistake(
                "share_of_the_warned",
                "You divide the false positives by the number of flights that get a warning.",
                "Divide them by the number of on-time flights.",
                lambda y, h, t: _errors_over(y, h, t, np.array([y.sum(), np.sum(h >= t)])),
            ),
            Mistake(
                "groups_by_warning",
                "You group the flights by their warning, and then ask how many were late.",
                "Group them by `y`, and then ask how many of each group got a warning.",
                lambda y, h, t: _errors_over(y, h, t, np.array([np.sum(h < t), np.sum(h >= t)])),
            ),
            Mistake(
                "counts_not_shares",
                "Those are counts of flights.",
                "Take the mean of each mask, and not its sum.",
                lambda y, h, t: _errors_over(y, h, t, np.array(1)),
            ),
        ],
        hints=[
            "Only a late flight can be a false negative, so start from `h[y == 1]`. Only an "
            "on-time flight can be a false positive.",
            "The mean of a mask, as in `np.mean(h < threshold)`, is the share that is true.",
        ],
        explanation="Each rate is computed within one class, so class imbalance does not affect it "
        "as it affects accuracy.",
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
    Task(
        name="log_loss",
        solution=log_loss,
        cases=[
            (np.array([1, 0]), floats(0.8, 0.4)),
            (np.array([0, 0, 1, 0, 1]), floats(0.1, 0.2, 0.3, 0.4, 0.8)),
        ],
        generate=_forecast,
        mistakes=[
            Mistake(
                "minus_forgotten",
                "Your cost is below 0, because the log of a probability is negative.",
                "Put a minus sign before the whole mean.",
                lambda y, h: -log_loss(y, h),
            ),
            Mistake(
                "late_flights_only",
                "The on-time flights cost you nothing, so always predicting 1 would look perfect.",
                "Each on-time flight should add −log(1 − h).",
                lambda y, h: -np.mean(y * np.log(h)),
                lambda y, h: -np.mean(np.log(h[y == 1])),
            ),
            Mistake(
                "outcomes_swapped",
                "You score the probability that was given to what did not happen.",
                "A late flight adds −log(h), and an on-time one −log(1 − h).",
                lambda y, h: log_loss(1 - y, h),
            ),
            Mistake(
                "other_base",
                "Your logs have another base.",
                "Use the natural one, `np.log`.",
                lambda y, h: log_loss(y, h) / np.log(10),
                lambda y, h: log_loss(y, h) / np.log(2),
            ),
            Mistake(
                "brier",
                "That is the Brier score.",
                "Take the log of the probability that was given to what happened.",
                lambda y, h: np.mean((h - y) ** 2),
            ),
        ],
        hints=[
            "For a late flight `1 - y` is 0, and for an on-time flight `y` is 0. So the same "
            "formula works for both.",
            "Take the mean of `y * np.log(h) + (1 - y) * np.log(1 - h)`, and change its sign.",
        ],
        explanation="A confident prediction that turns out wrong has a squared error of at most 1, "
        "but its log loss can be as large as you like.",
    ),
]
