"""Send each figure's description to the notebook along with its picture."""

import html
from typing import Any

import matplotlib.pyplot as plt
from IPython.core.getipython import get_ipython
from matplotlib.figure import Figure

from helpers._kit.figures.describe import OPENING, describe
from helpers._kit.jupyter import running_cell


def describe_figures_in_notebooks() -> None:
    shell: Any = get_ipython()
    if shell is None:
        return
    # The first figure starts the inline backend, which clears the formatters of Figure.
    plt.close(plt.figure())
    formatter = shell.display_formatter.formatters["text/plain"]
    formatter.for_type(Figure, lambda figure, printer, _: printer.text(describe(figure)))
    if running_cell():
        shell.display_pub.unregister_hook(_with_alt_text)  # this cell may have run before
        shell.display_pub.register_hook(_with_alt_text)


def _with_alt_text(message: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab gives a PNG no alternative text, so offer the same picture as HTML that has it."""
    data = message["content"].get("data", {})
    if "image/png" in data and data.get("text/plain", "").startswith(OPENING):
        width = message["content"]["metadata"].get("image/png", {}).get("width", "")
        data["text/html"] = (
            f'<img alt="{html.escape(data["text/plain"])}" width="{width}" '
            f'src="data:image/png;base64,{data["image/png"]}">'
        )
    return message
