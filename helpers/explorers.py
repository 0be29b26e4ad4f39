"""The sliders. Each function takes data and returns an `Explorer`: end a cell with it."""

from helpers._kit.sliders.explorer import Explorer
from helpers._lessons import public_functions

__all__ = ["Explorer"]

_of_the_lessons = public_functions("explorers")
globals().update(_of_the_lessons)
__all__ += _of_the_lessons
