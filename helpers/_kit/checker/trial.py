"""Run one function on one input, and record everything that it did."""

import copy
import io
import warnings
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import Any

import numpy as np

from helpers._kit.checker.offstage import offstage
from helpers._kit.checker.values import Array, Case, Function, as_numbers, close
from helpers._kit.checker.watch import Watch, work_done


@dataclass(frozen=True)
class Trial:
    """result: what was returned. numbers: that as an array, if it can be one."""

    result: Any
    numbers: Array | None
    error: BaseException | None
    changed: list[int]  # the positions of the arguments that were modified
    warning: Warning | str | None
    printed: str
    seconds: float  # of work

    @property
    def is_finite(self) -> bool:
        """Whether it gave at least one number, and none is NaN or infinite."""
        numbers = self.numbers
        return numbers is not None and numbers.size > 0 and bool(np.isfinite(numbers).all())

    @property
    def is_stub(self) -> bool:
        return self.result is ... or isinstance(self.error, NotImplementedError)

    def agrees_with(self, other: "Trial") -> bool:
        if self.error is not None or other.error is not None:
            return type(self.error) is type(other.error)
        return close(self.numbers, other.numbers)


def run(
    function: Function, case: Case, watch: Watch | None = None, *, stop_at_nan: bool = False
) -> Trial:
    """Call `function` on a private copy of the arguments."""
    arguments = [copy.copy(argument) for argument in case]
    result, error, output = None, None, io.StringIO()
    # Recorded so that the verdict can quote them once, and not for every input.
    with (
        warnings.catch_warnings(record=True, action="always") as caught,
        np.errstate(all="raise" if stop_at_nan else "warn", under="ignore"),
        redirect_stdout(output),
        redirect_stderr(output),
    ):
        began = work_done()
        try:
            with offstage():
                result = watch.call(function, arguments) if watch else function(*arguments)
        except KeyboardInterrupt:
            raise
        except BaseException as raised:
            error = raised
        warning = caught[0].message if caught else None
        numbers = as_numbers(result)
        printed = "" if output.closed else output.getvalue()
    changed = [i for i, pair in enumerate(zip(case, arguments, strict=True)) if not _same(*pair)]
    return Trial(result, numbers, error, changed, warning, printed, work_done() - began)


def _same(before: Any, after: Any) -> bool:
    if isinstance(before, np.ndarray):
        # As bytes, so that NaN equals itself.
        return before.shape == after.shape and before.tobytes() == after.tobytes()
    return bool(before.equals(after)) if hasattr(before, "equals") else True
