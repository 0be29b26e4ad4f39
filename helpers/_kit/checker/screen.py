"""What `check` shows in a notebook, beside the value that it returns."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count
from typing import Any

from helpers._kit.checker.notes import Note, Verdict

_latest: list[Verdict] = []  # of the running cell


def kernel_shell() -> Any:
    """None outside a notebook. The web site has no IPython to import."""
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    return shell if hasattr(shell, "kernel") else None


def make_sure_of(verdict: Verdict) -> None:
    """A cell shows only its last value. So show this one at the cell's end, if nothing else has."""
    if shell := kernel_shell():
        _watch_cells_of(shell)
        _latest.append(verdict)


def show_what_is_owed() -> None:
    if _latest and not (verdict := _latest.pop()).has_been_shown:
        _display(verdict)


@cache
def _watch_cells_of(shell: Any) -> None:
    shell.events.register("post_execute", show_what_is_owed)


@contextmanager
def counting_fits(*, quietly: bool) -> Iterator[Callable[[], None]]:
    """Yields what to call before each fit of a model. The count is gone when the check ends."""
    numbers, line = count(1), None

    def announce() -> None:
        nonlocal line
        note = Note(
            f"Checking your model: fit {next(numbers)}",
            "A step takes about ten fits. To stop it, choose Kernel → Interrupt Kernel.",
        )
        if line:
            line.update(note)
        elif kernel_shell() and not quietly:
            line = _display(note, display_id=True)

    try:
        yield announce
    finally:
        if line:
            line.update({"text/plain": ""}, raw=True)


def _display(note: Note | Verdict, **options: Any) -> Any:
    from IPython.display import display

    return display(note, **options)
