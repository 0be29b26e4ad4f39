"""A search opens the lesson at the passage."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.website.visitor import PAGES, page_of
from website import SITE

pytestmark = pytest.mark.site


@pytest.fixture(autouse=True)
def without_python(visitor):
    visitor.never_gets_python()


def search(visitor, words):
    page = visitor.open("search.html")
    page.get_by_role("searchbox").click()
    page.keyboard.type(f"{words}\n")
    expect(page.locator("#search-state")).to_contain_text(words)
    return page.locator("#search-results li")


@pytest.mark.parametrize(
    ("words", "lesson"), [("ridge", "06"), ("collinearity", "06"), ("learning rate", "02")]
)
def test_the_glossary_comes_first_and_then_the_passage_that_explains_it(anyone, words, lesson):
    glossary, explanation = search(anyone, words).all()[:2]
    expect(glossary).to_contain_text(re.compile(f"Glossary{words}", re.IGNORECASE))
    expect(explanation.locator("mark").first).to_have_text(words.split()[0], ignore_case=True)
    explanation.get_by_role("link", name=f"{lesson} ·").click()
    expect(anyone.page.locator(".submit").first).to_be_enabled()  # the editors change the layout
    expect(anyone.page.locator(":target strong", has_text=words)).to_be_visible()
    expect(anyone.page.locator(":target")).to_be_in_viewport(ratio=1)


def test_from_the_menu_to_a_passage_in_a_shut_fold(visitor):
    page = visitor.open("install.html")
    page.get_by_role("textbox", name="Search").click()
    hidden = PAGES[page_of("06")].select_one("details.prediction > p")
    page.keyboard.type(" ".join(re.findall(r"[a-z]{4,}", hidden.text)[:8]) + "\n")
    page.locator("#search-results a").first.click()
    expect(page.locator("details.prediction").locator(f"#{hidden['id']}")).to_be_in_viewport()


def test_a_name_is_one_word(visitor):
    expect(search(visitor, "fit_line").first).to_contain_text("02 · Gradient descent")


def test_a_misspelling_is_forgiven_and_a_query_stays_text(visitor):
    expect(search(visitor, "colinearity").first).to_contain_text("Collinearity")
    expect(search(visitor, "<img src=x>zzzz")).to_have_count(0)
    expect(visitor.page.locator("article img")).to_have_count(0)


def test_every_passage_is_where_it_is_said_to_be_and_has_no_raw_tex():
    passages = json.loads((SITE / "passages.json").read_bytes())
    ids = {address: {one["id"] for one in page.select("[id]")} for address, page in PAGES.items()}
    assert any("<math" in passage["html"] for passage in passages)
    for passage in passages:
        address, anchor = passage["address"].split("#")
        assert anchor in ids[address]
        prose = re.sub(r"<code.*?</code>", "", passage["html"]) + passage["heading"]
        assert not re.search(r"\\[a-z]+|[_^]\{", prose), prose
