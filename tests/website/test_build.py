"""What the build refuses, and what it takes from its surroundings."""

from concurrent.futures import ProcessPoolExecutor

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_output

from helpers.exercises import check
from tools import NOTEBOOKS
from website.__main__ import _refuse_answers
from website.download import repository
from website.parts import render
from website.runs import Run, _run

pytestmark = [pytest.mark.site, pytest.mark.main_path]


@pytest.fixture
def lesson():
    return nbformat.read(NOTEBOOKS / "05_polynomial_regression.ipynb", 4)


def cell_with(lesson, code):
    return next(cell for cell in lesson.cells if cell.cell_type == "code" and code in cell.source)


def saved(lesson, folder):
    nbformat.write(lesson, path := folder / "05_mine.ipynb")
    return path


@pytest.mark.parametrize(
    ("code", "old", "new", "heading"),
    [
        ("def cross_validate", "...", "0", "all the folds"),
        ("def cross_validate", "return", "half = 'done'\n    return", "all the folds"),
        ('check("power_and', "...", "2.3", "does the car"),
        ('check("power_and', "answer = ...", "answer = 1\nanswer = ...", "does the car"),
        ("Your own experiments", "line.", "line.\nprint(1)", "Go further"),
        ('help_with("cross_validate', "help_with", "solution", "all the folds"),
    ],
)
def test_typed_work_stops_the_build_and_is_named(lesson, tmp_path, code, old, new, heading):
    _refuse_answers({saved(lesson, tmp_path): Run()})
    cell = cell_with(lesson, code)
    cell.source = cell.source.replace(old, new)
    with pytest.raises(SystemExit, match=f"05_mine.ipynb, under “{heading}"):
        _refuse_answers({saved(lesson, tmp_path): Run()})


def test_a_verdict_that_was_left_behind_stops_it(lesson, tmp_path):
    verdict = {"text/plain": repr(check("power_and_weight", 1))}
    lesson.cells.append(new_code_cell("", outputs=[new_output("execute_result", verdict)]))
    with pytest.raises(SystemExit, match="Go further"):
        _refuse_answers({saved(lesson, tmp_path): Run()})


def test_a_repair_that_was_saved_and_never_run_stops_it(lesson, tmp_path):
    cell = cell_with(lesson, "def scale_columns")
    cell.source = cell.source.replace("X.std(axis=0)", "(X.std(axis=0) + 1)")
    path = saved(lesson, tmp_path)
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        run = pool.submit(_run, path).result()
    with pytest.raises(SystemExit, match="repair the scaling"):
        _refuse_answers({path: run})


def test_the_repository_is_linked_only_where_the_build_knows_it(monkeypatch):
    def page():
        return render("install.md", wheel="", constraints="", repository=repository())

    monkeypatch.delenv("GITHUB_REPOSITORY", raising=False)
    assert "the repository" not in page()
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://example.org")
    monkeypatch.setenv("GITHUB_REPOSITORY", "our/course")
    assert "[the repository](https://example.org/our/course)" in page()
