"""Answers to the exercises of lesson 10."""

import numpy as np
import pandas as pd
from sklearn.model_selection import PredefinedSplit
from sklearn.preprocessing import TargetEncoder

from helpers.encoding import m_estimate
from tests.lessons.answers import Exceptions, harmless, right, wrong

EXCEPTIONS = Exceptions(uncompared_cells=1)  # the bars of XGBoost's scores


def smoothed(targets, overall_mean, m):
    return (sum(targets) + m * overall_mean) / (len(targets) + m)


right("predict_the_leak")("c")
right("predict_the_leak")("C")
wrong("predict_the_leak", "noise_only")("a")
wrong("predict_the_leak", "ignored")("b")


@right("out_of_fold")
def as_hinted(keys, y, folds, m):
    codes = np.zeros(len(y))
    for i in range(len(y)):
        others = folds != folds[i]
        targets = y[others & (keys == keys[i])]
        weight = len(targets) / (len(targets) + m)
        own = targets.mean() if len(targets) else 0
        codes[i] = weight * own + (1 - weight) * y[others].mean()
    return codes


@right("out_of_fold")
def with_the_helper(keys, y, folds, m):
    codes = np.zeros(len(y))
    for fold in np.unique(folds):
        inside = folds == fold
        table = m_estimate(keys[~inside], y[~inside], m)
        codes[inside] = [table.get(key, y[~inside].mean()) for key in keys[inside]]
    return codes


@right("out_of_fold")
def like_the_toy_example(keys, y, folds, m):
    rows = pd.DataFrame({"key": keys, "y": y, "fold": folds})
    parts = []
    for fold, own in rows.groupby("fold"):
        others = rows[rows["fold"] != fold]
        groups = others.groupby("key")["y"]
        table = (groups.sum() + m * others["y"].mean()) / (groups.count() + m)
        parts.append(own["key"].map(table).fillna(others["y"].mean()))
    return pd.concat(parts).sort_index()


@right("out_of_fold")
def with_scikit_learn(keys, y, folds, m):
    encoder = TargetEncoder(target_type="continuous", smooth=m, cv=PredefinedSplit(folds))
    return encoder.fit_transform(keys.reshape(-1, 1), y).ravel()


@wrong("out_of_fold", "overall_mean_leaks")
def one_overall_mean(keys, y, folds, m):
    return [
        smoothed(y[(keys == key) & (folds != fold)], y.mean(), m)
        for key, fold in zip(keys, folds, strict=True)
    ]


@wrong("out_of_fold", "overall_mean_leaks")
def fills_from_all_rows(keys, y, folds, m):
    codes = np.zeros(len(y))
    for fold in np.unique(folds):
        inside = folds == fold
        table = m_estimate(keys[~inside], y[~inside], m)
        codes[inside] = [table.get(key, y.mean()) for key in keys[inside]]
    return codes


@wrong("out_of_fold", "folds_ignored")
def one_table(keys, y, folds, m):
    return pd.Series(keys).map(m_estimate(keys, y, m))


@wrong("out_of_fold", "own_fold")
def forgets_the_tilde(keys, y, folds, m):
    codes = np.zeros(len(y))
    for fold in np.unique(folds):
        inside = folds == fold
        table = m_estimate(keys[inside], y[inside], m)
        codes[inside] = table[keys[inside]]
    return codes


@wrong("out_of_fold", "leave_one_out")
def drops_one_row(keys, y, folds, m):
    codes = []
    for i, key in enumerate(keys):
        other_keys, other_y = np.delete(keys, i), np.delete(y, i)
        codes.append(smoothed(other_y[other_keys == key], other_y.mean(), m))
    return codes


@wrong("out_of_fold", "weight_inverted")
def m_on_top(keys, y, folds, m):
    codes = []
    for key, fold in zip(keys, folds, strict=True):
        own, overall = y[(keys == key) & (folds != fold)], y[folds != fold].mean()
        weight = m / (len(own) + m)
        codes.append(weight * own.mean() + (1 - weight) * overall if len(own) else overall)
    return codes


@wrong("out_of_fold", "unseen_key")
def maps_without_filling(keys, y, folds, m):
    codes = np.zeros(len(y))
    for fold in np.unique(folds):
        inside = folds == fold
        table = m_estimate(keys[~inside], y[~inside], m)
        codes[inside] = pd.Series(keys[inside]).map(table)
    return codes


@wrong("out_of_fold", "unseen_key")
def looks_up_directly(keys, y, folds, m):
    codes = np.zeros(len(y))
    for fold in np.unique(folds):
        inside = folds == fold
        table = m_estimate(keys[~inside], y[~inside], m)
        codes[inside] = [table[key] for key in keys[inside]]
    return codes


@wrong("out_of_fold", "unseen_key")
def fills_with_zero(keys, y, folds, m):
    codes = np.zeros(len(y))
    for fold in np.unique(folds):
        inside = folds == fold
        table = m_estimate(keys[~inside], y[~inside], m)
        codes[inside] = [table.get(key, 0) for key in keys[inside]]
    return codes


@wrong("out_of_fold", "fold_order")
def extends_a_list(keys, y, folds, m):
    codes = []
    for fold in np.unique(folds):
        others = folds != fold
        for key in keys[~others]:
            codes.append(smoothed(y[others & (keys == key)], y[others].mean(), m))
    return codes


@wrong("out_of_fold", "integer_truncation")
def fills_zeros_like(keys, y, folds, m):
    codes = np.zeros_like(y)
    for fold in np.unique(folds):
        inside = folds == fold
        table = m_estimate(keys[~inside], y[~inside], m)
        codes[inside] = [table.get(key, y[~inside].mean()) for key in keys[inside]]
    return codes


@wrong("out_of_fold", "unused_argument")
def plain_means(keys, y, folds, m):
    codes = []
    for key, fold in zip(keys, folds, strict=True):
        own = y[(keys == key) & (folds != fold)]
        codes.append(own.mean() if len(own) else y[folds != fold].mean())
    return codes


@right("recover_target")
def one_at_a_time(code, total, n):
    return [total - c * (n - 1) for c in code]


@right("recover_target")
def from_the_mean(code, total, n):
    mean = total / n
    return pd.Series(mean + (n - 1) * (mean - code))


@wrong("recover_target", "n_not_n_minus_one")
def all_n_rows(code, total, n):
    return total - code * n


@wrong("recover_target", "mean_not_sum")
def subtracts_the_code(code, total, n):
    return [total - c for c in code]


@wrong("recover_target", "wrong_sign")
def others_minus_total(code, total, n):
    return code * (n - 1) - total


@wrong("recover_target", "precedence")
def no_brackets(code, total, n):
    return total - code * n - 1


@wrong("recover_target", "encoded_again")
def copies_the_formula(code, total, n):
    return (total - code) / (n - 1)


LEAKED = (
    'np.corrcoef(cross_fitter.fit(X[["LotArea"]], y).transform(X[["LotArea"]]).ravel(), y)[0, 1]'
)
right("honest_correlation")(
    'y.corr(pd.Series(TargetEncoder(target_type="continuous", smooth=1, cv=splitter)'
    '.fit_transform(X[["LotArea"]], y)[:, 0]))'
)
wrong("honest_correlation", "leaked")(LEAKED)
wrong("honest_correlation", "not_encoded")('y.corr(houses["LotArea"])')

EXPLANATIONS = {"honest_correlation": f"answer, {LEAKED}"}
QUESTIONS = [
    '1 + 3, 1 + 3, 3 * 200, (1 + 3) * encoding.m_estimate(["a", "b"], [400, 0], 3)["a"] - 3 * 200',
    "",
    "",
]
GO_FURTHER = ""
CELLS_NEEDED = ['X["Count"] = ', "cross_fitter = "]

harmless(
    "out_of_fold",
    "codes = np.ones(len(y))",
    "codes = np.zeros(len(folds))",
    "codes = np.zeros(len(keys))",
    "codes[i] = (peers.sum(axis=0) + m * overall_mean) / (len(peers) + m)",
    "for i in range(len(codes)):",
    "for i in range(len(folds)):",
    "for i in range(len(keys)):",
    "overall_mean = y[others].mean(axis=0)",
)
