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
    ("words", "lesson", "in_bold"),
    [
        ("learning rate", "02", "learning rate"),
        ("R squared", "14", "R²"),
        ("r^2", "14", "R²"),
        ("MSE", "01", "mean squared error"),
        ("SGD", "04", "stochastic gradient descent"),
        ("missing values", "17", "missing value"),
        ("normalization", "03", "normalization"),
        ("probability", "16", "probability"),
        ("L1", "13", "L1 penalty"),
        ("collinearity", "06", "multicollinearity"),
    ],
)
def test_the_passage_that_teaches_a_term_comes_first_and_then_the_glossary(
    anyone, words, lesson, in_bold
):
    passage, glossary = search(anyone, words).all()[:2]
    expect(glossary).to_contain_text(re.compile(f"Glossary{in_bold}", re.IGNORECASE))
    expect(passage.locator("strong mark").first).to_be_visible()
    passage.get_by_role("link", name=f"{lesson} ·").click()
    expect(anyone.page.locator(".submit").first).to_be_enabled()  # the editors change the layout
    expect(anyone.page.locator(":target strong", has_text=in_bold).first).to_be_in_viewport()


@pytest.mark.parametrize(
    ("words", "lessons"), [("bias", ["01", "13"]), ("leave-one-out", ["05", "10"])]
)
def test_a_word_with_two_meanings_leads_to_both(visitor, words, lessons):
    first, _, second = search(visitor, words).locator("a").all_text_contents()[:3]
    assert sorted([first[:2], second[:2]]) == lessons


@pytest.mark.parametrize(
    ("words", "others"),
    [
        ("MSE", ["Mean squared error"]),
        ("colinearity", ["collinearity", "Multicollinearity"]),
        ("normalisation", ["normalization"]),
        ("heterosc", ["heteroscedasticity"]),
        ("Missing values", []),
        ("estate agent", []),
    ],
)
def test_it_says_which_other_word_it_searched_for(visitor, words, others):
    expect(search(visitor, words).first).to_be_visible()
    state = visitor.page.locator("#search-state").text_content()
    assert re.findall("“(.*?)”", state) == [words, *others]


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
    expect(search(visitor, "colinearity").first).to_contain_text("Multicollinearity")
    expect(search(visitor, "GLM")).to_have_count(0)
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


def test_every_entry_of_the_glossary_leads_to_a_passage_that_has_it_in_bold():
    passages = json.loads((SITE / "passages.json").read_bytes())
    in_bold = {passage["address"]: passage["terms"].lower() for passage in passages}
    entries = [passage for passage in passages if "names" in passage]
    assert len(entries) == len(PAGES["notebooks/glossary.html"].select("#glossary tbody tr")) > 0
    for entry in entries:
        assert any(name.lower() in in_bold[entry["taughtAt"]] for name in entry["names"]), entry
