import sys

import numpy as np
import pytest
from bs4 import BeautifulSoup

from helpers import exercises
from helpers.exercises import _EXERCISES, check, help_with, hint, solution
from helpers.exercises._exercise import Task
from helpers.exercises._trial import run

TASKS = {name: e for name, e in _EXERCISES.items() if isinstance(e, Task)}


def right_cost(X, y, theta):
    return np.mean((X @ theta - y) ** 2) / 2


def forgets_to_return(X, y, theta):
    right_cost(X, y, theta)


def has_a_typo(X, y, theta):
    return np.dot(y, X.T)


def spoils_its_input(X, y, theta):
    y -= X @ theta
    return np.mean(y**2) / 2


def only_passes(X, y, theta):
    pass


def not_written(X, y, theta):
    raise NotImplementedError


@pytest.mark.parametrize("answer", [..., lambda X, y, theta: ..., only_passes, not_written])
def test_not_attempted(answer):
    verdict = check("cost", answer)
    assert (verdict.status, verdict.mistake) == ("unattempted", None)
    assert "not attempted yet" in verdict.message.lower()


@pytest.mark.parametrize(
    ("answer", "mistake", "words"),
    [
        (forgets_to_return, "no_return", "returned nothing"),
        (has_a_typo, "exception", "return np.dot(y, X.T)"),
        (spoils_its_input, "changed_input", "changed its argument `y`"),
        (lambda X, y: 0, "exception", "takes 2 positional arguments"),
        (lambda *_: sys.exit(), "exception", "SystemExit"),
        (lambda *case: [right_cost(*case)], "wrong_shape", "values in it are right"),
        (lambda X, y, theta: y.sum() / 0, "not_finite", "divide by zero"),
        (lambda *case: str(right_cost(*case)), "wrong_type", "single number"),
        (lambda *_: [None], "wrong_type", "holds `None`"),
        (9.33, "not_a_function", "without calling it"),
    ],
)
def test_general_faults(answer, mistake, words):
    verdict = check("cost", answer)
    assert (verdict.status, verdict.mistake, bool(verdict)) == ("incorrect", mistake, False)
    assert words in verdict.message
    assert check("cost", right_cost)  # whatever that answer did, the next one is unaffected


def test_an_unknown_slip_shows_the_smallest_input_and_guesses_nothing():
    verdict = check("cost", lambda *case: right_cost(*case) + 1)
    assert verdict.mistake is None
    assert [" ".join(line.split()) for line in verdict.message.splitlines()[1:]] == [
        "X [[1, 1], [1, 2], [1, 3]]",
        "y [2, 4, 6]",
        "theta [0, 0]",
        "expected 9.333333",
        "yours 10.33333",
    ]


def test_matching_a_mistake_on_one_input_is_not_enough():
    assert check("cost", lambda X, y, theta: 84).mistake is None


def test_the_learners_text_stays_text():
    def raises_markup(X, y, theta):
        raise ValueError("<script>`$x$`</script>")

    for answer in (raises_markup, lambda *_: "<script>"):
        html = check("cost", answer)._repr_html_()
        assert "<script>" not in html
        assert "&lt;script&gt;" in html


@pytest.mark.parametrize(
    ("name", "reply", "status"),
    [
        ("read_contours", " C ", "correct"),
        ("read_contours", "z", "incorrect"),
        ("read_contours", np.array([1, 2]), "incorrect"),
        ("choose_m", np.float64(12), "correct"),
        ("choose_m", "12", "incorrect"),
        ("choose_m", np.nan, "incorrect"),
    ],
)
def test_replies(name, reply, status):
    verdict = check(name, reply)
    assert (verdict.status, verdict.mistake) == (status, None)


def test_hints_come_one_at_a_time(monkeypatch):
    monkeypatch.setattr(exercises, "_hints_asked", exercises.Counter())
    first, second = _EXERCISES["cost"].hints
    one, two, again = (hint("cost").message for _ in range(3))
    assert first in one
    assert second not in one
    assert second in two
    assert 'solution("cost")' in two
    assert again == two


@pytest.mark.parametrize("name", _EXERCISES)
def test_help_holds_every_hint_and_then_the_solution_all_shut(name):
    page = BeautifulSoup(help_with(name)._repr_html_(), "html.parser")
    *hints, answer = page.find_all("details")
    assert [fold.div.text for fold in hints] == [h.replace("`", "") for h in _EXERCISES[name].hints]
    assert answer.pre.text == solution(name).verbatim
    assert not page.select("details[open]")
    assert repr(help_with(name)).endswith(f"Hint {len(hints)}, Solution.")


def test_a_mistyped_name_suggests_the_right_one():
    with pytest.raises(ValueError, match="one of: gradient"):
        solution("gradiant")


@pytest.mark.parametrize("name", TASKS)
def test_no_mistake_is_known_only_by_its_errors(name):
    # Any answer that always raised the same kind of error would be given its diagnosis.
    for mistake in TASKS[name].mistakes:
        for replica in mistake.replicas:
            assert any(run(replica, case).error is None for case in TASKS[name].inputs), (
                mistake.name
            )
