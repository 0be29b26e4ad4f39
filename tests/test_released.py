"""The notebooks that learners hold from earlier releases, their exercises done, on today's code."""

import subprocess

import nbformat
import pytest

from helpers._kit.cells import answers_in
from helpers._kit.work import ticks
from helpers.cli import main
from helpers.exercises import progress, solution
from tests.kit.work.copies import begun
from tools import NOTEBOOKS
from tools.run_notebooks import reason_to_skip, run_in_a_kernel

pytestmark = pytest.mark.released
LESSONS_IN = {"f4fd40a": 13, "ab12e1c": 16, "fcbe61e": 18}  # versions 1.0, 1.6 and 1.14


def git(*words):
    return subprocess.check_output(["git", *words], cwd=NOTEBOOKS, encoding="utf-8")


@pytest.mark.parametrize(
    ("release", "number"),
    [(release, f"{n:02}") for release, count in LESSONS_IN.items() for n in range(count)],
)
def test_it_runs_with_its_help_and_its_solutions_count(release, number, tmp_path, capsys):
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
    (tmp_path / ticks.FILE).unlink(missing_ok=True)  # earlier releases kept only the verdicts
    assert progress(tmp_path).states == dict.fromkeys(exercises, "solved")

    earlier = (tmp_path / name).read_bytes()
    main([str(tmp_path), "--update"])
    assert (tmp_path / "earlier" / name).read_bytes() == earlier
    assert begun(tmp_path) == dict.fromkeys(exercises, "solved")
    report = capsys.readouterr().out.splitlines()
    assert [line for line in report if " uses " in line] == []


@pytest.mark.parametrize("release", LESSONS_IN)
def test_an_untouched_folder_becomes_todays(release, tmp_path, capsys):
    for name in git("ls-tree", "--name-only", release).split():
        (tmp_path / name).write_text(git("show", f"{release}:./{name}"), "utf-8")
    main([str(tmp_path), "--no-lab"])
    assert capsys.readouterr().out.count("has a newer version") == LESSONS_IN[release]
    main([str(tmp_path), "--update"])
    assert "Not carried" not in capsys.readouterr().out
    for file in [*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("*.md")]:
        assert (tmp_path / file.name).read_bytes() == file.read_bytes()
