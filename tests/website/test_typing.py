"""Every key reaches the editor, and there is somewhere to type even if the editor fails."""

import string

import pytest
from playwright.sync_api import expect

from tests.website.visitor import text_in

pytestmark = pytest.mark.site

PRINTABLE = string.ascii_letters + string.digits + string.punctuation + " θ"
RIGHT = "def mean_square(values):\n    return np.sum(values**2) / len(values)"


def test_every_printable_key_reaches_every_kind_of_editor(anyone):
    anyone.never_gets_python()
    for cell in [anyone.exercise("cost"), anyone.example("03", "guess ="), anyone.scratch("03")]:
        anyone.type_in(cell, PRINTABLE)
        assert text_in(cell) == PRINTABLE


def test_a_division_and_enter_stay_in_the_lesson(anyone):
    exercise, keys = anyone.exercise("cost"), anyone.page.keyboard
    exercise.get_by_role("textbox").click()
    keys.press("Control+End")
    for _ in "return ...":
        keys.press("Backspace")
    keys.type("r = X @ theta - y\nreturn np.sum(r**2) / 2 / len(y)\n")
    keys.press("Shift+Enter")
    expect(exercise.locator(".result")).to_contain_text("✓ Correct")


def test_by_keyboard_alone(visitor):
    exercise, keys = visitor.exercise("mean_square"), visitor.page.keyboard
    editor, button = exercise.get_by_role("textbox"), exercise.get_by_role("button", name="Check")
    expect(button).to_be_enabled()
    button.press("Shift+Tab")
    expect(editor).to_be_focused()
    keys.press("Tab")  # passing through changes nothing
    expect(button).to_be_focused()

    for key in ["Shift+Tab", "Control+a", "Delete"]:
        keys.press(key)
    keys.type("def mean_square(values):\nsquares = values**2\n")
    for key in ["Shift+Tab", "Tab"]:  # once typing has begun, these indent
        keys.press(key)
    keys.type("return squares.mean()")
    keys.press("Shift+Enter")
    expect(exercise.locator(".result")).to_contain_text("✓ Correct")
    for key in ["Escape", "Tab"]:
        keys.press(key)
    expect(button).to_be_focused()


def test_without_the_editors_script_a_saved_answer_is_shown_and_can_be_worked_on(visitor, host):
    visitor.write("mean_square", "def mean_square(values):")
    visitor.forgets_its_cache()
    host.withheld.append("_static/editor-")
    visitor.page.reload()
    exercise = visitor.exercise("mean_square")
    expect(exercise).to_contain_text("The editor could not be loaded")
    expect(exercise.get_by_role("textbox")).to_have_value("def mean_square(values):")
    visitor.write("mean_square", RIGHT)
    visitor.page.keyboard.press("Shift+Enter")
    expect(exercise.locator(".result")).to_contain_text("✓ Correct")


def test_without_the_pages_script_each_exercise_says_so(visitor, host):
    visitor.forgets_its_cache()
    host.withheld.append("_static/site.js")
    expect(visitor.exercise("mean_square")).to_contain_text("reload: your saved work is safe")
