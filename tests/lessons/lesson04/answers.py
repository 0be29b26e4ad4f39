"""Answers to the exercises of lesson 04."""

import numpy as np

from helpers.regression import gradient
from tests.lessons.answers import Exceptions, harmless, right, wrong

EXCEPTIONS = Exceptions(about_equality=["is_diverging"], floats_only=["is_diverging"])


def overflowed(costs):
    return not np.all(np.isfinite(costs))


@right("is_diverging")
def with_a_loop(costs):
    previous = np.inf
    for current in costs:
        if not np.isfinite(current) or current > previous * (1 + 1e-9):
            return True
        previous = current
    return False


@wrong("is_diverging", "rounding_counts_as_rise")
def with_diff(costs):
    return overflowed(costs) or np.any(np.diff(costs) > 0)


@right("is_diverging")
def last_step_only(costs):
    # Enough for batch descent, whose cost never falls again once it has risen.
    return overflowed(costs) or costs[-1] > costs[-2] + 1e-9 * costs[-2]


@right("is_diverging")
def above_its_lowest(costs):
    return overflowed(costs) or costs[-1] > (1 + 1e-9) * costs.min()


@wrong("is_diverging", "misses_a_rise")
def rises_by_a_tenth(costs):
    return overflowed(costs) or np.any(costs[1:] > 1.1 * costs[:-1])


@wrong("is_diverging", "misses_a_rise")
def a_thousandth_above_its_lowest(costs):
    return overflowed(costs) or costs[-1] > 1.001 * costs.min()


@wrong("is_diverging", "absolute_margin")
def rises_by_a_fixed_amount(costs):
    return overflowed(costs) or np.any(costs[1:] > costs[:-1] + 1e-9)


@wrong("is_diverging", "waits_for_nan")
def looks_for_nan(costs):
    return np.isnan(costs).any()


@wrong("is_diverging", "waits_for_nan")
def last_is_not_finite(costs):
    return not np.isfinite(costs[-1])


@wrong("is_diverging", "compares_with_start")
def ends_higher(costs):
    return overflowed(costs) or costs[-1] > costs[0]


@wrong("is_diverging", "compares_with_start")
def peaks_higher(costs):
    return max(costs) > costs[0]


@wrong("is_diverging", "rounding_counts_as_rise")
def must_always_fall(costs):
    return not np.all(np.diff(costs) < 0)


@wrong("is_diverging", "misses_nan")
def any_rise(costs):
    return any(np.diff(costs) > 0)


@wrong("is_diverging", "misses_nan")
def last_rise(costs):
    return costs[-1] - costs[-2] > 0


@wrong("is_diverging", "misses_the_dip")
def must_always_rise(costs):
    return overflowed(costs) or np.all(np.diff(costs) > 0)


@wrong("is_diverging", "misses_the_dip")
def returns_in_the_first_round(costs):
    for i in range(1, len(costs)):
        return overflowed(costs) or costs[i] > costs[i - 1]
    return False


@wrong("is_diverging", "fixed_threshold")
def too_large(costs):
    return overflowed(costs) or costs.max() > 1e10


@wrong("is_diverging", "wraps_around")
def loops_from_zero(costs):
    return overflowed(costs) or any(costs[i] > costs[i - 1] for i in range(len(costs)))


@wrong("is_diverging", "inverted")
def is_converging(costs):
    return np.all(np.diff(costs) <= 0)


@right("record_path")
def rebinds_as_hinted(X, y, start, alpha, steps):
    theta = start
    path = [theta]
    for _ in range(steps):
        theta = theta - alpha * X.T @ (X @ theta - y) / len(y)
        path.append(theta)
    return np.array(path)


@right("record_path")
def copies_floats(X, y, start, alpha, steps):
    theta = start.astype(float)
    path = [theta.tolist()]
    for _ in range(steps):
        theta -= alpha * gradient(X, y, theta)
        path.append(theta.tolist())
    return path


@right("record_path")
def fills_a_table(X, y, start, alpha, steps):
    path = np.zeros((steps + 1, len(start)))
    path[0] = start
    for i in range(steps):
        path[i + 1] = path[i] - alpha * gradient(X, y, path[i])
    return path


@wrong("record_path", "same_step_again")
def never_moves_on(X, y, start, alpha, steps):
    return [start, *(start - alpha * gradient(X, y, start) for _ in range(steps))]


@wrong("record_path", "one_array")
def only_copies_the_start(X, y, start, alpha, steps):
    theta = start.copy()
    path = [theta]
    for _ in range(steps):
        theta[:] = theta - alpha * gradient(X, y, theta)
        path.append(theta)
    return np.array(path)


@wrong("record_path", "one_array")
def only_converts(X, y, start, alpha, steps):
    theta = start.astype(float)
    path = [theta]
    for _ in range(steps):
        theta[:] = theta - alpha * gradient(X, y, theta)
        path.append(theta)
    return np.array(path)


@wrong("record_path", "one_array")
def minus_equals(X, y, start, alpha, steps):
    theta = start
    path = [theta]
    for _ in range(steps):
        theta -= alpha * gradient(X, y, theta)
        path.append(theta)
    return np.array(path)


@wrong("record_path", "one_array")
def keeps_only_the_start(X, y, start, alpha, steps):
    theta = start.astype(float)
    path = [start]
    for _ in range(steps):
        theta[:] = theta - alpha * gradient(X, y, theta)
        path.append(theta)
    return np.array(path)


@wrong("record_path", "integer_truncation")
def copies_everything(X, y, start, alpha, steps):
    theta = start.copy()
    path = [theta.copy()]
    for _ in range(steps):
        theta[:] = theta - alpha * gradient(X, y, theta)
        path.append(theta.copy())
    return np.array(path)


@wrong("record_path", "integer_truncation")
def copies_and_minus_equals(X, y, start, alpha, steps):
    theta = start.copy()
    path = [theta.copy()]
    for _ in range(steps):
        theta -= alpha * gradient(X, y, theta)
        path.append(theta.copy())
    return np.array(path)


@wrong("record_path", "start_overwritten")
def converts_and_appends_copies(X, y, start, alpha, steps):
    theta = start.astype(float)
    path = [theta]
    for _ in range(steps):
        theta -= alpha * gradient(X, y, theta)
        path.append(theta.copy())
    return np.array(path)


@wrong("record_path", "start_overwritten")
def only_appends_copies(X, y, start, alpha, steps):
    theta = start
    path = [theta]
    for _ in range(steps):
        theta[:] = theta - alpha * gradient(X, y, theta)
        path.append(theta.copy())
    return np.array(path)


@wrong("record_path", "changed_input")
def asarray_does_not_copy(X, y, start, alpha, steps):
    theta = np.asarray(start, dtype=float)
    path = [theta.copy()]
    for _ in range(steps):
        theta -= alpha * gradient(X, y, theta)
        path.append(theta.copy())
    return np.array(path)


@wrong("record_path", "start_missing")
def starts_empty(X, y, start, alpha, steps):
    theta = start
    path = []
    for _ in range(steps):
        theta = theta - alpha * gradient(X, y, theta)
        path.append(theta)
    return np.array(path)


@wrong("record_path", "last_step_missing")
def appends_before_stepping(X, y, start, alpha, steps):
    theta, path = start, []
    for _ in range(steps):
        path.append(theta)
        theta = theta - alpha * gradient(X, y, theta)
    return np.array(path)


@right("decay_schedule")
def nested_loops(alpha, decay, passes, steps_per_pass):
    rates = []
    for done in range(passes):
        for step in range(steps_per_pass):
            rates.append(alpha / (1 + decay * (done + step / steps_per_pass)))
    return rates


@right("decay_schedule")
def with_linspace(alpha, decay, passes, steps_per_pass):
    return alpha / (1 + decay * np.linspace(0, passes, passes * steps_per_pass, endpoint=False))


@wrong("decay_schedule", "fractional_steps")
def arange_of_fractions(alpha, decay, passes, steps_per_pass):
    return alpha / (1 + decay * np.arange(0, passes, 1 / steps_per_pass))


@wrong("decay_schedule", "decay_restarts")
def forgets_the_passes_done(alpha, decay, passes, steps_per_pass):
    return [
        alpha / (1 + decay * step / steps_per_pass)
        for _ in range(passes)
        for step in range(steps_per_pass)
    ]


@wrong("decay_schedule", "decay_restarts")
def t_is_the_inner_counter(alpha, decay, passes, steps_per_pass):
    return [alpha / (1 + decay * t) for _ in range(passes) for t in range(steps_per_pass)]


@wrong("decay_schedule", "counts_steps")
def t_is_the_step(alpha, decay, passes, steps_per_pass):
    return [alpha / (1 + decay * t) for t in range(passes * steps_per_pass)]


@wrong("decay_schedule", "whole_passes")
def floor_division(alpha, decay, passes, steps_per_pass):
    return alpha / (1 + decay * (np.arange(passes * steps_per_pass) // steps_per_pass))


@wrong("decay_schedule", "starts_at_one")
def ticks_first(alpha, decay, passes, steps_per_pass):
    t, rates = 0, []
    for _ in range(passes * steps_per_pass):
        t += 1 / steps_per_pass
        rates.append(alpha / (1 + decay * t))
    return rates


@wrong("decay_schedule", "compounded")
def overwrites_alpha(alpha, decay, passes, steps_per_pass):
    rates = []
    for step in range(passes * steps_per_pass):
        alpha = alpha / (1 + decay * step / steps_per_pass)
        rates.append(alpha)
    return rates


@wrong("decay_schedule", "precedence")
def no_brackets(alpha, decay, passes, steps_per_pass):
    return [alpha / 1 + decay * t for t in np.arange(passes * steps_per_pass) / steps_per_pass]


@wrong("decay_schedule", "end_included")
def linspace_to_the_end(alpha, decay, passes, steps_per_pass):
    t = np.linspace(0, passes, passes * steps_per_pass)
    return alpha / (1 + decay * t)


right("smaller_edge")("2 / (1 + np.corrcoef(X[:, 1], X[:, 2])[0, 1])")
wrong("smaller_edge", "no_mean")("2 / np.linalg.eigvalsh(X[:, :3].T @ X[:, :3]).max()")
wrong("smaller_edge", "flattest")("2 / np.linalg.eigvalsh(X[:, :3].T @ X[:, :3] / len(y))[0]")
wrong("smaller_edge", "eigenvalue")("np.linalg.eigvalsh(X[:, :3].T @ X[:, :3] / len(y)).max()")
wrong("smaller_edge", "all_columns")("2 / curvatures.max()")

EXPLANATIONS = {"smaller_edge": "answer, 2 / curvatures.max()"}
QUESTIONS = [
    "2, 2 / 4, 1, 1 - 0.25 * 4, 1 - 0.25 * 0.5",
    "",
    "4, 0.5, np.linalg.cond(np.diag([0.5, 4]))",  # the curvatures are the first question's
]
# For each design, the code prints an end per seed, then the sharpest row and its multiplier.
GO_FURTHER = """
    *(printed := np.reshape(numbers_after("", " " + shown), (2, -1)))[:, 0],
    *np.sort(printed[:, :-2])[:, [0, -1]].flat,
    *printed[:, -2:].flat
"""

harmless(
    "is_diverging",
    "overflowed = not np.isfinite(costs).all(axis=0)",
    "return np.abs(overflowed or rises.any())",
    "return overflowed or rises.any(axis=0)",
)
harmless(
    "record_path",
    "for _ in range(1, steps + 1):",
    "path = [start]",
    "return np.array(path, dtype=float)",
    "return np.vstack(path)",
    "return path",
    "theta = theta - alpha * (X.T @ (X @ theta - y)) / len(y)",
    "theta = theta - alpha * X.T @ ((X @ theta - y) / len(y))",
    "theta = theta - alpha * X.T @ (X @ theta - y) / len(X)",
    "theta = theta - alpha * X.T @ (X @ theta - y).T / len(y)",
    "theta = theta - alpha * X.T @ (X @ theta.T - y) / len(y)",
)
harmless("decay_schedule", "return np.abs(alpha / (1 + decay * t))")
