"""The answer works for some inputs and not for others, and the difference can be named."""

import itertools
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from helpers._kit.checker.attempt import Attempt
from helpers._kit.checker.diagnoses.advice import TRUNCATION, TRUNCATION_ADVICE
from helpers._kit.checker.finding import Finding
from helpers._kit.checker.trial import run
from helpers._kit.checker.values import Case, Function


def fails_on_integers(attempt: Attempt) -> Finding | None:
    """The same numbers pass when they come as floats."""
    whole = [i for i, value in enumerate(attempt.case) if np.asarray(value).dtype.kind == "i"]
    # Fewest first, since keys, folds and counts may have to stay integers.
    for count in range(1, len(whole) + 1):
        for chosen in itertools.combinations(whole, count):
            case = tuple(v * 1.0 if i in chosen else v for i, v in enumerate(attempt.case))
            if attempt.is_right(attempt.retry(attempt.function, case), attempt.first):
                names = " and ".join(f"`{attempt.task.parameters[i]}`" for i in chosen)
                opening = f"It fails with integers in {names}, and works with the same as floats."
                if np.abs(attempt.wanted(attempt.first)).max() > np.iinfo(np.int64).max:
                    fix = "Integers overflow beyond 9.2e18. Convert them to floats first."
                    return Finding("integer_overflow", opening, fix=fix)
                return Finding(TRUNCATION, opening, fix=TRUNCATION_ADVICE)
    return None


def needs_another_type(attempt: Attempt) -> Finding | None:
    """It would be right for True and False, or it is right for numbers and wrong for text."""
    for position, name in enumerate(attempt.task.parameters):
        values = [np.asarray(case[position]) for case in attempt.task.inputs]
        is_binary = all(one.dtype.kind == "i" and np.isin(one, (0, 1)).all() for one in values)
        if is_binary and attempt.is_mended_by(partial(_with_a_mask, attempt.function, position)):
            return Finding(
                "other_type",
                f"It would be right if `{name}` held True and False, but it holds the integers 0 "
                "and 1. In square brackets those are positions, and `~` makes them −1 and −2.",
                fix=f"Make a mask first: `{name} == 1`.",
            )
        good, bad = (
            {"text" if values[i].dtype.kind in "OU" else "numbers" for i in indices}
            for indices in (attempt.passes, attempt.failures)
        )
        if good and not good & bad:
            return Finding(
                "other_type",
                f"It is right whenever the keys are {good.pop()}, and fails when they are "
                f"{bad.pop()}. They can be either, so only compare them or look them up.",
            )
    return None


def _with_a_mask(function: Function, position: int, *case: Any) -> Any:
    return function(*case[:position], case[position] == 1, *case[position + 1 :])


def ignores_an_argument(attempt: Attempt) -> Finding | None:
    """Another value changes the right result, and never the answer's."""
    task = attempt.task
    for position, name in enumerate(task.parameters):
        if name in task.redundant or callable(attempt.case[position]):
            continue
        unmoved = 0
        for i in attempt.failures[:6] + attempt.passes[:6]:
            case = tuple(_other(v) if j == position else v for j, v in enumerate(task.inputs[i]))
            if not attempt.retry(attempt.function, case).agrees_with(attempt.trials[i]):
                break
            right = run(task.solution, case)
            unmoved += attempt.trials[i].is_finite and not right.agrees_with(attempt.expected[i])
        else:
            if unmoved >= 3:
                advice = f"What is in `{name}` makes no difference to your result, but it should."
                return Finding("unused_argument", advice)
    return None


def _other(value: Any) -> Any:
    """Of the same type and shape. Integers may be labels, so the last stands in for them all."""
    if np.asarray(value).dtype.kind == "f":
        return value * 1.5 + 1 + np.arange(np.size(value)).reshape(np.shape(value)) ** 2
    return value.take([-1] * len(value), axis=0) if np.ndim(value) else value + 1


def fails_in_situations(attempt: Attempt) -> Finding | None:
    task = attempt.task
    if not attempt.passes:
        return None
    covers = {s: {i for i in attempt.failures if s.holds(*task.inputs[i])} for s in task.situations}
    for count in range(1, len(covers) + 1):
        for chosen in itertools.combinations(covers, count):
            if set().union(*map(covers.__getitem__, chosen)) == set(attempt.failures):
                shown = next(s for s in chosen if attempt.first in covers[s])
                whens = ", or when ".join(s.when for s in chosen)
                return Finding(shown.name, f"It goes wrong only when {whens}.", fix=shown.fix)
    return None


def fails_by_size(attempt: Attempt) -> Finding | None:
    """One measure of the input splits the passes from the failures, without exception."""
    both = (attempt.passes, attempt.failures)
    if min(map(len, both)) < 2:
        return None
    measured = [dict(_measures(attempt.task.parameters, case)) for case in attempt.task.inputs]
    for measure in measured[0]:
        good, bad = ({measured[i].get(measure, 0) for i in s} for s in both)
        if not good & bad and (len(good) == 1 or max(good) < min(bad)):
            limit = f"{'' if len(good) == 1 else 'at most '}{max(good)}"
            return Finding(
                "fixed_size",
                f"It is right whenever {measure} is {limit}, and wrong otherwise. Your code must "
                "work for any number of them.",
            )
    return None


def _measures(names: list[str], case: Case) -> Iterator[tuple[str, Any]]:
    for name, value in zip(names, case, strict=True):
        array = np.asarray(value)
        if name == "folds":
            yield "the number of folds", len(set(value))
        for axis, word in enumerate(["rows", "columns"] if array.ndim == 2 else ["values"]):
            if array.ndim:
                yield f"the number of {word} in `{name}`", array.shape[axis]
