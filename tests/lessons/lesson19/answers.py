"""Answers to the exercises and questions of lesson 19."""

import math

import numpy as np
from sklearn import metrics

from tests.lessons.answers import Exceptions, harmless, right, wrong

EXCEPTIONS = Exceptions(about_equality=["error_rates", "f1_score"])

QUESTIONS = [
    "np.exp(-0.69), 0.5 / (1 - 0.5), np.exp(-0.69), sigmoid(-0.69)",
    "0.1 * 9900, 0.9 * 100 + 0.1 * 9900, 100 * 90 / (90 + 990)",
    "",
]
GO_FURTHER = "*numbers_after('loss', shown), *numbers_after('probability', shown)"
EXPLANATIONS = {"stormy_day": "0.2 / 0.8, answer / (1 - answer)"}

right("stormy_day")("sigmoid(np.log(0.2 / 0.8) + np.log(3))")
wrong("stormy_day", "probability_multiplied")("3 * 0.2")
wrong("stormy_day", "left_as_odds")("3 * 0.2 / 0.8")
wrong("stormy_day", "probability_taken_for_odds")("0.6 / 1.6")
wrong("stormy_day", "added_to_the_log_odds")("sigmoid(np.log(0.25) + 3)")
wrong("stormy_day", "added_to_the_odds")("3.25 / 4.25")
wrong("stormy_day", "on_time")("1 / 1.75")


@right("log_loss")
def of_what_happened(y, h):
    return np.mean([-math.log(p if late else 1 - p) for late, p in zip(y, h, strict=True)])


@right("log_loss")
def loss_of_the_library(y, h):
    return metrics.log_loss(y, h)


@wrong("log_loss", "minus_forgotten")
def without_the_minus(y, h):
    return np.log(np.where(y, h, 1 - h)).mean()


@wrong("log_loss", "late_flights_only")
def first_term_alone(y, h):
    return -(y @ np.log(h)) / len(y)


@wrong("log_loss", "outcomes_swapped")
def of_what_did_not_happen(y, h):
    return metrics.log_loss(y, 1 - h)


@wrong("log_loss", "other_base")
def in_base_ten(y, h):
    return -np.log10(np.where(y, h, 1 - h)).mean()


@wrong("log_loss", "brier")
def squared_error(y, h):
    return metrics.brier_score_loss(y, h)


def counts(y, warned):
    """True negatives, false positives, false negatives, true positives."""
    return metrics.confusion_matrix(y, warned).ravel()


@right("error_rates")
def from_the_four_counts(y, h, threshold):
    tn, fp, fn, tp = counts(y, h >= threshold)
    return fn / (fn + tp), fp / (fp + tn)


@right("error_rates")
def from_the_warnings(y, h, threshold):
    warned = h >= threshold
    return [1 - warned[y == 1].mean(), warned[y == 0].mean()]


@right("error_rates")
def with_the_operators_of_integers(y, h, threshold):
    warn = h >= threshold
    return np.sum(y & ~warn) / y.sum(), np.sum((y ^ 1) & warn) / (y ^ 1).sum()


@wrong("error_rates", "groups_by_warning")
def outcomes_of_each_call(y, h, threshold):
    return np.mean(y[h < threshold] == 1), np.mean(y[h >= threshold] == 0)


@wrong("error_rates", "on_the_threshold")
def warns_only_above(y, h, threshold):
    return np.mean(h[y == 1] <= threshold), np.mean(h[y == 0] > threshold)


@wrong("error_rates", "rates_swapped")
def false_positives_first(y, h, threshold):
    return from_the_warnings(y, h, threshold)[::-1]


@wrong("error_rates", "caught_not_missed")
def the_point_of_the_curve(y, h, threshold):
    warned = h >= threshold
    return warned[y == 1].mean(), warned[y == 0].mean()


@wrong("error_rates", "share_of_all")
def over_all_flights(y, h, threshold):
    return counts(y, h >= threshold)[[2, 1]] / len(y)


@wrong("error_rates", "share_of_the_warned")
def how_often_a_warning_is_false(y, h, threshold):
    return np.mean(h[y == 1] < threshold), np.mean(y[h >= threshold] == 0)


@wrong("error_rates", "counts_not_shares")
def only_counts(y, h, threshold):
    return counts(y, h >= threshold)[[2, 1]]


@wrong("log_loss", "minus_on_one_term")
def without_the_parentheses(y, h):
    return np.mean(-y * np.log(h) + (1 - y) * np.log(1 - h))


def precision_and_recall(y, warned):
    both = sum(late and warning for late, warning in zip(y, warned, strict=True))
    return both / sum(warned), both / sum(y)


@right("f1_score")
def f1_of_the_library(y, warned):
    return metrics.f1_score(y, warned)


@right("f1_score")
def as_a_harmonic_mean(y, warned):
    return 2 / sum(1 / share for share in precision_and_recall(y, warned))


@right("f1_score")
def from_three_counts(y, warned):
    tp, fp, fn = np.sum(y & warned), np.sum(~y & warned), np.sum(y & ~warned)
    return 2 * tp / (2 * tp + fp + fn)


@right("f1_score")
def with_the_warnings_as_a_mask(y, warned):
    p, r = y[warned].mean(), warned[y == 1].mean()
    return 2 * p * r / (p + r)


@wrong("f1_score", "ordinary_mean")
def halfway(y, warned):
    return np.mean(precision_and_recall(y, warned))


@wrong("f1_score", "two_forgotten")
def product_over_sum(y, warned):
    p, r = precision_and_recall(y, warned)
    return p * r / (p + r)


@wrong("f1_score", "sum_not_in_parentheses")
def as_it_is_spoken(y, warned):
    p, r = precision_and_recall(y, warned)
    return 2 * p * r / p + r


@wrong("f1_score", "precision_alone")
def share_of_the_warnings(y, warned):
    return precision_and_recall(y, warned)[0]


@wrong("f1_score", "recall_alone")
def share_of_the_late(y, warned):
    return precision_and_recall(y, warned)[1]


@wrong("f1_score", "accuracy")
def share_of_all(y, warned):
    return metrics.accuracy_score(y, warned)


@wrong("f1_score", "true_negatives_counted")
def wherever_they_agree(y, warned):
    p, r = np.sum(y == warned) / warned.sum(), np.sum(y == warned) / y.sum()
    return 2 * p * r / (p + r) if p else 0


@wrong("f1_score", "array_in_if")
def comparisons_without_parentheses(y, warned):
    return 2 * np.sum(y == 1 & warned == 1) / (y.sum() + warned.sum())


harmless(
    "log_loss",
    "return -np.mean(y * np.log(h) + (1 - abs(y)) * np.log(1 - h))",
    "return -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h), axis=0)",
    "return np.abs(-np.mean(y * np.log(h) + (1 - y) * np.log(1 - h)))",
)
harmless(
    "error_rates",
    "false_positive_rate = np.mean(h[y <= 0] >= threshold)",
    "false_positive_rate = np.mean(h[y == 0] >= threshold, axis=0)",
    "false_negative_rate = np.mean(h[y == 1] < threshold, axis=0)",
    "false_negative_rate = np.mean(h[y >= 1] < threshold)",
    "return np.abs((false_negative_rate, false_positive_rate))",
)
harmless(
    "f1_score",
    "precision = true_positives / np.sum(warned, axis=0)",
    "recall = true_positives / np.sum(y, axis=0)",
    "return 2 * (precision * recall) / (precision + recall)",
    "return 2 * precision * (recall / (precision + recall))",
    "return np.abs(2 * precision * recall / (precision + recall))",
    "true_positives = np.sum(warned & (y == 1), axis=0)",
    "true_positives = np.sum(warned & (y == warned))",
    "true_positives = np.sum(warned & (y >= 1))",
)
