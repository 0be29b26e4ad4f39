"""The coverage of `fit_model`'s 90% prediction intervals, on test rows that it never saw."""

import contextlib
import io
from typing import Literal

import numpy as np
import pandas as pd

from helpers.datasets import load_ames, load_autos
from helpers.scoring import fit_model

SPLITS = 10
DAYS, DAYS_AHEAD = 1000, 200


def coverage(
    train: pd.DataFrame, new: pd.DataFrame, target: str, time: str | Literal[False]
) -> list[float]:
    """The coverage of all the new rows and of each third, and the predicted over the true total."""
    with contextlib.redirect_stdout(io.StringIO()):  # progress lines would break the table
        result = fit_model(train, target, time=time).predict(new)
    inside = new[target].between(result["low"], result["high"])
    thirds = pd.qcut(result["prediction"].rank(method="first"), 3)
    total = result["prediction"].sum() / new[target].sum()
    return [inside.mean(), *inside.groupby(thirds).mean(), total]


def at_random(table: pd.DataFrame, target: str) -> list[list[float]]:
    trains = (table.sample(frac=0.75, random_state=seed) for seed in range(SPLITS))
    return [coverage(train, table.drop(train.index), target, False) for train in trains]


def later_days(is_random_walk: bool) -> list[list[float]]:
    """A made-up series, whose noise is either independent from day to day or a random walk."""
    shares = []
    for seed in range(SPLITS):
        noise = np.random.default_rng(seed).normal(size=DAYS + DAYS_AHEAD)
        series = pd.DataFrame({"day": pd.date_range("2020", periods=len(noise))})
        series["y"] = 500 + series.index / 20 + (noise.cumsum() if is_random_walk else noise)
        shares.append(coverage(series[:DAYS], series[DAYS:], "y", "day"))
    return shares


def main() -> None:
    houses, cars = load_ames(), load_autos()
    earlier, later = houses.query("YearSold < 2010"), houses.query("YearSold == 2010")
    print("| New rows | All | Lowest third | Middle | Highest | Total |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, runs in {
        "A quarter of the cars": at_random(cars, "price"),
        "A quarter of the houses": at_random(houses, "SalePrice"),
        "The same, for their decks, half of which are 0": at_random(houses, "WoodDeckSF"),
        "The houses of 2010, with `time`": [coverage(earlier, later, "SalePrice", "YearSold")],
        "The next 200 days of a made-up trend": later_days(is_random_walk=False),
        "The same, of a random walk": later_days(is_random_walk=True),
    }.items():
        print(f"| {name} |", *(f"{share:.0%} |" for share in np.mean(runs, axis=0)), flush=True)


if __name__ == "__main__":
    main()
