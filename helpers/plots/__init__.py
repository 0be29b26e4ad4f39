"""The course's figure style, and the figures that lessons share."""

from helpers.plots._diagrams import (
    fold_diagram,
    learning_diagram,
    product_diagram,
    projection_diagram,
    rank_diagram,
)
from helpers.plots._shared import cost_contours, encoded_over_target
from helpers.plots._style import BLUE, GREEN, GREY, ORANGE, RED, label, use_style

__all__ = [
    "BLUE",
    "GREEN",
    "GREY",
    "ORANGE",
    "RED",
    "cost_contours",
    "encoded_over_target",
    "fold_diagram",
    "label",
    "learning_diagram",
    "product_diagram",
    "projection_diagram",
    "rank_diagram",
    "use_style",
]
