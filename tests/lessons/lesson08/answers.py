"""Answers to the exercises of lesson 08."""

import numpy as np
import pandas as pd
from category_encoders import MEstimateEncoder

from tests.lessons.answers import harmless, right, wrong


def summarize(keys, y):
    table = pd.DataFrame({"key": keys, "y": y}).groupby("key")["y"].agg(["count", "mean"])
    return table["count"], table["mean"]


@right("mean_encode")
def as_hinted(keys, y):
    return y.groupby(keys.to_numpy(), dropna=False).transform("mean")


@right("mean_encode")
def resets_both_indexes(keys, y):
    keys, y = keys.reset_index(drop=True).fillna("missing"), y.reset_index(drop=True)
    return keys.map(y.groupby(keys).mean())


@right("mean_encode")
def with_a_dictionary(keys, y):
    names, targets = [str(key) for key in keys], {}
    for name, value in zip(names, y, strict=True):
        targets.setdefault(name, []).append(value)
    return [np.mean(targets[name]) for name in names]


@wrong("mean_encode", "missing_keys")
def zero_for_a_missing_key(keys, y):
    return y.groupby(keys.astype(object).where(keys.notna(), 0).values, sort=False).transform(
        "mean"
    )


@wrong("mean_encode", "returned_table")
def without_transform(keys, y):
    return y.groupby(keys.values, dropna=False).mean()


@wrong("mean_encode", "stale_index")
def only_fills(keys, y):
    return y.groupby(keys.fillna("missing")).transform("mean")


@wrong("mean_encode", "stale_index")
def maps_the_means(keys, y):
    keys = keys.fillna("missing")
    return keys.map(y.groupby(keys).mean())


@wrong("mean_encode", "stale_index")
def resets_only_y(keys, y):
    return y.reset_index(drop=True).groupby(keys, dropna=False).transform("mean")


@wrong("mean_encode", "stale_index")
def joins_into_a_frame(keys, y):
    table = pd.DataFrame({"key": keys.fillna("missing"), "target": y})
    return table.groupby("key")["target"].transform("mean")


@wrong("mean_encode", "missing_keys")
def only_resets(keys, y):
    return y.reset_index(drop=True).groupby(keys.reset_index(drop=True)).transform("mean")


@wrong("mean_encode", "missing_keys")
def compares_with_nan(keys, y):
    return [y.to_numpy()[(keys == key).to_numpy()].mean() for key in keys]


@wrong("mean_encode", "missing_keys")
def fills_the_codes(keys, y):
    return y.groupby(keys.values).transform("mean").fillna(y.mean())


@right("m_estimate")
def loop_as_hinted(keys, y, new_keys, m):
    codes = []
    for key in new_keys:
        own = y[keys == key]
        if len(own) == 0:
            codes.append(y.mean())
        else:
            weight = len(own) / (len(own) + m)
            codes.append(weight * own.mean() + (1 - weight) * y.mean())
    return codes


@right("m_estimate")
def imaginary_rows(keys, y, new_keys, m):
    n, means = summarize(keys, y)
    return ((n * means + m * y.mean()) / (n + m)).reindex(new_keys, fill_value=y.mean())


@right("m_estimate")
def with_the_library(keys, y, new_keys, m):
    encoder = MEstimateEncoder(cols=["key"], m=m).fit(pd.DataFrame({"key": keys}), y)
    return encoder.transform(pd.DataFrame({"key": new_keys}))["key"]


@wrong("m_estimate", "numbers_as_keys")
def looks_up_as_text(keys, y, new_keys, m):
    groups = [y[keys == str(key)] for key in new_keys]
    return [(g.sum() + m * y.mean()) / (len(g) + m) if len(g) else y.mean() for g in groups]


@wrong("m_estimate", "weight_inverted")
def m_on_top(keys, y, new_keys, m):
    n, means = summarize(keys, y)
    codes = (m * means + n * y.mean()) / (n + m)
    return [codes.get(key, y.mean()) for key in new_keys]


@wrong("m_estimate", "mean_of_means")
def averages_the_means(keys, y, new_keys, m):
    n, means = summarize(keys, y)
    codes = (n * means + m * means.mean()) / (n + m)
    return [codes.get(key, means.mean()) for key in new_keys]


@wrong("m_estimate", "mean_of_means")
def averages_the_means_but_fills_well(keys, y, new_keys, m):
    n, means = summarize(keys, y)
    codes = (n * means + m * means.mean()) / (n + m)
    return [codes.get(key, y.mean()) for key in new_keys]


@wrong("m_estimate", "unused_argument")
def plain_means(keys, y, new_keys, m):
    return [y[keys == key].mean() if key in keys else y.mean() for key in new_keys]


@wrong("m_estimate", "n_of_all_rows")
def n_is_len_y(keys, y, new_keys, m):
    weight = len(y) / (len(y) + m)
    codes = weight * pd.Series(y).groupby(keys).mean() + (1 - weight) * y.mean()
    return codes.reindex(new_keys).fillna(y.mean())


@wrong("m_estimate", "unseen_key")
def maps_without_filling(keys, y, new_keys, m):
    n, means = summarize(keys, y)
    codes = (n * means + m * y.mean()) / (n + m)
    return pd.Series(new_keys).map(codes)


@wrong("m_estimate", "unseen_key")
def looks_up_with_loc(keys, y, new_keys, m):
    n, means = summarize(keys, y)
    codes = (n * means + m * y.mean()) / (n + m)
    return codes.loc[new_keys]


@wrong("m_estimate", "unseen_key")
def mean_of_no_rows(keys, y, new_keys, m):
    codes = []
    for key in new_keys:
        own = y[keys == key]
        weight = len(own) / (len(own) + m)
        codes.append(weight * own.mean() + (1 - weight) * y.mean())
    return codes


@wrong("m_estimate", "unseen_key")
def fills_with_zero(keys, y, new_keys, m):
    n, means = summarize(keys, y)
    codes = (n * means + m * y.mean()) / (n + m)
    return [codes.get(key, 0) for key in new_keys]


@wrong("m_estimate", "unseen_key")
def fills_with_the_mean_code(keys, y, new_keys, m):
    n, means = summarize(keys, y)
    codes = (n * means + m * y.mean()) / (n + m)
    return codes.reindex(new_keys).fillna(codes.mean())


@wrong("m_estimate", "unseen_key")
def trusts_the_formula(keys, y, new_keys, m):
    groups = [y[keys == key] for key in new_keys]
    return [(sum(own) + m * np.mean(y)) / (len(own) + m) for own in groups]


@wrong("m_estimate", "unseen_key")
def guards_only_the_mean(keys, y, new_keys, m):
    codes = []
    for key in new_keys:
        own = y[keys == key]
        weight = len(own) / (len(own) + m)
        codes.append(weight * (own.mean() if len(own) else 0) + (1 - weight) * y.mean())
    return codes


@wrong("m_estimate", "encoded_training_rows")
def maps_the_old_keys(keys, y, new_keys, m):
    n, means = summarize(keys, y)
    codes = (n * means + m * y.mean()) / (n + m)
    return pd.Series(keys).map(codes)


@wrong("m_estimate", "precedence")
def no_brackets(keys, y, new_keys, m):
    n, means = summarize(keys, y)
    weight = n / n + m
    return (weight * means + (1 - weight) * y.mean()).reindex(new_keys).fillna(y.mean())


@wrong("m_estimate", "mean_for_sum")
def forgets_n_on_top(keys, y, new_keys, m):
    n, means = summarize(keys, y)
    codes = (means + m * y.mean()) / (n + m)
    return codes.reindex(new_keys).fillna(y.mean())


@wrong("m_estimate", "returned_table")
def never_looks_up(keys, y, new_keys, m):
    n, means = summarize(keys, y)
    return (n * means + m * y.mean()) / (n + m)


right("choose_m")("12")
right("choose_m")("3 / 0.2 - 3")
wrong("choose_m", "weight_inverted")("3 * 0.2 / 0.8")
wrong("choose_m", "total_not_m")("3 / 0.2")
wrong("choose_m", "m_as_weight")("0.2")


@right("m_from_table")
def by_mean_squares(table):
    categories, n = table.shape
    means = table.mean(axis=1)
    within = np.sum((table - means[:, None]) ** 2) / (table.size - categories)
    among = n * np.sum((means - table.mean()) ** 2) / (categories - 1)
    return n * within / (among - within)


@right("m_from_table")
def with_pandas(table):
    frame = pd.DataFrame(table.T)
    return frame.var().mean() / (frame.mean().var() - frame.var().mean() / len(frame))


@wrong("m_from_table", "upside_down")
def between_on_top(table):
    return 1 / with_pandas(table)


@wrong("m_from_table", "noise_left_in")
def means_as_they_are(table):
    return np.var(table, 1, ddof=1).mean() / np.var(table.mean(1), ddof=1)


@wrong("m_from_table", "wrong_count")
def n_from_len(table):
    within = np.var(table, 1, ddof=1).mean()
    return within / (np.var(table.mean(1), ddof=1) - within / len(table))


@wrong("m_from_table", "plain_variance")
def no_ddof(table):
    within = np.var(table, 1).mean()
    return within / (np.var(table.mean(1)) - within / len(table[0]))


@wrong("m_from_table", "down_the_columns")
def other_axis(table):
    return with_pandas(table.T)


right("wagon_code")('cars.groupby("body_style")["price"].mean()["wagon"]')
wrong("wagon_code", "overall_mean")("prices.mean()")
wrong("wagon_code", "summed")('prices[styles == "wagon"].sum()')
wrong("wagon_code", "mean_of_mask")('np.mean(styles == "wagon")')
wrong("wagon_code", "other_category")('prices[styles == "sedan"].mean()')

EXPLANATIONS = {"choose_m": "n, n, answer, n / (n + answer)"}
QUESTIONS = [
    '4 + 1, *(encoding.m_estimate([*"aaaab"], [30] * 4 + [-70], m)["a"] for m in (1, 4))',
    "",
    'np.linalg.matrix_rank(pd.get_dummies(cars["make"], dtype=int).assign(ones=1))',
]
GO_FURTHER = (
    'number_after("lecturer: RMSE", shown), number_after("at m =", shown), '
    'number_after("student: RMSE", shown), best_m, '
    '*reversed(numbers_after("within/between:", shown)), number_after("RMSE", shown)'
)

harmless(
    "m_estimate",
    "codes.append(weight * targets.mean(axis=0) + (1 - weight) * overall_mean)",
    "if n <= 0:",
    "overall_mean = y.mean(axis=0)",
    "return codes",
    "return np.array(codes, dtype=float)",
    "return np.hstack(codes)",
)
harmless(
    "m_from_table",
    "between = table.mean(axis=1).var(ddof=1, axis=0) - within / n",
    "return np.abs(within / between)",
    "within = table.var(ddof=1, axis=1).mean()",
    "within = table.var(axis=1, ddof=1).mean(axis=0)",
)
