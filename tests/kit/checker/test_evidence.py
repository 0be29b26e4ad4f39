"""What a verdict shows below its advice, and how a solution reads."""

import re
from dataclasses import replace

import numpy as np
import pytest
from bs4 import BeautifulSoup

from helpers.exercises import solution
from tests.kit.checker.cells import verdict_on
from tests.lessons.course import TASKS


def test_an_unknown_slip_shows_the_smallest_input_and_guesses_nothing():
    verdict = verdict_on("standardize", "return np.round(X_new / X_train[0] / -7, 3)")
    assert verdict.mistake is None
    assert verdict.message.splitlines()[1:] == [
        " X_train  [[ 1.  10.]",
        "           [ 3.  30.]",
        "           [ 5.  80.]]",
        "   X_new  [[ 2.  20.]",
        "           [ 9.  50.]]",
        "expected  [[-0.6123724  -0.6793662]",
        "           [  3.674235   0.3396831]]",
        "   yours  [[    -0.286      -0.286]",
        "           [    -1.286      -0.714]]",
    ]


def test_of_the_generated_inputs_the_smallest_that_fails_is_shown():
    task = TASKS["mean_square"]
    shortest = min(len(values) for (values,) in task.inputs if len(values) > 6)
    verdict = verdict_on("mean_square", "return np.mean(values[:6] ** 2)")
    assert len(re.search(r"values +\[(.*?)\]", verdict.message, re.DOTALL)[1].split()) == shortest


def test_a_long_result_is_cut_short_and_its_first_difference_is_shown():
    body = """
    t = np.arange(passes * steps_per_pass) / steps_per_pass
    return np.where(np.arange(len(t)) == 100, 7, alpha / (1 + decay * t))
    """
    lines = verdict_on("decay_schedule", body).evidence.splitlines()
    assert len(lines) < 15
    assert re.fullmatch(r" *at \[100\]  expected [\d.e-]+, yours 7", lines[-1])


def test_a_wide_matrix_has_one_line_for_each_row():
    verdict = verdict_on("polynomial_features", "return x[:, None] ** np.arange(1, degree + 1)")
    rows = verdict.evidence.splitlines()[2:]
    assert [len(re.findall(r"\d[\d.e+]*", row)) for row in rows] == [6] * 4
    assert len({len(row.rstrip("]")) for row in rows}) == 1


@pytest.mark.parametrize(
    ("name", "body", "edit"),
    [
        ("cost", "return np.mean((X @ theta + y) ** 2) / 2", "X @ theta - y"),
        ("cost", "return np.mean((X @ theta - y) ** 2)", "divide by 2m"),
        ("is_diverging", "return np.any(costs[1:] > costs[:-1] * (1 + 1e-9))", "np.isfinite"),
    ],
    ids=["an edit", "a known mistake", "a situation"],
)
def test_what_to_change_is_folded_away(name, body, edit):
    page = BeautifulSoup(verdict_on(name, body)._repr_html_(), "html.parser")
    assert edit in page.select_one("details:not([open])").extract().text
    assert edit not in page.text


def test_what_is_expected_is_the_lessons_own_convention():
    # It keeps to log1p, which is accepted, and goes wrong only at one level.
    body = """
    margin = np.quantile(np.abs(np.log1p(held_out) - np.log1p(prices)), min(level, 0.8))
    return np.expm1(np.log1p(guesses) - margin), np.expm1(np.log1p(guesses) + margin)
    """
    low, _ = TASKS["price_range"].solution(*TASKS["price_range"].inputs[1])
    assert re.search(rf"expected +\[\[ *{low[0]:.7g}\]", verdict_on("price_range", body).evidence)


def test_an_answer_must_keep_to_one_convention():
    body = "return (X_new - X_train.mean(axis=0)) / X_train.std(axis=0, ddof=len(X_train) % 2)"
    assert verdict_on("standardize", body).status == "incorrect"


def test_the_block_scrolls_and_never_wraps():
    assert "white-space: pre; overflow-x: auto" in verdict_on("cost", "return 1")._repr_html_()


def test_the_learners_text_stays_text():
    for body in ["raise ValueError('<script>`$x$`')", "return '<script>'", "print('<script>')"]:
        html = verdict_on("cost", body)._repr_html_()
        assert "<script>" not in html
        assert "&lt;script&gt;" in html


def test_a_solution_keeps_its_comments():
    assert "(1 + 1e-9)  # by more than a billionth" in solution("is_diverging").verbatim


def with_an_annotation(
    values: np.ndarray,
) -> float:
    # Square first.
    return np.mean(values**2)


def without_one(values):
    # Square first.
    return np.mean(values**2)


@pytest.mark.parametrize("function", [with_an_annotation, without_one])
def test_a_solution_is_shown_under_a_plain_first_line(function):
    shown = replace(TASKS["mean_square"], solution=function).shown_solution()
    assert shown.splitlines() == [
        f"def {function.__name__}(values):",
        "    # Square first.",
        "    return np.mean(values**2)",
    ]
