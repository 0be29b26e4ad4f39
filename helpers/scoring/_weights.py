"""Take the linear model's weights back from standardized columns to real units."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from helpers._inputs import Floats

Line = tuple[str, str, float, float]


def read_weights(pipeline: Any, X: pd.DataFrame) -> pd.DataFrame:
    prepare, ridge = pipeline.regressor_["prepare"], pipeline.regressor_["model"]
    theta = ridge.coef_ * pipeline.transformer_["scale"].scale_
    features = sparse.csc_array(prepare.transform(X))
    means = features.mean(axis=0)
    sigma = np.sqrt(np.maximum(features.power(2).mean(axis=0) - means**2, 0))
    lines: list[Line] = []
    for part, steps, columns in prepare.transformers_:
        if (place := prepare.output_indices_[part]).stop == place.start:
            continue
        last = steps[-1] if isinstance(steps, Pipeline) else steps
        is_date = isinstance(columns, str)
        names = [columns] if is_date else columns
        if isinstance(last, OneHotEncoder):
            prefix = "hour " if part.startswith("hour") else ""
            lines += _levels(names, last.categories_, theta[place], means[place], prefix)
        elif isinstance(last, StandardScaler):
            change = "one day later" if is_date else "one more"
            per_unit = zip(names, theta[place] / last.scale_, theta[place], strict=True)
            lines += [(name, change, weight, size) for name, weight, size in per_unit]
        else:
            sizes = zip(names, theta[place] * sigma[place], strict=True)
            lines += [(name, "a code one σ higher", size, size) for name, size in sizes]
    weights = pd.DataFrame(lines, columns=["column", "change", "weight", "per σ"])
    return weights.sort_values("per σ", key=abs, ascending=False, ignore_index=True, kind="stable")


def _levels(
    names: list[str], categories: list[Any], theta: Floats, shares: Floats, prefix: str
) -> Iterator[Line]:
    """Only differences between a column's levels mean anything, so compare with the commonest."""
    start = 0
    for name, levels in zip(names, categories, strict=True):
        weights, share = (values[start : start + len(levels)] for values in (theta, shares))
        words = ["a gap" if pd.isna(level) else f"{prefix}{level}" for level in levels]
        usual, start = share.argmax(), start + len(levels)
        for i in np.delete(np.arange(len(levels)), usual):
            weight, sigma = weights[i] - weights[usual], np.sqrt(share[i] * (1 - share[i]))
            yield name, f"{words[i]} instead of {words[usual]}", weight, weight * sigma
