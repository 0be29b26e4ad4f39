"""Record the README's animation: lesson 02's explorer, dragged in a real JupyterLab."""

import io
import shutil
import tempfile
from pathlib import Path

import numpy as np
import PIL.Image

from tools import NOTEBOOKS, ROOT
from tools.lab_browser import jupyterlab, run_notebook

LESSON = "02_gradient_descent.ipynb"
# Which slider moves, and from where to where along its track.
DRAGS = [(1, 0.3, 1.0), (0, 0.67, 0.92), (2, 0.65, 0.15), (0, 0.92, 0.95)]


def main() -> None:
    frames = []
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(NOTEBOOKS / LESSON, folder)
        with jupyterlab(Path(folder)) as page:
            run_notebook(page, LESSON)
            explorer = page.locator(".widget-vbox").first
            explorer.evaluate("box => box.scrollIntoView({block: 'center'})")
            for slider, start, end in DRAGS:
                track = explorer.locator(".noUi-base").nth(slider).bounding_box()
                assert track is not None
                explorer.locator(".noUi-handle").nth(slider).hover()
                page.mouse.down()
                for share in np.linspace(start, end, 2 + round(25 * abs(end - start))):
                    page.mouse.move(track["x"] + share * track["width"], track["y"])
                    page.wait_for_timeout(200)
                    frames.append(PIL.Image.open(io.BytesIO(explorer.screenshot())).convert("RGB"))
                page.mouse.up()
    palette = frames[len(frames) // 2].quantize(96)
    first, *rest = (
        frame.quantize(palette=palette, dither=PIL.Image.Dither.NONE) for frame in frames
    )
    durations = [700, *[120] * (len(rest) - 1), 2000]
    first.save(
        ROOT / "docs/explorer.gif",
        save_all=True,
        append_images=rest,
        duration=durations,
        loop=0,
    )


if __name__ == "__main__":
    main()
