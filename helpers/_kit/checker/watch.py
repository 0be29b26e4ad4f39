"""Stop a function that runs away, without a second process, which a browser does not have."""

import math
import sys
import time
from dataclasses import dataclass
from types import FrameType
from typing import Any

import numpy as np

from helpers._kit.checker.values import Function

PATIENCE = 2  # seconds, for a loop on one input
# The clock starts only after this many lines, so that a slow import is not taken for a loop.
_UNTIMED_LINES = 1000
_MOST_ITEMS, _MOST_NESTING = 100_000, 4


class RanAway(BaseException):
    """It is no `Exception`, so that the function's own `except` lets it pass."""


@dataclass(frozen=True)
class Watch:
    """Follows the code of one module and of the notebook, line by line, and no library's.

    seconds: the longest that one call may take.
    wary: stop also when a variable outgrows every task, before a library fills the memory with it.
    """

    module: str | None
    seconds: float
    wary: bool = False

    def call(self, function: Function, arguments: list[Any]) -> Any:
        lines, deadline = 0, math.inf

        def on_line(frame: FrameType, event: str, detail: Any) -> Any:
            nonlocal lines, deadline
            lines += 1
            if lines == _UNTIMED_LINES:
                deadline = time.monotonic() + self.seconds
            if time.monotonic() > deadline or (
                self.wary and any(map(_is_outgrown, frame.f_locals.values()))
            ):
                raise RanAway
            return on_line

        def on_call(frame: FrameType, event: str, detail: Any) -> Any:
            return on_line if frame.f_globals.get("__name__") in (self.module, "__main__") else None

        debugger = sys.gettrace()
        if debugger and not self.wary:  # it may pause in the learner's code for any time
            return function(*arguments)
        sys.settrace(on_call)
        try:
            return function(*arguments)
        finally:
            sys.settrace(debugger)


def _is_outgrown(value: Any, nesting: int = _MOST_NESTING) -> bool:
    if type(value) is int:
        return value.bit_length() > _MOST_ITEMS
    if type(value) is np.ndarray:
        return value.size > _MOST_ITEMS
    if type(value) not in (list, tuple) or not value:
        return False
    # Lists grow at their ends, so that is where one would come to hold itself.
    ends = (_is_outgrown(end, nesting - 1) for end in (value[0], value[-1]))
    return nesting == 0 or len(value) > _MOST_ITEMS or any(ends)
