"""The HTML of the parts that pages share."""

import base64
import io
from typing import Any, NamedTuple

import jinja2
import PIL.Image

from website import HERE
from website.assets import Assets
from website.figures import DENSITY, Pictures
from website.scenes import Scene

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(HERE / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


class Image(NamedTuple):
    address: str
    width: int
    height: int


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(**values)


def explorer_html(scene: Scene, assets: Assets, id: str, top: str = "../") -> str:
    """top: the way from the page to the top of the site."""
    layers = [
        {name: top + assets.add(f"{name}.svg", svg) for name, svg in panel.layers.items()}
        for panel in scene.panels
    ]
    live = assets.add_pickle(scene.name, scene.live)
    return render("explorer.html", scene=scene, layers=layers, live=live, id=id)


def figure_html(stored: dict[str, str], redrawn: dict[str, Pictures], assets: Assets) -> str:
    """The redrawn figure, unless it shows something else than the prose was written for."""
    description = stored["text/plain"]
    pictures, density = redrawn.get(description), DENSITY
    if pictures is None:
        pictures, density = Pictures(base64.b64decode(stored["image/png"])), 1
    return render(
        "figure.html",
        alt=description,
        wide=_image(pictures.wide, density, assets),
        narrow=pictures.narrow and _image(pictures.narrow, density, assets),
        is_stacked=pictures.is_stacked,
    )


def _image(png: bytes, density: int, assets: Assets) -> Image:
    width, height = PIL.Image.open(io.BytesIO(png)).size
    return Image(assets.add("figure.png", png), width // density, height // density)
