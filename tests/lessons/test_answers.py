"""Every exercise accepts what is right, and names what is wrong."""

import copy
from functools import cache
from types import FunctionType

import numpy as np
import pytest

from helpers._kit.checker import Choice, Task
from helpers._kit.checker.trial import run
from helpers.exercises import check
from tests.lessons import answers
from tests.lessons.course import EXERCISES, LESSON_WITH, TASKS, case_of, each_exercise
from tests.lessons.reader import at_the_end

answers.load_all()
# The other kinds need a lesson's tables: see test_numbers.py, and the tests of the capstone.
MADE_UP = [name for name, exercise in EXERCISES.items() if isinstance(exercise, Task | Choice)]
RIGHT = [answer for answer in answers.RIGHT if answer.exercise in MADE_UP]
WRONG = [answer for answer in answers.WRONG if answer.exercise in MADE_UP]


def checked_in_its_lesson(answer):
    """Among all that the lesson's cells have left, and its own file's names on top of those."""
    value = answer.value
    if isinstance(value, FunctionType) and value.__module__.startswith("tests."):
        names = at_the_end(LESSON_WITH[answer.exercise]).names | value.__globals__
        value = FunctionType(value.__code__, names, None, value.__defaults__, value.__closure__)
    return check(answer.exercise, value)


@cache
def verdict_on_wrong(position):
    return checked_in_its_lesson(WRONG[position])


@pytest.mark.parametrize("answer", [case_of(LESSON_WITH[a.exercise], a, id=a.id) for a in RIGHT])
def test_a_right_answer_passes(answer):
    verdict = checked_in_its_lesson(answer)
    assert verdict.status == "correct", verdict.message


@pytest.mark.parametrize(
    "position", [case_of(LESSON_WITH[a.exercise], i, id=a.id) for i, a in enumerate(WRONG)]
)
def test_a_wrong_answer_gets_its_own_diagnosis(position):
    answer, verdict = WRONG[position], verdict_on_wrong(position)
    assert (verdict.status, verdict.mistake) == ("incorrect", answer.mistake), verdict.message


@each_exercise(TASKS)
def test_a_hard_coded_answer_fails_and_is_blamed_on_no_known_mistake(name):
    task = TASKS[name]
    first = task.solution(*copy.deepcopy(task.inputs[0]))
    verdict = check(name, lambda *case: first)
    assert verdict.status == "incorrect", "Give the task inputs whose results differ."
    assert verdict.mistake not in [mistake.finding.mistake for mistake in task.mistakes]


@each_exercise(TASKS)
def test_the_cases_tell_the_known_mistakes_apart(name):
    for mistake in TASKS[name].mistakes:
        for position, replica in enumerate(mistake.replicas):
            # On a copy, since a replica that also spoils its input may be the starter itself.
            verdict = check(name, lambda *case, f=replica: f(*copy.deepcopy(case)))
            assert mistake.finding.advice in verdict.prose, (
                f"Function {position + 1} of the mistake {mistake.finding.mistake!r} gets the "
                f"verdict below. Add a case that tells the two apart.\n{verdict.message}"
            )
            assert mistake.finding.fix in verdict.fix


def is_about_equality(name):
    return name in answers.exceptions_of(LESSON_WITH[name]).about_equality


@each_exercise(name for name in TASKS if not is_about_equality(name))
def test_no_expected_result_is_a_matter_of_rounding(name):
    task, rng = TASKS[name], np.random.default_rng(0)

    def nudged(parameter, value):
        if not isinstance(value, np.ndarray) or parameter.endswith(("keys", "folds", "days")):
            return value
        return value * (1 + 1e-13 * rng.normal(size=value.shape))

    for case in task.inputs:
        exact, near = (
            run(task.solution, case),
            run(task.solution, tuple(map(nudged, task.parameters, case))),
        )
        assert not exact.numbers.any() or near.agrees_with(exact), (
            f"A rounding error changes the result for {case}, so a right answer could fail. Use "
            "other inputs or, if ties are the point, list the task in the lesson's `EXCEPTIONS`."
        )


@each_exercise(MADE_UP)
def test_every_exercise_has_two_right_answers(name):
    assert sum(answer.exercise == name for answer in RIGHT) >= 2, (
        "Write two different right answers in the lesson's answers.py, each with `right`."
    )


@each_exercise(MADE_UP)
def test_every_piece_of_advice_is_earned_by_some_answer(name):
    # By advice, because two mistakes may share a name.
    if name in TASKS:
        known = [mistake.finding[:2] for mistake in TASKS[name].mistakes]
    else:
        known = EXERCISES[name].wrong.values()
    given = "\n".join(
        verdict_on_wrong(i).message for i, a in enumerate(WRONG) if a.exercise == name
    )
    assert [mistake for mistake, advice in known if advice not in given] == [], (
        "In the lesson's answers.py, write an answer that makes each of these, with `wrong`."
    )
