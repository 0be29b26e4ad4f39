"""Exercises of lesson 01: one feature."""

import numpy as np

from helpers._kit.checker import Array, Case, Choice, Draw, Mistake, Number, Task, floats


def line_through(x1: float, y1: float, x2: float, y2: float) -> tuple[float, float]:
    theta1 = (y2 - y1) / (x2 - x1)  # rise over run
    theta0 = y1 - theta1 * x1  # from y1 = theta0 + theta1 * x1
    return theta0, theta1


def best_intercept(x: Array, y: Array, theta1: float, candidates: Array) -> Number:
    costs = [np.mean((theta0 + theta1 * x - y) ** 2) / 2 for theta0 in candidates]
    return candidates[np.argmin(costs)]  # the winner itself, not its position or its cost


def _costs(x: Array, y: Array, theta1: float, candidates: Array) -> Array:
    return np.array([np.mean((theta0 + theta1 * x - y) ** 2) / 2 for theta0 in candidates])


def _two_points(draw: Draw) -> Case:
    x1, x2 = draw.random.permutation(np.unique(draw.table(9, 1)))[:2].tolist()
    y1, y2 = draw.targets(2).tolist()
    return x1, y1, x2, y2


def _close_candidates(draw: Draw) -> Case:
    """Candidates around the best intercept of all, no two of them equally far from it."""
    x, y = draw.line()
    theta1 = 100.0 if draw.style == "houses" else draw.number()
    best = np.mean(y - theta1 * x)
    spacing = 10.0 ** np.floor(np.log10(np.std(y - theta1 * x) or abs(best)) - draw.in_turn([0, 1]))
    steps = np.round(best / spacing) + draw.random.permutation(np.arange(-8, 9))[: draw.rows + 2]
    steps = steps[np.unique(np.abs(steps - best / spacing).round(6), return_index=True)[1]]
    candidates = np.round(draw.random.permutation(steps) * spacing, 12)
    if spacing >= 1 and draw.seed % 3:
        candidates = candidates.astype(np.int64)  # in a browser `int` has 32 bits: squares overflow
    return x, y, theta1, candidates


EXERCISES = [
    Task(
        name="line_through",
        solution=line_through,
        cases=[
            (1, 5, 3, 9),
            (4, 1, 2, 8),
            (0, 4, 2, 4),
            (3, 1, 0, 0),
            (1000, 130_000, 2500, 310_000),
        ],
        generate=_two_points,
        mistakes=[
            Mistake(
                "swapped",
                "Both numbers are right, in the wrong order.",
                "The intercept θ₀ comes first.",
                lambda *points: line_through(*points)[::-1],
            ),
            Mistake(
                "run_over_rise",
                "Your slope is upside down.",
                "It is the change in y divided by the change in x.",
                lambda x1, y1, x2, y2: (y1 - (s := (x2 - x1) / (y2 - y1)) * x1, s),
                lambda x1, y1, x2, y2: (y2 - (s := (x2 - x1) / (y2 - y1)) * x2, s),
            ),
            Mistake(
                "intercept_is_y1",
                "The slope is right, but your θ₀ is the height at x1.",
                "It must be the height at x = 0.",
                lambda x1, y1, x2, y2: (y1, (y2 - y1) / (x2 - x1)),
            ),
            Mistake(
                "intercept_sign",
                "The slope is right, but θ₀ has a term with the wrong sign.",
                "Solving y1 = θ₀ + θ₁·x1 for θ₀ subtracts θ₁·x1, and you added it.",
                lambda x1, y1, x2, y2: (y1 + (s := (y2 - y1) / (x2 - x1)) * x1, s),
                lambda x1, y1, x2, y2: (y2 + (s := (y2 - y1) / (x2 - x1)) * x2, s),
            ),
            Mistake(
                "precedence",
                "Your slope divides before it subtracts.",
                "It needs brackets: `(y2 - y1) / (x2 - x1)`.",
                lambda x1, y1, x2, y2: (y1 - (s := y2 - y1 / x2 - x1) * x1, s),
            ),
            Mistake(
                "slope_never_negative",
                "Your slope is never negative, but a line may fall.",
                "Take no absolute values.",
                lambda x1, y1, x2, y2: (y1 - (s := abs((y2 - y1) / (x2 - x1))) * x1, s),
            ),
            Mistake(
                "slope_sign",
                "Your slope has the wrong sign.",
                "Subtract in the same order in the numerator and in the denominator.",
                lambda x1, y1, x2, y2: (y1 - (s := (y2 - y1) / (x1 - x2)) * x1, s),
            ),
        ],
        hints=[
            "Find the slope first: how much does y rise for each unit of x?",
            "The line passes through the first point, so y1 = θ₀ + θ₁·x1. Solve that for θ₀.",
        ],
        explanation="Two points fix a line. No line passes through all 2,930 houses, so we "
        "need a way to measure how close a line comes.",
    ),
    Task(
        name="best_intercept",
        solution=best_intercept,
        cases=[
            (floats(1, 2), floats(7, 9), 2, floats(0, 5, 20)),
            (floats(1, 2, 3), floats(1, 2, 33), 1, floats(30, -4, 0, 9)),
            (floats(0, 2, 4, 6), floats(1, -4, -9, -14), -3, floats(2.4, 7, -1, 4)),
            # Tells apart wrong rules that pick the same candidates in the cases above.
            (floats(1, 2, 4), floats(13, 14, 21), 2, floats(16, 5, -20, 25, 11)),
            (floats(1, 2), floats(2, 4), 2, floats(-1, 0, 3)),
            (floats(1, 2), floats(7, 9), 2, floats(8)),
            (floats(1, 2), floats(2, 3), 0.5, np.linspace(0, 4, 4)),
        ],
        generate=_close_candidates,
        is_choice=True,
        mistakes=[
            Mistake(
                "min_not_argmin",
                "You returned the lowest cost, which is min J.",
                "We want arg min J: the θ₀ that gives it.",
                lambda *case: _costs(*case).min(),
                lambda *case: 2 * _costs(*case).min(),
            ),
            Mistake(
                "position",
                "You returned the winner's position in `candidates`.",
                "Use it to look the winner up.",
                lambda *case: _costs(*case).argmin(),
            ),
            Mistake(
                "not_squared",
                "You always pick the candidate at one end of the range.",
                "That happens when the residuals are not squared: a large negative residual "
                "then counts as a low cost.",
                lambda x, y, theta1, candidates: candidates.min(),
                lambda x, y, theta1, candidates: candidates.max(),
            ),
            Mistake(
                "always_the_first",
                "You always return the first candidate, as if all the costs were equal.",
                "Does each cost use its own candidate? And `np.argmin` needs a list, in square "
                "brackets.",
                lambda x, y, theta1, candidates: candidates[0],
            ),
            Mistake(
                "always_the_last",
                "You always return the last candidate.",
                "When one beats the best so far, remember both it and its cost, and return the "
                "best, not the loop's variable.",
                lambda x, y, theta1, candidates: candidates[-1],
            ),
            Mistake(
                "highest_cost",
                "That is the candidate with the highest cost.",
                "Lower is better.",
                lambda *case: case[3][_costs(*case).argmax()],
            ),
            Mistake(
                "absolute_error",
                "You compared the lines by their absolute residuals, as the MAE does.",
                "J squares them, so one large residual counts for more.",
                lambda x, y, t1, options: min(options, key=lambda t0: abs(t0 + t1 * x - y).sum()),
            ),
            Mistake(
                "parameters_swapped",
                "You tried the candidates as slopes.",
                "They are intercepts, and θ₀ comes first: `cost(x, y, candidate, theta1)`.",
                lambda x, y, t1, options: min(
                    options, key=lambda c: _costs(x, y, c, floats(t1))[0]
                ),
            ),
            Mistake(
                "not_a_candidate",
                "That is the best intercept of all, but it may not be one of the candidates.",
                "Choose among `candidates`.",
                lambda x, y, theta1, candidates: np.mean(y - theta1 * x),
            ),
        ],
        hints=[
            "Make a list with the cost of each candidate. θ₁ stays the same throughout.",
            "`np.argmin(costs)` is the position of the lowest cost. Which candidate is there?",
        ],
        explanation="The min is the lowest cost, and the arg min is the parameter that gives "
        "that cost.",
    ),
    Choice(
        name="read_contours",
        answer="C",
        wrong={
            "A": (
                "nearest_point",
                "A is nearest to the star on the page, but a near point can have a high cost. "
                "Count the rings between each point and the star.",
            ),
            "B": (
                "right_intercept",
                "B has the best intercept, but the two parameters only work as a pair. Count the "
                "rings between each point and the star.",
            ),
        },
        hints=[
            "All points on one ring have the same cost, and inner rings have less.",
            "Which point lies on the floor of the long valley?",
        ],
        explanation="C is the furthest from the star, but it is on the valley floor: its higher "
        "intercept makes up for its lower slope.",
    ),
]
