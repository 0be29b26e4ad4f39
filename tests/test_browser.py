"""Lesson 01 in a real JupyterLab."""

import shutil

import pytest

from scripts.run_notebooks import NOTEBOOKS

pytestmark = pytest.mark.browser
LESSON = "01_univariate_regression.ipynb"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    # Imported here, because `make test` collects this file without Playwright installed.
    from scripts.lab_browser import jupyterlab, run_notebook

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
    slider, readout = explorer.locator(".noUi-handle").last, explorer.locator(".widget-html")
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


def test_running_again_leaves_one_working_picture_and_no_errors(page, explorer):
    from scripts.lab_browser import run_notebook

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
