"""Judge an answer by its behaviour, and name a mistake only when the behaviour proves it."""

import dis
import inspect
import math
from collections.abc import Sequence
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from helpers.exercises._exercise import Exercise, Function, Question, Task
from helpers.exercises._notes import Verdict
from helpers.exercises._trial import Trial, close, run

_DOING_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}
_HELP = "If you get stuck, there are hints below."


def judge(exercise: Exercise, answer: object) -> Verdict:
    if answer is ... or answer is None:
        return _unattempted()
    if isinstance(exercise, Question):
        return _judge_reply(exercise, answer)
    assert isinstance(exercise, Task)
    return _judge_function(exercise, answer)


def _unattempted(todo: str = "Replace the `...` with your answer") -> Verdict:
    return Verdict("unattempted", f"{todo}, then run the cell again. {_HELP}")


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
        if isinstance(reply, Real):
            return math.isclose(reply, known, rel_tol=0.005)  # forgives rounding to three digits
        return bool(reply == known)

    if is_reply(question.answer):
        return Verdict("correct", question.explanation)
    for known, (mistake, advice) in question.wrong.items():
        if is_reply(known):
            return Verdict("incorrect", advice, mistake=mistake)
    return Verdict("incorrect", f"That is not the number. {_HELP}")


def _judge_function(task: Task, answer: object) -> Verdict:
    names = list(inspect.signature(task.solution).parameters)
    if not callable(answer):
        advice = (
            f'Pass the function itself, without calling it: `check("{task.name}", '
            f"{task.solution.__name__})`."
        )
        return Verdict("incorrect", advice, mistake="not_a_function")

    trials = _run_all(task, answer)
    if all(t.result is ... or isinstance(t.error, NotImplementedError) for t in trials):
        return _unattempted()
    if _is_empty(answer) and all(t.result is None and not t.error for t in trials):
        return _unattempted()
    if task.starter and _acts_like(trials, _run_all(task, task.starter), side_effects=True):
        return _unattempted("This still acts exactly like the code you were given. Repair it")

    conventions = [_run_all(task, right) for right in (task.solution, *task.also_correct)]
    expected = max(conventions, key=lambda runs: sum(map(Trial.agrees_with, trials, runs)))
    failures = [i for i, trial in enumerate(trials) if not trial.agrees_with(expected[i])]
    modifiers = [i for i, trial in enumerate(trials) if trial.changed]
    if not failures and not modifiers:
        warning = next((f"It gave a warning: {t.warning}" for t in trials if t.warning), "")
        return Verdict(
            "correct", f"It passed all {len(trials)} test inputs. {task.explanation}", warning
        )

    first = (failures or modifiers)[0]
    mistake, advice = _known_mistake(task, trials) or _symptom(trials, expected, failures)
    if modifiers:
        changed = names[trials[modifiers[0]].changed[0]]
        in_place = (
            f"Your function changed its argument `{changed}`, which belongs to the caller. "
            f"`{changed} -= …` and `{changed}[i] = …` work in place: make a new array instead."
        )
        mistake, advice = mistake or "changed_input", f"{advice} {in_place}".strip()
    evidence = (
        _evidence(names, task.cases[first], expected[first], trials[first]) if failures else ""
    )
    return Verdict("incorrect", advice, evidence, mistake)


def _run_all(task: Task, function: Function) -> list[Trial]:
    return [run(function, case) for case in task.cases]


def _is_empty(function: Function) -> bool:
    """Whether the body is only `...`, `pass` or a docstring."""
    return inspect.isfunction(function) and all(
        step.opname in _DOING_NOTHING for step in dis.get_instructions(function)
    )


def _acts_like(ours: Sequence[Trial], theirs: Sequence[Trial], side_effects: bool = False) -> bool:
    return all(
        one.agrees_with(other) and (one.changed == other.changed or not side_effects)
        for one, other in zip(ours, theirs, strict=True)
    )


def _known_mistake(task: Task, trials: Sequence[Trial]) -> tuple[str, str] | None:
    for mistake in task.mistakes:
        if any(_acts_like(trials, _run_all(task, replica)) for replica in mistake.replicas):
            return mistake.name, mistake.advice
    return None


def _symptom(
    trials: Sequence[Trial], expected: Sequence[Trial], failures: Sequence[int]
) -> tuple[str | None, str]:
    """What can be said for certain about the first failure, with no guess at its cause."""
    if not failures:
        return None, "The results are right."
    trial, wanted = trials[failures[0]], expected[failures[0]].numbers
    assert wanted is not None
    if trial.error:
        return "exception", "Your function stopped with an error."
    if trial.result is None:
        return "no_return", (
            "Your function returned nothing. End it with `return` and the result: "
            "computing or printing a value does not hand it back."
        )
    if isinstance(trial.result, list | tuple) and any(item is None for item in trial.result):
        return "wrong_type", "The result holds `None` where there should be a number."
    if trial.numbers is None:
        return (
            "wrong_type",
            f"The result should be {_shape(wanted.shape)}, but it is something else.",
        )
    if trial.numbers.shape != wanted.shape:
        same = trial.numbers.size == wanted.size and close(trial.numbers.ravel(), wanted.ravel())
        return "wrong_shape", (
            f"The result should be {_shape(wanted.shape)}, but yours is "
            f"{_shape(trial.numbers.shape)}.{' The values in it are right.' if same else ''}"
        )
    if not np.isfinite(trial.numbers).all():
        return "not_finite", "The result holds NaN (not a number) or infinity."
    passed = len(trials) - len(failures)
    return None, (
        f"It passed {passed} of {len(trials)} test inputs, and the slip is not one that the "
        "checker knows. Work through this one by hand, and compare each step with your code."
    )


def _shape(shape: tuple[int, ...]) -> str:
    return f"an array of shape {shape}" if shape else "a single number"


def _evidence(names: Sequence[str], case: Sequence[Any], expected: Trial, trial: Trial) -> str:
    rows = [(name, _show(value)) for name, value in zip(names, case, strict=True)]
    rows.append(("expected", _show(expected.result)))
    if trial.error:
        rows.append(("error", f"{type(trial.error).__name__}: {trial.error}"[:400]))
        rows.append(("at", trial.learners_line()))
    else:
        rows += [("yours", _show(trial.result)), ("warning", trial.warning or "")]
    width = max(len(name) for name, text in rows if text)
    return "\n".join(f"{name:>{width}}  {text}" for name, text in rows if text)


def _show(value: Any) -> str:
    if isinstance(value, pd.Series):
        return f"{_show(value.to_numpy())} with index {_show(value.index.to_numpy())}"
    if isinstance(value, np.ndarray | np.generic):
        return _show(value.tolist())
    if isinstance(value, list | tuple):
        items = [_show(item) for item in value[:12]] + ["…"] * (len(value) > 12)
        return f"[{', '.join(items)}]"
    if isinstance(value, float):
        return f"{value:.7g}"
    return str(value.__doc__ if inspect.isfunction(value) else repr(value))[:200]
