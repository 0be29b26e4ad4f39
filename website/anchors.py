"""A Sphinx extension: JupyterLab's anchors keep capitals and punctuation, and Sphinx's do not."""

import re

from sphinx.application import Sphinx

_ANCHOR = re.compile(r"(?:(?<=\]\(#)|(?<=\.ipynb#))[^\s)]+(?=\))")


def _convert_anchors(_app: Sphinx, _name: str, source: list[str]) -> None:
    source[0] = _ANCHOR.sub(lambda anchor: re.sub(r"[^\w-]", "", anchor[0].lower()), source[0])


def setup(app: Sphinx) -> None:
    app.connect("source-read", _convert_anchors)
