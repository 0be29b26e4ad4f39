"""Renew the tables of contents and re-execute the lessons, with no diff unless something changed.

python -m tools.run_notebooks [NUMBER ...]
"""

import asyncio
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

from helpers import _movielens
from helpers._lessons.contents import LESSONS
from helpers._still_pictures import uncover_still_pictures
from tools import NOTEBOOKS, contents
from tools.stamps import write_stamped


def reason_to_skip(path: Path) -> str | None:
    """Why a notebook cannot run here without a download, if that is so."""
    needs_download = any(one.needs_download for one in LESSONS if one.file == path.name)
    if needs_download and not _movielens.is_at_hand():
        return f"MovieLens 1M is not at hand: set {_movielens.VARIABLE} to the path of ml-1m.zip"
    return None


@contextmanager
def scratch_folder() -> Iterator[str]:
    """A copy of the lessons to run in. Lesson 11 saves files, whose names must be free."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for lesson in LESSONS:
            shutil.copy(NOTEBOOKS / lesson.file, folder)
        yield folder


def run_in_a_kernel(notebook: nbformat.NotebookNode, folder: str | Path, **options: Any) -> None:
    client = NotebookClient(notebook, resources={"metadata": {"path": folder}}, **options)
    # Windows has another loop by default, which cannot watch pyzmq's sockets.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(client.async_execute(transport_encryption="auto"))  # plain TCP gets a warning


def execute(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    with scratch_folder() as folder:
        run_in_a_kernel(
            notebook, folder, record_timing=False, store_widget_state=False, coalesce_streams=True
        )
    uncover_still_pictures(notebook)  # which also drops the widgets' random ids
    write_stamped(notebook, path)


def main(numbers: list[str]) -> None:
    paths = [NOTEBOOKS / lesson.file for lesson in contents.numbered(numbers)]
    contents.write()
    for path in paths:
        if reason := reason_to_skip(path):
            print(f"{path.name}: skipped, {reason}")
            continue
        started = time.perf_counter()
        execute(path)
        print(f"{path.name}: {time.perf_counter() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
