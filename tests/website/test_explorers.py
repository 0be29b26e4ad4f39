"""The site's explorers say and show what those in JupyterLab do."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from helpers._kit.sliders.controls import shown_value
from tests.lessons.sliders import box_of, opened
from tests.website.sliders import pixels, readout_is, set_both
from tests.website.visitor import PAGES, page_with
from tools.lesson_explorers import EXPLORERS

pytestmark = pytest.mark.site


def test_every_explorer_is_on_the_site():
    names = {one["data-name"] for page in PAGES.values() for one in page.select(".explorer")}
    assert names == set(EXPLORERS)


def test_keys_and_typed_numbers_move_a_slider(visitor):
    on_site, in_python = visitor.explorer("line_fit"), opened("line_fit")
    before = pixels(on_site.locator(".panels"))
    on_site.get_by_role("slider", name="Slope").focus()
    for _ in range(5):
        visitor.page.keyboard.press("ArrowRight")
    in_python.controls["theta1"].value = 5
    readout_is(on_site, in_python.readout)
    assert (pixels(on_site.locator(".panels")) != before).any()

    box = on_site.get_by_role("textbox", name="Intercept")
    for typed in ["13,400", "1e99", "<b>a lot</b>"]:
        box.fill(typed)
        box.press("Enter")
        box_of(in_python, "theta0").value = typed
        expect(box).to_have_value(shown_value(in_python.controls["theta0"]))
    expect(on_site.locator(".readout")).to_contain_text("'<b>a lot</b>' is not a number")


def test_dragging_the_point_to_the_star_moves_the_sliders_to_the_best_line(visitor):
    on_site, in_python = visitor.explorer("line_fit"), opened("line_fit")
    handle, panel = on_site.locator(".handle"), on_site.locator(".panel").last
    handle.hover()
    # The star is the only black thing in the middle of the map.
    picture, corner = pixels(panel), panel.bounding_box()
    rows, columns = np.nonzero(picture[100:-100, 100:-50].max(axis=2) < 40)
    visitor.page.mouse.down()
    star = corner["x"] + 100 + columns.mean(), corner["y"] + 100 + rows.mean()
    visitor.page.mouse.move(*star, steps=5)
    visitor.page.mouse.up()
    expect(on_site.locator(".readout")).to_contain_text("RMSE = 56,")
    for name in in_python.controls:
        box_of(in_python, name).value = on_site.locator(f'[name="{name}"] + .box').input_value()
    readout_is(on_site, in_python.readout)
    assert in_python.controls["theta1"].value == pytest.approx(112, abs=4)


def test_reset_puts_every_control_back(visitor):
    on_site, in_python = visitor.explorer("optimizer_paths"), opened("optimizer_paths")
    opening, boxes = in_python.readout, on_site.locator(".box, select")
    before = [box.input_value() for box in boxes.all()]
    for control in in_python.controls:
        set_both(on_site, in_python, control, 0.9)
    assert in_python.readout != opening
    readout_is(on_site, in_python.readout)
    on_site.get_by_role("button", name="Reset").click()
    readout_is(on_site, opening)
    assert [box.input_value() for box in boxes.all()] == before


def test_those_that_count_steps_can_be_played():
    played = {
        button.find_parent(class_="explorer")["data-name"]
        for page in PAGES.values()
        for button in page.select(".play")
    }
    counting = {name for name in EXPLORERS if {"step", "steps"} & set(opened(name).controls)}
    assert played == counting != set()


def test_play_walks_through_the_steps_and_gives_way_to_the_reader(visitor):
    explorer = visitor.explorer("descent_path")
    steps, button = explorer.get_by_role("slider", name="Steps"), explorer.locator(".play")
    button.click()
    expect(explorer.locator(".readout")).to_contain_text(re.compile(r"After step [12]\d:"))
    steps.press("ArrowRight")
    expect(button).to_have_text("Play")
    button.click()
    expect(button).to_have_text("Pause")
    expect(explorer.locator(".readout")).to_contain_text("After step 200:")
    expect(button).to_have_text("Play")


def test_in_the_dark_no_picture_is_a_white_slab(visitor):
    parts = [visitor.explorer("descent_path").locator(".panels")]
    parts.append(visitor.page.locator(".figure img").first)
    assert all(np.median(pixels(part)) > 240 for part in parts)
    visitor.page.emulate_media(color_scheme="dark")
    for picture in map(pixels, parts):
        assert np.median(picture) < 30
        assert picture.min(axis=2).max() > 200  # the labels
    visitor.page.locator("body").evaluate("body => body.dataset.theme = 'light'")
    assert all(np.median(pixels(part)) > 240 for part in parts)


def test_a_slow_first_load_shows_how_far_it_is(visitor, host):
    visitor.forgets_its_cache()
    with host.holding_back("numpy-"):
        page = visitor.open("index.html")
        expect(page.locator(".loading")).to_contain_text(re.compile(r"Python: [1-8]\.\d of \d"))
        expect(page.get_by_role("progressbar")).to_be_in_viewport()
    expect(page.locator(".loading")).to_contain_text("Starting Python")
    expect(page.get_by_role("slider").first).to_be_enabled()
    expect(page.locator(".loading")).to_have_count(0)


@pytest.mark.parametrize(
    "lost", ["wasm", "numpy-", "pyodide.asm.mjs", "python_stdlib", "worker.js"]
)
def test_without_python_the_page_is_whole_and_says_why(visitor, host, lost):
    visitor.forgets_its_cache()
    host.withheld.append(lost)
    explorer = visitor.open(page_with('[data-name="line_fit"]')).locator(".explorer")
    expect(explorer.locator(".state")).to_contain_text("Python could not")
    expect(explorer.get_by_role("slider").first).to_be_disabled()
    expect(explorer.locator(".still").first).to_be_visible()
    readout_is(explorer, opened("line_fit").readout)
    right = "def mean_square(values): return np.mean(values**2)"
    expect(visitor.answer("mean_square", right)).to_contain_text("Python could not")

    host.withheld.clear()
    if lost == "python_stdlib":
        visitor.errors.clear()  # Pyodide raises some of its own
    expect(visitor.press("mean_square", "Check")).to_contain_text("✓ Correct")
