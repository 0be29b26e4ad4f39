"""Seeded raw material for test inputs: sizes, integers, signs and magnitudes, each in turn."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
Style = Literal[
    "decimal", "whole", "mixed", "positive", "negative", "tiny", "huge", "yes_no", "houses"
]

# Style, rows, features and folds. "mixed" makes some arguments whole, "yes_no" has targets of 0
# and 1, and "houses" is like the lessons' data: areas, bedrooms, years and prices, all whole.
_PLANS: list[tuple[Style, int, int, int]] = [
    ("decimal", 1, 1, 2), ("decimal", 2, 3, 2), ("decimal", 3, 2, 3), ("decimal", 6, 1, 6),
    ("decimal", 9, 4, 4), ("decimal", 13, 7, 2), ("decimal", 24, 2, 12),
    ("whole", 4, 1, 2), ("whole", 7, 2, 3), ("yes_no", 5, 2, 2), ("yes_no", 10, 1, 5),
    ("positive", 5, 1, 2), ("positive", 11, 3, 3), ("negative", 4, 1, 2), ("negative", 8, 2, 7),
    ("tiny", 4, 1, 2), ("tiny", 9, 3, 3), ("huge", 5, 1, 2), ("huge", 8, 3, 3),
    ("houses", 12, 1, 3), ("houses", 205, 3, 10),
    # In a row, so that their seeds' last three bits make every mixture of three arguments.
    *[("mixed", 4 + i % 3, 1 + i % 2, 2 + i % 2) for i in range(8)],
]  # fmt: skip
MOST_KEYS = 40  # an answer may call pandas once for every row
_MAKES = ["audi", "bmw", "mazda", "mercedes-benz", "mercury", "saab", "Saab", "toyota", "volvo"]


class Draw:
    """The source of one generated input. Its numbers have few digits, so that they can be read."""

    def __init__(self, seed: int, style: Style, rows: int, features: int, folds: int) -> None:
        self.seed, self.random = seed, np.random.default_rng(seed)
        self.style, self.rows, self.features, self.fold_count = style, rows, features, folds
        self._is_whole = itertools.cycle([seed & 1, seed & 2, seed & 4])

    def in_turn(self, options: Sequence[T]) -> T:
        """One of the options, such that each is used by some draw."""
        return options[self.seed % len(options)]

    def numbers(self, *shape: int, digits: int = 0) -> NDArray[Any]:
        """Between −10 and 10. The styles "tiny" and "huge" move the point by `digits`."""
        tenths = self.random.integers(1, 100, shape)
        signs = {"positive": 1, "negative": -1}.get(self.style, self.random.choice([-1, 1], shape))
        if self.style == "whole" or (self.style == "mixed" and next(self._is_whole)):
            return signs * (tenths // 10)
        if self.style == "tiny":
            return signs * tenths / 10.0 ** (digits + 1)
        return signs * tenths * 10.0 ** (digits if self.style == "huge" else 0) / 10

    def number(self) -> float:
        return self.numbers(1).item()

    def table(self, rows: int, features: int) -> NDArray[Any]:
        """Features in columns. They stay close enough to 1 in size for XᵀX to be inverted."""
        if self.style == "houses":
            return self.random.integers([600, 1, 1900], [4000, 6, 2011], (rows, 3))[:, :features]
        return self.numbers(rows, features, digits=3)

    def targets(self, rows: int) -> NDArray[Any]:
        if self.style == "houses":
            return 500 * self.random.integers(70, 1500, rows)
        if self.style == "yes_no":
            return self.random.permutation(np.arange(rows) < 1 + rows // 5).astype(int)
        return self.numbers(rows, digits=7)

    def line(self) -> tuple[NDArray[Any], NDArray[Any]]:
        """x and y."""
        return self.table(self.rows, 1)[:, 0], self.targets(self.rows)

    def design(self, rows_per_column: int = 0) -> tuple[NDArray[Any], NDArray[Any]]:
        """X, with its column of ones, and y."""
        rows = max(self.rows, rows_per_column * (self.features + 1))
        table = self.table(rows, self.features)
        return np.column_stack([np.ones(rows, dtype=table.dtype), table]), self.targets(rows)

    def fit(self) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
        """X, y and some θ."""
        return *self.design(), self.numbers(self.features + 1)

    def outcomes(self, rows: int) -> NDArray[Any]:
        """A binary target, as integers. Both classes occur."""
        ones = self.in_turn([1, rows // 2, rows - 1, 1 + rows // 4])
        return self.random.permutation(np.arange(rows) < ones).astype(int)

    def forecast(self) -> tuple[NDArray[Any], NDArray[Any]]:
        """Outcomes and probabilities. In tenths they often tie, and in thousandths seldom."""
        rows, steps = min(self.rows + 2, MOST_KEYS), self.in_turn([10, 10, 100, 100, 1000])
        return self.outcomes(rows), self.random.integers(1, steps, rows) / steps

    def stable_rate(self, features: NDArray[Any]) -> float:
        """An α of one digit, with which descent on these features does not diverge."""
        sharpest = 1 + np.sum(np.square(features, dtype=float)) / len(features)  # at most
        return float(f"{self.in_turn([1, 0.3, 0.6]) / sharpest:.1g}")

    def folds(self, rows: int) -> NDArray[Any]:
        """Numbered from 0, shuffled or in blocks."""
        folds = np.arange(rows) % self.fold_count
        return np.sort(folds) if self.seed % 4 == 0 else self.random.permutation(folds)

    def keys(self, rows: int, levels: int) -> NDArray[Any]:
        """Words, as objects or as NumPy's own text, or id numbers."""
        ids = np.array([3, 0, 1128, 7, 1, -1, 40, 2, 11])
        pool = self.in_turn([np.array(_MAKES, dtype=object), ids, np.array(_MAKES)])
        return self.random.choice(np.roll(pool, self.seed)[:levels], rows)


def draws() -> Iterator[Draw]:
    return (Draw(seed, *plan) for seed, plan in enumerate(_PLANS))
