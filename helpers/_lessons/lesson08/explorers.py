"""The explorer of lesson 08: how m shrinks the encoded values."""

from collections.abc import Hashable
from functools import partial

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._inputs import require_paired
from helpers._kit.figures.style import BLUE, GREY, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson08 import moves


def smoothing(keys: ArrayLike, y: ArrayLike, *, follow: Hashable | None = None) -> Explorer:
    """Show how m shrinks each category's encoded value toward the overall mean (lesson 08).

    `keys` holds each row's category. The readout describes the category `follow`, or else the
    rarest. If there are more than 28 categories, an evenly spaced selection is drawn, and the
    picture says so.
    """
    target, y_label = parts.column(y, "y")
    overall_mean = target.mean()
    require_paired(keys, y, "keys")
    groups = pd.Series(target).groupby(np.asarray(keys, dtype=object).ravel(), dropna=False)
    table = groups.agg(["mean", "size"]).sort_values("mean")
    means, n = table["mean"], table["size"].to_numpy(dtype=float)
    if follow is not None and follow not in means.index:
        raise ValueError(
            f"follow={follow!r} is not among the categories in `keys`. "
            f"Name one of them, such as {means.index[0]!r}, or leave `follow` out."
        )
    followed = int(n.argmin()) if follow is None else means.index.get_loc(follow)
    shown = np.union1d(np.linspace(0, len(n) - 1, min(len(n), 28)).round().astype(int), [followed])
    own_mean, rows = means.to_numpy(), np.arange(len(shown), dtype=float)
    which = "Category" if len(shown) == len(n) else f"{len(shown)} of the {len(n):,} categories"
    sizes = np.linspace(0.01, 1.05 * n.max(), 300)
    move = partial(
        moves.smoothing,
        n=n[shown],
        own_mean=own_mean[shown],
        overall_mean=overall_mean,
        followed=int(np.searchsorted(shown, followed)),
        name=str(means.index[followed]),
        sizes=sizes,
        remark=f" The picture shows {which}." if len(shown) < len(n) else "",
    )

    def draw(left: Axes, right: Axes) -> Marks:
        left.axvline(overall_mean, color=GREY, linestyle="--", linewidth=1, label="overall mean")
        left.plot(own_mean[shown], rows, "o", color=GREY, fillstyle="none", label="own mean")
        names = [f"{str(means.index[i])[:24]} ({n[i]:,.0f})" for i in shown]
        left.set_yticks(rows, names, fontsize=8 if len(shown) < 24 else 7, parse_math=False)
        shifts = moving(left, linewidth=1)
        dots = moving(left, "o", markersize=5, label="encoded value")
        label(
            left,
            "Shrinkage toward the overall mean",
            y_label,
            f"{which} (n)",
            legend="lower right",
        )
        right.set(xlim=(0, sizes[-1]), ylim=(-0.03, 1.05))
        curve = moving(right, color=BLUE)
        weights = moving(right, "o", markersize=5)
        label(right, "The weight n/(n + m)", "Rows in the category, n", "Weight of its own mean")
        return Marks(move, {"shifts": shifts, "dots": dots, "curve": curve, "weights": weights})

    return Explorer(draw, m=controls.stepped_slider("Smoothing m", controls.FINE_M, 2))
