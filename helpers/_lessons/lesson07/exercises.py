"""Exercises of lesson 07: advanced optimizers."""

import numpy as np

from helpers._kit.checker import (
    Array,
    Case,
    Choice,
    Draw,
    Function,
    Mistake,
    Number,
    Result,
    Situation,
    Task,
    floats,
)
from helpers.regression import gradient


def momentum(X: Array, y: Array, alpha: float, beta: float, steps: int) -> Array:
    theta = np.zeros(X.shape[1])
    velocity = np.zeros(X.shape[1])
    for _ in range(steps):
        velocity = beta * velocity - alpha * gradient(X, y, theta)
        theta = theta + velocity
    return theta


def best_alpha(X: Array, y: Array, theta: Array) -> Number:
    g = gradient(X, y, theta)
    if not g.any():  # at the minimum, where the formula is 0/0
        return 0
    return len(y) * np.sum(g**2) / np.sum((X @ g) ** 2)  # vᵀv is the sum of v's squares


def ridge_gradient(X: Array, y: Array, theta: Array, penalty: float) -> Array:
    extra = penalty * theta / len(y)  # the cost has a 1/m, so its derivative has too
    extra[0] = 0  # the sum starts at j = 1
    return gradient(X, y, theta) + extra


def _rolling(step: Function) -> Function:
    """`momentum` with another step: from θ, v, the gradient step and β to the new θ and v."""

    def roll(X: Array, y: Array, alpha: float, beta: float, steps: int) -> Array:
        theta = velocity = np.zeros(X.shape[1])
        for _ in range(steps):
            theta, velocity = step(theta, velocity, -alpha * gradient(X, y, theta), beta)
        return theta

    return roll


def _design_and_run(draw: Draw) -> Case:
    X, y = draw.design()
    return (
        X,
        y,
        draw.stable_rate(X),
        draw.in_turn([0.5, 0.9, 0, 0.2]),
        draw.in_turn([3, 6, 1, 9, 2]),
    )


def _with_penalty(X: Array, y: Array, theta: Array, strength: float, first: float) -> Array:
    return np.asarray(gradient(X, y, theta) + strength * np.append(first * theta[0], theta[1:]))


def _unguarded(X: Array, y: Array, theta: Array) -> float:
    g = gradient(X, y, theta)
    return float(len(y) * (g @ g) / np.sum((X @ g) ** 2))


def _altered(change: Function) -> list[Function]:
    """`change(α, X)` in place of α, with and without the guard against a zero gradient."""
    return [
        lambda X, y, theta: change(_unguarded(X, y, theta), X),
        lambda X, y, theta: change(alpha, X) if (alpha := best_alpha(X, y, theta)) else 0,
    ]


_X, _Y = floats([1, 1], [1, 2], [1, 3]), floats(2, 4, 6)
_WIDE = floats([1, 2, 0], [1, -1, 3], [1, 4, 1], [1, 0, 5]), floats(3, -2, 8, 1), floats(0.5, 1, -1)

EXERCISES = [
    Task(
        name="momentum",
        solution=momentum,
        cases=[(_X, _Y, 0.1, 0.5, 1), (_X, _Y, 0.1, 0.5, 2), (*_WIDE[:2], 0.05, 0.9, 4)],
        generate=_design_and_run,
        mistakes=[
            Mistake(
                "no_memory",
                "That is plain gradient descent.",
                "Make the velocity once, before the loop, and keep `beta` times it at every step.",
                lambda X, y, alpha, beta, steps: momentum(X, y, alpha, 0, steps),
            ),
            Mistake(
                "old_velocity",
                "You move θ by the velocity of the previous step.",
                "Update the velocity first.",
                _rolling(lambda theta, v, down, beta: (theta + v, beta * v + down)),
            ),
            Mistake(
                "last_push_only",
                "You remember only the last gradient step, −α∇J.",
                "Keep the whole last move, which holds a fraction of all the earlier ones.",
                _rolling(lambda theta, v, down, beta: (theta + beta * v + down, down)),
            ),
            Mistake(
                "uphill",
                "Your steps go uphill.",
                "The minus sign belongs in the velocity, which is added to θ.",
                lambda X, y, alpha, beta, steps: momentum(X, y, -alpha, beta, steps),
            ),
            Mistake(
                "averaged",
                "You multiply the gradient by 1 − β. Some books do, and their α then means "
                "something else.",
                "Here the whole of −α∇J is added.",
                lambda X, y, alpha, beta, steps: momentum(X, y, alpha * (1 - beta), beta, steps),
            ),
        ],
        hints=[
            "Before the loop, make θ and the velocity: `np.zeros(X.shape[1])` for each.",
            "Inside it, the new velocity is `beta` times the old one, minus `alpha` times the "
            "gradient at the current θ. Then add the velocity to θ.",
        ],
        explanation="The velocity carries a fraction of every earlier gradient step into the "
        "next move.",
    ),
    Task(
        name="best_alpha",
        solution=best_alpha,
        cases=[
            (_X, _Y, floats(0, 0)),
            (_X, _Y, floats(2, 1)),  # one derivative is 0
            (_X, _Y, floats(20, -7)),  # the derivatives add up to 0
            (_X, _Y, floats(0, 2)),
            (_X, floats(3, 2, 7), floats(0, 2)),  # a minimum whose cost is not 0
            (_X, _Y, floats(0, 2.00003)),  # near the minimum, but not at it
            _WIDE,
        ],
        generate=Draw.fit,
        situations=[
            Situation(
                "zero_gradient",
                "θ is at the minimum",
                lambda *case: not gradient(*case).any(),
                "There every entry of the gradient is 0, and the formula is 0/0. Return 0.",
            ),
            Situation(
                "stops_too_soon",
                "the gradient is small, but not 0",
                lambda *case: 0 < np.abs(gradient(*case)).max() < 0.01,
                "The formula holds however small g is, so keep any margin for rounding tiny.",
            ),
        ],
        mistakes=[
            Mistake(
                "returned_theta",
                "That is θ after the step.",
                "Return the learning rate itself.",
                lambda X, y, theta: theta - best_alpha(X, y, theta) * gradient(X, y, theta),
            ),
            Mistake(
                "doubled",
                "Your α is twice the best one, so the step overshoots and J does not fall.",
                "The derivative of α² is 2α, which cancels the 2 in 2m.",
                *_altered(lambda alpha, X: 2 * alpha),
            ),
            Mistake(
                "upside_down",
                "Your fraction is upside down.",
                "gᵀg goes on top, with m.",
                *_altered(lambda alpha, X: 1 / alpha),
                *_altered(lambda alpha, X: len(X) ** 2 / alpha),
            ),
            Mistake(
                "norms_not_squared",
                "You divide the lengths of g and Xg.",
                "gᵀg is the square of a length: write `g @ g`.",
                *_altered(lambda alpha, X: np.sqrt(alpha * len(X))),
            ),
            Mistake(
                "stops_too_soon",
                "You return 0 where there is still a slope.",
                "θ is at the minimum only if every entry of g is 0: `not g.any()`.",
                lambda *case: best_alpha(*case) if gradient(*case).all() else 0,
                lambda *case: best_alpha(*case) if gradient(*case).sum() else 0,
            ),
        ],
        hints=[
            "Get `g = gradient(X, y, theta)`. For a flat array v, vᵀv is `v @ v`.",
            "`g.any()` is False when every entry is 0. Deal with that before you divide.",
        ],
        explanation="Along any straight line the cost is a parabola, so its lowest point has a "
        "formula.",
    ),
    Task(
        name="ridge_gradient",
        solution=ridge_gradient,
        starter=lambda X, y, theta, p: _with_penalty(X, y, theta, p, first=1),
        cases=[(_X, _Y, floats(1, 1), 6.0), (_X, _Y, floats(2, -1), 0.0), (*_WIDE, 2.5)],
        generate=lambda draw: (*draw.fit(), draw.in_turn([0.5, 3, 1000.0, 0.01])),
        mistakes=[
            Mistake(
                "intercept_penalized",
                "The size of the penalty is right now, but the derivative for θ₀ is not.",
                "θ₀ is not in the penalty's sum, so its derivative gets no extra term.",
                lambda X, y, theta, p: _with_penalty(X, y, theta, p / len(y), first=1),
            ),
            Mistake(
                "no_m",
                "θ₀ is right now, but the penalty's term is too large.",
                "The penalty in the cost is divided by m, so its derivative is too.",
                lambda X, y, theta, p: _with_penalty(X, y, theta, p, first=0),
            ),
            Mistake(
                "halved",
                "The penalty's term is half what it should be.",
                "The 2 from the square cancels the ½.",
                lambda X, y, theta, p: _with_penalty(X, y, theta, p / (2 * len(y)), first=0),
                lambda X, y, theta, p: _with_penalty(X, y, theta, p / (2 * len(y)), first=1),
            ),
            Mistake(
                "doubled",
                "The penalty's term is twice what it should be.",
                "The 2 from the square cancels the ½.",
                lambda X, y, theta, p: _with_penalty(X, y, theta, 2 * p / len(y), first=0),
            ),
            Mistake(
                "divided_by_columns",
                "You divided the penalty by the number of parameters.",
                "m is the number of rows, `len(y)`.",
                lambda X, y, theta, p: _with_penalty(X, y, theta, p / len(theta), first=0),
            ),
            Mistake(
                "intercept_frozen",
                "You set the whole derivative for θ₀ to 0, so θ₀ could never move.",
                "Only the penalty's part of it is 0.",
                lambda *case: np.append(0, ridge_gradient(*case)[1:]),
            ),
            Mistake(
                "one_entry_short",
                "`theta[1:]` has one entry fewer than the gradient, so the two do not line up.",
                "Add it to the gradient's `[1:]` only, or put a 0 in front.",
                lambda X, y, theta, p: gradient(X, y, theta) + p * theta[1:] / len(y),
            ),
            Mistake(
                "intercept_erased",
                "You set θ₀ to 0 before computing the gradient of J, which changes the "
                "predictions.",
                "Leave it out of the penalty's term only.",
                lambda X, y, theta, p: ridge_gradient(X, y, np.append(0, theta[1:]), p),
            ),
        ],
        hints=[
            "Differentiate (λ/2m)·θⱼ² with respect to θⱼ, and compare with the code.",
            "For the second mistake, look at which parameters the penalty's sum covers.",
        ],
        explanation="The penalty adds λθⱼ/m to every derivative except the intercept's.",
    ),
    Choice(
        name="trust_the_result",
        answer="b",
        wrong={
            "a": (
                "allows_more_steps",
                "It did not run out of steps, or it would have reported failure. It stopped "
                "because J hardly changed, and would stop at the same place again.",
            ),
            "c": (
                "trusts_a_flat_curve",
                "The optimizer stops when J hardly changes, so the curve ends flat whether it has "
                "reached the minimum or stalled.",
            ),
        },
        hints=["Which check would give one result after a stall, and another at the minimum?"],
        explanation="Scaling does not change the lowest possible cost. So if the run on "
        "standardized features ends lower, the first run had stalled.",
    ),
    Result(
        name="momentum_on_the_cars",
        answer=2.78642,
        working="""
            rolled = momentum(cubic, mpg, alpha=0.3, beta=0.95, steps=200)
            answer = regression.rmse(mpg, cubic @ rolled)
        """,
        wrong={
            3.00737: (
                "plain_descent",
                "That is what plain descent reaches.",
                "Pass 0.95 as `beta`.",
            ),
            3.88206: ("cost", "That is J.", "The RMSE is the square root of 2J."),
        },
        otherwise="Check the table, α, β and the number of steps against the question.",
        hints=[
            "`momentum(cubic, mpg, 0.3, 0.95, 200)` gives θ. If you skipped that exercise, "
            "check its solution first.",
            "The predictions are `cubic @` that θ.",
        ],
        explanation="Momentum reaches an RMSE of 2.79, close to the least-squares 2.70. With "
        "β = 0, the same 200 steps reach only 3.01, which is worse than the quadratic's fit.",
    ),
]
