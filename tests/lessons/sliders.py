"""Move an explorer, and read what it shows."""

import re
from functools import cache

import pytest

from tools.lesson_explorers import make, position


def opened(name):
    """As it opens in its lesson. It is built only once, so change nothing but its controls."""
    explorer, opening = _built(name)
    for key, value in opening.items():
        explorer.controls[key].value = value
    explorer._redraw()  # which also clears a complaint
    return explorer


@cache
def _built(name):
    explorer = make(name)
    return explorer, {key: control.value for key, control in explorer.controls.items()}


def places(control):
    """Every entry of a menu or a stepped slider, and the ends and middle of any other."""
    if hasattr(control, "options"):
        return [value for _, value in control.options]
    return [position(control, share) for share in (0, 0.5, 1)]


def tour(name):
    """Yield the explorer and its values, with each control in turn at each of its `places`."""
    explorer = opened(name)
    for control in explorer.controls.values():
        default = control.value
        for place in places(control):
            control.value = place
            yield explorer, [c.value for c in explorer.controls.values()]
        control.value = default


def box_of(explorer, name):
    """The number box beside a slider."""
    rows = explorer._box.children[1].children
    return next(row.children[1] for row in rows if row.children[0] is explorer.controls[name])


def marks(explorer, panel):
    """The lines that move in the left (0) or the right (1) panel."""
    return [line for line in explorer.picture.figure.axes[panel].lines if line.get_animated()]


def drawn(explorer, panel, index):
    return marks(explorer, panel)[index].get_xydata()


def segment_ends(explorer, panel, index):
    """The starts and the ends of the segments in one line that is broken by NaN."""
    points = drawn(explorer, panel, index)
    return points[0::3], points[1::3]


def assert_shows(explorer, words, expected):
    """The number after `words` is `expected`, to the last digit shown."""
    text = re.search(rf"{words} (-?\d[\d,]*(?:\.\d+)?(?:e[-+]\d+)?)", explorer.readout)[1]
    mantissa, _, exponent = text.replace(",", "").partition("e")
    last_digit = 10.0 ** (int(exponent or 0) - len(mantissa.partition(".")[2]))
    assert float(text.replace(",", "")) == pytest.approx(expected, abs=0.51 * last_digit, rel=1e-7)
