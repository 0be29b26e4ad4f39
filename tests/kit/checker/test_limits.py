"""An answer cannot run away with the time, the memory or the screen. A slow one is not endless."""

import time
import tracemalloc
from dataclasses import replace

import matplotlib.pyplot as plt
import nbformat
import pytest

from helpers._kit.checker import attempt, watch
from tests.kit.checker.cells import verdict_on
from tools.run_notebooks import run_in_a_kernel

RIGHT = "return np.mean(values**2)"


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(
        attempt, "_WATCH", replace(attempt._WATCH, seconds=1, seconds_in_a_while=0.2)
    )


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
        ("too_slow", "for _ in range(10**12):\n    pass"),
        ("too_slow", "while False:\n    pass\nfor _ in range(10**12):\n    pass"),
    ],
)
def test_slow_is_told_from_endless(impatient, mistake, body):
    assert verdict_on("mean_square", body, plt=plt).mistake == mistake
    assert plt.get_fignums() == []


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
