"""Answers to the exercises of lesson 00."""

import numpy as np

from tests.lessons.answers import Exceptions, harmless, right, wrong

EXCEPTIONS = Exceptions(has_few_pictures=True)  # it is about the tools
CELLS_NEEDED = ["flat = np.array"]  # `progress()` would need the lessons beside it


@right("mean_square")
def with_a_loop(values):
    total = 0
    for value in values:
        total += value * value
    return total / len(values)


@right("mean_square")
def as_a_dot_product(values):
    return values @ values / values.size


@right("mean_square")
def as_hinted(values):
    return np.mean(values**2)


@wrong("mean_square", "squared_last")
def squares_the_mean(values):
    return values.mean() ** 2


@wrong("mean_square", "squared_last")
def squares_the_sum(values):
    return sum(values) ** 2 / len(values)


@wrong("mean_square", "size_factor")
def adds_the_squares(values):
    return sum(value**2 for value in values)


@wrong("mean_square", "not_squared")
def plain_mean(values):
    return np.mean(values)


@wrong("mean_square", "doubled")
def one_star(values):
    return (values * 2).mean()


@wrong("mean_square", "not_averaged")
def only_squares(values):
    return np.square(values)


harmless(
    "mean_square", "return np.abs(np.mean(values ** 2))", "return np.mean(values ** 2, axis=0)"
)
