"""What a cell shows of a check, and what is kept of it, in a real kernel."""

import nbformat
import pytest

from helpers._kit.checker.notes import statuses_in
from helpers._kit.work import ticks
from helpers.exercises import progress
from tools.run_notebooks import run_in_a_kernel

RIGHT, WRONG = 'check("choose_m", 12)', 'check("wagon_code", 1)'
SHOWN = {
    RIGHT: ["correct"],
    f"{RIGHT};": ["correct"],
    f"{RIGHT}\nprint('done')": ["correct"],
    f"verdict = {RIGHT}": ["correct"],
    f"print({RIGHT})": ["correct"],
    f"{RIGHT}\n1 / 0": ["correct"],
    f"{RIGHT}\n{WRONG}": ["correct", "incorrect"],
    "print('no check')": [],
}


def run(folder, *sources):
    sources = ["from helpers.exercises import check", *sources]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
    run_in_a_kernel(notebook, folder, allow_errors=True)
    return notebook


def test_each_verdict_is_shown_once_and_in_order(tmp_path):
    cells = run(tmp_path, *SHOWN).cells[1:]
    assert {c.source: [s for o in c.outputs for s in statuses_in(o)] for c in cells} == SHOWN


@pytest.mark.parametrize("last_try", ['check("choose_m", 1)', 'check("choose_m", 12))'])
def test_a_tick_outlasts_a_later_try_and_its_kernel(tmp_path, last_try):
    run(tmp_path, "import os; os.mkdir('other'); os.chdir('other')", RIGHT, RIGHT, WRONG)
    nbformat.write(run(tmp_path, last_try, WRONG), tmp_path / "mine.ipynb")
    assert progress(tmp_path).states == {"choose_m": "solved", "wagon_code": "tried"}
    assert (tmp_path / ticks.FILE).read_text().count("choose_m") == 1
