"""What can be said for certain about a result whose cause is not known."""

from numbers import Number, Real

import numpy as np

from helpers._kit.checker.attempt import Attempt
from helpers._kit.checker.diagnoses.advice import NOT_FINITE_ADVICE
from helpers._kit.checker.evidence import describe
from helpers._kit.checker.finding import Finding
from helpers._kit.checker.values import close


def no_return(attempt: Attempt) -> Finding | None:
    if attempt.trial.result is not None or attempt.trial.error is not None:
        return None
    if any(trial.result is not None for trial in attempt.trials):
        advice = (
            "For some inputs your function returns nothing: it reaches its end without meeting a "
            "`return`. Every way through its `if`s and loops needs one."
        )
        return Finding("no_return", advice)
    return Finding(
        "no_return",
        "Your function returned nothing. End it with `return` and the result: "
        "computing or printing a value does not hand it back.",
    )


def no_numbers(attempt: Attempt) -> Finding | None:
    result = attempt.trial.result
    if attempt.trial.numbers is not None or attempt.trial.error is not None:
        return None
    if callable(result):
        advice = "You return a function, not its result. Call it with round brackets: `y.mean()`."
        return Finding("method_not_called", advice)
    if type(result) in (list, tuple) and any(item is None for item in result):
        advice = "The result holds `None` where there should be a number."
    elif type(result) in (list, tuple) and len(result) == attempt.wanted(attempt.first).size > 1:
        odd = next((item for item in result if not isinstance(item, Real)), result[0])
        advice = f"Each item of the result should be a single number, but one is {describe(odd)}."
    elif isinstance(result, Number):
        advice = "The result is a number that no float can hold."
    elif isinstance(result, np.ndarray) and result.dtype.kind not in "biuf":
        advice = f"The result should hold real numbers, but its dtype is `{result.dtype}`."
    else:
        advice = f"The result should be {_wanted(attempt)}, but yours is {describe(result)}."
    return Finding("wrong_type", advice)


def wrong_shape(attempt: Attempt) -> Finding | None:
    yours = attempt.trial.numbers
    if yours is None or yours.shape == attempt.wanted(attempt.first).shape:
        return None
    advice = f"The result should be {_wanted(attempt)}, but yours is {_shape(yours.shape)}."
    return Finding("wrong_shape", advice)


def right_but_for_shape(attempt: Attempt) -> Finding | None:
    for i in attempt.failures:
        yours = attempt.trials[i].numbers
        if yours is None or not close(yours.ravel(), attempt.wanted(i).ravel()):
            return None
    finding = wrong_shape(attempt)
    return finding and finding._replace(advice=f"{finding.advice} The values in it are right.")


def not_finite(attempt: Attempt) -> Finding | None:
    if attempt.trial.is_finite:
        return None
    return Finding("not_finite", f"The result holds NaN or infinity. {NOT_FINITE_ADVICE}")


def _wanted(attempt: Attempt) -> str:
    is_truth = isinstance(attempt.expected[attempt.first].result, bool | np.bool_)
    return "True or False" if is_truth else _shape(attempt.wanted(attempt.first).shape)


def _shape(shape: tuple[int, ...]) -> str:
    return f"an array of shape {shape}" if shape else "a single number"
