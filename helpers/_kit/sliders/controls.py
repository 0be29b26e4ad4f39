"""The controls, and the box beside each slider that takes a typed number."""

import math
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any

import ipywidgets as widgets

from helpers._kit.sliders.notches import Even, Listed, Notches, read_number

# For smoothing. Where codes are worked out beforehand: a log scale with a place for "none at all".
COARSE_M = (0, 0.1, 0.3, 0.6, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
# Elsewhere, also the other numbers that a reader might work with by hand.
FINE_M = sorted({*COARSE_M, 0.2, 0.5, *range(20)})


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


def notches_of(control: widgets.ValueWidget) -> Notches:
    if hasattr(control, "options"):
        pairs = [
            option if isinstance(option, tuple) else (option, option) for option in control.options
        ]
        return Listed([(str(text), value) for text, value in pairs])
    base = getattr(control, "base", None)
    return Even(control.min, control.max, control.step, base, control.readout_format)


def shown_value(control: widgets.ValueWidget) -> str:
    if isinstance(getattr(control, "index", None), int):
        return notches_of(control).text(control.index)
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
        notches = notches_of(control)
        try:
            # The browser would round any value between two notches, so do it first.
            control.value = notches.value(
                notches.nearest(read_number(change.new, example=shown_value(control)))
            )
        except ValueError as error:
            complain(str(error))
        show()

    control.observe(show, "value")
    box.observe(take, "value")
    return widgets.HBox([control, box])
