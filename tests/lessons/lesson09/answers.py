"""Answers to the exercises of lesson 09."""

import math

import numpy as np
import pandas as pd
from sklearn.metrics import root_mean_squared_log_error

from tests.lessons.answers import Exceptions, harmless, right, wrong

# XGBoost bins the ids, and the last digit of the 20 splits' mean differs between its builds.
EXCEPTIONS = Exceptions(uncompared_cells=3)


@right("rmsle")
def with_a_loop(y, predictions):
    squares = [math.log((1 + p) / (1 + t)) ** 2 for t, p in zip(y, predictions, strict=True)]
    return math.sqrt(sum(squares) / len(squares))


@right("rmsle")
def with_scikit_learn(y, predictions):
    return root_mean_squared_log_error(y, predictions)


@wrong("rmsle", "spread_not_size")
def as_a_standard_deviation(y, predictions):
    return np.log((1 + y) / (1 + predictions)).std()


@wrong("rmsle", "no_plus_one")
def plain_logs(y, predictions):
    return np.mean((np.log(y) - np.log(predictions)) ** 2) ** 0.5


@wrong("rmsle", "no_root")
def stops_at_the_mean(y, predictions):
    return np.mean((np.log(1 + predictions) - np.log(1 + y)) ** 2)


@wrong("rmsle", "no_log")
def plain_rmse(y, predictions):
    return np.mean((y - predictions) ** 2) ** 0.5


@wrong("rmsle", "base_ten")
def log10(y, predictions):
    return np.sqrt(np.mean((np.log10(1 + predictions) - np.log10(1 + y)) ** 2))


@wrong("rmsle", "root_too_early")
def mean_of_roots(y, predictions):
    return np.mean(np.sqrt((np.log(1 + predictions) - np.log(1 + y)) ** 2))


@wrong("rmsle", "size_factor")
def takes_the_norm(y, predictions):
    return np.linalg.norm(np.log(1 + predictions) - np.log(1 + y))


@wrong("rmsle", "plus_one_twice")
def log1p_of_one_plus(y, predictions):
    return np.sqrt(np.mean((np.log1p(1 + predictions) - np.log1p(1 + y)) ** 2))


@wrong("rmsle", "squared_last")
def misplaced_bracket(y, predictions):
    return np.sqrt(np.mean(np.log(1 + predictions) - np.log(1 + y)) ** 2)


@wrong("rmsle", "halved")
def over_2m(y, predictions):
    return np.sqrt(np.sum((np.log(1 + predictions) - np.log(1 + y)) ** 2) / (2 * len(y)))


@right("unseen_share")
def as_hinted(encoding_keys, new_keys):
    return np.mean(~np.isin(new_keys, encoding_keys))


@right("unseen_share")
def with_pandas(encoding_keys, new_keys):
    return 1 - pd.Series(new_keys).isin(encoding_keys).mean()


@right("unseen_share")
def counts_in_a_loop(encoding_keys, new_keys):
    return len([key for key in new_keys if key not in encoding_keys]) / len(new_keys)


@wrong("unseen_share", "counts_levels")
def share_of_levels(encoding_keys, new_keys):
    return len(set(new_keys) - set(encoding_keys)) / len(set(new_keys))


@wrong("unseen_share", "counts_levels")
def levels_over_rows(encoding_keys, new_keys):
    return np.setdiff1d(new_keys, encoding_keys).size / new_keys.size


@wrong("unseen_share", "seen_share")
def no_flip(encoding_keys, new_keys):
    return np.isin(new_keys, encoding_keys).mean()


@wrong("unseen_share", "size_factor")
def only_counts(encoding_keys, new_keys):
    return sum(key not in encoding_keys for key in new_keys)


@wrong("unseen_share", "percent")
def times_a_hundred(encoding_keys, new_keys):
    return 100 * np.mean(~np.isin(new_keys, encoding_keys))


@wrong("unseen_share", "roles_swapped")
def arguments_in_the_given_order(encoding_keys, new_keys):
    return np.mean(~np.isin(encoding_keys, new_keys))


@wrong("unseen_share", "wrong_total")
def over_the_encoding_rows(encoding_keys, new_keys):
    return sum(key not in encoding_keys for key in new_keys) / len(encoding_keys)


right("fair_comparison")("c")
right("fair_comparison")("C")
wrong("fair_comparison", "one_side_only")("a")
wrong("fair_comparison", "tunes_first")("b")

ON_THE_CARS = 'linear_rmse(cars, cars["price"], ["horsepower"], ["make"], {})'
right("make_and_power")(
    'rmse(cars["price"], cross_val_predict(make_pipeline(make_column_transformer('
    '(TargetEncoder(target_type="continuous", smooth=2, cv=splitter), ["make"]), '
    '(StandardScaler(), ["horsepower"])), Ridge()), cars, cars["price"], cv=splitter))'
)
wrong("make_and_power", "other_smoothing")(ON_THE_CARS.format('encoders["target encoding"]'))
wrong("make_and_power", "default_smoothing")(
    ON_THE_CARS.format('TargetEncoder(target_type="continuous", cv=splitter)')
)
wrong("make_and_power", "classes")(ON_THE_CARS.format("TargetEncoder(smooth=2, cv=splitter)"))
wrong("make_and_power", "left_out")(WITHOUT_THE_MAKE := ON_THE_CARS.format('"drop"'))

EXPLANATIONS = {"make_and_power": WITHOUT_THE_MAKE}
QUESTIONS = ["250 - 200 - 30", "0.006 / 4**0.5, 0.003 / (0.006 / 4**0.5)", ""]
GO_FURTHER = ""
CELLS_NEEDED = ["levels = ", "FEATURE = ", "splitter = ", "one_hot = ", "linear_rmse(", "cars = "]
CELLS_NEEDED += ["def score_split(", "def compare("]

harmless(
    "rmsle",
    "log_errors = np.log1p(y) - np.log1p(predictions)",
    "return np.abs(np.sqrt(np.mean(log_errors ** 2)))",
    "return np.sqrt(np.mean(log_errors ** 2, axis=0))",
)
harmless("unseen_share", "return np.abs(np.mean(unseen))", "return np.mean(unseen, axis=0)")
