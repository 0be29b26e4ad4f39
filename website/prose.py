"""A Sphinx extension: fit text that was written for JupyterLab to the site."""

import re

from docutils import nodes
from sphinx.application import Sphinx

# What a reader can do only in JupyterLab. A paragraph that also speaks of the site fits both.
_NEEDS_JUPYTERLAB = re.compile(
    r"\b(Kernel|Run|File) →|Shift \+ Enter|\bfile list\b|\bnew cell\b|\b[Ii]n (its|the) cell\b"
    r"|\b[Rr]un (it|the (next )?cell)\b"
)
_FITS_BOTH = "web site"
_EXPERIMENTS = "Go further"
_WAY_ON = re.compile(r"Next:|That is the end")
_LABEL = "in-jupyterlab"


def _lower_anchors(_app: Sphinx, _name: str, source: list[str]) -> None:
    """JupyterLab's anchors keep the capitals of their headings."""
    source[0] = re.sub(r"(?<=\]\(#)[\w-]+", lambda anchor: anchor[0].lower(), source[0])


def _label_instructions(app: Sphinx, page: nodes.document) -> None:
    if not app.env.docname.startswith("notebooks/"):
        return
    for section in page.findall(nodes.section):
        title, *blocks = section.children
        box = None
        for block in blocks:
            is_experiment = title.astext() == _EXPERIMENTS and not _WAY_ON.match(block.astext())
            is_announced = box is not None and box.astext().endswith(":")
            if not (_is_prose(block) and (is_experiment or is_announced or _is_instruction(block))):
                box = None
                continue
            if box is None:
                label = nodes.paragraph(text="In JupyterLab", classes=["label"])
                box = nodes.container("", label, classes=[_LABEL])
                section.insert(section.index(block), box)
            section.remove(block)
            box.append(block)


def _is_prose(block: nodes.Node) -> bool:
    return isinstance(block, nodes.Sequential | nodes.table | nodes.TextElement) and not isinstance(
        block, nodes.raw
    )


def _is_instruction(block: nodes.Node) -> bool:
    text = block.astext()
    return bool(_NEEDS_JUPYTERLAB.search(text)) and _FITS_BOTH not in text


def setup(app: Sphinx) -> None:
    app.connect("source-read", _lower_anchors)
    app.connect("doctree-read", _label_instructions)
