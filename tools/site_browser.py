"""Serve the built site on loopback and open it in Chromium: for its tests and its benchmark."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, sync_playwright

from tools.lab_browser import NO_BACKGROUND_TRAFFIC, find_chromium

_SUB_PATH = "/some/course/"  # as on GitHub Pages, the site is not at the top of its host
_ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
_NOT_FOUND = "/no/such/file"


@dataclass
class Host:
    """sent: each file that went out in full. withheld: parts of addresses that get a 404."""

    address: str = ""
    sent: list[Path] = field(default_factory=list)
    withheld: list[str] = field(default_factory=list)
    _gates: dict[str, threading.Event] = field(default_factory=dict)

    @contextmanager
    def holding_back(self, part: str) -> Iterator[None]:
        """Meanwhile, a request with this in its address waits, as on a slow line."""
        self._gates[part] = gate = threading.Event()
        try:
            yield
        finally:
            gate.set()

    def wait_for(self, address: str) -> None:
        for part, gate in list(self._gates.items()):
            if part in address:
                gate.wait()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host: Host, *args: Any, **options: Any) -> None:
        self.host = host
        super().__init__(*args, **options)

    def do_GET(self) -> None:
        self.host.wait_for(self.path)
        super().do_GET()

    def translate_path(self, path: str) -> str:
        is_served = path.startswith(_SUB_PATH) and not any(p in path for p in self.host.withheld)
        return super().translate_path(path.removeprefix(_SUB_PATH) if is_served else _NOT_FOUND)

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        if code == HTTPStatus.OK:
            self.host.sent.append(Path(self.translate_path(self.path)))

    def log_error(self, format: str, *args: Any) -> None:
        """The page sees every error for itself."""

    def copyfile(self, source: Any, outputfile: Any) -> None:
        try:
            super().copyfile(source, outputfile)
        except ConnectionError:  # the page was closed while it was loading
            self.close_connection = True


@contextmanager
def serve(folder: Path) -> Iterator[Host]:
    """As plain a host as there is: it compresses nothing, and sets no rules for caches."""
    host = Host()
    handler = partial(_Handler, host, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        host.address = f"http://127.0.0.1:{server.server_port}{_SUB_PATH}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()


@contextmanager
def chromium(profile: Path, **options: Any) -> Iterator[BrowserContext]:
    """A laptop's browser, with its cache and storage in `profile`, that can find no other host."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=find_chromium(),
            args=[*NO_BACKGROUND_TRAFFIC, _ONLY_LOOPBACK],
            **{"viewport": {"width": 1366, "height": 768}, **options},
        )
        browser.set_default_timeout(30_000)
        yield browser
        browser.close()
