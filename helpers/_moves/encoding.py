"""Target encoding (lessons 08, 09 and 10)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from helpers._inputs import Floats
from helpers._moves.frame import Frame, number, segments

Integers = NDArray[np.int64]


def smoothing(
    m: float,
    *,
    n: Floats,
    own_mean: Floats,
    overall_mean: float,
    followed: int,
    name: str,
    sizes: Floats,
    remark: str,
) -> Frame:
    """n, own_mean: of the categories that are drawn. followed, name: the one in the readout."""
    weight, rows = n / (n + m), np.arange(len(n), dtype=float)
    codes = weight * own_mean + (1 - weight) * overall_mean
    return Frame(
        f"{name}: n = {n[followed]:,.0f}, "
        f"weight {number(weight[followed], 3)}, code {number(codes[followed])}\n"
        f"Its own mean is {number(own_mean[followed])}, "
        f"and the overall mean is {number(overall_mean)}.{remark}",
        {
            "shifts": (segments(own_mean, codes), segments(rows, rows)),
            "dots": (codes, rows),
            "curve": (sizes, sizes / (sizes + m)),
            "weights": (n, weight),
        },
    )


def encoded_feature(
    feature: str,
    m: float,
    *,
    y: Floats,
    m_values: Sequence[float],
    codes: dict[str, list[Floats]],
    errors: dict[str, list[float]],
    error_of_mean: float,
) -> Frame:
    """codes, errors: for each feature and each of `m_values`."""
    i = m_values.index(m)
    return Frame(
        f"RMSE of the code alone: {number(errors[feature][i])}, "
        f"against {number(error_of_mean)} for the overall mean.\n"
        f"For {feature} it is lowest at m = {m_values[int(np.argmin(errors[feature]))]:g}.",
        {
            "points": (codes[feature][i], y),
            "curve": (np.arange(len(m_values)), errors[feature]),
            "chosen": ([i], [errors[feature][i]]),
        },
    )


def leak(
    categories: int, m: float, scheme: str, *, y: Floats, folds: Integers, training_size: int
) -> Frame:
    """y: shuffled, with the training rows first."""
    everyone = np.arange(len(y))
    codes = codes_by(scheme, everyone % categories, y, folds, training_size, m)
    low, high = np.nanmin(codes), np.nanmax(codes)
    varies = high - low > 1e-9 * y.std()
    stretched = (codes - low) / (high - low) if varies else codes * 0 + 0.5
    coded, trains = ~np.isnan(codes), everyone < training_size
    training, fresh = ((stretched[rows], y[rows]) for rows in (coded & trains, coded & ~trains))
    return Frame(
        f"Correlation of code and target: {_correlation(*training):z.2f} on training rows, "
        f"{_correlation(*fresh):z.2f} on fresh rows.\n"
        f"The codes run from {number(low)} to {number(high)}.",
        {"training": training, "fresh": fresh},
    )


def _correlation(codes: Floats, y: Floats) -> float:
    return 0 if np.ptp(codes) < 1e-9 or np.ptp(y) == 0 else np.corrcoef(codes, y)[0, 1]


def codes_by(
    scheme: str, keys: Integers, y: Floats, folds: Integers, training_size: int, m: float
) -> Floats:
    """Every row's code, the training rows first. Rows spent on an encoding split get NaN."""
    training = np.arange(len(y)) < training_size

    def totals(rows: NDArray[np.bool_]) -> tuple[Any, Any, float]:
        # m_estimate's formula on bare arrays: a pandas groupby per fold would slow the slider.
        sums, n = np.bincount(keys, y * rows)[keys], np.bincount(keys, rows)[keys]
        return sums, n, float(y[rows].mean())

    def blend(sums: Floats, n: Floats, overall_mean: float) -> Floats:
        unseen = np.full(len(y), overall_mean)
        return np.divide(sums + m * overall_mean, n + m, out=unseen, where=n > 0)

    if scheme == "encoding split":
        spent = training & (folds == 0)
        return np.where(spent, np.nan, blend(*totals(spent)))
    sums, n, overall_mean = totals(training)
    if scheme == "leave-one-out":
        return blend(sums - y * training, n - training, overall_mean)
    codes = blend(sums, n, overall_mean)
    if scheme == "cross-fitted":
        for fold in np.unique(folds):
            inside = training & (folds == fold)
            codes[inside] = blend(*totals(training & ~inside))[inside]
    return codes
