"""The controls, and the box beside each slider that takes a typed number."""

import math
import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from numbers import Real
from typing import Any

import ipywidgets as widgets

# A log scale that also has a place for "none at all".
M_VALUES = (0, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)


def slider(text: str, low: float, high: float, value: float) -> widgets.FloatSlider:
    """A linear slider whose step is a power of ten, giving it 200 to 2,000 positions."""
    exponent = math.floor(math.log10((high - low) / 200))
    low, high, value = (round(float(number), -exponent) for number in (low, high, value))
    shown = f",.{max(0, -exponent)}f"
    return widgets.FloatSlider(
        value, min=low, max=high, step=10.0**exponent, readout_format=shown, description=text
    )


def count_slider(text: str, low: int, high: int, value: int) -> widgets.IntSlider:
    return widgets.IntSlider(value, min=low, max=high, description=text)


def log_slider(text: str, low: float, high: float, value: float) -> widgets.FloatLogSlider:
    """Twenty positions per factor of ten, one of them on each power of ten."""
    low, high, value = (round(20 * math.log10(number)) / 20 for number in (low, high, value))
    return widgets.FloatLogSlider(
        10**value, min=low, max=high, step=0.05, readout_format=".3g", description=text
    )


def stepped_slider(text: str, values: Sequence[float], value: float) -> widgets.SelectionSlider:
    options = [(f"{option:,.10g}", option) for option in values]
    return widgets.SelectionSlider(options=options, value=value, description=text)


def menu(text: str, options: Sequence[object]) -> widgets.Dropdown:
    return widgets.Dropdown(options=[(str(option), option) for option in options], description=text)


def shown_value(control: widgets.ValueWidget) -> str:
    if isinstance(getattr(control, "index", None), int):
        option = list(control.options)[control.index]
        return str(option[0] if isinstance(option, tuple) else option)
    return format(control.value, getattr(control, "readout_format", ""))


def with_number_box(control: widgets.ValueWidget, complain: Callable[[str], None]) -> widgets.HBox:
    """A control and, if it slides over numbers, a box that shows its value and takes a new one.

    A slider's own readout misreads its commas, and on a stepped slider it ignores every edit.
    """
    if not (hasattr(control, "readout") and isinstance(control.value, Real)):
        return widgets.HBox([control])
    control.readout = False
    box = widgets.Text(
        shown_value(control), description=control.description, continuous_update=False
    )

    def show(_change: object = None) -> None:
        box.value = shown_value(control)

    def take(change: Any) -> None:
        if change.new == shown_value(control):
            return
        try:
            control.value = _nearest_notch(control, _read_number(change.new))
        except ValueError:
            complain(f"{change.new!r} is not a number. Type one such as {shown_value(control)}.")
        show()

    control.observe(show, "value")
    box.observe(take, "value")
    return widgets.HBox([control, box])


def _read_number(text: str) -> float:
    """A comma before each three digits marks thousands, as in 30,000. Any other is a decimal."""
    text = "".join(text.split()).replace("−", "-")
    has_thousands = re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", text)
    number = float(text.replace(",", "" if has_thousands else "."))
    if not math.isfinite(number):
        raise ValueError(text)
    return number


def _nearest_notch(control: widgets.ValueWidget, number: float) -> float:
    """The browser would round any value between two notches, so do it first."""
    if hasattr(control, "options"):
        notches = [o[1] if isinstance(o, tuple) else o for o in control.options]
        number = min(max(number, min(notches)), max(notches))
        return min(notches, key=lambda notch: abs(notch - number))
    base = getattr(control, "base", None)
    place = math.log(max(number, base**control.min), base) if base else number
    steps = round((min(max(place, control.min), control.max) - control.min) / control.step)
    # In decimals, or 0 would come out as -4e-16 and read "-0.00".
    place = type(control.value)(Decimal(str(control.min)) + steps * Decimal(str(control.step)))
    return base**place if base else place
