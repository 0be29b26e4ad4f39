"""Shuffle the tables that a notebook holds, to find out whether a model leans on any of them."""

import copy
import operator
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property
from numbers import Real
from types import CellType, FunctionType
from typing import Any

import numpy as np

from helpers._kit.checker.finding import unless_faulty
from helpers._kit.checker.model import Estimator
from helpers._kit.checker.values import Array

# A scale that someone types, such as one of quality, has no more values or entries than these.
_MOST_VALUES, _MOST_ENTRIES = 12, 25
_SAMPLE = 100  # values, which are enough to tell


def notebook_of(model: object) -> dict[str, Any]:
    return getattr(model, "__globals__", vars(sys.modules["__main__"]))


class Shuffler:
    """Makes copies in which the values of each table have changed places.

    A table is a data frame, a Series, an array or a dict. It may lie in a list, in a function's
    closure or defaults, or in a model. What holds none is passed on as it is.

    spared: tables to pass on as they are.
    """

    def __init__(self, notebook: dict[str, Any], spared: Iterable[Any]) -> None:
        self.notebook = notebook
        self._met = {id(table): (table, table) for table in spared}  # a value, and its copy
        self._random = np.random.default_rng(0)

    @cached_property
    def variables(self) -> dict[str, Any]:
        """The copies of those that hold a table. IPython's own, `Out` and `_`, are left out."""
        names = [name for name in self.notebook if name != "Out" and not name.startswith("_")]
        copies = {name: unless_faulty(self, self.notebook[name]) for name in names}
        return {n: c for n, c in copies.items() if c is not None and c is not self.notebook[n]}

    @contextmanager
    def standing_in(self, copies: Mapping[str, Any]) -> Iterator[None]:
        originals = {name: self.notebook[name] for name in copies}
        try:
            self.notebook.update(copies)
            yield
        finally:
            self.notebook.update(originals)

    def __call__(self, value: Any) -> Any:
        if id(value) not in self._met:
            self._met[id(value)] = value, value  # for the moment, in case it holds itself
            self._met[id(value)] = value, self._copy_of(value)
        return self._met[id(value)][1]

    def _copy_of(self, value: Any) -> Any:
        kind = type(value)
        if kind.__name__ == "DataFrame":
            return self._data_frame(value)
        if kind.__name__ == "Series" and _is_a_table(value.iloc[:_SAMPLE].tolist()):
            return value.iloc[self._random.permutation(len(value))].set_axis(value.index)
        if kind is np.ndarray and value.dtype.kind in "iuf":
            return self._array(value)
        if isinstance(value, dict):
            return self._dict(value)
        if kind in (list, tuple):
            items = [self(item) for item in value]
            return value if all(map(operator.is_, items, value)) else kind(items)
        if kind is FunctionType:
            return self._function(value)
        if hasattr(kind, "cache_clear"):  # what it remembers came from the tables as they were
            return cache(self(value.__wrapped__))
        if hasattr(kind, "fit") or kind is Estimator or kind.__module__ == "__main__":
            return self._model(value)
        return value

    def _data_frame(self, table: Any) -> Any:
        """Its text stays, since a model may well take the order of its labels from there."""
        copied = table.copy()
        for position, (_, column) in enumerate(table.items()):
            if column.dtype.kind in "iuf":
                copied.isetitem(position, self(column))
        return copied

    def _array(self, numbers: Array) -> Array:
        is_a_grid = numbers.ndim == 1 and (numbers[1:] > numbers[:-1]).all()  # as bins' edges are
        if is_a_grid or not _is_a_table(numbers.flat[:_SAMPLE].tolist()):
            return numbers
        return self._random.permutation(numbers)

    def _dict(self, mapping: dict[Any, Any]) -> Any:
        leaves = list(_leaves(mapping))
        # Several typed scales in one dict have many entries, but few values.
        is_nested = len(leaves) != len(mapping)
        if _is_a_table(leaves) and (not is_nested or len(set(leaves)) > _MOST_ENTRIES):
            order = self._random.permutation(len(leaves))
            return _refilled(mapping, (leaves[i] for i in order))
        values = list(mapping.values())
        if self(values) is values:
            return mapping
        return _with_values(mapping, self(values))

    def _function(self, function: FunctionType) -> Any:
        if function.__module__ == "helpers.datasets":
            return lambda *arguments, **options: self(function(*arguments, **options))
        if function.__globals__ is not self.notebook:
            return function
        held = [cell.cell_contents for cell in function.__closure__ or ()], function.__defaults__
        if self(held) is held:
            return function
        contents, defaults = self(held)
        closure = tuple(map(CellType, contents))
        copied = FunctionType(function.__code__, self.notebook, None, defaults, closure)
        copied.__kwdefaults__ = self(function.__kwdefaults__)
        return copied

    def _model(self, model: Any) -> Any:
        """An encoder's codes are shuffled. A predictor may keep its own out of reach, as trees do,
        so it forgets its fit."""
        from sklearn.base import clone  # the web site loads this module, and has only NumPy

        state = getattr(model, "__dict__", {})
        if self(state) is not state:
            model = object.__new__(type(model))
            vars(model).update(self(state))
        return clone(model) if hasattr(model, "predict") and hasattr(model, "get_params") else model


def _is_a_table(values: list[Any]) -> bool:
    if not all(isinstance(one, Real | str) and not isinstance(one, bool) for one in values):
        return False
    is_a_scale = len(values) <= _MOST_ENTRIES and len(set(values)) <= _MOST_VALUES
    counts_its_keys_off = values in [list(range(first, first + len(values))) for first in (0, 1)]
    return not (is_a_scale or counts_its_keys_off)


def _leaves(value: Any) -> Iterator[Any]:
    """The values of a dict, and of the dicts in it."""
    if isinstance(value, dict):
        for inner in value.values():
            yield from _leaves(inner)
    else:
        yield value


def _refilled(value: Any, leaves: Iterator[Any]) -> Any:
    if not isinstance(value, dict):
        return next(leaves)
    return _with_values(value, [_refilled(inner, leaves) for inner in value.values()])


def _with_values(mapping: dict[Any, Any], values: list[Any]) -> dict[Any, Any]:
    copied = copy.copy(mapping)  # of its own kind, such as a defaultdict
    for key, value in zip(mapping, values, strict=True):
        copied[key] = value
    return copied
