"""Answers to the exercises of lesson 06."""

import numpy as np
from sklearn.linear_model import LinearRegression, Ridge

from helpers.regression import add_intercept
from tests.lessons.answers import Exceptions, harmless, right, wrong

EXCEPTIONS = Exceptions(
    uncompared_cells=2,  # the timings, and the digits on NIST's problems
    names_reused=["design"],
    about_equality=["fitted_values"],
    varies_by_machine=["With inv:"],  # the inverse of a singular matrix
)


def penalty_matrix(X):
    return np.diag([0] + [1] * (X.shape[1] - 1))


@right("normal_equation")
def with_the_inverse(X, y):
    return np.linalg.inv(X.T.dot(X)).dot(X.T).dot(y)


@right("normal_equation")
def with_least_squares(X, y):
    return list(np.linalg.lstsq(X, y, rcond=None)[0])


@wrong("normal_equation", "elementwise_inverse")
def as_a_fraction(X, y):
    return (y @ X) / (X.T @ X)


@wrong("normal_equation", "intercept_missing")
def only_the_coefficients(X, y):
    return LinearRegression().fit(X, y).coef_


@wrong("normal_equation", "elementwise_inverse")
def power_minus_one(X, y):
    return (X.T @ X) ** -1 @ X.T @ y


@wrong("normal_equation", "not_solved")
def forgets_the_inverse(X, y):
    A, b = X.T @ X, X.T @ y
    return A @ b


@wrong("normal_equation", "star_for_at")
def star_for_at(X, y):
    A, b = X.T @ X, X.T @ y
    return np.linalg.inv(A) * b


@wrong("normal_equation", "predictions")
def returns_the_fit(X, y):
    return X @ np.linalg.solve(X.T @ X, X.T @ y)


@wrong("normal_equation", "extra_ones")
def adds_an_intercept(X, y):
    return np.linalg.pinv(add_intercept(X)) @ y


@right("fitted_values")
def pseudo_inverse_of_x(X, y):
    return X @ np.linalg.pinv(X) @ y


@right("fitted_values")
def pseudo_inverse_for_inv(X, y):
    theta = np.linalg.pinv(X.T @ X) @ X.T @ y
    return X @ theta


@right("fitted_values")
def keeps_independent_columns(X, y):
    kept = []
    for j in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, [*kept, j]]) > len(kept):
            kept.append(j)
    X = X[:, kept]
    return X @ np.linalg.solve(X.T @ X, X.T @ y)


@wrong("fitted_values", "column_of_zeros")
def scales_first(X, y):
    scaled = X / np.abs(X).max(axis=0)
    return scaled @ np.linalg.pinv(scaled) @ y


@wrong("fitted_values", "redundant_columns")
def keeps_as_many_columns_as_the_rank(X, y):
    first = X[:, : np.linalg.matrix_rank(X)]
    return first @ np.linalg.pinv(first) @ y


@wrong("fitted_values", "penalized")
def with_a_little_ridge(X, y):
    return X @ np.linalg.inv(X.T @ X + np.identity(X.shape[1])) @ X.T @ y


@wrong("fitted_values", "redundant_columns")
def with_plain_qr(X, y):
    Q = np.linalg.qr(X).Q
    return Q @ Q.T @ y


@wrong("fitted_values", "returned_theta")
def stops_at_theta(X, y):
    return np.linalg.pinv(X) @ y


@wrong("fitted_values", "dropped_last_column")
def always_drops_one(X, y):
    X = X[:, :-1]
    return X @ np.linalg.pinv(X) @ y


@wrong("fitted_values", "trusts_the_error")
def catches_the_error(X, y):
    try:
        theta = np.linalg.inv(X.T @ X) @ X.T @ y
    except np.linalg.LinAlgError:
        theta = np.linalg.pinv(X) @ y
    return X @ theta


@wrong("fitted_values", "trusts_the_error")
def tests_the_determinant(X, y):
    invert = np.linalg.pinv if np.linalg.det(X.T @ X) == 0 else np.linalg.inv
    theta = invert(X.T @ X) @ X.T @ y
    return X @ theta


@wrong("ridge", "intercept_missing")
def only_the_ridge_coefficients(X, y, penalty):
    return Ridge(alpha=penalty).fit(X, y).coef_


@wrong("ridge", "wrong_entry_freed")
def counts_from_one(X, y, penalty):
    D = np.identity(X.shape[1])
    D[1, 1] = 0
    return np.linalg.inv(X.T @ X + penalty * D) @ X.T @ y


@wrong("ridge", "flat_diagonal")
def without_diag(X, y, penalty):
    return np.linalg.solve(X.T @ X + penalty * np.r_[0, np.ones(X.shape[1] - 1)], X.T @ y)


@wrong("ridge", "integer_truncation")
def adds_to_a_diagonal_of_integers(X, y, penalty):
    A = X.T @ X
    for j in range(1, len(A)):
        A[j, j] += penalty
    return np.linalg.solve(A, X.T @ y)


@right("ridge")
def adds_to_the_diagonal(X, y, penalty):
    A = (X.T @ X).astype(float)
    for j in range(1, len(A)):
        A[j, j] += penalty
    return np.linalg.inv(A) @ X.T @ y


@right("ridge")
def with_scikit_learn(X, y, penalty):
    model = Ridge(alpha=penalty).fit(X[:, 1:], y)
    return [model.intercept_, *model.coef_]


@wrong("ridge", "intercept_penalized")
def whole_identity(X, y, penalty):
    return np.linalg.inv(X.T @ X + penalty * np.identity(len(X.T))) @ X.T @ y


@wrong("ridge", "added_everywhere")
def no_matrix(X, y, penalty):
    return np.linalg.inv(X.T @ X + penalty) @ X.T @ y


@wrong("ridge", "unused_argument")
def plain_fit(X, y, penalty):
    return np.linalg.inv(X.T @ X) @ X.T @ y


@wrong("ridge", "penalty_times_m")
def averages_the_data_only(X, y, penalty):
    m = len(y)
    return np.linalg.solve(X.T @ X / m + penalty * penalty_matrix(X), X.T @ y / m)


@wrong("ridge", "penalty_over_m")
def lambda_over_m(X, y, penalty):
    return np.linalg.solve(X.T @ X + penalty / len(y) * penalty_matrix(X), X.T @ y)


@wrong("ridge", "penalty_fixed")
def no_lambda(X, y, penalty):
    return np.linalg.solve(X.T @ X + penalty_matrix(X), X.T @ y)


right("price_a_car")("LinearRegression().fit(car_facts, car_prices).predict([[150, 3000, 120]])")
wrong("price_a_car", "no_intercept")(
    "regression.normal_equation(car_facts, car_prices) @ [150, 3000, 120]"
)
wrong("price_a_car", "intercept_not_added")(
    "LinearRegression().fit(car_facts, car_prices).coef_ @ [150, 3000, 120]"
)


QUESTIONS = [
    "3 - 1 + 2, np.sum(tiny_X @ regression.normal_equation(tiny_X, tiny_y) - tiny_y)",
    "np.linalg.matrix_rank([[1, c, 32 + 1.8 * c] for c in range(9)])",
    "*[np.linalg.eigvalsh(X_floors.T @ X_floors / len(y))[0]] * 2",
]
GO_FURTHER = (
    'number_after("Rank:", shown), *regression.normal_equation(both, y)[1:], '
    'strength, *weights[1:], *numbers_after("RMSE", shown)'
)

harmless("normal_equation", "return np.linalg.solve(X.T @ X, X.T @ y.T)")
harmless("fitted_values", "return X @ theta.T")
harmless("ridge", "return np.linalg.solve(X.T @ X + penalty * D, X.T @ y.T)")
