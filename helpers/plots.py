"""The course's figure style, the charts that lessons share, and each lesson's own figures."""

from helpers._kit.figures.charts import cost_contours, encoded_over_target
from helpers._kit.figures.style import BLUE, GREEN, GREY, ORANGE, RED, label, use_style
from helpers._lessons import public_functions

__all__ = [
    "BLUE",
    "GREEN",
    "GREY",
    "ORANGE",
    "RED",
    "cost_contours",
    "encoded_over_target",
    "label",
    "use_style",
]

_of_the_lessons = public_functions("figures")
globals().update(_of_the_lessons)
__all__ += _of_the_lessons
