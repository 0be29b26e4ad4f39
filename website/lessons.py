"""A lesson as the site shows it: the same notebook, with live parts in place of stored ones."""

import base64
import io
import pickle
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2
import nbformat
import PIL.Image
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_output, new_raw_cell

from helpers.exercises import _find
from helpers.exercises._exercise import Exercise, Question
from website import HERE
from website.assets import Assets
from website.cells import ExerciseCell, definitions_in, exercise_in, folded_sections, last_call
from website.live.exercise import Definition, LiveExercise
from website.runs import Run
from website.scenes import Scene

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(HERE / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
# In Markdown, since a raw cell would be wrapped in an element of its own, which ends the fold.
_OPEN_FOLD = '<details class="prediction"><summary>Show the answer</summary>'


@dataclass
class Lesson:
    """exercises: the names of those that can be solved on the site, once `page` has run."""

    path: Path
    run: Run
    assets: Assets
    exercises: list[str] = field(default_factory=list)
    _definitions: list[Definition] = field(default_factory=list)

    def page(self) -> NotebookNode:
        notebook: NotebookNode = nbformat.read(self.path, as_version=4)
        self.assets.add_at(f"notebooks/{self.path.name}", self.path.read_bytes())
        cells, text_above = [], ""
        folds = folded_sections(notebook.cells)
        for position, cell in enumerate(notebook.cells):
            if any(position == fold.start for fold in folds):
                cells.append(new_markdown_cell(_OPEN_FOLD))
            if cell.cell_type == "code":
                cells.append(self._code(cell, position, text_above))
                self._definitions += definitions_in(cell.source)
            else:
                cells.append(cell)
                text_above = cell.source
            if any(position == fold[-1] for fold in folds):
                cells.append(new_markdown_cell("</details>"))
        is_live = bool(self.exercises or self.run.scenes)
        banner = _raw(self._html("banner", is_live=is_live))
        notebook.cells = [cells[0], banner, *cells[1:]]
        return notebook

    def _code(self, cell: NotebookNode, position: int, text_above: str) -> NotebookNode:
        if exercise := exercise_in(cell.source):
            return _raw(self._exercise(exercise, position, text_above))
        if last_call(cell.source, "help_with"):
            return _raw(self._html("help", folds=cell.outputs[-1].data["text/html"]))
        if last_call(cell.source, "progress"):
            return _raw(self._html("progress"))
        for i, output in enumerate(cell.outputs):
            if "image/png" in output.get("data", {}):
                is_explorer = output.output_type == "execute_result" and position in self.run.scenes
                html = (
                    self._explorer(self.run.scenes[position], position)
                    if is_explorer
                    else self._figure(output.data, position)
                )
                cell.outputs[i] = new_output("display_data", {"text/html": html})
        return cell

    def _figure(self, stored: dict[str, str], position: int) -> str:
        """The sharper picture, unless it shows something else than the prose was written for."""
        description, picture = stored["text/plain"], base64.b64decode(stored["image/png"])
        width, height = PIL.Image.open(io.BytesIO(picture)).size
        picture = self.run.figures.get(position, {}).get(description, picture)
        address = self.assets.add("figure.png", picture)
        return self._html("figure", address=address, alt=description, width=width, height=height)

    def _explorer(self, scene: Scene, position: int) -> str:
        layers = [
            {name: self.assets.add(f"{name}.svg", svg) for name, svg in panel.layers.items()}
            for panel in scene.panels
        ]
        live = self.assets.add(f"{scene.name}.pickle", scene.live)
        return self._html("explorer", scene=scene, layers=layers, live=live, id=f"cell{position}")

    def _exercise(self, cell: ExerciseCell, position: int, text_above: str) -> str:
        exercise = _find(cell.name)
        if exercise.needs_notebook:
            return self._html("elsewhere", cell=cell)
        self.exercises.append(cell.name)
        live = LiveExercise(
            cell.call,
            list(self._definitions),
            pickle.dumps(self.run.variables.get(position, {})),
            sorted(self.run.left_out.get(position, ())),
        )
        address = self.assets.add(f"{cell.name}.pickle", pickle.dumps(live))
        choices = {
            letter: cell.stub.replace("...", f'"{letter}"')
            for letter in _letters(exercise, text_above)
        }
        return self._html("exercise", cell=cell, live=address, choices=choices)

    def _html(self, template: str, **values: Any) -> str:
        return TEMPLATES.get_template(f"{template}.html").render(notebook=self.path.name, **values)


def _letters(exercise: Exercise, statement: str) -> list[str]:
    """A question's choices, in the case that its statement gives them."""
    if not (isinstance(exercise, Question) and isinstance(exercise.answer, str)):
        return []
    letters = sorted([exercise.answer, *exercise.wrong])
    return [letter.upper() if f'"{letter.upper()}"' in statement else letter for letter in letters]


def _raw(html: str) -> NotebookNode:
    return new_raw_cell(html, metadata={"format": "text/html"})
