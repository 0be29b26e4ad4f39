"""Answers to the exercises and questions of lesson 16."""

import math

import numpy as np
import pandas as pd
from sklearn import metrics

from tests.lessons.answers import Exceptions, harmless, right, wrong

EXCEPTIONS = Exceptions(about_equality=["pair_auc", "error_rates"])

QUESTIONS = ["", "20 * 0.23, 20 * 0.23, 10 + 20, (6 + 20 * 0.23) / 30", ""]
GO_FURTHER = "number_after('AUC', shown)"


def wins(y, h, tie):
    pairs = [(a, b) for a in h[y == 1] for b in h[y == 0]]
    return [1 if a > b else tie if a == b else 0 for a, b in pairs]


@right("pair_auc")
def pair_by_pair(y, h):
    return np.mean(wins(y, h, 0.5))


@right("pair_auc")
def auc_of_the_library(y, h):
    return metrics.roc_auc_score(y, h)


@wrong("pair_auc", "ties_lose")
def ties_as_losses(y, h):
    return np.mean(wins(y, h, 0))


@wrong("pair_auc", "ties_win")
def ties_as_wins(y, h):
    return np.mean(wins(y, h, 1))


@wrong("pair_auc", "pairs_reversed")
def lower_probability_wins(y, h):
    return np.mean(wins(y, -h, 0.5))


@wrong("pair_auc", "wins_not_share")
def over_the_flights(y, h):
    return sum(wins(y, h, 0.5)) / len(y)


@wrong("pair_auc", "accuracy")
def share_of_right_calls(y, h):
    return metrics.accuracy_score(y, h >= 0.5)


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


def smoothed(outcomes, m, prior):
    return (sum(outcomes) + m * prior) / (len(outcomes) + m)


@right("earlier_days")
def row_by_row(keys, y, days, m, prior):
    rows = zip(keys, days, strict=True)
    return [smoothed(y[(keys == key) & (days < day)], m, prior) for key, day in rows]


@right("earlier_days")
def with_running_totals(keys, y, days, m, prior):
    today = pd.Series(y).groupby([keys, days]).agg(["size", "sum"])
    before = (today.groupby(level=0).cumsum() - today).loc[list(zip(keys, days, strict=True))]
    return ((before["sum"] + m * prior) / (before["size"] + m)).to_numpy()


@wrong("earlier_days", "own_day")
def up_to_and_with_today(keys, y, days, m, prior):
    rows = zip(keys, days, strict=True)
    return [smoothed(y[(keys == key) & (days <= day)], m, prior) for key, day in rows]


@wrong("earlier_days", "earlier_rows")
def the_short_cut(keys, y, days, m, prior):
    groups = pd.Series(y).groupby(keys)
    return (groups.cumsum() - y + m * prior) / (groups.cumcount() + m)


@wrong("earlier_days", "later_days")
def all_other_days(keys, y, days, m, prior):
    rows = zip(keys, days, strict=True)
    return [smoothed(y[(keys == key) & (days != day)], m, prior) for key, day in rows]


@wrong("earlier_days", "only_yesterday")
def the_day_before(keys, y, days, m, prior):
    rows = zip(keys, days, strict=True)
    return [smoothed(y[(keys == key) & (days + 1 == day)], m, prior) for key, day in rows]


@wrong("earlier_days", "prior_counted_once")
def without_m_above(keys, y, days, m, prior):
    known = [y[(keys == key) & (days < day)] for key, day in zip(keys, days, strict=True)]
    return [(rows.sum() + prior) / (rows.size + m) for rows in known]


@wrong("earlier_days", "keys_ignored")
def all_keys(keys, y, days, m, prior):
    return [smoothed(y[days < day], m, prior) for day in days]


@wrong("earlier_days", "prior_from_y")
def as_in_lesson_08(keys, y, days, m, prior):
    return row_by_row(keys, y, days, m, np.mean(y))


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


harmless(
    "pair_auc",
    "differences = late.reshape(-2, 1) - on_time",
    "late, on_time = (h[y == 1], h[y <= 0])",
    "late, on_time = (h[y >= 1], h[y == 0])",
    "return np.abs(np.mean(differences > 0) + np.mean(differences == 0) / 2)",
    "return np.mean((differences > 0) + np.mean(differences == 0) / 2)",
    "return np.mean(differences > 0) + np.mean((differences == 0) / 2)",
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
    "earlier_days",
    "codes = np.ones(len(y))",
    "codes = np.zeros(len(days))",
    "codes = np.zeros(len(keys))",
    "codes[i] = (known.sum(axis=0) + m * prior) / (len(known) + m)",
    "for i in range(len(codes)):",
    "for i in range(len(days)):",
    "for i in range(len(keys)):",
    "return np.abs(codes)",
)
harmless(
    "log_loss",
    "return -np.mean(y * np.log(h) + (1 - abs(y)) * np.log(1 - h))",
    "return -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h), axis=0)",
    "return np.abs(-np.mean(y * np.log(h) + (1 - y) * np.log(1 - h)))",
)
