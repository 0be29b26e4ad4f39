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

from helpers import __version__, _movielens
from helpers._kit.work.stamp import Stamp
from helpers._lessons.contents import LESSONS
from helpers._still_pictures import uncover_still_pictures
from tools import NOTEBOOKS, contents

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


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


def stamp_for(notebook: nbformat.NotebookNode) -> Stamp:
    """The one that it has, unless a cell has changed."""
    old, new = Stamp.read(notebook.metadata), Stamp.of(notebook.cells, __version__)
    return old if old.digests == new.digests else new


def execute(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    with scratch_folder() as folder:
        run_in_a_kernel(
            notebook, folder, record_timing=False, store_widget_state=False, coalesce_streams=True
        )
    notebook.metadata = nbformat.from_dict(METADATA | stamp_for(notebook).as_metadata())
    uncover_still_pictures(notebook)  # which also drops the widgets' random ids
    nbformat.write(notebook, path)


def main(numbers: list[str]) -> None:
    paths = [NOTEBOOKS / one.file for one in LESSONS if not numbers or one.number in numbers]
    if not paths:
        raise SystemExit(f"No lesson has the number {' or '.join(numbers)}. Use two digits: 03.")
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
