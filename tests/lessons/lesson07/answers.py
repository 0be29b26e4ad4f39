"""Answers to the exercises of lesson 07."""

import numpy as np

from helpers.regression import cost, gradient
from tests.lessons.answers import Exceptions, harmless, right, wrong

EXCEPTIONS = Exceptions(uncompared_cells=2)  # CG's counts on the cubic and on raw features


@right("best_alpha")
def with_norms(X, y, theta):
    g = gradient(X, y, theta)
    if np.allclose(g, 0):
        return 0
    return len(y) * (np.linalg.norm(g) / np.linalg.norm(X @ g)) ** 2


@right("best_alpha")
def with_the_curvature(X, y, theta):
    g = gradient(X, y, theta)
    curvature = g @ (X.T @ X / len(y)) @ g
    return sum(g**2) / curvature if curvature > 0 else 0


@wrong("best_alpha", "norms_not_squared")
def ratio_of_lengths(X, y, theta):
    g = gradient(X, y, theta)
    return len(y) * np.linalg.norm(g) / np.linalg.norm(X @ g) if g.any() else 0


@wrong("best_alpha", "zero_gradient")
def no_guard(X, y, theta):
    g = gradient(X, y, theta)
    return len(y) * np.dot(g, g) / np.dot(X @ g, X @ g)


@wrong("best_alpha", "zero_gradient")
def no_guard_on_python_floats(X, y, theta):
    g = gradient(X, y, theta)
    return len(y) * float(g @ g) / float(np.sum((X @ g) ** 2))


@wrong("best_alpha", "size_factor")
def drops_m(X, y, theta):
    g = gradient(X, y, theta)
    return g @ g / np.sum((X @ g) ** 2) if g.any() else 0


@wrong("best_alpha", "returned_theta")
def takes_the_step(X, y, theta):
    g = gradient(X, y, theta)
    alpha = len(y) * (g @ g) / np.sum((X @ g) ** 2) if g.any() else 0
    return theta - alpha * g


@wrong("best_alpha", "doubled")
def keeps_2m(X, y, theta):
    g = gradient(X, y, theta)
    return 2 * len(y) * (g @ g) / np.sum((X @ g) ** 2) if g.any() else 0


@wrong("best_alpha", "upside_down")
def curvature_on_top(X, y, theta):
    g = gradient(X, y, theta)
    return np.sum((X @ g) ** 2) / (len(y) * (g @ g)) if g.any() else 0


@wrong("best_alpha", "stops_too_soon")
def all_equals_zero(X, y, theta):
    g = gradient(X, y, theta)
    if g.all() == 0:
        return 0
    return len(y) * (g @ g) / np.sum((X @ g) ** 2)


@wrong("best_alpha", "stops_too_soon")
def sum_equals_zero(X, y, theta):
    g = gradient(X, y, theta)
    if sum(g) == 0:
        return 0
    return len(y) * (g @ g) / np.sum((X @ g) ** 2)


@wrong("best_alpha", "zero_gradient")
def cost_equals_zero(X, y, theta):
    if cost(X, y, theta) == 0:
        return 0
    g = gradient(X, y, theta)
    return len(y) * (g @ g) / np.sum((X @ g) ** 2)


@right("ridge_gradient")
def adds_to_a_slice(X, y, theta, penalty):
    g = gradient(X, y, theta)
    g[1:] += penalty / len(y) * theta[1:]
    return g


@right("ridge_gradient")
def one_division(X, y, theta, penalty):
    return list((X.T @ (X @ theta - y) + penalty * np.r_[0, theta[1:]]) / len(X))


@wrong("ridge_gradient", "one_entry_short")
def slices_the_intercept_off(X, y, theta, penalty):
    return gradient(X, y, theta) + penalty / len(y) * theta[1:]


@wrong("ridge_gradient", "intercept_penalized")
def only_divides(X, y, theta, penalty):
    return gradient(X, y, theta) + penalty * theta / len(y)


@wrong("ridge_gradient", "no_m")
def only_spares_the_intercept(X, y, theta, penalty):
    g = gradient(X, y, theta)
    g[1:] += penalty * theta[1:]
    return g


@wrong("ridge_gradient", "halved")
def keeps_the_half(X, y, theta, penalty):
    g = gradient(X, y, theta)
    g[1:] += penalty / (2 * len(y)) * theta[1:]
    return g


@wrong("ridge_gradient", "doubled")
def drops_the_half(X, y, theta, penalty):
    g = gradient(X, y, theta)
    g[1:] += 2 * penalty / len(y) * theta[1:]
    return g


@wrong("ridge_gradient", "divided_by_columns")
def m_from_theta(X, y, theta, penalty):
    g = gradient(X, y, theta)
    g[1:] += penalty / len(theta) * theta[1:]
    return g


@wrong("ridge_gradient", "intercept_frozen")
def zeroes_the_result(X, y, theta, penalty):
    g = gradient(X, y, theta) + penalty * theta / len(y)
    g[0] = 0
    return g


@wrong("ridge_gradient", "intercept_erased")
def zeroes_theta_first(X, y, theta, penalty):
    theta[0] = 0
    return gradient(X, y, theta) + penalty * theta / len(y)


@wrong("ridge_gradient", "changed_input")
def zeroes_theta_afterwards(X, y, theta, penalty):
    g = gradient(X, y, theta)
    theta[0] = 0
    return g + penalty * theta / len(y)


right("trust_the_result")("b")
right("trust_the_result")("B.")
wrong("trust_the_result", "allows_more_steps")("a")
wrong("trust_the_result", "trusts_a_flat_curve")("c")


@right("momentum")
def as_in_the_text(X, y, alpha, beta, steps):
    theta, v = np.zeros(X.shape[1]), 0
    for _ in range(steps):
        g = X.T @ (X @ theta - y) / len(y)
        v = beta * v - alpha * g
        theta += v
    return theta


@right("momentum")
def velocity_of_gradients(X, y, alpha, beta, steps):
    theta, v = np.zeros(X.shape[1]), 0
    for _ in range(steps):
        g = X.T @ (X @ theta - y) / len(y)
        v = beta * v + g
        theta = theta - alpha * v
    return theta


@wrong("momentum", "no_memory")
def forgets_to_store(X, y, alpha, beta, steps):
    theta, v = np.zeros(X.shape[1]), 0
    for _ in range(steps):
        g = X.T @ (X @ theta - y) / len(y)
        theta = theta + beta * v - alpha * g
    return theta


@wrong("momentum", "old_velocity")
def both_at_once(X, y, alpha, beta, steps):
    theta, v = np.zeros(X.shape[1]), 0
    for _ in range(steps):
        g = X.T @ (X @ theta - y) / len(y)
        theta, v = theta + v, beta * v - alpha * g
    return theta


@wrong("momentum", "last_push_only")
def keeps_the_push(X, y, alpha, beta, steps):
    theta, v = np.zeros(X.shape[1]), 0
    for _ in range(steps):
        g = X.T @ (X @ theta - y) / len(y)
        theta = theta + beta * v - alpha * g
        v = -alpha * g
    return theta


@wrong("momentum", "uphill")
def subtracts_twice(X, y, alpha, beta, steps):
    theta, v = np.zeros(X.shape[1]), 0
    for _ in range(steps):
        g = X.T @ (X @ theta - y) / len(y)
        v = beta * v - alpha * g
        theta = theta - v
    return theta


@wrong("momentum", "averaged")
def moving_average(X, y, alpha, beta, steps):
    theta, v = np.zeros(X.shape[1]), 0
    for _ in range(steps):
        g = X.T @ (X @ theta - y) / len(y)
        v = beta * v + (1 - beta) * g
        theta = theta - alpha * v
    return theta


right("momentum_on_the_cars")("np.sqrt(2 * cost(cubic, mpg, momentum(cubic, mpg, 0.3, 0.95, 200)))")
wrong("momentum_on_the_cars", "plain_descent")(
    "regression.rmse(mpg, cubic @ momentum(cubic, mpg, 0.3, 0, 200))"
)
wrong("momentum_on_the_cars", "cost")("cost(cubic, mpg, momentum(cubic, mpg, 0.3, 0.95, 200))")

EXPLANATIONS = {
    "momentum_on_the_cars": (
        "answer, regression.rmse(mpg, cubic @ np.linalg.lstsq(cubic, mpg)[0]), "
        "*(plain := (0, 200)), regression.rmse(mpg, cubic @ momentum(cubic, mpg, 0.3, *plain))"
    )
}
QUESTIONS = [
    "0.9 + 1, 0.9 * (0.9 + 1) + 1, sum(0.9**k for k in range(999))",
    "-6 - -9, 6 / (-6 - -9), *np.roots(np.polyfit([0, 1], [-9, -6], 1))",
    "",
]
GO_FURTHER = "soft[1], regression.normal_equation(line, y)[1]"

harmless(
    "best_alpha",
    "if not g.any(axis=0):",
    "return np.sum(len(y) * g ** 2) / np.sum((X @ g) ** 2)",
    "return len(X) * np.sum(g ** 2) / np.sum((X @ g) ** 2)",
    "return len(y) * (np.sum(g ** 2) / np.sum((X @ g) ** 2))",
    "return len(y) * np.sum(g ** 2) / np.sum((X @ g) ** 2, axis=0)",
    "return len(y) * np.sum(g ** 2) / np.sum((X @ g.T) ** 2)",
    "return len(y) * np.sum(g ** 2, axis=0) / np.sum((X @ g) ** 2)",
    "return np.abs(len(y) * np.sum(g ** 2) / np.sum((X @ g) ** 2))",
)
harmless("ridge_gradient", "extra = penalty * (theta / len(y))", "extra = penalty * theta / len(X)")
harmless("momentum", "for _ in range(1, steps + 1):")
