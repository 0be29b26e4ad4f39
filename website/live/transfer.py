"""Read the files that a reader loads, and put their answers into a notebook that they download."""

import base64
import json
import re
from dataclasses import asdict, dataclass

from helpers.publishing import Notebook, Saved, fill, read_work


@dataclass(frozen=True)
class ReadFile:
    """variables: as `read_work` takes them. letters: those of each exercise that is a choice.
    stubs: each exercise's code as the lesson has it."""

    variables: dict[str, str]
    letters: dict[str, list[str]]
    stubs: dict[str, str]

    def __call__(self, content: str) -> dict[str, str]:
        """content: in base 64. The reply has the "work" as JSON, or else a "refusal"."""
        try:
            work = read_work(base64.b64decode(content), self.variables)
        except ValueError as reason:
            return {"refusal": str(reason)}
        for name in work.answers.keys() & self.letters.keys():
            saved = work.answers[name]
            saved["answer"] = _as_its_button(saved["answer"], self.letters[name])
            if "checked" in saved:
                saved["checked"] = _as_its_button(saved["checked"], self.letters[name])
        return {"work": json.dumps(asdict(work) | {"stubs": self.stubs})}


def _as_its_button(code: str, letters: list[str]) -> str:
    """A notebook takes either case, and either kind of quotes."""
    chosen = re.search(r"""answer *= *["']\W*(\w)\W*["'] *(#.*)?$""", code)
    same = [letter for letter in letters if chosen and letter.lower() == chosen[1].lower()]
    return f'answer = "{same[0]}"' if same else code


@dataclass(frozen=True)
class FillNotebook:
    variables: dict[str, str]

    def __call__(self, notebook: str, answers: dict[str, Saved]) -> dict[str, str]:
        lesson = Notebook(notebook.encode())
        for name, saved in answers.items():
            fill(lesson, name, self.variables[name], saved)
        return {"notebook": lesson.to_bytes().decode()}
