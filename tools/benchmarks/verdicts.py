"""Time the checker's verdicts, beside drawing one plain figure as a lesson's cell does."""

import time
from collections.abc import Callable
from functools import partial
from statistics import median

import matplotlib.pyplot as plt
import numpy as np
from IPython.core.pylabtools import print_figure

from helpers._kit.checker import Task
from helpers._lessons import all_exercises
from helpers.exercises import check
from tools.benchmarks.answers import Answer, measured, written_answers

MOST_FIGURES = 15
_BEYOND_REPAIR = "Long, and beyond repair"
TASKS = {name: one for name, one in all_exercises().items() if isinstance(one, Task)}


def seconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def draw_a_figure() -> None:
    figure, ax = plt.subplots()
    ax.scatter(*np.random.default_rng(0).normal(size=(2, 200)))
    print_figure(figure, "png")
    plt.close(figure)


def beyond_repair(name: str) -> Answer:
    """The solution with twelve more steps and variables, so that every diagnosis runs in vain."""
    source = TASKS[name].shown_solution().replace(f"def {name}(", "def inner(")
    header, *body = source.splitlines()
    lines = [TASKS[name].header, *(f"    {line}" for line in [header, *body])]
    lines.append(f"    r0 = np.array(inner({', '.join(TASKS[name].parameters)}), dtype=float)")
    lines += [f"    r{i + 1} = np.cos(r{i} * 2 + 1) - r{i} / 3" for i in range(12)]
    return Answer(name, "\n".join([*lines, "    return r12\n"]), _BEYOND_REPAIR)


def time_to_check(name: str, answer: object) -> float:
    return seconds(partial(check, name, answer))


def main() -> None:
    plt.switch_backend("agg")
    answers = [*written_answers("answers.toml"), *map(beyond_repair, TASKS)]
    groups: dict[str, list[float]] = {"Right": [], "Wrong": [], _BEYOND_REPAIR: []}
    for answer, taken in measured(answers, time_to_check):
        label = "Wrong" if answer.fault else "Right"
        groups[_BEYOND_REPAIR if answer.fault == _BEYOND_REPAIR else label].append(taken)
    figure = median(seconds(draw_a_figure) for _ in range(9))
    print(f"One figure takes {1000 * figure:.0f} ms.\n")
    print("| Answers | Count | Median (ms) | Slowest (ms) | Slowest, in figures |")
    print("|---|--:|--:|--:|--:|")
    slowest = 0.0
    for label, times in groups.items():
        slowest = max(slowest, *times)
        row = f"{1000 * median(times):.0f} | {1000 * max(times):.0f} | {max(times) / figure:.1f}"
        print(f"| {label} | {len(times)} | {row} |")
    if slowest > MOST_FIGURES * figure:
        raise SystemExit(f"Too slow: no verdict may take longer than {MOST_FIGURES} figures.")


if __name__ == "__main__":
    main()
