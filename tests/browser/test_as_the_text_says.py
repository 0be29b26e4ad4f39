"""The instructions of lesson 00, followed in a real JupyterLab."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from helpers._kit.cells import folded_sections, headings_in
from helpers.exercises import progress
from tests.browser import learner
from tests.browser.learner import opening
from tools.lab_browser import jupyterlab

pytestmark = pytest.mark.browser


@pytest.mark.main_path
def test_stopping_and_coming_back(folder):
    learner.stop_and_come_back(folder, opening("00"))


def test_help_opens_with_a_click_before_anything_has_run_and_stays_open(folder):
    with jupyterlab(folder, opening("00")) as page:
        box = learner.cell(page, 'help_with("mean_square")')
        first_hint, solution = box.get_by_text("squares every value"), box.locator("details pre")
        expect(first_hint).to_be_hidden()
        box.get_by_text("Hint 1").click()
        expect(first_hint).to_be_visible()
        expect(solution).to_be_hidden()

        learner.run(page, "import numpy")
        expect(learner.answer(page, "mean_square", "((")).to_contain_text("SyntaxError")
        expect(first_hint).to_be_visible()
        box.get_by_text("Solution", exact=True).click()
        expect(solution).to_contain_text("def mean_square")


def test_a_prediction_stays_folded_through_run_all_and_opens_with_a_click(folder):
    with jupyterlab(folder, opening("00")) as page:
        learner.wait_for_the_kernel(page)
        learner.choose(page, "Run → Run All Cells")
        expect(learner.cell(page, "Exercises solved").get_by_role("table")).to_be_visible()
        learner.wait_for_the_kernel(page)
        question = learner.cell(page, "Predict:")
        words = question.locator("strong", has_text="hidden").inner_text()
        cells = nbformat.read(next(folder.glob("00_*")), 4).cells
        its_opening = re.search(r"\n\n([\w ]+)", cells[folded_sections(cells)[0].start].source)[1]
        answer = page.locator("p", has_text=its_opening)
        expect(answer).to_be_hidden()
        question.get_by_role("button", name=words).click()
        expect(answer).to_be_visible()


def test_after_a_click_on_a_predictions_answer_shift_enter_goes_on(folder):
    with jupyterlab(folder, opening("00")) as page:
        learner.run(page, "import numpy")
        learner.run(page, "flat = np.array")
        learner.cell(page, "Predict:").get_by_role("button", name="cells hidden").click()
        page.locator(".jp-MarkdownCell", has_text="Predict:").locator("+ .jp-Cell p").click()
        page.keyboard.press("Shift+Enter")
        page.keyboard.press("Shift+Enter")
        expect(learner.cell(page, "flat - column").locator(".jp-InputPrompt")).to_have_text("[3]:")


@pytest.mark.main_path
@pytest.mark.parametrize("number", ["00", "15"])  # a prediction, and a larger heading
def test_shift_enter_opens_a_fold_and_keeps_the_page_there(folder, number):
    cells = nbformat.read(next(folder.glob(f"{number}_*")), 4).cells
    start = folded_sections(cells)[0].start
    question, answer = (headings_in([cell])[0] for cell in cells[start - 1 : start + 1])
    with jupyterlab(folder, opening(number)) as page:
        learner.wait_for_the_kernel(page)
        folded = learner.lesson(page).locator("h3, h4", has_text=answer)
        learner.cell(page, question + "¶").locator("p").first.click()
        expect(folded).to_be_hidden()
        page.keyboard.press("Shift+Enter")
        page.wait_for_timeout(1500)  # for the scrolling to end
        expect(folded).to_be_in_viewport()


def test_a_capstone_step_counts_its_fits_and_can_be_interrupted(folder):
    with jupyterlab(folder, opening("15")) as page:
        for words in ["import numpy", "past = load_ames", "def by_area"]:
            learner.run(page, words)
        slow = "__import__('time').sleep(1) or by_area(train, new)"
        step = learner.answer(page, "baseline", slow)
        expect(step).to_contain_text("fit 3")
        learner.choose(page, re.search(r"choose (.*Kernel)\.", step.inner_text())[1])
        expect(step).to_contain_text("KeyboardInterrupt")
        learner.run(page, 'check("baseline"')
        expect(step).to_contain_text("Not right yet")
        expect(step).not_to_contain_text("Checking your model")


def test_no_line_of_code_is_cut_off_in_a_window_of_1024_pixels(folder):
    with jupyterlab(folder, opening("09")) as page:
        page.set_viewport_size({"width": 1024, "height": 768})
        cells = [c for path in folder.glob("*.ipynb") for c in nbformat.read(path, 4).cells]
        lines = [line for c in cells if c.cell_type == "code" for line in c.source.splitlines()]
        editor = learner.cell(page, "import numpy").locator(".cm-scroller")
        editor.click()
        page.keyboard.insert_text("\n" + "x" * max(map(len, lines)) + "\n")
        expect(editor).to_contain_text("xxx")
        assert editor.evaluate("editor => editor.scrollWidth - editor.clientWidth") == 0


def test_the_look_up_pages_open_as_pages(folder):
    with jupyterlab(folder, opening("00")) as page:
        for link, words in [("glossary", "Design matrix"), ("troubleshooting", "NameError")]:
            page.get_by_role("tab", name="00_start_here").click()
            learner.cell(page, link).get_by_role("link", name=link).click()
            expect(page.locator(".jp-MarkdownViewer td", has_text=words).first).to_be_visible()


@pytest.mark.parametrize("term", ["Dot product", "Missing value"])  # headings with punctuation
def test_the_glossary_opens_a_lesson_where_the_term_is_taught(folder, term):
    with jupyterlab(folder, opening("00")) as page:
        learner.cell(page, "glossary").get_by_role("link", name="glossary").click()
        name = page.get_by_role("cell", name=term, exact=True)
        page.locator(".jp-MarkdownViewer tr", has=name).get_by_role("link").click()
        row = re.search(rf"(?m)^\| {term} .*#(.*)\)", (folder / "glossary.md").read_text("utf-8"))
        heading = page.get_by_role("heading", name=row[1].replace("-", " "))
        expect(heading).to_be_in_viewport()


def test_progress_links_to_the_first_unsolved_exercise(folder):
    with jupyterlab(folder, opening("01")) as page:
        learner.run(page, "import numpy")
        expect(learner.answer(page, "read_contours", '"A"')).to_contain_text("Not right yet")
        learner.choose(page, "File → Save All")
        expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)
        learner.choose(page, "File → Close Tab")
        page.locator(".jp-DirListing-item", has_text="00_start").dblclick()
        heading = progress(folder).lessons[1].headings["line_through"]
        link = learner.run(page, "progress()").get_by_role("link", name=heading)
        page.wait_for_timeout(1500)  # for the scrolling to end
        expect(link).to_be_in_viewport()
        link.click()
        expect(page.get_by_role("heading", name=heading)).to_be_in_viewport()


@pytest.mark.parametrize("number", ["02", "04"])  # the most controls, and stepped ones
def test_after_shift_enter_a_laptop_shows_the_whole_explorer(folder, number):
    source = next(
        cell.source
        for cell in nbformat.read(next(folder.glob(f"{number}_*")), 4).cells
        if re.match(r"explorers\.", cell.source)
    )
    with jupyterlab(folder, opening(number)) as page:
        learner.wait_for_the_kernel(page)
        learner.cell(page, source).locator(".jp-InputPrompt").click()
        learner.choose(page, "Run → Run All Above Selected Cell")
        for height in (768, 640):  # the whole screen, and what a browser's bars leave of it
            page.set_viewport_size({"width": 1366, "height": height})
            explorer = learner.run(page, source).locator(".course-explorer")
            page.wait_for_timeout(1500)  # for the scrolling to end
            expect(explorer.locator(".course-controls")).to_be_in_viewport(ratio=1)
            expect(explorer.locator("img")).to_be_in_viewport(ratio=1)

        explorer.get_by_label("Learning rate α").click(click_count=3)
        page.keyboard.type("1\n")
        expect(explorer.locator(".course-readout")).to_contain_text("Diverg")


@pytest.mark.parametrize(
    ("line", "typed", "message"),
    [
        ('FILE = data_path("autos.csv")', 'FILE = data_path("sails.csv")', "There is no file"),
        ('TARGET = "price"', 'TARGET = "prise"', "Did you mean 'price'?"),
    ],
)
def test_a_wrong_setting_shows_its_message_after_run_all(folder, line, typed, message):
    with jupyterlab(folder, opening("11")) as page:
        learner.wait_for_the_kernel(page)
        learner.cell(page, line).locator(".cm-line", has_text=line).click()
        page.keyboard.press("End")
        page.keyboard.press("Shift+Home")
        page.keyboard.type(typed)
        learner.choose(page, "Run → Run All Cells")
        error = page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')
        expect(error).to_contain_text(message)
        learner.wait_for_the_kernel(page)
        expect(error).to_be_in_viewport(ratio=0.9)
        expect(error).not_to_contain_text("Traceback")
