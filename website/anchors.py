"""A Sphinx extension: JupyterLab's anchors keep their headings' capitals, and Sphinx's do not."""

import re

from sphinx.application import Sphinx


def _lower_anchors(_app: Sphinx, _name: str, source: list[str]) -> None:
    source[0] = re.sub(r"(?<=\]\(#)[\w-]+", lambda anchor: anchor[0].lower(), source[0])


def setup(app: Sphinx) -> None:
    app.connect("source-read", _lower_anchors)
