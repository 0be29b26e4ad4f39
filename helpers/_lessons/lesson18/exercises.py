"""Exercises of lesson 18: losses, likelihood and the Gauss–Markov theorem."""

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
    Task,
    floats,
)


def log_likelihood(residuals: Array, sigma: float) -> Number:
    constant = len(residuals) * np.log(sigma * np.sqrt(2 * np.pi))
    return -constant - np.sum(residuals**2) / (2 * sigma**2)


def huber_loss(residuals: Array, delta: float) -> Number:
    sizes = np.abs(residuals)
    parabola = sizes**2 / 2
    straight = delta * (sizes - delta / 2)
    return np.mean(np.where(sizes <= delta, parabola, straight))


def _densities(residuals: Array, sigma: float) -> Array:
    return np.asarray(np.exp(-(residuals**2) / (2 * sigma**2)) / (sigma * np.sqrt(2 * np.pi)))


def _squares_term(residuals: Array, sigma: float) -> Number:
    return np.sum(residuals**2) / (2 * sigma**2)


def _constant_term(residuals: Array, sigma: float) -> Number:
    return len(residuals) * np.log(sigma * np.sqrt(2 * np.pi))


def _with_straight_part(beyond: Function) -> Function:
    """`huber_loss` with another formula, of the sizes and δ, for the large residuals."""

    def loss(residuals: Array, delta: float) -> Number:
        sizes = np.abs(residuals)
        return np.mean(np.where(sizes <= delta, sizes**2 / 2, beyond(sizes, delta)))

    return loss


def _residuals_and_a_scale(draw: Draw) -> Case:
    """The scale has one digit, and is of the residuals' own order of size."""
    residuals = draw.targets(draw.rows + 1) * draw.random.choice([-1, 1], draw.rows + 1)
    largest = np.abs(residuals).max() or 1
    return residuals, float(f"{draw.in_turn([0.5, 0.2, 0.8, 2]) * largest:.1g}")


EXERCISES = [
    Result(
        name="cautious_value",
        answer=124000,
        working="""
            # Too high costs 1 - tau, and too low costs tau: 0.8 is 4 times 0.2.
            answer = np.quantile(y, 0.2)
        """,
        wrong={
            230000: (
                "tilted_the_other_way",
                "That is the 0.8 quantile, which is best if a value that is too low costs four "
                "times as much.",
                "The bank fears a value that is too high, so it wants a quantile below the median.",
            ),
            129500: (
                "ratio_as_quantile",
                "That is the 0.25 quantile, which is best if one error costs three times as much "
                "as the other.",
                "Find the τ for which 1 − τ is four times τ.",
            ),
            213500: (
                "the_lessons_quantile",
                "That is the 0.75 quantile, which is best if a value that is too low costs three "
                "times as much.",
                "Here a value that is too high is worse, so 1 − τ must be four times τ.",
            ),
            0.2: (
                "tau_itself",
                "That is the right τ, but the bank wants a value in dollars.",
                "Find the price at that quantile of `y`.",
            ),
            160000: (
                "median",
                "That is the median, which is best if the two kinds of error cost the same.",
                "Use the quantile loss, with a τ that matches the bank's costs.",
            ),
            180796: (
                "mean",
                "That is the mean, which is best for the squared loss.",
                "The bank pays by the dollar, and more on one side, so it has a quantile loss.",
            ),
        },
        hints=[
            "In the quantile loss, each dollar too high costs 1 − τ, and each dollar too low "
            "costs τ. Which τ makes the first four times as large as the second?",
            "It is τ = 0.2. The best guess is that quantile of the prices, which `np.quantile` "
            "gives.",
        ],
        explanation="It is the 0.2 quantile. One house in five is worth less than that, and each "
        "of them pulls four times as hard as a house that is worth more.",
    ),
    Task(
        name="log_likelihood",
        solution=log_likelihood,
        cases=[(floats(-0.5, 1, -0.5), 1), (floats(3, -1), 2), (floats(4, 0, -9, 1), 5)],
        generate=_residuals_and_a_scale,
        mistakes=[
            Mistake(
                "no_log",
                "That is the likelihood itself.",
                "Return its log, which is the sum of the logs of the densities.",
                lambda r, sigma: np.prod(_densities(r, sigma)),
            ),
            Mistake(
                "densities_added",
                "You add up the densities. The likelihood is their product.",
                "Take the log of each density first, and add up the logs.",
                lambda r, sigma: np.sum(_densities(r, sigma)),
                lambda r, sigma: np.log(np.sum(_densities(r, sigma))),
            ),
            Mistake(
                "product_too_small",
                "Your formula is right, but with many rows the product of the densities is so "
                "small that the computer rounds it to 0, which has no log.",
                "Take the log of each density first, and add up the logs.",
                lambda r, sigma: np.log(np.prod(_densities(r, sigma))),
            ),
            Mistake(
                "constant_left_out",
                "You leave out the first term. It does not change which line is best, but it is "
                "part of the log-likelihood.",
                "Subtract m times the log of σ√(2π) as well.",
                lambda r, sigma: -_squares_term(r, sigma),
            ),
            Mistake(
                "constant_counted_once",
                "You count the first term once, but every row's density brings one.",
                "Multiply that term by the number of rows.",
                lambda r, sigma: -_constant_term(r, sigma) / len(r) - _squares_term(r, sigma),
            ),
            Mistake(
                "sigma_not_squared",
                "You divide the RSS by something other than 2σ².",
                "Write `/ (2 * sigma**2)`, with its parentheses and its square.",
                lambda r, sigma: -_constant_term(r, sigma) - np.sum(r**2) / (2 * sigma),
                lambda r, sigma: -_constant_term(r, sigma) - np.sum(r**2) / 2 * sigma**2,
            ),
            Mistake(
                "negative_log_likelihood",
                "That is the negative log-likelihood, which is often used as a cost.",
                "Change its sign. A better fit has a higher log-likelihood.",
                lambda r, sigma: -log_likelihood(r, sigma),
            ),
        ],
        hints=[
            "Use the formula for log L. In it, m is `len(residuals)`, and the RSS is the sum of "
            "the squared residuals.",
            "The first term is `-len(residuals) * np.log(sigma * np.sqrt(2 * np.pi))`.",
        ],
        explanation="The residuals enter only through the RSS. So for any σ, the line with the "
        "lowest RSS has the highest likelihood.",
    ),
    Choice(
        name="gauss_markov",
        answer="c",
        wrong={
            "a": (
                "heavy_tails_bias",
                "Heavy tails do not cause bias. The noise has a mean of 0, so over "
                "many samples least squares is still right on average.",
            ),
            "b": (
                "theorem_needs_normality",
                "The theorem does not ask for normal noise. All its conditions hold here, so no "
                "linear unbiased estimator has a lower variance.",
            ),
            "d": (
                "best_of_all_estimators",
                "The theorem compares least squares only with estimators that are both linear and "
                "unbiased. It says nothing about any others.",
            ),
        },
        hints=[
            "Is a normal distribution among the theorem's conditions?",
            "The L and the U of BLUE say which rivals least squares is sure to beat.",
        ],
        explanation="Least squares is still BLUE. But median regression is not linear in y, so "
        "the theorem is silent about it, and with heavy tails it can vary much less.",
    ),
    Task(
        name="huber_loss",
        solution=huber_loss,
        cases=[(floats(1, -10), 2), (floats(-0.5, 4, 2.5), 3), (floats(7, -2, 0, -6), 5)],
        generate=_residuals_and_a_scale,
        mistakes=[
            Mistake(
                "loss_capped",
                "Your loss stops growing at δ. It is only the slope that should stop growing.",
                "Beyond δ, the loss goes on rising in a straight line: δ(|r| − δ/2).",
                _with_straight_part(lambda sizes, delta: delta**2 / 2),
            ),
            Mistake(
                "pieces_do_not_meet",
                "Your loss jumps at δ, because its straight part does not begin where the "
                "parabola ends.",
                "At |r| = δ both parts must give δ²/2, as δ(|r| − δ/2) does.",
                _with_straight_part(lambda sizes, delta: sizes),
                _with_straight_part(lambda sizes, delta: delta * sizes),
                _with_straight_part(lambda sizes, delta: delta * (sizes - delta)),
                _with_straight_part(lambda sizes, delta: delta * sizes - delta / 2),
                _with_straight_part(lambda sizes, delta: sizes - delta / 2),
            ),
            Mistake(
                "signs_kept",
                "You treat a large negative residual differently from a large positive one.",
                "Use `np.abs(residuals)`, both to compare with δ and in the straight part.",
                lambda r, d: np.mean(np.where(r <= d, r**2 / 2, d * (r - d / 2))),
                lambda r, d: np.mean(np.where(np.abs(r) <= d, r**2 / 2, d * (r - d / 2))),
            ),
            Mistake(
                "pieces_swapped",
                "You square the large residuals, and use the straight line for the small ones.",
                "The parabola is for the residuals whose size is at most δ.",
                lambda r, d: np.mean(np.where(np.abs(r) > d, r**2 / 2, d * (np.abs(r) - d / 2))),
            ),
            Mistake(
                "losses_added",
                "That is the sum of the losses.",
                "Return their mean.",
                lambda r, delta: len(r) * huber_loss(r, delta),
            ),
        ],
        hints=[
            "Work out both formulas for every residual, and then choose between them.",
            "`np.where(condition, a, b)` takes its value from `a` where the condition holds, and "
            "from `b` elsewhere. The condition is `np.abs(residuals) <= delta`.",
        ],
        explanation="The two parts meet at δ with the same height and the same slope. So unlike "
        "the absolute loss, the Huber loss has no corner, which suits gradient descent.",
    ),
]
