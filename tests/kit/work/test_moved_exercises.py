"""An answer follows its exercise to another lesson. tests/test_released.py has the real move."""

import shutil

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from tests.kit.work.copies import (
    assert_an_update_survives,
    begun,
    editing,
    make_older,
    position_of,
    sources,
    write_answer,
)
from tools import NOTEBOOKS

FROM, TO = "16_late_flights.ipynb", "19_logistic_regression.ipynb"
WRONG = "def error_rates(y, h, threshold):\n    return gone"
STATES = {"pair_auc": "solved", "log_loss": "solved", "error_rates": "tried"}


@pytest.fixture(autouse=True)
def _before_the_move(course):
    stubs = [new_code_cell(f'check("{name}", {name})') for name in ("log_loss", "error_rates")]
    with editing(course / FROM) as notebook:
        make_older(notebook, stubs[0], new_code_cell("gone = 3"), stubs[1])
        write_answer(notebook, "pair_auc")
        write_answer(notebook, "log_loss")
        write_answer(notebook, "error_rates", WRONG, "✗ Not right yet. No.")
        notebook.cells.insert(2, new_markdown_cell("My note."))
    (course / TO).unlink()


def added_to(path):
    shipped = sources(NOTEBOOKS / path.name)
    return [source.partition("(")[0] for source in sources(path) if source not in shipped]


@pytest.mark.parametrize("was_copied_first", [False, True])
def test_answers_notes_and_verdicts_move(course, command, was_copied_first):
    if was_copied_first:
        command()
    report = command("--update")
    assert f"Your log_loss has moved with its exercise to {TO}" in report
    assert "Your error_rates uses gone, which only" in report
    assert "Not carried" not in report
    assert added_to(course / FROM) == ["def pair_auc"]
    assert added_to(course / TO) == ["def log_loss", "My note.", "def error_rates"]
    assert len(sources(course / TO)) == len(sources(NOTEBOOKS / TO)) + 1
    assert begun(course) == STATES


def test_an_answer_that_is_in_the_other_lesson_already_stays(course, command):
    command()
    with editing(course / TO) as notebook:
        write_answer(notebook, "error_rates")
        at = position_of(notebook, "error_rates")
    mine = sources(course / TO)[at]
    command("--update")
    now = sources(course / TO)
    assert now[now.index(mine) + 1].startswith(WRONG)
    assert begun(course) == STATES | {"error_rates": "solved"}


def test_if_the_other_lesson_is_damaged_the_report_says_where_the_answers_are(course, command):
    (course / TO).write_text("{")
    report = command("--update")
    assert f"{TO} as it is: it cannot be read" in report
    assert "def log_loss(y, h):" in report.partition("Not carried over")[2]
    assert (course / TO).read_text() == "{"


def test_the_old_lesson_can_be_loaded_as_a_file_of_answers(course, command, tmp_path):
    old = shutil.move(course / FROM, tmp_path / "old.ipynb")
    command("--answers", old)
    assert added_to(course / TO) == ["def log_loss", "def error_rates"]
    assert begun(course) == STATES


def test_stopped_at_any_write_it_can_be_finished_and_doubles_nothing(course, tmp_path):
    # The new lesson, its answers, the earlier file and the updated one.
    assert_an_update_survives(KeyboardInterrupt(), course, tmp_path, writes=4)
