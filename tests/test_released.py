"""The notebooks that learners hold from earlier releases, their exercises done, on today's code."""

import subprocess

import nbformat
import pytest

from helpers._kit.cells import answers_in
from helpers.exercises import progress, solution
from tools import NOTEBOOKS
from tools.run_notebooks import reason_to_skip, run_in_a_kernel

pytestmark = pytest.mark.released
LESSONS_IN = {"f4fd40a": 13, "ab12e1c": 16}  # versions 1.0 and 1.6


def git(*words):
    return subprocess.check_output(["git", *words], cwd=NOTEBOOKS, encoding="utf-8")


@pytest.mark.parametrize(
    ("release", "number"),
    [(release, f"{n:02}") for release, count in LESSONS_IN.items() for n in range(count)],
)
def test_it_runs_with_its_help_and_its_solutions_count(release, number, tmp_path):
    [name] = [n for n in git("ls-tree", "--name-only", release).split() if n.startswith(number)]
    assert (NOTEBOOKS / name).exists()
    if reason := reason_to_skip(NOTEBOOKS / name):
        pytest.skip(reason)
    notebook = nbformat.reads(git("show", f"{release}:./{name}"), 4)
    nbformat.write(notebook, tmp_path / name)  # lesson 00 reads its own folder
    exercises = []
    for cell in notebook.cells:
        if found := answers_in(cell):
            [(exercise, _, call)] = found
            exercises.append(exercise)
            cell.source = f"{solution(exercise).verbatim}\n{call}"
        elif cell.source.startswith("# hint("):
            cell.source = cell.source.replace("# ", "")
        # The changelog has learners delete this, since it fails on some processors.
        cell.source = cell.source.replace('< gaps["CG"][:300].min()', "")
    run_in_a_kernel(notebook, tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    nbformat.write(notebook, tmp_path / name)
    assert progress(tmp_path).lessons[0].states == dict.fromkeys(exercises, "solved")
