"""How often the 90% range of `fit_model` holds the truth, for rows that played no part in it."""

import contextlib
import io

import numpy as np
import pandas as pd

from helpers.datasets import load_ames, load_autos
from helpers.scoring import fit_model

SPLITS = 10


def coverage(
    train: pd.DataFrame, new: pd.DataFrame, target: str, time: str | None, log: bool
) -> pd.Series:
    """The share of all the new rows that lie in their range, and then of each third."""
    with contextlib.redirect_stdout(io.StringIO()):  # progress lines would break the table
        result = fit_model(train, target, time=time, log_target=log).predict(new)
    inside = new[target].between(result["low"], result["high"])
    thirds = pd.qcut(result["prediction"].rank(method="first"), 3)
    return pd.Series([inside.mean(), *inside.groupby(thirds).mean()])


def at_random(table: pd.DataFrame, target: str, log: bool) -> pd.Series:
    trains = (table.sample(frac=0.75, random_state=seed) for seed in range(SPLITS))
    shares = [coverage(train, table.drop(train.index), target, None, log) for train in trains]
    return pd.Series(np.mean(shares, axis=0))


def main() -> None:
    houses, cars = load_ames(), load_autos()
    earlier, later = houses.query("YearSold < 2010"), houses.query("YearSold == 2010")
    print("| New rows | `log_target` | All | Lowest third | Middle | Highest |")
    print("|---|---|--:|--:|--:|--:|")
    for log in (False, True):
        for name, shares in {
            "A quarter of the cars": at_random(cars, "price", log),
            "A quarter of the houses": at_random(houses, "SalePrice", log),
            "The houses of 2010, with `time`": coverage(
                earlier, later, "SalePrice", "YearSold", log
            ),
        }.items():
            print(f"| {name} | {log} |", *(f"{share:.0%} |" for share in shares), flush=True)


if __name__ == "__main__":
    main()
