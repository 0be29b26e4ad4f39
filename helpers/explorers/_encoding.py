"""Explorers of target encoding (lessons 08, 09 and 10)."""

from collections.abc import Hashable, Sequence
from functools import partial

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._inputs import Floats, require_paired
from helpers._moves import encoding as moves
from helpers.encoding import m_estimate
from helpers.explorers import _controls as controls
from helpers.explorers import _parts as parts
from helpers.explorers._explorer import Explorer
from helpers.explorers._parts import Marks, moving
from helpers.plots._style import BLUE, GREY, RED, label
from helpers.regression import rmse

# Where codes are worked out beforehand: a log scale that also has a place for "none at all".
_COARSE_M = (0, 0.1, 0.3, 0.6, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
# Elsewhere, also the other numbers that a reader might work with by hand.
_FINE_M = sorted({*_COARSE_M, 0.2, 0.5, *range(20)})


def smoothing(keys: ArrayLike, y: ArrayLike, *, follow: Hashable | None = None) -> Explorer:
    """m shrinks each category's code toward the overall mean, beside the weight curve (lesson 08).

    The readout follows one category: `follow`, or else the rarest. Of more than 28 categories,
    an even spread is drawn, and the picture says so.
    """
    target, y_label = parts.column(y, "y")
    overall_mean = target.mean()
    require_paired(keys, y, "keys")
    groups = pd.Series(target).groupby(np.asarray(keys, dtype=object).ravel(), dropna=False)
    table = groups.agg(["mean", "size"]).sort_values("mean")
    means, n = table["mean"], table["size"].to_numpy(dtype=float)
    if follow is not None and follow not in means.index:
        raise ValueError(
            f"follow={follow!r} is not among the keys, such as {means.index[0]!r}. "
            "Name one of them, or leave `follow` out."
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
        dots = moving(left, "o", markersize=5, label="code")
        label(
            left,
            "Each code shrinks toward the mean",
            y_label,
            f"{which} (n)",
            legend="lower right",
        )
        right.set(xlim=(0, sizes[-1]), ylim=(-0.03, 1.05))
        curve = moving(right, color=BLUE)
        weights = moving(right, "o", markersize=5)
        label(right, "The weight n/(n + m)", "Rows in the category, n", "Weight of its own mean")
        return Marks(move, {"shifts": shifts, "dots": dots, "curve": curve, "weights": weights})

    return Explorer(draw, m=controls.stepped_slider("Smoothing m", _FINE_M, 2))


def encoded_feature(
    encoding_rows: pd.DataFrame, other_rows: pd.DataFrame, target: str, features: Sequence[str]
) -> Explorer:
    """Codes learned on some rows, against the target of the others (lesson 09)."""
    features = [features] if isinstance(features, str) else list(features)
    if not features:
        raise ValueError("features is empty. Name at least one column to encode.")
    for name in [target, *features]:
        if name not in encoding_rows or name not in other_rows:
            raise ValueError(f"{name!r} must be a column of both tables. Check its spelling.")
    known, _ = parts.column(encoding_rows[target], target)
    y, y_label = parts.column(other_rows[target], target)

    def encode(feature: str, m: float) -> Floats:
        learned = m_estimate(encoding_rows[feature].astype(object), known, m)
        codes = other_rows[feature].astype(object).map(learned)
        return np.asarray(codes.astype(float).fillna(known.mean()))

    codes = {feature: [encode(feature, m) for m in _COARSE_M] for feature in features}
    errors = {feature: [rmse(y, c) for c in codes[feature]] for feature in features}
    error_of_mean = rmse(y, np.full(len(y), known.mean()))
    move = partial(
        moves.encoded_feature,
        y=y,
        m_values=_COARSE_M,
        codes=codes,
        errors=errors,
        error_of_mean=error_of_mean,
    )

    def draw(left: Axes, right: Axes) -> Marks:
        left.axline((known.mean(), known.mean()), slope=1, color=GREY, lw=1, label="code = target")
        left.set(xlim=parts.padded([*codes.values()]), ylim=parts.padded(y))
        points = parts.cloud(left, BLUE)
        label(
            left,
            "Rows that the encoder never saw",
            f"Code for {y_label}",
            y_label,
            legend="upper left",
        )
        right.axhline(error_of_mean, color=GREY, linestyle="--", linewidth=1, label="overall mean")
        ticks = [f"{m:g}" if m < 1000 else f"{m / 1000:g}k" for m in _COARSE_M]
        right.set_xticks(range(len(_COARSE_M)), ticks, fontsize=8)
        right.set_xlim(-0.5, len(_COARSE_M) - 0.5)
        right.set_ylim(parts.padded(np.append([*errors.values()], error_of_mean), 0.1))
        curve = moving(right, color=BLUE, label="the code alone")
        chosen = moving(right, "o", markersize=9)
        label(right, "The code used as a prediction", "Smoothing m", "RMSE", legend="lower right")
        return Marks(move, {"points": points, "curve": curve, "chosen": chosen})

    return Explorer(
        draw,
        feature=controls.menu("Feature", features),
        m=controls.stepped_slider("Smoothing m", _COARSE_M, 0.6),
    )


def leak(y: ArrayLike) -> Explorer:
    """Encode categories that mean nothing, and look for the target in the codes (lesson 10).

    A random three quarters of the rows are for training. The rest are fresh.
    """
    y, y_label = parts.column(y, "y")
    if len(y) < 20:
        raise ValueError(f"y needs at least 20 rows to be split and folded, but it has {len(y)}.")
    y = np.random.default_rng(0).permutation(y)
    folds = np.random.default_rng(1).permutation(len(y)) % 5
    move = partial(moves.leak, y=y, folds=folds, training_size=round(0.75 * len(y)))
    counts = [count for count in (2, 5, 10, 30, 100, 300, 1000) if count < len(y)] + [len(y)]

    def draw(left: Axes, right: Axes) -> Marks:
        training, fresh = parts.cloud(left, RED), parts.cloud(right, BLUE)
        for ax, title in [(left, "Rows that train the model"), (right, "Fresh rows")]:
            ax.set(xlim=(-0.05, 1.05), ylim=parts.padded(y))
            ax.set_xticks([0, 1], ["lowest", "highest"])
            label(ax, title, "Code, stretched to fill the axis", y_label)
        return Marks(move, {"training": training, "fresh": fresh})

    return Explorer(
        draw,
        categories=controls.stepped_slider("Meaningless categories", counts, counts[-2]),
        m=controls.stepped_slider("Smoothing m", _FINE_M, 1),
        scheme=controls.menu(
            "Scheme", ["same rows", "encoding split", "cross-fitted", "leave-one-out"]
        ),
    )
