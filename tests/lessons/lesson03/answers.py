"""Answers to the exercises of lesson 03."""

import numpy as np
import pandas as pd
from sklearn.preprocessing import StandardScaler

from helpers import regression
from tests.lessons.answers import harmless, right, wrong


@right("cost")
def with_a_loop(X, y, theta):
    total = 0
    for row, target in zip(X, y, strict=True):
        total += (np.dot(row, theta) - target) ** 2
    return total / 2 / len(X)


@right("cost")
def as_a_dot_product(X, y, theta):
    errors = y - X.dot(theta)
    return 1 / (2 * y.size) * errors.T @ errors


@wrong("cost", "variance")
def half_the_variance(X, y, theta):
    return (y - X @ theta).var() / 2


@wrong("cost", "precedence")
def half_times_m(X, y, theta):
    m = len(y)
    return 1 / 2 * m * np.sum((X @ theta - y) ** 2)


@wrong("cost", "no_half")
def mean_squared_error(X, y, theta):
    return np.mean((X @ theta - y) ** 2)


@wrong("cost", "not_averaged")
def half_the_sum(X, y, theta):
    return 0.5 * np.sum((X @ theta - y) ** 2)


@wrong("cost", "only_summed")
def sum_of_squares(X, y, theta):
    return sum((X @ theta - y) ** 2)


@wrong("cost", "size_factor")
def mean_over_2m(X, y, theta):
    return np.mean((X @ theta - y) ** 2) / (2 * len(y))


@wrong("cost", "divided_by_columns")
def cost_with_the_wrong_m(X, y, theta):
    m = X.shape[1]
    return np.sum((X @ theta - y) ** 2) / (2 * m)


@wrong("cost", "not_squared")
def plain_residuals(X, y, theta):
    return np.sum(X @ theta - y) / (2 * len(y))


@wrong("cost", "squared_last")
def square_outside_the_sum(X, y, theta):
    return sum(X @ theta - y) ** 2 / (2 * len(y))


@wrong("cost", "broadcast")
def cost_with_y_as_a_column(X, y, theta):
    return np.sum((X @ theta - y.reshape(-1, 1)) ** 2) / (2 * len(y))


@wrong("cost", "broadcast")
def cost_with_theta_as_a_column(X, y, theta):
    return np.mean((X @ theta.reshape(-1, 1) - y) ** 2) / 2


@right("gradient")
def column_by_column(X, y, theta):
    errors = X @ theta - y
    return [np.mean(errors * column) for column in X.T]


@right("gradient")
def residuals_on_the_left(X, y, theta):
    return pd.Series((X @ theta - y) @ X / len(X))


@wrong("gradient", "summed")
def no_division(X, y, theta):
    return X.T @ (X @ theta - y)


@wrong("gradient", "doubled")
def two_over_m(X, y, theta):
    return 2 / len(y) * X.T @ (X @ theta - y)


@wrong("gradient", "halved")
def keeps_the_half(X, y, theta):
    return X.T @ (X @ theta - y) / (2 * len(y))


@wrong("gradient", "divided_by_columns")
def gradient_with_the_wrong_m(X, y, theta):
    return X.T @ (X @ theta - y) / len(X.T)


@wrong("gradient", "sign")
def y_minus_h(X, y, theta):
    return X.T @ (y - X @ theta) / len(y)


@wrong("gradient", "integer_truncation")
def fills_zeros_like(X, y, theta):
    slopes = np.zeros_like(theta)
    for j in range(len(theta)):
        slopes[j] = np.mean((X @ theta - y) * X[:, j])
    return slopes


@wrong("gradient", "broadcast")
def gradient_with_y_as_a_column(X, y, theta):
    return X.T @ (X @ theta - y.reshape(-1, 1)) / len(y)


@wrong("gradient", "one_number")
def sums_again(X, y, theta):
    return np.sum(X.T @ (X @ theta - y)) / len(y)


@wrong("gradient", "one_number")
def mean_for_one_over_m(X, y, theta):
    return (X.T @ (X @ theta - y)).mean()


@right("standardize")
def sigma_with_m_minus_one(X_train, X_new):
    train = pd.DataFrame(X_train)
    return (pd.DataFrame(X_new) - train.mean()) / train.std()


@right("standardize")
def with_scikit_learn(X_train, X_new):
    return StandardScaler().fit(X_train).transform(X_new)


@right("standardize")
def one_column_at_a_time(X_train, X_new):
    result = np.zeros(X_new.shape)
    for j in range(X_new.shape[1]):
        result[:, j] = (X_new[:, j] - X_train[:, j].mean()) / X_train[:, j].std()
    return result


@wrong("standardize", "not_scaled")
def drops_the_result(X_train, X_new):
    scaler = StandardScaler().fit(X_train)
    scaler.transform(X_new)
    return X_new


@wrong("standardize", "own_statistics")
def new_mean_and_sigma(X_train, X_new):
    return (X_new - X_new.mean(axis=0)) / X_new.std(axis=0)


@wrong("standardize", "own_statistics")
def refits_the_scaler(X_train, X_new):
    return StandardScaler().fit_transform(X_new)


@wrong("standardize", "own_statistics")
def helper_on_the_new_rows(X_train, X_new):
    return regression.standardize(X_new)


@wrong("standardize", "no_axis")
def whole_table(X_train, X_new):
    return (X_new - np.mean(X_train)) / np.std(X_train)


@wrong("standardize", "scaled_training_rows")
def ignores_the_new_rows(X_train, X_new):
    return (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)


@wrong("standardize", "precedence")
def no_brackets(X_train, X_new):
    mu, sigma = X_train.mean(axis=0), X_train.std(axis=0)
    return X_new - mu / sigma


@wrong("standardize", "variance")
def no_root(X_train, X_new):
    mu = X_train.mean(axis=0)
    return (X_new - mu) / np.mean((X_train - mu) ** 2, axis=0)


@wrong("standardize", "range")
def max_minus_min(X_train, X_new):
    return (X_new - X_train.mean(axis=0)) / (X_train.max(axis=0) - X_train.min(axis=0))


@wrong("standardize", "pooled_statistics")
def stacks_both(X_train, X_new):
    both = np.concatenate([X_train, X_new])
    return (X_new - both.mean(axis=0)) / both.std(axis=0)


@wrong("standardize", "only_centred")
def no_sigma(X_train, X_new):
    return X_new - np.mean(X_train, axis=0)


@wrong("standardize", "not_centred")
def no_mu(X_train, X_new):
    return X_new / np.std(X_train, axis=0)


@wrong("standardize", "integer_truncation")
def fills_a_copy(X_train, X_new):
    result = X_new.copy()
    for j in range(X_new.shape[1]):
        result[:, j] = (X_new[:, j] - X_train[:, j].mean()) / X_train[:, j].std()
    return result


right("bedroom_without_size")("np.linalg.lstsq(np.delete(X, 1, axis=1), y)[0][1]")
wrong("bedroom_without_size", "old_position")(
    "regression.normal_equation(np.delete(X, 1, axis=1), y)[2]"
)
wrong("bedroom_without_size", "not_refitted")("regression.normal_equation(X, y)[2]")
wrong("bedroom_without_size", "standardized")(
    "regression.normal_equation(np.delete(X_scaled, 1, axis=1), y)[1]"
)
wrong("bedroom_without_size", "no_intercept")("regression.normal_equation(X[:, 2:], y)[0]")


QUESTIONS = [
    "*(A := regression.add_intercept(features.iloc[:500, :4])).shape, "
    "len(h := A @ np.ones(A.shape[1])), len(A.T @ h)",
    "regression.standardize([1500 - 500, 1500 + 500], [2500]).item()",
    "1e6**0.5",
]
GO_FURTHER = (
    '(errors := numbers_after("RMSE", shown))[0], number_after("A bedroom:", shown), *errors[1:]'
)

harmless(
    "cost",
    "residuals = X @ theta.T - y",
    "residuals = y - X @ theta",
    "return np.abs(np.sum(residuals ** 2) / (2 * len(y)))",
    "return np.sum(residuals ** 2 / (2 * len(y)))",
    "return np.sum(residuals ** 2) / (2 * len(X))",
    "return np.sum(residuals ** 2) / (2 * len(residuals))",
    "return np.sum(residuals ** 2, axis=0) / (2 * len(y))",
)
harmless(
    "gradient",
    "residuals = X @ theta.T - y",
    "return X.T @ (residuals / len(y))",
    "return X.T @ residuals / len(X)",
    "return X.T @ residuals / len(residuals)",
    "return X.T @ residuals.T / len(y)",
)
