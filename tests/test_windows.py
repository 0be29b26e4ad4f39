"""What is different on Windows, as far as it can be imitated anywhere."""

import asyncio
import io
from contextlib import redirect_stdout

import pytest
import zmq.asyncio
from nbformat.v4 import new_code_cell, new_notebook

from helpers import explorers
from helpers.cli import main
from helpers.exercises import check, progress, solution
from tests.lessons.course import EXERCISES
from tools import NOTEBOOKS
from tools.run_notebooks import run_in_a_kernel


def printed_in(encoding, action):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)) as console:
        action()
    return console.buffer.getvalue().decode(encoding)


@pytest.mark.parametrize(
    ("encoding", "heading"), [("cp1252", "(x) Not"), ("ascii", "(x) Not"), ("utf-8", "✗ Not")]
)
def test_a_verdict_prints_on_any_console(encoding, heading):
    verdict = check("cost", lambda X, y, theta: ((X @ theta - y) ** 2).mean())
    assert printed_in(encoding, lambda: print(verdict)).startswith(heading)
    assert printed_in(encoding, lambda: print(verdict.message)).startswith(heading)


def test_the_notation_is_spelled_out():
    solutions = printed_in("cp1252", lambda: print(*map(solution, EXERCISES)))
    assert "\\u" not in solutions
    explorer = explorers.line_fit([1, 2, 3], [2, 4, 7])
    assert "Slope theta1: " in printed_in("cp1252", lambda: print(explorer))


def test_a_learners_own_names_print_too(tmp_path):
    folder = tmp_path / "курс"
    assert "Copied" in printed_in("cp1252", lambda: main([str(folder), "--no-lab"]))
    (folder / "мой.ipynb").write_bytes((NOTEBOOKS / "00_start_here.ipynb").read_bytes())
    assert "\\u0439.ipynb" in printed_in("cp1252", lambda: print(progress(folder)))


def test_pyzmq_never_meets_the_proactor_loop(tmp_path, monkeypatch):
    class Proactor(asyncio.SelectorEventLoop):
        """pyzmq warns at the sight of it."""

    monkeypatch.setattr(asyncio, "ProactorEventLoop", Proactor, raising=False)
    for module in (asyncio, asyncio.events):
        monkeypatch.setattr(module, "new_event_loop", Proactor)
    loops = []

    def as_on_windows(loop):
        loops.append(type(loop))
        return zmq.asyncio._get_selector_windows(loop)

    monkeypatch.setattr(zmq.asyncio, "_get_selector", as_on_windows)
    notebook = new_notebook(cells=[new_code_cell("print(6 * 7)")])
    run_in_a_kernel(notebook, tmp_path)
    assert notebook.cells[0].outputs[0].text == "42\n"
    assert set(loops) == {asyncio.SelectorEventLoop}
