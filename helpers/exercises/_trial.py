"""Run one function on one input, and record everything that it did."""

import builtins
import copy
import io
import math
import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from types import FrameType
from typing import Any

import numpy as np

from helpers.exercises._exercise import Array, Case, Function
from helpers.exercises._numbers import as_numbers, close

# The clock starts only after this many lines, so that a slow import is not taken for a loop.
_UNTIMED_LINES = 1000


class StillRunning(BaseException):
    """Stops a loop. It is no `Exception`, so that the loop's own `except` lets it pass."""


@dataclass(frozen=True)
class Trial:
    """result: what was returned. numbers: that as an array, if it can be one."""

    result: Any
    numbers: Array | None
    error: BaseException | None
    changed: list[int]  # the positions of the arguments that were modified
    warning: Warning | str | None
    printed: str

    @property
    def is_finite(self) -> bool:
        return self.numbers is not None and bool(np.isfinite(self.numbers).all())

    def agrees_with(self, other: "Trial") -> bool:
        if self.error is not None or other.error is not None:
            return type(self.error) is type(other.error)
        return close(self.numbers, other.numbers)


def run(
    function: Function, case: Case, patience: float | None = None, *, stop_at_nan: bool = False
) -> Trial:
    """Call `function` on a private copy of the arguments, for at most `patience` seconds."""
    arguments = [copy.copy(argument) for argument in case]
    result, error, output = None, None, io.StringIO()
    # Recorded so that the verdict can quote them once, and not for every input.
    with (
        warnings.catch_warnings(record=True, action="always") as caught,
        np.errstate(all="raise" if stop_at_nan else "warn", under="ignore"),
        redirect_stdout(output),
        redirect_stderr(output),
    ):
        try:
            result = _call(function, arguments, patience)
        except KeyboardInterrupt:
            raise
        except BaseException as raised:
            error = raised
        warning = caught[0].message if caught else None
        numbers = as_numbers(result)
        printed = "" if output.closed else output.getvalue()
    changed = [i for i, pair in enumerate(zip(case, arguments, strict=True)) if not _same(*pair)]
    return Trial(result, numbers, error, changed, warning, printed)


@contextmanager
def harmless_exit() -> Iterator[None]:
    """In a notebook, `exit()` and `quit()` shut the kernel down. Have them only raise."""
    spaces = [vars(builtins), vars(sys.modules["__main__"])]
    saved = [(s, name, s[name]) for s in spaces for name in ("exit", "quit") if name in s]
    for space, name, _ in saved:
        space[name] = sys.exit
    try:
        yield
    finally:
        for space, name, original in saved:
            space[name] = original


def _call(function: Function, arguments: list[Any], patience: float | None) -> Any:
    if patience is None or sys.gettrace():  # a debugger is at work, and may pause for any time
        return function(*arguments)
    lines, deadline, modules = 0, math.inf, list[Any]()

    def on_line(frame: FrameType, event: str, detail: Any) -> Any:
        nonlocal lines, deadline
        lines += 1
        if lines == _UNTIMED_LINES:
            deadline = time.monotonic() + patience
        if time.monotonic() > deadline:
            raise StillRunning
        return on_line

    def on_call(frame: FrameType, event: str, detail: Any) -> Any:
        module = frame.f_globals.get("__name__")
        if not modules:
            modules.append(module)  # the answer's own: libraries are not followed
        return on_line if module == modules[0] else None

    sys.settrace(on_call)
    try:
        return function(*arguments)
    finally:
        sys.settrace(None)


def _same(before: Any, after: Any) -> bool:
    if isinstance(before, np.ndarray):
        # As bytes, so that NaN equals itself.
        return before.shape == after.shape and before.tobytes() == after.tobytes()
    return bool(before.equals(after)) if hasattr(before, "equals") else True
