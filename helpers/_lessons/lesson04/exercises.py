"""Exercises of lesson 04: tuning descent."""

import itertools
from collections.abc import Sequence
from functools import partial

import numpy as np

from helpers._kit.checker import (
    Array,
    Case,
    Draw,
    Function,
    Mistake,
    Result,
    Situation,
    Task,
    floats,
)


def is_diverging(costs: Array) -> bool | np.bool_:
    rises = costs[1:] > costs[:-1] * (1 + 1e-9)  # by more than a billionth of the cost before
    overflowed = not np.isfinite(costs).all()  # no comparison with NaN is ever True
    return overflowed or rises.any()


def record_path(X: Array, y: Array, start: Array, alpha: float, steps: int) -> Array:
    theta = start
    path = [theta]
    for _ in range(steps):
        # Without the [:], this makes a new array, of floats, and leaves the old one alone.
        theta = theta - alpha * X.T @ (X @ theta - y) / len(y)
        path.append(theta)
    return np.array(path)


def decay_schedule(alpha: float, decay: float, passes: int, steps_per_pass: int) -> Array:
    t = np.arange(passes * steps_per_pass) / steps_per_pass  # in epochs, over the whole run
    return alpha / (1 + decay * t)


def _overflowed(costs: Array) -> bool:
    return not np.isfinite(costs).all()


def _never(costs: Array) -> bool:
    return False


def _rules(
    *rules: Function,
    margins: Sequence[float] = (1e-9, 0),
    overflow: Sequence[Function] = (_overflowed, _never),
) -> list[Function]:
    """Each `rule(costs, 1 + margin)`, together with each test for overflow."""
    return [
        lambda costs, rule=rule, margin=margin, test=test: test(costs) or rule(costs, 1 + margin)
        for rule, margin, test in itertools.product(rules, margins, overflow)
    ]


def _a_run(draw: Draw) -> Case:
    """Costs as batch descent gives them: a floor, a part that shrinks, and maybe one that grows."""
    steps = np.arange(draw.rows + 3)
    # With nothing to shrink, a run is level or rises from the start.
    shrinking = draw.in_turn([8, 0, 3]) * 0.5**steps
    if draw.in_turn([False, True]):
        growing = 2.0 ** (steps - steps[-1]) * draw.in_turn([4, 40, 900, 4e6, 5])
    else:
        growing = 1e-14 * draw.random.integers(0, 4, len(steps))  # only rounding
    scale = {"tiny": 1e-12, "huge": 1e15, "houses": 1e9}.get(draw.style, 1)
    return (scale * (2 + shrinking + growing),)


def _descent(draw: Draw) -> Case:
    X, y, start = draw.fit()
    safe_alpha = 10.0 ** np.floor(np.log10(len(y) / np.sum(X**2)))
    return X, y, start, float(safe_alpha), draw.in_turn([2, 1, 5, 0, 3, 25, 4])


def _schedule(draw: Draw) -> Case:
    # 49 steps of 1/49 add up to a hair less than 1.
    steps_per_pass = min(draw.rows, 49)
    alpha = draw.in_turn([0.1, 1, 0.003, 2.5, 1e-7])
    return alpha, draw.in_turn([1, 0.5, 10, 0.01]), draw.fold_count - 1, steps_per_pass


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


def _added_up(step: float, end: int) -> Array:
    times = np.cumsum([0, *[step] * round(end / step)])
    return times[times < end]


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
            (floats(9, np.inf),),
            (floats(9, 4),),
            (floats(4, 1, 0, 0),),
            (floats(9, 2, 2.1, 2.2),),
            # Either side of a billionth, for costs of several sizes.
            (floats(9, 2, 2.00000001),),
            (floats(9, 2, 2.0000000006),),
            (floats(9e-12, 2e-12, 3e-12),),
            (floats(9e9, 2e9, 2e9 + 0.001),),
            (floats(9e9, 2, 2.001),),
        ],
        generate=_a_run,
        is_choice=True,
        situations=[
            Situation(
                "misses_nan",
                "the cost has overflowed",
                _overflowed,
                "Both infinity and NaN mean divergence, and every comparison with NaN is False. "
                "Test `np.isfinite` of the costs.",
            ),
            Situation(
                "rounding_counts_as_rise",
                "a cost is level, or rises by less than a billionth",
                lambda costs: not is_diverging(costs) and np.any(np.diff(costs) >= 0),
                "That is a run that has converged. Compare each cost with the one before it "
                "times `(1 + 1e-9)`.",
            ),
            Situation(
                "misses_a_rise",
                "the cost rises and stays finite",
                lambda costs: is_diverging(costs) and not _overflowed(costs),
                "Any rise of more than a billionth of the cost before it counts, however slow, "
                "late or small it is.",
            ),
        ],
        mistakes=[
            Mistake(
                "waits_for_nan",
                "You wait for NaN or infinity, but a diverging run can stay finite for thousands "
                "of steps.",
                "Look for a cost that rises.",
                _overflowed,
                lambda costs: np.isnan(costs).any(),
                lambda costs: np.isinf(costs).any(),
            ),
            Mistake(
                "compares_with_start",
                "You compare with the first cost.",
                "J can fall for a while and then turn: compare each cost with the one just before "
                "it.",
                *_rules(
                    lambda costs, allowance: costs[-1] > costs[0] * allowance,
                    lambda costs, allowance: (costs > costs[0] * allowance).any(),
                ),
            ),
            Mistake(
                "absolute_margin",
                "Your margin is a fixed amount, which is too wide for tiny costs and too narrow "
                "for huge ones.",
                "Make it a billionth of the cost: compare with the previous cost times `(1 + "
                "1e-9)`.",
                *_rules(
                    lambda costs, _: (np.diff(costs) > 1e-9).any(),
                    lambda costs, _: costs[-1] - costs[-2] > 1e-9,
                    margins=[0],
                ),
            ),
            Mistake(
                "misses_the_dip",
                "You only catch a run that rises from its very first step. J can fall for a while "
                "and then turn: a rise anywhere counts.",
                "In a loop, return False only after it ends.",
                *_rules(
                    lambda costs, allowance: costs[1] > costs[0] * allowance,
                    lambda costs, allowance: (costs[1:] > costs[:-1] * allowance).all(),
                ),
            ),
            Mistake(
                "fixed_threshold",
                "You take a large cost for a diverging one, but its size depends on the units of "
                "y.",
                "Look for a cost that rises.",
                *_rules(
                    lambda costs, limit: costs[-1] > limit,
                    lambda costs, limit: costs.max() > limit,
                    margins=[1e6, 1e9, 1e10, 1e12],
                    overflow=[_overflowed],
                ),
            ),
            Mistake(
                "wraps_around",
                "You flag falling runs too.",
                "At i = 0, `costs[i - 1]` is the last cost of all: start the loop at 1.",
                *_rules(lambda costs, allowance: (costs > np.roll(costs, 1) * allowance).any()),
            ),
            Mistake(
                "inverted",
                "Every answer is the wrong way round.",
                "Return True for a run that diverges.",
                lambda costs: not is_diverging(costs),
                lambda costs: (costs[1:] <= costs[:-1]).all(),
            ),
        ],
        hints=[
            "`costs[1:]` and `costs[:-1]` line each cost up with the one before it.",
            "There are two signs: a cost above the one before it times `(1 + 1e-9)`, or anything "
            "that fails `np.isfinite`.",
        ],
        explanation="In batch gradient descent with a stable, fixed α the cost never rises, so "
        "one rise is enough. The margin is for rounding, which makes a converged cost flicker in "
        "its last digits.",
    ),
    Task(
        name="record_path",
        solution=record_path,
        starter=_faulty_path,
        cases=[
            (_X, _Y, floats(0, 0), 0.1, 2),
            (_X, _Y, np.array([0, 0]), 0.1, 2),
            (_X, _Y, floats(0, 2), 0.1, 2),  # at the minimum
            (
                floats([1, 2, 0], [1, -1, 3], [1, 4, 1]),
                floats(3, -2, 8),
                floats(1, 0.5, 2),
                0.05,
                3,
            ),
        ],
        generate=_descent,
        mistakes=[
            Mistake(
                "one_array",
                "Your path repeats the last θ: the list holds the same array again and again, and "
                "you keep changing it.",
                "Make a new array at each step.",
                *_faulty_paths(),
                *_faulty_paths(copy_start=True),
            ),
            Mistake(
                "start_overwritten",
                "Your first row ends up as the last θ: it is the array that you go on changing.",
                "Store a copy there too.",
                *_faulty_paths(copy_steps=True),
            ),
            Mistake(
                "start_missing",
                "The path lacks its first point.",
                "It must begin with the start, so it has one row more than there are steps.",
                lambda *case: record_path(*case)[1:],
            ),
            Mistake(
                "same_step_again",
                "Every step sets out from the start again.",
                "Each must go on from the θ that the last one reached: assign it back to `theta`.",
                lambda *case: record_path(*case)[np.minimum(np.arange(case[-1] + 1), 1)],
            ),
            Mistake(
                "last_step_missing",
                "The path stops one step short.",
                "It needs the start and then θ after every step, the last included.",
                lambda *case: record_path(*case)[:-1],
            ),
        ],
        hints=[
            "`path.append(theta)` stores the array itself, not a snapshot. What does `theta[:] = "
            "…` then do to it?",
            "`theta = theta - …` makes a new array, and one of floats even if the old one held "
            "integers.",
        ],
        explanation="`theta[:] = …` writes into the old array, which belongs to the caller, is "
        "already in the path, and may hold integers. `theta = …` makes a new array, and that "
        "fixes all three faults.",
    ),
    Task(
        name="decay_schedule",
        solution=decay_schedule,
        cases=[(1.0, 1.0, 2, 2), (0.1, 3.0, 3, 4), (0.5, 0.0, 2, 3), (0.3, 0.5, 4, 1)],
        generate=_schedule,
        mistakes=[
            Mistake(
                "decay_restarts",
                "Your rate jumps back up at the start of each epoch, so it never settles.",
                "Count the steps over the whole run.",
                lambda a, d, passes, n: np.tile(decay_schedule(a, d, 1, n), passes),
                lambda a, d, passes, n: np.tile(decay_schedule(a, d, n, 1), passes),
            ),
            Mistake(
                "counts_steps",
                "Your t counts steps, but it should count epochs.",
                "Divide it by `steps_per_pass`.",
                lambda a, d, passes, n: decay_schedule(a, d, passes * n, 1),
            ),
            Mistake(
                "whole_passes",
                "Your rate only drops between epochs.",
                "t includes the fraction of the current epoch.",
                lambda a, d, passes, n: np.repeat(decay_schedule(a, d, passes, 1), n),
            ),
            Mistake(
                "starts_at_one",
                "You are one step ahead.",
                "Before the first step t is 0, so the first rate is `alpha` itself.",
                lambda a, d, passes, n: decay_schedule(a, d, passes + 1, n)[1 : passes * n + 1],
            ),
            Mistake(
                "compounded",
                "You divide the previous rate, so the decay piles up.",
                "Every rate comes from the original `alpha`: do not overwrite it.",
                lambda a, d, passes, n: a / np.cumprod(1 + d * _times(passes, n)),
            ),
            Mistake(
                "precedence",
                "`alpha / 1 + decay * t` divides by 1 only, so the rate grows.",
                "Put the divisor in brackets.",
                lambda a, d, passes, n: a + d * _times(passes, n),
            ),
            Mistake(
                "end_included",
                "Your t runs all the way to `passes`, but the last step starts just before that.",
                "`np.linspace` includes its end unless you pass `endpoint=False`.",
                lambda a, d, passes, n: a / (1 + d * np.linspace(0, passes, passes * n)),
                lambda a, d, passes, n: decay_schedule(a, d, passes + 1, n)[: passes * n + 1],
            ),
            Mistake(
                "fractional_steps",
                "Steps of `1 / steps_per_pass` do not always add up to exactly 1, so you get one "
                "rate too many.",
                "Count whole steps, and divide the count.",
                lambda a, d, passes, n: a / (1 + d * np.arange(0, passes, 1 / n)),
                lambda a, d, passes, n: a / (1 + d * _added_up(1 / n, passes)),
            ),
        ],
        hints=[
            "There are `passes * steps_per_pass` steps. Number them from 0 with `np.arange`.",
            "Dividing those numbers by `steps_per_pass` gives t for every step.",
        ],
        explanation="t counts from the start of the whole run, so the rate never rises again.",
    ),
    Result(
        name="smaller_edge",
        answer=1.31856,
        tolerance=0.004,
        working="""
            smaller = X[:, :3]
            eigenvalues = np.linalg.eigvalsh(smaller.T @ smaller / len(smaller))
            answer = 2 / eigenvalues.max()
        """,
        wrong={
            0.00045002: (
                "no_mean",
                "Your eigenvalues grow with the number of houses.",
                "Divide XᵀX by m before you take its eigenvalues.",
            ),
            4.13914: (
                "flattest",
                "That is the stability limit of the flattest direction.",
                "The sharpest direction diverges first, so use the largest eigenvalue.",
            ),
            1.51681: (
                "eigenvalue",
                "That is the largest eigenvalue.",
                "The stability limit is 2 divided by it.",
            ),
            0.810513: (
                "all_columns",
                "That is the stability limit for all six features.",
                "Use `X[:, :3]`.",
            ),
        },
        hints=[
            "Give `X[:, :3]` a name, and form its Hessian, XᵀX/m.",
            "`np.linalg.eigvalsh` of the Hessian gives three eigenvalues. The stability limit is "
            "2 divided by the largest.",
        ],
        explanation="The stability limit is 1.32, well above the 0.81 of all six features. When "
        "more features rise together, the bowl curves more sharply in the direction that raises "
        "all their weights.",
    ),
]
