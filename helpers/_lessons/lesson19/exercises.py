"""Exercises of lesson 19: odds, the log loss, and the errors of a decision."""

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
)


def log_loss(y: Array, h: Array) -> Number:
    return -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))


def error_rates(y: Array, h: Array, threshold: float) -> tuple[Number, Number]:
    false_negative_rate = np.mean(h[y == 1] < threshold)
    false_positive_rate = np.mean(h[y == 0] >= threshold)
    return false_negative_rate, false_positive_rate


def f1_score(y: Array, warned: Array) -> Number:
    true_positives = np.sum(warned & (y == 1))
    precision = true_positives / np.sum(warned)
    recall = true_positives / np.sum(y)
    return 2 * precision * recall / (precision + recall)


def _errors_over(y: Array, h: Array, threshold: float, totals: Array) -> Array:
    """Each kind of error is counted, and divided by its own total."""
    warned = h >= threshold
    return np.array([np.sum(~warned & (y == 1)), np.sum(warned & (y == 0))]) / totals


def _combined_by(combine: Function) -> Function:
    """`f1_score` with another way to make one number of the precision and the recall."""
    return lambda y, warned: combine(np.mean(y[warned]), np.mean(warned[y == 1]))


def _decisions(draw: Draw) -> Case:
    """At least one late flight gets a warning."""
    y, h = draw.forecast()
    warned = h >= draw.in_turn([0.5, 0.3, 0.8])
    warned[np.argmax(y)] = True
    return y, warned


EXERCISES = [
    Result(
        name="stormy_day",
        answer=0.428571,
        tolerance=0.002,
        working="""
            storm_odds = 3 * 0.2 / (1 - 0.2)
            answer = storm_odds / (1 + storm_odds)
        """,
        wrong={
            0.6: (
                "probability_multiplied",
                "You multiply the probability by 3. An odds ratio multiplies the odds.",
                "Turn 0.2 into odds first, multiply those, and turn the result back.",
            ),
            0.75: (
                "left_as_odds",
                "Those are the odds in the storm.",
                "Turn them back into a probability, with odds/(1 + odds).",
            ),
            0.375: (
                "probability_taken_for_odds",
                "You take the 0.2 for odds, but it is a probability.",
                "The odds on a calm day are 0.2/(1 − 0.2).",
            ),
            0.833925: (
                "added_to_the_log_odds",
                "You add 3 to the log-odds, as if it were a weight.",
                "An odds ratio multiplies the odds.",
            ),
            0.764706: (
                "added_to_the_odds",
                "You add 3 to the odds.",
                "An odds ratio multiplies the odds.",
            ),
            0.571429: (
                "on_time",
                "That is the probability that the flight is on time.",
                "The probability of being late is odds/(1 + odds).",
            ),
        },
        hints=[
            "There are three steps: from the probability to odds, to the odds in the storm, and "
            "back to a probability.",
            "The odds on a calm day are 0.2/0.8 = 0.25. Odds of 0.25 mean a probability of "
            "0.25/1.25.",
        ],
        explanation="The odds go from 0.25 to 0.75, so the probability only a little more than "
        "doubles. An odds ratio is close to the ratio of the probabilities only when both "
        "probabilities are small.",
    ),
    Task(
        name="log_loss",
        solution=log_loss,
        cases=[
            (np.array([1, 0]), floats(0.8, 0.4)),
            (np.array([0, 0, 1, 0, 1]), floats(0.1, 0.2, 0.3, 0.4, 0.8)),
        ],
        generate=Draw.forecast,
        mistakes=[
            Mistake(
                "minus_forgotten",
                "Your cost is below 0, because the log of a probability is negative.",
                "Put a minus sign before the whole mean.",
                lambda y, h: -log_loss(y, h),
            ),
            Mistake(
                "minus_on_one_term",
                "Your minus sign covers only one of the two terms.",
                "Put parentheses around the sum of both terms, with the minus sign before them.",
                lambda y, h: np.mean(-y * np.log(h) + (1 - y) * np.log(1 - h)),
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
    Task(
        name="error_rates",
        solution=error_rates,
        cases=[
            (np.array([0, 0, 1, 0, 1]), floats(0.1, 0.2, 0.3, 0.4, 0.8), 0.35),
            (np.array([1, 0, 1, 0, 1, 0, 0]), floats(0.3, 0.3, 0.1, 0.7, 0.9, 0.2, 0.5), 0.3),
        ],
        generate=lambda draw: (*draw.forecast(), draw.in_turn([0.2, 0.5, 0.35, 0.7, 0.1, 0.42])),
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
                "Divide the false negatives by the number of late flights, and the false "
                "positives by the number of on-time flights.",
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
        name="f1_score",
        solution=f1_score,
        cases=[
            (np.array([0, 0, 1, 0, 1]), np.array([0, 1, 1, 1, 1], bool)),
            (np.array([1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 0, 0, 0, 1, 1, 0, 0, 0], bool)),
        ],
        generate=_decisions,
        mistakes=[
            Mistake(
                "ordinary_mean",
                "You take another mean of the precision and the recall than the harmonic one.",
                "Divide twice their product by their sum.",
                _combined_by(lambda precision, recall: (precision + recall) / 2),
                _combined_by(lambda precision, recall: np.sqrt(precision * recall)),
            ),
            Mistake(
                "two_forgotten",
                "Your score is half of F1, so perfect warnings would get only 0.5.",
                "Multiply the product of the precision and the recall by 2.",
                lambda y, warned: f1_score(y, warned) / 2,
            ),
            Mistake(
                "sum_not_in_parentheses",
                "You divide by only one of the precision and the recall, and then add the other.",
                "Put parentheses around the sum that you divide by.",
                _combined_by(lambda p, r: 2 * p * r / p + r),
                _combined_by(lambda p, r: 2 * p * r / r + p),
            ),
            Mistake(
                "precision_alone",
                "That is the precision, which overlooks the false negatives.",
                "Combine it with the recall, which divides by the number of late flights.",
                _combined_by(lambda precision, recall: precision),
            ),
            Mistake(
                "recall_alone",
                "That is the recall, which overlooks the false positives.",
                "Combine it with the precision, which divides by the number of warnings.",
                _combined_by(lambda precision, recall: recall),
            ),
            Mistake(
                "accuracy",
                "That is the accuracy, which also counts the true negatives.",
                "F1 is made of the precision and the recall, and neither uses the true negatives.",
                lambda y, warned: np.mean(y == warned),
            ),
            Mistake(
                "true_negatives_counted",
                "You count every right decision as a true positive.",
                "A true positive is late and gets a warning, so leave out the true negatives.",
                lambda y, warned: 2 * np.sum(y == warned) / (y.sum() + warned.sum()),
            ),
        ],
        hints=[
            "`np.sum(warned & (y == 1))` counts the true positives.",
            "For the precision, divide that count by the number of warnings. For the recall, "
            "divide it by the number of late flights.",
        ],
        explanation="F1 never uses the true negatives, so a great many flights that are on time "
        "and get no warning cannot make it look good.",
    ),
]
