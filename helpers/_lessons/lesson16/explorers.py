"""The explorers of lesson 16: a threshold for warnings, and an encoding from earlier days."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._inputs import Floats, as_vector, require_paired
from helpers._kit.figures.style import BLACK, BLUE, GREY, ORANGE, SKY, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson16 import moves

_M = [m for m in controls.COARSE_M if m > 0]  # a first flight has only the prior


def threshold(late: ArrayLike, chances: ArrayLike) -> Explorer:
    """A threshold on predicted probabilities, beside its point on the ROC curve (lesson 16)."""
    is_late = _binary(late) == 1
    h, _ = parts.column(chances, "chances")
    require_paired(chances, late, "chances")
    low, high = min(0, h.min()), h.max()

    def draw(left: Axes, right: Axes) -> Marks:
        bins = np.linspace(low, high, 41).tolist()
        for rows, colour, name in [(~is_late, SKY, "on time"), (is_late, ORANGE, "late")]:
            left.hist(h[rows], bins, color=colour, alpha=0.9, label=name)
        top = left.get_ylim()[1]
        left.set(xlim=parts.padded([low, high], 0.03), ylim=(0, top))
        steps = np.linspace(low, high, 200)[:, np.newaxis]
        right.plot(*(100 * (h[rows] >= steps).mean(axis=1) for rows in (~is_late, is_late)))
        right.plot([0, 100], [0, 100], ":", color=GREY, label="guessing")
        right.set(xlim=(-3, 103), ylim=(-3, 103))
        lines = {"line": moving(left, color=BLACK), "point": moving(right, "o", markersize=9)}
        axes = "Predicted probability of being late", "Flights"
        label(left, "Flights right of the line are warned", *axes, legend="upper right")
        axes = "False positive rate (%)", "True positive rate (%)"
        label(right, "More warnings, more false positives", *axes, legend="lower right")
        move = partial(moves.threshold, of_late=h[is_late], of_on_time=h[~is_late], top=top)
        return Marks(move, lines)

    return Explorer(draw, threshold=controls.slider("Threshold", low, high, is_late.mean()))


def code_through_time(
    keys: ArrayLike, late: ArrayLike, days: ArrayLike, prior: float, follow: Sequence[str]
) -> Explorer:
    """A flight's encoding from earlier days, beside the Brier score for each m (lesson 16)."""
    require_paired(keys, late, "keys")
    require_paired(days, late, "days")
    rows = _with_earlier_counts(np.asarray(keys), _binary(late), as_vector(days, "days"))
    histories = {key: rows[rows["key"] == key].drop(columns="key").to_numpy().T for key in follow}
    for key, history in histories.items():
        if not history.size:
            raise ValueError(f"{key!r} is not among the keys.")

    def brier(m: float) -> float:
        codes = (rows["k"] + m * prior) / (rows["n"] + m)
        return float(np.mean((codes - rows["late"]) ** 2))

    briers = {m: brier(m) for m in _M}
    move = partial(moves.code_through_time, histories=histories, prior=prior, briers=briers)

    def draw(left: Axes, right: Axes) -> Marks:
        left.axhline(prior, color=GREY, linestyle="--", linewidth=1.2, label="prior")
        left.set(xlim=parts.padded(rows["day"], 0.02), ylim=(-0.06, 1.28))
        left.set_yticks(np.linspace(0, 1, 6))
        right.semilogx(_M, [*briers.values()], color=BLUE)
        right.set(xlim=(_M[0] / 1.5, _M[-1] * 1.5), ylim=parts.padded([*briers.values()], 0.1))
        lines = {
            "outcomes": moving(left, "|", color=BLUE, label="a flight"),
            "code": moving(left, label="encoding"),
            "point": moving(right, "o", markersize=9),
        }
        axes = "Day of the year", "Late (1) or on time (0)"
        label(left, "The encoding uses earlier days only", *axes, legend=None)
        left.legend(loc="upper left", ncols=3, columnspacing=0.8, handlelength=1.5)
        label(right, "The error over all flights", "Smoothing m", "Brier score")
        return Marks(move, lines)

    return Explorer(
        draw,
        flight=controls.menu("Flight", follow),
        m=controls.stepped_slider("Smoothing m", _M, 20),
    )


def _binary(late: ArrayLike) -> Floats:
    outcomes = as_vector(late, "late")
    if set(outcomes) != {0, 1}:
        raise ValueError("late must hold only 0s and 1s, and some of each.")
    return outcomes


def _with_earlier_counts(keys: ArrayLike, late: Floats, days: Floats) -> pd.DataFrame:
    """By day. n counts the rows of the same category on earlier days, and k the late ones."""
    rows = pd.DataFrame({"key": keys, "day": days, "late": late}).sort_values("day")
    daily = rows.groupby(["key", "day"], dropna=False)["late"].agg(n="size", k="sum")
    return rows.join(daily.groupby("key", dropna=False).cumsum() - daily, on=["key", "day"])
