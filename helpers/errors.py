"""Errors for a lesson that runs on the learner's own file, where most are about that file."""

from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from helpers._kit.jupyter import running_cell

__all__ = ["show_plainly"]

# Run All goes to the last cell, where nothing shows that an earlier one stopped. Cells get their
# real heights only as they come into view, so it takes several tries to arrive.
_SCROLL_HERE = """
for (const delay of [0, 200, 400, 700, 1000]) {
  setTimeout(() => element.scrollIntoView({block: "center"}), delay);
}
"""


def show_plainly() -> None:
    """From now on an error is its message alone, and JupyterLab scrolls to it.

    `%tb Context` shows the traceback of the last one.
    """
    shell = get_ipython()
    if shell is not None:
        shell.InteractiveTB.set_mode("Minimal")
        shell.events.register("post_run_cell", _scroll_to_a_failure)


def _scroll_to_a_failure(result: Any) -> None:
    if not result.success and running_cell():
        display({"application/javascript": _SCROLL_HERE, "text/plain": ""}, raw=True)
