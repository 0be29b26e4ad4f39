"""Answers to the exercises of lesson 05."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.preprocessing import StandardScaler

from helpers.regression import normal_equation, rmse
from tests.lessons.answers import Exceptions, harmless, right, wrong

EXCEPTIONS = Exceptions(about_equality=["scale_columns"])


def fit_and_predict(X, y, train, test):
    return X[test] @ normal_equation(X[train], y[train])


@right("polynomial_features")
def nested_lists(x, degree):
    return [[float(value) ** p for p in range(1, degree + 1)] for value in x]


@right("polynomial_features")
def with_vander(x, degree):
    return np.vander(x.astype(float), degree + 1, increasing=True)[:, 1:]


@right("polynomial_features")
def as_a_frame(x, degree):
    return pd.DataFrame({p: (x * 1.0) ** p for p in range(1, degree + 1)})


@wrong("polynomial_features", "integer_overflow")
def stays_integer(x, degree):
    return np.column_stack([x**p for p in range(1, degree + 1)])


@wrong("polynomial_features", "integer_overflow")
def converts_too_late(x, degree):
    result = np.zeros((len(x), degree))
    for p in range(degree):
        result[:, p] = x ** (p + 1)
    return result


@wrong("polynomial_features", "power_zero")
def range_of_degree(x, degree):
    return np.column_stack([x**p for p in range(degree)])


@wrong("polynomial_features", "power_zero")
def includes_the_ones(x, degree):
    return np.column_stack([x.astype(float) ** p for p in range(degree + 1)])


@wrong("polynomial_features", "one_short")
def stops_before_degree(x, degree):
    return np.column_stack([x.astype(float) ** p for p in range(1, degree)])


@wrong("polynomial_features", "one_short")
def stops_before_degree_and_transposes(x, degree):
    return np.transpose([x.astype(float) ** p for p in range(1, degree)])


@wrong("polynomial_features", "transposed")
def powers_as_rows(x, degree):
    return np.array([x.astype(float) ** p for p in range(1, degree + 1)])


@wrong("polynomial_features", "reversed")
def highest_first(x, degree):
    return np.column_stack([x**p for p in range(degree, 0, -1)])


@wrong("polynomial_features", "multiplied")
def one_star(x, degree):
    return np.column_stack([x * p for p in range(1, degree + 1)])


@right("scale_columns")
def skips_constant_columns(X):
    result = np.zeros(X.shape)
    for j, column in enumerate(X.T):
        if len(set(column)) > 1:
            result[:, j] = (column - column.mean()) / column.std()
    return result


@right("scale_columns")
def sigma_with_m_minus_one(X):
    table = pd.DataFrame(X)
    return (table - table.mean()) / table.std().where(table.nunique() > 1, 1)


@right("scale_columns")
def with_a_scaler(X):
    return StandardScaler().fit_transform(X)


@right("scale_columns")
def relative_threshold(X):
    mu, sigma = X.mean(axis=0), X.std(axis=0)
    sigma[sigma <= 1e-12 * np.abs(mu)] = 1
    return (X - mu) / sigma


@wrong("scale_columns", "misses_a_constant")
def sigma_against_the_signed_mean(X):
    columns = [0.0 * c if c.std() <= 1e-12 * c.mean() else (c - c.mean()) / c.std() for c in X.T]
    return np.column_stack(columns)


@wrong("scale_columns", "nearly_constant")
def with_allclose(X):
    columns = [0.0 * c if np.allclose(c, c[0]) else (c - c.mean()) / c.std() for c in X.T]
    return np.column_stack(columns)


@wrong("scale_columns", "misses_a_constant")
def sigma_equals_zero(X):
    sigma = X.std(axis=0)
    sigma[sigma == 0] = 1
    return (X - X.mean(axis=0)) / sigma


@wrong("scale_columns", "misses_a_constant")
def replaces_nan(X):
    scaled = (X - X.mean(axis=0)) / X.std(axis=0)
    scaled[np.isnan(scaled)] = 0
    return scaled


@wrong("scale_columns", "fixed_threshold")
def close_to_zero(X):
    sigma = X.std(axis=0)
    sigma[np.isclose(sigma, 0)] = 1
    return (X - X.mean(axis=0)) / sigma


@wrong("scale_columns", "fixed_threshold")
def adds_a_little(X):
    return (X - X.mean(axis=0)) / (X.std(axis=0) + 1e-9)


@wrong("scale_columns", "fixed_threshold")
def clips_sigma(X):
    return (X - X.mean(axis=0)) / X.std(axis=0).clip(min=1e-12)


@wrong("scale_columns", "column_dropped")
def keeps_varying_columns(X):
    X = X[:, X.max(axis=0) != X.min(axis=0)]
    return (X - X.mean(axis=0)) / X.std(axis=0)


@wrong("scale_columns", "column_dropped")
def keeps_columns_with_a_sigma(X):
    X = X[:, X.std(axis=0) != 0]
    return (X - X.mean(axis=0)) / X.std(axis=0)


@wrong("scale_columns", "not_centred")
def leaves_constant_columns_alone(X):
    result = X.astype(float)
    for j, column in enumerate(X.T):
        if column.max() > column.min():
            result[:, j] = (column - column.mean()) / column.std()
    return result


@right("cross_validate")
def collects_both_sides(X, y, folds):
    actual, predicted = [], []
    for k in set(folds):
        actual.extend(y[folds == k])
        predicted.extend(fit_and_predict(X, y, folds != k, folds == k))
    return rmse(actual, predicted)


@right("cross_validate")
def with_scikit_learn(X, y, folds):
    return rmse(y, cross_val_predict(LinearRegression(), X, y, cv=PredefinedSplit(folds)))


@wrong("cross_validate", "folds_repeated")
def once_for_each_row(X, y, folds):
    misses = []
    for fold in folds:
        out = folds == fold
        misses.extend(X[out] @ normal_equation(X[~out], y[~out]) - y[out])
    return np.sqrt(np.mean(np.square(misses)))


@wrong("cross_validate", "flipped_positions")
def flips_row_numbers(X, y, folds):
    predictions = np.zeros(len(y))
    for fold in set(folds):
        rows = np.where(folds == fold)[0]
        predictions[rows] = X[rows] @ normal_equation(X[~rows], y[~rows])
    return rmse(y, predictions)


@wrong("cross_validate", "training_error")
def ignores_the_folds(X, y, folds):
    return rmse(y, X @ normal_equation(X, y))


@wrong("cross_validate", "training_error")
def fits_on_the_held_out_rows(X, y, folds):
    predictions = np.zeros(len(y))
    for k in set(folds):
        train, test = folds == k, folds == k
        predictions[test] = fit_and_predict(X, y, train, test)
    return rmse(y, predictions)


@wrong("cross_validate", "mean_of_folds")
def averages_rmses(X, y, folds):
    return np.mean(
        [rmse(y[folds == k], fit_and_predict(X, y, folds != k, folds == k)) for k in set(folds)]
    )


@wrong("cross_validate", "squared")
def mean_squared_error(X, y, folds):
    total = 0
    for k in set(folds):
        total += np.sum((fit_and_predict(X, y, folds != k, folds == k) - y[folds == k]) ** 2)
    return total / len(y)


@wrong("cross_validate", "last_fold_only")
def overwrites_the_predictions(X, y, folds):
    for k in np.unique(folds):
        predictions = fit_and_predict(X, y, folds != k, folds == k)
    return rmse(y[folds == k], predictions)


@wrong("cross_validate", "roles_swapped")
def trains_on_one_fold(X, y, folds):
    predictions = np.zeros(len(y))
    for k in np.unique(folds):
        train, test = folds == k, folds != k
        predictions[test] = fit_and_predict(X, y, train, test)
    return rmse(y, predictions)


@wrong("cross_validate", "first_fold_only")
def returns_inside_the_loop(X, y, folds):
    for k in np.unique(folds):
        return rmse(y[folds == k], fit_and_predict(X, y, folds != k, folds == k))
    return None


@wrong("cross_validate", "last_fold_missing")
def range_of_the_maximum(X, y, folds):
    predictions = np.zeros(len(y))
    for k in range(max(folds)):
        train, test = folds != k, folds == k
        predictions[test] = fit_and_predict(X, y, train, test)
    return rmse(y, predictions)


@wrong("cross_validate", "fold_order")
def extends_a_list(X, y, folds):
    predictions = []
    for k in np.unique(folds):
        predictions.extend(fit_and_predict(X, y, folds != k, folds == k))
    return rmse(y, predictions)


right("power_and_weight")(
    "rmse(mpg, cross_val_predict(LinearRegression(), np.c_[1 / power, 1 / pounds], mpg, "
    "cv=splitter))"
)
wrong("power_and_weight", "training_error")(
    "rmse(mpg, (A := add_intercept(np.c_[1 / power, 1 / pounds])) @ normal_equation(A, mpg))"
)
wrong("power_and_weight", "no_intercept")(
    "cross_validate(np.c_[1 / power, 1 / pounds], mpg, folds)"
)
wrong("power_and_weight", "not_inverted")(
    "cross_validate(add_intercept(np.c_[1 / power, pounds]), mpg, folds)"
)


QUESTIONS = [
    "",
    "*map(len, next(splitter.split(range(200))))",
    "",
]
GO_FURTHER = 'number_after("degree 1:", shown), min(numbers_after(":", shown))'
EXPLANATIONS = {"power_and_weight": "answer"}

harmless(
    "scale_columns",
    "constant = X.max(axis=0) <= X.min(axis=0)",
    "return np.where(0, constant, (X - X.mean(axis=0)) / sigma)",
    "sigma = np.where(constant, 2, X.std(axis=0))",
    "sigma = np.where(constant, constant, X.std(axis=0))",
    "sigma = np.where(constant, len(X), X.std(axis=0))",
    "sigma = np.where(constant, len(constant), X.std(axis=0))",
)
harmless(
    "cross_validate",
    "for fold in folds:",
    "predictions = np.ones(len(y))",
    "predictions = np.zeros(len(X))",
    "predictions = np.zeros(len(folds))",
    "predictions[held_out] = X[held_out] @ theta.T",
    "return np.abs(rmse(y, predictions))",
    "return rmse(predictions, y)",
)
