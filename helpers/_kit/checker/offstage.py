"""Keep an answer away from the learner's screen, keys and kernel, while it is called many times."""

import builtins
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import numpy as np

from helpers._kit.checker.screen import kernel_shell


@contextmanager
def offstage() -> Iterator[None]:
    """What would have been drawn, displayed or asked is noted in what the answer prints."""
    with ExitStack() as undo:

        def replace(owner: Any, name: str, stand_in: Callable[..., Any]) -> None:
            if hasattr(owner, name):
                undo.callback(setattr, owner, name, getattr(owner, name))
                setattr(owner, name, stand_in)

        # In a notebook, `exit()` and `quit()` shut the kernel down. Have them only raise.
        for owner in (builtins, sys.modules["__main__"]):
            replace(owner, "exit", sys.exit)
            replace(owner, "quit", sys.exit)
        replace(builtins, "input", _noting("input() gets no reply while checking", ""))
        replace(sys, "breakpointhook", _noting("breakpoint() is skipped while checking"))
        if shell := kernel_shell():
            replace(shell.display_pub, "publish", _noting("display() is hidden while checking"))
            replace(shell.display_pub, "clear_output", _do_nothing)
        pyplot = sys.modules.get("matplotlib.pyplot")
        replace(pyplot, "show", _do_nothing)
        undo.callback(_close_figures, but_for=set(pyplot.get_fignums() if pyplot else ()))
        undo.enter_context(np.printoptions())
        undo.enter_context(_seeded())
        yield


@contextmanager
def _seeded() -> Iterator[None]:
    """An answer with no seed draws the same each time, and no seed of its own outlasts it."""
    pythons, numpys = random.getstate(), np.random.get_state()  # noqa: NPY002
    random.seed(0)
    np.random.seed(0)  # noqa: NPY002
    try:
        yield
    finally:
        random.setstate(pythons)
        np.random.set_state(numpys)  # noqa: NPY002


def _noting(words: str, result: object = None) -> Callable[..., object]:
    def stand_in(*arguments: object, **options: object) -> object:
        print(f"[{words}]")
        return result

    return stand_in


def _do_nothing(*arguments: object, **options: object) -> None:
    pass


def _close_figures(but_for: set[int]) -> None:
    if pyplot := sys.modules.get("matplotlib.pyplot"):  # the answer may have imported it
        if drawn := set(pyplot.get_fignums()) - but_for:
            print("[figures are hidden while checking]")
        for number in drawn:
            pyplot.close(number)
