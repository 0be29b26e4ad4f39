"""Exercises of lesson 09: target encoding on Ames."""

import numpy as np

from helpers._kit.checker import (
    Array,
    Case,
    Choice,
    Draw,
    Mistake,
    Number,
    Result,
    Task,
    floats,
    labels,
)
from helpers.regression import rmse


def rmsle(y: Array, predictions: Array) -> Number:
    log_errors = np.log1p(predictions) - np.log1p(y)  # log1p(y) is log(1 + y)
    return np.sqrt(np.mean(log_errors**2))


def unseen_share(encoding_keys: Array, new_keys: Array) -> Number:
    unseen = ~np.isin(new_keys, encoding_keys)  # True or False for each new row
    return np.mean(unseen)  # True counts as 1


def _prices(draw: Draw) -> Case:
    """Never negative, and never so small that log(1 + y) would lose digits."""
    y, predictions = (np.abs(draw.targets(draw.rows)) for _ in range(2))
    return (y * 1e4, predictions * 1e4) if draw.style == "tiny" else (y, predictions)


def _two_splits(draw: Draw) -> Case:
    return draw.keys(draw.rows, levels=5), draw.keys(draw.in_turn([7, draw.rows, 3, 11]), levels=8)


EXERCISES = [
    Task(
        name="rmsle",
        solution=rmsle,
        cases=[
            (floats(1, 3), floats(3, 3)),
            (floats(0, 10, 100), floats(2, 5, 120)),
            (floats(105_000, 215_000, 755_000), floats(120_000, 200_000, 600_000)),
        ],
        generate=_prices,
        mistakes=[
            Mistake(
                "no_plus_one",
                "You took log(y) where the formula has log(1 + y), so a target of 0 breaks it.",
                "Use `np.log1p`.",
                lambda y, p: np.sqrt(np.mean((np.log(p) - np.log(y)) ** 2)),
            ),
            Mistake(
                "no_root",
                "That is the mean squared log error.",
                "Take its square root.",
                lambda y, p: rmsle(y, p) ** 2,
            ),
            Mistake(
                "no_log",
                "That is the plain RMSE.",
                "Take the logarithms before you subtract.",
                rmse,
            ),
            Mistake(
                "base_ten",
                "You used logarithms to base 10.",
                "RMSLE uses the natural one, `np.log1p`.",
                lambda y, p: rmsle(y, p) / np.log(10),
            ),
            Mistake(
                "root_too_early",
                "You took the root before the mean, which undoes the square.",
                "The root comes last.",
                lambda y, p: np.mean(np.abs(np.log1p(p) - np.log1p(y))),
            ),
            Mistake(
                "plus_one_twice",
                "`np.log1p` adds the 1 itself, so you added it twice.",
                "Write `np.log1p(y)` or `np.log(1 + y)`.",
                lambda y, p: rmsle(1 + y, 1 + p),
            ),
            Mistake(
                "squared_last",
                "You squared the mean, so errors above and below cancel.",
                "Square each log error first.",
                lambda y, p: abs(np.mean(np.log1p(p) - np.log1p(y))),
            ),
            Mistake(
                "spread_not_size",
                "That is the spread of the log errors around their mean, which forgives a model "
                "that is always too high.",
                "Square the errors themselves.",
                lambda y, p: np.std(np.log1p(p) - np.log1p(y)),
            ),
            Mistake(
                "halved",
                "The ½ belongs to the cost J only.",
                "RMSLE takes the plain mean of the squares.",
                lambda y, p: rmsle(y, p) / np.sqrt(2),
            ),
        ],
        hints=[
            "Read the name backwards. Take the errors of the logs, square them, take their "
            "mean, and then take the root.",
            "`np.log1p(y)` is log(1 + y) for a whole array.",
        ],
        explanation="The RMSLE is the RMSE of the logarithms, so it judges each prediction by its "
        "ratio to the true value.",
    ),
    Task(
        name="unseen_share",
        solution=unseen_share,
        cases=[
            (labels("ab"), labels("accc")),
            (labels("aabc"), labels("ab")),
            (labels("abbd"), labels("xayxbaaa")),
            (labels("ab"), labels("xyx")),
        ],
        generate=_two_splits,
        mistakes=[
            Mistake(
                "counts_levels",
                "You counted levels.",
                "Count rows, since an unseen level affects every row that has it.",
                lambda known, new: unseen_share(known, np.unique(new)),
                lambda known, new: len(set(new) - set(known)) / len(new),
            ),
            Mistake(
                "seen_share",
                "That is the share of rows whose level was seen.",
                "Return the share of the other rows.",
                lambda *case: 1 - unseen_share(*case),
            ),
            Mistake(
                "percent",
                "That is a percentage.",
                "Return a share between 0 and 1.",
                lambda *case: 100 * unseen_share(*case),
            ),
            Mistake(
                "roles_swapped",
                "You looked for encoding rows that are absent from the new rows.",
                "Look for new rows whose level is absent from the encoding rows.",
                lambda known, new: unseen_share(new, known),
            ),
            Mistake(
                "wrong_total",
                "You divided by the number of encoding rows.",
                "It is a share of the rows in `new_keys`.",
                lambda known, new: unseen_share(known, new) * len(new) / len(known),
            ),
        ],
        hints=[
            "`np.isin(new_keys, encoding_keys)` gives True or False for each new row.",
            "The mean of True and False values is the share of True. `~` flips them.",
        ],
        explanation="These rows are encoded as the overall mean, so the encoding tells the model "
        "nothing about them.",
    ),
    Choice(
        name="fair_comparison",
        answer="c",
        wrong={
            "a": (
                "one_side_only",
                "The model would then be scored on some houses whose own prices went into their "
                "encoded values. Lesson 10 shows how misleading such a score can be.",
            ),
            "b": (
                "tunes_first",
                "The best of many tries could be best by chance, and the two models would still "
                "be scored on different houses.",
            ),
        },
        hints=[
            "The encoding is not the only difference between the two scores. Which houses did "
            "each model get?"
        ],
        explanation="With the same rows and the same folds, the encoding is the only "
        "difference left.",
    ),
    Result(
        name="make_and_power",
        answer=2836.64,
        needs_notebook=True,
        working="""
            five_folds = KFold(5, shuffle=True, random_state=0)
            by_make = TargetEncoder(target_type="continuous", smooth=2, cv=five_folds)
            answer = linear_rmse(cars, cars["price"], ["horsepower"], ["make"], by_make)
        """,
        wrong={
            2940.5: ("other_smoothing", "That is with m = 5.", "Make an encoder with `smooth=2`."),
            2978.12: (
                "default_smoothing",
                "Without `smooth`, the encoder chooses its own m.",
                "Say `smooth=2`.",
            ),
            3953.37: (
                "classes",
                "The encoder treated each price as a category instead of an amount.",
                'Say `target_type="continuous"`.',
            ),
            4752.97: (
                "left_out",
                "That is the RMSE without the make, which is the one to compare with.",
                "Answer with the RMSE that the `TargetEncoder` gives.",
            ),
        },
        otherwise="If your RMSE changes from run to run, the encoder is drawing new folds each "
        "time. Give it `cv=splitter`.",
        hints=[
            "Copy the line that makes the `TargetEncoder` above, and change only `smooth`.",
            'The arguments are `cars`, `cars["price"]`, `["horsepower"]`, `["make"]` and your '
            "encoder. Both kinds of column go in lists.",
        ],
        explanation="Horsepower alone has an RMSE of 4,753 dollars, so the target-encoded make "
        "removes a good part of the error. Try one-hot encoding too, since there are few makes.",
    ),
]
