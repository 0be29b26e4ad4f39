"""The keywords of `read_table`: checked, passed on to a second file, and named in advice."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from pandas.api.types import is_integer, is_list_like

from helpers.tables._cells import MISSING

_CHOICES: dict[str, tuple[Any, ...]] = {
    "decimal": (".", ","),
    "day_first": (True, False),
    "year_first": (True, False),
    "percent": ("fraction", "points"),
    "totals": ("skip", "keep"),
    "short_lines": ("skip", "pad"),
    "dashes": ("zero", "missing"),
}
# These mean the same in any file. The others are about one file's layout or spelling, so each
# step that uses one first sees whether it fits the second file.
_FOR_ANY_FILE = (
    "missing",
    "day_first",
    "year_first",
    "first_year",
    "percent",
    "totals",
    "short_lines",
    "dashes",
)
_LONGEST_ADVICE = 100


@dataclass(frozen=True)
class Options:
    """What the learner said. None is for what they did not."""

    sep: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    header: int | None = None
    skip_lines: tuple[int, ...] = ()
    text: tuple[str, ...] = ()
    missing: tuple[str, ...] | None = None
    day_first: bool | None = None
    year_first: bool | None = None
    first_year: Mapping[str, int] | None = None
    percent: str | None = None
    totals: str | None = None
    short_lines: str | None = None
    dashes: str | None = None

    @property
    def markers(self) -> tuple[str, ...]:
        """The cells that mean a missing value."""
        return MISSING if self.missing is None else self.missing

    def following(self, first: "Options") -> "Options":
        unsaid = [name for name in _FOR_ANY_FILE if getattr(self, name) is None]
        return replace(self, **{name: getattr(first, name) for name in unsaid})

    def advise(self, keyword: str, more: Iterable[Any]) -> str:
        """A keyword to pass, with all that it already lists, so that no advice undoes another."""
        listed = self.markers if keyword == "missing" else getattr(self, keyword)
        together = [*listed, *list(more)[:_LONGEST_ADVICE]]
        return f"{keyword}={list(dict.fromkeys(together))}"


def checked(*, skip_lines: Any, text: Any, missing: Any, **others: Any) -> Options:
    for keyword, choices in _CHOICES.items():
        if others[keyword] not in (None, *choices):
            either = " or ".join(map(repr, choices))
            raise ValueError(f"{keyword} must be {either}, not {others[keyword]!r}.")
    if others["sep"] is not None and len(others["sep"]) != 1:
        raise ValueError(f"sep must be one character, not {others['sep']!r}.")
    if not (is_list_like(skip_lines) and all(map(is_integer, skip_lines))):
        raise ValueError(f"skip_lines must list lines, as [5] or range(1, 6), not {skip_lines!r}.")
    years = others["first_year"] or {}
    if not (isinstance(years, Mapping) and all(map(_is_year, years.values()))):
        raise ValueError(f'first_year must be like {{"born": 1930}}, not {years!r}.')
    return Options(
        skip_lines=tuple(map(int, skip_lines)),
        text=_as_words(text),
        missing=None if missing is None else _as_words(missing),
        **others,
    )


def _is_year(value: Any) -> bool:
    return is_integer(value) and 1700 <= value <= 2100


def _as_words(given: Any) -> tuple[str, ...]:
    return tuple(map(str, given if is_list_like(given) else [given]))
