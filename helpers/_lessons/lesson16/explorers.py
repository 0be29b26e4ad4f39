"""The explorer of lesson 16: an encoding from earlier days."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._inputs import Floats, as_binary, as_vector, require_paired
from helpers._kit.figures.style import BLUE, GREY, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson16 import moves

_M = [m for m in controls.COARSE_M if m > 0]  # a first flight has only the prior


def code_through_time(
    keys: ArrayLike, late: ArrayLike, days: ArrayLike, prior: float, follow: Sequence[str]
) -> Explorer:
    """A flight's encoding from earlier days, beside the Brier score for each m (lesson 16)."""
    require_paired(keys, late, "keys")
    require_paired(days, late, "days")
    rows = _with_earlier_counts(np.asarray(keys), as_binary(late, "late"), as_vector(days, "days"))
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


def _with_earlier_counts(keys: ArrayLike, late: Floats, days: Floats) -> pd.DataFrame:
    """By day. n counts the rows of the same category on earlier days, and k the late ones."""
    rows = pd.DataFrame({"key": keys, "day": days, "late": late}).sort_values("day")
    daily = rows.groupby(["key", "day"], dropna=False)["late"].agg(n="size", k="sum")
    return rows.join(daily.groupby("key", dropna=False).cumsum() - daily, on=["key", "day"])
