import itertools
import subprocess
import sys

import nbformat
import numpy as np
import pytest

from helpers import exercises
from helpers._kit.checker import diagnoses, evidence
from helpers.exercises import check, hint, solution
from tests.kit.checker.cells import verdict_on
from tests.lessons.course import EXERCISES
from tools.run_notebooks import run_in_a_kernel


def only_passes(X, y, theta):
    pass


def only_describes(X, y, theta):
    """The cost."""


def not_written(X, y, theta):
    raise NotImplementedError


@pytest.mark.parametrize(
    "answer", [..., lambda X, y, theta: ..., only_passes, only_describes, not_written]
)
def test_not_attempted(answer):
    verdict = check("cost", answer)
    assert (verdict.status, verdict.mistake) == ("unattempted", None)
    assert "not attempted yet" in verdict.message.lower()


def test_a_result_in_place_of_the_function():
    verdict = check("cost", 9.33)
    assert (verdict.mistake, bool(verdict)) == ("not_a_function", False)
    assert "without calling it" in verdict.message


class Spiteful:
    def refuse(self, *arguments, **options):
        raise RuntimeError("no")

    __repr__ = __str__ = __array__ = __float__ = __eq__ = __len__ = __bool__ = refuse


def holding_itself(times):
    items = []
    items += [items] * times
    return items


ODD_VALUES = {
    "huge": 10**5000,
    "huge in a list": [1, 10**5000],
    "holds itself": holding_itself(1),
    "holds itself twice": holding_itself(2),
    "spiteful": Spiteful(),
    "spiteful in a list": [Spiteful()],
    "ragged": [1, [2, 3]],
    "endless": itertools.count(),
    "long": range(10**18),
    "wide": np.broadcast_to(0.0, (10**6, 10**6)),
    "empty": np.zeros((0, 3)),
    "complex": 1j,
    "half a character": "\ud800",
    "dates": np.array(["2026-01-01"], dtype="datetime64[D]"),
    "masked": np.ma.masked,
    "a class": np.ndarray,
}


@pytest.mark.parametrize("value", ODD_VALUES)
@pytest.mark.parametrize("name", ["cost", "gradient", "is_diverging", "choose_m", "read_contours"])
def test_check_never_raises(name, value):
    def returns(*case):
        return ODD_VALUES[value]

    def raises(*case):
        raise ValueError(ODD_VALUES[value])

    for answer in (returns, raises, ODD_VALUES[value]):
        verdict = check(name, answer)
        assert verdict.status == "incorrect"
        assert len(verdict._repr_html_().encode()) < 3000


def test_a_fault_of_the_checkers_own_costs_only_an_explanation(monkeypatch, caplog):
    def faulty(*anything):
        raise ZeroDivisionError

    monkeypatch.setattr(diagnoses, "DIAGNOSES", [faulty, *diagnoses.DIAGNOSES])
    monkeypatch.setattr(evidence, "_table", faulty)
    assert verdict_on("cost", "return np.mean((X @ theta - y) ** 2)").mistake == "no_half"
    assert verdict_on("cost", "return np.mean((X @ theta - y) ** 2) / 2")
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError] * 3
    caplog.clear()


def test_an_interrupt_gets_through():
    with pytest.raises(KeyboardInterrupt):
        verdict_on("cost", "raise KeyboardInterrupt")


def test_exit_leaves_the_kernel_alive(tmp_path):
    cells = ["from helpers.exercises import check"]
    for word in ["exit", "quit"]:
        cells += [
            f"def cost(X, y, theta):\n    {word}()\nprint(check('cost', cost).mistake)",
            f"print(type({word}).__name__, get_ipython().exit_now)",
        ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
    run_in_a_kernel(notebook, tmp_path)
    said = [cell.outputs[0].text.strip() for cell in notebook.cells[1:]]
    assert said == ["called_exit", "ZMQExitAutocall False"] * 2


def test_an_exercise_that_the_site_checks_loads_only_numpy():
    program = """
import sys
from importlib.metadata import packages_distributions
before = set(sys.modules)
def loaded():
    packages = {name.partition(".")[0] for name in set(sys.modules) - before}
    return packages & set(packages_distributions()) - {"helpers"}
from helpers.exercises import check, help_with
from helpers.publishing import all_exercises
for name, exercise in all_exercises().items():
    help_with(name)
    if exercise.is_checked_on_the_site:
        assert check(name, getattr(exercise, "solution", None) or exercise.answer)
        assert not check(name, lambda *case: case[0][0] * 2)
print(loaded())
assert check("mean_encode", all_exercises()["mean_encode"].solution)
print("pandas" in loaded())
"""
    said = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert said.splitlines() == ["{'numpy'}", "True"]


@pytest.mark.parametrize(
    ("name", "reply", "status"),
    [
        ("read_contours", " C ", "correct"),
        ("read_contours", "z", "incorrect"),
        ("read_contours", np.array([1, 2]), "incorrect"),
        ("choose_m", np.float64(12), "correct"),
        ("choose_m", "12", "incorrect"),
    ],
)
def test_replies(name, reply, status):
    verdict = check(name, reply)
    assert (verdict.status, verdict.mistake) == (status, None)


def test_hints_come_one_at_a_time(monkeypatch):
    monkeypatch.setattr(exercises, "_hints_asked", exercises.Counter())
    first, second = EXERCISES["cost"].hints
    one, two, again = (hint("cost").message for _ in range(3))
    assert first in one
    assert second not in one
    assert second in two
    assert 'solution("cost")' in two
    assert again == two


def test_a_mistyped_name_suggests_the_right_one():
    with pytest.raises(ValueError, match="one of: gradient"):
        solution("gradiant")
