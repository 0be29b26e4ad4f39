"""The exercises that were ever solved in a folder's notebooks.

A cell holds only its last verdict, so they are listed in a file beside the notebooks.
"""

from contextlib import suppress
from pathlib import Path

FILE = "solved_exercises.txt"
_HEADER = "# You have solved these exercises. Delete a line to have it counted as new again.\n"


def ticks_in(folder: Path) -> set[str]:
    try:
        lines = (folder / FILE).read_text("utf-8-sig", errors="replace").splitlines()
    except OSError:
        return set()
    return {line.strip() for line in lines}


def tick(folder: Path, name: str) -> None:
    """Only ever appends, since each open lesson has a kernel of its own."""
    if name in ticks_in(folder):
        return
    # In a folder that cannot be written to, the learner still gets the verdict.
    with suppress(OSError), (folder / FILE).open("a", encoding="utf-8") as file:
        # The line break comes first, since an editor may have dropped the last one.
        file.write(f"{'' if file.tell() else _HEADER}\n{name}")
