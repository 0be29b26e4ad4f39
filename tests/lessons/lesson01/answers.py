"""Answers to the exercises of lesson 01."""

import numpy as np

from tests.lessons.answers import Exceptions, harmless, right, wrong

EXCEPTIONS = Exceptions(asks_no_prediction=True)


def cost(x, y, theta0, theta1):
    """As the lesson defines it."""
    return np.sum((theta0 + theta1 * x - y) ** 2) / (2 * len(y))


@right("line_through")
def from_the_second_point(x1, y1, x2, y2):
    slope = (y1 - y2) / (x1 - x2)
    return [y2 - slope * x2, slope]


@right("line_through")
def as_two_equations(x1, y1, x2, y2):
    return np.linalg.solve([[1, x1], [1, x2]], [y1, y2])


@wrong("line_through", "slope_never_negative")
def from_distances(x1, y1, x2, y2):
    slope = abs(y2 - y1) / abs(x2 - x1)
    return y1 - slope * x1, slope


@wrong("line_through", "swapped")
def slope_first(x1, y1, x2, y2):
    slope = (y2 - y1) / (x2 - x1)
    return slope, y1 - slope * x1


@wrong("line_through", "run_over_rise")
def x_on_top(x1, y1, x2, y2):
    slope = (x2 - x1) / (y2 - y1)
    return y2 - slope * x2, slope


@wrong("line_through", "run_over_rise")
def x_on_top_from_the_first_point(x1, y1, x2, y2):
    slope = (x1 - x2) / (y1 - y2)
    return y1 - slope * x1, slope


@wrong("line_through", "intercept_is_y1")
def starts_at_the_first_point(x1, y1, x2, y2):
    slope = (y2 - y1) / (x2 - x1)
    return y1, slope


@wrong("line_through", "intercept_sign")
def adds_the_rise(x1, y1, x2, y2):
    slope = (y2 - y1) / (x2 - x1)
    return y1 + slope * x1, slope


@wrong("line_through", "precedence")
def no_brackets(x1, y1, x2, y2):
    slope = y2 - y1 / x2 - x1
    return y1 - slope * x1, slope


@wrong("line_through", "slope_sign")
def mixes_the_order(x1, y1, x2, y2):
    slope = (y1 - y2) / (x2 - x1)
    return y1 - slope * x1, slope


@wrong("line_through", "floor_division")
def floor_division(x1, y1, x2, y2):
    slope = (y2 - y1) // (x2 - x1)
    return y1 - slope * x1, slope


@right("best_intercept")
def keeps_the_best_so_far(x, y, theta1, candidates):
    best, lowest = None, np.inf
    for candidate in candidates:
        if cost(x, y, candidate, theta1) < lowest:
            best, lowest = candidate, cost(x, y, candidate, theta1)
    return best


@right("best_intercept")
def min_with_a_key(x, y, theta1, candidates):
    return min(candidates, key=lambda theta0: cost(x, y, theta0, theta1))


@right("best_intercept")
def nearest_to_the_exact_answer(x, y, theta1, candidates):
    return candidates[np.abs(candidates - np.mean(y - theta1 * x)).argmin()]


@wrong("best_intercept", "always_the_last")
def never_lowers_the_bar(x, y, theta1, candidates):
    best, lowest = None, np.inf
    for candidate in candidates:
        if cost(x, y, candidate, theta1) < lowest:
            best = candidate
    return best


@wrong("best_intercept", "always_the_first")
def argmin_of_a_generator(x, y, theta1, candidates):
    return candidates[np.argmin(cost(x, y, c, theta1) for c in candidates)]


@wrong("best_intercept", "min_not_argmin")
def lowest_cost(x, y, theta1, candidates):
    return min(cost(x, y, c, theta1) for c in candidates)


@wrong("best_intercept", "position")
def returns_argmin(x, y, theta1, candidates):
    return np.argmin([cost(x, y, c, theta1) for c in candidates])


@wrong("best_intercept", "not_squared")
def plain_residuals(x, y, theta1, candidates):
    return candidates[np.argmin([np.sum(c + theta1 * x - y) for c in candidates])]


@wrong("best_intercept", "not_squared")
def plain_residuals_the_other_way(x, y, theta1, candidates):
    return candidates[np.argmin([np.sum(y - (c + theta1 * x)) for c in candidates])]


@wrong("best_intercept", "highest_cost")
def uses_argmax(x, y, theta1, candidates):
    return candidates[np.argmax([cost(x, y, c, theta1) for c in candidates])]


@wrong("best_intercept", "absolute_error")
def absolute_residuals(x, y, theta1, candidates):
    return candidates[np.argmin([np.mean(np.abs(c + theta1 * x - y)) for c in candidates])]


@wrong("best_intercept", "parameters_swapped")
def candidate_last(x, y, theta1, candidates):
    return candidates[np.argmin([cost(x, y, theta1, c) for c in candidates])]


@wrong("best_intercept", "not_a_candidate")
def solves_exactly(x, y, theta1, candidates):
    return y.mean() - theta1 * x.mean()


@wrong("best_intercept", "fixed_number")
def forgets_the_slope(x, y, theta1, candidates):
    return candidates[np.argmin([cost(x, y, c, 0) for c in candidates])]


right("read_contours")("C")
right("read_contours")("c")
wrong("read_contours", "nearest_point")("A")
wrong("read_contours", "right_intercept")("B")


QUESTIONS = [
    "3**2, (-1) ** 2, 3**2 + (-1) ** 2, (mean := np.mean([3**2, (-1) ** 2])), "
    "cost(np.zeros(2), np.array([-3, 1]), 0, 0), mean, mean**0.5, np.abs([3, -1]).mean()",
    "best1, 200 * best1",
    "",
]
GO_FURTHER = "m - keep.sum(), best1, new1"

harmless(
    "best_intercept",
    "costs = [np.mean((theta0 + (theta1 * x - y)) ** 2) / 2 for theta0 in candidates]",
    "costs = [np.mean((theta0 + theta1 * x - y) ** 2 / 2) for theta0 in candidates]",
    "costs = [np.mean((theta0 + theta1 * x - y) ** 2) * 2 for theta0 in candidates]",
    "costs = [np.mean((theta0 + theta1 * x - y) ** 2) / 1 for theta0 in candidates]",
    "costs = [np.mean((theta0 + theta1 * x - y) ** 2) / 3 for theta0 in candidates]",
    "costs = [np.mean((theta0 + theta1 * x - y) ** 2) / len(candidates) for theta0 in candidates]",
    "costs = [np.mean((theta0 + theta1 * x - y) ** 2) / len(x) for theta0 in candidates]",
    "costs = [np.mean((theta0 + theta1 * x - y) ** 2) / len(y) for theta0 in candidates]",
    "costs = [np.mean((theta0 + theta1 * x - y) ** 2) for theta0 in candidates]",
    "costs = [np.mean((theta0 + theta1 * x - y) ** 2, axis=0) / 2 for theta0 in candidates]",
    "costs = [np.mean((y - (theta0 + theta1 * x)) ** 2) / 2 for theta0 in candidates]",
    "costs = [np.mean(theta0 + theta1 * x - y) ** 2 / 2 for theta0 in candidates]",
    "costs = [np.sum((theta0 + theta1 * x - y) ** 2) / 2 for theta0 in candidates]",
)
