"""A Sphinx extension: KaTeX typesets the formulas during the build, so a reader needs no script."""

import json
import subprocess
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from website import HERE


def _typeset(_app: Sphinx, page: nodes.document) -> None:
    formulas = [*page.findall(nodes.math), *page.findall(nodes.math_block)]
    asked = [[node.astext(), isinstance(node, nodes.math_block)] for node in formulas]
    node_js = ["node", str(HERE / "js" / "typeset.mjs")]
    answer = subprocess.check_output(node_js, input=json.dumps(asked), encoding="utf-8")
    for node, html in zip(formulas, json.loads(answer), strict=True):
        node["html"] = html


def _write(writer: Any, node: nodes.Element) -> None:
    writer.body.append(node["html"])
    raise nodes.SkipNode


def setup(app: Sphinx) -> None:
    app.add_html_math_renderer("katex", (_write, None), (_write, None))
    app.connect("doctree-read", _typeset, priority=400)  # before headings are copied to the menus
