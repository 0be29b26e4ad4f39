"""The box beside each slider."""

import pytest

from helpers._kit.sliders.controls import shown_value
from tests.lessons.sliders import box_of, opened


@pytest.mark.parametrize(
    ("name", "key", "typed", "shown"),
    [
        ("line_fit", "theta0", "30,000", "30,000"),
        ("line_fit", "theta0", " 30 000 ", "30,000"),
        ("line_fit", "theta0", "−30,400.5", "-30,000"),
        ("line_fit", "theta0", "3e4", "30,000"),
        ("descent_path", "alpha", "0,01", "0.01"),
        ("descent_path", "alpha", "0,001", "0.001"),
        ("descent_path", "alpha", "0.5", "0.501"),
        ("descent_path", "alpha", "-1", "0.001"),
        ("descent_path", "steps", "1e300", "200"),
        ("descent_path", "steps", "7.6", "8"),
        ("local_optima", "start", "0", "0.00"),
        ("tuning", "batch_size", "2930", "2,930"),
        ("smoothing", "m", "1,000", "1,000"),
        ("smoothing", "m", "27", "20"),
        ("smoothing", "m", "0", "0"),
        ("redundancy", "penalty", "1e300", "10,000"),
    ],
)
def test_a_typed_number_moves_the_slider_to_its_nearest_notch(name, key, typed, shown):
    explorer = opened(name)
    box, picture = box_of(explorer, key), explorer.image.value
    box.value = typed
    assert box.value == shown_value(explorer.controls[key]) == shown
    assert explorer.image.value != picture


@pytest.mark.parametrize("typed", ["", "<b>ten", "nan", "inf", "1,2,3"])
def test_anything_else_is_named_and_changes_nothing(typed):
    explorer = opened("smoothing")
    box = box_of(explorer, "m")
    box.value = typed
    assert (box.value, explorer.controls["m"].value) == ("2", 2)
    assert "is not a number" in explorer._text.value
    assert "<b>" not in explorer._text.value
