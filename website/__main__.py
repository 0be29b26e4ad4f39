"""python -m website: gather the pages in a folder laid out like the repository, and run Sphinx."""

import json
import re
import shutil
import sys
from pathlib import Path
from typing import Any

import nbformat
from sphinx.cmd.build import build_main

from website import BUILD, HERE, ROOT, SITE
from website.assets import Assets
from website.lessons import TEMPLATES, Lesson
from website.runs import run_all
from website.runtime import add_python, add_scripts

_SOURCE = BUILD / "source"
_LOOK_UP = ["notebooks/*.md", "docs/*.md", "data/README.md"]


def main() -> None:
    for folder in (_SOURCE, SITE):
        if folder.exists():
            shutil.rmtree(folder)
    assets = Assets(_SOURCE / "_top")
    assets.add_at(".nojekyll", b"")  # or GitHub Pages may drop the folders that begin with _
    # By the form of the name, which leaves out most of what a learner has added.
    notebooks = sorted(ROOT.glob("notebooks/*.ipynb"))
    lessons = [path for path in notebooks if re.fullmatch(r"\d\d_\w+", path.stem)]
    pages = [page for pattern in _LOOK_UP for page in sorted(ROOT.glob(pattern))]

    settings = {"lessons": _add_lessons(lessons, assets), "python": add_python(assets)}
    add_scripts(assets, _SOURCE / "_static")
    (_SOURCE / "settings.json").write_text(json.dumps(settings))
    for file in [*pages, *ROOT.glob("docs/*.gif"), ROOT / "LICENSE"]:
        shutil.copy(file, _place_of(file))
    _add_front_page(lessons, pages)

    options = ["--quiet", "--fail-on-warning", "--conf-dir", HERE, "--doctree-dir", _SOURCE / "_"]
    if status := build_main([str(part) for part in (*options, _SOURCE, SITE)]):
        sys.exit(status)
    folder = SITE.relative_to(ROOT)
    print(f"The site is in {folder}. To view it, run this and open http://localhost:8000")
    print(f"    python3 -m http.server --bind 127.0.0.1 --directory {folder}")


def _add_lessons(paths: list[Path], assets: Assets) -> list[dict[str, Any]]:
    """Return the list of lessons that `js/progress.js` counts in."""
    listed = []
    for path, run in run_all(paths).items():
        lesson = Lesson(path, run, assets)
        page = lesson.page()
        nbformat.write(page, _place_of(path))
        title = page.cells[0].source.partition("\n")[0].lstrip("# ").partition(":")[0]
        address = path.relative_to(ROOT).with_suffix(".html").as_posix()
        listed.append({"page": address, "title": title, "exercises": lesson.exercises})
    return listed


def _add_front_page(lessons: list[Path], pages: list[Path]) -> None:
    """The README, with a way in after its first paragraph."""
    title, opening, rest = (ROOT / "README.md").read_text("utf-8").split("\n\n", 2)
    front = TEMPLATES.get_template("index.md").render(
        opening=f"{title}\n\n{opening}",
        rest=rest,
        first=lessons[0].relative_to(ROOT).as_posix(),
        parts=_parts(lessons),
        pages=[path.relative_to(ROOT).as_posix() for path in pages],
    )
    (_SOURCE / "index.md").write_text(front, "utf-8")


def _parts(lessons: list[Path]) -> dict[str, list[str]]:
    """The lessons under each heading of the first one's map, and before them any others."""
    text = "\n".join(cell.source for cell in nbformat.read(lessons[0], as_version=4).cells)
    tables = dict(re.findall(r"### (Part .*)\n\n((?:\|.*\n)+)", text))
    parts: dict[str, list[str]] = {heading: [] for heading in ["Start", *tables]}
    for path in lessons:
        heading = next((h for h, table in tables.items() if f"({path.name})" in table), "Start")
        parts[heading].append(path.relative_to(ROOT).as_posix())
    return parts


def _place_of(file: Path) -> Path:
    place = _SOURCE / file.relative_to(ROOT)
    place.parent.mkdir(parents=True, exist_ok=True)
    return place


if __name__ == "__main__":
    main()
