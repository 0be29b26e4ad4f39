"""What the web site takes from `helpers`, beside the public modules. No lesson calls it.

It needs only NumPy, since the site imports it in the reader's browser too.
"""

from helpers._kit.cells import Answer, Tag, answers_in, heading_above, tags_of
from helpers._kit.checker.notes import Note, statuses_in
from helpers._kit.sliders.frame import Frame
from helpers._kit.sliders.notches import Notches, read_number
from helpers._lessons import all_exercises
from helpers._lessons.contents import LESSONS, PARTS, START, Lesson

__all__ = [
    "LESSONS",
    "PARTS",
    "START",
    "Answer",
    "Frame",
    "Lesson",
    "Notches",
    "Note",
    "Tag",
    "all_exercises",
    "answers_in",
    "heading_above",
    "read_number",
    "statuses_in",
    "tags_of",
]
