"""Answers and ticks last, and the site works where they cannot."""

import json

import pytest
from playwright.sync_api import expect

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


def store(visitor, text):
    visitor.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])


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
    expect(visitor.page.locator(".progress")).to_contain_text("Go on with 01 · One feature")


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
