"""Key press to changed pixels in JupyterLab: lesson 01's explorer, `interact`, and the floor."""

import tempfile
from pathlib import Path
from statistics import median

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Locator

from tools.lab_browser import jupyterlab, run_notebook
from tools.stamps import METADATA

PRESSES = 30
OURS = """
from helpers import explorers, plots
from helpers.datasets import load_ames
plots.use_style()
houses = load_ames()
explorer = explorers.line_fit(houses["GrLivArea"], houses["SalePrice"])
explorer
"""
INTERACT = """
import matplotlib.pyplot as plt
from ipywidgets import interact
from helpers._kit.sliders.picture import SIZE
from matplotlib.figure import Figure
get_ipython().display_formatter.formatters["text/plain"].pop(Figure)  # not interact's cost
@interact(theta1=(-70.0, 300.0, 1.0))
def redraw(theta1=0.0):
    _, axes = plt.subplots(1, 2, figsize=SIZE)
    explorer._draw(*axes)(theta0=181_000, theta1=theta1)
    plt.show()
"""
# All that any widget must pay: the trip from the browser to the kernel and back.
FLOOR = """
import ipywidgets, PIL.Image
from helpers._kit.sliders.picture import png
slider, image = ipywidgets.IntSlider(), ipywidgets.Image(format="png")
def swap(_=None):
    image.value = png(PIL.Image.new("L", (8, 8), slider.value), compress_level=1)
swap()
slider.observe(swap, "value")
ipywidgets.VBox([slider, image])
"""
# From the key event to the first frame after a different image has been decoded.
STOPWATCH = """cell => {
    const before = cell.querySelector("img").src;
    window.elapsed = new Promise(resolve => document.addEventListener("keydown", key => {
        const look = () => {
            const image = cell.querySelector("img");
            if (image && image.src !== before && image.complete && image.naturalWidth) {
                image.decode().then(() => requestAnimationFrame(
                    () => resolve(performance.now() - key.timeStamp)));
            } else setTimeout(look, 2);
        };
        look();
    }, {once: true, capture: true}));
}"""


def time_one_press(cell: Locator) -> float:
    cell.locator(".noUi-handle").last.focus()
    cell.locator("img").scroll_into_view_if_needed()
    cell.page.wait_for_timeout(500)  # let the scroll and the last redraw finish
    cell.evaluate(STOPWATCH)
    cell.page.keyboard.press("ArrowRight")
    return float(cell.page.evaluate("window.elapsed"))


def measure() -> dict[str, float]:
    """The median milliseconds of each."""
    sources = {"ours": OURS, "interact": INTERACT, "floor": FLOOR}
    notebook = new_notebook(cells=[new_code_cell(s) for s in sources.values()], metadata=METADATA)
    with tempfile.TemporaryDirectory() as folder:
        nbformat.write(notebook, Path(folder) / "race.ipynb")
        with jupyterlab(Path(folder)) as page:
            run_notebook(page, "race.ipynb")
            cells = page.locator(".jp-CodeCell").all()
            # In turn, so that a slow spell of the machine falls on all three alike.
            rounds = [[time_one_press(cell) for cell in cells] for _ in range(PRESSES)]
    return dict(zip(sources, map(median, zip(*rounds, strict=True)), strict=True))


def report(times: dict[str, float]) -> None:
    ours, interact, floor = times["ours"], times["interact"], times["floor"]
    print(
        f"Key press to pixels in JupyterLab: ours {ours:.0f} ms, the floor {floor:.0f} ms "
        f"(ratio {ours / floor:.2f}), interact {interact:.0f} ms (ratio {interact / ours:.1f})"
    )


if __name__ == "__main__":
    report(measure())
