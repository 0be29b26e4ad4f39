"""Answers to the exercises of lesson 02."""

import numpy as np

from tests.lessons.answers import Exceptions, harmless, right, wrong

EXCEPTIONS = Exceptions(names_reused=["theta0", "theta1"])


def derivatives(x, y, theta0, theta1):
    """As the lesson defines it."""
    residuals = theta0 + theta1 * x - y
    return np.mean(residuals), np.mean(residuals * x)


def nudged(theta, j, amount):
    moved = theta.copy()
    moved[j] += amount
    return moved


@right("numerical_gradient")
def copies_as_floats(f, theta, nudge):
    theta = np.array(theta, dtype=float)
    return [
        (f(nudged(theta, j, nudge)) - f(nudged(theta, j, -nudge))) / (2 * nudge)
        for j in range(len(theta))
    ]


@right("numerical_gradient")
def rows_of_the_identity(f, theta, nudge):
    return np.array([f(theta + e) - f(theta - e) for e in np.eye(theta.size) * nudge]) / 2 / nudge


@wrong("numerical_gradient", "not_restored")
def one_working_copy(f, theta, nudge):
    point, slopes = theta.astype(float), []
    for j in range(len(point)):
        point[j] += nudge
        high = f(point)
        point[j] -= 2 * nudge
        slopes.append((high - f(point)) / (2 * nudge))
    return slopes


@wrong("numerical_gradient", "half_the_distance")
def over_one_nudge(f, theta, nudge):
    return [(f(theta + e) - f(theta - e)) / nudge for e in np.eye(len(theta)) * nudge]


@wrong("numerical_gradient", "half_the_distance")
def over_one_nudge_on_copies(f, theta, nudge):
    return [
        (f(nudged(theta, j, nudge)) - f(nudged(theta, j, -nudge))) / nudge
        for j in range(len(theta))
    ]


@wrong("numerical_gradient", "precedence")
def no_brackets(f, theta, nudge):
    return [(f(theta + e) - f(theta - e)) / 2 * nudge for e in np.eye(len(theta)) * nudge]


@wrong("numerical_gradient", "one_sided")
def forward_only(f, theta, nudge):
    return [(f(nudged(theta, j, nudge)) - f(theta)) / nudge for j in range(len(theta))]


@wrong("numerical_gradient", "one_sided")
def backward_only(f, theta, nudge):
    return [(f(theta) - f(theta - e)) / nudge for e in np.eye(len(theta)) * nudge]


@wrong("numerical_gradient", "all_at_once")
def nudges_the_whole_array(f, theta, nudge):
    rise = f(theta + nudge) - f(theta - nudge)
    return rise / (2 * nudge)


@wrong("numerical_gradient", "integer_truncation")
def copies_the_integers(f, theta, nudge):
    slopes = []
    for j in range(len(theta)):
        up, down = theta.copy(), theta.copy()
        up[j] += nudge
        down[j] -= nudge
        slopes.append((f(up) - f(down)) / (2 * nudge))
    return slopes


@wrong("numerical_gradient", "integer_truncation")
def step_of_zeros_like(f, theta, nudge):
    slopes = []
    for j in range(len(theta)):
        step = np.zeros_like(theta)
        step[j] = nudge
        slopes.append((f(theta + step) - f(theta - step)) / (2 * nudge))
    return slopes


@wrong("numerical_gradient", "integer_truncation")
def everything_like_theta(f, theta, nudge):
    slopes = np.zeros_like(theta)
    for j in range(len(theta)):
        slopes[j] = (f(nudged(theta, j, nudge)) - f(nudged(theta, j, -nudge))) / (2 * nudge)
    return slopes


@wrong("numerical_gradient", "wrong_sign")
def down_minus_up(f, theta, nudge):
    return [(f(theta - e) - f(theta + e)) / (2 * nudge) for e in np.eye(len(theta)) * nudge]


@wrong("numerical_gradient", "same_point")
def never_copies(f, theta, nudge):
    slopes = []
    for j in range(len(theta)):
        up = down = theta
        up[j] += nudge
        down[j] -= nudge
        slopes.append((f(up) - f(down)) / (2 * nudge))
    return slopes


@wrong("numerical_gradient", "nudges_pile_up")
def one_step_for_the_whole_loop(f, theta, nudge):
    slopes, step = [], np.zeros(len(theta))
    for j in range(len(theta)):
        step[j] = nudge
        slopes.append((f(theta + step) - f(theta - step)) / (2 * nudge))
    return slopes


@wrong("numerical_gradient", "nudge_ignored")
def pastes_the_lessons_nudge(f, theta, nudge):
    nudge = 1e-4
    return [(f(theta + e) - f(theta - e)) / (2 * nudge) for e in np.eye(len(theta)) * nudge]


@right("descent_step")
def with_a_loop(x, y, theta0, theta1, alpha):
    sum0 = sum1 = 0
    for xi, yi in zip(x, y, strict=True):
        sum0 += theta0 + theta1 * xi - yi
        sum1 += (theta0 + theta1 * xi - yi) * xi
    return [theta0 - alpha / len(x) * sum0, theta1 - alpha / len(x) * sum1]


@right("descent_step")
def with_derivatives(x, y, theta0, theta1, alpha):
    return np.array([theta0, theta1]) - alpha * np.array(derivatives(x, y, theta0, theta1))


@wrong("descent_step", "product_of_means")
def means_first(x, y, theta0, theta1, alpha):
    miss = np.mean(theta0 + theta1 * x - y)
    return theta0 - alpha * miss, theta1 - alpha * miss * x.mean()


@wrong("descent_step", "sequential_update")
def intercept_then_slope(x, y, theta0, theta1, alpha):
    theta0 -= alpha * np.mean(theta0 + theta1 * x - y)
    theta1 -= alpha * np.mean((theta0 + theta1 * x - y) * x)
    return theta0, theta1


@wrong("descent_step", "sequential_update")
def slope_then_intercept(x, y, theta0, theta1, alpha):
    theta1 -= alpha * np.mean((theta0 + theta1 * x - y) * x)
    theta0 -= alpha * np.mean(theta0 + theta1 * x - y)
    return theta0, theta1


@wrong("descent_step", "uphill")
def y_minus_h(x, y, theta0, theta1, alpha):
    errors = y - (theta0 + theta1 * x)
    return theta0 - alpha * errors.mean(), theta1 - alpha * (errors * x).mean()


@wrong("descent_step", "summed")
def sums(x, y, theta0, theta1, alpha):
    errors = theta0 + theta1 * x - y
    return theta0 - alpha * errors.sum(), theta1 - alpha * (errors * x).sum()


@wrong("descent_step", "doubled")
def two_over_m(x, y, theta0, theta1, alpha):
    errors, m = theta0 + theta1 * x - y, len(y)
    return theta0 - alpha * 2 / m * sum(errors), theta1 - alpha * 2 / m * sum(errors * x)


@wrong("descent_step", "halved")
def keeps_the_half(x, y, theta0, theta1, alpha):
    errors, m = theta0 + theta1 * x - y, len(y)
    return theta0 - alpha * sum(errors) / (2 * m), theta1 - alpha * sum(errors * x) / (2 * m)


@wrong("descent_step", "divided_by_columns")
def m_from_theta(x, y, theta0, theta1, alpha):
    theta, errors = np.array([theta0, theta1]), theta0 + theta1 * x - y
    return theta - alpha * np.array([sum(errors), errors @ x]) / len(theta)


@wrong("descent_step", "unused_argument")
def whole_derivative(x, y, theta0, theta1, alpha):
    d0, d1 = derivatives(x, y, theta0, theta1)
    return theta0 - d0, theta1 - d1


@wrong("descent_step", "no_x_factor")
def same_derivative_twice(x, y, theta0, theta1, alpha):
    errors = theta0 + theta1 * x - y
    return theta0 - alpha * errors.mean(), theta1 - alpha * errors.mean()


@wrong("descent_step", "broadcast")
def y_as_a_column(x, y, theta0, theta1, alpha):
    errors = theta0 + theta1 * x - y.reshape(-1, 1)
    return theta0 - alpha * errors.mean(), theta1 - alpha * (errors * x).mean()


@wrong("descent_step", "broadcast")
def x_as_a_column(x, y, theta0, theta1, alpha):
    x = x.reshape(-1, 1)
    errors = theta0 + theta1 * x - y
    return theta0 - alpha * errors.mean(), theta1 - alpha * (errors * x).mean()


@wrong("descent_step", "returned_derivatives")
def never_steps(x, y, theta0, theta1, alpha):
    return derivatives(x, y, theta0, theta1)


@wrong("descent_step", "returned_change")
def only_the_step(x, y, theta0, theta1, alpha):
    d0, d1 = derivatives(x, y, theta0, theta1)
    return -alpha * d0, -alpha * d1


right("start_at_minimum")("a")
right("start_at_minimum")("(A)")
wrong("start_at_minimum", "fixed_step")("b")
wrong("start_at_minimum", "divergence")("c")


@right("fit_line")
def with_the_lessons_derivatives(x, y, alpha, steps):
    a = b = 0
    for _ in range(steps):
        da, db = derivatives(x, y, a, b)
        a -= alpha * da
        b -= alpha * db
    return a, b


@right("fit_line")
def as_one_array(x, y, alpha, steps):
    theta = np.zeros(2)
    while steps:
        misses = theta[0] + theta[1] * x - y
        theta -= alpha * np.array([misses.sum(), misses @ x]) / len(x)
        steps -= 1
    return theta


@wrong("fit_line", "sequential_update")
def one_after_the_other(x, y, alpha, steps):
    a = b = 0
    for _ in range(steps):
        a -= alpha * np.mean(a + b * x - y)
        b -= alpha * np.mean((a + b * x - y) * x)
    return a, b


@wrong("fit_line", "stale_derivatives")
def derivatives_before_the_loop(x, y, alpha, steps):
    a = b = 0
    da, db = derivatives(x, y, a, b)
    for _ in range(steps):
        a, b = a - alpha * da, b - alpha * db
    return a, b


@wrong("fit_line", "one_step")
def never_moves_on(x, y, alpha, steps):
    a = b = 0
    for _ in range(steps):
        da, db = derivatives(x, y, a, b)
        new = a - alpha * da, b - alpha * db
    return new


@wrong("fit_line", "step_count")
def counts_from_one(x, y, alpha, steps):
    theta = np.zeros(2)
    for _ in range(1, steps):
        theta = theta - alpha * np.array(derivatives(x, y, *theta))
    return theta


@wrong("fit_line", "uphill")
def adds_the_slopes(x, y, alpha, steps):
    theta = np.zeros(2)
    for _ in range(steps):
        theta = theta + alpha * np.array(derivatives(x, y, *theta))
    return theta


@wrong("fit_line", "summed")
def sums_in_the_loop(x, y, alpha, steps):
    a = b = 0
    for _ in range(steps):
        misses = a + b * x - y
        a, b = a - alpha * np.sum(misses), b - alpha * np.sum(misses * x)
    return a, b


right("fit_the_houses")("np.polyval(np.polyfit(areas, prices, 1), 2.5)")
wrong("fit_the_houses", "square_feet")("np.dot(fit_line(areas, prices, 0.3, 1000), [1, 2500])")
wrong("fit_the_houses", "swapped")("np.dot(fit_line(areas, prices, 0.3, 1000), [2.5, 1])")
wrong("fit_the_houses", "no_intercept")("2.5 * fit_line(areas, prices, 0.3, 1000)[1]")

EXPLANATIONS = {"fit_the_houses": "round(1000 * answer, -2), *fit_line(areas, prices, 0.3, 1000)"}
QUESTIONS = [
    "5 - 0.1 * -20",
    "",
    "2, np.sqrt(2 * cost(areas, prices, *by_descent))",
]
GO_FURTHER = "steps, cost(centred, prices, *theta), prices.mean()"

harmless(
    "numerical_gradient",
    "return np.array(slopes, dtype=float)",
    "return np.hstack(slopes)",
    "return slopes",
)
harmless(
    "descent_step",
    "residuals = theta0 + (theta1 * x - y)",
    "slope0, slope1 = (np.mean(residuals), np.mean(residuals * x, axis=0))",
    "slope0, slope1 = (np.mean(residuals, axis=0), np.mean(residuals * x))",
)
harmless(
    "fit_line",
    "theta1, theta0 = (0, 0)",
    "slope0, slope1 = (np.mean(residuals), np.mean(residuals * x, axis=0))",
    "slope0, slope1 = (np.mean(residuals, axis=0), np.mean(residuals * x))",
    "for _ in range(1, steps + 1):",
    "residuals = theta0 + (theta1 * x - y)",
)
