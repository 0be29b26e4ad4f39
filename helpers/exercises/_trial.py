"""Run one function on one input, and record everything that it did."""

import copy
import sysconfig
import traceback
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from helpers.exercises._exercise import Array, Function

_LIBRARIES = (
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
    str(Path(__file__).parents[1]),
)


@dataclass(frozen=True)
class Trial:
    """result: what was returned. numbers: that as an array, if it can be one."""

    result: Any
    numbers: Array | None
    error: BaseException | None
    changed: list[int]  # the positions of the arguments that were modified
    warning: str | None

    def agrees_with(self, other: "Trial") -> bool:
        if self.error or other.error:
            return type(self.error) is type(other.error)
        if self.numbers is None or other.numbers is None:
            return False
        return self.numbers.shape == other.numbers.shape and close(self.numbers, other.numbers)

    def learners_line(self) -> str:
        """The last line of the learner's own code that ran before the error."""
        frames = traceback.extract_tb(self.error.__traceback__ if self.error else None)
        # Compiled library code reports paths such as "pandas/_libs/index.pyx".
        own = [
            frame
            for frame in frames
            if not frame.filename.startswith(_LIBRARIES)
            and not frame.filename.endswith((".pyx", ".pxi"))
        ]
        return f"line {own[-1].lineno}: {own[-1].line}".removesuffix(": ") if own else ""


def run(function: Function, case: tuple[Any, ...]) -> Trial:
    """Call `function` on a private copy of the arguments."""
    arguments = copy.deepcopy(case)
    result, error = None, None
    # Recorded so that the verdict can quote them, in place of a pink box for every input.
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            result = function(*arguments)
        except (Exception, SystemExit) as raised:
            error = raised
    changed = [i for i, pair in enumerate(zip(case, arguments, strict=True)) if not _same(*pair)]
    warning = f"{caught[0].category.__name__}: {caught[0].message}" if caught else None
    return Trial(result, _as_numbers(result), error, changed, warning)


def close(ours: Array, theirs: Array) -> bool:
    return bool(np.allclose(ours, theirs, rtol=1e-6, atol=1e-8, equal_nan=True))


def _as_numbers(result: Any) -> Array | None:
    if isinstance(result, Mapping):
        return None
    try:
        array = np.asarray(result)
        # NumPy would read "3" as a number and None as NaN.
        if array.dtype.kind in "USc" or any(v is None or isinstance(v, str) for v in array.flat):
            return None
        return array.astype(float)
    except (TypeError, ValueError, OverflowError):
        return None


def _same(before: Any, after: Any) -> bool:
    if isinstance(before, pd.Series):
        return bool(before.equals(after))
    if isinstance(before, np.ndarray):
        return before.shape == after.shape and pd.Series(before.ravel()).equals(
            pd.Series(after.ravel())
        )
    return bool(before == after)
