"""Time each explorer from a value change to the finished PNG, beside the `interact` way."""

import time
from collections.abc import Iterator
from statistics import median
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from IPython.core.pylabtools import print_figure

from helpers import plots
from helpers._kit.sliders.picture import SIZE
from helpers.explorers import Explorer
from tools.lesson_explorers import EXPLORERS, make, position

MOVES = 20
LEAST_RATIO, LEAST_MEDIAN_RATIO = 5, 10


def random_moves(explorer: Explorer) -> Iterator[tuple[Any, Any]]:
    """Seeded moves of each control in turn, never to where it already is."""
    rng = np.random.default_rng(0)
    controls = list(explorer.controls.values())
    for move in range(MOVES):
        control = controls[move % len(controls)]
        while (value := position(control, rng.random())) == control.value:
            pass
        yield control, value


def the_interact_way(explorer: Explorer) -> None:
    """A new figure, rendered as the inline backend does it. Precomputed data is reused."""
    figure, axes = plt.subplots(1, 2, figsize=SIZE)
    explorer._draw(*axes)(**{name: c.value for name, c in explorer.controls.items()})
    print_figure(figure, "png")
    plt.close(figure)


def main() -> None:
    plt.switch_backend("agg")
    plots.use_style()
    print("| Explorer | Ours (ms) | Slowest move (ms) | `interact` way (ms) | Ratio |")
    print("|---|--:|--:|--:|--:|")
    ratios = []
    for name in EXPLORERS:
        explorer, ours, theirs = make(name), [], []
        for control, value in random_moves(explorer):
            started = time.perf_counter()
            control.value = value
            moved = time.perf_counter()
            the_interact_way(explorer)
            ours.append(1000 * (moved - started))
            theirs.append(1000 * (time.perf_counter() - moved))
        ratios.append(median(theirs) / median(ours))
        times = f"{median(ours):.0f} | {max(ours):.0f} | {median(theirs):.0f}"
        print(f"| `{name}` | {times} | {ratios[-1]:.1f} |", flush=True)
    print(f"\nLowest ratio {min(ratios):.1f}, median ratio {median(ratios):.1f}")
    if min(ratios) < LEAST_RATIO or median(ratios) < LEAST_MEDIAN_RATIO:
        raise SystemExit(f"Too slow: they must reach {LEAST_RATIO} and {LEAST_MEDIAN_RATIO}.")


if __name__ == "__main__":
    main()
