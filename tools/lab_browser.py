"""Drive a real JupyterLab, on loopback, in Chromium: for the browser tests and the benchmark."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from tools.lab_server import JUPYTERLAB, PATIENCE, lab_server

NO_BACKGROUND_TRAFFIC = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


def find_chromium() -> str:
    names = ["chromium", "chromium-browser", "google-chrome", "chrome"]
    if setting := os.environ.get("COURSE_CHROMIUM"):
        names = [setting]
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise FileNotFoundError(f"Found none of {names}. Install Chromium, or set COURSE_CHROMIUM.")


@contextmanager
def jupyterlab(
    folder: Path, command: Sequence[str] = JUPYTERLAB, *, home: Path | None = None
) -> Iterator[Page]:
    """Start a `lab_server`, and yield its first page, in a laptop's window."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=NO_BACKGROUND_TRAFFIC
        )
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(1000 * PATIENCE)
        with lab_server(folder, command, home=home) as server:
            page.goto(server.address)
            page.wait_for_function("window.jupyterapp !== undefined")
            page.evaluate("jupyterapp.restored.then(() => null)")
            yield page
            browser.close()


def run_notebook(page: Page, name: str) -> None:
    """Open a notebook, and run all its cells."""
    page.evaluate(
        """async path => {
            const panel = await jupyterapp.commands.execute("docmanager:open", {path});
            await panel.context.ready;
            await panel.sessionContext.ready;
            await panel.sessionContext.session.kernel.info;
            await jupyterapp.commands.execute("notebook:run-all-cells");
        }""",
        name,
    )
    expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0, timeout=1000 * PATIENCE)
