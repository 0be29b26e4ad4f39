"""Drive a real JupyterLab, on loopback, in Chromium: for the browser tests and the benchmark."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

JUPYTERLAB = (sys.executable, "-m", "jupyterlab")
_PATIENCE = 120  # seconds
_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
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
    """Run `command` in `folder`, and yield its first page, in a laptop's window.

    The user's own settings are never touched. Those of the run, its open tabs and the notebooks
    that it trusts are kept in `home`, if that is given.
    """
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=NO_BACKGROUND_TRAFFIC
        )
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(1000 * _PATIENCE)
        with _server(folder, command, Path(scratch), home or Path(scratch)) as address:
            page.goto(address)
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
    expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0, timeout=1000 * _PATIENCE)


@contextmanager
def _server(folder: Path, command: Sequence[str], scratch: Path, home: Path) -> Iterator[str]:
    for plugin, values in _SETTINGS.items():
        file = home / "settings/@jupyterlab" / f"{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    environment = {
        **os.environ,
        "JUPYTER_TOKEN": secrets.token_hex(),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(scratch / "runtime"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
    }
    flags = ["--no-browser", "--ip=127.0.0.1", "--expose-app-in-browser"]
    flags += ["--port=0"]  # any free one: two servers that start together would both pick 8888
    flags += ["--LabApp.extension_manager=readonly"]  # the default one asks PyPI for a catalogue
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--allow-root")
    log = scratch / "server.log"
    with (
        log.open("w") as output,
        subprocess.Popen(
            [*command, *flags], cwd=folder, env=environment, stdout=output, stderr=output
        ) as server,
    ):
        try:
            deadline = time.monotonic() + _PATIENCE
            while "is running at" not in log.read_text() or not any(
                scratch.glob("runtime/jpserver-*.html")
            ):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")
                time.sleep(0.1)
            details = json.loads(next(scratch.glob("runtime/jpserver-*.json")).read_text())
            yield f"{details['url']}?token={details['token']}"
        finally:
            server.terminate()
