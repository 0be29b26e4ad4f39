"""Written answers, in a lesson's own kernel and below all the cells above their exercises."""

import pytest

from helpers._kit.checker import Task
from tests.lessons.course import EXERCISES
from tools.benchmarks.answers import Answer, measured, written_answers
from tools.benchmarks.judgement import judged
from tools.contents import numbered

pytestmark = [pytest.mark.slow, pytest.mark.lesson("01")]  # `make bench` does this for every lesson


def test_no_function_is_misjudged_and_no_experiment_fails():
    answers = written_answers("seen_answers.toml")
    functions = [one for one in answers if isinstance(EXERCISES[one.exercise], Task)]
    verdicts = list(measured(functions, judged, numbered(["01"])))
    assert len(verdicts) > 10
    for answer, verdict in verdicts:
        assert (verdict["outcome"] == "correct") == (answer.fault is None), verdict["message"]


def test_a_slip_is_found_and_a_crash_has_its_shapes_below_the_houses():
    slip = """
def line_through(x1, y1, x2, y2):
    theta1 = (y2 - y1) / x2 - x1
    return y1 - theta1 * x1, theta1"""
    crash = """
def best_intercept(x, y, theta1, candidates):
    return cost(x, y, candidates, theta1)"""
    answers = [Answer("line_through", slip), Answer("best_intercept", crash)]
    first, second = (
        verdict["message"] for _, verdict in measured(answers, judged, numbered(["01"]))
    )
    assert "check the brackets" in first
    assert "candidates is an array of shape (3,)" in second
