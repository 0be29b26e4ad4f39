"""Lesson 01 in a real JupyterLab."""

import shutil

import pytest
from playwright.sync_api import expect

from tools import NOTEBOOKS
from tools.lab_browser import jupyterlab, run_notebook

pytestmark = [pytest.mark.browser, pytest.mark.main_path]
LESSON = "01_univariate_regression.ipynb"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    shutil.copy(NOTEBOOKS / LESSON, folder)
    with jupyterlab(folder) as page:
        run_notebook(page, LESSON)
        yield page


@pytest.fixture
def explorer(page):
    box = page.locator(".widget-vbox")
    box.evaluate("box => box.scrollIntoView({block: 'center'})")
    return box


def picture_after(explorer, action):
    image = explorer.locator("img")
    source = image.get_attribute("src")
    action()
    explorer.page.wait_for_function(
        "([image, old]) => image.src !== old && image.complete",
        arg=[image.element_handle(), source],
    )
    return image.screenshot()


def figures_in_memory(page):
    """How many explorers' figures the kernel holds."""
    code = (
        "import gc; from matplotlib.figure import Figure; gc.collect()\n"
        "figures = [o for o in gc.get_objects() if type(o) is Figure]\n"
        "kept = len([f for f in figures if f.findobj(lambda artist: artist.get_animated())])"
    )
    reply = page.evaluate(
        """async code => {
            const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
            const request = kernel.requestExecute({code, user_expressions: {kept: "kept"}});
            return (await request.done).content.user_expressions.kept.data["text/plain"];
        }""",
        code,
    )
    return int(reply)


def test_a_key_press_changes_the_picture_and_the_numbers_in_place(explorer):
    slider, readout = explorer.locator(".noUi-handle").last, explorer.locator(".course-readout")
    slider.focus()
    picture, text, place = (
        explorer.locator("img").screenshot(),
        readout.inner_text(),
        explorer.bounding_box(),
    )
    assert picture_after(explorer, lambda: slider.press("ArrowRight")) != picture
    readout.filter(has_not_text=text.splitlines()[0]).wait_for()
    assert explorer.bounding_box() == place
    assert picture_after(explorer, lambda: slider.press("ArrowLeft")) == picture


def test_the_picture_follows_a_drag_before_the_button_is_released(page, explorer):
    slider = explorer.locator(".noUi-handle").first
    picture, handle = explorer.locator("img").screenshot(), slider.bounding_box()
    slider.hover()
    page.mouse.down()
    during = picture_after(explorer, lambda: page.mouse.move(handle["x"] - 80, handle["y"]))
    page.mouse.up()
    assert during != picture


def test_the_arrow_keys_work_after_a_click_on_the_track(page, explorer):
    box, track = explorer.get_by_label("Slope θ₁"), explorer.locator(".noUi-base").last
    before = box.input_value()
    track.click(position={"x": 0.9 * track.bounding_box()["width"], "y": 2})
    expect(box).not_to_have_value(before)
    clicked = int(box.input_value())
    page.keyboard.press("ArrowLeft")
    expect(box).to_have_value(str(clicked - 1))


def test_the_numbers_of_try_this_can_be_typed_as_they_are_written(page, explorer):
    for name, text in [("Slope θ₁", "100"), ("Intercept θ₀", "30,000")]:
        explorer.get_by_label(name).click(click_count=3)
        page.keyboard.type(f"{text}\n")
    expect(explorer.locator(".course-readout")).to_contain_text("RMSE = 56,8")
    expect(explorer.locator(".noUi-handle").first).to_have_attribute("aria-valuenow", "30000.0")
    expect(explorer.get_by_label("Intercept θ₀")).to_have_value("30,000")


def test_a_screen_reader_gets_a_sentence_for_each_figure(page, explorer):
    assert "A set of 2,930 points" in page.get_by_role(
        "img", name="A plot titled “Bigger houses sell for more”"
    ).get_attribute("alt")
    assert page.locator(".jp-RenderedImage").count() == 0  # those have no alternative text
    assert "A plot titled “Each choice of θ is a line…”" in explorer.aria_snapshot()


def test_running_again_leaves_one_working_picture_and_no_errors(page, explorer):
    run_notebook(page, LESSON)
    cell = page.locator(".jp-CodeCell", has=page.locator(".widget-image"))
    assert picture_after(
        explorer, lambda: explorer.locator(".noUi-handle").last.press("ArrowRight")
    )
    assert cell.locator("img").count() == 1
    assert page.locator('[data-mime-type="application/vnd.jupyter.stderr"]').count() == 0
    assert figures_in_memory(page) == 1


def test_the_mathematics_is_typeset(page):
    page.locator("mjx-container").first.wait_for(state="attached")
    assert page.locator("mjx-merror").count() == 0
    assert "$" not in "".join(page.locator(".jp-MarkdownOutput").all_inner_texts())
