"""The notebooks that learners hold from version 1.0, with their exercises done, on today's code."""

import re
import subprocess

import nbformat
import pytest
from nbclient import NotebookClient

from helpers.exercises import progress, solution
from scripts.run_notebooks import NOTEBOOKS, reason_to_skip

pytestmark = pytest.mark.released
RELEASE = "f4fd40a"


def git(*words):
    return subprocess.check_output(["git", *words], cwd=NOTEBOOKS, encoding="utf-8")


@pytest.mark.parametrize("number", [f"{n:02}" for n in range(13)])
def test_it_runs_with_its_help_and_its_solutions_count(number, tmp_path):
    [name] = [n for n in git("ls-tree", "--name-only", RELEASE).split() if n.startswith(number)]
    assert (NOTEBOOKS / name).exists()
    if reason := reason_to_skip(NOTEBOOKS / name):
        pytest.skip(reason)
    notebook = nbformat.reads(git("show", f"{RELEASE}:./{name}"), 4)
    exercises = []
    for cell in notebook.cells:
        if found := re.search(r'^check\("(\w+)".*', cell.source, re.MULTILINE):
            exercises.append(found[1])
            cell.source = f"{solution(found[1]).verbatim}\n{found[0]}"
        elif cell.source.startswith("# hint("):
            cell.source = cell.source.replace("# ", "")
    client = NotebookClient(notebook, resources={"metadata": {"path": tmp_path}})
    client.execute(transport_encryption="auto")
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    nbformat.write(notebook, tmp_path / name)
    assert progress(tmp_path).lessons[0].states == dict.fromkeys(exercises, "solved")
