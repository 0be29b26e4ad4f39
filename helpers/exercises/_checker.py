"""Judge an answer by its behaviour."""

import math
from numbers import Real
from typing import Any

import numpy as np

from helpers.exercises import _code, _evidence
from helpers.exercises._attempt import Attempt, reference
from helpers.exercises._diagnosis import diagnose
from helpers.exercises._diagnosis.finding import TRUNCATION
from helpers.exercises._exercise import Exercise, Function, Question, Task
from helpers.exercises._notes import Verdict
from helpers.exercises._numbers import as_numbers
from helpers.exercises._trial import harmless_exit

_HELP = "If you get stuck, there are hints below."


def judge(exercise: Exercise, answer: object) -> Verdict:
    if answer is ... or answer is None:
        return _unattempted()
    if isinstance(exercise, Question):
        return _judge_reply(exercise, answer)
    assert isinstance(exercise, Task)
    if not callable(answer):
        advice = (
            f'Pass the function itself, without calling it: `check("{exercise.name}", '
            f"{exercise.solution.__name__})`."
        )
        return Verdict("incorrect", advice, mistake="not_a_function")
    # A wrong result may be any float, so the sums that compare it may overflow or give NaN.
    with harmless_exit(), np.errstate(all="ignore"):
        return _judge_function(exercise, answer)


def _unattempted(todo: str = "Replace the `...` with your answer") -> Verdict:
    return Verdict("unattempted", f"{todo}, then run it again. {_HELP}")


def _judge_reply(question: Question, reply: object) -> Verdict:
    if isinstance(question.answer, str):
        reply = reply.strip(" ().").lower() if isinstance(reply, str) else None
        letters = sorted([question.answer, *question.wrong])
        if reply not in letters:
            choices = ", ".join(f'`"{letter}"`' for letter in letters)
            return Verdict("incorrect", f"Answer with one letter in quotes: {choices}.")
    elif not isinstance(reply, Real):
        return Verdict("incorrect", "Answer with one number, without quotes.")

    def is_reply(known: Any) -> bool:
        if (number := as_numbers(reply)) is not None:
            return math.isclose(number, known, rel_tol=0.005)  # forgives rounding to three digits
        return bool(reply == known)

    if is_reply(question.answer):
        return Verdict("correct", question.explanation)
    for known, (mistake, advice) in question.wrong.items():
        if is_reply(known):
            return Verdict("incorrect", advice, mistake=mistake)
    return Verdict("incorrect", f"That is not the number. {_HELP}")


def _judge_function(task: Task, answer: Function) -> Verdict:
    attempt = Attempt(task, answer)
    trials = attempt.trials
    if all(t.result is ... or isinstance(t.error, NotImplementedError) for t in trials):
        return _unattempted()
    if _code.is_empty(answer) and all(t.result is None and t.error is None for t in trials):
        return _unattempted()
    if task.starter and all(
        attempt.agrees(task.starter, i) and t.changed == reference(task, task.starter, i).changed
        for i, t in enumerate(trials)
    ):
        return _unattempted("This still acts exactly like the code you were given. Repair it")

    changed = next((task.parameters[t.changed[0]] for t in trials if t.changed), None)
    in_place = changed and (
        f" Your function changed its argument `{changed}`, which belongs to the caller. "
        f"`{changed} -= …` and `{changed}[i] = …` work in place: make a new array instead."
    )
    if attempt.failures:
        mistake, advice, shown = diagnose(attempt)
        evidence = _evidence.of_failure(attempt, attempt.first if shown is None else shown)
        if in_place and mistake in (None, TRUNCATION):  # a new array would hold floats
            mistake = "changed_input"
        return Verdict("incorrect", advice + (in_place or ""), evidence, mistake)
    if in_place:
        return Verdict("incorrect", f"The results are right.{in_place}", mistake="changed_input")
    praise = f"It passed all {len(trials)} test inputs. {task.explanation}"
    return Verdict("correct", praise, _evidence.of_success(attempt))
