"""Judge an answer by its behaviour."""

import math

import numpy as np

from helpers.exercises import _code, _evidence
from helpers.exercises._attempt import Attempt, reference
from helpers.exercises._diagnosis import diagnose
from helpers.exercises._diagnosis.finding import TRUNCATION
from helpers.exercises._exercise import Exercise, Function, Question, Step, Task
from helpers.exercises._notes import Verdict
from helpers.exercises._numbers import as_numbers
from helpers.exercises._trial import harmless_exit

_HELP = "If you get stuck, there are hints below."


def judge(exercise: Exercise, answer: object) -> Verdict:
    if answer is ... or answer is None:
        return _unattempted()
    if isinstance(exercise, Question):
        judge_reply = _judge_letter if isinstance(exercise.answer, str) else _judge_number
        return judge_reply(exercise, answer)
    if isinstance(exercise, Step):
        from helpers.exercises._capstone import judge_step  # the others need only NumPy

        with harmless_exit(), np.errstate(all="ignore"):
            verdict = judge_step(exercise, answer)
        return _unattempted() if verdict is None else verdict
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


def _judge_letter(question: Question, reply: object) -> Verdict:
    letter = reply.strip(" ().").lower() if isinstance(reply, str) else None
    if letter == question.answer:
        return Verdict("correct", question.explanation)
    if letter in question.wrong:
        mistake, advice = question.wrong[letter]
        return Verdict("incorrect", advice, mistake=mistake)
    choices = ", ".join(f'`"{one}"`' for one in sorted([question.answer, *question.wrong]))
    return Verdict("incorrect", f"Answer with one letter in quotes: {choices}.")


def _judge_number(question: Question, reply: object) -> Verdict:
    numbers = as_numbers(reply)
    if numbers is None or numbers.size != 1:
        advice = "Answer with one number."
        if isinstance(reply, str):
            advice += " Leave out the quotes."
        return Verdict("incorrect", advice, f"yours  {_evidence.describe(reply)}")
    number, right = numbers.item(), float(question.answer)

    def is_reply(known: float) -> bool:
        is_rounded = any(number == float(f"{known:.{digits}g}") for digits in (3, 4))
        return is_rounded or math.isclose(number, known, rel_tol=question.tolerance)

    if is_reply(right):
        return Verdict("correct", question.explanation)
    general = {
        -right: ("wrong_sign", "The size is right, but the sign is not."),
        right**2: ("squared", "That is the square of the right number. Take its root."),
        right * 1000: ("constant_factor", "That is 1,000 times too large. Check the units."),
        right / 1000: ("constant_factor", "That is 1,000 times too small. Check the units."),
    }
    yours = f"yours  {number:,.7g}"
    for known, (mistake, advice) in [*question.wrong.items(), *general.items()]:
        if is_reply(known):
            return Verdict("incorrect", advice, yours, mistake)
    return Verdict("incorrect", f"That is not the number. {_HELP}", yours)


def _judge_function(task: Task, answer: Function) -> Verdict:
    attempt = Attempt(task, answer)
    trials = attempt.trials
    if all(t.is_stub for t in trials):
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
