"""Every exercise's help, solution and inputs."""

import re

import numpy as np
from bs4 import BeautifulSoup

from helpers._kit.checker.trial import run
from helpers.exercises import check, help_with, solution
from tests.kit.checker.cells import defined
from tests.lessons.answers import exceptions_of
from tests.lessons.course import EXERCISES, LESSON_WITH, TASKS, each_exercise


@each_exercise(EXERCISES)
def test_help_holds_every_hint_and_then_the_solution_all_shut(name):
    page = BeautifulSoup(help_with(name)._repr_html_(), "html.parser")
    *hints, answer = page.find_all("details")
    assert [fold.div.text for fold in hints] == [h.replace("`", "") for h in EXERCISES[name].hints]
    assert answer.pre.text == solution(name).verbatim
    assert not page.select("details[open]")
    assert repr(help_with(name)).endswith(f"Hint {len(hints)}, Solution.")


@each_exercise(TASKS)
def test_a_solution_reads_as_someone_would_write_it_and_passes_when_pasted(name):
    shown = solution(name).verbatim
    assert not re.search(r"e-0|\b(float|bool|np\.asarray)\((?!x, dtype)|->|: Array", shown), (
        "The learner reads the solution. Leave out conversions that only serve the type checker."
    )
    verdict = check(name, defined(name, shown))
    assert verdict, f"The solution may use only names that a lesson has.\n{verdict.message}"


@each_exercise(TASKS)
def test_no_mistake_is_known_only_by_its_errors(name):
    for mistake in TASKS[name].mistakes:
        for replica in mistake.replicas:
            assert any(run(replica, case).error is None for case in TASKS[name].inputs), (
                f"{mistake.finding.mistake!r} raises an error on every input, so any answer with "
                "that kind of error would get its advice. Add a case on which it has a result."
            )


@each_exercise(TASKS)
def test_the_inputs_are_seeded_and_include_integers(name):
    task = TASKS[name]
    again = type(task).inputs.func(task)
    assert repr(again) == repr(task.inputs), "Let `generate` take all its randomness from `draw`."
    if name not in exceptions_of(LESSON_WITH[name]).floats_only:
        kinds = {np.asarray(value).dtype.kind for case in task.inputs for value in case}
        assert "i" in kinds, "Add a case with integers, which real columns often hold."
