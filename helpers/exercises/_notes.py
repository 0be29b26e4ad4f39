"""How verdicts, hints and solutions look: in a notebook, and as plain text."""

import html
import re
from dataclasses import dataclass
from typing import Literal

from helpers._console import printable

Status = Literal["correct", "incorrect", "unattempted"]

# Only a bar and a faint tint are coloured. The text takes the theme's own colour.
_GREEN, _RED, _GREY, _BLUE = "0,158,115", "213,94,0", "138,138,138", "86,180,233"
_COLOURS = {"correct": _GREEN, "incorrect": _RED, "unattempted": _GREY}
# `progress` finds verdicts by these words, in notebooks saved by any release: keep them.
HEADINGS = {
    "correct": "✓ Correct",
    "incorrect": "✗ Not right yet",
    "unattempted": "○ Not attempted yet",
}


@dataclass(frozen=True, repr=False)
class Note:
    """A heading, prose in which `backticks` mark code, and a block that is shown verbatim."""

    heading: str
    prose: str
    verbatim: str = ""
    colour: str = _BLUE

    @property
    def message(self) -> str:
        return printable(f"{self.heading}. {self.prose}\n{self.verbatim}".rstrip())

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        return _box(f"<b>{self.heading}</b><br>{self._body()}", self.colour)

    def _body(self) -> str:
        prose = re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(self.prose, quote=False))
        block = (
            '<pre style="margin: 8px 0 0; background: transparent; white-space: pre; '
            'overflow-x: auto">'
            f"{html.escape(self.verbatim)}</pre>"
        )
        return "<br>".join(prose.splitlines()) + (block if self.verbatim else "")


@dataclass(frozen=True, repr=False)
class Folds:
    """Notes that stay shut, showing only their headings, until they are clicked."""

    notes: list[Note]

    def __repr__(self) -> str:
        return f"Click to open: {', '.join(note.heading for note in self.notes)}."

    def _repr_html_(self) -> str:
        folds = (
            f'<details><summary style="cursor: pointer">{note.heading}</summary>'
            f'<div style="margin: 2px 0 8px 16px">{note._body()}</div></details>'
            for note in self.notes
        )
        return _box("".join(folds), _BLUE)


def _box(content: str, colour: str) -> str:
    return (
        f'<div class="mathjax_ignore" style="border-left: 5px solid rgb({colour}); '
        f'background-color: rgba({colour},0.13); padding: 8px 12px">{content}</div>'
    )


class Verdict:
    """What `check` found. It is true only if the answer is correct.

    status: "correct", "incorrect" or "unattempted".
    mistake: a short name for what went wrong, or None if that is not known.
    """

    def __init__(
        self, status: Status, prose: str, verbatim: str = "", mistake: str | None = None
    ) -> None:
        self._note = Note(HEADINGS[status], prose, verbatim, _COLOURS[status])
        self.status, self.mistake = status, mistake

    @property
    def message(self) -> str:
        """The whole verdict as plain text."""
        return self._note.message

    def __bool__(self) -> bool:
        return self.status == "correct"

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        return self._note._repr_html_()
