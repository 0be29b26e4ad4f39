"""A lesson's NumPy cells and its scratch cell run in the page, as they would in the notebook."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from helpers.publishing import PARTS, START
from tests.website.visitor import PAGES, page_of, text_in

pytestmark = pytest.mark.site
# Each line has a lesson's number, and the ids under which readers may have saved their edits.
RELEASED = Path(__file__).with_name("released_examples.txt").read_text("ascii").splitlines()


@pytest.mark.parametrize("lesson", [START, *next(iter(PARTS.values()))], ids=lambda one: one.number)
def test_the_first_part_has_examples_and_can_go_further_on_the_site(lesson):
    page = PAGES[page_of(lesson.number)]
    assert page.select(".example:not(.scratch)")
    assert not page.select("#go-further .in-jupyterlab")


@pytest.mark.main_path
@pytest.mark.parametrize("line", RELEASED, ids=lambda line: line[:2])
def test_a_released_example_is_still_an_example(line):
    number, *cells = line.split()
    on_the_site = {one["data-name"] for page in PAGES.values() for one in page.select(".example")}
    assert {f"{Path(page_of(number)).stem}:{cell}" for cell in cells} <= on_the_site


def test_an_edit_reaches_the_examples_below_but_no_exercise(anyone):
    first, below = anyone.example("02", "tiny_x, tiny_y ="), anyone.example("02", "def derivatives")
    anyone.type_in(first, "tiny_y = np.array([3, 6, 9])\ntiny_x = tiny_y // 3\ntiny_y.sum() / 2")
    expect(first.locator(".state")).to_have_text("Changed, and not run yet.")
    anyone.page.keyboard.press("Shift+Enter")
    expect(first.locator(".result")).to_have_text("np.float64(9.0)")
    expect(anyone.submit(below, "Run")).to_contain_text("-14.")
    expect(below.locator(".state")).to_contain_text("follows your change further up")
    expect(anyone.answer("fit_the_houses", "print(tiny_y)")).to_contain_text("[2 4 6]")

    first.get_by_role("button", name="Start again").click()
    expect(first.locator(".result")).to_have_text("J(0, 0) = 9.3333")
    expect(anyone.submit(below, "Run")).to_contain_text("-9.3333")


def test_an_experiment_is_kept_and_a_stored_output_is_not_passed_off_as_its_result(visitor):
    example, scratch = visitor.example("00", "flat ="), visitor.scratch("00")
    visitor.type_in(example, "flat = 1")
    expect(visitor.run(scratch, "matrix.T @ flat")).to_contain_text("no longer sets it")
    visitor.page.reload()
    expect(example.locator(".state")).to_have_text("Changed, and not run yet.")
    assert [text_in(example), text_in(scratch)] == ["flat = 1", "matrix.T @ flat"]
    expect(visitor.scratch("01").get_by_role("textbox")).to_contain_text("Your own experiments")


def test_the_scratch_cell_remembers_its_names_and_keeps_them_to_itself(visitor):
    scratch = visitor.scratch("02")
    visitor.run_pasted(scratch, "areas = 1\ndef double():\n    return 2 * areas")
    expect(visitor.run_pasted(scratch, "areas += 20\ndouble()")).to_have_text("42")
    expect(visitor.answer("fit_the_houses", "print(len(areas))")).to_contain_text("2930")
    expect(visitor.run_pasted(scratch, "double()")).to_have_text("42")
    visitor.run_pasted(scratch, "prices[0] = 7\nhouses['mine'] = 8")
    expect(visitor.run_pasted(scratch, "print(prices[0], houses['mine'])")).to_have_text("7.0 8")


def test_whole_numbers_are_as_large_as_in_a_notebook(visitor):
    scratch = visitor.scratch("02")
    for code, right in [
        ("cost(np.array([1, 2]), np.array([200000, 300000]), 0, 0)", "32500000000.0"),
        ("np.sum(np.arange(2000) ** 2)", "2664667000"),
        ("((1000 * prices).astype(int) ** 2)[0]", "46225000000"),
        ("np.square([200000])[0]", "40000000000"),
        ("np.append([262], 1)[0] ** 4", "4711998736"),
        ("np.arange(3, dtype='int32').dtype", "int32"),
        ("np.vander([2104], 5)[0, 0]", "19596699897856"),
        ("np.subtract([300000], [100000])[0] ** 2", "40000000000"),
        ("np.random.default_rng(0).choice([200000], 1)[0] ** 2", "40000000000"),
        ("np.unique([200000], return_counts=True)[0][0] ** 2", "40000000000"),
        ("(prices > 0).sum() ** 3", "25153757000"),
        ("((prices > 0) * 200000)[0] ** 2", "40000000000"),
        ("np.c_[[200000], [1]][0, 0] ** 2", "40000000000"),
        ("np.array([3e9], dtype=int)[0]", "3000000000"),
        ("np.arange(3).dtype == int", "True"),
        ("np.concatenate([[1], [2, 3]])", "[1 2 3]"),
    ]:
        expect(visitor.run_pasted(scratch, f"print({code})")).to_have_text(right)


def test_errors_and_what_is_missing_are_named_and_an_endless_loop_can_be_stopped(visitor):
    scratch, tag = visitor.scratch("01"), "<img src=x onerror=alert(1)>"
    for code, message in [
        ("print('before')\n1 / 0", r"before.*Line 2: 1 / 0.*ZeroDivisionError"),
        ("plt.plot(x, y)", "needs matplotlib"),
        ("line_through(1, 2, 3, 4)", "“a line through two houses”"),
        (f"raise ValueError({tag!r})", re.escape(tag)),
        (repr(tag), re.escape(tag)),
    ]:
        expect(visitor.run_pasted(scratch, code)).to_contain_text(re.compile(message, re.DOTALL))
    expect(scratch.locator("img")).to_have_count(0)

    visitor.run_pasted(scratch, "mine = 1")
    visitor.type_in(scratch, "print('so far')\nwhile True: pass")
    scratch.get_by_role("button", name="Run").click()
    expect(scratch.locator(".state")).to_have_text("Running…")
    visitor.page.wait_for_timeout(1000)
    expect(visitor.submit(scratch, "Stop")).to_have_text(re.compile(r"so far\s*Stopped\."))
    expect(scratch.locator(".state")).to_contain_text("earlier runs are gone")
    expect(visitor.run_pasted(scratch, "len(houses['SalePrice'])")).to_have_text("2930")


def changed(visitor, example, old, new):
    expect(example.get_by_role("textbox")).to_contain_text(old)
    visitor.paste_in(example, text_in(example).replace(old, new))


def test_an_edit_that_was_never_run_reaches_past_examples_that_were_not_run_either(visitor):
    first, last = visitor.example("03", "tiny_X = np"), visitor.scratch("03")
    code = "print(tiny_X @ guess - tiny_y, residuals)"
    expect(visitor.run_pasted(last, code)).not_to_contain_text("-830")
    changed(visitor, first, "[200, 150, 400]", "[1000, 150, 400]")
    expect(last.locator(".state")).to_contain_text("from before your last change")
    for _ in ["now", "and after a reload"]:
        expect(visitor.submit(last, "Run")).to_contain_text("[-830")
        expect(last.locator(".state")).to_contain_text("follows your change")
        visitor.page.reload()

    first.get_by_role("button", name="Start again").click()
    visitor.page.reload()
    expect(visitor.submit(last, "Run")).not_to_contain_text("-830")
    expect(last.locator(".state")).to_have_text("Done.")
    visitor.type_in(first, "another = 'try'")
    visitor.page.reload()
    expect(first.get_by_role("textbox")).to_have_text("another = 'try'")
    first.get_by_role("button", name="Bring mine back").click()
    assert "1000" in text_in(first)


def test_only_an_example_that_an_edit_reaches_says_that_it_follows(visitor):
    changed(visitor, visitor.example("02", "tiny_x, tiny_y ="), "[2, 4, 6]", "[3, 6, 9]")
    visitor.opens_all_folds()
    for example in reversed(visitor.page.locator(".example:not(.scratch)").all()[1:]):
        if not (stored := example.locator(".result").inner_text().split()):
            continue
        differs = visitor.submit(example, "Run").inner_text().split() != stored
        assert ("follows your change" in example.locator(".state").inner_text()) == differs


def test_an_edit_shows_its_effect_and_is_run_only_for_what_needs_it_and_only_once(visitor):
    slow, scratch = visitor.example("04", "alphas = ["), visitor.scratch("04")
    counted = "import sys\nsys.runs = getattr(sys, 'runs', 0) + 1\nalphas = [0.5, "
    changed(visitor, slow, "alphas = [0.001, ", counted)
    expect(visitor.run_pasted(scratch, "1 + 1")).to_have_text("2")
    expect(scratch.locator(".state")).to_have_text("Done.")
    expect(visitor.submit(slow, "Run")).to_contain_text("α = 0.5 ")
    expect(visitor.run_pasted(scratch, "sys.runs, next(iter(runs))")).to_have_text("(1, 0.5)")


def test_an_edit_that_fails_is_named_by_what_needs_it_and_holds_up_nothing_else(visitor):
    first, scratch = visitor.example("02", "tiny_x, tiny_y ="), visitor.scratch("02")
    changed(visitor, first, "[2, 4, 6]", "[2, 4, 6")
    expect(visitor.run_pasted(scratch, "len(areas)")).to_have_text("2930")
    result = visitor.run_pasted(scratch, "tiny_y")
    expect(result).to_contain_text("SyntaxError")
    result.get_by_role("link", name="Go to that example").click()
    expect(first).to_be_in_viewport()


def test_what_an_edited_function_changes_in_place_is_seen_below_the_cell_that_calls_it(visitor):
    edited, opening = visitor.example("02", "def derivatives"), "theta0, theta1):"
    changed(visitor, edited, opening, f"{opening}\n    x -= x.min()")
    expect(visitor.run_pasted(visitor.scratch("02"), "print(areas.min())")).to_have_text("0.0")


def test_starting_again_undoes_what_the_scratch_cell_has_overwritten(visitor):
    scratch = visitor.scratch("02")
    visitor.run_pasted(scratch, "prices = prices[:3]\nmine = np.set_printoptions(precision=1)")
    expect(visitor.run_pasted(scratch, "len(prices)")).to_have_text("3")
    expect(scratch.locator(".state")).to_contain_text("changed the lesson’s prices")
    scratch.get_by_role("button", name="Start again").click()
    expect(visitor.submit(visitor.example("02", "by_descent ="), "Run")).to_contain_text("111.694")
    expect(scratch.locator(".state")).to_be_empty()
    expect(visitor.run_pasted(scratch, "len(prices)")).to_have_text("2930")
    expect(visitor.run_pasted(scratch, "mine")).to_contain_text("NameError")


def test_what_only_pandas_can_do_with_a_table_says_so(visitor):
    scratch = visitor.scratch("00")
    for code in [
        'houses[["GrLivArea", "Neighborhood", "SalePrice"]].head(3)',
        "houses.head()",
        "pd.DataFrame(houses)",
        "houses.SalePrice",
        'houses["SalePrice"].median()',
        'houses[houses["GrLivArea"] > 4000]',
    ]:
        expect(visitor.run_pasted(scratch, code)).to_contain_text("This cannot run here")
    expect(visitor.run_pasted(scratch, "len(houses)")).to_have_text("2930")
    expect(visitor.run_pasted(scratch, "flat.mistyped")).to_contain_text("AttributeError")
