"""A Sphinx extension: fit text that was written for JupyterLab to the site."""

import re
from itertools import zip_longest

from docutils import nodes
from sphinx.application import Sphinx

# What a reader can do only in JupyterLab. A paragraph that also speaks of the site fits both.
_NEEDS_JUPYTERLAB = re.compile(
    r"\b(Kernel|Run|File) →|Shift \+ Enter|\bfile list\b|\bnew cell\b|\b[Ii]n (its|the) cell\b"
    r"|\b[Rr]un (it again|it once|it\.|the (next )?cell)"
)
_FITS_BOTH = "web site"
_EXPERIMENTS = "Go further"
_AFTER_EXPERIMENTS = re.compile(r"<details>|Next:|That is the end")
_LABEL = "in-jupyterlab"


def _lower_anchors(_app: Sphinx, _name: str, source: list[str]) -> None:
    """JupyterLab's anchors keep the capitals of their headings."""
    source[0] = re.sub(r"(?<=\]\(#)[\w-]+", lambda anchor: anchor[0].lower(), source[0])


def _label_instructions(app: Sphinx, page: nodes.document) -> None:
    if app.env.doc2path(app.env.docname).suffix != ".ipynb":
        return
    for section in page.findall(nodes.section):
        title, *blocks = section.children
        box, is_experiment = None, title.astext() == _EXPERIMENTS
        for block, following in zip_longest(blocks, blocks[1:]):
            is_experiment &= not _AFTER_EXPERIMENTS.match(block.astext())
            is_announced = box is not None and box.astext().endswith(":")
            announces = block.astext().endswith(":") and following and _is_instruction(following)
            belongs = is_experiment or is_announced or announces or _is_instruction(block)
            if not (belongs and _is_prose(block)):
                box = None
                continue
            if box is None:
                label = nodes.paragraph(text="In JupyterLab", classes=["label"])
                box = nodes.container("", label, classes=[_LABEL])
                section.insert(section.index(block), box)
            section.remove(block)
            box.append(block)


def _is_prose(block: nodes.Node) -> bool:
    return isinstance(block, nodes.paragraph | nodes.Sequential | nodes.literal_block)


def _is_instruction(block: nodes.Node) -> bool:
    text = block.astext()
    return _is_prose(block) and bool(_NEEDS_JUPYTERLAB.search(text)) and _FITS_BOTH not in text


def setup(app: Sphinx) -> None:
    app.connect("source-read", _lower_anchors)
    app.connect("doctree-read", _label_instructions)
