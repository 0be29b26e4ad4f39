"""Answers to the exercises of lesson 13."""

import numpy as np

from tests.lessons.answers import harmless, right, wrong


@right("bias_and_variance")
def house_by_house(predictions, truth):
    bias = [(np.mean(column) - t) ** 2 for column, t in zip(predictions.T, truth, strict=True)]
    return [np.mean(bias), np.mean([np.var(column) for column in predictions.T])]


@right("bias_and_variance")
def by_what_is_left(predictions, truth):
    variance = np.mean(predictions.std(axis=0) ** 2)
    return np.mean((predictions - truth) ** 2) - variance, variance


@wrong("bias_and_variance", "swapped")
def variance_first(predictions, truth):
    return predictions.var(0).mean(), ((predictions.mean(0) - truth) ** 2).mean()


@wrong("bias_and_variance", "whole_error")
def every_fit_against_the_truth(predictions, truth):
    return ((predictions - truth) ** 2).mean(), predictions.var(0).mean()


@wrong("bias_and_variance", "squared_afterwards")
def one_mean_for_all(predictions, truth):
    return (predictions.mean() - truth.mean()) ** 2, predictions.var(0).mean()


@wrong("bias_and_variance", "not_squared")
def plain_bias(predictions, truth):
    return (predictions.mean(0) - truth).mean(), predictions.var(0).mean()


@wrong("bias_and_variance", "spread_of_the_houses")
def variance_of_everything(predictions, truth):
    return ((predictions.mean(0) - truth) ** 2).mean(), np.var(predictions)


@wrong("bias_and_variance", "around_the_truth")
def variance_from_the_truth(predictions, truth):
    return ((predictions.mean(0) - truth) ** 2).mean(), ((truth - predictions) ** 2).mean()


@wrong("bias_and_variance", "one_fewer")
def sample_variance(predictions, truth):
    return ((predictions.mean(0) - truth) ** 2).mean(), np.var(predictions, 0, ddof=1).mean()


@wrong("bias_and_variance", "per_house")
def not_averaged(predictions, truth):
    return (np.mean(predictions, axis=0) - truth) ** 2, np.var(predictions, axis=0)


for reply in ["c", "C"]:
    right("read_the_curves")(reply)
wrong("read_the_curves", "more_rows")("a")
wrong("read_the_curves", "more_penalty")("b")


@right("emptying_penalty")
def column_by_column(X, y):
    return max(abs(column @ (y - np.mean(y))) for column in X.T)


@right("emptying_penalty")
def with_centred_columns(X, y):
    return np.linalg.norm(y @ (X - X.mean(axis=0)), np.inf)


@wrong("emptying_penalty", "sign_kept")
def largest_product(X, y):
    return max((y - y.mean()) @ X)


@wrong("emptying_penalty", "mean_left_in")
def raw_target(X, y):
    return abs(y @ X).max()


@wrong("emptying_penalty", "per_row")
def as_the_library_counts(X, y):
    return abs((y - y.mean()) @ X / len(X)).max()


@wrong("emptying_penalty", "first_to_go")
def smallest_product(X, y):
    return abs((y - y.mean()) @ X).min()


@wrong("emptying_penalty", "added_up")
def all_the_products(X, y):
    return abs((y - y.mean()) @ X).sum()


@wrong("emptying_penalty", "standardized")
def scales_first(X, y):
    return abs(y @ ((X - X.mean(axis=0)) / X.std(axis=0))).max()


@wrong("bias_and_variance", "standard_deviation")
def std_for_var(predictions, truth):
    return ((predictions.mean(0) - truth) ** 2).mean(), np.std(predictions, axis=0).mean()


right("ridge_for_convertibles")(
    "(car_prices[styles == 'convertible'].sum() + 10 * car_prices.mean()) / 16"
)
for mistake, code in {
    "mean_not_added": "sum(car_prices[styles == 'convertible'] - car_prices.mean()) / 16",
    "true_for_counts": (
        "car_prices.mean() + np.linalg.solve((B := pd.get_dummies(styles).to_numpy()).T @ B"
        " + 10 * np.eye(5), B.T @ (car_prices - car_prices.mean()))[0]"
    ),
    "shrunk_toward_zero": (
        "Ridge(10, fit_intercept=False).fit(pd.get_dummies(styles), car_prices).coef_[0]"
    ),
    "free_intercept": (
        "(fit := Ridge(10).fit(pd.get_dummies(styles), car_prices)).coef_[0] + fit.intercept_"
    ),
    "no_penalty": "car_prices[styles == 'convertible'].mean()",
}.items():
    wrong("ridge_for_convertibles", mistake)(code)

EXPLANATIONS = {"ridge_for_convertibles": "(n := sum(styles == 'convertible')), n, n + 10"}
QUESTIONS = [
    "(h := np.array([104, 108])).mean(), (h.mean() - 100) ** 2, h.std(), h.var(), "
    "np.mean((h - 100) ** 2)",
    "5 - 2, 0, max(1.5 - 2, 0)",
    "car_prices.mean(), held.alpha, Ridge(held.alpha).fit(makes, car_prices).intercept_",
]
GO_FURTHER = "larger['least squares'].median(), larger['ridge'].median()"

harmless(
    "bias_and_variance",
    "return np.abs((squared_bias, variance))",
    "squared_bias = np.mean((average_fit - truth) ** 2, axis=0)",
    "squared_bias = np.mean((truth - average_fit) ** 2)",
    "variance = np.mean((average_fit - predictions) ** 2)",
)
harmless(
    "emptying_penalty",
    "b = X.T @ (y - y.mean()).T",
    "b = X.T @ (y - y.mean(axis=0))",
    "b = X.T @ (y.mean() - y)",
    "return np.abs(np.max(np.abs(b)))",
    "return np.max(np.abs(b), axis=0)",
)
