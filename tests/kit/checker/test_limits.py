"""An answer cannot run away with the time, the memory or the screen. A slow one is not endless."""

import random
import sys
import time
import tracemalloc
from dataclasses import replace

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest

from helpers._kit.checker import watch
from tests.kit.checker.cells import verdict_on
from tools.run_notebooks import run_in_a_kernel

RIGHT = "return np.mean(values**2)"


@pytest.fixture
def impatient(monkeypatch):
    limits = replace(watch.FOR_FUNCTIONS, seconds=1, seconds_in_a_while=0.2)
    monkeypatch.setattr(watch, "FOR_FUNCTIONS", limits)


def works_for(seconds):
    end = watch.work_done() + seconds
    while watch.work_done() < end:
        pass


@pytest.mark.parametrize(
    ("mistake", "body"),
    [
        ("endless_loop", "while True:\n    try:\n        values.sum()\n    except Exception: pass"),
        ("endless_loop", "while True:\n    for value in values:\n        pass"),
        ("endless_loop", "def total():\n    return values.sum()\nwhile total():\n    pass"),
        ("endless_loop", "while True:\n    plt.plot(values)\n    plt.show()"),
        ("endless_loop", "while True: pass"),
        ("endless_loop", "try:\n    while True: pass\nexcept: pass\nreturn 1"),
        ("endless_loop", "while True:\n    try:\n        values.sum()\n    except: pass"),
        ("endless_loop", "while True:\n    try:\n        while True: pass\n    except: continue"),
        (
            "endless_loop",
            "def spin():\n    while True:\n        values.sum()\n"
            "while True:\n    try:\n        spin()\n    except BaseException as e: kept = e",
        ),
        ("too_slow", "for _ in range(10**12):\n    pass"),
        ("too_slow", "while False:\n    pass\nfor _ in range(10**12):\n    pass"),
    ],
)
def test_slow_is_told_from_endless(impatient, mistake, body):
    assert verdict_on("mean_square", body, plt=plt).mistake == mistake
    assert plt.get_fignums() == []
    assert sys.gettrace() is None


def test_the_limit_on_time_is_for_all_the_inputs_together(impatient):
    calls = []
    body = f"calls.append(works_for(0.3))\n{RIGHT}"
    assert verdict_on("mean_square", body, calls=calls, works_for=works_for).mistake == "too_slow"
    assert len(calls) <= 6


@pytest.mark.parametrize(
    "body",
    [
        "i = 0\n    while i < 30:\n        sleep(0.05)\n        i += 1",  # as on a busy machine
        "for _ in range(20):\n        works_for(0.02)",
        "works_for(1.5)\n    i = 0\n    while i < 30:\n        i += 1",  # as in a first import
    ],
    ids=["waiting", "a slow for", "one slow line"],
)
def test_a_right_answer_that_takes_its_time_passes(impatient, body):
    on_the_first = f"if list(values) == [1, 3]:\n    {body}\n{RIGHT}"
    verdict = verdict_on("mean_square", on_the_first, sleep=time.sleep, works_for=works_for)
    assert verdict, verdict.message


@pytest.mark.parametrize(
    "step",
    ["path += path + [theta]", "path = np.vstack([path, path, theta])", "path += [path] * 2"],
)
def test_a_variable_that_outgrows_the_task_is_stopped_early(step):
    body = (
        f"theta = start\npath = [theta]\nfor _ in range(steps):\n    {step}\nreturn np.array(path)"
    )
    tracemalloc.start()
    verdict = verdict_on("record_path", body)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (verdict.mistake, "`path`" in verdict.prose) == ("grows_without_end", True)
    assert peak < 200e6


def test_a_huge_result_ends_the_check_at_once():
    calls = []
    verdict = verdict_on("mean_square", "calls.append(1)\nreturn np.ones(10**7)", calls=calls)
    assert (verdict.mistake, len(calls)) == ("grows_without_end", 1)


def test_another_name_for_a_table_of_the_lesson_is_no_growth():
    assert verdict_on("mean_square", f"mine = table\n{RIGHT}")


def test_an_answers_seeds_and_print_options_do_not_reach_the_lesson():
    def state():
        numpys = np.random.get_state()  # noqa: NPY002
        return repr((numpys[1].tolist(), numpys[2], random.getstate(), np.get_printoptions()))

    before = state()
    body = f"np.random.seed(7)\nrandom.seed(7)\nnp.set_printoptions(precision=1)\n{RIGHT}"
    assert verdict_on("mean_square", body, random=random)
    assert state() == before


def test_an_answer_that_plots_displays_and_asks_shows_only_its_verdict(tmp_path):
    source = f"""
import matplotlib.pyplot as plt
import numpy as np
from helpers.exercises import check

def mean_square(values):
    plt.plot(values)
    plt.show()
    plt.figure()
    display(values)
    input("Go on?")
    breakpoint()
    {RIGHT}

check("mean_square", mean_square)
"""
    cells = [source, "display(1)\nplt.plot([1])\nplt.show()"]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
    run_in_a_kernel(notebook, tmp_path)
    [verdict], afterwards = (cell.outputs for cell in notebook.cells)
    text = verdict.data["text/plain"]
    assert text.startswith("✓ Correct")
    assert text.count("while checking") == 4
    assert ["image/png" in output.data for output in afterwards] == [False, True]
