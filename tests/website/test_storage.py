"""Answers and ticks last, and the site works where they cannot."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.lessons.course import EXERCISES, LESSON_WITH
from tests.website.visitor import page_of, text_in

pytestmark = pytest.mark.site

KEY = "regression-course:answer:mean_square"
RIGHT = "def mean_square(values): return np.mean(values**2)"
# As readers' browsers hold it. Every later site must read this.
VERSION_1 = {"version": 1, "answer": RIGHT, "checked": RIGHT, "status": "correct"}
FILL = """
localStorage.setItem("theme", "light");
for (let size = 2 ** 23; size >= 1; size /= 2) {
    try { localStorage.setItem(size, "x".repeat(size)); } catch {}
}"""


def store(visitor, text, key=KEY):
    visitor.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def stored(visitor):
    return json.loads(visitor.page.evaluate("key => localStorage.getItem(key)", KEY))


def ticks(visitor, lesson, within=".sidebar-tree"):
    return visitor.page.locator(f"{within} a", has_text=lesson).locator(".ticks")


def test_answers_and_ticks_survive_a_reload(visitor):
    visitor.answer("mean_square", RIGHT)
    expect(ticks(visitor, "00")).to_have_text("✓ 1/1")
    assert stored(visitor) == VERSION_1
    visitor.press("read_contours", "A")
    visitor.write("line_through", "half an answer")
    visitor.page.reload()
    expect(visitor.exercise("line_through").get_by_role("textbox")).to_have_text("half an answer")
    expect(visitor.exercise("read_contours").get_by_role("button", pressed=True)).to_have_text("A")
    expect(ticks(visitor, "00")).to_have_text("✓ 1/1")
    expect(ticks(visitor, "02")).to_have_count(0)

    front = visitor.open("index.html")
    expect(ticks(visitor, "01", within="article td")).to_have_text("0/3")
    front.locator(".progress a").click()
    expect(front.locator("#answer-line_through")).to_be_in_viewport()


def test_version_1_is_read(visitor):
    store(visitor, json.dumps(VERSION_1))
    exercise = visitor.exercise("mean_square")
    expect(exercise.get_by_role("textbox")).to_have_text(RIGHT)
    expect(exercise.locator(".state")).to_have_text("✓ Solved")
    expect(visitor.page.locator(".progress")).to_contain_text("The next one is in 01 · One feature")


@pytest.mark.parametrize(
    ("solved", "left_off", "then"),
    [(["14"], "18", "18"), (["14", "18"], "18", "15"), (["16", "log_loss"], None, "17")],
)
def test_a_lesson_that_is_taken_out_of_order_loses_nobodys_place(visitor, solved, left_off, then):
    names = [name for name in EXERCISES if {name, LESSON_WITH[name]} & set(solved)]
    records = {f"answer:{name}": VERSION_1 for name in names}
    if left_off:
        records["place"] = {"page": page_of(left_off), "anchor": "", "heading": ""}
    for key, record in records.items():
        store(visitor, json.dumps(record), f"regression-course:{key}")
    expect(visitor.open("index.html").locator(".progress a")).to_contain_text(f"{then} ·")


def test_a_newer_version_is_never_overwritten(visitor):
    store(visitor, json.dumps({"version": 2, "work": "precious"}))
    expect(visitor.answer("mean_square", RIGHT)).to_contain_text("✓ Correct")
    expect(visitor.exercise("mean_square")).to_contain_text("A newer version")
    assert stored(visitor) == {"version": 2, "work": "precious"}


@pytest.mark.parametrize("damaged", ["{", "7", '{"version": 1, "answer": []}'])
def test_a_damaged_record_gives_the_stub(visitor, damaged):
    store(visitor, damaged)
    expect(visitor.exercise("mean_square").get_by_role("textbox")).to_contain_text("return ...")


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', {configurable: true, get() { throw 1; }})",
        "Object.defineProperty(window, 'localStorage', {configurable: true, value: null})",
        FILL,
    ],
    ids=["blocked", "absent", "full"],
)
def test_without_storage_it_works_and_says_so(visitor, refusal):
    visitor.page.add_init_script(refusal)
    expect(visitor.answer("mean_square", RIGHT)).to_contain_text("✓ Correct")
    expect(visitor.exercise("mean_square")).to_contain_text("storage is switched off or full")
    expect(ticks(visitor, "00")).to_have_text("✓ 1/1")
    before = visitor.page.locator("body").get_attribute("data-theme")
    visitor.page.locator(".theme-toggle-content button").click()
    expect(visitor.page.locator("body")).not_to_have_attribute("data-theme", before)


def test_two_tabs_keep_each_others_work(visitor, browser):
    other = type(visitor)(browser.new_page(), visitor.top)
    expect(other.exercise("mean_square").get_by_role("textbox")).to_be_visible()
    visitor.answer("mean_square", RIGHT)
    expect(ticks(other, "00")).to_have_text("✓ 1/1")
    expect(other.exercise("mean_square").get_by_role("textbox")).to_have_text(RIGHT)
    other.page.close()


def click(cell, button):
    cell.get_by_role("button", name=button).click()


def test_starting_again_loses_nothing(anyone):
    anyone.answer("mean_square", RIGHT)
    exercise = anyone.exercise("mean_square")
    click(exercise, "Start again")
    expect(exercise.get_by_role("textbox")).to_contain_text("return ...")
    expect(exercise.locator(".state")).not_to_contain_text("Solved")
    anyone.page.reload()
    expect(exercise.get_by_role("textbox")).to_have_text(RIGHT)
    expect(exercise.locator(".state")).to_have_text("✓ Solved")

    for attempt in ["second", "third"]:
        click(exercise, "Start again")
        anyone.write("mean_square", attempt)
    anyone.page.reload()
    expect(exercise.get_by_role("textbox")).to_have_text("third")
    for earlier in ["second", RIGHT, "third"]:
        click(exercise, "Bring mine back")
        assert text_in(exercise) == earlier


def test_a_right_answer_outlasts_a_wrong_one_and_another_right_one(visitor):
    visitor.answer("mean_square", RIGHT)
    exercise = visitor.exercise("mean_square")
    expect(visitor.answer("mean_square", RIGHT + " + 1")).to_contain_text("Not right yet")
    expect(exercise.locator(".state")).to_have_text("Your earlier, right answer is kept.")
    expect(ticks(visitor, "00")).to_have_text("✓ 1/1")
    expect(exercise.locator(".stale")).to_have_count(0)
    click(exercise, "Bring mine back")
    expect(exercise.locator(".state")).to_have_text("✓ Solved")
    expect(exercise.locator(".stale")).to_contain_text("Not right yet")
    assert text_in(exercise) == RIGHT

    expect(visitor.answer("mean_square", RIGHT + " + 0")).to_contain_text("✓ Correct")
    visitor.page.reload()
    click(exercise, "Bring mine back")
    assert text_in(exercise) == RIGHT


def test_a_right_answer_that_version_1_hid_behind_the_stub_can_be_brought_back(visitor):
    store(visitor, json.dumps(VERSION_1 | {"answer": "def mean_square(values):\n    return ..."}))
    exercise = visitor.exercise("mean_square")
    click(exercise, "Bring mine back")
    assert text_in(exercise) == RIGHT


def test_starting_again_in_one_tab_leaves_the_other_alone(visitor, browser):
    visitor.never_gets_python()
    visitor.write("mean_square", "precious")
    other = type(visitor)(browser.new_page(), visitor.top)
    here, there = visitor.exercise("mean_square"), other.exercise("mean_square")
    expect(there.get_by_role("textbox")).to_have_text("precious")
    click(here, "Start again")
    visitor.write("mean_square", "afresh")
    expect(there.get_by_role("button", name="Bring mine back")).to_be_visible()
    assert text_in(there) == "precious"

    there.get_by_role("textbox").press("End")
    other.page.keyboard.type("!")
    other.page.close()
    visitor.page.reload()
    expect(here.get_by_role("textbox")).to_have_text("precious!")
    click(here, "Bring mine back")
    assert text_in(here) == "afresh"


def test_the_capstones_one_choice_is_one_of_eight_and_the_others_can_be_read_for_free(visitor):
    question = EXERCISES["tell_the_client"]
    visitor.press(question.name, question.answer)
    for wrong in question.wrong:
        expect(visitor.press(question.name, wrong)).to_contain_text("Not right yet")
    visitor.page.reload()
    expect(ticks(visitor, "15")).to_have_text("1/8")
    expect(visitor.page.locator(".ticks.all")).to_have_count(0)
    expect(ticks(visitor, "15")).to_have_attribute("title", re.compile("7 can be checked only in"))
    pressed = visitor.exercise(question.name).get_by_role("button", pressed=True)
    expect(pressed).to_have_text(question.answer)
    expect(visitor.open("index.html").locator(".progress")).to_contain_text(
        f"1 of {len(EXERCISES)}"
    )


def test_the_front_page_leads_back_to_where_the_reader_stopped_reading(anyone):
    anyone.never_gets_python()
    expect(anyone.open("index.html").locator(".place")).to_be_hidden()
    lesson = anyone.open("notebooks/03_multivariate_regression.html")
    lesson.locator("#reading-the-weights").evaluate("section => section.scrollIntoView()")
    lesson.wait_for_function("localStorage['regression-course:place']?.includes('Reading')")
    front = anyone.open("index.html")
    front.locator(".place").get_by_role("link", name="03 · Many features: Reading").click()
    expect(front.locator("#reading-the-weights > h2")).to_be_in_viewport()


def test_a_look_elsewhere_moves_no_bookmark_and_reading_on_does(visitor):
    visitor.never_gets_python()
    page = visitor.open("notebooks/03_multivariate_regression.html")
    page.locator("#reading-the-weights").evaluate("section => section.scrollIntoView()")
    page.wait_for_function("localStorage['regression-course:place']?.includes('Reading')")

    def place_after_scrolling(pixels):
        page.mouse.move(700, 400)
        page.mouse.wheel(0, pixels)
        page.wait_for_timeout(1000)  # it is noted after a pause
        return json.loads(page.evaluate("localStorage['regression-course:place']"))

    before = place_after_scrolling(0)
    visitor.open("notebooks/00_start_here.html").get_by_text("See where you were").click()
    assert place_after_scrolling(300) == before
    expect(page.locator(".place")).to_contain_text("03 · Many features: Reading")
    visitor.open("search.html?q=bootstrap").locator("#search-results a[href*='/14_']").first.click()
    page.wait_for_url("**/14_*")
    assert place_after_scrolling(300) == before
    assert "/14_" in place_after_scrolling(2000)["page"]
