"""Run a real JupyterLab on loopback, apart from the user's own settings and servers."""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

JUPYTERLAB = (sys.executable, "-m", "jupyterlab")
PATIENCE = 120  # seconds
_LOOPBACK = "127.0.0.1"
_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[bytes]
    record: Path  # the file in which Jupyter lists this server
    address: str  # with the token


@contextmanager
def lab_server(
    folder: Path, command: Sequence[str] = JUPYTERLAB, *, home: Path | None = None
) -> Iterator[Server]:
    """Run `command` in `folder`, and yield the server once it accepts connections.

    Its settings, its open tabs and the notebooks that it trusts are kept in `home`, if given.
    """
    with tempfile.TemporaryDirectory() as scratch:
        log, runtime = Path(scratch, "server.log"), Path(scratch, "runtime")
        environment = _environment(home or Path(scratch), runtime)
        with (
            log.open("w") as output,
            subprocess.Popen(
                [*command, *_flags()], cwd=folder, env=environment, stdout=output, stderr=output
            ) as process,
        ):
            try:
                deadline = time.monotonic() + PATIENCE
                while not (server := _if_listening(process, runtime)):
                    if process.poll() is not None or time.monotonic() > deadline:
                        raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")
                    time.sleep(0.1)
                yield server
            finally:
                process.terminate()


def _if_listening(process: subprocess.Popen[bytes], runtime: Path) -> Server | None:
    """Jupyter writes its record, and logs that it is running, before it opens its port."""
    try:
        record = next(runtime.glob("jpserver-*.json"))
        details = json.loads(record.read_bytes())
        socket.create_connection((_LOOPBACK, details["port"])).close()
    except (StopIteration, json.JSONDecodeError, ConnectionRefusedError):
        return None
    return Server(process, record, f"{details['url']}?token={details['token']}")


def _environment(home: Path, runtime: Path) -> dict[str, str]:
    for plugin, values in _SETTINGS.items():
        file = home / "settings/@jupyterlab" / f"{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    return {
        **os.environ,
        "JUPYTER_TOKEN": secrets.token_hex(),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(runtime),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
    }


def _flags() -> list[str]:
    flags = ["--no-browser", f"--ip={_LOOPBACK}", "--expose-app-in-browser"]
    flags += ["--port=0"]  # any free one: two servers that start together would both pick 8888
    flags += ["--LabApp.extension_manager=readonly"]  # the default one asks PyPI for a catalogue
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--allow-root")
    return flags
