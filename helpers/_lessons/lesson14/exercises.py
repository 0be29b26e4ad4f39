"""Exercises of lesson 14: trusting a model."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from helpers._kit.checker import Array, Case, Choice, Draw, Function, Mistake, Result, Task, floats


def standard_errors(X: Array, y: Array) -> Array:
    A = np.linalg.pinv(X)  # a row for each weight, a column for each house
    residuals = X @ A @ y - y
    return np.sqrt(A**2 @ residuals**2)  # each house has its own noise


def price_range(guesses: Array, held_out: Array, prices: Array, level: float) -> tuple[Array, ...]:
    log_errors = np.abs(np.log(held_out / prices))
    factor = np.exp(np.quantile(log_errors, level))
    return guesses / factor, guesses * factor


def _with_noise(X: Array, y: Array, noise: str) -> Array:
    A = np.linalg.pinv(X)
    residuals, spare = X @ A @ y - y, len(y) - X.shape[1]
    variances = {
        "textbook": np.full(len(y), residuals @ residuals / spare),
        "mean": np.full(len(y), np.mean(residuals**2)),
        "HC1": residuals**2 * len(y) / spare,
        "size": np.abs(residuals),
        "signed": residuals,
        "target": np.square(y, dtype=float),
    }
    return np.sqrt(A**2 @ variances[noise])


def _in_dollars(guesses: Array, held_out: Array, prices: Array, level: float) -> tuple[Array, ...]:
    margin = np.quantile(np.abs(held_out - prices), level)
    return guesses - margin, guesses + margin


def _margin(held_out: Array, prices: Array, level: float) -> float:
    return float(np.quantile(np.abs(np.log(held_out / prices)), level))


def _by_factor(guesses: Array, factor: float) -> tuple[Array, ...]:
    return guesses / factor, guesses * factor


def _with_logs_of_errors() -> Iterator[Function]:
    def ends(log: Function, around: Function, g: Array, h: Array, p: Array, level: float) -> Case:
        return tuple(around(g, np.quantile(log(np.abs(h - p)), level)))

    for log in (np.log, np.log1p, lambda errors: np.abs(np.log(errors))):
        yield partial(ends, log, lambda g, margin: _by_factor(g, np.exp(margin)))
        yield partial(ends, log, lambda g, margin: (g - np.exp(margin), g + np.exp(margin)))
        yield partial(ends, log, lambda g, margin: (g - margin, g + margin))


def _sales(draw: Draw) -> Case:
    guesses, held_out, prices = (
        np.abs(draw.targets(rows)) + draw.random.integers(1, 4, rows)
        for rows in (draw.features, draw.rows + 2, draw.rows + 2)
    )
    return guesses, held_out, prices, draw.in_turn([0.9, 0.5, 0.8, 0.95])


EXERCISES = [
    Task(
        name="standard_errors",
        solution=standard_errors,
        starter=lambda X, y: _with_noise(X, y, "textbook"),
        cases=[
            (floats([1, 1], [1, 2], [1, 3]), floats(200, 150, 400)),
            (floats([1, 0], [1, 2], [1, -1], [1, 5]), floats(1, 0, 2, 7)),
        ],
        generate=lambda draw: draw.design(rows_per_column=3),
        also_correct=[lambda X, y: _with_noise(X, y, "HC1")],
        mistakes=[
            Mistake(
                "noise_still_shared",
                "Every house still gets the same noise, the mean of the squared residuals.",
                "Give each house its own squared residual, with no mean.",
                lambda X, y: _with_noise(X, y, "mean"),
            ),
            Mistake(
                "residuals_not_squared",
                "You take the residuals themselves as the variances.",
                "A variance is in squared units, so square each residual.",
                lambda X, y: _with_noise(X, y, "size"),
                lambda X, y: _with_noise(X, y, "signed"),
            ),
            Mistake(
                "prices_for_residuals",
                "You take each squared price as the noise.",
                "The noise is only the part of the price that the model leaves unexplained, "
                "so use the residual.",
                lambda X, y: _with_noise(X, y, "target"),
            ),
            Mistake(
                "still_divided",
                "You still divide by the number of rows minus the number of parameters.",
                "That division turned a sum over all the houses into a mean. One house's "
                "squared residual needs no division.",
                lambda X, y: standard_errors(X, y) / np.sqrt(len(y) - X.shape[1]),
            ),
            Mistake(
                "variances",
                "Those are the variances of the weights.",
                "A standard error is their square root.",
                lambda X, y: standard_errors(X, y) ** 2,
            ),
        ],
        hints=[
            "`noise` holds a variance for each house. Which line makes them all the same?",
            "Let `noise` be `residuals**2`.",
        ],
        explanation="These are the robust standard errors, which statsmodels calls HC0. A "
        "variant, HC1, makes them slightly larger to allow for the number of parameters, and is "
        "also correct.",
    ),
    Result(
        name="air_conditioning",
        answer=19.145,
        tolerance=0.002,
        working="""
            with_air = np.column_stack([X_log, has_air])
            air_weight = normal_equation(with_air, np.log(y))[-1]
            answer = 100 * (np.exp(air_weight) - 1)
        """,
        wrong={
            17.517: (
                "weight_as_percent",
                "That is 100 times the weight, which is near the percentage only for small "
                "weights.",
                "The price is multiplied by `np.exp(weight)`.",
            ),
            0.17517: (
                "log_weight",
                "That is the weight, in logs.",
                "The price is multiplied by `np.exp(weight)`: how many percent more is that?",
            ),
            1.19145: ("factor", "That is the factor on the price.", "How many percent more is it?"),
            0.19145: ("share", "That is the gain as a share.", "Multiply it by 100 for percent."),
            82.902: (
                "nothing_held_fixed",
                "That compares houses with and without central air, whatever their size and age.",
                "Keep the columns of `X_log` in the fit.",
            ),
        },
        hints=[
            "`np.column_stack([X_log, has_air])` is the design matrix. Fit `np.log(y)` to it.",
            "The last weight is added to the log price, so the price is multiplied by its "
            "`np.exp`. A factor of 1.05 would be 5%.",
        ],
        explanation="With no features held fixed, the difference would be 83%. Even the 19% "
        "is only an association. Houses without central air probably lack much else that these "
        "features do not record, so installing it need not add that much.",
    ),
    Choice(
        name="which_interval",
        answer="b",
        wrong={
            "a": (
                "confidence_for_one_house",
                "That interval is for the mean price of all the houses like hers. Her own house "
                "differs from that mean by its noise, too.",
            ),
            "c": (
                "noise_averaged_away",
                "More sales pin down the mean price of houses like hers. They do nothing about "
                "the ways in which her house differs from the others.",
            ),
        },
        hints=[
            "Does the bank care about one sale, or about the average of many?",
            "In the figure of the two intervals, which one contains most of the dots?",
        ],
        explanation="One sale needs a prediction interval. More rows hardly narrow that interval, "
        "so to narrow it you need a better model.",
    ),
    Task(
        name="price_range",
        solution=price_range,
        starter=_in_dollars,
        cases=[
            (floats(100, 400), floats(100, 200, 50), floats(100, 100, 200), 0.5),
            (floats(300), floats(90, 220, 300, 150), floats(100, 200, 400, 160), 0.9),
        ],
        generate=_sales,
        also_correct=[
            lambda g, h, p, level: np.array(price_range(g + 1, h + 1, p + 1, level)) - 1,  # log1p
            lambda g, h, p, level: price_range(g, h + 1, p + 1, level),
            lambda g, h, p, level: _by_factor(g, np.quantile(np.maximum(h / p, p / h), level)),
        ],
        mistakes=[
            Mistake(
                "log_margin_added",
                "You add a margin in logs to a price in dollars.",
                "Turn it into a factor with `np.exp`, and then divide and multiply.",
                lambda g, *past: (g - _margin(*past), g + _margin(*past)),
            ),
            Mistake(
                "factor_added",
                "You add `np.exp(margin)` as if it were an amount.",
                "It is a factor. Divide and multiply by it.",
                lambda g, *past: (g - np.exp(_margin(*past)), g + np.exp(_margin(*past))),
            ),
            Mistake(
                "left_in_logs",
                "Those are the logs of the two ends.",
                "Turn them back with `np.exp`.",
                lambda *case: np.log(price_range(*case)),
            ),
            Mistake(
                "margin_as_factor",
                "The margin is still in logs when you use it as a factor.",
                "Take its `np.exp` first.",
                lambda g, *past: _by_factor(g, _margin(*past)),
            ),
            Mistake(
                "margin_as_share",
                "You treat the margin as a share of the price. An error in logs is close to "
                "that share only when it is small.",
                "Divide and multiply by `np.exp(margin)`.",
                lambda g, *past: (g * (1 - _margin(*past)), g * (1 + _margin(*past))),
            ),
            Mistake(
                "signs_kept",
                "Your errors still have their signs, so the quantile sees only one side.",
                "Take `np.abs` of the logs.",
                lambda g, h, p, level: _by_factor(g, np.exp(np.quantile(np.log(h / p), level))),
                lambda g, h, p, level: _by_factor(g, np.exp(np.quantile(np.log(p / h), level))),
            ),
            Mistake(
                "log_of_the_miss",
                "You subtract the prices in dollars, and then take the log of that error.",
                "Take the logs first, and subtract those: `np.log(held_out) - np.log(prices)`.",
                *_with_logs_of_errors(),
            ),
            Mistake(
                "ends_swapped",
                "The two ends are right, in the other order.",
                "Return the low one first.",
                lambda *case: price_range(*case)[::-1],
            ),
        ],
        hints=[
            "An error in logs is `np.log(held_out) - np.log(prices)`. Take the quantile of the "
            "absolute values, as before.",
            "Adding a margin to a log price multiplies the price by `np.exp(margin)`, and "
            "subtracting it divides.",
        ],
        explanation="The interval now grows with the price, as the errors do, and it never goes "
        "below 0.",
    ),
]
