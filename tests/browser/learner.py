"""What a learner does in JupyterLab, with the mouse and the keys alone."""

import re

from playwright.sync_api import expect

from helpers._kit.sliders.explorer import WAKE_UP
from tools import NOTEBOOKS
from tools.lab_browser import jupyterlab
from tools.lab_server import JUPYTERLAB

expect.set_options(timeout=60_000)


def opening(number):
    file = next(NOTEBOOKS.glob(f"{number}_*"))
    return [*JUPYTERLAB, f"--LabApp.default_url=/lab/tree/{file.name}"]


def lesson(page):
    return page.locator(".jp-NotebookPanel:not(.lm-mod-hidden)")


def cell(page, words):
    """The cell of the open lesson that holds `words`, scrolled into view."""
    found = lesson(page).locator(".jp-Cell", has_text=words).first
    found.evaluate("cell => cell.scrollIntoView({block: 'center'})")
    page.wait_for_timeout(500)  # cells get their real heights as they come into view
    return found


def wait_for_the_kernel(page):
    expect(page.locator("#jp-main-statusbar")).to_contain_text("| Idle")
    expect(lesson(page).locator(".jp-InputPrompt", has_text="*")).to_have_count(0)


def run(page, words):
    wait_for_the_kernel(page)
    found = cell(page, words)
    found.locator(".jp-InputPrompt").click()
    page.keyboard.press("Shift+Enter")
    wait_for_the_kernel(page)
    return found


def choose(page, path):
    """Follow a path such as "File → Save All", and confirm if asked to."""
    menu, item = path.split(" → ")
    page.get_by_role("menubar").get_by_text(menu, exact=True).click()
    page.locator(".lm-Menu-itemLabel", has_text=re.compile(f"^{item}…?$")).click()
    if "Restart" in item or "Shut Down" in item:
        page.locator(".jp-Dialog .jp-mod-accept").click()


def answer(page, name, text):
    """Replace the `...` of an exercise, and run it."""
    found = cell(page, f'check("{name}"')
    found.locator(".cm-line", has_text="...").click()
    for key in ["End", *["Backspace"] * 3]:
        page.keyboard.press(key)
    page.keyboard.insert_text(text)
    page.keyboard.press("Shift+Enter")
    return found


def instruction(page, start):
    """The menu path that lesson 00 gives in bold, where it says how to stop."""
    return cell(page, "File → Shut").locator("strong", has_text=start).first.inner_text()


def save_and_stop(page):
    choose(page, instruction(page, "File → Save"))
    expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)
    choose(page, instruction(page, "File → Shut"))
    page.get_by_text("Server stopped").wait_for()


def assert_sliders_are_live(page):
    explorer = cell(page, "explorers.line_fit").locator(".course-explorer")
    expect(explorer.locator(".course-asleep")).to_be_hidden()
    explorer.get_by_label("Slope θ₁").click(click_count=3)
    page.keyboard.type("50\n")
    expect(explorer.locator(".course-readout")).to_contain_text("RMSE = 99,")


def stop_and_come_back(folder, command):
    """Three sittings at lesson 00. In the second, the learner only reads and saves."""
    home = folder / "jupyter-home"
    with jupyterlab(folder, command, home=home) as page:
        page.get_by_role("heading", name="00 · Start here").wait_for()
        wait_for_the_kernel(page)
        choose(page, "Run → Run All Cells")
        assert_sliders_are_live(page)
        expect(answer(page, "mean_square", "np.mean(values**2)")).to_contain_text("✓ Correct")
        save_and_stop(page)

    with jupyterlab(folder, command, home=home) as page:
        expect(cell(page, "explorers.line_fit").locator(".jp-RenderedImage img")).to_be_visible()
        way_back = cell(page, "00 · Start here").locator("p a[href^='#']").first
        heading = way_back.get_attribute("href").removeprefix("#").replace("-", " ")
        way_back.click()
        expect(page.get_by_role("heading", name=heading)).to_be_in_viewport()
        expect(run(page, "progress()").get_by_text("Exercises solved: 1 of")).to_be_in_viewport()
        save_and_stop(page)

    on_the_spot = re.search(r"choose (.*)\.", WAKE_UP)[1]
    with jupyterlab(folder, command, home=home) as page:
        wait_for_the_kernel(page)
        cell(page, "explorers.line_fit").locator(".jp-RenderedImage img").click()
        expect(page.get_by_text("Error displaying widget")).to_have_count(0)
        choose(page, on_the_spot)
        expect(page.locator(".course-explorer")).to_be_in_viewport()
        assert_sliders_are_live(page)

        choose(page, "Kernel → Restart Kernel")
        expect(page.locator(".course-asleep")).to_be_visible()
        page.locator(".course-explorer img").click()
        choose(page, on_the_spot)
        assert_sliders_are_live(page)

        cell(page, "Exercises solved").get_by_role("link").last.click()
        page.get_by_role("heading", name="01 · One feature").wait_for()
    assert not list(home.glob("settings/@jupyter-widgets/**/*.*")), "a user's setting was written"
