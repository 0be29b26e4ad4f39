"""Answers to the exercises and questions of lesson 16."""

import numpy as np
import pandas as pd
from sklearn import metrics

from tests.lessons.answers import Exceptions, harmless, right, wrong

EXCEPTIONS = Exceptions(about_equality=["pair_auc"])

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
