"""The explorer of lesson 09: a feature's encoded values, on other rows."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from helpers._inputs import Floats
from helpers._kit.figures.style import BLUE, GREY, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson09 import moves
from helpers.encoding import m_estimate
from helpers.regression import rmse


def encoded_feature(
    encoding_rows: pd.DataFrame, other_rows: pd.DataFrame, target: str, features: Sequence[str]
) -> Explorer:
    """An encoding learned on some rows, against the target of the others (lesson 09)."""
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

    codes = {feature: [encode(feature, m) for m in controls.COARSE_M] for feature in features}
    errors = {feature: [rmse(y, c) for c in codes[feature]] for feature in features}
    error_of_mean = rmse(y, np.full(len(y), known.mean()))
    move = partial(
        moves.encoded_feature,
        y=y,
        m_values=controls.COARSE_M,
        codes=codes,
        errors=errors,
        error_of_mean=error_of_mean,
    )

    def draw(left: Axes, right: Axes) -> Marks:
        left.axline(
            (known.mean(), known.mean()), slope=1, color=GREY, lw=1, label="encoded value = target"
        )
        left.set(xlim=parts.padded([*codes.values()]), ylim=parts.padded(y))
        points = parts.cloud(left, BLUE)
        label(
            left,
            "Rows that the encoder never saw",
            "Encoded value",
            y_label,
            legend="upper left",
        )
        right.axhline(error_of_mean, color=GREY, linestyle="--", linewidth=1, label="overall mean")
        ticks = [f"{m:g}" if m < 1000 else f"{m / 1000:g}k" for m in controls.COARSE_M]
        right.set_xticks(range(len(controls.COARSE_M)), ticks, fontsize=8)
        right.set_xlim(-0.5, len(controls.COARSE_M) - 0.5)
        right.set_ylim(parts.padded(np.append([*errors.values()], error_of_mean), 0.1))
        curve = moving(right, color=BLUE, label="encoded value")
        chosen = moving(right, "o", markersize=9)
        label(
            right, "The encoded value as a prediction", "Smoothing m", "RMSE", legend="lower right"
        )
        return Marks(move, {"points": points, "curve": curve, "chosen": chosen})

    return Explorer(
        draw,
        feature=controls.menu("Feature", features),
        m=controls.stepped_slider("Smoothing m", controls.COARSE_M, 0.6),
    )
