"""`regression-course DIR --update`. tests/test_released.py tries it on the real releases."""

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from helpers.cli import main
from helpers.exercises import progress
from tests.kit.work.copies import (
    LESSON,
    assert_an_update_survives,
    begun,
    editing,
    files_in,
    position_of,
    sources,
    write_answer,
)
from tools import NOTEBOOKS

SHIPPED = sources(NOTEBOOKS / LESSON)


def added(path):
    return [source for source in sources(path) if source not in SHIPPED]


def test_the_plain_command_and_progress_name_what_is_newer_and_change_nothing(
    course, older, command
):
    before = files_in(course)
    assert [line[:12] for line in command().splitlines() if "newer version" in line] == [
        "Kept your 08"
    ]
    assert "newer version of lesson 08." in repr(progress(course))
    assert files_in(course) == before


def test_no_cell_that_is_carried_over_can_stop_the_lesson(older, command):
    with editing(older) as notebook:
        at = position_of(notebook, "m_estimate")
        notebook.cells[at].metadata = {}
        notebook.cells.insert(at, new_code_cell("def helper(:"))
    command("--update")
    with editing(older) as notebook:
        carried = [cell for cell in notebook.cells if cell.source not in SHIPPED]
    assert ["raises-exception" in cell.metadata.tags for cell in carried] == [True] * 3


def test_a_learners_edits_are_no_reason_to_update(course, command):
    with editing(course / LESSON) as notebook:
        write_answer(notebook, "m_estimate")
        notebook.cells[2].source += "\nMy note."
        del notebook.cells[5]
    with (course / "glossary.md").open("a") as glossary:
        glossary.write("\nMy note.\n")
    before = files_in(course)
    assert "newer" not in command() + repr(progress(course))
    assert "No file was replaced" in command("--update")
    assert files_in(course) == before


def test_answers_and_verdicts_move_and_a_second_update_changes_nothing(course, older, command):
    earlier, answers = older.read_bytes(), added(older)[1:]
    report = command("--update")
    assert "with 2 answers" in report
    assert "Not carried" not in report
    assert added(older) == answers
    assert len(sources(older)) == len(SHIPPED)
    assert begun(course) == {"m_estimate": "solved", "choose_m": "tried"}
    assert (course / "earlier" / LESSON).read_bytes() == earlier
    after = files_in(course)
    assert "No file was replaced" in command("--update")
    assert files_in(course) == after


def test_cells_next_to_an_answer_go_with_it_and_the_others_are_named(older, command):
    with editing(older) as notebook:
        write_answer(notebook, "choose_m", "answer = near + far + gone")
        at = position_of(notebook, "choose_m")
        notebook.cells[at + 1 : at + 1] = [new_markdown_cell("Why."), new_code_cell("hint('x')")]
        notebook.cells[at:at] = [new_code_cell("near = 4")]
        notebook.cells[3:3] = [new_code_cell("far = 5"), new_code_cell("")]
        notebook.cells[0].source += "\nA note in the title's cell."
    report = command("--update")
    at = sources(older).index("near = 4")
    assert sources(older)[at + 1].startswith("answer = near")
    assert sources(older)[at + 2] == "Why."
    assert "Your choose_m uses far, gone, which only" in report
    left = [line.rpartition("”: ")[2][:9] for line in report.splitlines() if "your cell" in line]
    assert left == ["# 08 · Ta", "far = 5", "hint('x')"]


def test_an_answer_in_a_cell_of_its_own_and_a_second_answer_are_kept(course, older, command):
    own = ['check("wagon_code", 1)', 'answer = 2\ncheck("choose_m", answer)']
    with editing(older) as notebook:
        notebook.cells.insert(position_of(notebook, "wagon_code") + 1, new_code_cell(own[0]))
        notebook.cells.append(new_code_cell(own[1]))
    command("--update")
    now = sources(older)
    assert now[now.index(own[0]) - 1].startswith("answer = ...")
    assert now[now.index(own[1]) - 1].startswith("answer = 1")


def test_an_answer_to_no_exercise_is_named(older, command):
    with editing(older) as notebook:
        notebook.cells.append(new_code_cell('check("retired", 1)'))
    assert 'check("retired", 1)' in command("--update")


def test_no_earlier_file_is_overwritten(course, older, command):
    (course / "earlier").mkdir()
    (course / "earlier" / LESSON).write_text("from the update before")
    earlier = older.read_bytes()
    command("--update")
    assert list(files_in(course / "earlier").values()).count(earlier) == 1
    assert (course / "earlier" / LESSON).read_text() == "from the update before"


@pytest.mark.parametrize("stop", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_stopped_at_any_write_it_loses_nothing_and_can_be_finished(course, older, tmp_path, stop):
    (course / "glossary.md").write_text("An older glossary, with notes.")
    (course / "15_capstone.ipynb").unlink()
    # The capstone, and two files with their earlier versions.
    assert_an_update_survives(stop, course, tmp_path, writes=5)


def test_a_damaged_lesson_and_one_from_a_later_version_are_left_alone(course, older, command):
    with editing(older) as notebook:
        notebook.metadata.regression_course.version = "10.0.0"
    (course / "00_start_here.ipynb").write_text('{"cells": [')
    before, report = files_in(course), command("--update")
    assert "it is newer than the course" in report
    assert "00_start_here.ipynb as it is: it cannot be read" in report
    assert files_in(course) == before


def test_a_mistyped_folder_and_the_clones_own_are_refused(tmp_path, capsys):
    for folder, reason in [(tmp_path / "typo", "no lessons"), (NOTEBOOKS, "worked in a clone")]:
        with pytest.raises(SystemExit, match="1"):
            main([str(folder), "--update"])
        assert reason in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
