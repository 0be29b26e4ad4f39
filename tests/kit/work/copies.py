"""Lessons as learners leave them."""

import itertools
import os
import shutil
from contextlib import contextmanager
from unittest import mock

import nbformat
import pytest
from nbformat.v4 import new_output

from helpers._kit.cells import answers_in
from helpers._kit.work.stamp import Stamp
from helpers.cli import main
from helpers.exercises import progress, solution

LESSON = "08_target_encoding.ipynb"


@contextmanager
def editing(path):
    notebook = nbformat.read(path, 4)
    yield notebook
    nbformat.write(notebook, path)


def position_of(notebook, name):
    [first, *_] = [
        i for i, c in enumerate(notebook.cells) if name in [a.name for a in answers_in(c)]
    ]
    return first


def write_answer(notebook, name, code=None, verdict="✓ Correct. Yes."):
    cell = notebook.cells[position_of(notebook, name)]
    cell.source = f"{code or solution(name).verbatim}\n{answers_in(cell)[0].call}"
    cell.outputs = [new_output("execute_result", {"text/plain": verdict})] if verdict else []


def make_older(notebook, *cells):
    """As a version would have been that had these cells under its title."""
    notebook.cells[1:1] = cells or [nbformat.v4.new_markdown_cell("Since reworded.")]
    notebook.metadata.update(Stamp.of(notebook.cells, "1.12.9").as_metadata())


def sources(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    return [cell.source for cell in notebook.cells]


def begun(folder):
    return {name: state for name, state in progress(folder).states.items() if state != "not begun"}


def files_in(folder):
    return {str(f.relative_to(folder)): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def assert_an_update_survives(stop, course, scratch, *, writes):
    """Raise `stop` at each write in turn. Nothing may be lost, and a second run must finish it."""
    before, finished = files_in(course), shutil.copytree(course, scratch / "finished")
    main([str(finished), "--update"])
    for stop_at in range(writes):
        folder, calls = shutil.copytree(course, scratch / str(stop_at)), itertools.count()

        def fsync(_, calls=calls, stop_at=stop_at):
            if next(calls) == stop_at:
                raise stop

        with mock.patch.object(os, "fsync", fsync), pytest.raises(SystemExit):
            main([str(folder), "--update"])
        assert set(before.values()) <= set(files_in(folder).values())
        main([str(folder), "--update"])
        assert files_in(folder) == files_in(finished)
