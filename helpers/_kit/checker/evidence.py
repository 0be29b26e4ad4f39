"""Lay out the input that failed, what was expected, and what the answer did."""

import reprlib
import sys
from collections.abc import Callable
from numbers import Number
from types import FunctionType
from typing import Any

import numpy as np

from helpers._kit.checker.attempt import Attempt
from helpers._kit.checker.crash import locate
from helpers._kit.checker.trial import Trial
from helpers._kit.checker.values import Array, matching
from helpers._kit.checker.watch import RanAway

_WIDTH = 76
_MOST_ROWS, _MOST_ITEMS, _MOST_PRINTED_LINES = 12, 30, 8
Rows = list[tuple[str, str]]


def of_failure(attempt: Attempt) -> str:
    """On the input where it had to be stopped, or else on the smallest that fails."""
    index = attempt.indices[-1] if attempt.runaway else attempt.first
    trial, expected = attempt.trials[index], attempt.expected[index]
    case = zip(attempt.task.parameters, attempt.task.inputs[index], strict=True)
    rows = [(name, _argument(value)) for name, value in case]
    if trial.numbers is None:
        rows.append(("expected", _aligned([_result(expected)], _rounded)[0]))
        rows += [("yours", quoted(trial.result))] if trial.error is None else _crash(trial.error)
    else:
        both = _aligned([_result(expected), _result(trial)], _rounded)
        rows += zip(["expected", "yours"], both, strict=True)
        if "..." in both[0] and trial.numbers.shape == attempt.wanted(index).shape:
            rows.append(_first_difference(trial.numbers, attempt.wanted(index)))
    return _table(rows + _remarks(trial))


def of_success(attempt: Attempt) -> str:
    warned = next((trial for trial in attempt.trials if trial.warning), attempt.trials[0])
    return _table(_remarks(warned))


def with_remarks(evidence: str, trial: Trial) -> str:
    """Add what the answer printed, and its first warning."""
    return "\n\n".join(filter(None, [evidence, _table(_remarks(trial))]))


def describe(value: Any) -> str:
    """What kind of thing a value is, with its shape."""
    kind = type(value).__name__
    if value is None or value is ... or isinstance(value, bool | np.bool_ | str):
        return quoted(value)
    if isinstance(value, Number):
        return f"a single number, {quoted(value)}"
    if isinstance(value, np.ndarray) or kind in ("Series", "DataFrame"):
        return f"{'an array' if kind == 'ndarray' else f'a {kind}'} of shape {value.shape}"
    count = f" of length {len(value)}" if type(value) in (list, tuple, set, dict) else ""
    return f"{'an' if kind[0] in 'aeiouAEIOU' else 'a'} {kind}{count}"


def quoted(value: Any) -> str:
    """A short `repr`, whatever the value."""
    return text_of(value.item() if isinstance(value, np.generic) else value, _Brief().repr)


def text_of(value: Any, write: Callable[[Any], str] = str) -> str:
    try:
        return write(value)[:400].encode(errors="backslashreplace").decode()
    except Exception:  # 10**5000 is too long for Python to write, and a __str__ may raise anything
        return f"<{type(value).__name__} that cannot be shown>"


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxstring, self.maxother = 2, _WIDTH, _WIDTH

    def repr_ndarray(self, array: Array, level: int) -> str:
        return f"<array of shape {array.shape}>"

    def repr_float64(self, number: float, level: int) -> str:
        return _rounded(number)

    repr_float = repr_float64


def _table(rows: Rows) -> str:
    width = max((len(label) for label, _ in rows), default=0)
    return "\n".join(
        f"{label if number == 0 else '':>{width}}  {line}".rstrip()
        for label, text in rows
        for number, line in enumerate(text.splitlines())
    )


def _argument(value: Any) -> str:
    if isinstance(value, FunctionType):
        return str(value.__doc__)
    if hasattr(value, "to_numpy"):
        values, index = _aligned([value.to_numpy(), value.index.to_numpy()], _exact)
        return f"{values}\n{index} is its index"
    [text] = _aligned([np.asarray(value)], _exact)
    return f"{text} shape {value.shape}" if "..." in text else text


def _result(trial: Trial) -> Array:
    assert trial.numbers is not None
    return trial.numbers.astype(bool) if np.asarray(trial.result).dtype == bool else trial.numbers


def _exact(item: Any) -> str:
    """Every digit, and a point after whole floats as NumPy writes it: integers act differently."""
    if not isinstance(item, float):
        return quoted(item)
    text = f"{item:.6g}" if float(f"{item:.6g}") == item else str(item)
    return f"{text}." if text.lstrip("-").isdigit() else text


def _rounded(item: Any) -> str:
    return str(item) if isinstance(item, np.bool_) else f"{item + 0.0:.7g}"  # no −0


def _aligned(arrays: list[Array], write: Callable[[Any], str]) -> list[str]:
    """Each array as text, with every item as wide as the widest in any of them."""
    widths = [0]

    def padded(item: Any) -> str:
        widths.append(len(write(item)))
        return write(item).rjust(max(widths))

    def layout(array: Array) -> str:
        if array.ndim == 0:
            return write(array[()])
        width, limit = _WIDTH, _MOST_ITEMS
        if array.ndim > 1:  # each row keeps to one line, and the block scrolls
            width, limit = sys.maxsize, 0 if len(array) > _MOST_ROWS else _MOST_ITEMS * _MOST_ROWS
        return np.array2string(
            array, width, separator="  ", formatter={"all": padded}, threshold=limit, edgeitems=3
        )

    for array in arrays:  # once to measure
        layout(array)
    return [layout(array) for array in arrays]


def _first_difference(yours: Array, wanted: Array) -> tuple[str, str]:
    place = tuple(np.argwhere(~matching(yours, wanted))[0].tolist())
    return (
        f"at {list(place)}",
        f"expected {_rounded(wanted[place])}, yours {_rounded(yours[place])}",
    )


def _crash(error: BaseException) -> Rows:
    rows = []
    if crash := locate(error):
        operands = [f"{code} is {describe(value)}" for code, value in crash.operands.items()]
        rows += [(f"line {crash.line_number}", crash.line), ("where", "\n".join(operands))]
    if not isinstance(error, RanAway):
        # A library's long messages are in its own terms, and the verdict says it in the lesson's.
        words = text_of(error)
        rows.append(("error", type(error).__name__ + (f": {words}" * (0 < len(words) < _WIDTH))))
    return rows


def _remarks(trial: Trial) -> Rows:
    lines = [text_of(line) for line in trial.printed.splitlines()[: _MOST_PRINTED_LINES + 1]]
    if len(lines) > _MOST_PRINTED_LINES:
        lines[-1] = "..."
    warning = f"{type(trial.warning).__name__}: {text_of(trial.warning)}" if trial.warning else ""
    return [row for row in [("printed", "\n".join(lines)), ("warning", warning)] if row[1]]
