"""Exercises of lesson 04: tuning descent."""

from functools import partial

import numpy as np

from helpers.exercises._exercise import Array, Function, Mistake, Task, floats


def is_diverging(costs: Array) -> bool:
    rises = costs[1:] > costs[:-1] * (1 + 1e-9)
    return bool(rises.any() or not np.isfinite(costs).all())


def record_path(X: Array, y: Array, start: Array, alpha: float, steps: int) -> Array:
    theta = np.array(start, dtype=float)
    path = [theta]
    for _ in range(steps):
        theta = theta - alpha * X.T @ (X @ theta - y) / len(y)
        path.append(theta)
    return np.array(path)


def decay_schedule(alpha: float, decay: float, passes: int, steps_per_pass: int) -> Array:
    t = np.arange(passes * steps_per_pass) / steps_per_pass
    return alpha / (1 + decay * t)


def _with_or_without_margin(*rules: Function) -> list[Function]:
    return [*rules, *(lambda costs, rule=rule: rule(costs.round(9)) for rule in rules)]


def _or_not_finite(rule: Function) -> list[Function]:
    """A wrong rule, as written with and without a test for overflow."""
    return _with_or_without_margin(rule, lambda costs: rule(costs) or not np.isfinite(costs).all())


def _faulty_path(
    X: Array,
    y: Array,
    theta: Array,
    alpha: float,
    steps: int,
    *,
    copy_start: bool = False,
    copy_steps: bool = False,
    integers: str = "truncate",
) -> Array:
    """Update in place. `integers` are converted, truncated by `[:] =`, or refused by `-=`."""
    theta = theta.astype(float) if integers == "convert" else theta
    path = [theta.copy() if copy_start else theta]
    for _ in range(steps):
        step = alpha * X.T @ (X @ theta - y) / len(y)
        np.subtract(
            theta, step, out=theta, casting="same_kind" if integers == "refuse" else "unsafe"
        )
        path.append(theta.copy() if copy_steps else theta)
    return np.array(path)


def _faulty_paths(copy_start: bool = False, copy_steps: bool = False) -> list[Function]:
    return [
        partial(_faulty_path, copy_start=copy_start, copy_steps=copy_steps, integers=how)
        for how in ("convert", "truncate", "refuse")
    ]


def _times(passes: int, steps_per_pass: int) -> Array:
    return np.arange(passes * steps_per_pass) / steps_per_pass


_X, _Y = floats([1, 1], [1, 2], [1, 3]), floats(2, 4, 6)

EXERCISES = [
    Task(
        name="is_diverging",
        solution=is_diverging,
        cases=[
            (floats(9, 4, 2),),
            (floats(9, 10, 12),),
            (floats(9, 2, 2, 2),),
            (floats(9, 3, 4, 6),),
            (floats(9, np.nan, np.nan),),
            (floats(5e12, 3e12, 2e12),),
            (floats(9, 1e200, np.inf, np.nan),),
            # With only True and False to go by, these two tell the wrong rules apart.
            (floats(9, 3, 7, 20),),
            (floats(2, 2, 2),),
            (floats(9, 2, 2 + 1e-13),),
        ],
        mistakes=[
            Mistake(
                "waits_for_nan",
                "You wait for NaN or infinity, but a diverging run can stay finite for "
                "thousands of steps. Look for a cost that rises.",
                lambda costs: not np.isfinite(costs).all(),
            ),
            Mistake(
                "compares_with_start",
                "You compare with the first cost. J can fall for a while and then turn: "
                "compare each cost with the one just before it.",
                *_or_not_finite(lambda costs: costs[-1] > costs[0]),
                lambda costs: (costs > costs[0]).any(),
            ),
            Mistake(
                "level_counts_as_rise",
                "A cost that stays level has converged. Only a strict rise is a warning.",
                *_or_not_finite(lambda costs: (costs[1:] >= costs[:-1]).any()),
                lambda costs: costs[-1] >= costs[-2],
            ),
            Mistake(
                "misses_nan",
                "You catch a rise, but every comparison with NaN is False, so a run that "
                "overflowed at once slips through. Test `np.isfinite` as well.",
                *_with_or_without_margin(
                    lambda costs: (costs[1:] > costs[:-1]).any(),
                    lambda costs: costs[-1] > costs[-2],
                ),
            ),
            Mistake(
                "rounding_counts_as_rise",
                "You take rounding for divergence: the last cost here is higher by only 1e-13. "
                "Compare with the previous cost times `(1 + 1e-9)`.",
                lambda costs: (costs[1:] > costs[:-1]).any() or not np.isfinite(costs).all(),
            ),
            Mistake(
                "misses_the_dip",
                "You only catch a run that rises from its very first step. J can fall for a "
                "while and then turn: a rise anywhere counts. In a loop, return False only after "
                "it ends.",
                *_or_not_finite(lambda costs: costs[1] > costs[0]),
                lambda costs: (costs[1:] > costs[:-1]).all(),
            ),
            Mistake(
                "fixed_threshold",
                "You take a large cost for a diverging one, but its size depends on the units of "
                "y. Look for a cost that rises.",
                *_or_not_finite(lambda costs: costs[-1] > 1e6),
            ),
            Mistake(
                "wraps_around",
                "You flag falling runs too. At i = 0, `costs[i - 1]` is the last cost of all: "
                "start the loop at 1.",
                *_or_not_finite(lambda costs: (costs > np.roll(costs, 1)).any()),
            ),
            Mistake(
                "inverted",
                "Every answer is the wrong way round. Return True for a run that diverges.",
                lambda costs: not is_diverging(costs),
                lambda costs: (costs[1:] <= costs[:-1]).all(),
            ),
        ],
        hints=[
            "`costs[1:]` and `costs[:-1]` line each cost up with the one before it.",
            "There are two signs: a cost above the one before it times `(1 + 1e-9)`, or anything "
            "that fails `np.isfinite`.",
        ],
        explanation="In batch descent with a safe, fixed α the cost never rises, so one rise "
        "is enough. On a real run, allow a tiny margin: rounding makes a converged cost flicker in "
        "its last digits.",
    ),
    Task(
        name="record_path",
        solution=record_path,
        starter=_faulty_path,
        cases=[
            (_X, _Y, floats(0, 0), 0.1, 2),
            (_X, _Y, np.array([0, 0]), 0.1, 2),
            (
                floats([1, 2, 0], [1, -1, 3], [1, 4, 1]),
                floats(3, -2, 8),
                floats(1, 0.5, 2),
                0.05,
                3,
            ),
        ],
        mistakes=[
            Mistake(
                "one_array",
                "Your path repeats the last θ: the list holds the same array again and again, "
                "and you keep changing it. Make a new array at each step.",
                *_faulty_paths(),
                *_faulty_paths(copy_start=True),
            ),
            Mistake(
                "integer_theta",
                "The history is mended. But a start of integers still fails, because an integer "
                "array cannot hold the fractions of a step. Convert it to floats.",
                partial(_faulty_path, copy_start=True, copy_steps=True, integers="truncate"),
                partial(_faulty_path, copy_start=True, copy_steps=True, integers="refuse"),
            ),
            Mistake(
                "start_overwritten",
                "Your first row ends up as the last θ: it is the array that you go on changing. "
                "Store a copy there too.",
                *_faulty_paths(copy_steps=True),
            ),
            Mistake(
                "start_missing",
                "The path must begin with the start, so it has one row more than there are steps.",
                lambda *case: record_path(*case)[1:],
            ),
            Mistake(
                "last_step_missing",
                "The path stops one step short. It needs the start and then θ after every step, "
                "the last included.",
                lambda *case: record_path(*case)[:-1],
            ),
        ],
        hints=[
            "`path.append(theta)` stores the array itself, not a snapshot. What does `theta[:] = "
            "…` then do to it?",
            "`theta = theta - …` makes a new array, and one of floats even if the old one held "
            "integers.",
        ],
        explanation="`theta[:] = …` writes into the old array: the caller's, the history's, and "
        "perhaps one of integers. `theta = …` makes a new one, which cures all three.",
    ),
    Task(
        name="decay_schedule",
        solution=decay_schedule,
        cases=[(1.0, 1.0, 2, 2), (0.1, 3.0, 3, 4), (0.5, 0.0, 2, 3), (0.3, 0.5, 4, 1)],
        mistakes=[
            Mistake(
                "decay_restarts",
                "Your rate jumps back up at the start of each pass, so it never settles. Count "
                "the steps over the whole run.",
                lambda a, d, passes, n: np.tile(decay_schedule(a, d, 1, n), passes),
                lambda a, d, passes, n: np.tile(decay_schedule(a, d, n, 1), passes),
            ),
            Mistake(
                "counts_steps",
                "Your t counts steps, but it should count passes: divide by `steps_per_pass`.",
                lambda a, d, passes, n: decay_schedule(a, d, passes * n, 1),
            ),
            Mistake(
                "whole_passes",
                "Your rate only drops between passes. t includes the fraction of the current pass.",
                lambda a, d, passes, n: np.repeat(decay_schedule(a, d, passes, 1), n),
            ),
            Mistake(
                "starts_at_one",
                "You are one step ahead. Before the first step t is 0, so the first rate is "
                "`alpha` itself.",
                lambda a, d, passes, n: decay_schedule(a, d, passes + 1, n)[1 : passes * n + 1],
            ),
            Mistake(
                "compounded",
                "You divide the previous rate, so the decay piles up. Every rate comes from the "
                "original `alpha`: do not overwrite it.",
                lambda a, d, passes, n: a / np.cumprod(1 + d * _times(passes, n)),
            ),
            Mistake(
                "precedence",
                "`alpha / 1 + decay * t` divides by 1 only, so the rate grows. Put the divisor "
                "in brackets.",
                lambda a, d, passes, n: a + d * _times(passes, n),
            ),
            Mistake(
                "end_included",
                "Your t runs all the way to `passes`, but the last step starts just before that. "
                "`np.linspace` includes its end unless you pass `endpoint=False`.",
                lambda a, d, passes, n: a / (1 + d * np.linspace(0, passes, passes * n)),
                lambda a, d, passes, n: decay_schedule(a, d, passes + 1, n)[: passes * n + 1],
            ),
        ],
        hints=[
            "There are `passes * steps_per_pass` steps. Number them from 0 with `np.arange`.",
            "Dividing those numbers by `steps_per_pass` gives t for every step.",
        ],
        explanation="One clock runs through the whole descent, so the rate only ever falls.",
    ),
]
