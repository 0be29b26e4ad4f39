"""The answer's results are the right ones, changed in the same way every time."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from helpers._kit.checker.attempt import Attempt, reference
from helpers._kit.checker.diagnoses.advice import TRUNCATION, TRUNCATION_ADVICE
from helpers._kit.checker.finding import Finding
from helpers._kit.checker.values import Array, Function, close

# A name, advice, and how the right result and the input give the answer's result.
Change = tuple[str, str, Function]
# For each input, the result that a change is applied to.
Base = Callable[[int], Array]


def altered(attempt: Attempt) -> Finding | None:
    return _first_that_fits(attempt, attempt.wanted)


def on_top_of_a_known_mistake(attempt: Attempt) -> Finding | None:
    for mistake in attempt.task.mistakes:
        for replica in mistake.replicas:
            base = partial(_result_of, attempt, replica)
            second = _first_that_fits(attempt, base)
            # A free factor can undo the first slip, and so make two of a mistake that is neither.
            if second and second.mistake != "constant_factor":
                both = f"{mistake.finding.advice}\nApart from that: {second.advice}"
                return mistake.finding._replace(advice=f"There are two mistakes. {both}")
    return None


def _result_of(attempt: Attempt, function: Function, index: int) -> Array:
    numbers = reference(attempt.task, function, index).numbers
    return np.array(np.nan) if numbers is None else numbers


def _first_that_fits(attempt: Attempt, base: Base) -> Finding | None:
    for mistake, advice, change in _changes(attempt, base):

        def fits(i: int, change: Function = change) -> bool:
            changed = np.asarray(change(base(i), attempt.task.inputs[i]))
            return close(attempt.trials[i].numbers, changed)

        if attempt.is_explained_by(fits, attempt.indices):
            return Finding(mistake, advice)
    return None


def _sample(attempt: Attempt, base: Base) -> tuple[float, float] | None:
    """One number of the answer's, and the one that it should have been."""
    for i in attempt.failures[:5]:
        yours, wanted = attempt.trials[i].numbers, base(i)
        if yours is not None and yours.shape == wanted.shape and wanted.any() and yours.any():
            largest = np.abs(wanted).argmax()
            return yours.flat[largest], wanted.flat[largest]
    return None


def _changes(attempt: Attempt, base: Base) -> Iterator[Change]:
    yield (
        "wrong_sign",
        "The size is right, but every sign is flipped. Check the order of each subtraction.",
        lambda right, _: -right,
    )
    if sample := _sample(attempt, base):
        factor = sample[0] / sample[1]
        yield (
            "constant_factor",
            f"Your result is the right one times {factor:.7g}. Compare the constants in your code "
            "with those of the formula.",
            lambda right, _: factor * right,
        )
    for whole in (np.trunc, np.floor):
        yield (
            TRUNCATION,
            f"Your result has lost its fractions, as with `//` or `int`. {TRUNCATION_ADVICE}",
            lambda right, _, whole=whole: whole(right),
        )
    for digits in range(9):
        decimals = {0: "no decimals", 1: "only one decimal"}.get(digits, f"only {digits} decimals")
        yield (
            "rounded",
            f"Your result has {decimals}, as if rounded or picked from a grid. Compute all "
            "its digits, and round only what you print.",
            lambda right, _, digits=digits: right.round(digits),
        )
    arguments = zip(attempt.task.parameters, attempt.case, strict=True)
    for position, (name, value) in enumerate(arguments):
        if np.ndim(value):
            yield from _by_length(f"`len({name})`", position)
    for mistake, what, change in [
        ("squared", "the square of the right one", np.square),
        ("extra_root", "the square root of the right one", np.sqrt),
        ("part_missing", "right, but its first part is missing", lambda r: np.atleast_1d(r)[1:]),
        ("part_missing", "right, but its last part is missing", lambda r: np.atleast_1d(r)[:-1]),
    ]:
        yield mistake, f"Your result is {what}.", lambda right, _, change=change: change(right)


def _by_length(length: str, position: int) -> Iterator[Change]:
    for what, factor in [
        (f"times {length}, as when a sum stands for a mean", lambda m: m),
        (f"divided by {length} once too often", lambda m: 1 / m),
        (f"with {length} − 1 as a divisor where {length} belongs", lambda m: m / (m - 1)),
        (f"with {length} − 1 as a divisor where {length} belongs", lambda m: np.sqrt(m / (m - 1))),
        (f"times the root of {length}, as when a sum stands for a mean", np.sqrt),
        (f"divided by the root of {length}, as when you divide after the root", lambda m: m**-0.5),
    ]:
        yield (
            "size_factor",
            f"Your result is the right one {what}.",
            lambda right, case, factor=factor: right * factor(np.float64(len(case[position]))),
        )
