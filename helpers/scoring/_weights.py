"""Take a linear model's weights back from standardized columns to real units."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.linear_model import Ridge
from sklearn.pipeline import Pipeline

from helpers._inputs import Floats

Line = tuple[str, str, float, float]


def read_weights(pipeline: Any, X: pd.DataFrame) -> pd.DataFrame:
    steps = getattr(pipeline, "regressor_", pipeline)
    prepare, theta = steps["prepare"], steps["model"].coef_.ravel()
    if isinstance(
        steps["model"], Ridge
    ):  # in the others, the target's scale only moves the intercept
        sigma = pipeline.transformer_["scale"].scale_
        theta = theta if sigma is None else theta * sigma
    features = sparse.csc_array(prepare.transform(X), dtype=float)
    means = features.mean(axis=0)
    per_sigma = theta * np.sqrt(np.maximum(features.power(2).mean(axis=0) - means**2, 0))

    lines: list[Line] = []
    for part, transformer, columns in prepare.transformers_:
        place = prepare.output_indices_[part]
        if place.stop == place.start:
            continue
        kind, names = part.split()[0], np.atleast_1d(columns).tolist()
        if kind in ("numbers", "days"):
            change = "one day later" if kind == "days" else "one more"
            weights = theta[place] / transformer["standardscaler"].scale_
        elif kind == "gaps":
            change, weights = "missing instead of the median", theta[place]
        elif kind == "codes":
            change, weights = "an encoded value one σ higher", per_sigma[place]
        else:
            encoder = transformer[-1] if isinstance(transformer, Pipeline) else transformer
            prefix = "hour " if kind == "hour" else ""
            lines += _levels(names, encoder.categories_, theta[place], means[place], prefix)
            continue
        lines += zip(names, [change] * len(names), weights, per_sigma[place], strict=True)
    table = pd.DataFrame(lines, columns=["column", "change", "weight", "per σ"])
    return table.sort_values("per σ", key=abs, ascending=False, ignore_index=True, kind="stable")


def _levels(
    names: list[str], categories: list[Any], theta: Floats, shares: Floats, prefix: str
) -> Iterator[Line]:
    """Only differences between a column's levels mean anything, so compare with the commonest."""
    start = 0
    for name, levels in zip(names, categories, strict=True):
        weights, share = (values[start : start + len(levels)] for values in (theta, shares))
        words = ["missing" if pd.isna(level) else f"{prefix}{level}" for level in levels]
        usual, start = share.argmax(), start + len(levels)
        for i in np.delete(np.arange(len(levels)), usual):
            weight, sigma = weights[i] - weights[usual], np.sqrt(share[i] * (1 - share[i]))
            yield name, f"{words[i]} instead of {words[usual]}", weight, weight * sigma
