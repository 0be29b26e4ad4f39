"""What moves in the explorer of lesson 10."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from helpers._inputs import Floats
from helpers._kit.sliders.frame import Frame, number

Integers = NDArray[np.int64]


def leak(
    categories: int, m: float, scheme: str, *, y: Floats, folds: Integers, training_size: int
) -> Frame:
    """y: shuffled, with the training rows first."""
    everyone = np.arange(len(y))
    codes = codes_by(scheme, everyone % categories, y, folds, training_size, m)
    low, high = np.nanmin(codes), np.nanmax(codes)
    varies = high - low > 1e-9 * y.std()
    stretched = (codes - low) / (high - low) if varies else codes * 0 + 0.5
    encoded, trains = ~np.isnan(codes), everyone < training_size
    training, test = ((stretched[rows], y[rows]) for rows in (encoded & trains, encoded & ~trains))
    return Frame(
        f"Correlation of encoding and target: {_correlation(*training):z.2f} on training rows, "
        f"{_correlation(*test):z.2f} on test rows.\n"
        f"The encoded values run from {number(low)} to {number(high)}.",
        {"training": training, "test": test},
    )


def _correlation(codes: Floats, y: Floats) -> float:
    return 0 if np.ptp(codes) < 1e-9 or np.ptp(y) == 0 else np.corrcoef(codes, y)[0, 1]


def codes_by(
    scheme: str, keys: Integers, y: Floats, folds: Integers, training_size: int, m: float
) -> Floats:
    """Every row's encoded value, the training rows first. The encoding split's rows get NaN."""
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
