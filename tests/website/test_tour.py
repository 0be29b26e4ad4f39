"""One pass through each page, which uses all that is on it. Python then starts only once."""

import random
import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.lessons.answers import exceptions_of
from tests.lessons.course import EXERCISES, case_of
from tests.lessons.prose import Prose
from tests.lessons.reader import gone_further
from tests.lessons.sliders import opened
from tests.website.sliders import pixels, readout_is, set_both
from tests.website.visitor import LESSON_PAGES, PAGES, page_with
from tools.lesson_explorers import EXPLORERS
from website import NODE_MODULES

pytestmark = [pytest.mark.site, pytest.mark.main_path]

AXE = NODE_MODULES / "axe-core/axe.min.js"
SERIOUS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(one => ["serious", "critical"].includes(one.impact))
    .flatMap(one => one.nodes.map(node => `${one.id}: ${node.html.slice(0, 200)}`))"""


def number_of(address):
    return re.search(r"\d\d", address)[0]


@pytest.mark.parametrize(
    "address", [case_of(number_of(one), one) if one in LESSON_PAGES else one for one in PAGES]
)
def test_all_that_is_on_the_page_works(visitor, address):
    page = visitor.open(address)
    expect(page.locator(":is(.explorer [name], .choice, .submit):disabled")).to_have_count(0)
    visitor.opens_all_folds()
    for name in EXPLORERS:
        if page_with(f'.explorer[data-name="{name}"]') == address:
            the_marks_and_the_readout_are_pythons(visitor.explorer(name), opened(name))
    if address in LESSON_PAGES:
        each_example_gives_its_stored_output(visitor, address)
        going_further_can_be_done(visitor, address)
        each_exercise_can_be_solved(visitor)
    axe_finds_nothing_serious_and_a_phone_need_not_scroll_sideways(page)


def the_marks_and_the_readout_are_pythons(on_site, in_python):
    assert error_of_the_canvas(on_site) < 0.25
    readout_is(on_site, in_python.readout)
    shares, seen = random.Random(0), set()
    for share in [0, 1, *[None] * 8]:
        for control in in_python.controls:
            set_both(on_site, in_python, control, shares.random() if share is None else share)
            readout_is(on_site, in_python.readout)
            seen.add(in_python.readout)
    assert len(seen) > 1


def error_of_the_canvas(explorer):
    """How far it is from matplotlib's still marks, as a share of how far an empty one is."""
    explorer.page.wait_for_function(
        "explorer => [...explorer.querySelectorAll('img')].every(image => image.complete)",
        arg=explorer.element_handle(),
    )
    pictures, styles = [], []
    for style in ["", "canvas { display: none }", ".live .still { visibility: visible }"]:
        styles.append(explorer.page.add_style_tag(content=f"{style} .handle {{ opacity: 0 }}"))
        pictures.append(pixels(explorer.locator(".panels")))
    for style in styles:
        style.evaluate("style => style.remove()")
    live, empty, still = pictures
    return np.abs(live - still).sum() / np.abs(empty - still).sum()


def each_example_gives_its_stored_output(visitor, address):
    def words(result):
        text = result.inner_text()
        for opening in exceptions_of(number_of(address)).varies_by_machine:
            text = re.sub(rf"{re.escape(opening)}.*", "", text)
        return text.split()

    for example in visitor.page.locator(".example:not(.scratch)").all():
        stored = words(example.locator(".result"))
        assert words(visitor.submit(example, "Run")) == stored
        expect(example.locator(".state")).to_contain_text("Done")


def going_further_can_be_done(visitor, address):
    page = visitor.page
    scratch = page.locator("article .example").last.and_(page.locator(".scratch"))
    expect(visitor.run(scratch, "np.arange(4) / 2")).to_have_text("array([0. , 0.5, 1. , 1.5])")
    if further := PAGES[address].select_one("#go-further:not(:has(.in-jupyterlab))"):
        code = "\n".join(block.text for block in further.select(".highlight-python pre"))
        shown = visitor.run_pasted(scratch, code).inner_text()
        expect(scratch.locator(".state")).to_have_text("Done.")
        in_a_notebook = gone_further(number_of(address)).shown
        assert Prose(shown).numbers == Prose(in_a_notebook).numbers


def each_exercise_can_be_solved(visitor):
    """In order, since one may call an earlier answer. The first solution is typed key by key."""
    give = visitor.answer
    for box in visitor.page.locator(".exercise[data-live]").all():
        name = box.get_attribute("data-name")
        exercise = EXERCISES[name]
        assert ("needs the notebook" in box.inner_text()) == exercise.needs_notebook
        if letters := box.locator(".choice").all_text_contents():
            for letter in letters:
                heading = "✓ Correct" if letter == exercise.answer else "Not right yet"
                expect(visitor.press(name, letter)).to_contain_text(heading)
        elif exercise.needs_notebook:
            right = exercise.answer
            expect(visitor.answer(name, f"{right * 1.5:,}")).to_contain_text("Not right yet")
            expect(visitor.answer(name, f"{right:,}")).to_contain_text("✓ Correct")
        else:
            expect(visitor.press(name, "Check")).to_contain_text("Not attempted yet")
            solution = box.locator("//following::details[summary='Solution'][1]//pre")
            expect(give(name, solution.inner_text())).to_contain_text("✓ Correct")
            give = visitor.paste


def axe_finds_nothing_serious_and_a_phone_need_not_scroll_sideways(page):
    page.add_style_tag(content="* { transition: none !important }")
    page.add_script_tag(path=AXE)
    for width, scheme in [(1366, "light"), (390, "dark")]:
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        for _ in range(3):  # the page sees a resize in one frame, and marks scrollers in the next
            page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        assert not (findings := page.evaluate(SERIOUS)), "\n".join(findings)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.locator(".content").evaluate("c => c.scrollWidth - c.clientWidth") == 0
