"""Exercises of lesson 00: start here."""

import numpy as np

from helpers._kit.checker import Array, Mistake, Number, Task, floats


def mean_square(values: Array) -> Number:
    return np.mean(values**2)


EXERCISES = [
    Task(
        name="mean_square",
        solution=mean_square,
        cases=[(floats(1, 3),), (floats(-2, 0, 5),), (floats(0.5, 4, -1, 2),)],
        generate=lambda draw: (draw.targets(draw.rows),),
        mistakes=[
            Mistake(
                "squared_last",
                "You added the values up and squared afterwards.",
                "Square each value first, then take the mean.",
                lambda values: np.mean(values) ** 2,
                lambda values: np.sum(values) ** 2 / len(values),
            ),
            Mistake(
                "not_squared",
                "That is the mean of the values themselves, and not of their squares.",
                "Square them first: `values**2`.",
                np.mean,
            ),
            Mistake(
                "doubled",
                "You doubled the values.",
                "One star multiplies, and two raise to a power.",
                lambda values: np.mean(values * 2),
            ),
            Mistake(
                "not_averaged",
                "Those are the squares.",
                "Now take their mean, with `np.mean`.",
                lambda values: values**2,
            ),
        ],
        hints=["`values**2` squares every value at once.", "Pass the squares to `np.mean`."],
        explanation="You square first, and then take the mean. Lesson 01 measures the errors of a "
        "line in this way.",
    )
]
