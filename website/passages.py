"""A Sphinx extension: give each passage an address, and list them all for `js/search.js`.

Sphinx's own search finds pages, and a lesson is twenty screens long. A row of the glossary also
gets its names, and the address of the passage that teaches them.
"""

import copy
import html
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx

_PASSAGES = """
    :is(p:not(table p, .label), tbody > tr, div.highlight-python, div.highlight-sh):not(.cell *),
    .cell_input,
    .example
"""

_found: list[dict[str, Any]] = []


def _mark_passages(
    _app: Sphinx, name: str, _template: str, context: dict[str, Any], _: Any
) -> None:
    if "body" not in context:
        return
    page = BeautifulSoup(context["body"], "html.parser")
    for number, passage in enumerate(page.select(_PASSAGES)):
        if passage.css.closest(".no-search"):
            continue
        passage["id"] = passage.get("id") or f"passage-{number}"
        title, heading = page.h1, passage.find_previous(["h1", "h2", "h3"])
        section = passage.find_parent("section")
        assert title
        assert heading
        assert section
        common: dict[str, Any] = {
            "address": f"{name}.html#{passage['id']}",
            "section": f"{name}.html#{section['id']}",
            "page": _words(title).partition(":")[0],
            "heading": _words(heading),
            "terms": " ".join(map(_words, passage.select("strong"))),
        }
        if passage.css.match("#glossary tr"):
            common |= _entry(passage, on_page=name)
        _found.extend(common | excerpt for excerpt in _excerpts(passage))
    context["body"] = str(page)


def _entry(row: Tag, on_page: str) -> dict[str, Any]:
    """The "names" in a row of the glossary, its term first, and the section that is its "link"."""
    term, synonyms, _, lesson = row.select("td")
    names = [_words(term), *filter(None, _words(synonyms).split(", "))]
    assert lesson.a
    link = urljoin(on_page, str(lesson.a["href"]))
    return {"names": names, "terms": " ".join(names), "link": link}


def _taught_at(names: list[str], section: str) -> str:
    """The address of the section's first passage that has one of the names in bold."""
    passages = [passage for passage in _found if passage["section"] == section]
    best = max(passages, key=lambda one: any(n.lower() in one["terms"].lower() for n in names))
    return str(best["address"])


def _excerpts(passage: Tag) -> Iterator[dict[str, str]]:
    """The "text" to search in, and the "html" to show. Code is found line by line."""
    if passage.pre:
        for line in filter(str.strip, passage.pre.get_text().splitlines()):
            yield {"text": line, "html": f"<code>{html.escape(line.strip())}</code>"}
        return
    excerpt = copy.copy(passage)
    for twice in excerpt.select(".katex-html, annotation"):  # MathML alone is far shorter
        twice.decompose()
    for cell in excerpt.select("td + td"):
        if cell.get_text():
            cell.insert_before(" · ")
    for element in excerpt.select(":not(math, math *, code, strong, em)"):
        element.unwrap()
    yield {"text": excerpt.get_text(" "), "html": excerpt.decode_contents()}


def _words(element: Tag) -> str:
    element = copy.copy(element)
    for unread in element.select(".katex-html, annotation, .headerlink"):
        unread.decompose()
    return element.get_text()


def _write(app: Sphinx, _error: Exception | None) -> None:
    for entry in _found:
        if "names" in entry:
            entry["taughtAt"] = _taught_at(entry["names"], entry.pop("link"))
    passages = json.dumps(_found, ensure_ascii=False)
    Path(app.outdir, "passages.json").write_text(passages, "utf-8")


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _mark_passages)
    app.connect("build-finished", _write)
