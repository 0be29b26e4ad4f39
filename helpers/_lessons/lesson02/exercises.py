"""Exercises of lesson 02: gradient descent."""

from collections.abc import Callable
from functools import partial

import numpy as np

from helpers._kit.checker import (
    Array,
    Case,
    Choice,
    Draw,
    Function,
    Mistake,
    Result,
    Task,
    floats,
)

Cost = Callable[[Array], float]


def numerical_gradient(f: Cost, theta: Array, nudge: float) -> Array:
    slopes = []
    for j in range(len(theta)):
        step = np.zeros(len(theta))  # floats, even if theta holds integers
        step[j] = nudge
        slopes.append((f(theta + step) - f(theta - step)) / (2 * nudge))
    return np.array(slopes)


def descent_step(
    x: Array, y: Array, theta0: float, theta1: float, alpha: float
) -> tuple[float, float]:
    residuals = theta0 + theta1 * x - y
    # Both derivatives first, and only then the step.
    slope0, slope1 = np.mean(residuals), np.mean(residuals * x)
    return theta0 - alpha * slope0, theta1 - alpha * slope1


def fit_line(x: Array, y: Array, alpha: float, steps: int) -> tuple[float, float]:
    theta0, theta1 = 0, 0
    for _ in range(steps):
        residuals = theta0 + theta1 * x - y  # afresh, for the latest line
        slope0, slope1 = np.mean(residuals), np.mean(residuals * x)
        theta0, theta1 = theta0 - alpha * slope0, theta1 - alpha * slope1
    return theta0, theta1


def _repeated(step: Function) -> Function:
    def loop(x: Array, y: Array, alpha: float, steps: int) -> tuple[float, float]:
        theta = (0.0, 0.0)
        for _ in range(steps):
            theta = step(x, y, *theta, alpha)
        return theta

    return loop


def _line_and_run(draw: Draw) -> Case:
    x, y = draw.line()
    return x, y, draw.stable_rate(x), draw.in_turn([2, 5, 1, 12, 3])


def _square_plus(theta: Array) -> float:
    """f(θ) = θ₀² + 3θ₁"""
    return float(theta[0] ** 2 + 3 * theta[1])


def _product(theta: Array) -> float:
    """f(θ) = θ₀ · θ₁² · θ₂"""
    return float(theta[0] * theta[1] ** 2 * theta[2])


def _cubic(theta: Array) -> float:
    """f(θ) = θ₀³ + θ₀ · θ₁"""
    return float(theta[0] ** 3 + theta[0] * theta[1])


def _nudged(
    f: Cost, theta: Array, nudge: float, *, up: int, down: int, run: Function, truncate: bool
) -> Array:
    """The rise from `down` nudges to `up` nudges, over `run(nudge)`."""
    kind = theta.dtype if truncate else float
    rises = [
        f((theta + up * step).astype(kind)) - f((theta + down * step).astype(kind))
        for step in nudge * np.eye(len(theta))
    ]
    return np.asarray(np.array(rises) / run(nudge))


def _measured(up: int, down: int, run: Function) -> list[Function]:
    """A mistake alone, and together with nudging a copy of an integer θ, as most first tries do."""
    return [partial(_nudged, up=up, down=down, run=run, truncate=t) for t in (False, True)]


def _left_nudged(f: Cost, theta: Array, nudge: float, side: int) -> list[float]:
    points = theta + side * nudge * np.tri(len(theta), k=-1)
    return [numerical_gradient(f, point, nudge)[j] for j, point in enumerate(points)]


def _with_rate(rate: Callable[[float, int], float]) -> Function:
    return lambda x, y, t0, t1, alpha: descent_step(x, y, t0, t1, rate(alpha, len(x)))


def _theta0_first(x: Array, y: Array, t0: float, t1: float, alpha: float) -> tuple[float, float]:
    t0 = descent_step(x, y, t0, t1, alpha)[0]
    return t0, descent_step(x, y, t0, t1, alpha)[1]


def _theta1_first(x: Array, y: Array, t0: float, t1: float, alpha: float) -> tuple[float, float]:
    t1 = descent_step(x, y, t0, t1, alpha)[1]
    return descent_step(x, y, t0, t1, alpha)[0], t1


def _weighted_cubes(theta: Array) -> float:
    """f(θ) = (θ₀³ + 2θ₁³ + 3θ₂³ + …)/7 + θ₀ · (the last θ)"""
    return float(np.arange(1, len(theta) + 1) @ np.power(theta, 3) / 7 + theta[0] * theta[-1])


def _toy_cost(theta: Array) -> float:
    """f(θ) = the cost J of the line θ₀ + θ₁x, for x = 1, 2, 3 and y = 2, 4, 6"""
    return float(np.mean((theta[0] + theta[1] * floats(1, 2, 3) - floats(2, 4, 6)) ** 2) / 2)


def _point_to_measure(draw: Draw) -> Case:
    if draw.style == "houses":
        return _toy_cost, np.array([0, draw.features // 2]), 1e-4
    theta = draw.numbers(min(draw.rows, 6), digits=2)
    return _weighted_cubes, theta, draw.in_turn([0.01, 0.5, 1, 0.001])


def _line_and_rate(draw: Draw) -> Case:
    rate = 1e-7 if draw.style == "houses" else draw.in_turn([0.1, 0.03, 1, 0.5, 2.5])
    return *draw.line(), draw.number(), draw.number(), rate


EXERCISES = [
    Task(
        name="numerical_gradient",
        solution=numerical_gradient,
        cases=[
            (_square_plus, floats(1, 2), 0.1),
            (_product, floats(2, -1, 0.5), 0.01),
            (_square_plus, np.array([3, 1]), 0.1),
            # On a parabola the size of the nudge makes no difference.
            (_cubic, floats(1, 2), 0.5),
        ],
        generate=_point_to_measure,
        mistakes=[
            Mistake(
                "half_the_distance",
                "Your slopes are twice as large as they should be.",
                "The two points are 2 × nudge apart.",
                *_measured(1, -1, lambda h: h),
            ),
            Mistake(
                "one_sided",
                "You nudged in one direction only.",
                "Going both ways cancels most of the error.",
                *_measured(1, 0, lambda h: h),
                *_measured(0, -1, lambda h: h),
            ),
            Mistake(
                "all_at_once",
                "You nudged every parameter together.",
                "A partial derivative moves one and holds the rest.",
                lambda f, t, h: (f(t + h) - f(t - h)) / (2 * h),
                lambda f, t, h: np.full(len(t), (f(t + h) - f(t - h)) / (2 * h)),
            ),
            Mistake(
                "same_point",
                "Every slope is 0, as if f saw the same point twice.",
                "`up = theta` is a second name for one array, not a copy. `theta + step` makes a "
                "new one.",
                lambda f, theta, nudge: np.zeros(len(theta)),
            ),
            Mistake(
                "nudges_pile_up",
                "The first slope is right, but each nudge stays in place for the parameters after "
                "it.",
                "Start from a fresh step of zeros every time.",
                lambda f, t, h: [(f(t + s) - f(t - s)) / (2 * h) for s in h * np.tri(len(t))],
            ),
            Mistake(
                "not_restored",
                "The first slope is right, but each parameter stays nudged while you measure the "
                "next.",
                "Put it back, or start from a fresh copy of θ every time.",
                *(partial(_left_nudged, side=side) for side in (-1, 1)),
            ),
            Mistake(
                "nudge_ignored",
                "You use a small nudge of your own.",
                "Use the argument `nudge`, so that the caller chooses.",
                *(lambda f, t, _, h=h: numerical_gradient(f, t, h) for h in (1e-2, 1e-4)),
            ),
        ],
        hints=[
            "Loop over the positions j, and collect one slope for each.",
            "Make `step = np.zeros(len(theta))`, set `step[j] = nudge`, and compare "
            "`f(theta + step)` with `f(theta - step)`.",
        ],
        explanation="Nudging one parameter at a time can check the derivatives of any cost.",
    ),
    Task(
        name="descent_step",
        solution=descent_step,
        cases=[
            (floats(1, 2, 3), floats(2, 4, 6), 0, 0, 0.1),
            (floats(0, 1, 2, 5), floats(3, 1, 4, -2), 1.5, -0.5, 0.05),
            (floats(-1, 4, 2, 7, 3), floats(2, 9, 5, 11, 8), -2, 3, 0.01),
        ],
        generate=_line_and_rate,
        mistakes=[
            Mistake(
                "sequential_update",
                "Your θ₁ was computed from the new θ₀.",
                "Compute both derivatives before you change either.",
                _theta0_first,
            ),
            Mistake(
                "sequential_update",
                "Your θ₀ was computed from the new θ₁.",
                "Compute both derivatives before you change either.",
                _theta1_first,
            ),
            Mistake(
                "uphill",
                "Your step goes uphill.",
                "The residual is h − y, and α times the derivative is subtracted.",
                _with_rate(lambda alpha, m: -alpha),
            ),
            Mistake(
                "summed",
                "Your step is m times too long.",
                "The derivatives are means over the examples, not sums.",
                _with_rate(lambda alpha, m: alpha * m),
            ),
            Mistake(
                "doubled",
                "Your step is twice as long as it should be.",
                "The 2 from the square cancels the ½ in J, leaving 1/m.",
                _with_rate(lambda alpha, m: alpha * 2),
            ),
            Mistake(
                "halved",
                "Your step is half as long as it should be.",
                "The ½ in J cancels, leaving 1/m.",
                _with_rate(lambda alpha, m: alpha / 2),
            ),
            Mistake(
                "divided_by_columns",
                "You divided the sums by 2, the number of parameters.",
                "Divide by m, the number of examples.",
                _with_rate(lambda alpha, m: alpha * m / 2),
            ),
            Mistake(
                "no_x_factor",
                "θ₀ is right, but the derivative for θ₁ is not.",
                "For θ₁, multiply each residual by its x before taking the mean.",
                lambda x, y, t0, t1, alpha: floats(t0, t1) - alpha * np.mean(t0 + t1 * x - y),
            ),
            Mistake(
                "product_of_means",
                "θ₀ is right. For θ₁ you multiplied two means.",
                "Multiply each residual by its own x first, and then take one mean.",
                lambda x, y, *rest: descent_step(x.mean(), y.mean(), *rest),
            ),
            Mistake(
                "broadcast",
                "You combined a column with a flat array, so the residuals became an m × m table.",
                "Keep x and y flat (one-dimensional).",
                lambda x, y, *rest: descent_step(x, y[:, np.newaxis], *rest),
            ),
            Mistake(
                "returned_derivatives",
                "Those are the derivatives.",
                "Now take the step: subtract `alpha` times each from its parameter.",
                lambda x, y, t0, t1, alpha: floats(t0, t1) - descent_step(x, y, t0, t1, 1),
            ),
            Mistake(
                "returned_change",
                "That is only the change.",
                "Return the parameters after it: θ minus α times the derivative.",
                lambda x, y, t0, t1, alpha: floats(t0, t1) - descent_step(x, y, t0, t1, alpha),
                lambda x, y, t0, t1, alpha: descent_step(x, y, t0, t1, alpha) - floats(t0, t1),
            ),
        ],
        hints=[
            "Start with the residuals of the current line: `theta0 + theta1 * x - y`.",
            "The derivatives are the mean of the residuals, and the mean of the residuals times x.",
            "Subtract `alpha` times each derivative from its own parameter, and return both.",
        ],
        explanation="Both derivatives come from the same residuals, so the update is simultaneous.",
    ),
    Task(
        name="fit_line",
        solution=fit_line,
        cases=[
            (floats(1, 2, 3), floats(2, 4, 6), 0.1, 1),
            (floats(1, 2, 3), floats(2, 4, 6), 0.1, 2),
            (floats(0, 1, 2, 5), floats(3, 1, 4, -2), 0.05, 3),
        ],
        generate=_line_and_run,
        mistakes=[
            Mistake(
                "sequential_update",
                "One parameter was computed from the other's new value.",
                "In each step, compute both derivatives before you change either.",
                _repeated(_theta0_first),
                _repeated(_theta1_first),
            ),
            Mistake(
                "stale_derivatives",
                "Every step repeats the first.",
                "The slopes change as θ moves, so compute the residuals and the derivatives "
                "inside the loop.",
                lambda x, y, alpha, steps: fit_line(x, y, alpha * steps, 1),
            ),
            Mistake(
                "one_step",
                "That is where the first step ends.",
                "Each step must start from the θ that the last one left, and `return` comes after "
                "the loop.",
                lambda x, y, alpha, steps: fit_line(x, y, alpha, 1),
            ),
            Mistake(
                "step_count",
                "You take one step too many or too few.",
                "`range(steps)` runs `steps` times.",
                lambda x, y, alpha, steps: fit_line(x, y, alpha, steps - 1),
                lambda x, y, alpha, steps: fit_line(x, y, alpha, steps + 1),
            ),
            Mistake(
                "uphill",
                "Your steps go uphill.",
                "The residual is h − y, and α times the derivative is subtracted.",
                lambda x, y, alpha, steps: fit_line(x, y, -alpha, steps),
            ),
            Mistake(
                "summed",
                "Your steps are m times too long.",
                "The derivatives are means, not sums.",
                lambda x, y, alpha, steps: fit_line(x, y, alpha * len(x), steps),
            ),
        ],
        hints=[
            "Set both parameters to 0, and then write `for _ in range(steps):`.",
            "Inside the loop, get both derivatives at the current θ, and then update both "
            "parameters. Return them after the loop.",
        ],
        explanation="That is all of gradient descent. The same loop trains far larger models.",
    ),
    Choice(
        name="start_at_minimum",
        answer="a",
        wrong={
            "b": (
                "fixed_step",
                "α is not the length of a step. It multiplies the derivative: what is that here?",
            ),
            "c": (
                "divergence",
                "Divergence makes the distance from the minimum grow at every step. How large is "
                "that distance here?",
            ),
        },
        hints=[
            "What is the slope of J at its lowest point?",
            "Put that slope into the update rule.",
        ],
        explanation="At the minimum both derivatives are 0, and α × 0 is 0 whatever α is. "
        "On a real computer, a large α can still magnify a rounding error until the run diverges.",
    ),
    Result(
        name="fit_the_houses",
        answer=292.525,
        working="""
            theta0, theta1 = fit_line(areas, prices, alpha=0.3, steps=1000)
            answer = theta0 + theta1 * 2.5  # the area is in thousands too
        """,
        wrong={
            279248.0: (
                "square_feet",
                "The house's area is not in the units that the line was fitted to.",
                "Those are thousands of square feet, so this house has an area of 2.5.",
            ),
            144.918: (
                "swapped",
                "The two parameters have changed places.",
                "The intercept comes first, and the slope multiplies the area.",
            ),
            279.235: ("no_intercept", "That is the slope times the area.", "Add the intercept."),
        },
        hints=[
            "`theta0, theta1 = fit_line(areas, prices, 0.3, 1000)` gives your line.",
            "Put the house into h(x) = θ₀ + θ₁x, in the units of `areas`.",
        ],
        explanation="About 292,500 dollars, from a model that you trained yourself. Your θ is "
        "(13.29, 111.694): lesson 01's line, found by gradient descent.",
    ),
]
