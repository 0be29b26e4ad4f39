"""Stop a function that runs away, without a second process, which a browser does not have."""

import ast
import dis
import inspect
import sys
import time
import traceback
import weakref
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from types import CodeType, FrameType
from typing import Any

from helpers._kit.checker import source
from helpers._kit.checker.finding import Finding
from helpers._kit.checker.values import Function

_LEAST_SECONDS = 0.05
_MOST_NESTING = 10
# Seconds in which the processor ran this thread. They stand still while a busy machine does other
# things. A browser has no such clock, and gives those of the wall.
work_done = getattr(time, "thread_time", time.process_time)


class RanAway(BaseException):
    """It is no `Exception`, so that the function's own `except` lets it pass."""

    def __init__(self, mistake: str, advice: str) -> None:
        self.finding = Finding(mistake, advice)


@dataclass(frozen=True)
class Watch:
    """Limits for a call. It follows the function's module and the notebook, and no library.

    seconds: of work, in this call and the `spent` before it.
    seconds_in_a_while: in this call. They are fewer, since that kind of loop tends to be endless.
    most_items: in one variable, so that it is stopped before a library fills the memory with it.
    allows_debugger: a debugger that is running keeps its place, and nothing is stopped.
    """

    seconds: float
    seconds_in_a_while: float
    most_items: int
    allows_debugger: bool = True
    spent: float = 0

    def call(self, function: Function, arguments: list[Any]) -> Any:
        modules = ("__main__", getattr(function, "__module__", None))
        work, last = 0.0, work_done()
        stop: RanAway | None = None

        def on_line(frame: FrameType, event: str, detail: Any) -> None:
            nonlocal work, last, stop
            # No line counts for all of it, so that a slow import is not taken for a loop.
            now = work_done()
            work, last = work + min(now - last, self.seconds_in_a_while / 4), now
            if event == "exception" or (stop and event == "return"):
                return
            if stop := stop or self._outgrown(frame) or self._overdue(work, frame, modules):
                # Python now drops the frame's tracer and traces no more. Begin again at that
                # moment, so that the stop is repeated if a bare `except` catches it.
                weakref.finalize(frame.f_trace, resume, frame)
                raise stop

        def on_call(frame: FrameType, event: str, detail: Any) -> Any:
            if frame.f_globals.get("__name__") not in modules:
                return None
            if _jumps_on_the_spot(frame.f_code):
                frame.f_trace_opcodes = True
            return partial(on_line)  # an object that only this frame holds

        def resume(frame: FrameType) -> None:
            sys.settrace(on_call)
            frame.f_trace = partial(on_line)

        debugger = sys.gettrace()
        if debugger and self.allows_debugger:
            return function(*arguments)
        sys.settrace(on_call)
        try:
            result = function(*arguments)
        finally:
            sys.settrace(debugger)
        if _is_outgrown(result, self.most_items):
            advice = "Your result holds millions of values, far more than is asked for."
            raise RanAway("grows_without_end", f"{advice} Print its `.shape`, and trace that back.")
        return result

    def _outgrown(self, frame: FrameType) -> RanAway | None:
        if not frame.f_code.co_flags & inspect.CO_OPTIMIZED:
            return None  # outside a function, the variables are the lesson's own
        for name, value in frame.f_locals.items():
            if _is_outgrown(value, self.most_items) and not _is_the_lessons(value, frame):
                return RanAway(
                    "grows_without_end",
                    f"`{name}` grew far beyond what this needs, so your code was stopped. Does a "
                    "loop add it to itself, or multiply it by itself?",
                )
        return None

    def _overdue(self, work: float, frame: FrameType, modules: tuple[Any, ...]) -> RanAway | None:
        if work > self.seconds_in_a_while and _is_in_a_while(frame, modules):
            return RanAway(
                "endless_loop",
                f"Your code was still in a `while` loop after {self.seconds_in_a_while:g} seconds "
                "of work, so it was stopped. Does anything in the loop bring its end nearer?",
            )
        if self.spent + work > self.seconds:
            return RanAway(
                "too_slow",
                f"Your code was stopped after {self.seconds:g} seconds of work. It may only be "
                "slow: use fewer rounds, or whole arrays in place of loops. Or does a `for` add "
                "to the list that it runs over?",
            )
        return None


FOR_FUNCTIONS = Watch(seconds=15, seconds_in_a_while=2, most_items=2_000_000)


def for_experiments(seconds: float = 0) -> Watch:
    """For code that the checker has put together. `seconds`: what the answer itself needs."""
    limit = max(_LEAST_SECONDS, 5 * seconds)
    return replace(FOR_FUNCTIONS, seconds=limit, seconds_in_a_while=limit, allows_debugger=False)


def _is_the_lessons(value: Any, frame: FrameType) -> bool:
    return any(value is variable for variable in frame.f_globals.values())


@lru_cache
def _jumps_on_the_spot(code: CodeType) -> bool:
    """As `while True: pass` does, for which Python 3.11 reports no line."""
    steps = dis.get_instructions(code)
    return any(step.opname == "JUMP_BACKWARD" and step.argval == step.offset for step in steps)


def _is_in_a_while(innermost: FrameType, modules: tuple[Any, ...]) -> bool:
    for frame, line in traceback.walk_stack(innermost):
        if frame.f_code is Watch.call.__code__:
            break
        if frame.f_globals.get("__name__") in modules and line in _while_lines(frame.f_code):
            return True
    return False


@lru_cache
def _while_lines(code: CodeType) -> set[int]:
    loops = (node for node in ast.walk(source.source_tree(code)) if isinstance(node, ast.While))
    return {line for loop in loops for line in range(loop.lineno, (loop.end_lineno or 0) + 1)}


def _is_outgrown(value: Any, most: int, nesting: int = _MOST_NESTING) -> bool:
    kind = type(value)
    if kind is int:
        return bool(value.bit_length() > most)
    if kind.__name__ in ("ndarray", "Series", "DataFrame"):
        return bool(value.size > most)
    if kind not in (list, tuple, str) or not value:
        return False
    # Lists grow at their ends, so that is where one would come to hold itself.
    ends = () if kind is str else (value[0], value[-1])
    is_large = nesting == 0 or len(value) > most
    return is_large or any(_is_outgrown(end, most, nesting - 1) for end in ends)
