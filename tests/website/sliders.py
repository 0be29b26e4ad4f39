"""An explorer on the site, beside the same one in Python."""

import io

import numpy as np
import PIL.Image
from playwright.sync_api import expect

from helpers._kit.sliders.controls import shown_value
from tests.lessons.sliders import box_of


def readout_is(explorer, text):
    expect(explorer.locator(".readout")).to_have_js_property("textContent", text, timeout=10_000)


def pixels(locator):
    return np.asarray(PIL.Image.open(io.BytesIO(locator.screenshot())).convert("RGB"), float)


def set_both(on_site, in_python, name, share):
    """The site's control goes `share` of the way. What it then shows is typed into Python's."""
    control, widget = on_site.locator(f'[name="{name}"]'), in_python.controls[name]
    if control.get_attribute("type") != "range":
        widget.index = round(share * (len(widget.options) - 1))
        control.select_option(label=widget.label)
        return
    notch = round(share * int(control.get_attribute("max")))
    if notch != int(control.input_value()):
        before = control.get_attribute("aria-valuetext")
        control.fill(str(notch))
        expect(control).not_to_have_attribute("aria-valuetext", before)
    box_of(in_python, name).value = control.get_attribute("aria-valuetext")
    expect(control.locator("+ .box")).to_have_value(shown_value(widget))
