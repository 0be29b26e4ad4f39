"""Which lessons the site runs again after a change."""

import shutil

import pytest

from helpers.publishing import LESSONS
from tests.kit.work.copies import LESSON, editing
from tools import ROOT
from website.fingerprints import fingerprint

pytestmark = [pytest.mark.site, pytest.mark.main_path]


@pytest.fixture
def root(tmp_path):
    for folder in ["helpers", "notebooks"]:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def run_again_after(change, root):
    before = {lesson: fingerprint(lesson, root) for lesson in LESSONS}
    change()
    return [lesson.number for lesson in LESSONS if fingerprint(lesson, root) != before[lesson]]


@pytest.mark.parametrize(
    ("file", "numbers"),
    [
        ("_lessons/lesson16/exercises.py", ["16"]),
        ("_lessons/lesson17/march_rates.txt", ["17"]),
        ("_lessons/lesson01/moves.py", ["00", "01"]),  # lesson 00 shows that explorer too
        ("regression.py", [lesson.number for lesson in LESSONS]),
    ],
)
def test_a_file_concerns_the_lessons_that_may_use_it(root, file, numbers):
    assert run_again_after(lambda: (root / "helpers" / file).write_text("# new"), root) == numbers


@pytest.mark.parametrize(
    ("edit", "numbers"),
    [
        (lambda cells: cells[0].update(source="Reworded."), []),
        (lambda cells: cells[1].update(source="import math"), ["08"]),
        (lambda cells: cells.pop(0), ["08"]),  # a run is kept by the cells' positions
    ],
)
def test_in_a_notebook_only_the_code_cells_and_their_places_count(root, edit, numbers):
    def change():
        with editing(root / "notebooks" / LESSON) as notebook:
            edit(notebook.cells)

    assert run_again_after(change, root) == numbers
