"""The licences of others' work that the site passes on."""

import json
import zipfile
from collections.abc import Iterator
from importlib.metadata import files

from website import HERE, NODE_MODULES
from website.runtime import PYODIDE, numpy_wheel

_WITH_FILES_ON_THE_SITE = ["accessible-pygments", "furo", "myst-nb", "sphinx"]


def notices(bundled: list[str]) -> str:
    """bundled: the npm packages that are in the site's scripts."""
    parts = [f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in _licences(bundled)]
    return "\n\n".join(parts)


def _licences(bundled: list[str]) -> Iterator[tuple[str, str]]:
    # Pyodide's package holds neither of these two texts.
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    source = f"https://github.com/pyodide/pyodide/tree/{version}"
    yield f"Pyodide, whose source is at {source}", _kept("pyodide")
    yield "Python, as Pyodide builds and patches it for WebAssembly", _kept("python")
    with zipfile.ZipFile(numpy_wheel()) as wheel:
        for name in wheel.namelist():
            if ".dist-info/licenses/" in name and not name.endswith("/"):
                yield f"NumPy: {name.partition('/licenses/')[2]}", wheel.read(name).decode()
    for name in bundled:
        yield name, next((NODE_MODULES / name).glob("LICENSE*")).read_text("utf-8")
    for name in _WITH_FILES_ON_THE_SITE:
        licence = next(file for file in files(name) or [] if file.match("licenses/LICENSE*"))
        yield name, licence.read_text("utf-8")


def _kept(name: str) -> str:
    return (HERE / "licences" / f"{name}.txt").read_text("utf-8")
